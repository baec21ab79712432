package udp

import (
	"fmt"
	"slices"
	"strings"

	"glint/assets/listfile"
)

// KnownHosts is the path of a text file with a line "address fingerprint" for each server met so far.
// The file is read for each use, and lines about other things are kept as they are.
type KnownHosts string

// KeyChangedError says that a server's key is not the one remembered.
type KeyChangedError struct {
	Address, File string
	Known         string // as the file has it
	Offered       Fingerprint
}

func (e *KeyChangedError) Error() string {
	return fmt.Sprintf("the key of %s has changed: %s has %q, and the server now shows %q. Somebody may be posing as it. "+
		"If its owner confirms the new key, type: forget_host %s", e.Address, e.File, e.Known, e.Offered, e.Address)
}

// Trust returns Dial's check for an address: it remembers the first key, and refuses another with a *KeyChangedError.
func (k KnownHosts) Trust(address string) func(Fingerprint) error {
	return func(offered Fingerprint) error {
		host, lines, err := k.read(address)
		if err != nil {
			return err
		}
		at := slices.IndexFunc(lines, host.begins)
		if at < 0 {
			return k.write(append(lines, fmt.Sprint(host, offered)))
		}
		var known string
		if words := strings.Fields(lines[at]); len(words) > 1 {
			known = words[1]
		}
		if known != offered.String() {
			return &KeyChangedError{Address: host.String(), File: string(k), Known: known, Offered: offered}
		}
		return nil
	}
}

// Forget drops the key of an address. It is an error if none is known.
func (k KnownHosts) Forget(address string) error {
	host, lines, err := k.read(address)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(lines, host.begins) {
		return fmt.Errorf("%s has no key for %s", string(k), host)
	}
	return k.write(slices.DeleteFunc(lines, host.begins))
}

func (e endpoint) begins(line string) bool {
	for word := range strings.FieldsSeq(line) {
		named, err := parseEndpoint(word)
		return err == nil && named == e
	}
	return false
}

func (k KnownHosts) read(address string) (host endpoint, lines []string, err error) {
	if host, err = parseEndpoint(address); err != nil {
		return host, nil, err
	}
	if lines, err = listfile.Read(string(k)); err != nil {
		return host, nil, fmt.Errorf("the keys of known servers: %w", err)
	}
	return host, lines, nil
}

func (k KnownHosts) write(lines []string) error {
	if err := listfile.Write(string(k), lines); err != nil {
		return fmt.Errorf("the keys of known servers: %w", err)
	}
	return nil
}
