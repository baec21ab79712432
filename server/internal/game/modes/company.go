package modes

import (
	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

// company is what all games of several players have in common.
type company struct{}

func (company) Join(*game.World, game.Actor)  {}
func (company) Leave(*game.World, game.Actor) {}

func (company) Revive(w *game.World, actor game.Actor) { actor.(*player.Player).Respawn(w) }

// Temper stops a friend's blow, its push too. A telefrag lands, or the two would be stuck in each other.
func (company) Temper(w *game.World, actor game.Actor, blow game.Damage) (game.Damage, bool) {
	victim := actor.(*player.Player)
	attacker := otherPlayer(w, blow.Attacker, victim)
	return blow, attacker == nil || victim.Fights(w, attacker) || w.Rules.Match.FriendlyFire || blow.Flags&game.DamageNoProtection != 0
}

// otherPlayer returns the player of a handle, or nil if that is none, or is not another.
func otherPlayer(w *game.World, h game.Handle, than game.Actor) *player.Player {
	if p, ok := w.Get(h).(*player.Player); ok && p.Handle() != than.Core().Handle() {
		return p
	}
	return nil
}

// noteDeath puts a death in the victim's record, and returns the player who has caused it, or nil.
func noteDeath(w *game.World, victim *player.Player, blow game.Damage) (killer *player.Player) {
	victim.Deaths++
	victim.Killer, victim.Weapon = 0, blow.Weapon
	if killer = otherPlayer(w, blow.Attacker, victim); killer != nil {
		victim.Killer = killer.State.Number
	}
	return killer
}

// attend ends a tick for the dead and the spectators, and tells the clients how the game stands.
func attend(w *game.World, terms sharedgame.Terms) {
	for p := range player.All(w) {
		wait, dead := w.Rules.Match.ForceRespawn, p.Status == game.Dead || p.Status == game.Gibbed
		if dead && wait > 0 && w.Time() >= p.DiedAt+wait {
			w.Mode().Revive(w, p)
		}
	}
	for p := range player.All(w) {
		p.Follow(w)
	}
	publish(w, terms)
}
