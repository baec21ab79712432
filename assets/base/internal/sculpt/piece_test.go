package sculpt

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
)

func part(t *testing.T, s *Sculpture, number int, place mgl32.Mat4) *model.Model {
	t.Helper()
	m := s.Piece(place, func(part int) bool { return part == number })
	if len(m.Triangles) != 12 || m.Meshes[0].Triangles != 12 {
		t.Fatalf("a cube has %d triangles, and its mesh %d", len(m.Triangles), m.Meshes[0].Triangles)
	}
	return m
}

// twoCubes has one about the origin, and one at y = 20 with half the detail.
func twoCubes(t *testing.T) *Sculpture {
	t.Helper()
	near := cube(0).Paint(Finish{Colour: 0x808080})
	s, err := Build(64, near, near.Move(0, 20, 0).Detail(func(_, _ mgl32.Vec3) float32 { return 0.5 }))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAMirroredPieceStillFacesOutward(t *testing.T) {
	m := part(t, twoCubes(t), 1, mgl32.Scale3D(2, -2, 2))
	if m.Mins != (mgl32.Vec3{-8, -48, -8}) || m.Maxs != (mgl32.Vec3{8, -32, 8}) {
		t.Errorf("it spans %v to %v", m.Mins, m.Maxs)
	}
	at := m.Frames[0].Positions
	for _, v := range m.Triangles {
		normal := at[v[1]].Sub(at[v[0]]).Cross(at[v[2]].Sub(at[v[0]])).Normalize()
		if normal.Dot(at[v[0]].Sub(mgl32.Vec3{0, -40, 0})) < 7.9 || normal.Dot(m.Frames[0].Normals[v[0]]) < 0.99 {
			t.Errorf("the triangle at %v faces %v", at[v[0]], normal)
		}
	}
}

func TestHalfTheDetailTakesAQuarterOfTheTexels(t *testing.T) {
	s, areas := twoCubes(t), [2]float32{}
	for i := range areas {
		m := part(t, s, i, mgl32.Ident4())
		for _, v := range m.Triangles {
			areas[i] += mgl32.Abs(signedArea([]mgl32.Vec2{m.UVs[v[0]], m.UVs[v[1]], m.UVs[v[2]]}))
		}
	}
	if !(mgl32.Abs(areas[1]/areas[0]-0.25) < 0.001) {
		t.Errorf("the cubes take %v of the skin", areas)
	}
}
