package pmove

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// Stage is a player's surroundings, with each mover placed as it is at the time of a command.
// The server and the client both run commands on one, so a ride is predicted without error.
type Stage struct {
	// Scene needs its Map and Frictions set. Add fills its Bodies.
	Scene  collide.Scene
	movers []stagedMover
}

type stagedMover struct {
	body   int // in Scene.Bodies
	motion sharedgame.Motion
	belt   mgl32.Vec3 // the velocity of its surface
}

// Clear removes the entities.
func (st *Stage) Clear() { st.Scene.Bodies, st.movers = st.Scene.Bodies[:0], st.movers[:0] }

// Add puts an entity on the stage, if it is solid. Add them by rising number, and leave out the player's own.
// brushModel is the model of the map that its state names, or 0.
func (st *Stage) Add(s *sharedgame.EntityState, brushModel int) {
	if st.Scene.Add(s, brushModel) && s.Motion.Exists() {
		st.movers = append(st.movers, stagedMover{len(st.Scene.Bodies) - 1, s.Motion, s.Velocity})
	}
}

// Run advances s by the command that ends at a time: first the movers carry and shove the player, who then moves.
func (st *Stage) Run(s *sharedgame.MoveState, cmd sharedgame.Command, end sharedgame.Time) Result {
	blocked := st.Ride(s, end)
	result := Move(s, cmd, sharedgame.CommandLength, &st.Scene)
	result.Blocked = blocked
	st.noteGround(s)
	return result
}

// Ride is the movers' part of Run. It returns the mover that the player has no room to give way to, or 0.
// In that case the movers stay where they were a command earlier.
func (st *Stage) Ride(s *sharedgame.MoveState, end sharedgame.Time) (blocked sharedgame.EntityNumber) {
	st.place(end)
	if s.Mode == sharedgame.MoveNoclip || s.Flags&sharedgame.MoveBodiless != 0 {
		return 0
	}
	before := *s
	st.carry(s)
	for i := range st.movers {
		if m := &st.movers[i]; !st.shove(s, m, end) {
			*s = before
			st.place(end - sharedgame.CommandLength)
			return st.Scene.Bodies[m.body].Entity
		}
	}
	st.convey(s)
	return 0
}

// convey moves a player with the surface of a conveyor, and along whatever is in the way.
func (st *Stage) convey(s *sharedgame.MoveState) {
	const seconds = float32(sharedgame.CommandLength) / float32(sharedgame.Second)
	var way vec
	for i := range st.movers {
		if m := &st.movers[i]; st.Scene.Bodies[m.body].Entity == s.Ground && s.Flags&sharedgame.MoveOnGround != 0 {
			way = vecOf(m.belt).level().scale(seconds)
		}
	}
	for try := 0; try < 2 && way != (vec{}); try++ {
		hit := st.Scene.Trace(s.Origin, vecOf(s.Origin).add(way).array(), Hull(s), maskOf(s))
		s.Origin, way = hit.End, way.scale(1-hit.Fraction).onto(vecOf(hit.Normal))
	}
}

func (st *Stage) place(at sharedgame.Time) {
	for i := range st.movers {
		body, pose := &st.Scene.Bodies[st.movers[i].body], st.movers[i].motion.At(at)
		body.Origin, body.Angles = pose.Origin, pose.Angles
	}
}

// ground returns the entity that the player stands on, or nil.
func (st *Stage) ground(s *sharedgame.MoveState) *collide.Body {
	for i := range st.Scene.Bodies {
		if body := &st.Scene.Bodies[i]; body.Entity == s.Ground && s.Flags&sharedgame.MoveOnGround != 0 {
			return body
		}
	}
	return nil
}

func poseOf(body *collide.Body) sharedgame.Pose {
	return sharedgame.Pose{Origin: body.Origin, Angles: body.Angles}
}

func (st *Stage) noteGround(s *sharedgame.MoveState) {
	s.Flags &^= sharedgame.MoveRiding
	if body := st.ground(s); body != nil && body.Model > 0 {
		s.GroundPose, s.Flags = poseOf(body), s.Flags|sharedgame.MoveRiding
	}
}

// carry goes by the pose in which the player last saw the ground. So neither a lost command
// nor a change of trajectory makes a rider slip.
func (st *Stage) carry(s *sharedgame.MoveState) {
	ground := st.ground(s)
	if ground == nil || s.Flags&sharedgame.MoveRiding == 0 || poseOf(ground) == s.GroundPose {
		return
	}
	now := poseOf(ground)
	goal := s.GroundPose.Carry(s.Origin, now)
	if !st.fits(s, goal) {
		st.Scene.Ignore = s.Ground
		goal = st.Scene.Trace(s.Origin, goal, Hull(s), maskOf(s)).End
		st.Scene.Ignore = 0
	}
	s.DeltaAngles[sharedgame.Yaw] += sharedgame.AngleOf(now.Angles[sharedgame.Yaw]) - sharedgame.AngleOf(s.GroundPose.Angles[sharedgame.Yaw])
	s.Origin, s.GroundPose = goal, now
}

// shove moves the player out of a mover's way, and reports whether there was room.
func (st *Stage) shove(s *sharedgame.MoveState, m *stagedMover, end sharedgame.Time) bool {
	body := &st.Scene.Bodies[m.body]
	was, now := m.motion.At(end-sharedgame.CommandLength), poseOf(body)
	if was == now || !st.Scene.Map.Overlaps(body, s.Origin, Hull(s), maskOf(s)) {
		return true
	}
	if m.motion.Contact == sharedgame.ContactHalt {
		return false
	}
	for _, goal := range Escapes(s.Origin, was, now) {
		if st.fits(s, goal) {
			s.Origin = goal
			return true
		}
	}
	return false
}

// Escapes returns the places to try, in order, for a box at a point that a mover has run into.
// The first keeps its place on the mover. A box does not turn, so a turning mover may need the others.
func Escapes(point mgl32.Vec3, was, now sharedgame.Pose) [5]mgl32.Vec3 {
	const clearance = 1.0 / 16
	from := vecOf(point)
	way := vecOf(was.Carry(point, now)).sub(from)
	further := way.add(way.withLength(clearance))
	return [...]mgl32.Vec3{
		from.add(way).array(),
		from.add(further).array(),
		from.add(further.scale(2)).array(),
		from.add(way).add(vec{z: min(further.length(), 1)}).array(),
		from.add(further.scale(4)).array(),
	}
}

func (st *Stage) fits(s *sharedgame.MoveState, origin mgl32.Vec3) bool {
	return !st.Scene.Trace(origin, origin, Hull(s), maskOf(s)).StartSolid
}
