// Package tree divides space into convex cells of uniform contents, and finds how they connect.
//
// A world's tree has two levels. The upper one follows only the walls that face the inside; its open
// cells are the clusters, which portals join. Below each cluster, a tree of detail gives the exact contents.
package tree

import (
	"glint/assets/bsp"
	"glint/assets/mapc/internal/brush"
	"glint/assets/mapc/internal/geom"
)

// margin is the room that a tree leaves around its brushes.
const margin = 64

// Node is a convex cell: a leaf, or split in two by a plane.
type Node struct {
	Bounds      geom.Box
	Plane       geom.Plane
	Front, Back *Node // nil in a leaf

	Contents      bsp.Contents
	Cluster, Area int32
	Brushes       []int32 // in rising order
	Faces         []uint32

	opaque  bool         // nothing in the leaf can be seen
	section geom.Polygon // of the cell by Plane, until portals are made from it
	cell    *cell        // in a leaf of the upper level
}

// Leaf reports whether the node is not split.
func (n *Node) Leaf() bool { return n.Front == nil }

// Splits returns how many nodes of the tree are not leaves.
func (n *Node) Splits() int {
	if n.Leaf() {
		return 0
	}
	return 1 + n.Front.Splits() + n.Back.Splits()
}

// NewModel returns the tree of a brush entity. It is incomplete if it exhausts the budget.
func NewModel(brushes []*brush.Brush, budget *geom.Budget) *Node {
	bounds := brush.Bounds(brushes).Grown(margin)
	pieces := piecesOf(brushes, func(*brush.Brush) bool { return true })
	return newBuilder(brushes, budget).divide(bounds.Polyhedron(), pieces, nil, 0)
}

// AddFace lists a face in every leaf that is not opaque and that the face's front touches.
func (n *Node) AddFace(face geom.Face, number uint32, budget *geom.Budget) {
	if budget.Exhausted() {
		return
	}
	// A plane that is nearly the face's own leaves a wide strip within Epsilon.
	const tolerance = geom.Epsilon / 64
	n.descend(face.Polygon, face.Plane.Normal, tolerance, func(leaf *Node, _ geom.Polygon) {
		if budget.Spend(16) && !leaf.opaque {
			leaf.Faces = append(leaf.Faces, number)
		}
	})
}

// descend cuts a polygon along the tree, and visits each part in its leaf. It makes no cut that takes off
// less than tolerance. A part that lies in a node's plane goes to the side that it faces.
func (n *Node) descend(polygon geom.Polygon, facing geom.Vec, tolerance float64, visit func(*Node, geom.Polygon)) {
	for !n.Leaf() {
		side := polygon.Side(&n.Plane, geom.Epsilon)
		if side != geom.On && tolerance < geom.Epsilon {
			side = polygon.Side(&n.Plane, tolerance)
		}
		switch {
		case side == geom.Across:
			front, back := polygon.Split(&n.Plane, tolerance)
			n.Front.descend(front, facing, tolerance, visit)
			n, polygon = n.Back, back
		case side == geom.Front, side == geom.On && facing.Dot(n.Plane.Normal) > 0:
			n = n.Front
		default:
			n = n.Back
		}
	}
	visit(n, polygon)
}

func (n *Node) leafAt(p geom.Vec) *Node {
	for !n.Leaf() {
		if n.Plane.Distance(&p) >= 0 {
			n = n.Front
		} else {
			n = n.Back
		}
	}
	return n
}

// walk visits every node, parents first.
func (n *Node) walk(visit func(*Node)) {
	if visit(n); !n.Leaf() {
		n.Front.walk(visit)
		n.Back.walk(visit)
	}
}
