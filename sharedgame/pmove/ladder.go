package pmove

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
)

const (
	ladderGrip      = 2000 // units a second squared
	ladderLeanSpeed = 25   // toward the rungs, so as to follow them and get over the top
)

// climb moves a player who faces a ladder and has reason to hold it, and reports whether it did.
func (m *mover) climb() bool {
	if m.dead() {
		return false
	}
	// With this mask the trace costs next to nothing away from ladders.
	hit := m.world.Trace(m.origin.array(), m.origin.add(m.facing).array(), m.hull, bsp.ContentsLadder)
	rungs := vecOf(hit.Normal)
	if hit.Fraction == 1 || hit.AllSolid || walkable(rungs) {
		return false
	}
	wish := m.ladderWish(rungs.level().withLength(-1))
	if wish.z <= 0 && m.onGround || wish.z == 0 && m.state.WaterLevel >= sharedgame.WaterWaist {
		return false
	}
	m.set(sharedgame.MoveOnLadder, true)
	m.onGround = false
	m.velocity = m.velocity.add(wish.sub(m.velocity).limit(float32(ladderGrip * m.dt)))
	m.stepSlide()
	if mgl32.Abs(m.velocity.z) > ladderLeanSpeed {
		m.stride(sharedgame.EventFootstepLadder, ladderStride)
	}
	return true
}

func (m *mover) ladderWish(inward vec) vec {
	forward, right, up := m.keys()
	pitch := m.state.ViewAngles[sharedgame.Pitch]
	if !m.rules.classic {
		const speed, sideSpeed = 180, 75
		share := clamp(2.5*(direction(pitch, 0).z+0.5), 1)
		return inward.scale(max(forward, 0) * ladderLeanSpeed).add(inward.rightward().scale(right * sideSpeed)).
			add(vec{z: float32(forward * share * speed)})
	}
	const speed, sideSpeed, steeringPitch = 200, 25, 14.99
	if forward > 0 && pitch.Degrees() <= -steeringPitch {
		up = 1
	} else if forward > 0 && pitch.Degrees() >= steeringPitch {
		up = -1
	}
	return inward.scale(forward * ladderLeanSpeed).add(inward.rightward().scale(right * sideSpeed)).add(vec{z: float32(up * speed)})
}
