package pmove

import (
	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// ground is what a player stands on.
type ground struct {
	normal   vec
	entity   sharedgame.EntityNumber
	contents bsp.Contents
	surface  bsp.Surface
	texInfo  int32
}

func groundOf(hit *collide.Hit) ground {
	return ground{vecOf(hit.Normal), hit.Entity, hit.Contents, hit.Surface, hit.TexInfo}
}

func walkable(normal vec) bool { return normal.z >= minFloorZ }

// findGround puts the player on the ground within reach below, unless moving off it.
func (m *mover) findGround(reach float32) {
	below, end, found := m.probe(reach)
	if m.onGround = found && !m.liftsOff(below.normal); m.onGround {
		m.descend(below, end)
	}
}

// keepToGround follows the ground over a crest. Were that left to the next command,
// the speed of the climb would pass for a push into the air.
func (m *mover) keepToGround() {
	below, end, found := m.probe(stepHeight + groundReach)
	if m.onGround = found; found {
		m.descend(below, end)
		m.velocity = m.velocity.tilted(below.normal)
	}
}

func (m *mover) liftsOff(floor vec) bool {
	const partingSpeed = 10
	return m.velocity.z > m.rules.liftOffSpeed && m.velocity.dot(floor) > partingSpeed
}

// probe looks for ground within reach below, and returns the origin that stands on it.
func (m *mover) probe(reach float32) (below ground, end vec, found bool) {
	hit := m.trace(vec{z: -reach})
	below, end = groundOf(&hit), vecOf(hit.End)
	if hit.Fraction == 1 || walkable(below.normal) || m.origin.z-end.z > groundReach {
		return below, end, walkable(below.normal)
	}
	// A steep face may hide the floor at its foot, or be one side of a trough.
	trial := *m
	trial.origin, trial.onGround, trial.velocity = end, false, vec{z: -2 * groundReach / m.dt}
	trial.slide()
	return trial.ground, end, trial.onGround
}

func (m *mover) descend(onto ground, end vec) {
	const lastCommand = float32(sharedgame.CommandLength) / float32(sharedgame.Second)
	drop := m.origin.z - end.z
	bySlope := float32(max(m.velocity.dot(onto.normal), 0) / onto.normal.z * lastCommand)
	if drop-bySlope >= minStep {
		m.result.Step -= drop
	}
	m.origin, m.ground = end, onto
}
