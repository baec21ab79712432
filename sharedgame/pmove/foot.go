package pmove

import (
	"glint/assets/bsp"
	"glint/sharedgame"
)

const (
	conveyorSpeed = 100
	deadBraking   = 800 // units a second squared, on top of friction
)

func (m *mover) goOnFoot() {
	if m.onGround {
		// This is also what takes the player down a stair that the last command stepped off.
		m.findGround(stepHeight + groundReach)
	} else if m.velocity.z == 0 {
		// Just put here. Anyone else in the air finds the ground by running into it.
		m.findGround(groundReach)
	}
	m.jump()
	if m.onGround {
		m.walk()
	} else {
		m.fall()
	}
}

func (m *mover) crouch() {
	mayCrouch := m.onGround || !m.rules.classic && m.state.WaterLevel < sharedgame.WaterWaist
	switch {
	case m.dead(), m.pressed(sharedgame.ButtonCrouch) && mayCrouch:
		m.set(sharedgame.MoveCrouched, true)
	case m.is(sharedgame.MoveCrouched):
		m.hull = m.rules.hull(false)
		m.set(sharedgame.MoveCrouched, !m.fits(m.origin))
	}
	m.hull = m.rules.hull(m.is(sharedgame.MoveCrouched))
}

func (m *mover) jump() {
	if !m.onGround || !m.pressed(sharedgame.ButtonJump) || m.is(sharedgame.MoveJumpHeld|sharedgame.MoveLanded) ||
		m.is(sharedgame.MoveCrouched) && !m.rules.classic {
		return
	}
	m.set(sharedgame.MoveJumpHeld, true)
	m.onGround = false
	m.velocity.z = max(m.velocity.z, 0) + JumpSpeed
	m.raise(sharedgame.EventJump, 0)
}

func (m *mover) walk() {
	floor, slick := m.ground.normal, m.ground.surface&bsp.SurfaceSlick != 0
	if m.velocity.z <= 0 && m.velocity.dot(floor) > 0 {
		m.velocity = m.velocity.tilted(floor) // the ground has dipped away
	} else {
		m.velocity = m.velocity.onto(floor)
	}
	var friction, braking, acceleration float32 = m.world.Friction(m.ground.texInfo), 0, groundAcceleration
	if slick {
		friction, acceleration = 0, airAcceleration
	}
	if m.dead() {
		braking = deadBraking
	}
	m.brake(friction, braking)
	wish, speed := m.groundWish()
	// Without the floor under the rate, friction would swallow a light push on a stick.
	m.accelerate(wish.tilted(floor), speed, acceleration*max(speed, stopSpeed))
	if m.velocity == (vec{}) {
		return
	}
	m.stepSlide()
	if m.velocity.z > 0 && !slick {
		m.keepToGround()
	}
	if m.velocity.level().length() > FootstepSpeed && !m.pressed(sharedgame.ButtonWalk) && !m.is(sharedgame.MoveCrouched) && !m.dead() {
		m.stride(sharedgame.EventFootstep, RunStride)
	}
}

func (m *mover) groundWish() (wish vec, speed float32) {
	var limit, current float32 = RunSpeed, waterCurrentSpeed
	if m.state.WaterLevel == sharedgame.WaterFeet {
		limit, current = m.rules.wadeSpeed, wadingCurrentSpeed
	}
	pace := min(m.pace(), limit)
	if m.is(sharedgame.MoveCrouched) {
		pace = m.rules.crouchSpeed
	}
	carried := flow(m.state.Liquid).scale(current).add(flow(m.ground.contents).scale(conveyorSpeed))
	wish = m.levelWish(pace).add(carried.level())
	return wish, min(wish.length(), limit)
}

func (m *mover) fall() {
	if m.state.WaterLevel != sharedgame.WaterNone {
		m.brake(0, 0)
	}
	wish := m.levelWish(m.pace()).add(flow(m.state.Liquid).level().scale(waterCurrentSpeed))
	speed := min(wish.length(), RunSpeed)
	m.accelerate(wish, speed, airAcceleration*speed)
	m.coast()
}

// coast moves by the mean velocity under gravity, so that the arc is exact at any command length.
func (m *mover) coast() {
	halfPull := float32(float32(m.state.Gravity) * m.dt * 0.5)
	m.velocity.z -= halfPull
	m.stepSlide()
	if !m.onGround {
		m.velocity.z -= halfPull
	}
}
