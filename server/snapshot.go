package server

import (
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// isSent reports whether a client has any use for an entity.
func isSent(s *sharedgame.EntityState) bool {
	return s.Model != 0 || s.Type == sharedgame.EntityPlayer || s.Type == sharedgame.EntityLight
}

// isAlwaysSent holds for what casts light and large shadows, which reach past the visible set.
func isAlwaysSent(s *sharedgame.EntityState) bool {
	return s.Type == sharedgame.EntityPusher || s.Type == sharedgame.EntityLight
}

func (s *Server) sendSnapshot(c *client) error {
	for _, index := range s.world.Changed {
		s.message = protocol.AppendConfigstring(s.message[:0], index, s.world.Configstrings.Get(index))
		if err := c.channel.Queue(s.message); err != nil {
			return err
		}
	}
	snapshot := c.sent.Next(s.world.Tick)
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
		if isSent(&e.State) && (seesAll || e == &p.Entity || isAlwaysSent(&e.State) || s.visibility.sees(e)) {
			snapshot.Entities = append(snapshot.Entities, e.State)
		}
	}
}
