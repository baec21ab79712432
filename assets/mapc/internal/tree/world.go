package tree

import (
	"slices"

	"glint/assets/bsp"
	"glint/assets/mapc/internal/brush"
	"glint/assets/mapc/internal/geom"
)

// The sets of visible clusters take memory in proportion to the product of these.
const (
	maxClusters = 1 << 13
	maxPortals  = 1 << 15
)

// World is the clusters of a level. Its methods may run at the same time.
type World struct {
	Leak *Leak
	// Sealed says that the outside was found and filled. Otherwise all open space is one cluster.
	Sealed bool
	// Crowded says that there would have been too many clusters or portals, so that there is only one cluster.
	Crowded  bool
	Clusters int
	Portals  []Portal
	// Areas lists the ways out of each area. Area 0 is that of solid space.
	Areas [][]bsp.AreaPortal
	// IdlePortals are the numbers of the area portals that part no two areas.
	IdlePortals []int

	// Structural is the number of brushes that shaped the clusters.
	Structural int

	root    *Node // of the upper level
	cells   []*cell
	brushes []*brush.Brush
}

// Portal is an opening between two clusters.
type Portal struct {
	geom.Face
	Front, Back int32
}

// NewWorld builds the upper level of the tree, over the space that occupants can reach. The faces of hints split clusters.
// The result is incomplete if it exhausts the budget.
func NewWorld(brushes []*brush.Brush, hints []geom.Face, occupants []geom.Vec, budget *geom.Budget) *World {
	bounds := brush.Bounds(brushes).Grown(margin)
	s := newSurvey(brushes, bounds, budget)
	w := &World{Leak: s.findLeak(occupants), Structural: s.brushes, brushes: brushes}
	w.Sealed = w.Leak == nil && s.fill(occupants)

	walls := s.walls()
	for _, face := range hints {
		hint := newPiece(face)
		hint.hint = true
		walls = append(walls, hint)
	}
	w.root = w.divide(s, bounds.Polyhedron(), walls, 0, budget)
	borders := connect(w.root, budget)
	w.numberClusters(borders)
	w.floodAreas(budget)
	return w
}

// divide builds the upper level of the tree.
func (w *World) divide(s *survey, shape geom.Polyhedron, walls []*piece, depth int, budget *geom.Budget) *Node {
	node := &Node{Bounds: shape.Bounds()}
	if len(walls) == 0 || !afford(budget, walls, depth) {
		surveyed, c := s.root.leafAt(shape.Centre()).cell, newCell(node)
		c.shape, c.open, c.portal = shape, surveyed.open, surveyed.portal
		w.cells = append(w.cells, c)
		return node
	}
	node.Plane = chooseWall(walls)
	frontShape, backShape, section := shape.Split(&node.Plane, &node.Bounds)
	front, back := partition(walls, &node.Plane)
	switch {
	case backShape == nil:
		return w.divide(s, shape, front, depth+1, budget)
	case frontShape == nil:
		return w.divide(s, shape, back, depth+1, budget)
	}
	node.section = section
	node.Front, node.Back = w.divide(s, frontShape, front, depth+1, budget), w.divide(s, backShape, back, depth+1, budget)
	return node
}

func (w *World) numberClusters(borders []*border) {
	open := slices.DeleteFunc(slices.Clone(w.cells), func(c *cell) bool { return !c.open })
	borders = slices.DeleteFunc(borders, func(b *border) bool { return !b.front.open || !b.back.open })
	w.Crowded = len(open) > maxClusters || len(borders) > maxPortals
	if !w.Sealed || w.Crowded {
		for _, c := range open {
			c.cluster, w.Clusters = 0, 1
		}
		return
	}
	w.Clusters = len(open)
	for i, c := range open {
		c.cluster = int32(i)
	}
	for _, b := range borders {
		w.Portals = append(w.Portals, Portal{b.Face, b.front.cluster, b.back.cluster})
	}
}

// Tree returns the whole tree, with its detail. It is incomplete if it exhausts the budget.
func (w *World) Tree(budget *geom.Budget) *Node {
	detail := piecesOf(w.brushes, func(b *brush.Brush) bool { return !structural(b) })
	return newBuilder(w.brushes, budget).refine(w.root, detail, 0)
}

// refine copies the upper level and gives its leaves their contents, dividing the open ones by the detail in them.
// Solid detail keeps its cluster and area, so that a prop inside its own collision brushes is still seen.
func (b *builder) refine(upper *Node, detail []*piece, depth int) *Node {
	c := upper.cell
	switch {
	case !b.budget.Spend(32 * len(detail)):
		return new(Node)
	case !upper.Leaf():
		front, back := partition(detail, &upper.Plane)
		return &Node{Bounds: upper.Bounds, Plane: upper.Plane, Front: b.refine(upper.Front, front, depth+1), Back: b.refine(upper.Back, back, depth+1)}
	case !c.open:
		return b.leaf(c.shape, &upper.Bounds, true)
	}
	n := b.divide(c.shape, detail, nil, depth)
	n.walk(func(below *Node) { below.Cluster, below.Area = c.cluster, c.area })
	return n
}

// Exposed appends the parts of a face that look into the open space, as it would be without detail.
func (w *World) Exposed(parts []geom.Polygon, face geom.Face) []geom.Polygon {
	normal := face.Plane.Normal
	w.root.descend(face.Polygon, normal, geom.Epsilon, func(n *Node, part geom.Polygon) {
		if n.cell.open {
			parts = append(parts, part)
			return
		}
		// Each of the two trees may have taken a plane within Epsilon for the face's own, and so buried the face.
		lift := normal.Mul(3 * geom.Epsilon)
		w.root.descend(part.Moved(lift), normal, geom.Epsilon, func(above *Node, rescued geom.Polygon) {
			if above.cell.open {
				parts = append(parts, rescued.Moved(lift.Mul(-1)))
			}
		})
	})
	return parts
}
