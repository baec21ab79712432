package sculpt

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	skyDirections = 40
	depthMapSize  = 128
)

// sky tells how open a part's surface lies, from depth maps taken all around it.
type sky struct {
	centre mgl32.Vec3
	pixel  float32 // game units
	views  [skyDirections]view
}

type view struct {
	x, y, toward mgl32.Vec3
	heights      [depthMapSize * depthMapSize]float32 // of the nearest surface, in pixels
}

func newSky(triangles []triangle) *sky {
	var points []mgl32.Vec3
	for _, t := range triangles {
		points = append(points, t.corners[0].at, t.corners[1].at, t.corners[2].at)
	}
	mins, maxs := bounds(points)
	s := &sky{centre: mins.Add(maxs).Mul(0.5), pixel: maxs.Sub(mins).Len() / depthMapSize}
	for i := range s.views {
		const goldenAngle = 2.399963
		polar := float32(math.Acos(1 - (2*float64(i)+1)/skyDirections))
		v, axes := &s.views[i], frame(mgl32.Vec3{}, mgl32.SphericalToCartesian(1, polar, goldenAngle*float32(i)))
		v.x, v.y, v.toward = axes.Col(0).Vec3(), axes.Col(1).Vec3(), axes.Col(2).Vec3()
		for _, t := range triangles {
			var flat [3]mgl32.Vec2
			var heights mgl32.Vec3
			for k, c := range t.corners {
				flat[k][0], flat[k][1], heights[k] = v.project(s.local(c.at))
			}
			if signedArea(flat[:]) > 0 {
				rasterise(flat, depthMapSize, 0, func(pixel int, weights mgl32.Vec3, _ float32) {
					v.heights[pixel] = max(v.heights[pixel], weights.Dot(heights))
				})
			}
		}
	}
	return s
}

func (s *sky) local(at mgl32.Vec3) mgl32.Vec3 { return at.Sub(s.centre).Mul(1 / s.pixel) }

func (v *view) project(p mgl32.Vec3) (x, y, height float32) {
	const half = depthMapSize / 2
	return dot(&p, &v.x) + half, dot(&p, &v.y) + half, dot(&p, &v.toward) + half
}

// dot spares the copies that Vec3.Dot makes, in the loop where a bake spends its time.
func dot(a, b *mgl32.Vec3) float32 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

// openness is the cosine-weighted share of the sky that a point sees.
func (s *sky) openness(at, normal mgl32.Vec3) float32 {
	p := s.local(at).Add(normal) // a pixel off the surface, which then does not shadow itself
	var seen, total float32
	for i := range s.views {
		v := &s.views[i]
		weight := dot(&normal, &v.toward)
		if weight <= 0 {
			continue
		}
		x, y, height := v.project(p)
		column, row := min(max(int(x), 0), depthMapSize-1), min(max(int(y), 0), depthMapSize-1)
		if total += weight; v.heights[row*depthMapSize+column] < height+0.5 {
			seen += weight
		}
	}
	return seen / total
}
