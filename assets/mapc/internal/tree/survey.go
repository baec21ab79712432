package tree

import (
	"slices"

	"glint/assets/bsp"
	"glint/assets/mapc/internal/brush"
	"glint/assets/mapc/internal/geom"
)

// Leak is a way from an occupant to the outside.
type Leak struct {
	Occupant int
	Path     []geom.Vec
}

// survey is a first, rough tree of the structural brushes. It tells the inside from the outside.
type survey struct {
	root    *Node
	brushes int
	cells   []*cell
	borders []*border
	outer   []*cell // open to the void
}

func structural(b *brush.Brush) bool { return b.Seals() || b.Portal != 0 }

func newSurvey(brushes []*brush.Brush, bounds geom.Box, budget *geom.Budget) *survey {
	brushes = slices.DeleteFunc(slices.Clone(brushes), func(b *brush.Brush) bool { return !structural(b) })
	b := newBuilder(brushes, budget)
	b.keepSections = true
	s := &survey{brushes: len(brushes), root: b.divide(bounds.Polyhedron(), piecesOf(brushes, structural), nil, 0)}
	inner := bounds.Grown(-margin / 2)
	s.root.walk(func(n *Node) {
		if !n.Leaf() {
			return
		}
		c := newCell(n)
		s.cells = append(s.cells, c)
		if c.open = n.Contents&bsp.ContentsSolid == 0; !c.open {
			return
		}
		for _, i := range n.Brushes {
			c.portal = brushes[i].Portal
		}
		if !inner.Holds(&n.Bounds) {
			s.outer = append(s.outer, c)
		}
	})
	s.borders = connect(s.root, budget)
	return s
}

// cellOf finds an occupant a little above its origin, since many stand exactly on the floor.
func (s *survey) cellOf(occupant geom.Vec) *cell {
	return s.root.leafAt(occupant.Add(geom.Vec{0, 0, 1})).cell
}

// findLeak returns the way out of the first occupant that has one, or nil.
func (s *survey) findLeak(occupants []geom.Vec) *Leak {
	wayIn := flood(slices.Clone(s.outer), isOpen)
	for i, occupant := range occupants {
		c := s.cellOf(occupant)
		if _, leaks := wayIn[c]; !leaks {
			continue
		}
		path := []geom.Vec{occupant}
		for ; wayIn[c] != nil; c = wayIn[c].beyond(c) {
			path = append(path, wayIn[c].Polygon.Centre())
		}
		return &Leak{i, append(path, s.exit(c, path[len(path)-1]))}
	}
	return nil
}

// exit returns the nearest middle of a face of an outer cell that lies in the void.
func (s *survey) exit(c *cell, from geom.Vec) geom.Vec {
	shape := s.root.Bounds.Polyhedron()
	for n := s.root; n != c.node; {
		front, back, _ := shape.Split(&n.Plane, &n.Bounds)
		if n.Front.holds(c.node) {
			n, shape = n.Front, front
		} else {
			n, shape = n.Back, back
		}
	}
	inner := s.root.Bounds.Grown(-margin / 2)
	exit, found := from, false
	for _, face := range shape {
		p := face.Polygon.Centre()
		if !inner.Touches(&geom.Box{Min: p, Max: p}) && (!found || p.Sub(from).Len() < exit.Sub(from).Len()) {
			exit, found = p, true
		}
	}
	return exit
}

func (n *Node) holds(leaf *Node) bool {
	return n == leaf || !n.Leaf() && n.Bounds.Touches(&leaf.Bounds) && (n.Front.holds(leaf) || n.Back.holds(leaf))
}

// fill closes every cell that no occupant can reach. It does nothing, and returns false, if all are in walls.
func (s *survey) fill(occupants []geom.Vec) bool {
	var occupied []*cell
	for _, occupant := range occupants {
		if c := s.cellOf(occupant); c.open {
			occupied = append(occupied, c)
		}
	}
	if len(occupied) == 0 {
		return false
	}
	inside := flood(occupied, isOpen)
	for _, c := range s.cells {
		if _, c.open = inside[c]; !c.open {
			c.portal = 0
		}
	}
	return true
}

// walls returns the borders of the open space and of its area portals.
func (s *survey) walls() (walls []*piece) {
	for _, b := range s.borders {
		if b.front.open != b.back.open || b.front.portal != b.back.portal {
			walls = append(walls, newPiece(b.Face))
		}
	}
	return walls
}
