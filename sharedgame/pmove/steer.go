package pmove

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
)

// keys returns how hard the player pushes forward, right and up, each from -1 to 1.
func (m *mover) keys() (forward, right, up float32) {
	if m.pressed(sharedgame.ButtonJump) {
		up++
	}
	if m.pressed(sharedgame.ButtonCrouch) {
		up--
	}
	return clamp(float32(m.cmd.Forward)/sharedgame.FullMove, 1), clamp(float32(m.cmd.Right)/sharedgame.FullMove, 1), up
}

func (m *mover) pace() float32 {
	if m.pressed(sharedgame.ButtonWalk) {
		return walkSpeed
	}
	return RunSpeed
}

// levelWish returns the velocity that the keys ask for on foot. A diagonal is no faster.
func (m *mover) levelWish(speed float32) vec {
	forward, right, _ := m.keys()
	wish := m.facing.scale(forward).add(m.facing.rightward().scale(right))
	return wish.withLength(max(mgl32.Abs(forward), mgl32.Abs(right)) * speed)
}

// freeWish is levelWish for a player who goes where the view points, and up and down by the keys.
func (m *mover) freeWish(speed float32) vec {
	forward, right, up := m.keys()
	view := direction(m.state.ViewAngles[sharedgame.Pitch], m.state.ViewAngles[sharedgame.Yaw])
	wish := view.scale(forward).add(m.facing.rightward().scale(right)).add(vec{z: up})
	return wish.withLength(max(mgl32.Abs(forward), mgl32.Abs(right), mgl32.Abs(up)) * speed)
}

// accelerate adds speed along a direction alone, up to a limit, at some units a second squared.
// Speed across it is left alone, which is what makes strafe jumping work.
func (m *mover) accelerate(toward vec, limit, rate float32) {
	toward = toward.withLength(1)
	if lacking := limit - m.velocity.dot(toward); lacking > 0 {
		m.velocity = m.velocity.add(toward.scale(min(lacking, float32(rate*m.dt))))
	}
}

// brake applies the friction of the ground and of the water, and a further loss in units a second squared.
func (m *mover) brake(friction, further float32) {
	speed := m.velocity.length()
	rate := float32(max(speed, stopSpeed)*friction) + float32(speed*float32(m.state.WaterLevel)) + further
	if loss := float32(rate * m.dt); loss >= speed || speed < 0.1 {
		m.velocity = vec{}
	} else {
		m.velocity = m.velocity.scale((speed - loss) / speed)
	}
}

// flow returns the sum of the currents among some contents, each of unit length.
func flow(contents bsp.Contents) vec {
	if contents&sharedgame.MaskCurrent == 0 {
		return vec{}
	}
	net := func(with, against bsp.Contents) float32 {
		return float32(contents/with&1) - float32(contents/against&1)
	}
	return vec{
		net(bsp.ContentsCurrent0, bsp.ContentsCurrent180),
		net(bsp.ContentsCurrent90, bsp.ContentsCurrent270),
		net(bsp.ContentsCurrentUp, bsp.ContentsCurrentDown),
	}
}

// fly moves the player through everything.
func (m *mover) fly() {
	const acceleration = 8
	m.set(sharedgame.MoveCrouched|sharedgame.MoveWaterJump, false)
	m.onGround, m.state.WaterLevel, m.state.Liquid = false, sharedgame.WaterNone, 0
	m.facing = direction(0, m.state.ViewAngles[sharedgame.Yaw])
	m.brake(groundFriction, 0)
	wish := m.freeWish(m.pace())
	m.accelerate(wish, wish.length(), acceleration*max(wish.length(), stopSpeed))
	m.origin = m.origin.add(m.velocity.scale(m.dt))
}
