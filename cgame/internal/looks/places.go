package looks

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
)

// places are texture coordinates, evenly spread over some surface.
type places = iter.Seq[mgl32.Vec2]

const placeCount = 4096

// spread returns the nth point of Roberts' R2 sequence, which covers the unit square evenly.
func spread(n int) (x, y float32) {
	const plastic = 1.324717957244746
	u, v := 0.5+float64(n)/plastic, 0.5+float64(n)/(plastic*plastic)
	return float32(u - math.Floor(u)), float32(v - math.Floor(v))
}

// everywhere is the places of one whole repeat.
func everywhere(yield func(mgl32.Vec2) bool) {
	for n := range placeCount {
		if u, v := spread(n); !yield(mgl32.Vec2{u, v}) {
			return
		}
	}
}

// shownBy returns the places of a mesh, spread by its area.
func shownBy(geometry *model.Model, mesh model.Mesh) places {
	triangles, positions := geometry.Triangles[mesh.FirstTriangle:][:mesh.Triangles], geometry.Frames[0].Positions
	area := func(t [3]uint32) float64 {
		return float64(positions[t[1]].Sub(positions[t[0]]).Cross(positions[t[2]].Sub(positions[t[0]])).Len())
	}
	return func(yield func(mgl32.Vec2) bool) {
		var total, passed float64
		for _, t := range triangles {
			total += area(t)
		}
		n := 0
		for _, t := range triangles {
			a, b, c := geometry.UVs[t[0]], geometry.UVs[t[1]], geometry.UVs[t[2]]
			for passed += area(t); (float64(n)+0.5)*total < passed*placeCount; n++ {
				x, y := spread(n)
				if x+y > 1 {
					x, y = 1-x, 1-y
				}
				if !yield(a.Add(b.Sub(a).Mul(x)).Add(c.Sub(a).Mul(y))) {
					return
				}
			}
		}
	}
}
