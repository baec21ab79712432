package mesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
)

// DropFalseNormals zeroes the normals of each frame in which they do not fit the triangles, for Finish to compute.
// Quake II hardly shades models, so MD2 files with constant or inverted normals look fine there.
func DropFalseNormals(m *model.Model) {
	const leastMeanCosine = 0.5
	for _, frame := range m.Frames {
		var agreement, total float32
		for _, t := range m.Triangles {
			normal := faceNormal(t, frame.Positions)
			agreement += normal.Dot(frame.Normals[t[0]].Add(frame.Normals[t[1]]).Add(frame.Normals[t[2]]))
			total += 3 * normal.Len()
		}
		if agreement < leastMeanCosine*total {
			clear(frame.Normals)
		}
	}
}

// faceNormal is twice as long as the triangle's area.
func faceNormal(t [3]uint32, positions []mgl32.Vec3) mgl32.Vec3 {
	return positions[t[1]].Sub(positions[t[0]]).Cross(positions[t[2]].Sub(positions[t[0]]))
}

// completeNormals normalises the normals that have a direction and computes the others.
func completeNormals(m *model.Model) {
	var welded []uint32
	for _, frame := range m.Frames {
		var sums []mgl32.Vec3
		for i, stored := range frame.Normals {
			normal, ok := unit(stored)
			if !ok {
				if welded == nil {
					welded = weld(m.Frames[0].Positions)
				}
				if sums == nil {
					sums = sumFaceNormals(m.Triangles, frame.Positions, welded)
				}
				normal, _ = unit(sums[welded[i]])
			}
			frame.Normals[i] = normal
		}
	}
}

// weld maps each vertex to the first at its position, so that seams of the skin are not seams of the shading.
func weld(positions []mgl32.Vec3) []uint32 {
	first := map[mgl32.Vec3]uint32{}
	welded := make([]uint32, len(positions))
	for i, p := range positions {
		if _, seen := first[p]; !seen {
			first[p] = uint32(i)
		}
		welded[i] = first[p]
	}
	return welded
}

// sumFaceNormals adds up the triangles' normals, weighted by area, at their welded vertices.
func sumFaceNormals(triangles [][3]uint32, positions []mgl32.Vec3, welded []uint32) []mgl32.Vec3 {
	sums := make([]mgl32.Vec3, len(positions))
	for _, t := range triangles {
		normal := faceNormal(t, positions)
		for _, vertex := range t {
			sums[welded[vertex]] = sums[welded[vertex]].Add(normal)
		}
	}
	return sums
}

// unit returns the direction of v, or up and false if it has none.
func unit(v mgl32.Vec3) (mgl32.Vec3, bool) {
	x, y, z := float64(v[0]), float64(v[1]), float64(v[2])
	length := math.Sqrt(x*x + y*y + z*z)
	if length > 0 && !math.IsInf(length, 0) {
		return mgl32.Vec3{float32(x / length), float32(y / length), float32(z / length)}, true
	}
	return mgl32.Vec3{0, 0, 1}, false
}
