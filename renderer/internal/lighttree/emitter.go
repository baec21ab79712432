package lighttree

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Emitter is a glowing triangle or a point light, laid out as in resources.glsl.
type Emitter struct {
	A         mgl32.Vec3
	Softening float32
	B         mgl32.Vec3
	_         float32
	C         mgl32.Vec3
	_         float32
	Light     mgl32.Vec3
	_         float32
}

// minSoftening keeps a point light's irradiance finite, and tells it from a triangle.
const minSoftening = 0.01

// Point returns a point light.
func Point(position, intensity mgl32.Vec3, softening float32) Emitter {
	return Emitter{A: position, B: position, C: position, Light: intensity, Softening: max(softening, minSoftening)}
}

// Triangle returns a Lambertian emitter that shines to the side from which its corners run counter-clockwise.
func Triangle(a, b, c, radiance mgl32.Vec3) Emitter {
	return Emitter{A: a, B: b, C: c, Light: radiance}
}

// bounds is what the tree knows of some emitters.
type bounds struct {
	mins, maxs mgl32.Vec3
	axis       mgl32.Vec3 // zero if they shine every way
	spread     float32    // the widest angle between the axis and a normal, in radians
	power      float32
}

func (e *Emitter) bounds() bounds {
	b := bounds{power: e.Light.Dot(mgl32.Vec3{0.2126, 0.7152, 0.0722}), spread: math.Pi}
	for i := range 3 {
		// A softened light is like a sphere: it is no brighter inside than at its rim.
		b.mins[i] = min(e.A[i], e.B[i], e.C[i]) - e.Softening
		b.maxs[i] = max(e.A[i], e.B[i], e.C[i]) + e.Softening
	}
	if e.Softening == 0 {
		doubleArea := e.B.Sub(e.A).Cross(e.C.Sub(e.A))
		b.power *= doubleArea.Len() / 2
		b.axis, b.spread = doubleArea.Normalize(), 0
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
