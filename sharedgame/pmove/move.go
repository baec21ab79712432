// Package pmove moves a player by one command. It is pure, so that the server and a predicting
// client reach the same bits: it reads no clock or setting, and converts each product that feeds
// a sum, which keeps the compiler from fusing the two. docs/movement.md has its rules.
package pmove

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// World is what a player moves through, without that player. A *collide.Scene is one.
type World interface {
	Trace(start, end mgl32.Vec3, box sharedgame.Box, mask bsp.Contents) collide.Hit
	Contents(p mgl32.Vec3) bsp.Contents
	LiquidAt(p mgl32.Vec3) bsp.Contents
	Friction(texInfo int32) float32
}

// Result is what a move reports besides the new state.
type Result struct {
	// Step is the height suddenly gained or lost on a stair, for the view to smooth. A ramp gives 0.
	Step float32
	// Touched[:Touches] are the distinct entities bumped into or stood on, the world aside.
	Touched [8]sharedgame.EntityNumber
	Touches int
	// Blocked is the mover that the player is in the way of, or 0. Only a Stage reports it.
	Blocked sharedgame.EntityNumber
}

// Move advances s by a command that lasts length, which is at most sharedgame.CommandLength.
func Move(s *sharedgame.MoveState, cmd sharedgame.Command, length sharedgame.Time, w World) Result {
	s.ViewAngles = viewAngles(s, cmd)
	if length <= 0 {
		return Result{}
	}
	m := mover{
		state:  *s,
		cmd:    cmd,
		millis: uint16(length),
		dt:     float32(length) / float32(sharedgame.Second),
		world:  w,
		rules:  rulesOf(s.Dialect),
		mask:   maskOf(s),
	}
	m.origin, m.velocity = vecOf(s.Origin).limit(sharedgame.WorldExtent), vecOf(s.Velocity).limit(maxSpeed)
	m.onGround, m.ground.entity = m.is(sharedgame.MoveOnGround), s.Ground
	m.run()

	m.set(sharedgame.MoveOnGround, m.onGround)
	*s = m.state
	s.Origin, s.Velocity = m.origin.limit(sharedgame.WorldExtent).array(), m.velocity.array()
	s.Ground = sharedgame.WorldEntity
	if m.onGround {
		s.Ground = m.ground.entity
		m.touch(s.Ground)
	}
	return m.result
}

// viewAngles returns the pitch and yaw that a command gives the player.
func viewAngles(s *sharedgame.MoveState, cmd sharedgame.Command) [2]sharedgame.Angle {
	const limit = sharedgame.MaxPitch * 65536 / 360
	pitch := int16(cmd.Angles[sharedgame.Pitch] + s.DeltaAngles[sharedgame.Pitch])
	return [2]sharedgame.Angle{
		sharedgame.Pitch: sharedgame.Angle(min(max(pitch, -limit), limit)),
		sharedgame.Yaw:   cmd.Angles[sharedgame.Yaw] + s.DeltaAngles[sharedgame.Yaw],
	}
}

// mover is a move in progress.
type mover struct {
	motion
	state  sharedgame.MoveState // but for what motion holds
	cmd    sharedgame.Command
	millis uint16
	dt     float32 // seconds
	world  World
	rules  rules
	hull   sharedgame.Box
	mask   bsp.Contents
	facing vec  // level
	stuck  bool // inside something, with no free place near
	result Result
}

// motion is the part of a move that an attempt at a step may have to take back.
type motion struct {
	origin, velocity vec
	onGround         bool
	ground           ground  // with onGround
	impact           float32 // the speed of fall that a landing took away
}

func (m *mover) run() {
	held := m.is(sharedgame.MoveTeleported)
	m.countDown()
	m.set(sharedgame.MoveOnLadder, false)
	if !m.pressed(sharedgame.ButtonJump) {
		m.set(sharedgame.MoveJumpHeld, false)
	}
	switch m.state.Mode {
	case sharedgame.MoveFrozen:
		return
	case sharedgame.MoveNoclip:
		m.fly()
		return
	case sharedgame.MoveDead:
		m.cmd = sharedgame.Command{}
	}
	m.facing = direction(0, m.state.ViewAngles[sharedgame.Yaw])
	m.crouch()

	switch {
	case held:
		m.findGround(groundReach)
	case m.is(sharedgame.MoveWaterJump):
		m.leap()
	case m.climb():
	case m.state.WaterLevel >= sharedgame.WaterWaist:
		m.swim()
	default:
		m.goOnFoot()
	}
	m.sampleWater()
	m.reportLanding()
}

func (m *mover) countDown() {
	m.state.Timer -= min(m.state.Timer, m.millis)
	if m.state.Timer == 0 {
		m.set(sharedgame.MoveLanded|sharedgame.MoveWaterJump|sharedgame.MoveTeleported, false)
	}
}

func (m *mover) is(flag sharedgame.MoveFlags) bool       { return m.state.Flags&flag != 0 }
func (m *mover) pressed(buttons sharedgame.Buttons) bool { return m.cmd.Buttons&buttons != 0 }
func (m *mover) dead() bool                              { return m.state.Mode == sharedgame.MoveDead }

func (m *mover) set(flags sharedgame.MoveFlags, on bool) {
	m.state.Flags &^= flags
	if on {
		m.state.Flags |= flags
	}
}

func (m *mover) touch(entity sharedgame.EntityNumber) {
	r := &m.result
	if entity != sharedgame.WorldEntity && r.Touches < len(r.Touched) && !slices.Contains(r.Touched[:r.Touches], entity) {
		r.Touched[r.Touches] = entity
		r.Touches++
	}
}
