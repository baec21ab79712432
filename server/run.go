package server

import (
	"context"
	"slices"
	"time"

	"glint/sharedgame"
)

// Run steps the server by the wall clock until ctx ends. While nobody is there it sleeps, and the game stands still.
func (s *Server) Run(ctx context.Context) {
	stepped := time.Now()
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		slept := false
		select {
		case <-ctx.Done():
			return
		case <-timer.C:
		case <-s.wake:
			slept = true
		}
		elapsed := time.Since(stepped).Truncate(time.Millisecond)
		if stepped = stepped.Add(elapsed); slept {
			s.skip(sharedgame.TimeOf(elapsed))
			elapsed = 0
		}
		s.step(min(sharedgame.TimeOf(elapsed), sharedgame.MaxStall), false)
		if wait, busy := s.untilTick(); busy {
			timer.Reset(time.Until(stepped.Add(wait.Duration())))
		}
	}
}

// stir ends Run's sleep.
func (s *Server) stir() {
	if s.asleep {
		s.asleep = false
		select {
		case s.wake <- struct{}{}:
		default:
		}
	}
}

func (s *Server) skip(slept sharedgame.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.now += slept
}

// untilTick reports false if there is nobody to tick for. Bots that only keep a server full do not count.
func (s *Server) untilTick() (wait sharedgame.Time, busy bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.asleep = len(s.clients)+len(s.guests)+len(s.parting) == 0 && (s.world == nil || s.world.Exit == "") &&
		!slices.ContainsFunc(s.bots.seats, func(b botSeat) bool { return !b.filler })
	return sharedgame.Tick - s.sinceTick, !s.asleep
}
