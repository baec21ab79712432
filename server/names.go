package server

import (
	"cmp"
	"fmt"
	"strings"

	"glint/server/internal/game/player"
	"glint/sharedgame"
)

// maxName is the length of the longest name that a player can ask for, in characters.
const maxName = 20

func cleanName(wanted string) string { return cmp.Or(sharedgame.CleanText(wanted, maxName), "player") }

// uniqueName returns the name that a player gets who asks for one. Its own slot does not count, and may be 0.
func (s *Server) uniqueName(wanted string, own sharedgame.EntityNumber) string {
	taken := map[string]bool{}
	for actor := range s.world.Players() {
		if p, ok := actor.(*player.Player); ok && p.State.Number != own {
			taken[strings.ToLower(p.Name)] = true
		}
	}
	wanted = cleanName(wanted)
	name := wanted
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s %d", wanted, n)
	}
	return name
}
