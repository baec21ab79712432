package collide

import (
	"math"
	"math/bits"
)

const (
	// wholeSweep is the fraction 1 in the fixed point that a search measures in.
	wholeSweep = 1 << 40
	// A sweep of fewer cells than shortSweep is culled by its bounds alone, as is one that reaches
	// beyond farthestCell, where the fixed point would overflow.
	shortSweep   = 256
	farthestCell = 1 << 19
)

// search finds the brushes of a model that a sweep may meet.
type search struct {
	*sweep
	model *model
	// The swept bounds in every lane, in the order of axialNormals.
	bounds [6]lanes
	// For a long sweep: by axis, when it enters and leaves a box, and where that ceases to matter.
	enter, leave [3]slab
	limit        int64
}

// slab gives the time at which a sweep passes one of a box's sides.
type slab struct {
	side         uint8
	perCell, at0 int64
}

func (s *slab) time(n *node, lane uint) int64 {
	return int64(n.bounds[s.side].at(lane))*s.perCell + s.at0
}

// search clips the sweep against m. The box is given again in the model's own axes. Only the world model has a vicinity.
func (s *sweep) search(m *model, near *Vicinity, centre, half, delta vec) {
	if m.contents&s.mask == 0 {
		return // as a search for ladders in a map without any
	}
	// The margin covers the gap, and the rounding below, which is less than a cell.
	g := &m.grid
	margin := float64(2*gap*g.cellsPerUnit) + 1
	centre, delta = g.cells(centre), delta.scale(g.cellsPerUnit)
	half = half.scale(g.cellsPerUnit).add(vec{margin, margin, margin})
	lo, hi := centre.sub(half), centre.add(half)

	q := search{sweep: s, model: m}
	q.bounds[0], q.bounds[1] = sweptLanes(lo.x, hi.x, delta.x)
	q.bounds[2], q.bounds[3] = sweptLanes(lo.y, hi.y, delta.y)
	q.bounds[4], q.bounds[5] = sweptLanes(lo.z, hi.z, delta.z)
	if m.all != nil {
		q.visitList(m.all)
		return
	}
	ones := vec{1, 1, 1}
	length := delta.abs().dot(ones)
	if near != nil && length < shortSweep {
		near.visit(&q, m)
		return
	}
	if length < shortSweep || length+centre.abs().add(half.abs()).dot(ones) > farthestCell {
		q.visitAll(&m.nodes[0])
		return
	}
	q.enter[0], q.leave[0] = slabs(0, lo.x, hi.x, delta.x)
	q.enter[1], q.leave[1] = slabs(1, lo.y, hi.y, delta.y)
	q.enter[2], q.leave[2] = slabs(2, lo.z, hi.z, delta.z)
	q.shorten()
	q.visitInOrder(&m.nodes[0])
}

func sweptLanes(lo, hi, delta float64) (from, to lanes) {
	forward := float64((delta + math.Abs(delta)) * 0.5)
	return lanes(clampCell(int64(lo+delta-forward))) * everyLane, lanes(clampCell(int64(hi+forward)))*everyLane | guardBits
}

func slabs(axis uint8, lo, hi, delta float64) (enter, leave slab) {
	if math.Abs(delta) < 1 {
		return slab{}, slab{at0: wholeSweep} // the bounds have settled this axis
	}
	perCell := int64(wholeSweep / delta)
	enter = slab{2 * axis, perCell, -(int64(hi) + 1) * perCell}
	leave = slab{2*axis + 1, perCell, -(int64(lo) - 1) * perCell}
	if delta < 0 {
		return leave, enter
	}
	return enter, leave
}

func (q *search) shorten() { q.limit = int64(q.fraction() * wholeSweep) }

// overlaps returns the guard bits of the children that the swept bounds touch.
func (q *search) overlaps(n *node) lanes { return q.along(n, 0) & q.along(n, 2) & q.along(n, 4) }

// along is overlaps for the axis of a low side. Unlike that it is inlined, so visitList spells overlaps out.
func (q *search) along(n *node, low int) lanes {
	return guardBits & (q.bounds[low+1] - n.bounds[low].all()) & (n.bounds[low+1].all() | guardBits - q.bounds[low])
}

func (l lanes) first() uint { return uint(bits.TrailingZeros64(uint64(l))) / laneBits % arity }

func (q *search) visitAll(n *node) {
	for touched := q.overlaps(n); touched != 0; touched &= touched - 1 {
		lane := touched.first()
		if n.contents[lane]&q.mask == 0 {
			continue
		}
		if child := n.children[lane]; child >= 0 {
			q.visitAll(&q.model.nodes[child])
		} else {
			q.clip(q.model, ^child)
		}
	}
}

// visitList is visitAll for a list.
func (q *search) visitList(l *list) {
	for i := range (l.brushes + arity - 1) / arity {
		n := &l.nodes[i]
		for touched := q.along(n, 0) & q.along(n, 2) & q.along(n, 4); touched != 0; touched &= touched - 1 {
			if lane := touched.first(); n.contents[lane]&q.mask != 0 {
				q.clip(q.model, ^n.children[lane])
			}
		}
	}
}

// visitInOrder takes the nearest child first, so that a hit there spares the others.
func (q *search) visitInOrder(n *node) {
	const never = math.MaxInt64
	// Each is the time of entry, with the lane in place of its lowest bits.
	order := [arity]int64{never, never, never, never}
	for touched := q.overlaps(n); touched != 0; touched &= touched - 1 {
		lane := touched.first()
		enter := max(q.enter[0].time(n, lane), q.enter[1].time(n, lane), q.enter[2].time(n, lane), 0)
		leave := min(q.leave[0].time(n, lane), q.leave[1].time(n, lane), q.leave[2].time(n, lane))
		key := enter&^(arity-1) | int64(lane)
		if enter > leave {
			key = never
		}
		if n.contents[lane]&q.mask == 0 {
			key = never
		}
		order[lane] = key
	}
	for {
		key := min(order[0], order[1], order[2], order[3])
		if key&^(arity-1) > q.limit {
			return
		}
		lane := key & (arity - 1)
		order[lane] = never
		if child := n.children[lane]; child >= 0 {
			q.visitInOrder(&q.model.nodes[child])
		} else {
			q.clip(q.model, ^child)
			q.shorten()
		}
	}
}
