package game

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// Arriver is a mover that hears when its glide has ended, or its spin has reached its rate.
type Arriver interface{ Arrived(w *World) }

// Teleporter is an entity that puts itself somewhere, as a player must.
type Teleporter interface {
	Teleport(w *World, origin mgl32.Vec3)
	Turn(pitch, yaw float32)
}

// motionOf returns an entity's motion, which starts at rest.
func (w *World) motionOf(e *Entity) *sharedgame.Motion {
	m := &e.State.Motion
	if !m.Exists() {
		m.Travel, m.Turn = sharedgame.Rest(e.State.Origin), sharedgame.Rest(e.State.Angles)
	}
	if m.Contact = sharedgame.ContactShove; e.MoveType == MoveStop {
		m.Contact = sharedgame.ContactHalt
	}
	return m
}

// OwnPose returns where a mover is now by its own trajectories, without what it moves with. Its goals are in these terms.
func (w *World) OwnPose(actor Actor) sharedgame.Pose {
	m := w.motionOf(actor.Core())
	return sharedgame.Pose{Origin: m.Travel.At(w.Time()), Angles: m.Turn.At(w.Time())}
}

// SetTravel starts a glide of an entity's origin. If it is solid, it pushes what is in its way and carries its riders.
func (w *World) SetTravel(actor Actor, glide sharedgame.Trajectory) {
	e := actor.Core()
	w.motionOf(e).Travel, e.Moving, e.Arriving = glide, true, true
	w.Link(e)
}

// SetTurn is SetTravel for a glide or a spin of the angles.
func (w *World) SetTurn(actor Actor, turn sharedgame.Trajectory) {
	e := actor.Core()
	w.motionOf(e).Turn, e.Moving, e.Arriving = turn, true, true
	w.Link(e)
}

// GlideTo sends a mover from where it is to an origin.
func (w *World) GlideTo(actor Actor, origin mgl32.Vec3, pace sharedgame.Pace) {
	w.SetTravel(actor, sharedgame.Glide(w.OwnPose(actor).Origin, origin, w.Time(), pace))
}

// TurnTo turns a mover from its angles to others.
func (w *World) TurnTo(actor Actor, angles mgl32.Vec3, pace sharedgame.Pace) {
	w.SetTurn(actor, sharedgame.Glide(w.OwnPose(actor).Angles, angles, w.Time(), pace))
}

// SpinAt takes a mover from its present rate of turn to another, in degrees a second, over a time.
func (w *World) SpinAt(actor Actor, rate mgl32.Vec3, ramp sharedgame.Time) {
	angles, now := w.OwnPose(actor).Angles, w.Time()
	w.SetTurn(actor, sharedgame.Spin(angles, actor.Core().State.Motion.Turn.RateAt(now), rate, now, ramp))
}

// Halt stops a mover where it is. It does not arrive.
func (w *World) Halt(actor Actor) {
	e, pose := actor.Core(), w.OwnPose(actor)
	e.State.Motion.Travel, e.State.Motion.Turn, e.Arriving = sharedgame.Rest(pose.Origin), sharedgame.Rest(pose.Angles), false
	w.Link(e)
}

// Place puts a mover at rest in a pose of its own, at once and without pushing anything.
func (w *World) Place(actor Actor, pose sharedgame.Pose) {
	e := actor.Core()
	m := w.motionOf(e)
	m.Travel, m.Turn, e.Arriving = sharedgame.Rest(pose.Origin), sharedgame.Rest(pose.Angles), false
	pose = m.At(w.Time())
	e.State.Origin, e.State.Angles = pose.Origin, pose.Angles
	e.State.Teleports++
	w.Link(e)
}

// Teleport puts any entity somewhere, at rest. KillBox makes room for it.
func (w *World) Teleport(actor Actor, pose sharedgame.Pose) {
	e := actor.Core()
	for i := range pose.Origin {
		pose.Origin[i] = mgl32.Clamp(pose.Origin[i], -sharedgame.WorldExtent, sharedgame.WorldExtent)
	}
	if self, ok := w.Get(e.Handle()).(Teleporter); ok {
		self.Turn(pose.Angles[sharedgame.Pitch], pose.Angles[sharedgame.Yaw])
		self.Teleport(w, pose.Origin)
	} else if e.State.Motion.Exists() {
		pose.Origin = pose.Origin.Sub(e.State.Motion.Mount.At(w.Time()))
		w.Place(e, pose)
	} else {
		e.State.Origin, e.State.Angles, e.State.Velocity, e.Ground = pose.Origin, pose.Angles, mgl32.Vec3{}, Handle{}
		e.State.Teleports++
		w.Link(e)
	}
}

// Block holds a mover's group as it was at a time, for the rest of the tick, and tells the mover what is in its way.
func (w *World) Block(mover, by *Entity, at sharedgame.Time) {
	w.regroup()
	for member := range w.group(mover) {
		if m := &member.State.Motion; m.Exists() {
			for _, t := range [...]*sharedgame.Trajectory{&m.Travel, &m.Turn, &m.Mount} {
				if t.Kind != sharedgame.TrajectoryNone && (t.HeldAt == 0 || at < t.HeldAt) {
					t.HeldAt = max(at, 1)
				}
			}
			member.Moving, w.Held = true, append(w.Held, member.Handle())
		}
	}
	w.callBlocked(mover, by)
}

func (w *World) resumeHeld() {
	for _, handle := range w.Held {
		if e := w.Entity(handle); e != nil {
			m := &e.State.Motion
			m.Travel.Resume(w.Time())
			m.Turn.Resume(w.Time())
			m.Mount.Resume(w.Time())
		}
	}
}

func (w *World) arrive(e *Entity) {
	if m := &e.State.Motion; m.Travel.Done(w.Time()) && m.Turn.Done(w.Time()) {
		e.Arriving = false
		if arriver, ok := w.Get(e.Handle()).(Arriver); ok {
			arriver.Arrived(w)
		}
	}
}
