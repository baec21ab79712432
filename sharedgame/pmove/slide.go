package pmove

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	maxBumps = 7
	// speedNoise is a speed into a plane that is put down to rounding.
	speedNoise = 0.01
)

// obstacles tells of the steep planes that a slide ran into.
type obstacles struct {
	count      int
	normal, at vec // of the last, and the origin against it
}

// slide moves the player for the command's length, along whatever is in the way.
func (m *mover) slide() (walls obstacles) {
	var store [maxBumps]vec
	planes, heading, left := store[:0], m.velocity.level(), m.dt
	var nudge vec
	if m.onGround && !m.ground.normal.axial() {
		nudge.z = 2 * m.roundingError()
	}
	for bump := 0; bump < maxBumps && m.velocity != (vec{}); bump++ {
		hit := m.trace(m.velocity.scale(left).add(nudge))
		m.origin = vecOf(hit.End)
		if hit.Fraction == 1 {
			break
		}
		m.touch(hit.Entity)
		if hit.AllSolid {
			m.velocity = vec{}
			break
		}
		left -= float32(left * hit.Fraction)
		met := groundOf(&hit)
		if !walkable(met.normal) && heading.dot(met.normal) < 0 {
			walls = obstacles{walls.count + 1, met.normal, m.origin}
		}
		planes = slices.DeleteFunc(planes, func(p vec) bool { return p.dot(met.normal) > 0.99999 })
		planes = append(planes, met.normal)
		if m.onGround {
			m.deflectOnGround(met, planes)
		} else {
			m.deflectInAir(met, planes)
		}
		// A path along a slanted plane would round into it half the time, so aim just clear of it.
		if !met.normal.axial() {
			nudge = nudge.add(met.normal.scale(m.roundingError()))
		} else if nudge.dot(met.normal) < 0 {
			nudge = nudge.onto(met.normal)
		}
	}
	return walls
}

// roundingError is a few times the spacing of float32 numbers at the player's place.
func (m *mover) roundingError() float32 {
	return float32((max(mgl32.Abs(m.origin.x), mgl32.Abs(m.origin.y), mgl32.Abs(m.origin.z)) + 64) * 0x1p-22)
}

// deflectOnGround keeps the player on the floor: up a ramp at full speed, and level along anything steeper.
func (m *mover) deflectOnGround(met ground, planes []vec) {
	switch {
	case m.velocity.dot(met.normal) >= 0:
	case walkable(met.normal):
		m.ground, m.velocity = met, m.velocity.tilted(met.normal)
	default:
		m.velocity = m.velocity.alongCrease(m.ground.normal, met.normal)
		if slices.ContainsFunc(planes, func(p vec) bool { return !walkable(p) && m.velocity.dot(p) < -speedNoise }) {
			m.velocity = vec{}
		}
	}
}

func (m *mover) deflectInAir(met ground, planes []vec) {
	falling := m.velocity.z
	m.velocity = confine(m.velocity, planes)
	if !walkable(met.normal) {
		if len(planes) == 1 {
			return
		}
		// Steep planes bear the player if together they hold back a fall as well as a floor does.
		const fall = 100
		bearing := confine(vec{z: -fall}, planes).add(vec{z: fall})
		if bearing.length() < fall*minFloorZ {
			return
		}
		met.normal = bearing.withLength(1)
	}
	m.onGround, m.ground, m.impact = true, met, min(m.velocity.z, 0)-falling
}

// confine returns the velocity nearest to v that enters none of the planes.
func confine(v vec, planes []vec) (nearest vec) {
	allowed := func(v vec) bool {
		return !slices.ContainsFunc(planes, func(p vec) bool { return v.dot(p) < -speedNoise })
	}
	for _, plane := range slices.Backward(planes) {
		if v.dot(plane) < 0 && allowed(v.onto(plane)) {
			return v.onto(plane)
		}
	}
	if allowed(v) {
		return v
	}
	for i, a := range planes {
		for _, b := range planes[:i] {
			if along := v.alongCrease(a, b); along.dot(along) > nearest.dot(nearest) && allowed(along) {
				nearest = along
			}
		}
	}
	return nearest
}
