package pmove

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// minStep is the least change of height that is reported as a step.
const minStep = 0.9

// stepSlide slides, and where that is blocked tries again one step higher.
func (m *mover) stepSlide() {
	before := m.motion
	walls := m.slide()
	if walls.count == 0 || m.stuck {
		return
	}
	plain := m.motion
	m.motion = before
	if walls.count == 1 && m.tooTall(walls) || !m.mayStep() || !m.stepOver(plain.origin) {
		m.motion = plain
	}
}

// tooTall spares a player who runs along a wall the traces of a whole attempt.
func (m *mover) tooTall(wall obstacles) bool {
	raised := m.origin.add(vec{z: stepHeight})
	hit := m.world.Trace(raised.array(), raised.add(m.velocity.scale(m.dt)).array(), m.hull, m.mask)
	return !hit.StartSolid && vecOf(hit.Normal) == wall.normal && mgl32.Abs(vecOf(hit.End).sub(wall.at).dot(wall.normal)) < 0.01
}

func (m *mover) mayStep() bool {
	return m.onGround || m.rules.classic || m.is(sharedgame.MoveOnLadder|sharedgame.MoveWaterJump) ||
		m.state.WaterLevel >= sharedgame.WaterWaist || m.trace(vec{z: -stepHeight}).Fraction < 1
}

// stepOver goes up, along and down. It reports whether that gets further than to plain, and may be kept.
func (m *mover) stepOver(plain vec) bool {
	start, velocity := m.origin, m.velocity
	m.origin = vecOf(m.trace(vec{z: stepHeight}).End)
	raised := m.origin.z - start.z
	m.slide()
	if m.origin.sub(plain).dot(velocity.level()) <= 0 {
		return false
	}
	// From rest a command may end short of the stair and so find no tread. It is kept all the same:
	// it has saved the speed with which the next one gets there.
	hit := m.trace(vec{z: -raised})
	tread, end := groundOf(&hit), vecOf(hit.End)
	switch {
	case hit.Fraction == 1:
	case !walkable(tread.normal):
		height, ok := m.topOfRiser(tread.normal, raised)
		if !ok {
			return false
		}
		end.z = max(end.z, height)
	case m.onGround:
		m.ground, m.velocity = tread, m.velocity.tilted(tread.normal)
	case m.velocity.dot(tread.normal) < 0:
		m.deflectInAir(tread, []vec{tread.normal})
	case !m.liftsOff(tread.normal):
		m.onGround, m.ground = true, tread // still rising, so a jump now is a double jump
	}
	m.origin = end
	if gain := end.z - start.z - float32(velocity.z*m.dt); gain >= minStep {
		m.result.Step += gain
	}
	return true
}

// topOfRiser tells a slanted kerb, which one short command cannot cross, from a steep hillside.
// It returns the height at which the player would stand behind the face, if that is within a step.
func (m *mover) topOfRiser(face vec, raised float32) (height float32, ok bool) {
	depth := float32(stepHeight * face.z / max(face.level().length(), minFloorZ))
	ahead := m.world.Trace(m.origin.array(), m.origin.add(face.level().withLength(-depth)).array(), m.hull, m.mask).End
	top := m.world.Trace(ahead, vecOf(ahead).sub(vec{z: raised}).array(), m.hull, m.mask)
	return top.End[2], !top.StartSolid && walkable(vecOf(top.Normal))
}
