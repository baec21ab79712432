package modes

import (
	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/item"
)

// coop is several players against a level.
type coop struct{ company }

func (coop) Starts(w *game.World, actor game.Actor) game.Starts {
	if actor.Core().State.Number == 1 {
		return single{}.Starts(w, actor)
	}
	return game.Starts{Classes: []string{player.CoopStart, player.SingleStart, player.MatchStart}}
}

// Leave keeps a player's keys for when it has done looking on.
func (coop) Leave(_ *game.World, actor game.Actor) {
	if p := actor.(*player.Player); !p.Spectates() {
		p.Keep()
	}
}

// Killed gives a point for a monster, and takes one for a friend. The dead keep what the level may need.
func (coop) Killed(w *game.World, actor game.Actor, blow game.Damage) {
	killer, points := otherPlayer(w, blow.Attacker, actor), 1
	if victim, ok := actor.(*player.Player); ok {
		noteDeath(w, victim, blow)
		victim.Keep()
		points = -1
	}
	if killer != nil {
		killer.Score += points
	}
}

func (coop) Supply(_ *game.World, which sharedgame.Item) game.Supply {
	if item.Of(which).Kind == item.Weapon {
		return game.SupplyStays
	}
	return game.SupplyShared
}

// Exit is for the dead too: they live again in this level, where what has fired it may never do so again.
func (coop) Exit(w *game.World, _ game.Actor, _ game.Handle, level string) { w.Exit = level }

func (coop) Tick(w *game.World) { attend(w, sharedgame.Terms{}) }
