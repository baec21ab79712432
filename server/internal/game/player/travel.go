package player

import (
	"cmp"
	"errors"

	"glint/server/internal/game"
	"glint/sharedgame"
)

const carriedFlags = game.FlagGod | game.FlagNoTarget | game.FlagPowerArmor

// Reborn returns a player for the same client that begins a new life, to be put in another world.
func (p *Player) Reborn() *Player {
	next := New()
	next.Name, next.Command, next.Side = p.Name, p.Command, p.Side
	return next
}

// Travelled is Reborn with all that the player carries.
func (p *Player) Travelled() *Player {
	next := p.Reborn()
	next.carry(p)
	return next
}

// carry takes over all that goes from level to level. Its timers then count from 0, and its weapon is drawn anew.
func (p *Player) carry(from *Player) {
	p.Life, p.Flags, p.Belongings = from.Life, from.Flags&carriedFlags, from.Belongings
	p.Score, p.Deaths, p.Kept = from.Score, from.Deaths, from.Kept
	p.retime(from.Clock, 0)
	p.Arms = sharedgame.Arms{
		Held: cmp.Or(from.Arms.Next, from.Arms.Held), Phase: sharedgame.PhaseRaise,
		Last: from.Arms.Last, Loaded: from.Arms.Loaded, Quiet: from.Arms.Quiet,
	}
}

// TakeOver hands the player to a client whose commands have come to last. The view stays, and nothing held is pressed anew.
func (p *Player) TakeOver(last sharedgame.Command) {
	for i, angle := range last.Angles {
		p.Move.DeltaAngles[i] += p.Command.Angles[i] - angle
	}
	p.Command.Angles = last.Angles
	p.Command.Buttons |= last.Buttons
}

// Retire leaves the player still and safe, at the end of the game.
func (p *Player) Retire(w *game.World) {
	p.Move.Mode, p.TakeDamage = sharedgame.MoveFrozen, game.DamageNo
	p.Teleport(w, p.Move.Origin)
}

// Check refuses a restored player that no client could have had.
func (p *Player) Check(w *game.World) error {
	if int(p.State.Number) > w.Rules.MaxClients || !p.IsPlayer() || p.Clock < 0 || p.Clock > w.Time() {
		return errors.New("its slot, its type or its clock is not a player's")
	}
	if p.Side > sharedgame.TeamSpectator || p.Chased.Slot > sharedgame.MaxClients {
		return errors.New("its team, or the player whom it chases, is none")
	}
	if !p.inOrder() {
		return errors.New("it carries what is no item")
	}
	return nil
}
