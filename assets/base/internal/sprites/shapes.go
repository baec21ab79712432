package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/paint"
)

var white = grey(1)

func grey(v float32) mgl32.Vec3 { return mgl32.Vec3{v, v, v} }

func hypot(x, y float32) float32 { return mgl32.Vec2{x, y}.Len() }

// bell is 1 at 0, and 1/e at a width from it.
func bell(v, width float32) float32 { return float32(math.Exp(float64(-v * v / (width * width)))) }

// noise has about so many features across a picture, and a deviation of 1.
func noise(c *paint.Canvas, features, octaves int) func(x, y float32) float32 {
	field := c.Fractal(features, features, octaves, 0.55)
	return func(x, y float32) float32 { return field.At((x+1)*paint.Span/2, (y+1)*paint.Span/2) }
}

// rays is noise that is the same all along each line from the centre.
func rays(c *paint.Canvas, features int) func(x, y float32) float32 {
	field := noise(c, features, 2)
	return func(x, y float32) float32 {
		scale := 0.8 / max(hypot(x, y), 1e-3)
		return field(x*scale, y*scale)
	}
}

// billows is the height of a heap of round lumps, from about 0 in the creases to 1.
func billows(c *paint.Canvas) func(x, y float32) float32 {
	coarse, middling, fine := noise(c, 3, 1), noise(c, 6, 1), noise(c, 12, 2)
	return func(x, y float32) float32 {
		return 0.55*paint.Abs(coarse(x, y)) + 0.28*paint.Abs(middling(x, y)) + 0.12*paint.Abs(fine(x, y))
	}
}

// drops covers scattered drops, which are smaller and more drawn out the further they have flown.
func drops(c *paint.Canvas, count int, near, far, radius, stretch float32) func(x, y float32) float32 {
	type drop struct{ cos, sin, distance, radius float32 }
	all := make([]drop, count)
	for i := range all {
		d, size := &all[i], c.Between(0.5, 1)
		d.cos, d.sin = paint.Turn(c.Between(0, 1))
		d.distance = c.Between(near, far)
		d.radius = radius * size * size * (1.15 - d.distance)
	}
	return func(x, y float32) (cover float32) {
		for _, d := range all {
			along, across := (x*d.cos+y*d.sin-d.distance)/(1+stretch*d.distance), y*d.cos-x*d.sin
			cover = max(cover, paint.Ramp(along*along+across*across, 1.3*d.radius*d.radius, 0.6*d.radius*d.radius))
		}
		return cover
	}
}
