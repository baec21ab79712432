// Package surface turns brushes into the faces that are drawn.
package surface

import (
	"glint/assets/mapc/internal/brush"
	"glint/assets/mapc/internal/geom"
)

// faceCost is the steps that a face counts for. It is more than its time, so that the budget bounds memory too.
const faceCost = 600

// Mesh is convex faces that meet corner to corner, with no corner of one on an edge of another.
type Mesh struct {
	Vertices []geom.Vec
	Faces    []Face
}

// Face is a convex polygon of a Mesh.
type Face struct {
	Look
	Corners []int32    // counter-clockwise seen from the front
	Normals []geom.Vec // by corner; nil in a flat face
}

// Look is all that two faces must share to become one.
type Look struct {
	Plane       geom.Plane
	TexInfo     int32
	smoothAngle float64
}

// Exposure appends the parts of a face that look into space where a viewer can be.
type Exposure func(parts []geom.Polygon, face geom.Face) []geom.Polygon

// Everywhere is the Exposure of a model that may move.
func Everywhere(parts []geom.Polygon, face geom.Face) []geom.Polygon {
	return append(parts, face.Polygon)
}

// Build returns what can be seen of one model's brushes. It is incomplete if it exhausts the budget.
func Build(brushes []*brush.Brush, exposed Exposure, budget *geom.Budget) *Mesh {
	h := &hider{brushes: brushes, index: brush.NewIndex(brushes, budget), exposed: exposed, budget: budget}
	w := newWelder(budget)
	m := &Mesh{Faces: make([]Face, 0, 6*len(brushes))}
	for i, b := range brushes {
		for side := range b.Sides {
			if !b.Drawn(side) {
				continue
			}
			look := Look{b.Shape[side].Plane, b.Sides[side].TexInfo, b.SmoothAngle}
			for _, polygon := range h.visibleParts(i, side) {
				budget.Spend(faceCost)
				m.add(look, w.corners(polygon))
				if b.TwoSided {
					m.add(Look{look.Plane.Flipped(), look.TexInfo, look.smoothAngle}, w.corners(polygon.Reversed()))
				}
			}
		}
	}
	m.Vertices = w.vertices
	m.merge(budget)
	m.dropUnusedVertices()
	m.mendJunctions(budget)
	m.halveLargeFaces()
	m.smooth(budget)
	return m
}

func (m *Mesh) add(look Look, corners []int32) {
	if len(corners) >= 3 {
		m.Faces = append(m.Faces, Face{Look: look, Corners: corners})
	}
}

// Polygon returns a face's corners, moved back into its plane where welding took them out of it.
func (m *Mesh) Polygon(f *Face) geom.Polygon {
	polygon := make(geom.Polygon, len(f.Corners))
	for i, corner := range f.Corners {
		polygon[i] = m.Vertices[corner].Sub(f.Plane.Normal.Mul(f.Plane.Distance(&m.Vertices[corner])))
	}
	return polygon
}

func (m *Mesh) dropUnusedVertices() {
	var kept []geom.Vec
	places := make([]int32, len(m.Vertices)) // from 1
	for _, face := range m.Faces {
		for i, corner := range face.Corners {
			if places[corner] == 0 {
				kept = append(kept, m.Vertices[corner])
				places[corner] = int32(len(kept))
			}
			face.Corners[i] = places[corner] - 1
		}
	}
	m.Vertices = kept
}
