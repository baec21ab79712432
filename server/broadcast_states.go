package server

import (
	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// stateToTell returns an entity as clients are to have it. That is its own state, or a copy that lasts until the next call.
func (b *broadcast) stateToTell(actor game.Actor, e *game.Entity, t *track) *sharedgame.EntityState {
	carrier, roams := carrierOf(b.world, e), b.roams(e)
	mover, forecasts := actor.(forecaster)
	if carrier == e.State.Carrier && !forecasts && !roams {
		return &e.State
	}
	s, told := &b.retouched, b.toldLastTick(e.State.Number)
	*s = e.State
	s.Carrier = carrier
	if forecasts {
		s.Onward = onwardOf(b.world, mover, s, told)
	}
	if roams {
		standsStill := t.origin == s.Origin && s.Solid == sharedgame.SolidBox
		protocol.Coarsen(s, standsStill)
		keepFlight(s, told, b.world.Time())
	}
	return s
}

// toldLastTick returns nil for a slot that had nothing to send then.
func (b *broadcast) toldLastTick(number sharedgame.EntityNumber) *sharedgame.EntityState {
	if b.tracks[number].sentAt != b.world.Tick-1 {
		return nil
	}
	return b.ledger.Latest(number)
}

// keepFlight leaves a projectile as it was told, for as long as it flies straight on from there.
func keepFlight(s, told *sharedgame.EntityState, now sharedgame.Time) {
	const stray = 2
	if s.Type != sharedgame.EntityMissile || s.Missile.Gravity != 0 {
		return
	}
	s.Missile.At = now
	if told != nil && told.Teleports == s.Teleports && told.Velocity == s.Velocity && told.OriginAt(now.Duration()).Sub(s.Origin).Len() < stray {
		s.Origin, s.Missile.At = told.Origin, told.Missile.At
	}
}

// carrierOf returns the entity that a client must draw e with, or 0.
func carrierOf(w *game.World, e *game.Entity) sharedgame.EntityNumber {
	if e.State.Motion.Exists() {
		if parent := w.Entity(e.Parent); parent != nil && isSent(parent) {
			return parent.State.Number
		}
	} else if ground := w.Entity(e.Ground); ground != nil && ground.State.Motion.Exists() {
		return ground.State.Number
	}
	return 0
}

// forecaster is a mover that knows where it will go next, so that clients need not wait to hear of it.
type forecaster interface {
	NextTravel(w *game.World) sharedgame.Trajectory
}

// onwardOf asks once for each travel, since the answer takes a search.
func onwardOf(w *game.World, mover forecaster, state, told *sharedgame.EntityState) sharedgame.Trajectory {
	switch {
	case told == nil || told.Motion.Travel != state.Motion.Travel:
		return mover.NextTravel(w)
	case told.Onward.Start > w.Time():
		return told.Onward
	}
	return sharedgame.Trajectory{}
}
