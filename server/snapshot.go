package server

import (
	"math"
	"sync"

	"glint/server/internal/game"
	"glint/sharedgame/netchan"
	"glint/sharedgame/protocol"
)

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

// horizon returns the oldest tick that a client's deltas may start from. An entity that waits for room lags behind its client.
func (s *Server) horizon() int64 {
	const waiting = 16
	oldest := s.world.Tick
	for _, c := range s.clients {
		oldest = min(oldest, c.feed.Acked())
	}
	return oldest - waiting
}

func (s *Server) sendSnapshots() {
	const crowd = 12
	if len(s.clients) < crowd {
		for _, c := range s.clients {
			c.failure = s.sendSnapshot(c)
		}
	} else {
		s.sendSnapshotsAside()
	}
	s.world.Outbox.Empty() // before anyone is dropped, since that is news for the next tick
	s.eachClient(func(c *client) error { return c.failure })
}

// sendSnapshotsAside has another core encrypt and send each snapshot while the next is made.
func (s *Server) sendSnapshotsAside() {
	made := make(chan *client, len(s.clients))
	var sending sync.WaitGroup
	sending.Go(func() {
		for c := range made {
			c.failure = c.channel.Send(s.now, c.snapshot)
		}
	})
	for _, c := range s.clients {
		if c.failure = s.makeSnapshot(c); c.failure == nil {
			made <- c
		}
	}
	close(made)
	sending.Wait()
}

func (s *Server) sendSnapshot(c *client) error {
	if err := s.makeSnapshot(c); err != nil {
		return err
	}
	return c.channel.Send(s.now, c.snapshot)
}

func (s *Server) makeSnapshot(c *client) error {
	backlog := c.channel.Backlog()
	if err := s.queueNews(c); err != nil {
		return err
	}
	b, p, snapshot := s.broadcast, c.entity(), &s.snapshot
	if b.tick != s.world.Tick {
		b.take(s.horizon())
	}
	seesAll := c.seesAll && s.allowsCheats()
	b.visibility.lookFrom(&c.viewer, p.Eye())
	for i := range b.sent {
		if e := &b.sent[i]; e.always || seesAll || e.number == c.player.Slot || b.visibility.reaches(&c.viewer, &b.tracks[e.number].place, e.loops) {
			c.feed.Show(e.number, e.weight)
		}
	}
	snapshot.LastCommand, snapshot.NewestCommand, snapshot.Player = c.lastCommand, c.newestCommand, p.OwnState()
	b.showEffects(c, seesAll)
	room := math.MaxInt32 / 8
	if c.remote != nil {
		room = s.roomFor(c) - min(c.channel.Backlog()-backlog, netchan.SinglePayload/4) // the news shares its datagram
	}
	c.snapshot, c.replied = c.feed.Append(c.snapshot[:0], snapshot, room), false
	return nil
}
