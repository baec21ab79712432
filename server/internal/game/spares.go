package game

// spares holds the projectiles that have been removed, so that a lasting fight allocates nothing.
// Pointers to an entity last no longer than a tick, so only those removed before this one are handed out.
type spares struct{ ready, recent []Actor }

func (s *spares) ripen() {
	s.ready, s.recent = append(s.ready, s.recent...), s.recent[:0]
}

// Spare returns a removed projectile whose memory may be used again, or nil.
func (p *pool) Spare() (actor Actor) {
	if last := len(p.spares.ready) - 1; last >= 0 {
		actor, p.spares.ready = p.spares.ready[last], p.spares.ready[:last]
	}
	return actor
}
