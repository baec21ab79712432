package collide

import (
	"math"
	"slices"

	"glint/sharedgame"
)

// shape is a brush as a polyhedron: what it takes to bevel the brush anew when it turns.
type shape struct {
	sides    []plane
	texInfos []int32  // by side
	edges    [][2]int // the sides that meet at each
	corners  []vec    // never empty
}

// shapeOf finds the edges of a brush. If the budget does not cover that, or the brush has no
// volume, the corners are those of its box.
func shapeOf(b *brush, slants []side, budget *int) shape {
	s := shape{texInfos: slices.Clone(b.texInfos[:])}
	for axis := range 3 {
		s.sides = append(s.sides,
			plane{axialNormals[2*axis], -float64(b.box.Mins[axis])},
			plane{axialNormals[2*axis+1], float64(b.box.Maxs[axis])})
	}
	for _, slant := range slants {
		s.sides = append(s.sides, plane{widen(&slant.Normal), float64(slant.Dist)})
		s.texInfos = append(s.texInfos, slant.texInfo)
	}
	const maxSides = 256
	if n := len(s.sides); n <= maxSides && spend(budget, n*n*n) {
		for i := range n {
			for j := range i {
				s.addEdge(i, j)
			}
		}
	}
	if len(s.corners) == 0 {
		lo, hi := widen(&b.box.Mins), widen(&b.box.Maxs)
		s.corners = []vec{lo, hi, {lo.x, lo.y, hi.z}, {lo.x, hi.y, lo.z}, {hi.x, lo.y, lo.z},
			{hi.x, hi.y, lo.z}, {hi.x, lo.y, hi.z}, {lo.x, hi.y, hi.z}}
	}
	return s
}

// addEdge adds what the other sides leave of the line where sides i and j meet, if anything.
func (s *shape) addEdge(i, j int) {
	const parallel, tolerance = 1e-9, 1e-3
	a, b := s.sides[i], s.sides[j]
	along := a.normal.cross(b.normal)
	sine := along.length()
	if sine < parallel {
		return
	}
	along = along.scale(1 / sine)
	base := b.normal.scale(a.dist).sub(a.normal.scale(b.dist)).cross(along).scale(1 / sine)
	from, to := math.Inf(-1), math.Inf(1)
	for k, other := range s.sides {
		room, rate := other.dist-other.normal.dot(base), other.normal.dot(along)
		switch {
		case k == i || k == j:
		case rate > parallel:
			to = min(to, room/rate)
		case rate < -parallel:
			from = max(from, room/rate)
		case room < -tolerance:
			return
		}
		if to-from < tolerance {
			return
		}
	}
	s.edges = append(s.edges, [2]int{i, j})
	s.addCorner(base.add(along.scale(from)))
	s.addCorner(base.add(along.scale(to)))
}

func (s *shape) addCorner(p vec) {
	if !slices.ContainsFunc(s.corners, func(q vec) bool { return q.sub(p).length() < 1e-4 }) {
		s.corners = append(s.corners, p)
	}
}

func (s *shape) bounds() sharedgame.Box {
	mins, maxs := s.turnedBounds(&rotation{{x: 1}, {y: 1}, {z: 1}})
	return sharedgame.Box{Mins: mins.narrow(), Maxs: maxs.narrow()}
}

func (s *shape) turnedBounds(turn *rotation) (mins, maxs vec) {
	mins = turn.toWorld(s.corners[0])
	maxs = mins
	for _, corner := range s.corners[1:] {
		p := turn.toWorld(corner)
		mins, maxs = mins.min(p), maxs.max(p)
	}
	return mins, maxs
}

// texInfoFacing returns the texture of the side that looks most nearly in a direction.
func (s *shape) texInfoFacing(direction vec) int32 {
	best := 0
	for i, side := range s.sides {
		if side.normal.dot(direction) > s.sides[best].normal.dot(direction) {
			best = i
		}
	}
	return s.texInfos[best]
}
