package collide

import (
	"slices"

	"glint/assets/bsp"
	"glint/sharedgame"
)

// labelling is a way to sort the world's leafs into groups. A leaf that is in none has the label bsp.None.
type labelling uint8

const (
	byCluster labelling = iota
	byArea
	byLiquid // one group, of all that hold any
	labellings
)

// What a split's sole label may be instead.
const (
	several = bsp.None - 1 - iota
	unknown
)

// BoxClusters appends the distinct clusters that box touches to into, in rising order.
func (m *Map) BoxClusters(box sharedgame.Box, into []int32) []int32 {
	return m.appendLabels(into, &box, byCluster)
}

// BoxAreas is BoxClusters for areas, without that of solid space.
func (m *Map) BoxAreas(box sharedgame.Box, into []int32) []int32 {
	return m.appendLabels(into, &box, byArea)
}

func (m *Map) labelOf(leaf bsp.Child, by labelling) int32 {
	switch l := &m.source.Leafs[^leaf]; {
	case by == byCluster:
		return l.Cluster
	case by == byArea && l.Area != 0:
		return int32(l.Area)
	case by == byLiquid && l.Contents&sharedgame.MaskWater != 0:
		return 0
	}
	return bsp.None
}

func (m *Map) findSole(child bsp.Child, by labelling) int32 {
	if child < 0 {
		return m.labelOf(child, by)
	}
	node := &m.splits[child]
	if node.sole[by] == unknown {
		switch front, back := m.findSole(node.children[0], by), m.findSole(node.children[1], by); {
		case front == back || back == bsp.None:
			node.sole[by] = front
		case front == bsp.None:
			node.sole[by] = back
		default:
			node.sole[by] = several
		}
	}
	return node.sole[by]
}

// labelSearch is a search for the labels that a box touches.
type labelSearch struct {
	*Map
	centre, half vec
	by           labelling
	found        []int32 // in the order of their finding, from first on
	first        int
	// sieve has a bit for the low bits of each, so that most new ones need no look through the list.
	sieve [8]uint64
}

func (m *Map) appendLabels(into []int32, box *sharedgame.Box, by labelling) []int32 {
	s := labelSearch{Map: m, by: by, found: into, first: len(into)}
	s.centre, s.half = centreAndHalf(box)
	s.visit(m.source.Models[0].Root)
	slices.Sort(s.found[s.first:])
	return s.found
}

func (s *labelSearch) wants(label int32) bool {
	return label != bsp.None && (s.sieve[label>>6&7]&(1<<(label&63)) == 0 || !slices.Contains(s.found[s.first:], label))
}

func (s *labelSearch) visit(child bsp.Child) {
	for child >= 0 {
		node := &s.splits[child]
		if sole := node.sole[s.by]; sole != several && !s.wants(sole) {
			return
		}
		normal := widen(&node.plane.Normal)
		distance, reach := normal.dot(s.centre)-float64(node.plane.Dist), normal.abs().dot(s.half)
		switch {
		case distance > reach:
			child = node.children[0]
		case distance >= -reach:
			s.visit(node.children[0])
			fallthrough
		default:
			child = node.children[1]
		}
	}
	if label := s.labelOf(child, s.by); s.wants(label) {
		s.found = append(s.found, label)
		s.sieve[label>>6&7] |= 1 << (label & 63)
	}
}
