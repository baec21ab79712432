// Package coarse simplifies skeletal models, for where their triangles are smaller than pixels.
package coarse

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
)

// cluster is the vertices of one joint in one cube.
type cluster struct {
	sum       mgl32.Vec3
	count     float32
	influence model.Influence
}

// Simplify merges the vertices that lie in one cube of some side and follow one joint (Rossignac and Borrel 1993).
// Each keeps its normal and its place in the texture. The result has the same meshes, some perhaps empty, and no poses.
func Simplify(m *model.Model, side float32) *model.Model {
	clusters, clusterOf := gather(m, side)
	result := &model.Model{Frames: make([]model.Frame, 1), Joints: m.Joints}
	frame, kept, seen := &result.Frames[0], map[uint32]uint32{}, map[[3]int]bool{}
	for _, mesh := range m.Meshes {
		first := len(result.Triangles)
		for _, triangle := range m.Triangles[mesh.FirstTriangle:][:mesh.Triangles] {
			a, b, c := clusterOf[triangle[0]], clusterOf[triangle[1]], clusterOf[triangle[2]]
			if a == b || b == c || c == a || seen[[3]int{a, b, c}] || seen[[3]int{b, c, a}] || seen[[3]int{c, a, b}] {
				continue
			}
			seen[[3]int{a, b, c}] = true
			for corner, vertex := range triangle {
				if _, has := kept[vertex]; !has {
					in := &clusters[clusterOf[vertex]]
					kept[vertex] = uint32(len(result.UVs))
					frame.Positions, frame.Normals = append(frame.Positions, in.sum.Mul(1/in.count)), append(frame.Normals, m.Frames[0].Normals[vertex])
					result.UVs, result.Influences = append(result.UVs, m.UVs[vertex]), append(result.Influences, in.influence)
				}
				triangle[corner] = kept[vertex]
			}
			result.Triangles = append(result.Triangles, triangle)
		}
		result.Meshes = append(result.Meshes, model.Mesh{FirstTriangle: first, Triangles: len(result.Triangles) - first})
	}
	return result
}

func gather(m *model.Model, side float32) (clusters []cluster, clusterOf []int) {
	known := map[[4]int32]int{}
	for vertex, position := range m.Frames[0].Positions {
		influence := m.Influences[vertex]
		key := [4]int32{3: int32(influence.Joints[slices.Index(influence.Weights[:], slices.Max(influence.Weights[:]))])}
		for axis, v := range position {
			key[axis] = int32(math.Floor(float64(v / side)))
		}
		index, has := known[key]
		if !has {
			index, known[key] = len(clusters), len(clusters)
			clusters = append(clusters, cluster{influence: influence})
		}
		clusters[index].sum = clusters[index].sum.Add(position)
		clusters[index].count++
		clusterOf = append(clusterOf, index)
	}
	return clusters, clusterOf
}
