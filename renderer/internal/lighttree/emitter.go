package lighttree

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Emitter is a glowing triangle or a bulb, laid out as in records.glsl.
type Emitter struct {
	A         mgl32.Vec3
	Softening float32
	B         mgl32.Vec3
	Size      float32
	C         mgl32.Vec3
	_         float32
	Light     mgl32.Vec3
	_         float32
}

// minSoftening keeps a bulb's irradiance finite, and tells it from a triangle.
const minSoftening = 0.01

// Bulb returns a small sphere that shines every way.
func Bulb(position, intensity mgl32.Vec3, softening, radius float32) Emitter {
	return Emitter{A: position, C: mgl32.Vec3{-1, -2}, Size: radius, Light: intensity, Softening: max(softening, minSoftening)}
}

// Aim makes a bulb a spot, which fades between two angles in degrees.
func (e *Emitter) Aim(direction mgl32.Vec3, inner, outer float32) {
	cos := func(degrees float32) float32 { return float32(math.Cos(float64(mgl32.DegToRad(min(degrees, 180))))) }
	e.B, e.C = direction, mgl32.Vec3{max(cos(inner), cos(outer)+1e-4), cos(outer)}
}

// Triangle returns a Lambertian emitter that shines to the side from which its corners run counter-clockwise.
func Triangle(a, b, c, radiance mgl32.Vec3) Emitter {
	return Emitter{A: a, B: b, C: c, Size: area(a, b, c), Light: radiance}
}

func area(a, b, c mgl32.Vec3) float32 { return b.Sub(a).Cross(c.Sub(a)).Len() / 2 }

// Luminance is that of linear sRGB.
func Luminance(light mgl32.Vec3) float32 { return light.Dot(mgl32.Vec3{0.2126, 0.7152, 0.0722}) }

// bounds is what the tree knows of some emitters.
type bounds struct {
	mins, maxs mgl32.Vec3
	axis       mgl32.Vec3 // zero if they shine every way
	spread     float32    // the widest angle between the axis and a normal, in radians
	power      float32
}

func (e *Emitter) bounds() bounds {
	if e.Softening > 0 {
		// A softened light is like a sphere: it is no brighter inside than at its rim.
		reach := mgl32.Vec3{1, 1, 1}.Mul(e.Softening)
		b := bounds{mins: e.A.Sub(reach), maxs: e.A.Add(reach), power: Luminance(e.Light), spread: math.Pi}
		if isNarrowSpot := e.C[1] >= 0; isNarrowSpot {
			b.axis, b.spread = e.B, 0
		}
		return b
	}
	b := bounds{power: Luminance(e.Light) * area(e.A, e.B, e.C), axis: e.B.Sub(e.A).Cross(e.C.Sub(e.A)).Normalize()}
	for i := range 3 {
		b.mins[i], b.maxs[i] = min(e.A[i], e.B[i], e.C[i]), max(e.A[i], e.B[i], e.C[i])
	}
	return b
}

func (b *bounds) centre() mgl32.Vec3 { return b.mins.Add(b.maxs).Mul(0.5) }

func (b *bounds) union(o *bounds) bounds {
	u := bounds{power: b.power + o.power, spread: math.Pi}
	for i := range 3 {
		u.mins[i], u.maxs[i] = min(b.mins[i], o.mins[i]), max(b.maxs[i], o.maxs[i])
	}
	// Leaning toward the wider cone keeps the union tight when one holds the other.
	sum := b.axis.Mul(b.spread + 0.1).Add(o.axis.Mul(o.spread + 0.1))
	if b.spread < math.Pi && o.spread < math.Pi && sum.Len() > 1e-3 {
		u.axis = sum.Normalize()
		u.spread = min(max(angle(u.axis, b.axis)+b.spread, angle(u.axis, o.axis)+o.spread), math.Pi)
	}
	return u
}

func angle(a, b mgl32.Vec3) float32 {
	return float32(math.Atan2(float64(a.Cross(b).Len()), float64(a.Dot(b))))
}

func (b *bounds) node(child uint32) Node {
	snorm := func(v float32) int16 { return int16(math.Round(float64(v) * math.MaxInt16)) }
	// The margin covers the rounding of the cone.
	cosSpread := float32(math.Cos(min(float64(b.spread)+0.01, math.Pi)))
	return Node{
		Centre: b.centre(),
		Radius: b.maxs.Sub(b.mins).Len() / 2,
		Cone:   [4]int16{snorm(b.axis[0]), snorm(b.axis[1]), snorm(b.axis[2]), snorm(cosSpread)},
		Power:  b.power,
		Child:  child,
	}
}
