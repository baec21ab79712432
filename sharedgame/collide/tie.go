package collide

import (
	"math"

	"glint/assets/bsp"
)

// settleTie picks among world brushes that the sweep meets at the same time: the one which the
// map's tree lists first along the way. Where glass or a ladder is flush with a wall, those are
// the contents that other Quake II engines report.
func (s *sweep) settleTie(m *Map) {
	time := s.first.time
	s.tieBudget = 1 << 12
	s.first.time = math.Nextafter(time, 1) // any of them beats this
	if !s.clipInTreeOrder(m, m.source.Models[0].Root, 0, s.fraction(), time) {
		s.first.time = time
	}
}

// clipInTreeOrder clips the part of the sweep between two times until it makes contact at goal.
func (s *sweep) clipInTreeOrder(m *Map, child bsp.Child, from, to, goal float64) bool {
	if index, ok := child.Leaf(); ok {
		world := &m.models[0]
		brushes := bsp.Slice(m.source.LeafBrushes, m.source.Leafs[index].Brushes)
		if !spend(&s.tieBudget, len(brushes)) {
			return false
		}
		for _, number := range brushes {
			if i := m.worldBrushes[number]; i != bsp.None && world.brushes[i].contents&s.mask != 0 {
				if s.clip(world, i); s.first.time == goal {
					return true
				}
			}
		}
		return false
	}
	node := &m.splits[child]
	normal := widen(&node.plane.Normal)
	distance, rate := normal.dot(s.centre)-float64(node.plane.Dist), normal.dot(s.delta)
	reach := normal.abs().dot(s.half) + 2*gap
	near, far := node.children[0], node.children[1]
	if rate > 0 {
		near, far, distance, rate = far, near, -distance, -rate
	}
	// The box now sinks from the near side to the far one, or keeps its distance.
	leavesNear, reachesFar := to, from
	if rate < 0 {
		leavesNear, reachesFar = min(to, -(distance+reach)/rate), max(from, (reach-distance)/rate)
	}
	return distance+float64(rate*from) >= -reach && s.clipInTreeOrder(m, near, from, leavesNear, goal) ||
		distance+float64(rate*to) <= reach && s.clipInTreeOrder(m, far, reachesFar, to, goal)
}
