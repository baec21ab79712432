package server

import (
	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// isSent reports whether a client has any use for an entity.
func isSent(e *game.Entity) bool {
	s := &e.State
	return !e.Flags.Has(game.FlagNoClient) && (s.Model != 0 || s.Type != sharedgame.EntityGeneral || s.Solid == sharedgame.SolidBox || s.Loop != 0)
}

// isAlwaysSent holds for what casts light and large shadows, which reach past the visible set,
// and for the triggers that a prediction may reach before the server's player sees them, and for loops that are heard everywhere.
func isAlwaysSent(s *sharedgame.EntityState) bool {
	switch s.Type {
	case sharedgame.EntityPusher, sharedgame.EntityLight, sharedgame.EntityBeam, sharedgame.EntityPushTrigger, sharedgame.EntityTeleportTrigger:
		return true
	default:
		return s.Loop != 0 && s.LoopAttenuation < 0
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
func (c *client) onwardOf(mover forecaster, state *sharedgame.EntityState) sharedgame.Trajectory {
	var told *sharedgame.EntityState
	if last := c.sent.Get(c.world.Tick - 1); last != nil {
		told = last.Entity(state.Number)
	}
	switch {
	case told == nil || told.Motion.Travel != state.Motion.Travel:
		return mover.NextTravel(c.world)
	case told.Onward.Start > c.world.Time():
		return told.Onward
	}
	return sharedgame.Trajectory{}
}

// queueNews sends what must not be lost.
func (s *Server) queueNews(c *client) error {
	for _, index := range s.world.Outbox.Changed {
		s.message = protocol.AppendConfigstring(s.message[:0], index, s.world.Configstrings.Get(index))
		if err := c.channel.Queue(s.message); err != nil {
			return err
		}
	}
	for _, p := range s.world.Outbox.Prints {
		if p.To != c.player && p.To != (game.Handle{}) {
			continue
		}
		s.message = protocol.AppendPrint(s.message[:0], p.Print)
		if err := c.channel.Queue(s.message); err != nil {
			return err
		}
	}
	return nil
}

func (s *Server) sendSnapshot(c *client) error {
	if err := s.queueNews(c); err != nil {
		return err
	}
	snapshot := c.sent.NextFrom(s.world.Tick, c.acked)
	s.fillSnapshot(c, snapshot)
	var base *protocol.Snapshot
	if c.acked < snapshot.Tick {
		base = c.sent.Get(c.acked)
	}
	s.message = protocol.AppendSnapshot(s.message[:0], &c.gamestate, base, snapshot)
	c.replied = false
	return c.channel.Send(s.now, s.message)
}

func (s *Server) fillSnapshot(c *client, snapshot *protocol.Snapshot) {
	p := c.entity()
	snapshot.LastCommand, snapshot.NewestCommand, snapshot.Player = c.lastCommand, c.newestCommand, p.OwnState()
	seesAll := c.seesAll && s.allowsCheats()
	s.visibility.lookFrom(p.Eye())
	for actor := range s.world.All() {
		e := actor.Core()
		if isSent(e) && (seesAll || e == &p.Entity || isAlwaysSent(&e.State) || s.visibility.sees(e)) {
			snapshot.Entities = append(snapshot.Entities, e.State)
			sent := &snapshot.Entities[len(snapshot.Entities)-1]
			sent.Carrier = carrierOf(s.world, e)
			if vehicle, ok := actor.(forecaster); ok {
				sent.Onward = c.onwardOf(vehicle, sent)
			}
		}
	}
	for _, effect := range s.world.Outbox.Effects {
		if len(snapshot.Effects) < protocol.MaxEffects && (seesAll || s.visibility.notices(&effect)) {
			effect.Sound.Channel &^= sharedgame.ChannelEverywhere
			snapshot.Effects = append(snapshot.Effects, effect)
		}
	}
}
