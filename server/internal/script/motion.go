package script

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

const (
	maxSpeed   = 16384 // units a second, on each axis
	maxDegrees = 1_000_000
)

// movedByPhysics tells an entity that goes by its velocity from one that goes by trajectories.
func movedByPhysics(e *entity) bool { return e.MoveType >= game.MoveWalk }

func isMoving(e *entity) bool {
	if movedByPhysics(e) {
		return e.State.Velocity != mgl32.Vec3{}
	}
	return e.Moving
}

// steer changes how an entity moves. Its class hears of an arrival only if it was waiting for one.
func (h *Host) steer(e *entity, change func()) {
	h.refuseWorld(e)
	h.machine.Spend(actionCost)
	waiting := e.Arriving
	change()
	e.Arriving = waiting
}

// ownTerms takes from a point of the world how far an entity has been carried by what it moves with.
func (h *Host) ownTerms(e *entity, point mgl32.Vec3) mgl32.Vec3 {
	return point.Sub(e.State.Motion.Mount.At(h.world.Time()))
}

func (h *Host) setOrigin(e *entity, v value) {
	pose := sharedgame.Pose{Origin: v.vector(sharedgame.WorldExtent), Angles: e.State.Angles}
	h.steer(e, func() {
		turn := e.State.Motion.Turn
		if h.world.Teleport(e, pose); e.State.Motion.Exists() {
			h.world.SetTurn(e, turn)
		}
	})
}

func (h *Host) setAngles(e *entity, v value) {
	angles := v.vector(maxDegrees)
	h.steer(e, func() {
		if self, ok := h.world.Get(e.Handle()).(game.Teleporter); ok {
			self.Turn(angles[sharedgame.Pitch], angles[sharedgame.Yaw])
		} else if e.State.Motion.Exists() {
			e.State.Motion.Turn = sharedgame.Rest(angles)
		}
		e.State.Angles = angles
		h.world.Link(e)
	})
}

func (h *Host) velocity(e *entity) mgl32.Vec3 {
	if m, now := &e.State.Motion, h.world.Time(); m.Exists() {
		return m.At(now + sharedgame.Tick).Origin.Sub(m.At(now).Origin).Mul(float32(sharedgame.Second / sharedgame.Tick))
	}
	return e.State.Velocity
}

// setVelocity throws what physics moves. Anything else glides on until it is at the edge of the world.
func (h *Host) setVelocity(e *entity, v value) {
	velocity := v.vector(maxSpeed)
	h.steer(e, func() {
		if movedByPhysics(e) {
			e.State.Velocity, e.Ground = velocity, game.Handle{}
			return
		}
		from, seconds := h.world.OwnPose(e).Origin, float64(maxSeconds)
		for i, speed := range velocity {
			if speed != 0 {
				room := sharedgame.WorldExtent - mgl32.Abs(from[i])
				seconds = min(seconds, float64(max(room, 0)/mgl32.Abs(speed)))
			}
		}
		glide := sharedgame.Rest(from)
		if length := sharedgame.Seconds(seconds) / sharedgame.Tick * sharedgame.Tick; velocity != (mgl32.Vec3{}) {
			glide.Start, glide.Length = h.world.Time(), int32(length)
			for i, speed := range velocity {
				glide.Goal[i] += float32(float64(speed) * length.Seconds())
			}
		}
		h.world.SetTravel(e, glide)
	})
}

// glide returns the way to a goal that the arguments after it describe: its seconds, and those in which it eases in and out.
func (h *Host) glide(e *entity, a args, goal mgl32.Vec3) sharedgame.Trajectory {
	if movedByPhysics(e) {
		h.machine.Raise("%v is moved by physics: set its velocity or its origin", e)
	}
	length := max((a.at(3).seconds()+sharedgame.Tick-1)/sharedgame.Tick, 1) * sharedgame.Tick
	ease := int32(min(max(a.at(4).or(0).seconds(), 0), length/2))
	return sharedgame.Trajectory{
		Kind: sharedgame.TrajectoryGlide, Start: h.world.Time(), Length: int32(length), SpeedUp: ease, SlowDown: ease, Goal: goal,
	}
}

func (h *Host) moveTo(e *entity, a args) int {
	glide := h.glide(e, a, h.ownTerms(e, a.at(2).vector(sharedgame.WorldExtent)))
	h.steer(e, func() {
		glide.Base = h.world.OwnPose(e).Origin
		h.world.SetTravel(e, glide)
	})
	return 0
}

func (h *Host) turnTo(e *entity, a args) int {
	glide := h.glide(e, a, a.at(2).vector(maxDegrees))
	h.steer(e, func() {
		glide.Base = h.world.OwnPose(e).Angles
		h.world.SetTurn(e, glide)
	})
	return 0
}

func (h *Host) stop(e *entity, _ args) int {
	h.steer(e, func() {
		if movedByPhysics(e) {
			e.State.Velocity, e.Spin = mgl32.Vec3{}, mgl32.Vec3{}
		} else if e.State.Motion.Exists() {
			h.world.Halt(e)
		}
	})
	return 0
}
