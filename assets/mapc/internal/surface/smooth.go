package surface

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"glint/assets/mapc/internal/geom"
)

// smooth gives each corner of a smooth face the mean normal of the smooth faces that meet there gently enough.
// Each is weighted by its angle at the vertex, so that it does not matter how the surface was cut into faces.
func (m *Mesh) smooth(budget *geom.Budget) {
	type wedge struct {
		face  *Face
		angle float64
	}
	around := make([][]wedge, len(m.Vertices))
	for i := range m.Faces {
		face := &m.Faces[i]
		for j := 0; j < len(face.Corners) && face.smoothAngle > 0; j++ {
			vertex := face.Corners[j]
			a, b := m.Vertices[face.corner(j-1)].Sub(m.Vertices[vertex]), m.Vertices[face.corner(j+1)].Sub(m.Vertices[vertex])
			around[vertex] = append(around[vertex], wedge{face, math.Atan2(a.Cross(b).Len(), a.Dot(b))})
		}
	}
	for i := range m.Faces {
		face := &m.Faces[i]
		for j := 0; j < len(face.Corners) && face.smoothAngle > 0; j++ {
			wedges := around[face.Corners[j]]
			if !budget.Spend(2 * len(wedges)) {
				return
			}
			sum := face.Plane.Normal.Mul(geom.Exact) // in case all the angles are 0
			for _, w := range wedges {
				limit := math.Cos(mgl64.DegToRad(min(face.smoothAngle, w.face.smoothAngle)))
				if w.face.Plane.Normal.Dot(face.Plane.Normal) >= limit-geom.Exact {
					sum = sum.Add(w.face.Plane.Normal.Mul(w.angle))
				}
			}
			face.Normals = append(face.Normals, sum.Normalize())
		}
	}
}
