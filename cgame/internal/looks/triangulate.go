package looks

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	// A corner closer than this to the line through its neighbours is only there to meet another face's.
	straightCorner = 0.1
	// Choosing ears takes quadratic time, and no compiler makes faces with more corners.
	maxChosenEars = 128
)

// triangulate appends the triangles of the convex polygon positions[first:].
//
// Compilers add corners along a face's edges wherever another face has one. A fan would skip some
// of them with triangles of no area, which no ray hits, and so open the cracks that they close.
func triangulate(triangles [][3]uint32, positions []mgl32.Vec3, first int) [][3]uint32 {
	ring := make([]uint32, len(positions)-first)
	for i := range ring {
		ring[i] = uint32(first + i)
	}
	for len(ring) > 3 && len(ring) <= maxChosenEars {
		ear := bestEar(ring, positions)
		if ear < 0 {
			break
		}
		triangles = append(triangles, [3]uint32{ring[(ear+len(ring)-1)%len(ring)], ring[ear], ring[(ear+1)%len(ring)]})
		ring = slices.Delete(ring, ear, ear+1)
	}
	for i := 2; i < len(ring); i++ {
		triangles = append(triangles, [3]uint32{ring[0], ring[i-1], ring[i]})
	}
	return triangles
}

// bestEar returns the corner to cut off by the shortest diagonal that has area on both its sides, or -1.
func bestEar(ring []uint32, positions []mgl32.Vec3) int {
	best, shortest := -1, float32(math.MaxFloat32)
	at := func(i int) mgl32.Vec3 { return positions[ring[(i+len(ring))%len(ring)]] }
	for i := range ring {
		from, diagonal := at(i-1), at(i+1).Sub(at(i-1))
		length := diagonal.Len()
		clears := func(p mgl32.Vec3) bool { return diagonal.Cross(p.Sub(from)).Len() > straightCorner*length }
		if length < shortest && clears(at(i)) && clears(at(i+2)) && clears(at(i-2)) {
			best, shortest = i, length
		}
	}
	return best
}
