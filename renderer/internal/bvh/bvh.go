// Package bvh shapes bounding volume hierarchies for devices that trace no rays themselves.
// It decides only what goes under which node: the boxes are fitted on the device, by refit.comp.
package bvh

import (
	"math"
	"math/bits"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	// Leaf marks a child that is a run of items: first << 3 | count.
	Leaf = 1 << 31
	// MaxDepth bounds a tree's levels, and so the stack in trace_compute.glsl.
	MaxDepth = 30

	bins = 32
)

// Node has two children and their boxes, laid out as TreeNode in records.glsl.
type Node struct{ Left, Right Side }

// Side is one of a Node's children.
type Side struct {
	_     [6]uint16
	Child uint32 // the index of a node, or a Leaf
}

// Box is an item's extent.
type Box struct{ Mins, Maxs mgl32.Vec3 }

// Around returns the box of some points.
func Around(points ...mgl32.Vec3) Box {
	b := emptyBox()
	for _, p := range points {
		b.grow(&Box{p, p})
	}
	return b
}

func emptyBox() Box {
	const far = math.MaxFloat32
	return Box{mgl32.Vec3{far, far, far}, mgl32.Vec3{-far, -far, -far}}
}

func (b *Box) grow(o *Box) {
	for i := range 3 {
		if o.Mins[i] < b.Mins[i] {
			b.Mins[i] = o.Mins[i]
		}
		if o.Maxs[i] > b.Maxs[i] {
			b.Maxs[i] = o.Maxs[i]
		}
	}
}

func (b *Box) halfArea() float32 {
	x, y, z := b.Maxs[0]-b.Mins[0], b.Maxs[1]-b.Mins[1], b.Maxs[2]-b.Mins[2]
	return x*y + y*z + z*x
}

func (b *Box) centre(axis int) float32 { return (b.Mins[axis] + b.Maxs[axis]) / 2 }

// Tree is a hierarchy. The zero value is ready, and rebuilding reuses its memory.
type Tree struct {
	Nodes  []Node   // level by level, from the root
	Levels []uint32 // where each level starts, and the last ends
	Order  []uint32 // the items, in the order that leaves count them in

	boxes []Box
	spans []span // by node
}

type span struct{ first, count int }

// Build makes a tree of at least one node, with at most leafSize items in a leaf, which is from 1 to 7.
func (t *Tree) Build(boxes []Box, leafSize int) {
	t.boxes, t.Order = boxes, t.Order[:0]
	for i := range boxes {
		t.Order = append(t.Order, uint32(i))
	}
	t.Nodes, t.spans = append(t.Nodes[:0], Node{}), append(t.spans[:0], span{0, len(boxes)})
	t.Levels = append(t.Levels[:0], 0)
	for depth, level := 1, 0; level < len(t.Nodes); depth++ {
		next := len(t.Nodes)
		child := func(s span) uint32 {
			if s.count <= leafSize {
				return Leaf | uint32(s.first<<3|s.count)
			}
			t.Nodes, t.spans = append(t.Nodes, Node{}), append(t.spans, s)
			return uint32(len(t.Nodes) - 1)
		}
		for i := level; i < next; i++ {
			s := t.spans[i]
			half := s.count / 2
			// Halving from here on would just fit the depth.
			if depth+bits.Len(uint(s.count)) < MaxDepth {
				half = t.split(t.Order[s.first:][:s.count])
			}
			left, right := child(span{s.first, half}), child(span{s.first + half, s.count - half})
			t.Nodes[i].Left.Child, t.Nodes[i].Right.Child = left, right
		}
		t.Levels, level = append(t.Levels, uint32(next)), next
	}
	t.boxes = nil
}

// split reorders items by the binned surface area heuristic (Wald 2007), and returns the size of the first part.
func (t *Tree) split(items []uint32) int {
	centres := emptyBox()
	for _, item := range items {
		b := &t.boxes[item]
		c := mgl32.Vec3{b.centre(0), b.centre(1), b.centre(2)}
		centres.grow(&Box{c, c})
	}
	best, bestCost := cut{}, float32(math.MaxFloat32)
	for axis := range 3 {
		c := cut{axis: axis, low: centres.Mins[axis], scale: bins / (centres.Maxs[axis] - centres.Mins[axis])}
		if !(c.scale > 0 && c.scale < math.MaxFloat32) {
			continue
		}
		if cost := t.cheapest(items, &c); cost < bestCost {
			best, bestCost = c, cost
		}
	}
	if best.bin == 0 {
		return len(items) / 2
	}
	half := 0
	for i, item := range items {
		if best.binOf(&t.boxes[item]) < best.bin {
			items[i], items[half] = items[half], item
			half++
		}
	}
	return half
}

// cut parts the items below a bin along an axis from the rest.
type cut struct {
	axis, bin  int
	low, scale float32
}

func (c *cut) binOf(b *Box) int { return min(max(int((b.centre(c.axis)-c.low)*c.scale), 0), bins-1) }

// cheapest sets c's bin to the best that leaves items on both sides, and returns its cost.
func (t *Tree) cheapest(items []uint32, c *cut) float32 {
	var boxes [bins]Box
	var counts [bins]int
	for i := range boxes {
		boxes[i] = emptyBox()
	}
	for _, item := range items {
		bin := c.binOf(&t.boxes[item])
		boxes[bin].grow(&t.boxes[item])
		counts[bin]++
	}
	var costAbove [bins]float32
	for bin, above, count := bins-1, emptyBox(), 0; bin > 0; bin-- {
		above.grow(&boxes[bin])
		count += counts[bin]
		costAbove[bin] = above.halfArea() * float32(count)
	}
	lowest := float32(math.MaxFloat32)
	for bin, below, count := 1, emptyBox(), 0; bin < bins; bin++ {
		below.grow(&boxes[bin-1])
		count += counts[bin-1]
		if cost := below.halfArea()*float32(count) + costAbove[bin]; count > 0 && count < len(items) && cost < lowest {
			lowest, c.bin = cost, bin
		}
	}
	return lowest
}
