package tree

import (
	"glint/assets/bsp"
	"glint/assets/mapc/internal/geom"
)

// cell is a leaf among those that portals join.
type cell struct {
	node    *Node
	shape   geom.Polyhedron
	open    bool // neither sealed by a brush nor filled
	portal  int  // the number of the area portal that fills it, or 0
	borders []*border
	cluster int32
	area    int32
}

// border is where two cells touch.
type border struct {
	geom.Face
	front, back *cell
}

func (b *border) beyond(c *cell) *cell {
	if b.front == c {
		return b.back
	}
	return b.front
}

// connect finds the borders of a tree whose nodes have their sections and whose leaves have cells.
func connect(root *Node, budget *geom.Budget) (borders []*border) {
	root.walk(func(n *Node) {
		if n.Leaf() || budget.Exhausted() {
			return
		}
		n.Front.descend(n.section, n.Plane.Normal, geom.Epsilon, func(front *Node, part geom.Polygon) {
			n.Back.descend(part, n.Plane.Normal.Mul(-1), geom.Epsilon, func(back *Node, shared geom.Polygon) {
				if (front.cell.open || back.cell.open) && budget.Spend(nodeCost) {
					b := &border{geom.Face{Plane: n.Plane, Polygon: shared}, front.cell, back.cell}
					b.front.borders, b.back.borders = append(b.front.borders, b), append(b.back.borders, b)
					borders = append(borders, b)
				}
			})
		})
		n.section = nil
	})
	return borders
}

// flood spreads breadth first from some cells through those that admit accepts. It returns the border by which
// it came to each cell, which is nil for the first ones.
func flood(from []*cell, admit func(*cell) bool) map[*cell]*border {
	reached := map[*cell]*border{}
	for _, c := range from {
		reached[c] = nil
	}
	for queue := from; len(queue) > 0; queue = queue[1:] {
		for _, b := range queue[0].borders {
			next := b.beyond(queue[0])
			if _, seen := reached[next]; !seen && admit(next) {
				reached[next], queue = b, append(queue, next)
			}
		}
	}
	return reached
}

func isOpen(c *cell) bool { return c.open }

func newCell(leaf *Node) *cell {
	leaf.cell = &cell{node: leaf, cluster: bsp.None}
	return leaf.cell
}
