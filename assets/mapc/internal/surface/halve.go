package surface

import (
	"slices"

	"glint/assets/mapc/internal/geom"
)

// maxCorners is the most that the game triangulates with care. It draws a larger face as a fan, which may crack.
const maxCorners = 128

// halveLargeFaces cuts along diagonals, which add no vertex and so no junction.
func (m *Mesh) halveLargeFaces() {
	for i := 0; i < len(m.Faces); i++ {
		for len(m.Faces[i].Corners) > maxCorners {
			face := &m.Faces[i]
			from, half := m.widestDiagonal(face), len(face.Corners)/2
			ring := slices.Concat(face.Corners[from:], face.Corners[:from+1])
			face.Corners = ring[:half+1]
			m.add(face.Look, ring[half:])
		}
	}
}

// widestDiagonal returns the corner whose line to the opposite one has the most room on its narrower side.
// Many corners lie in a row, so some of those lines run along an edge.
func (m *Mesh) widestDiagonal(face *Face) (best int) {
	n, widest := len(face.Corners), 0.0
	for i := range n {
		at := func(quarters int) geom.Vec { return m.Vertices[face.corner(i+quarters*n/4)] }
		if room := min(geom.DistanceToLine(at(1), at(0), at(2)), geom.DistanceToLine(at(3), at(0), at(2))); room > widest {
			best, widest = i, room
		}
	}
	return best
}
