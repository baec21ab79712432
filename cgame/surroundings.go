package cgame

import (
	"cmp"
	"math"
	"sort"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/pmove"
	"glint/sharedgame/protocol"
)

const (
	// commandReach is more than any command moves a player, or looks.
	commandReach = 128
	// maxCarriers ends a chain of entities that move with each other, which a damaged snapshot could close to a ring.
	maxCarriers = 16
)

// surroundings are the entities of the newest snapshot that a prediction meets, and all its movers.
type surroundings struct {
	stage        pmove.Stage
	time         sharedgame.Time // of the snapshot
	props, older []prop          // by number; older are those of the snapshot before
	triggers     []*prop         // those near the player of the last stage
}

type prop struct {
	state sharedgame.EntityState
	brush int
	reach sharedgame.Box // holds it at any time
	slip  slip
}

// slip is how far a mover is drawn from its trajectory. News of a start or a turn comes when the prediction
// is past it, so the mover goes on from where it was drawn, and catches up evenly.
type slip struct {
	by           sharedgame.Pose
	since, until time.Duration
}

func (s *slip) added(to sharedgame.Pose, at time.Duration) sharedgame.Pose {
	if at >= s.until {
		return to
	}
	left := min(float32(s.until-at)/float32(s.until-s.since), 1)
	return sharedgame.Pose{Origin: to.Origin.Add(s.by.Origin.Mul(left)), Angles: to.Angles.Add(s.by.Angles.Mul(left))}
}

// take replaces the entities, and reports whether a command may now end differently. settle must follow.
func (s *surroundings) take(snapshot *protocol.Snapshot, gamestate *protocol.Gamestate) (changed bool) {
	s.time, s.props, s.older = snapshot.Time(), s.older[:0], s.props
	for i := range snapshot.Entities {
		e := &snapshot.Entities[i]
		if e.Number == gamestate.Player || e.Solid == sharedgame.SolidNot && !e.Motion.Exists() {
			continue
		}
		brush, _ := sharedgame.BrushModel(gamestate.Configstrings.Get(protocol.ConfigModel(e.Model)))
		s.props = append(s.props, prop{state: *e, brush: brush, reach: s.reachOf(e, brush)})
		n := len(s.props) - 1
		changed = changed || n >= len(s.older) || !s.props[n].actsLike(&s.older[n])
	}
	return changed || len(s.props) != len(s.older)
}

func (s *surroundings) reachOf(e *sharedgame.EntityState, brush int) sharedgame.Box {
	box := s.stage.Scene.Map.Bounds(collide.Body{Model: brush, Box: e.Box})
	ball := sharedgame.Box{}.Grown(box.Centre().Len() + box.Size().Len()/2)
	if m := &e.Motion; m.Exists() {
		reach := ball.Swept(m.Travel.Base, m.Travel.Goal)
		if e.Onward.Kind != sharedgame.TrajectoryNone {
			reach = reach.Union(ball.At(e.Onward.Goal))
		}
		return reach.Swept(m.Mount.Base, m.Mount.Goal)
	}
	return ball.At(e.Origin)
}

func (p *prop) actsLike(other *prop) bool {
	a, b := &p.state, &other.state
	if a.Solid == sharedgame.SolidTrigger {
		return *a == *b
	}
	return a.Number == b.Number && p.brush == other.brush && a.Solid == b.Solid && a.Box == b.Box && a.Contents == b.Contents &&
		a.Motion == b.Motion && a.Onward == b.Onward && (a.Motion.Exists() && a.Velocity == b.Velocity || !a.Motion.Exists() && a.Pose() == b.Pose())
}

// settle lets each mover go on from where it was drawn at a time, before take.
func (s *surroundings) settle(at time.Duration) {
	// The change may date from the tick before. In twice the time since, the mover goes only half as fast again.
	catchUp := 2 * (max(at-s.time.Duration(), 0) + sharedgame.Tick.Duration())
	for i := range s.props {
		p := &s.props[i]
		if !p.state.Motion.Exists() {
			continue
		}
		old := findProp(s.older, p.state.Number)
		switch {
		case old == nil || !old.state.Motion.Exists() || old.state.Teleports != p.state.Teleports || old.state.Carrier != p.state.Carrier:
		case old.ownMotion(at) == p.ownMotion(at):
			p.slip = old.slip
		default:
			was, is := old.ownPose(at), p.ownPose(at)
			p.slip = slip{sharedgame.Pose{Origin: was.Origin.Sub(is.Origin), Angles: turnBetween(is.Angles, was.Angles)}, at, at + catchUp}
		}
	}
}

// motion returns the one that holds at a time.
func (p *prop) motion(at time.Duration) sharedgame.Motion {
	motion := p.state.Motion
	if onward := &p.state.Onward; onward.Kind != sharedgame.TrajectoryNone && at > onward.Start.Duration() {
		motion.Travel = *onward
	}
	return motion
}

// ownMotion leaves out what the mover has from its carrier.
func (p *prop) ownMotion(at time.Duration) sharedgame.Motion {
	motion := p.motion(at)
	if p.state.Carrier != 0 {
		motion.Mount = sharedgame.Trajectory{}
	}
	return motion
}

func (p *prop) ownPose(at time.Duration) sharedgame.Pose {
	motion := p.ownMotion(at)
	return p.slip.added(poseAt(&motion, at), at)
}

func findProp(props []prop, number sharedgame.EntityNumber) *prop {
	// slices.BinarySearchFunc would copy each entity that it looks at.
	if i, found := sort.Find(len(props), func(i int) int { return cmp.Compare(number, props[i].state.Number) }); found {
		return &props[i]
	}
	return nil
}

// shown returns where a mover is drawn at a predicted time. It fails for anything else,
// and for a mover that follows something whose future is not known.
func (s *surroundings) shown(number sharedgame.EntityNumber, at time.Duration) (sharedgame.Pose, bool) {
	p := findProp(s.props, number)
	if p == nil || !p.state.Motion.Exists() {
		return sharedgame.Pose{}, false
	}
	pose := p.ownPose(at)
	for range maxCarriers {
		if p.state.Carrier == 0 {
			break
		}
		mount := p.state.Motion.Mount.At(s.time)
		if p = findProp(s.props, p.state.Carrier); p == nil || !p.state.Motion.Exists() {
			return sharedgame.Pose{}, false
		}
		anchor := p.state.Motion.At(s.time).Origin.Sub(mount)
		pose.Origin = pose.Origin.Add(p.ownPose(at).Origin.Sub(anchor))
	}
	return pose, true
}

// around returns the stage for a player's command that ends at a time.
func (s *surroundings) around(player *sharedgame.MoveState, end sharedgame.Time) *pmove.Stage {
	near := pmove.Hull(player).At(player.Origin).Grown(commandReach)
	s.stage.Clear()
	s.triggers = s.triggers[:0]
	ground := findProp(s.props, player.Ground)
	for i := range s.props {
		switch p := &s.props[i]; {
		case !p.reach.Touches(&near) && p != ground:
		case p.state.Solid == sharedgame.SolidTrigger:
			s.triggers = append(s.triggers, p)
		default:
			state := p.state
			state.Motion = p.motion(end.Duration())
			s.stage.Add(&state, p.brush)
		}
	}
	return &s.stage
}

// along returns all that a line may meet but for one entity, as the snapshot has it. It is valid until the next stage.
func (s *surroundings) along(from, to mgl32.Vec3, except sharedgame.EntityNumber) *collide.Scene {
	near := sharedgame.Box{}.Swept(from, to)
	s.stage.Clear()
	for i := range s.props {
		if p := &s.props[i]; p.state.Number != except && p.reach.Touches(&near) {
			s.stage.Add(&p.state, p.brush)
		}
	}
	return &s.stage.Scene
}

// trigger lets the push and teleport triggers act on a player who has run a command, and reports a teleport.
func (s *surroundings) trigger(player *sharedgame.MoveState, command sharedgame.Command) bool {
	for _, p := range s.triggers {
		if s.stage.Trigger(player, command, &p.state, p.brush) {
			return true
		}
	}
	return false
}

// hold stops a mover that the player has blocked, as the server will.
func (s *surroundings) hold(number sharedgame.EntityNumber, at sharedgame.Time) {
	p := findProp(s.props, number)
	p.state.Motion, p.state.Onward = p.motion(at.Duration()), sharedgame.Trajectory{}
	m := &p.state.Motion
	for _, t := range [...]*sharedgame.Trajectory{&m.Travel, &m.Turn, &m.Mount} {
		if t.HeldAt == 0 {
			t.HeldAt = at
		}
	}
}

func poseAt(m *sharedgame.Motion, at time.Duration) sharedgame.Pose {
	whole := sharedgame.TimeOf(at)
	return m.Between(whole, float64(at-whole.Duration())/float64(time.Millisecond))
}

// turnBetween returns the short way from some angles to others.
func turnBetween(from, to mgl32.Vec3) (turn mgl32.Vec3) {
	for i := range turn {
		turn[i] = float32(math.Remainder(float64(to[i])-float64(from[i]), 360))
	}
	return turn
}
