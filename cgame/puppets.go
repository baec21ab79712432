package cgame

import (
	"glint/cgame/internal/puppet"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// puppets holds the players' figures as of each snapshot in the history.
type puppets struct {
	casts  [protocol.HistoryLength][]puppet.Puppet // by tick, and within one by number
	newest int64
}

func (p *puppets) at(tick int64) *[]puppet.Puppet {
	return &p.casts[uint64(tick)%protocol.HistoryLength]
}

func findPuppet(cast []puppet.Puppet, number sharedgame.EntityNumber) *puppet.Puppet {
	for i := range cast {
		if cast[i].State.Number == number {
			return &cast[i]
		}
	}
	return nil
}

// advancePuppets goes through the snapshots that have come since the last call. That waits for a picture, since it takes the models.
func (g *Game) advancePuppets() {
	p, newest := &g.puppets, g.stream.Snapshots.Newest().Tick
	for tick := max(p.newest, newest-protocol.HistoryLength) + 1; tick <= newest; tick++ {
		s := g.stream.Snapshots.Get(tick)
		if s == nil {
			continue
		}
		var before []puppet.Puppet
		if p.newest > 0 && tick-p.newest < protocol.HistoryLength {
			before = *p.at(p.newest)
		}
		cast := (*p.at(tick))[:0]
		for i := range s.Entities {
			e := &s.Entities[i]
			if e.Stance == 0 {
				continue
			}
			cast = append(cast, puppet.Puppet{})
			next := &cast[len(cast)-1]
			if was := findPuppet(before, e.Number); was != nil {
				*next = *was
			}
			next.Advance(puppet.Cue{At: s.Time(), State: e, Figure: g.looks.Figure(g.ModelName(e.Model)), Velocity: g.velocityOf(e, s), Effects: s.Effects})
		}
		*p.at(tick), p.newest = cast, tick
	}
}

// animated returns the states that an entity of the later snapshot is drawn between. With a stance, they are its puppet's.
func (g *Game) animated(e *sharedgame.EntityState, m *moment) (from, to *sharedgame.EntityState) {
	if from = m.earlier(e); e.Stance == 0 {
		return from, e
	}
	g.advancePuppets()
	to = &findPuppet(*g.puppets.at(m.to.Tick), e.Number).State
	if from == e || from.Stance == 0 {
		return to, to
	}
	return &findPuppet(*g.puppets.at(m.from.Tick), e.Number).State, to
}
