// Package modes holds the rules of the five kinds of game, and the classes of capture the flag. docs/matches.md has them in words.
package modes

import (
	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

func init() {
	game.RegisterMode(sharedgame.ModeSinglePlayer, single{})
	game.RegisterMode(sharedgame.ModeCoop, coop{})
	game.RegisterMode(sharedgame.ModeDeathmatch, deathmatch{})
	game.RegisterMode(sharedgame.ModeTeam, teamDeathmatch{})
	game.RegisterMode(sharedgame.ModeCTF, captureTheFlag{})
}

// single is one player against a level.
type single struct{}

func (single) Join(*game.World, game.Actor)                    {}
func (single) Leave(*game.World, game.Actor)                   {}
func (single) Killed(*game.World, game.Actor, game.Damage)     {}
func (single) Tick(*game.World)                                {}
func (single) Revive(w *game.World, _ game.Actor)              { w.Restart = true }
func (single) Supply(*game.World, sharedgame.Item) game.Supply { return game.SupplyOnce }

func (single) Starts(*game.World, game.Actor) game.Starts {
	return game.Starts{Classes: []string{player.SingleStart, player.MatchStart, player.CoopStart}}
}

func (single) Temper(w *game.World, _ game.Actor, blow game.Damage) (game.Damage, bool) {
	if w.Rules.Skill == 0 && blow.Amount > 0 {
		blow.Amount = max(blow.Amount/2, 1)
	}
	return blow, true
}

// Exit is not for the dead.
func (single) Exit(w *game.World, _ game.Actor, _ game.Handle, level string) {
	for p := range player.All(w) {
		if p.Status == game.Alive {
			w.Exit = level
		}
	}
}
