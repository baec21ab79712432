package nav

import "github.com/go-gl/mathgl/mgl32"

// Move is how a step of a route is taken.
type Move uint8

// The moves.
const (
	Go    Move = iota // straight there
	Drop              // off the ledge that the last step ended at
	Board             // onto a lift, once that is at the step's stop
	Ride              // on the lift, to the step's stop
	// The rest are an Athlete's. Each begins where the last step ended.
	Hop   // up onto the ledge ahead, from the ground or out of water
	Leap  // across a gap, with a run from here to its edge
	Climb // up the ladder here
	Swim  // straight there, up or down through water
	Fly   // as the Carrier here sends it
)

// Step is a straight part of a route.
type Step struct {
	To   mgl32.Vec3
	Move Move
	// Narrow is set if it ends at a passage that two cannot take abreast.
	Narrow bool
	Stop   uint16 // the index of a fixture
}

// Route is the beginning of a way. It is plain data that names no part of a mesh, so a save can hold it.
type Route struct {
	Steps [8]Step
	Count uint8
	// Reaches is set if the way leads to its goal. Otherwise it leads as near as can be.
	Reaches bool
	// Cut is set if the way has more steps than these.
	Cut    bool
	Length float32 // of the whole way, with what slows it counted in
}

// Next returns the first step, or nil.
func (r *Route) Next() *Step {
	if r.Count == 0 {
		return nil
	}
	return &r.Steps[0]
}

// Advance drops the first step.
func (r *Route) Advance() {
	if r.Count > 0 {
		copy(r.Steps[:], r.Steps[1:])
		r.Count--
	}
}

func (r *Route) add(step Step) {
	if r.Cut = int(r.Count) == len(r.Steps); !r.Cut {
		r.Steps[r.Count], r.Count = step, r.Count+1
	}
}

// Refuge returns a place near by that is not shunned, if there is a way to one.
func (m *Mesh) Refuge(from mgl32.Vec3, who *Traveller) (place mgl32.Vec3, found bool) {
	first := m.locate(from, who)
	if first == nowhere {
		return from, false
	}
	end := m.explore(first, nowhere, from, from, who)
	box := &m.regions[end].Box
	inward := box.Centre().Sub(clampTo(box, from))
	return clampTo(box, from).Add(inward.Mul(min(m.grid.step/(inward.Len()+1), 1))), m.search.visits[end].access < shunned
}

// Find returns a short way between two places for the hull's feet. From a place far off the mesh it has no steps.
// It allocates nothing, and the same question always gets the same answer.
func (m *Mesh) Find(from, goal mgl32.Vec3, who *Traveller) (route Route) {
	first, last := m.locate(from, who), m.locate(goal, who)
	if first == nowhere {
		return route
	}
	end := m.explore(first, last, from, goal, who)
	finish, arrival := clampTo(&m.regions[end].Box, goal), &m.search.visits[end]
	route.Reaches, route.Length = end == last, arrival.cost+distance(arrival.at, finish)
	if route.Reaches && finish.Sub(goal).Vec2().Len() <= m.grid.step {
		finish[0], finish[1] = goal[0], goal[1]
	}
	if trail := m.search.retrace(end); m.hull.Medium == Ground {
		m.straighten(&route, trail, from, finish, who)
	} else {
		m.cutCorners(&route, trail, from, finish, who)
	}
	return route
}
