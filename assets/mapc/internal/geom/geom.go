// Package geom is the map compiler's convex geometry: planes, boxes, polygons and polyhedra.
package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

const (
	// Epsilon is how far from a plane a point may be and still lie on it.
	// It absorbs the rounding of editors that write rotated brushes with few decimals.
	Epsilon = 1.0 / 128
	// Exact is the tolerance that absorbs only the rounding of our own arithmetic.
	Exact = 1e-7
)

// Vec is a point or a direction.
type Vec = mgl64.Vec3

// Narrow rounds v to the precision of a compiled map, with no negative zeros.
func Narrow(v Vec) mgl32.Vec3 {
	return mgl32.Vec3{float32(v[0]) + 0, float32(v[1]) + 0, float32(v[2]) + 0}
}

// Widen is the inverse of Narrow.
func Widen(v mgl32.Vec3) Vec { return Vec{float64(v[0]), float64(v[1]), float64(v[2])} }

// Plane holds the points p with Normal·p = Dist. The normal has unit length.
type Plane struct {
	Normal Vec
	Dist   float64
}

// AxialPlane returns the plane that crosses an axis at dist and faces along it.
func AxialPlane(axis int, dist float64) Plane {
	p := Plane{Dist: dist}
	p.Normal[axis] = 1
	return p
}

// Distance is positive for a point in front of the plane.
func (p *Plane) Distance(v *Vec) float64 {
	return p.Normal[0]*v[0] + p.Normal[1]*v[1] + p.Normal[2]*v[2] - p.Dist
}

// Flipped returns the same plane, facing the other way.
func (p Plane) Flipped() Plane { return Plane{p.Normal.Mul(-1), -p.Dist} }

// Axis returns the axis nearest to the normal, and whether the normal lies exactly along it.
func (p *Plane) Axis() (axis int, axial bool) {
	for i := 1; i < 3; i++ {
		if math.Abs(p.Normal[i]) > math.Abs(p.Normal[axis]) {
			axis = i
		}
	}
	return axis, math.Abs(p.Normal[axis]) == 1
}

// Tangents returns two unit vectors in the plane with u × v = Normal.
func (p *Plane) Tangents() (u, v Vec) {
	axis, _ := p.Axis()
	u[(axis+1)%3] = 1
	u = u.Sub(p.Normal.Mul(u.Dot(p.Normal))).Normalize()
	return u, p.Normal.Cross(u)
}

// Side says where something lies relative to a plane.
type Side uint8

// What lies On a plane has no part in Front or at the Back of it; what lies Across has both.
const (
	On     Side = 0
	Front  Side = 1
	Back   Side = 2
	Across      = Front | Back
)

// SideOf classifies a range of distances from a plane.
func SideOf(low, high, tolerance float64) (side Side) {
	if high > tolerance {
		side |= Front
	}
	if low < -tolerance {
		side |= Back
	}
	return side
}

// Box is aligned with the axes.
type Box struct{ Min, Max Vec }

// EmptyBox returns the box that holds nothing yet.
func EmptyBox() Box {
	const far = math.MaxFloat64
	return Box{Vec{far, far, far}, Vec{-far, -far, -far}}
}

// Add grows the box to hold some points.
func (b *Box) Add(points ...Vec) {
	x0, y0, z0, x1, y1, z1 := b.Min[0], b.Min[1], b.Min[2], b.Max[0], b.Max[1], b.Max[2]
	for i := range points {
		x, y, z := points[i][0], points[i][1], points[i][2]
		x0, y0, z0, x1, y1, z1 = min(x0, x), min(y0, y), min(z0, z), max(x1, x), max(y1, y), max(z1, z)
	}
	b.Min, b.Max = Vec{x0, y0, z0}, Vec{x1, y1, z1}
}

// Grown returns the box with a margin all round.
func (b Box) Grown(margin float64) Box {
	return Box{
		Vec{b.Min[0] - margin, b.Min[1] - margin, b.Min[2] - margin},
		Vec{b.Max[0] + margin, b.Max[1] + margin, b.Max[2] + margin},
	}
}

// Centre returns the middle of the box.
func (b *Box) Centre() Vec { return b.Min.Add(b.Max).Mul(0.5) }

// Size returns the box's extent along each axis.
func (b *Box) Size() Vec { return b.Max.Sub(b.Min) }

// LongestAxis returns the axis along which the box is largest.
func (b *Box) LongestAxis() int {
	axis, _ := (&Plane{Normal: b.Size()}).Axis()
	return axis
}

// Touches reports whether two boxes share a point.
func (b *Box) Touches(o *Box) bool {
	return b.Min[0] <= o.Max[0] && b.Max[0] >= o.Min[0] &&
		b.Min[1] <= o.Max[1] && b.Max[1] >= o.Min[1] &&
		b.Min[2] <= o.Max[2] && b.Max[2] >= o.Min[2]
}

// Holds reports whether all of o is in b.
func (b *Box) Holds(o *Box) bool {
	return b.Touches(&Box{o.Min, o.Min}) && b.Touches(&Box{o.Max, o.Max})
}

// Side says where the box lies, within Epsilon.
func (b *Box) Side(p *Plane) Side {
	low, high := -p.Dist, -p.Dist
	for axis := range 3 {
		if n := p.Normal[axis]; n > 0 {
			low, high = low+n*b.Min[axis], high+n*b.Max[axis]
		} else {
			low, high = low+n*b.Max[axis], high+n*b.Min[axis]
		}
	}
	return SideOf(low, high, Epsilon)
}

// Planes returns the box's outward sides in the order -X, +X, -Y, +Y, -Z, +Z.
func (b *Box) Planes() []Plane {
	planes := make([]Plane, 0, 6)
	for axis := range 3 {
		planes = append(planes, AxialPlane(axis, b.Min[axis]).Flipped(), AxialPlane(axis, b.Max[axis]))
	}
	return planes
}
