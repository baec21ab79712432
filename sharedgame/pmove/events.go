package pmove

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// A player who runs faster than FootstepSpeed makes a footstep each RunStride milliseconds.
const (
	FootstepSpeed = 225
	RunStride     = 320
)

const (
	ladderStride = 400

	hardLandingSpeed = 400
	landingLock      = 192 // milliseconds
)

func (m *mover) raise(kind sharedgame.EventKind, parm uint8) {
	s := &m.state
	s.Events[int(s.EventCount)%len(s.Events)] = sharedgame.Event{Kind: kind, Parm: parm}
	s.EventCount++
}

func (m *mover) stride(kind sharedgame.EventKind, length uint16) {
	if m.state.Stride += m.millis; m.state.Stride >= length {
		m.state.Stride = 0
		m.raise(kind, 0)
	}
}

func (m *mover) reportLanding() {
	if m.impact <= 0 || m.dead() {
		return
	}
	cushion := [...]float32{1, 0.5, 0.25, 0}[min(m.state.WaterLevel, sharedgame.WaterHead)]
	severity := float32(m.impact * m.impact / 10000 * cushion)
	if !m.rules.classic {
		if m.is(sharedgame.MoveCrouched) {
			severity *= 2
		}
		if m.impact > hardLandingSpeed {
			m.set(sharedgame.MoveLanded, true)
			m.state.Timer = landingLock
		}
	}
	kind := sharedgame.EventFootstep
	switch {
	case severity >= 55:
		kind = sharedgame.EventFallFar
	case severity > 30:
		kind = sharedgame.EventFallMedium
	case severity >= 15:
		kind = sharedgame.EventFallShort
	case severity < 7:
		return
	}
	m.state.Stride = 0
	m.raise(kind, uint8(min(severity, 255)))
}

// reportWater raises an event for each level crossed.
func (m *mover) reportWater(from, to sharedgame.WaterLevel) {
	// A swimmer at the surface bobs about the waist many times a second.
	const splashSpeed = 100
	low, high := min(from, to), min(max(from, to), sharedgame.WaterHead)
	if low == sharedgame.WaterFeet && high == sharedgame.WaterWaist && !m.onGround && mgl32.Abs(m.velocity.z) < splashSpeed {
		return
	}
	for level := low; level < high; level++ {
		kind := sharedgame.EventWaterLeaveFeet
		if to > from {
			kind = sharedgame.EventWaterEnterFeet
		}
		m.raise(kind+sharedgame.EventKind(level), 0)
	}
}
