package modes

import (
	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/item"
)

// deathmatch is each against all.
type deathmatch struct{ company }

func (deathmatch) Starts(*game.World, game.Actor) game.Starts {
	return game.Starts{Classes: []string{player.MatchStart, player.RedStart, player.BlueStart, player.SingleStart}, Scattered: true}
}

func (deathmatch) Killed(w *game.World, actor game.Actor, blow game.Damage) {
	if victim, ok := actor.(*player.Player); ok {
		settleFrag(w, victim, blow)
	}
}

// settleFrag scores a death, and returns who has gained or lost a point by it.
func settleFrag(w *game.World, victim *player.Player, blow game.Damage) (scorer *player.Player, points int) {
	victim.DropWeapon(w)
	slot := int(blow.Attacker.Slot)
	switch killer := noteDeath(w, victim, blow); {
	case killer == nil && slot > 0 && slot <= w.Rules.MaxClients && blow.Attacker != victim.Handle(), killer != nil && killer.Spectates():
		return victim, 0 // the shot has outlasted the player who fired it
	case killer == nil:
		scorer, points = victim, -1
	case killer.Fights(w, victim):
		scorer, points = killer, 1
	default:
		scorer, points = killer, -1
	}
	scorer.Score += points
	return scorer, points
}

func (deathmatch) Supply(w *game.World, which sharedgame.Item) game.Supply {
	if w.Rules.Match.WeaponsStay && item.Of(which).Kind == item.Weapon {
		return game.SupplyStays
	}
	return game.SupplyReturns
}

func (deathmatch) Exit(w *game.World, exit game.Actor, activator game.Handle, level string) {
	switch p, isPlayer := w.Get(activator).(*player.Player); {
	case !isPlayer || w.Match.Over():
	case w.Rules.Match.AllowExit:
		w.NextMap = level
		endMatch(w, p.Name+" has found the exit.")
	default:
		w.Damage(p, game.Hurt(exit, 10*p.MaxHealth, game.MeansExit))
	}
}

func (deathmatch) Tick(w *game.World) {
	best := 0
	for p := range player.All(w) {
		if !p.Spectates() {
			best = max(best, p.Score)
		}
	}
	referee(w, best, w.Rules.Match.FragLimit, "frag")
}
