package sculpt

import "github.com/go-gl/mathgl/mgl32"

// rasterise visits the pixels of a square picture that lie within margin of a triangle's bounds and edges.
// It passes each one's barycentric weights, and its distance outside the triangle, which is negative within.
func rasterise(p [3]mgl32.Vec2, size int, margin float32, visit func(pixel int, weights mgl32.Vec3, outside float32)) {
	area := cross2(p[1].Sub(p[0]), p[2].Sub(p[0]))
	if mgl32.Abs(area) < 1e-6 {
		return
	}
	var slopes [3]mgl32.Vec2
	var heights mgl32.Vec3
	for k := range p {
		edge := p[(k+2)%3].Sub(p[(k+1)%3])
		slopes[k], heights[k] = mgl32.Vec2{-edge[1], edge[0]}.Mul(1/area), mgl32.Abs(area)/edge.Len()
	}
	span := func(axis int) (first, end int) {
		low, high := min(p[0][axis], p[1][axis], p[2][axis]), max(p[0][axis], p[1][axis], p[2][axis])
		return max(int(low-margin+0.5), 0), min(int(high+margin+0.5), size)
	}
	left, right := span(0)
	top, bottom := span(1)
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			dx, dy := float32(x)+0.5-p[0][0], float32(y)+0.5-p[0][1]
			b, c := dx*slopes[1][0]+dy*slopes[1][1], dx*slopes[2][0]+dy*slopes[2][1]
			a := 1 - b - c
			if outside := -min(a*heights[0], b*heights[1], c*heights[2]); outside <= margin {
				visit(y*size+x, mgl32.Vec3{a, b, c}, outside)
			}
		}
	}
}

func blend(weights, a, b, c mgl32.Vec3) mgl32.Vec3 {
	return a.Mul(weights[0]).Add(b.Mul(weights[1])).Add(c.Mul(weights[2]))
}
