package nav

// Traveller is who looks for a way.
type Traveller struct {
	Shuns   Terrain // it enters none of this, but finds its way out
	MaxDrop float32
	// MaxVisits, unless it is 0, is how few regions a search may visit.
	MaxVisits int
	// Fixtures says what each is to it. Without that, none is there.
	Fixtures Fixtures
}

// Fixtures knows the present state of the fixtures that a mesh was built with.
type Fixtures interface {
	// Presence takes a fixture's index.
	Presence(fixture int) Presence
}

// Presence is what a fixture is to a traveller. The zero one is not there.
type Presence uint8

// What a fixture may do.
const (
	Blocks Presence = 1 << iota
	Bears
	Harms   // it is shunned
	Delays  // it has to be opened, or called
	Carries // it is a Carrier that is on
)

// access is how a traveller regards a region.
type access uint8

const (
	open access = iota
	slow
	carried // the only way on is that of a Carrier
	shunned
	closed
)

func (t *Traveller) presence(id fixtureID) Presence {
	if t.Fixtures == nil {
		return 0
	}
	return t.Fixtures.Presence(int(id - 1))
}

func (t *Traveller) access(r *traits) access {
	var met Presence
	for _, id := range r.Within {
		if id == 0 {
			break
		}
		met |= t.presence(id)
	}
	switch {
	case met&Blocks != 0, r.On != 0 && t.presence(r.On)&Bears == 0:
		return closed
	case met&Harms != 0, r.Terrain&t.Shuns != 0:
		return shunned
	case met&Carries != 0:
		return carried
	case met&Delays != 0, r.Terrain != 0:
		return slow
	}
	return open
}

// effort is how many times its length a way counts.
func (a access) effort() float32 {
	return [...]float32{open: 1, slow: 3, carried: 1, shunned: 10, closed: 10}[a]
}
