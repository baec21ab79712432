package tree

import (
	"glint/assets/mapc/internal/brush"
	"glint/assets/mapc/internal/geom"
)

// piece is faces that lie close together in one cell, and that the tree has yet to split along.
type piece struct {
	faces  []geom.Face
	bounds geom.Box
	brush  *brush.Brush // that they belong to, if any
	hint   bool
}

func newPiece(faces ...geom.Face) *piece {
	return &piece{faces: faces, bounds: geom.Polyhedron(faces).Bounds()}
}

func piecesOf(brushes []*brush.Brush, wanted func(*brush.Brush) bool) (pieces []*piece) {
	for _, b := range brushes {
		if wanted(b) {
			pieces = append(pieces, &piece{faces: b.Shape, bounds: b.Bounds, brush: b})
		}
	}
	return pieces
}

// with returns the same piece with other faces, or nil for none.
func (p *piece) with(faces []geom.Face) *piece {
	if len(faces) == 0 {
		return nil
	}
	return &piece{faces, geom.Polyhedron(faces).Bounds(), p.brush, p.hint}
}

func (p *piece) side(plane *geom.Plane) geom.Side {
	side := p.bounds.Side(plane)
	if side == geom.Across {
		return geom.Polyhedron(p.faces).Side(plane, geom.Epsilon)
	}
	return side
}

// split drops the faces that lie in a plane, and returns what is left on each side.
func (p *piece) split(plane *geom.Plane) (front, back *piece) {
	var sides geom.Side
	touches := false
	for i := range p.faces {
		side := p.faces[i].Polygon.Side(plane, geom.Epsilon)
		sides, touches = sides|side, touches || side == geom.On
	}
	var inFront, behind []geom.Face
	switch {
	case sides == geom.Front && !touches:
		return p, nil
	case sides == geom.Back && !touches:
		return nil, p
	}
	add := func(to []geom.Face, i int, part geom.Polygon) []geom.Face {
		if part == nil {
			return to
		}
		if to == nil {
			to = make([]geom.Face, 0, len(p.faces)-i)
		}
		return append(to, geom.Face{Plane: p.faces[i].Plane, Polygon: part})
	}
	for i := range p.faces {
		a, b := p.faces[i].Polygon.Split(plane, geom.Epsilon)
		inFront, behind = add(inFront, i, a), add(behind, i, b)
	}
	return p.with(inFront), p.with(behind)
}

// partition splits every piece.
func partition(pieces []*piece, plane *geom.Plane) (front, back []*piece) {
	for _, p := range pieces {
		var inFront, behind *piece
		switch near := p.bounds.Grown(2 * geom.Epsilon); near.Side(plane) {
		case geom.Front:
			inFront = p
		case geom.Back:
			behind = p
		default:
			inFront, behind = p.split(plane)
		}
		if inFront != nil {
			front = append(front, inFront)
		}
		if behind != nil {
			back = append(back, behind)
		}
	}
	return front, back
}
