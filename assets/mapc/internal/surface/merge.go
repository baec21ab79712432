package surface

import (
	"slices"

	"glint/assets/mapc/internal/geom"
)

// edge runs between two vertices of a face with some texture.
type edge struct{ from, to, texInfo int32 }

func (f *Face) corner(i int) int32 { return f.Corners[(i+len(f.Corners))%len(f.Corners)] }

// merge joins faces of one look that share an edge, wherever the result is convex.
func (m *Mesh) merge(budget *geom.Budget) {
	owners := make(map[edge]int32, 5*len(m.Faces))
	for i := range m.Faces {
		face := &m.Faces[i]
		for j := 0; j < len(face.Corners) && budget.Spend(4); j++ {
			owner, shared := owners[edge{face.corner(j + 1), face.corner(j), face.TexInfo}]
			if shared && m.absorb(face, j, &m.Faces[owner]) {
				j = -1 // its new edges may have neighbours too
			}
		}
		for j := range face.Corners {
			owners[edge{face.corner(j), face.corner(j + 1), face.TexInfo}] = int32(i)
		}
	}
	m.Faces = slices.DeleteFunc(m.Faces, func(f Face) bool { return f.Corners == nil })
}

// absorb adds to a face the other one beyond its edge from corner i, and empties that. It reports whether it could.
func (m *Mesh) absorb(face *Face, i int, other *Face) bool {
	j := slices.Index(other.Corners, face.corner(i+1))
	if j < 0 || other.smoothAngle != face.smoothAngle || other.Plane.Normal.Dot(face.Plane.Normal) < 1-1e-12 {
		return false
	}
	convex := func(before, at, after int32) bool {
		a, b, c := m.Vertices[before], m.Vertices[at], m.Vertices[after]
		return b.Sub(a).Cross(c.Sub(b)).Dot(face.Plane.Normal) >= -geom.Epsilon/16*c.Sub(a).Len()
	}
	if !convex(face.corner(i-1), face.corner(i), other.corner(j+2)) || !convex(other.corner(j-1), other.corner(j), face.corner(i+2)) {
		return false
	}
	joined := make([]int32, 0, len(face.Corners)+len(other.Corners)-2)
	for k := 1; k < len(face.Corners); k++ {
		joined = append(joined, face.corner(i+k))
	}
	for k := 1; k < len(other.Corners); k++ {
		joined = append(joined, other.corner(j+k))
	}
	if joined = dropStraight(joined, m.Vertices); len(joined) < 3 {
		return false
	}
	face.Corners, other.Corners = joined, nil
	return true
}
