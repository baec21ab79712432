package main

import "glint/assets/base/internal/paint"

// galvanise coats the whole canvas, holes too, so that distant mip levels keep the metal's colour.
func galvanise(c *paint.Canvas, colour paint.Colour) {
	c.Fill(paint.Finish{Colour: colour, Rough: 0.5, Metal: 1})
	age := c.Fractal(20, 20, 3, 0.9)
	c.Shade(age, 0.07)
	c.Coat(age.Ramp(0, -2.6).Scale(0.7), paint.Finish{Colour: 0x846a52, Rough: 0.9})
	c.Level(0.8)
}

// grating is bearing bars tied by cross rods, in banded panels of 64 units. It is more bar than hole,
// so that it does not vanish where the mask is read from afar.
func grating(c *paint.Canvas) {
	galvanise(c, 0xa0a3a4)
	openings := paint.Array(32, 12, func(x, y float32) paint.Shape { return paint.Box(x-4.8, y-18, x+4.8, y+18, 1.5) })
	holes := c.Cover(openings...)
	bands := c.Grid(2, 2).Edge
	solid := holes.Not().Max(bands.Ramp(8.5, 7.5))
	top := solid.Blur(2).Ramp(0.3, 1)
	c.Raise(top, 1.5)
	serrations := c.Plot(func(_, y float32) float32 { return paint.Abs(paint.Repeat(y, 8) - 4) }).Ramp(1, 3).Mul(bands.Ramp(8, 10))
	c.Raise(serrations.Mul(solid), 0.4)
	c.Shade(top.Not().Mul(solid), -0.4)
	c.Shade(serrations.Mul(solid), 0.1)
	c.Raise(bands.Ramp(2, 0), -2)
	c.Shade(bands.Ramp(1.8, 0.6), -0.6)
	c.Keep(solid)
}

// fence is chain link, each wire passing over one neighbour and under the next.
func fence(c *paint.Canvas) {
	const pitch, radius = 32, 2.7
	galvanise(c, 0xb0b4b4)
	wire := func(slope float32) paint.Field {
		return c.Plot(func(x, y float32) float32 {
			_, kink := paint.Turn(2 * (x - slope*y) / pitch)
			return paint.Abs(paint.Repeat(x+slope*y+0.35*kink, pitch) - pitch/2)
		})
	}
	rising, falling := wire(1), wire(-1)
	over := c.Plot(func(_, y float32) float32 { cos, _ := paint.Turn(y / pitch); return 0.3 * cos })
	round := func(distance paint.Field) paint.Field { return distance.Ramp(radius+1.5, -1) }
	height := round(rising).Add(round(rising).Mul(over), 1).Max(round(falling).Add(round(falling).Mul(over), -1))
	sagX, sagY := c.Noise(5, 5), c.Noise(5, 5)
	height = height.Warp(sagX, sagY, 1.2)
	solid := rising.Ramp(radius+0.7, radius-0.7).Max(falling.Ramp(radius+0.7, radius-0.7)).Warp(sagX, sagY, 1.2)
	c.Raise(height, 2)
	c.Shade(height.Not().Mul(solid), -0.4)
	c.Keep(solid)
}

// glass is a pane dulled by salt spray.
func glass(c *paint.Canvas) {
	c.Fill(paint.Finish{Colour: 0x7c989e, Rough: 0.05})
	salt := c.Streaks(c.Specks(160, 2.5), 50).Scale(0.5).Max(c.Fractal(8, 6, 6, 0.7).Ramp(0.2, 3).Scale(0.5)).Max(c.Specks(500, 1.4).Scale(0.5))
	c.Coat(salt.Scale(0.4), paint.Finish{Colour: 0xccd0c8, Rough: 0.5})
	c.Raise(c.Noise(4, 10), 0.4)
}

// swell returns the heights of sharp-crested waves.
func swell(c *paint.Canvas, across, down int) paint.Field {
	heights, strength := c.Flat(0), float32(1)
	for range 5 {
		crests := c.Fractal(across, down, 2, 0.3).Abs()
		heights = heights.Add(crests.Warp(c.Noise(6, 6), c.Noise(6, 6), 7), -strength)
		across, down, strength = across*9/5, down*9/5, strength*0.62
	}
	return heights
}

func water(c *paint.Canvas) {
	c.Fill(paint.Finish{Colour: 0x4c8480, Rough: 0.04})
	ripples := c.Fractal(10, 12, 3, 0.4).Warp(c.Noise(7, 7), c.Noise(7, 7), 9)
	c.Raise(ripples, 2)
	c.Shade(ripples, 0.05)
	net := c.Stones(9, 9).Edge.Ramp(7, -2).Warp(c.Fractal(14, 14, 2, 0.4), c.Fractal(14, 14, 2, 0.4), 7).Blur(3)
	c.Coat(net.Mul(c.Noise(8, 8).Ramp(-2, 2)).Scale(0.3), paint.Finish{Colour: 0x94c8bc, Rough: 0.04})
}

func sea(c *paint.Canvas) {
	c.Fill(paint.Finish{Colour: 0x405878, Rough: 0.12})
	waves := swell(c, 13, 8)
	c.Raise(waves, 2.4)
	// Each wave's far slope mirrors more of the sky.
	c.Coat(waves.Shift(1.5, 0.5).Add(waves, -1).Ramp(-0.05, 0.6).Scale(0.7), paint.Finish{Colour: 0x8c94b0, Rough: 0.12})
	c.Shade(waves.Add(waves.Blur(8), -1), 0.3)
	c.Level(0.8)
}

// cascade is white water that runs along u.
func cascade(c *paint.Canvas) {
	c.Fill(paint.Finish{Colour: 0x5c9898, Rough: 0.1})
	streaks := c.Fractal(4, 36, 4, 0.7).Warp(c.Noise(9, 9), c.Noise(9, 9), 3)
	c.Raise(streaks, 1.5)
	c.Coat(streaks.Add(c.Noise(50, 110), 0.35).Ramp(-0.6, 1.2), paint.Finish{Colour: 0xe4f0f0, Rough: 0.45})
}

// lamp is a ribbed diffuser, even enough to be cut to any size.
func lamp(colour paint.Colour) func(*paint.Canvas) {
	return func(c *paint.Canvas) {
		ribs := c.Plot(func(x, _ float32) float32 { cos, _ := paint.Turn(x / 8); return 0.5 + 0.5*cos })
		prisms := c.Plot(func(_, y float32) float32 { cos, _ := paint.Turn(y / 4); return 0.5 + 0.5*cos })
		c.Fill(paint.Finish{Colour: 0xd4d4d4, Rough: 0.3})
		c.Stain(c.Flat(0.85), colour)
		c.Shade(ribs, -0.12)
		c.Raise(ribs, -1)
		c.Glow(ribs.Scale(0.2).Add(prisms, 0.04).Not(), colour)
	}
}
