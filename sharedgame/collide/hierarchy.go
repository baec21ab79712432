package collide

import (
	"encoding/binary"
	"math"

	"glint/assets/bsp"
)

// A model's brushes hang in a four-way bounding volume hierarchy. Its boxes are in whole cells of
// a grid, so that one subtraction compares a coordinate with those of all four children.
const (
	arity    = 4
	laneBits = 16
	lastCell = 1<<(laneBits-1) - 1

	everyLane lanes = 0x0001_0001_0001_0001
	guardBits       = everyLane << (laneBits - 1)
)

// lanes holds a cell number for each child, each below a clear guard bit.
type lanes uint64

// packedLanes is lanes as a node keeps them, to be read whole or singly.
type packedLanes [8]byte

func (p *packedLanes) all() lanes          { return lanes(binary.LittleEndian.Uint64(p[:])) }
func (p *packedLanes) at(lane uint) uint16 { return binary.LittleEndian.Uint16(p[2*lane:]) }
func (p *packedLanes) set(lane int, cell int32) {
	binary.LittleEndian.PutUint16(p[2*lane:], uint16(cell))
}

type node struct {
	bounds   [6]packedLanes // in the order of axialNormals
	children [arity]int32   // a node's index, or the complement of a brush's
	contents [arity]bsp.Contents
}

// grid maps a model's space to cells.
type grid struct {
	origin       vec
	cellsPerUnit float64
}

func gridOver(mins, maxs vec) grid {
	const finest = 4
	size := maxs.sub(mins)
	return grid{mins, min(finest, lastCell/max(size.x, size.y, size.z, 1))}
}

func (g *grid) cells(p vec) vec { return p.sub(g.origin).scale(g.cellsPerUnit) }

func clampCell(cell int64) int64 { return min(max(cell, 0), lastCell) }

// cellBox is a box in cells.
type cellBox struct{ lo, hi [3]int32 }

func noCells() cellBox { return cellBox{lo: [3]int32{lastCell, lastCell, lastCell}} }

func (b *cellBox) include(other *cellBox) {
	b.lo[0], b.hi[0] = min(b.lo[0], other.lo[0]), max(b.hi[0], other.hi[0])
	b.lo[1], b.hi[1] = min(b.lo[1], other.lo[1]), max(b.hi[1], other.hi[1])
	b.lo[2], b.hi[2] = min(b.lo[2], other.lo[2]), max(b.hi[2], other.hi[2])
}

// area is in proportion to the chance that a sweep meets the box.
func (b *cellBox) area() int64 {
	const typicalSweep = 128
	x, y, z := int64(b.hi[0]-b.lo[0]+typicalSweep), int64(b.hi[1]-b.lo[1]+typicalSweep), int64(b.hi[2]-b.lo[2]+typicalSweep)
	return x*y + y*z + z*x
}

type item struct {
	cellBox
	brush    int32
	contents bsp.Contents
}

func (i *item) doubleCentre(axis int) int32 { return i.lo[axis] + i.hi[axis] }

// group is the brushes below one child.
type group struct {
	cellBox
	contents bsp.Contents
	items    []item
}

func groupOf(items []item) group {
	g := group{cellBox: noCells(), items: items}
	for i := range items {
		g.include(&items[i].cellBox)
		g.contents |= items[i].contents
	}
	return g
}

func buildHierarchy(brushes []brush, g *grid) []node {
	items := make([]item, len(brushes))
	for i := range items {
		b := &brushes[i]
		items[i] = item{brush: int32(i), contents: b.contents}
		lo, hi := g.cells(widen(&b.box.Mins)).array(), g.cells(widen(&b.box.Maxs)).array()
		for axis := range 3 {
			items[i].lo[axis] = int32(clampCell(int64(lo[axis])))
			items[i].hi[axis] = int32(clampCell(int64(hi[axis]) + 1))
		}
	}
	return appendNode(make([]node, 0, len(items)/2+1), groupOf(items))
}

// appendNode appends the node for all, followed by those below it.
func appendNode(nodes []node, all group) []node {
	groups := append(make([]group, 0, arity), all)
	for len(groups) < arity {
		widest := -1
		for i := range groups {
			if len(groups[i].items) > 1 && (widest < 0 || groups[i].area() > groups[widest].area()) {
				widest = i
			}
		}
		if widest < 0 {
			break
		}
		items := groups[widest].items
		at := partition(items)
		groups[widest] = groupOf(items[:at])
		groups = append(groups, groupOf(items[at:]))
	}
	index := len(nodes)
	nodes = append(nodes, node{})
	var n node
	for lane := range arity {
		g := group{cellBox: noCells()}
		if lane < len(groups) {
			g = groups[lane]
		}
		for axis := range 3 {
			n.bounds[2*axis].set(lane, g.lo[axis])
			n.bounds[2*axis+1].set(lane, g.hi[axis])
		}
		n.contents[lane] = g.contents
		if len(g.items) == 1 {
			n.children[lane] = ^g.items[0].brush
		} else if len(g.items) > 1 {
			n.children[lane] = int32(len(nodes))
			nodes = appendNode(nodes, g)
		}
	}
	nodes[index] = n
	return nodes
}

const binCount = 8

// binning sorts items by their centres along one axis.
type binning struct {
	axis         int
	first, scale int32
}

func (b binning) of(i *item) int32 { return (i.doubleCentre(b.axis) - b.first) * b.scale >> 20 }

// partition reorders two or more items into two runs, by the binned surface area heuristic
// (Wald 2007), and returns where the second begins.
func partition(items []item) int {
	if len(items) <= arity {
		return len(items) / 2 // they become the children of one node, however they are paired
	}
	var best binning
	bestBin, bestCost := int32(0), int64(math.MaxInt64)
	for axis := range 3 {
		first, last := int32(math.MaxInt32), int32(0)
		for i := range items {
			first, last = min(first, items[i].doubleCentre(axis)), max(last, items[i].doubleCentre(axis))
		}
		b := binning{axis, first, binCount << 20 / (last - first + 1)}
		if bin, cost := b.cheapestCut(items); cost < bestCost {
			best, bestBin, bestCost = b, bin, cost
		}
	}
	if bestBin == 0 {
		return len(items) / 2
	}
	at := 0
	for i := range items {
		if best.of(&items[i]) < bestBin {
			items[at], items[i] = items[i], items[at]
			at++
		}
	}
	return at
}

// cheapestCut returns the first bin of the second run, or 0 if all items share a bin.
func (b binning) cheapestCut(items []item) (cut int32, cost int64) {
	var boxes [binCount]cellBox
	var counts, costBefore [binCount]int64
	for bin := range boxes {
		boxes[bin] = noCells()
	}
	for i := range items {
		bin := b.of(&items[i])
		boxes[bin].include(&items[i].cellBox)
		counts[bin]++
	}
	box, count := noCells(), int64(0)
	for bin := range boxes {
		costBefore[bin] = box.area() * count
		box.include(&boxes[bin])
		count += counts[bin]
	}
	box, count, cost = noCells(), 0, math.MaxInt64
	for bin := int32(binCount - 1); bin > 0; bin-- {
		box.include(&boxes[bin])
		count += counts[bin]
		if total := costBefore[bin] + box.area()*count; count > 0 && total < cost {
			cut, cost = bin, total
		}
	}
	return cut, cost
}
