package physical

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// rgb and vec are structs because the compiler keeps those in registers, and arrays not.
type (
	rgb struct{ r, g, b float32 }
	vec struct{ x, y, z float32 }
)

func grey(v float32) rgb          { return rgb{v, v, v} }
func (c rgb) add(o rgb) rgb       { return rgb{c.r + o.r, c.g + o.g, c.b + o.b} }
func (c rgb) mul(o rgb) rgb       { return rgb{c.r * o.r, c.g * o.g, c.b * o.b} }
func (c rgb) div(o rgb) rgb       { return rgb{c.r / o.r, c.g / o.g, c.b / o.b} }
func (c rgb) scale(s float32) rgb { return rgb{c.r * s, c.g * s, c.b * s} }
func (c rgb) complement() rgb     { return rgb{1 - c.r, 1 - c.g, 1 - c.b} }
func (c rgb) mix(o rgb, t float32) rgb {
	return rgb{mix(c.r, o.r, t), mix(c.g, o.g, t), mix(c.b, o.b, t)}
}
func (c rgb) luminance() float32 { return 0.2126*c.r + 0.7152*c.g + 0.0722*c.b }
func (c rgb) vec3() mgl32.Vec3   { return mgl32.Vec3{c.r, c.g, c.b} }

// transmittance is that of an optical depth.
func (c rgb) transmittance() rgb { return rgb{exp(-c.r), exp(-c.g), exp(-c.b)} }

func (v vec) dot(o vec) float32           { return v.x*o.x + v.y*o.y + v.z*o.z }
func (v vec) step(d vec, by float32) vec  { return vec{v.x + d.x*by, v.y + d.y*by, v.z + d.z*by} }
func (v vec) scale(s float32) vec         { return vec{v.x * s, v.y * s, v.z * s} }
func (v vec) vec3() mgl32.Vec3            { return mgl32.Vec3{v.x, v.y, v.z} }
func mix(a, b, t float32) float32         { return a + (b-a)*t }
func exp(x float32) float32               { return float32(math.Exp(float64(x))) }
func sqrt(x float32) float32              { return float32(math.Sqrt(float64(x))) }
func pow(x, y float32) float32            { return float32(math.Pow(float64(x), float64(y))) }
func cosineToSine(cosine float32) float32 { return sqrt(max(1-cosine*cosine, 0)) }

// direction takes degrees above the horizon, and from +X toward +Y.
func direction(elevation, azimuth float32) vec {
	z, level := math.Sincos(float64(elevation) * math.Pi / 180)
	y, x := math.Sincos(float64(azimuth) * math.Pi / 180)
	return vec{float32(x * level), float32(y * level), float32(z)}
}

func saturate(x float32) float32 {
	if x < 0 {
		return 0
	}
	if x > 1 {
		return 1
	}
	return x
}

// ramp goes smoothly from 0 at one value to 1 at another.
func ramp(x, from, to float32) float32 {
	t := saturate((x - from) / (to - from))
	return t * t * (3 - 2*t)
}

// decay is within 0.02 of exp(-x), at a fraction of the cost.
func decay(x float32) float32 { return 1 / (1 + x*(1+x*(0.48+0.235*x))) }

// rayleighPhase and miePhase are per unit solid angle. The second is Henyey and Greenstein's, of mean cosine g.
func rayleighPhase(cosine float32) float32 { return 3 / (16 * math.Pi) * (1 + cosine*cosine) }

func miePhase(cosine, g float32) float32 {
	d := 1 + g*g - 2*g*cosine
	return (1 - g*g) / (4 * math.Pi * d * sqrt(d))
}

// table samples a function over the unit square, edges included.
type table struct {
	width, height int
	cells         []rgb
}

func newTable(width, height int, at func(u, v float32) rgb) table {
	t := table{width, height, make([]rgb, width*height)}
	for i := range t.cells {
		t.cells[i] = at(float32(i%width)/float32(width-1), float32(i/width)/float32(height-1))
	}
	return t
}

func (t *table) at(u, v float32) rgb {
	x, y := saturate(u)*(float32(t.width)-1.001), saturate(v)*(float32(t.height)-1.001)
	i := int(y)*t.width + int(x)
	x, y = x-float32(int(x)), y-float32(int(y))
	return t.cells[i].mix(t.cells[i+1], x).mix(t.cells[i+t.width].mix(t.cells[i+t.width+1], x), y)
}
