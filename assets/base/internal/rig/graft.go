package rig

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
)

// Graft adds an unmoving piece of one mesh, which keeps its own skin, to a joint of a skeletal model.
func Graft(m *model.Model, j Joint, piece *model.Model) {
	if last := len(m.Meshes) - 1; last < 0 || !slices.Equal(m.Meshes[last].Skins, piece.Meshes[0].Skins) {
		m.Meshes = append(m.Meshes, model.Mesh{Name: piece.Meshes[0].Name, Skins: piece.Meshes[0].Skins, FirstTriangle: len(m.Triangles)})
	}
	m.Meshes[len(m.Meshes)-1].Triangles += len(piece.Triangles)
	first, frame := uint32(len(m.UVs)), &m.Frames[0]
	for _, t := range piece.Triangles {
		m.Triangles = append(m.Triangles, [3]uint32{first + t[0], first + t[1], first + t[2]})
	}
	m.UVs = append(m.UVs, piece.UVs...)
	frame.Positions, frame.Normals = append(frame.Positions, piece.Frames[0].Positions...), append(frame.Normals, piece.Frames[0].Normals...)
	rigid := model.Influence{Joints: [4]uint8{uint8(j)}, Weights: [4]uint8{255}}
	m.Influences = append(m.Influences, slices.Repeat([]model.Influence{rigid}, len(piece.UVs))...)
}

// Resize scales a skeletal model from the origin: its vertices, its joints and its poses.
func Resize(m *model.Model, factor float32) {
	for i, p := range m.Frames[0].Positions {
		m.Frames[0].Positions[i] = p.Mul(factor)
	}
	for i := range m.Joints {
		j := &m.Joints[i]
		j.Bind.Translation = j.Bind.Translation.Mul(factor)
		j.InverseBind = mgl32.Translate3D(j.InverseBind.Col(3).Vec3().Mul(factor).Elem())
	}
	for _, pose := range m.Poses {
		for i := range pose {
			pose[i].Translation = pose[i].Translation.Mul(factor)
		}
	}
	m.Mins, m.Maxs = m.Mins.Mul(factor), m.Maxs.Mul(factor)
}
