package assettest

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"glint/assets/bsp"
)

// polygon is convex, and clockwise seen from the front.
type polygon []mgl64.Vec3

// surface returns, for each plane, the side that it gives the solid behind them all, or nil.
func surface(planes []bsp.Plane) []polygon {
	sides := make([]polygon, len(planes))
	for i, plane := range planes {
		sides[i] = hugePolygon(plane)
		for j, other := range planes {
			if j != i {
				_, sides[i] = sides[i].split(other)
			}
		}
	}
	return sides
}

func hugePolygon(plane bsp.Plane) polygon {
	const reach = 1 << 20
	normal := widen(plane.Normal)
	var across mgl64.Vec3
	across[(majorAxis(plane.Normal)+1)%3] = reach
	u := across.Cross(normal)
	v := u.Cross(normal)
	centre := normal.Mul(float64(plane.Dist) / normal.LenSqr())
	return polygon{centre.Add(u).Add(v), centre.Sub(u).Add(v), centre.Sub(u).Sub(v), centre.Add(u).Sub(v)}
}

// split returns the parts on each side of the plane. A polygon in the plane counts as behind it.
func (p polygon) split(plane bsp.Plane) (front, back polygon) {
	const onPlane = 0.01
	var anyFront, anyBack bool
	for i, point := range p {
		next := p[(i+1)%len(p)]
		d, dNext := distance(plane, point), distance(plane, next)
		anyFront, anyBack = anyFront || d > onPlane, anyBack || d < -onPlane
		if d >= -onPlane {
			front = append(front, point)
		}
		if d <= onPlane {
			back = append(back, point)
		}
		if min(d, dNext) < -onPlane && max(d, dNext) > onPlane {
			crossing := point.Add(next.Sub(point).Mul(d / (d - dNext)))
			front, back = append(front, crossing), append(back, crossing)
		}
	}
	switch {
	case !anyFront:
		return nil, p
	case !anyBack:
		return p, nil
	}
	return front, back
}

func distance(plane bsp.Plane, point mgl64.Vec3) float64 {
	return widen(plane.Normal).Dot(point) - float64(plane.Dist)
}

func flip(plane bsp.Plane) bsp.Plane {
	return bsp.Plane{Normal: mgl32.Vec3{}.Sub(plane.Normal), Dist: 0 - plane.Dist}
}

func boxPlanes(mins, maxs mgl32.Vec3) []bsp.Plane {
	var planes []bsp.Plane
	for axis := range 3 {
		var normal mgl32.Vec3
		normal[axis] = 1
		planes = append(planes, flip(bsp.Plane{Normal: normal, Dist: mins[axis]}), bsp.Plane{Normal: normal, Dist: maxs[axis]})
	}
	return planes
}

// majorAxis prefers z, then x, as Quake's texture projection does.
func majorAxis(normal mgl32.Vec3) int {
	major := 2
	for axis := range 2 {
		if mgl32.Abs(normal[axis]) > mgl32.Abs(normal[major]) {
			major = axis
		}
	}
	return major
}

func bounds(points []mgl64.Vec3) (mins, maxs mgl32.Vec3) {
	for i, point := range points {
		p := narrow(point)
		if i == 0 {
			mins, maxs = p, p
		}
		for axis := range 3 {
			mins[axis], maxs[axis] = min(mins[axis], p[axis]), max(maxs[axis], p[axis])
		}
	}
	return mins, maxs
}

func widen(v mgl32.Vec3) mgl64.Vec3 { return mgl64.Vec3{float64(v[0]), float64(v[1]), float64(v[2])} }

// narrow also removes the noise of clipping, so that faces share their vertices.
func narrow(v mgl64.Vec3) (narrowed mgl32.Vec3) {
	const grid = 4096
	for axis := range 3 {
		narrowed[axis] = float32(math.Round(v[axis]*grid) / grid)
	}
	return narrowed
}
