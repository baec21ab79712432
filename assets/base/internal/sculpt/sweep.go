package sculpt

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// softCrease lets even a hose of five sides look round.
const softCrease = 85

// Tube returns an open-ended hose along the smooth curve through some points, with steps rings from each to the next.
func Tube(sides, steps int, radius float32, through ...mgl32.Vec3) Shape {
	path := spline(through, steps)
	return skinRings(sweep(sides, path, slices.Repeat([]mgl32.Vec3{{radius, radius}}, len(path))))
}

// Knot is a place on the axis of a Limb, and its radii there: level at the first knot, and across that.
type Knot struct {
	at, radii mgl32.Vec3
}

// Round returns a knot of one radius.
func Round(x, y, z, radius float32) Knot { return Oval(x, y, z, radius, radius) }

// Oval returns a knot of two.
func Oval(x, y, z, level, across float32) Knot {
	return Knot{mgl32.Vec3{x, y, z}, mgl32.Vec3{level, across}}
}

// Limb returns a soft body that swells and narrows along the curve through some knots. Its ends are rounded.
func Limb(sides, steps int, knots ...Knot) Shape {
	var path, radii []mgl32.Vec3
	for _, k := range knots {
		path, radii = append(path, k.at), append(radii, k.radii)
	}
	path, radii = spline(path, steps), spline(radii, steps)
	for range 2 { // once for each end
		end, radius := path[len(path)-1], radii[len(path)-1]
		outward := end.Sub(path[len(path)-2]).Normalize().Mul(min(radius[0], radius[1]))
		path, radii = append(path, end.Add(outward.Mul(0.65)), end.Add(outward.Mul(0.9))), append(radii, radius.Mul(0.7), mgl32.Vec3{})
		slices.Reverse(path)
		slices.Reverse(radii)
	}
	return skinRings(sweep(sides, path, radii))
}

func sweep(sides int, path, radii []mgl32.Vec3) (rings [][]corner) {
	var length float32
	across := frame(path[0], path[1].Sub(path[0])).Col(0).Vec3()
	for i, centre := range path {
		before := path[max(i-1, 0)]
		tangent := path[min(i+1, len(path)-1)].Sub(before).Normalize()
		across = across.Sub(tangent.Mul(across.Dot(tangent))).Normalize() // carried along, so that it never twists
		length += centre.Sub(before).Len()
		ring := circle(mgl32.Vec2{1, 0}, sides)
		for k, c := range ring {
			offset := across.Mul(c.at[0] * radii[i][0]).Add(tangent.Cross(across).Mul(c.at[1] * radii[i][1]))
			ring[k] = corner{at: centre.Add(offset), along: length}
		}
		rings = append(rings, ring)
	}
	return rings
}

func skinRings(rings [][]corner) Shape {
	var faces []face
	for i := 1; i < len(rings); i++ {
		faces = append(faces, band(rings[i-1], rings[i])...)
	}
	return shade(faces, softCrease)
}

// Lump returns a ball that noise has pushed in and out by a share of its radius. A rough one has flat facets.
func Lump(sides int, radius, share float32, seed int, rough bool) Shape {
	var faces []face
	var previous []corner
	for i, p := range Arc(mgl32.Vec2{}, 1, -90, 90, sides/2+1) {
		if i == 0 || i == sides/2+1 {
			p[0] = 0
		}
		ring := circle(p, sides)
		for k, c := range ring {
			swell := 2*fractal(c.at.Mul(1.3).Add(mgl32.Vec3{7.3 * float32(seed), 11, 5})) - 1
			ring[k].at = c.at.Mul(radius * (1 + share*swell))
		}
		for k := range previous { // in triangles, which stay flat
			next := (k + 1) % sides
			faces = slices.Concat(faces, polygon(previous[k], previous[next], ring[next]), polygon(previous[k], ring[next], ring[k]))
		}
		previous = ring
	}
	if rough {
		return shade(faces, 12)
	}
	return shade(faces, softCrease)
}

// spline samples the Catmull-Rom curve through some points.
func spline(points []mgl32.Vec3, steps int) []mgl32.Vec3 {
	last := len(points) - 1
	slope := func(i int) mgl32.Vec3 { return points[min(i+1, last)].Sub(points[max(i-1, 0)]).Mul(1.0 / 6) }
	var path []mgl32.Vec3
	for i, p := range points[:last] {
		for step := range steps {
			next := points[i+1]
			path = append(path, mgl32.CubicBezierCurve3D(float32(step)/float32(steps), p, p.Add(slope(i)), next.Sub(slope(i+1)), next))
		}
	}
	return append(path, points[last])
}
