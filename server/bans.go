package server

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"glint/assets/listfile"
)

func init() {
	requests = append(requests,
		Request{"ban", "NAME | NUMBER | ADDRESS[/BITS]", "Drops a player, and keeps its address, or a range of them, out from now on.", operator, ban},
		Request{"unban", "ADDRESS[/BITS]", "Lets an address or a range in again.", operator, unban},
		Request{"banlist", "", "Lists the addresses that are kept out.", operator, listBans},
	)
}

var errBanned = errors.New("you are banned from this server")

// bans is the addresses that may not join, and the file that keeps them: one a line, with comments after a #.
type bans struct {
	file  string // "" keeps them only in memory
	lines []banLine
}

type banLine struct {
	text   string
	banned netip.Prefix // not valid on a line without one
}

// KeepBansIn names the file of the bans, which need not exist. ReadBans and each change read it.
func (s *Server) KeepBansIn(file string) { s.bans.file = file }

// ReadBans takes up what the file of the bans says now.
func (s *Server) ReadBans() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.bans.read()
}

func (b *bans) read() error {
	if b.file == "" {
		return nil
	}
	texts, err := listfile.Read(b.file)
	if err != nil {
		return err
	}
	var lines []banLine
	for _, line := range texts {
		entry := banLine{text: strings.TrimSpace(line)}
		if address, _, _ := strings.Cut(line, "#"); strings.TrimSpace(address) != "" {
			if entry.banned, err = parseRange(strings.TrimSpace(address)); err != nil {
				return fmt.Errorf("%s:%d: %w", b.file, len(lines)+1, err)
			}
		}
		lines = append(lines, entry)
	}
	b.lines = lines
	return nil
}

func parseRange(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		return household(address.Unmap()), nil
	}
	if shown, err := netip.ParseAddrPort(text); err == nil { // as status and the log have it
		return household(shown.Addr().Unmap()), nil
	}
	prefix, err := netip.ParsePrefix(text)
	if err != nil {
		return prefix, fmt.Errorf("%.60q is no address, and no range such as 192.0.2.0/24", text)
	}
	return prefix.Masked(), nil
}

func (b *bans) has(address netip.Addr) bool {
	return slices.ContainsFunc(b.lines, func(l banLine) bool { return l.banned.Contains(address.WithZone("")) })
}

func (b *bans) texts() (texts []string) {
	for _, line := range b.lines {
		texts = append(texts, line.text)
	}
	return texts
}

func (b *bans) write() error {
	if b.file == "" {
		return nil
	}
	if err := listfile.Write(b.file, b.texts()); err != nil {
		return fmt.Errorf("that lasts only until the bans are next read: %w", err)
	}
	return nil
}

func ban(s *Server, _ *client, args []string) (string, error) {
	if len(args) == 0 {
		return "", errUsage
	}
	if err := s.bans.read(); err != nil {
		return "", err
	}
	who := strings.Join(args, " ")
	banned, err := parseRange(who)
	line := banLine{banned.String(), banned}
	if err != nil {
		c, err := s.remoteNamed(who)
		if err != nil {
			return "", err
		}
		line.banned = household(c.remote.address.Addr())
		line.text = line.banned.String() + " # " + c.name
	}
	s.bans.lines = append(s.bans.lines, line)
	for _, c := range slices.Concat(s.clients, s.guests) {
		if !c.isLocal() && line.banned.Contains(c.remote.address.Addr().WithZone("")) {
			c.remote.expelled = errBanned
		}
	}
	return fmt.Sprintf("%s is banned.\n", line.banned), s.bans.write()
}

func unban(s *Server, _ *client, args []string) (string, error) {
	if len(args) != 1 {
		return "", errUsage
	}
	pardoned, err := parseRange(args[0])
	if err = errors.Join(err, s.bans.read()); err != nil {
		return "", err
	}
	before := len(s.bans.lines)
	if s.bans.lines = slices.DeleteFunc(s.bans.lines, func(l banLine) bool { return l.banned == pardoned }); len(s.bans.lines) == before {
		return "", fmt.Errorf("%s is not in the banlist", pardoned)
	}
	return "", s.bans.write()
}

func listBans(s *Server, _ *client, _ []string) (string, error) {
	if err := s.bans.read(); err != nil {
		return "", err
	}
	if len(s.bans.lines) == 0 {
		return "Nobody is banned.\n", nil
	}
	return strings.Join(s.bans.texts(), "\n") + "\n", nil
}
