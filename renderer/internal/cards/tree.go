package cards

import (
	"math/bits"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// inner stands in place of the card of a node that has children.
const inner = 0xffff

// Node is laid out as CardNode in records.glsl. Its children follow it.
type Node struct {
	Low     mgl32.Vec3
	Links   uint32 // the node after all of its own << 16 | its card
	High    mgl32.Vec3
	Largest float32 // the greatest size of a card in it
}

// Tree is a hierarchy of boxes that is walked without a stack. The zero value is ready, and keeps its memory.
type Tree struct {
	Nodes []Node

	leaves []Node
	keys   []uint64 // a place on a Morton curve << 16 | a card
}

// Build splits the cards by the bits of their Morton codes (Lauterbach et al. 2009), the large ones apart from the small.
func (t *Tree) Build(shapes []Shape) {
	const cellsPerUnit, large = 0.25, 12
	t.Nodes, t.leaves, t.keys = t.Nodes[:0], t.leaves[:0], t.keys[:0]
	for i := range shapes {
		s := &shapes[i]
		leaf := s.leaf()
		var code uint64
		for axis, v := range s.Centre {
			code |= spread(uint64(int64(v*cellsPerUnit)+1<<14)) << axis
		}
		if leaf.Largest > large {
			code |= 1 << 45
		}
		t.leaves, t.keys = append(t.leaves, leaf), append(t.keys, code<<16|uint64(i))
	}
	if slices.Sort(t.keys); len(t.keys) > 0 {
		t.branch(t.keys)
	}
}

func (s *Shape) leaf() Node {
	leaf := Node{Largest: 2 * mgl32.Vec2{s.U.Len(), s.V.Len()}.Len()}
	for axis, centre := range s.Centre {
		reach := mgl32.Abs(s.U[axis]) + mgl32.Abs(s.V[axis]) + 0.05
		if s.Turns {
			reach = leaf.Largest / 2
		}
		leaf.Low[axis], leaf.High[axis] = centre-reach, centre+reach
	}
	return leaf
}

// spread puts two zeros after each of the lowest 15 bits.
func spread(v uint64) uint64 {
	v &= 1<<15 - 1
	v = (v | v<<16) & 0x0000ff0000ff
	v = (v | v<<8) & 0x00f00f00f00f
	v = (v | v<<4) & 0x0c30c30c30c3
	return (v | v<<2) & 0x249249249249
}

// branch adds the nodes of some keys, and returns the first.
func (t *Tree) branch(keys []uint64) int {
	own, card := len(t.Nodes), uint32(keys[0]&0xffff)
	t.Nodes = append(t.Nodes, t.leaves[card])
	if len(keys) > 1 {
		last := keys[len(keys)-1]
		bit := bits.Len64(keys[0]^last) - 1
		half, _ := slices.BinarySearch(keys, last>>bit<<bit)
		left, right := t.branch(keys[:half]), t.branch(keys[half:])
		n, a, b := &t.Nodes[own], &t.Nodes[left], &t.Nodes[right]
		for axis := range 3 {
			n.Low[axis], n.High[axis] = min(a.Low[axis], b.Low[axis]), max(a.High[axis], b.High[axis])
		}
		n.Largest, card = max(a.Largest, b.Largest), inner
	}
	t.Nodes[own].Links = uint32(len(t.Nodes))<<16 | card
	return own
}
