// Package lighttree builds the hierarchy through which shaders choose among any number of lights,
// in logarithmic time and by their likely share of a point's light.
package lighttree

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Leaf marks a Node whose Child is an emitter.
const Leaf = 1 << 31

// Node bounds the place, direction and power of some emitters, laid out as in records.glsl.
type Node struct {
	Centre mgl32.Vec3
	Radius float32
	Cone   [4]int16 // the axis, and the cosine of the normals' spread about it
	Power  float32
	Child  uint32 // the first of two nodes, or Leaf and an emitter
}

// Tree is a hierarchy of emitters. The zero value is empty, and rebuilding reuses its memory.
type Tree struct {
	Nodes []Node // the root first; none if nothing shines

	firstNode int
	items     []item
	root      bounds
}

type item struct {
	bounds
	child uint32
}

// Build makes the tree of emitters. A base tree, if not nil, becomes a branch of it:
// the nodes and emitters of t are then numbered to follow base's Nodes and baseEmitters.
func (t *Tree) Build(emitters []Emitter, base *Tree, baseEmitters int) {
	t.Nodes, t.items, t.firstNode = t.Nodes[:0], t.items[:0], 0
	for i := range emitters {
		if b := emitters[i].bounds(); b.power > 0 && b.power+b.centre().Len() < math.MaxFloat32 {
			t.items = append(t.items, item{b, Leaf | uint32(baseEmitters+i)})
		}
	}
	switch {
	case base != nil && len(base.Nodes) > 0:
		t.join(base)
	case len(t.items) > 0:
		t.Nodes = append(t.Nodes, Node{})
		t.root = t.build(0, t.items)
	}
}

// join makes a root whose left is base, even if its right stays dark, so that the ways down base never change.
func (t *Tree) join(base *Tree) {
	t.firstNode, t.root = len(base.Nodes), base.root
	t.Nodes = append(t.Nodes, Node{}, base.Nodes[0], Node{Child: Leaf})
	if len(t.items) > 0 {
		own := t.build(2, t.items)
		t.root = t.root.union(&own)
	}
	t.Nodes[0] = t.root.node(uint32(t.firstNode + 1))
}

func (t *Tree) build(node int, items []item) bounds {
	if len(items) == 1 {
		t.Nodes[node] = items[0].node(items[0].child)
		return items[0].bounds
	}
	children, half := len(t.Nodes), split(items)
	t.Nodes = append(t.Nodes, Node{}, Node{})
	left, right := t.build(children, items[:half]), t.build(children+1, items[half:])
	both := left.union(&right)
	t.Nodes[node] = both.node(uint32(t.firstNode + children))
	return both
}

// directionWeight is the share of the items' extent that opposite normals count as.
const directionWeight = 0.6

// split reorders items into two groups, across the dimension of place or direction
// in which they differ most, and returns the size of the first.
func split(items []item) int {
	var lowest, highest [6]float32
	for d := range lowest {
		lowest[d], highest[d] = math.MaxFloat32, -math.MaxFloat32
		for i := range items {
			lowest[d], highest[d] = min(lowest[d], items[i].key(d)), max(highest[d], items[i].key(d))
		}
	}
	widest, extent := 0, float32(0)
	for d := range 3 {
		if highest[d]-lowest[d] > extent {
			widest, extent = d, highest[d]-lowest[d]
		}
	}
	scale := directionWeight * (extent + items[0].maxs.Sub(items[0].mins).Len())
	for d := 3; d < 6; d++ {
		if e := (highest[d] - lowest[d]) * scale; e > extent {
			widest, extent = d, e
		}
	}
	middle, half := (lowest[widest]+highest[widest])/2, 0
	for i := range items {
		if items[i].key(widest) < middle {
			items[i], items[half] = items[half], items[i]
			half++
		}
	}
	if half == 0 || half == len(items) {
		return len(items) / 2
	}
	return half
}

func (it *item) key(dimension int) float32 {
	if dimension < 3 {
		return it.mins[dimension] + it.maxs[dimension]
	}
	return it.axis[dimension-3]
}
