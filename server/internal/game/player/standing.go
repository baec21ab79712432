package player

import (
	"iter"
	"slices"

	"glint/server/internal/game"
	"glint/server/internal/game/combat"
	"glint/sharedgame"
)

// Standing is a player's part in a game of several. The mode keeps it.
type Standing struct {
	Side sharedgame.Team
	sharedgame.Record
	// Kept has the weapons, ammunition and keys that the next life begins with, beside the usual.
	Kept Inventory
	// Ready is set by a key in the intermission.
	Ready bool
	// HelpedAt is when it last returned its flag or killed the carrier, or 0.
	HelpedAt sharedgame.Time
	// SwitchedAt is when it last changed its team, or 0. TalkedUntil is how far its chat has drawn on the future.
	SwitchedAt, TalkedUntil sharedgame.Time
}

// All yields a world's players, and its spectators too.
func All(w *game.World) iter.Seq[*Player] {
	return func(yield func(*Player) bool) {
		for actor := range w.Players() {
			if p, ok := actor.(*Player); ok && !yield(p) {
				return
			}
		}
	}
}

// Spectates reports whether the player only looks on.
func (p *Player) Spectates() bool { return p.Side == sharedgame.TeamSpectator }

// Keep sets what the player has now aside for its next life.
func (p *Player) Keep() {
	p.Kept = p.Inventory
	p.Kept.Tokens = slices.Clone(p.Kept.Tokens)
}

// Fights reports whether two players are enemies, alive or not. A spectator has none.
func (p *Player) Fights(w *game.World, other *Player) bool {
	return w.Rules.Mode.IsDeathmatch() && p != other && !p.Spectates() && !other.Spectates() &&
		(p.Side == sharedgame.TeamNone || p.Side != other.Side)
}

// Respawn begins a new life, as whatever its Side now makes the player. A dead one leaves its body behind.
func (p *Player) Respawn(w *game.World) {
	p.letGo(w)
	combat.LeaveCorpse(w, p.remains(w))
	p.Status = game.Bodiless
	_ = p.Spawn(w) // it never fails
	if p.Status == game.Alive {
		p.Raise(sharedgame.EventTeleport, 0)
	}
}
