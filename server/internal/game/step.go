package game

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/nav"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

const (
	stepHeight = nav.StepHeight
	stopSpeed  = 100 // friction acts on at least this much, so that things come to rest
)

func (w *World) step(e *Entity) {
	s := &e.State
	friction := w.findGround(e)
	if e.MoveType == MoveRootMotion {
		w.followRoot(e)
	}
	switch {
	case !w.Exists(e):
	case e.floats():
		s.Velocity = brake(s.Velocity, sharedgame.DefaultFriction)
		w.slide(e, s.Velocity)
	case e.Ground == Handle{}:
		w.slide(e, w.fall(e))
	default:
		s.Velocity = brake(s.Velocity, friction)
		if e.Flags.Has(FlagPartialGround) && !e.IsMonster() {
			w.topple(e)
		}
		if s.Velocity != (mgl32.Vec3{}) {
			w.slide(e, s.Velocity)
			w.feelCorners(e)
		}
	}
}

// followRoot takes an animation's stride, or that part of it which runs along the wall in its way.
func (w *World) followRoot(e *Entity) {
	var stride mgl32.Vec3
	var turn float32
	if mover, ok := w.Get(e.Handle()).(RootMover); ok {
		stride, turn = mover.RootMotion(w)
	} else {
		stride, turn = w.ClipMotion(e)
	}
	yaw := &e.State.Angles[sharedgame.Yaw]
	stride, *yaw = sharedgame.Rotation(mgl32.Vec3{0, *yaw, 0}).Mul3x1(stride), wrapDegrees(*yaw+turn)
	if stride == (mgl32.Vec3{}) {
		return
	}
	if walked, wall := w.walk(e, stride); !walked && wall.Fraction < 1 && w.impact(e, &wall) {
		w.walk(e, deflect(stride, wall.Normal, 1+overclip))
	}
}

func (e *Entity) floats() bool {
	return e.Flags.Has(FlagFly) || e.Flags.Has(FlagSwim) && e.WaterLevel >= sharedgame.WaterWaist
}

func brake(velocity mgl32.Vec3, friction float32) mgl32.Vec3 {
	speed := velocity.Len()
	if loss := max(speed, stopSpeed) * friction * tickSeconds; loss < speed {
		return velocity.Mul(1 - loss/speed)
	}
	return mgl32.Vec3{}
}

// slide moves an entity at a velocity for a tick, along whatever it meets.
func (w *World) slide(e *Entity, velocity mgl32.Vec3) {
	s, way := &e.State, velocity.Mul(tickSeconds)
	var last mgl32.Vec3
	for bumps := 0; bumps < maxBumps && way != (mgl32.Vec3{}); bumps++ {
		hit := w.sweep(e, way)
		if hit.Fraction == 1 {
			return
		}
		if hit.AllSolid {
			s.Velocity = mgl32.Vec3{}
			return
		}
		way, s.Velocity = deflect(way.Mul(1-hit.Fraction), hit.Normal, 1+overclip), deflect(s.Velocity, hit.Normal, 1)
		if crease := last.Cross(hit.Normal); way.Dot(last) < 0 && crease.Len() > 0.01 {
			crease = crease.Normalize()
			way, s.Velocity = crease.Mul(way.Dot(crease)), crease.Mul(s.Velocity.Dot(crease))
		}
		if last = hit.Normal; last[2] > minFloorZ {
			e.Ground = w.EntityHit(&hit).Handle()
		}
		if !w.impact(e, &hit) {
			return
		}
	}
}

// Walk moves an entity that stands on the ground by a stride, up and down stairs, and reports whether it could.
// It takes the whole stride or none, and never walks off a ledge. It touches what stops it.
// One that flies or swims goes straight.
func (w *World) Walk(actor Actor, stride mgl32.Vec3) bool {
	e := actor.Core()
	walked, wall := w.walk(e, stride)
	if walked {
		w.Link(e)
		w.sampleWater(e)
		w.TouchTriggers(e)
	} else if wall.Fraction < 1 {
		w.impact(e, &wall)
	}
	return walked
}

// walk is Walk without the news. The wall is what the stride has met on its way forward.
func (w *World) walk(e *Entity, stride mgl32.Vec3) (walked bool, wall collide.Hit) {
	start := e.State.Origin
	switch wall.Fraction = 1; {
	case e.floats():
		wall = w.sweep(e, stride)
		walked = wall.Fraction == 1
	case e.Ground != Handle{}:
		walked, wall = w.stride(e, mgl32.Vec3{stride[0], stride[1], 0})
	}
	if !walked {
		e.State.Origin = start
	}
	return walked, wall
}

// stride tries the level first, then a stair, and then a ramp or a sill under a lintel.
func (w *World) stride(e *Entity, by mgl32.Vec3) (walked bool, wall collide.Hit) {
	start := e.State.Origin
	if wall = w.sweep(e, by); wall.Fraction == 1 {
		return w.stepDown(e, stepHeight), wall
	}
	if wall.Entity != sharedgame.WorldEntity && w.EntityHit(&wall).IsCreature() {
		return false, wall
	}
	for _, lift := range [...]float32{stepHeight, min(by.Len(), stepHeight/4)} {
		e.State.Origin = start
		lift *= w.sweep(e, mgl32.Vec3{0, 0, lift}).Fraction
		if ahead := w.sweep(e, by); ahead.Fraction == 1 {
			return w.stepDown(e, lift+stepHeight), wall
		} else if ahead.Fraction > wall.Fraction {
			wall = ahead
		}
	}
	return false, wall
}

func (w *World) stepDown(e *Entity, depth float32) bool {
	floor := w.sweep(e, mgl32.Vec3{0, 0, -depth - groundReach})
	if floor.Normal[2] <= minFloorZ {
		return false
	}
	e.Ground = w.EntityHit(&floor).Handle()
	w.feelCorners(e)
	return true
}

// DropToFloor lowers an entity by at most a distance, and reports whether it started in the open.
func (w *World) DropToFloor(actor Actor, distance float32) bool {
	e := actor.Core()
	start := e.State.Origin.Add(mgl32.Vec3{0, 0, 1})
	hit := w.Trace(start, e.State.Origin.Sub(mgl32.Vec3{0, 0, distance}), e.State.Box, e.clipMask(), e)
	if !hit.StartSolid && hit.Fraction < 1 {
		e.State.Origin, e.Ground = hit.End, w.EntityHit(&hit).Handle()
		w.Link(e)
	}
	return !hit.StartSolid
}
