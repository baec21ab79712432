package nav

import "math"

// barred is the toll of a link that a traveller cannot take.
const barred = math.MaxFloat32

func (k linkKind) move() Move {
	return [linkKinds]Move{linkDrop: Drop, linkRide: Ride, linkHop: Hop, linkLeap: Leap, linkClimb: Climb, linkSwim: Swim, linkCarry: Fly}[k]
}

// leads reports whether a link is a way between two regions that are so regarded.
func (l *link) leads(from, to access) bool {
	return to != closed && (to != shunned || from >= shunned) && (from == carried) == (l.Kind == linkCarry)
}

// toll returns what a link out of a region counts besides its length, given how far down it goes.
func (m *Mesh) toll(index uint32, from *region, fall float32, who *Traveller) float32 {
	l := &m.links[index]
	toll := [linkKinds]float32{linkDrop: 96, linkRide: 256, linkHop: 96, linkLeap: 224, linkClimb: 160, linkSwim: 96}[l.Kind]
	switch {
	case l.Kind == linkDrop && fall > who.MaxDrop, l.Kind == linkRide && who.presence(from.Traits.On)&Delays == 0:
		return barred
	case m.athlete == nil:
		return toll
	case l.Kind == linkRide && fall > 0 && m.athlete.liftsOnlyRise():
		return barred
	case (l.Kind == linkDrop || l.Kind == linkLeap) && m.regions[l.To].Traits.Terrain&Afloat == 0:
		const detourPerPoint = 60
		toll += detourPerPoint * FallDamage(fall, m.athlete.Gravity)
	}
	return toll + m.doubts[index]
}
