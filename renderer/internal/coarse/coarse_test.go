package coarse

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
)

// sheet is 32 by 32 units in squares of 1. Its left half follows one joint and its right half another.
func sheet() *model.Model {
	const side = 33
	m := &model.Model{Frames: make([]model.Frame, 1)}
	for i := range uint32(side * side) {
		x, y := float32(i%side), float32(i/side)
		m.Frames[0].Positions, m.Frames[0].Normals = append(m.Frames[0].Positions, mgl32.Vec3{x, y, 0}), append(m.Frames[0].Normals, mgl32.Vec3{0, 0, 1})
		m.UVs, m.Influences = append(m.UVs, mgl32.Vec2{x, y}), append(m.Influences, model.Influence{Joints: [4]uint8{7, uint8(x / 18)}, Weights: [4]uint8{0, 255}})
		if x < side-1 && y < side-1 {
			m.Triangles = append(m.Triangles, [3]uint32{i, i + 1, i + side + 1}, [3]uint32{i, i + side + 1, i + side})
		}
	}
	m.Meshes = []model.Mesh{{Triangles: 2}, {FirstTriangle: 2, Triangles: len(m.Triangles) - 2}}
	return m
}

func TestASimplerModelKeepsItsShapeItsJointsAndItsMeshes(t *testing.T) {
	fine := sheet()
	m := Simplify(fine, 4)
	var area float32
	for _, v := range m.Triangles {
		p := m.Frames[0].Positions
		area += p[v[1]].Sub(p[v[0]]).Cross(p[v[2]].Sub(p[v[0]]))[2] / 2
	}
	// The first row and column move in by 1.5, to the middle of their cubes.
	if want := float32(30.5 * 30.5); mgl32.Abs(area-want) > 1 || len(m.Triangles) > len(fine.Triangles)/10 {
		t.Errorf("%d triangles cover %v, want a tenth of %d to cover %v", len(m.Triangles), area, len(fine.Triangles), want)
	}
	for i, p := range m.Frames[0].Positions {
		if was := m.UVs[i]; was.Sub(p.Vec2()).Len() > 3 || m.Influences[i].Joints[1] != uint8(was[0]/18) {
			t.Fatalf("the vertex of %v is at %v and follows %v", was, p, m.Influences[i])
		}
	}
	if len(m.Meshes) != 2 || m.Meshes[0].Triangles != 0 || m.Meshes[1].Triangles != len(m.Triangles) {
		t.Errorf("its meshes are %+v", m.Meshes)
	}
}
