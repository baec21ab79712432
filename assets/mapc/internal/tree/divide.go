package tree

import (
	"slices"

	"glint/assets/bsp"
	"glint/assets/mapc/internal/brush"
	"glint/assets/mapc/internal/geom"
)

// nodeCost is the steps that a node counts for. It is more than its time, so that the budget bounds memory too.
const nodeCost = 800

// builder divides cells until the contents of each are uniform.
type builder struct {
	brushes      []*brush.Brush
	index        *geom.Index
	budget       *geom.Budget
	keepSections bool
	nearby       []int32 // scratch
}

func newBuilder(brushes []*brush.Brush, budget *geom.Budget) *builder {
	return &builder{brushes: brushes, index: brush.NewIndex(brushes, budget), budget: budget}
}

// afford pays for one node. A tree too deep to be loaded exhausts the budget.
func afford(budget *geom.Budget, pieces []*piece, depth int) bool {
	if depth >= bsp.MaxDepth {
		*budget = -1
	}
	return budget.Spend(nodeCost + 32*len(pieces))
}

// divide returns the tree of a cell, given all the brush faces inside it, and those inside the cell it was cut from.
func (b *builder) divide(shape geom.Polyhedron, pieces, around []*piece, depth int) *Node {
	bounds := shape.Bounds()
	// What lies inside a solid needs no cells of its own.
	if len(pieces) == 0 || buried(shape, &bounds, around) || !afford(b.budget, pieces, depth) {
		return b.leaf(shape, &bounds, false)
	}
	plane := chooseQuickly(pieces)
	frontShape, backShape, section := shape.Split(&plane, &bounds)
	front, back := partition(pieces, &plane)
	child := func(shape geom.Polyhedron, inside []*piece) *Node { return b.divide(shape, inside, pieces, depth+1) }
	switch {
	case backShape == nil:
		return child(shape, front)
	case frontShape == nil:
		return child(shape, back)
	}
	node := &Node{Bounds: bounds, Plane: plane, Front: child(frontShape, front), Back: child(backShape, back)}
	if b.keepSections {
		node.section = section
	}
	node.joinEqualLeaves()
	return node
}

// buried reports whether the solid brush of any piece holds all of a cell.
func buried(shape geom.Polyhedron, bounds *geom.Box, pieces []*piece) bool {
	inner := bounds.Grown(-geom.Epsilon)
	return slices.ContainsFunc(pieces, func(p *piece) bool {
		return p.brush.Solid() && p.brush.Bounds.Holds(&inner) && p.brush.Shape.Holds(shape)
	})
}

func (n *Node) joinEqualLeaves() {
	front, back := n.Front, n.Back
	// Area portals are told apart by their brushes.
	if front.Leaf() && back.Leaf() && front.Contents == back.Contents && front.Contents&bsp.ContentsAreaPortal == 0 {
		brushes := append(front.Brushes, back.Brushes...)
		slices.Sort(brushes)
		*n = Node{Bounds: n.Bounds, Contents: front.Contents, Cluster: bsp.None, Brushes: slices.Compact(brushes), opaque: front.opaque && back.opaque}
	}
}

// leaf returns a cell that is uniform, or that lies outside the map and is to be filled.
// A solid displaces whatever is not solid.
func (b *builder) leaf(shape geom.Polyhedron, bounds *geom.Box, fill bool) *Node {
	leaf := &Node{Bounds: *bounds, Cluster: bsp.None}
	centre := shape.Centre()
	var solids bsp.Contents
	if fill {
		solids = bsp.ContentsSolid
	}
	point := geom.Box{Min: centre, Max: centre}.Grown(geom.Epsilon)
	b.nearby = b.index.Touching(b.nearby[:0], &point)
	for _, i := range b.nearby {
		if inside := b.brushes[i]; inside.Shape.Contains(&centre) {
			leaf.Brushes, leaf.Contents = append(leaf.Brushes, i), leaf.Contents|inside.Contents
			if inside.Solid() {
				solids |= inside.Contents
			}
		}
	}
	if solids != 0 {
		// Solid cells are not divided along every brush, so some reach in without holding the centre.
		leaf.Contents = solids
		inner := bounds.Grown(-geom.Epsilon / 16)
		b.nearby = b.index.Touching(b.nearby[:0], &inner)
		known := leaf.Brushes
		for _, i := range b.nearby {
			if b.budget.Spend(len(shape)+len(known)) && !slices.Contains(known, i) && b.brushes[i].Shape.MayOverlap(shape) {
				leaf.Brushes = append(leaf.Brushes, i)
			}
		}
		leaf.opaque = fill || !slices.ContainsFunc(leaf.Brushes, func(i int32) bool { return b.brushes[i].Solid() && !b.brushes[i].Seen() })
	}
	slices.Sort(leaf.Brushes)
	return leaf
}
