package server

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"glint/server/internal/game/player"
	"glint/sharedgame"
)

func init() {
	requests = append(requests,
		Request{"status", "", "Lists the players. Only the host sees their addresses.", everyone, status},
		Request{"kick", "NAME | NUMBER", "Drops a player.", operator, kick},
	)
}

// Summary is what a list of servers shows of one.
type Summary struct {
	Map                       string
	Mode                      sharedgame.Mode
	Players, Bots, MaxPlayers int
}

type watcher struct {
	watch func(Summary)
	told  Summary
}

// Watch has a function, which must not block, told of the game now and whenever that changes. Nil ends that.
func (s *Server) Watch(watch func(Summary)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.watcher = watcher{watch: watch}
	s.tellWatcher()
}

func (s *Server) tellWatcher() {
	if now := s.summary(); s.watch != nil && now != s.told {
		s.told = now
		s.watch(now)
	}
}

func (s *Server) summary() Summary {
	if s.world == nil {
		return Summary{}
	}
	return Summary{s.world.Level.Name, s.world.Rules.Mode, len(s.clients) + s.expected(), len(s.bots.seats), s.settings.MaxClients}
}

// Scores names the map and describes the match on it. Without a level both are empty.
func (s *Server) Scores() (level string, scores sharedgame.ScoresReport) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.world == nil {
		return level, scores
	}
	match := s.world.Configstrings.Match()
	return s.world.Level.Name, match.Report()
}

func status(s *Server, asker *client, args []string) (string, error) {
	if len(args) > 0 {
		return "", errUsage
	}
	var text strings.Builder
	game := s.summary()
	fmt.Fprintf(&text, "%s on %s; %d of %d players, %d of them bots\n",
		sharedgame.ModeNames()[game.Mode], game.Map, game.Players+game.Bots, game.MaxPlayers, game.Bots)
	from := func(c *client) string {
		switch {
		case c.isLocal():
			return "host"
		case isOperator(asker):
			return c.remote.address.String()
		}
		return "network"
	}
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "number\tscore\tping\tfrom\tname")
	for p := range player.All(s.world) {
		source := "bot"
		if at := slices.IndexFunc(s.clients, func(c *client) bool { return c.player == p.Handle() }); at >= 0 {
			source = from(s.clients[at])
		}
		fmt.Fprintf(table, "%d\t%d\t%d\t%s\t%s\n", p.State.Number, p.Score, p.Ping, source, p.Name)
	}
	for _, c := range s.guests {
		if c.remote.admitted {
			fmt.Fprintf(table, "loading\t\t%d\t%s\t%s\n", c.channel.RoundTrip(), from(c), c.name)
		}
	}
	err := table.Flush()
	return text.String(), err
}

// remoteNamed finds a client by its number, or else by its name.
func (s *Server) remoteNamed(who string) (*client, error) {
	all := slices.Concat(s.clients, s.guests)
	at := slices.IndexFunc(all, func(c *client) bool { return c.world != nil && strconv.Itoa(int(c.player.Slot)) == who })
	if at < 0 {
		at = slices.IndexFunc(all, func(c *client) bool { return c.hasJoined() && strings.EqualFold(c.name, who) })
	}
	switch {
	case at < 0:
		return nil, fmt.Errorf("no person in the game is %.60q; status lists them, and removebot removes a bot", who)
	case all[at].isLocal():
		return nil, errors.New("that is the host")
	}
	return all[at], nil
}

func kick(s *Server, _ *client, args []string) (string, error) {
	if len(args) == 0 {
		return "", errUsage
	}
	c, err := s.remoteNamed(strings.Join(args, " "))
	if err == nil {
		c.remote.expelled = errors.New("kicked by the host")
	}
	return "", err
}
