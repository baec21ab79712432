package server

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"glint/sharedgame"
)

// maxName is the length of the longest name that a player can ask for, in characters.
const maxName = 20

// uniqueName returns the name that one gets who asks for it. The name of its own client, which may be nil, does not count.
func (s *Server) uniqueName(own *client, wanted string) string {
	taken := map[string]bool{}
	for _, c := range slices.Concat(s.clients, s.guests) {
		if c != own {
			taken[strings.ToLower(c.name)] = true
		}
	}
	for _, seat := range s.bots.seats {
		taken[strings.ToLower(seat.player.Name)] = true
	}
	wanted = cmp.Or(sharedgame.CleanText(wanted, maxName), "player")
	name := wanted
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s %d", wanted, n)
	}
	return name
}
