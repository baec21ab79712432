// Package paint draws tiling materials.
//
// A Canvas holds layers of colour, height, roughness, metalness, emission and cut-out. A recipe makes Fields
// from noise, cells and shapes, and paints through them. Everything wraps at the edges, so whatever is drawn tiles.
//
// Positions, lengths and heights are in texels of a Span-wide picture, whatever the canvas's real size:
// x runs right along +u, y runs down along +v, and height points out of the surface.
package paint

import (
	"hash/fnv"
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"
)

// Span is the width and the height of every canvas, in the units that recipes use.
const Span = 512

// Colour is sRGB, written 0xRRGGBB.
type Colour uint32

// Linear returns the colour as linear red, green and blue.
func (c Colour) Linear() mgl32.Vec3 {
	var linear mgl32.Vec3
	for i := range linear {
		v := float64(c>>(16-8*i)&0xff) / 255
		if v <= 0.04045 {
			linear[i] = float32(v / 12.92)
		} else {
			linear[i] = float32(math.Pow((v+0.055)/1.055, 2.4))
		}
	}
	return linear
}

// Finish is what a coat looks like.
type Finish struct {
	Colour       Colour
	Rough, Metal float32
}

// Canvas is a material being painted. The same name and the same calls give the same material.
type Canvas struct {
	side   int
	random *rand.Rand

	colour, emission           []mgl32.Vec3 // linear; emission is nil until something glows
	height, rough, metal, mask Field        // mask is nil until something is cut out
}

// NewCanvas returns a flat black canvas of side by side pixels, side being a power of two.
// The name seeds its random numbers.
func NewCanvas(name string, side int) *Canvas {
	seed := fnv.New64a()
	seed.Write([]byte(name))
	c := &Canvas{side: side, random: rand.New(rand.NewPCG(seed.Sum64(), 0)), colour: make([]mgl32.Vec3, side*side)}
	c.height, c.rough, c.metal = c.Flat(0), c.Flat(1), c.Flat(0)
	return c
}

// Between returns a random number from lo to hi.
func (c *Canvas) Between(lo, hi float32) float32 { return lo + (hi-lo)*c.random.Float32() }

// pixel is the width of one pixel.
func (c *Canvas) pixel() float32 { return Span / float32(c.side) }

// Flat returns a field that has one value everywhere.
func (c *Canvas) Flat(value float32) Field {
	f := make(Field, c.side*c.side)
	if value != 0 {
		for i := range f {
			f[i] = value
		}
	}
	return f
}

// Plot returns the field of a function of position. It tiles only if the function does.
func (c *Canvas) Plot(value func(x, y float32) float32) Field {
	f, pixel := c.Flat(0), c.pixel()
	for y := range c.side {
		for x := range c.side {
			f[y*c.side+x] = value((float32(x)+0.5)*pixel, (float32(y)+0.5)*pixel)
		}
	}
	return f
}

// Fill covers the whole canvas with a finish.
func (c *Canvas) Fill(finish Finish) { c.Coat(c.Flat(1), finish) }

// Coat covers the canvas with a finish, fully where cover is 1 and not at all where it is 0.
func (c *Canvas) Coat(cover Field, finish Finish) {
	colour := finish.Colour.Linear()
	for i, a := range cover {
		if a <= 0 {
			continue
		}
		a = min(a, 1)
		blend(&c.colour[i], colour, a)
		c.rough[i] += (finish.Rough - c.rough[i]) * a
		c.metal[i] += (finish.Metal - c.metal[i]) * a
	}
}

// Stain multiplies the colour under cover, so that what lies beneath shows through. White leaves no mark.
func (c *Canvas) Stain(cover Field, colour Colour) {
	filter := colour.Linear()
	for i, a := range cover {
		if a <= 0 {
			continue
		}
		p := &c.colour[i]
		blend(p, mgl32.Vec3{p[0] * filter[0], p[1] * filter[1], p[2] * filter[2]}, min(a, 1))
	}
}

// Shade scales the colour by 1 + amount × f.
func (c *Canvas) Shade(f Field, amount float32) {
	for i, v := range f {
		k, p := max(1+amount*v, 0), &c.colour[i]
		p[0], p[1], p[2] = p[0]*k, p[1]*k, p[2]*k
	}
}

// Raise adds amount × f to the height.
func (c *Canvas) Raise(f Field, amount float32) { c.height.accumulate(f, amount) }

// Roughen adds amount × f to the roughness.
func (c *Canvas) Roughen(f Field, amount float32) { c.rough.accumulate(f, amount) }

// Glow makes what lies under cover emit a colour, in place of what it emitted before.
func (c *Canvas) Glow(cover Field, colour Colour) {
	if c.emission == nil {
		c.emission = make([]mgl32.Vec3, len(c.colour))
	}
	linear := colour.Linear()
	for i, a := range cover {
		if a > 0 {
			blend(&c.emission[i], linear, min(a, 1))
		}
	}
}

// Keep cuts out everything that cover leaves below one half.
func (c *Canvas) Keep(cover Field) { c.mask = cover }

func blend(p *mgl32.Vec3, to mgl32.Vec3, a float32) {
	p[0] += (to[0] - p[0]) * a
	p[1] += (to[1] - p[1]) * a
	p[2] += (to[2] - p[2]) * a
}
