package sculpt

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
)

// Piece returns some parts as an unmoving model of their own, which wears the same skin.
// place may move, turn, mirror and scale it evenly.
func (s *Sculpture) Piece(place mgl32.Mat4, keep func(part int) bool) *model.Model {
	whole, rest := s.Model, &s.Model.Frames[0]
	m := &model.Model{Meshes: []model.Mesh{whole.Meshes[0]}, Frames: make([]model.Frame, 1)}
	frame, numbers := &m.Frames[0], make([]uint32, len(s.Parts))
	for vertex, part := range s.Parts {
		if keep(part) {
			numbers[vertex], m.UVs = uint32(len(m.UVs)), append(m.UVs, whole.UVs[vertex])
			frame.Positions = append(frame.Positions, mgl32.TransformCoordinate(rest.Positions[vertex], place))
			frame.Normals = append(frame.Normals, mgl32.TransformNormal(rest.Normals[vertex], place).Normalize())
		}
	}
	mirrors := place.Det() < 0
	for _, t := range whole.Triangles[:whole.Meshes[0].Triangles] {
		if mirrors {
			t[1], t[2] = t[2], t[1]
		}
		if keep(s.Parts[t[0]]) {
			m.Triangles = append(m.Triangles, [3]uint32{numbers[t[0]], numbers[t[1]], numbers[t[2]]})
		}
	}
	m.Meshes[0].Triangles = len(m.Triangles)
	m.Mins, m.Maxs = bounds(frame.Positions)
	return m
}
