package probe

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// chart lays directions out on the unit square, so that a density with a sharp peak is smooth there.
type chart struct {
	// direction also returns the solid angle for a unit of the square's area.
	direction func(at vec2) (w vec3, stretch float64)
	place     func(w vec3) vec2
}

// nodes returns a direction for each point of grid, with its stretch as the fourth number.
func (c chart) nodes() []vec4 {
	return each(grid, func(at vec2) vec4 {
		w, stretch := c.direction(at)
		return w.Vec4(stretch)
	})
}

// integral sums up a function over all directions, from its values at nodes.
func integral(nodes []vec4, value func(node int) float64) (sum float64) {
	for i, node := range nodes {
		sum += value(i) * node[3]
	}
	return sum / float64(len(nodes))
}

func frameAbout(axis vec3) mgl64.Mat3 {
	x := axis.Cross(vec3{0.3, -0.7, 0.2}).Normalize()
	return mgl64.Mat3FromCols(x, axis.Cross(x), axis)
}

// polar covers the sphere, and gives half of the square to the directions within an angle of the axis.
func polar(axis vec3, angle float64) chart {
	toWorld, scale := frameAbout(axis), math.Tan(angle/2)
	toLocal := toWorld.Transpose()
	return chart{
		direction: func(at vec2) (vec3, float64) {
			tan := math.Tan(at[0] * math.Pi / 2)
			theta, slope := 2*math.Atan(scale*tan), math.Pi*scale*(1+tan*tan)/(1+scale*scale*tan*tan)
			return toWorld.Mul3x1(mgl64.SphericalToCartesian(1, theta, 2*math.Pi*at[1])), 2 * math.Pi * math.Sin(theta) * slope
		},
		place: func(w vec3) vec2 {
			w = toLocal.Mul3x1(w)
			theta := math.Atan2(w.Vec2().Len(), w[2])
			return vec2{math.Atan(math.Tan(theta/2)/scale) * 2 / math.Pi, fraction(math.Atan2(w[1], w[0]) / (2 * math.Pi))}
		},
	}
}

// mirrored covers the reflections of wo in the normals of another chart.
func mirrored(wo vec3, normals chart) chart {
	return chart{
		direction: func(at vec2) (vec3, float64) {
			wm, stretch := normals.direction(at)
			return wm.Mul(2 * wo.Dot(wm)).Sub(wo), stretch * 4 * max(wo.Dot(wm), 0)
		},
		place: func(wi vec3) vec2 { return normals.place(wi.Add(wo)) },
	}
}

// above leaves directions below a horizon out of the square. A sampler may lose some there, where it has no density.
func (c chart) above(n vec3) chart {
	return chart{c.direction, func(w vec3) vec2 {
		if w.Dot(n) <= 0 {
			return vec2{-1, -1}
		}
		return c.place(w)
	}}
}

// through covers the directions from the origin through a triangle.
func through(a, b, c vec3) chart {
	corners := mgl64.Mat3FromCols(a, b, c)
	inverse, volume := corners.Inv(), math.Abs(corners.Det())
	return chart{
		direction: func(at vec2) (vec3, float64) {
			p := corners.Mul3x1(vec3{at[0] * (1 - at[1]), at[0] * at[1], 1 - at[0]})
			return p.Normalize(), at[0] * volume / math.Pow(p.Len(), 3)
		},
		place: func(w vec3) vec2 {
			shares := inverse.Mul3x1(w)
			return vec2{(shares[0] + shares[1]) / (shares[0] + shares[1] + shares[2]), shares[1] / (shares[0] + shares[1])}
		},
	}
}
