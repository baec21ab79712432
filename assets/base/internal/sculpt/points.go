package sculpt

import "github.com/go-gl/mathgl/mgl32"

// Points returns the shape's corners, each once.
func (s Shape) Points() (points []mgl32.Vec3) {
	seen := map[mgl32.Vec3]bool{}
	for _, f := range s.faces {
		for _, c := range f.corners {
			if !seen[c.at] {
				seen[c.at], points = true, append(points, c.at)
			}
		}
	}
	return points
}
