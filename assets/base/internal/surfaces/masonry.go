package main

import "glint/assets/base/internal/paint"

func brick(c *paint.Canvas) {
	bricks := c.Bond(10, 32)
	c.Fill(paint.Finish{Colour: 0xa47460, Rough: 0.85})
	c.Coat(bricks.Random().Ramp(-0.2, 1.6), paint.Finish{Colour: 0xb08c6c, Rough: 0.85})
	c.Coat(bricks.Random().Ramp(0.2, 1.1).Scale(0.85), paint.Finish{Colour: 0x745a54, Rough: 0.7})
	c.Shade(bricks.Random(), 0.11)
	fired := bricks.Shuffle(c.Fractal(20, 36, 5, 0.75))
	c.Shade(fired, 0.1)
	c.Shade(c.Noise(220, 220), 0.05)
	c.Raise(fired, 0.16)
	c.Raise(bricks.Tilt(), 0.025)
	c.Raise(c.Specks(1600, 1.5), -0.8)

	edge := bricks.Edge.Add(c.Fractal(64, 64, 3, 0.7), 0.3).Add(c.Fractal(40, 40, 2, 0.6).Ramp(1, 3), -2.2)
	mortar := edge.Ramp(1.9, 0.9)
	c.Raise(edge.Ramp(3, 0.4), -1.3)
	c.Coat(mortar, paint.Finish{Colour: 0xb0a898, Rough: 0.95})
	c.Shade(mortar.Mul(c.Fractal(10, 10, 6, 0.85)), 0.16)

	salt := c.Fractal(9, 7, 7, 0.8).Ramp(0.7, 2.8)
	c.Coat(salt.Scale(0.3), paint.Finish{Colour: 0xd0c8bc, Rough: 0.95})
	rainMarks(c, 0.5)
	c.Level(0.8)
	c.Occlude(0.9)
}

// plaster is a painted wall, flaking where the damp has reached it.
func plaster(colour paint.Colour) func(*paint.Canvas) {
	return func(c *paint.Canvas) {
		c.Fill(paint.Finish{Colour: colour, Rough: 0.6})
		c.Shade(c.Fractal(8, 8, 7, 0.88), 0.035)
		c.Shade(c.Fractal(20, 3, 3, 0.7), 0.012)
		c.Raise(c.Fractal(10, 10, 4, 0.5), 0.5)
		c.Raise(c.Noise(170, 170), 0.03)

		cracks := c.Cracks(3, 170)
		damp := c.Fractal(30, 26, 5, 0.72).Add(cracks.Blur(6), 6)
		flakes, bare := damp.Ramp(2.3, 2.45), damp.Ramp(2.8, 2.95)
		c.Stain(damp.Ramp(0.6, 2.6).Scale(0.35), 0xe4dcc8)
		c.Coat(flakes.Scale(0.45), paint.Finish{Colour: 0xbcbcac, Rough: 0.8})
		c.Coat(bare.Scale(0.7), paint.Finish{Colour: 0xaca89c, Rough: 0.95})
		c.Raise(flakes.Add(bare, 1), -0.5)
		crack(c, cracks.Scale(0.4))

		c.Stain(c.Streaks(flakes, 60).Scale(0.3), 0xd0c4ac)
		c.Shade(c.Scratches(30, 45, 0.08), -0.14)
		c.Raise(c.Specks(130, 1.6), -0.7)
		rainMarks(c, 0.28)
		c.Level(0.7)
		c.Occlude(1)
	}
}

// setTiles turns the colours on the canvas into tiles, each a little out of true, and grouts them.
func setTiles(c *paint.Canvas, tiles paint.Cells, grout paint.Colour) {
	c.Raise(tiles.Tilt(), 0.018)
	c.Raise(tiles.Shuffle(c.Noise(32, 32)), 0.07)
	crack(c, tiles.Shuffle(c.Cracks(26, 160)).Mul(tiles.Some(0.12)).Scale(0.7))

	dirt := c.Fractal(9, 9, 6, 0.75)
	c.Stain(tiles.Edge.Add(dirt, -1.6).Ramp(5, -3).Scale(0.5), 0xc8c0ac)
	c.Roughen(dirt.Ramp(0, 2), 0.2)

	edge := tiles.Edge.Add(c.Fractal(60, 60, 2, 0.6).Ramp(1.8, 3), -3)
	gaps := edge.Ramp(1.6, 0.6)
	c.Raise(edge.Ramp(3, 0), -1)
	c.Coat(gaps, paint.Finish{Colour: grout, Rough: 0.95})
	c.Stain(gaps.Mul(dirt.Ramp(-0.8, 1.8)), 0xaca694)
}

func tileWhite(c *paint.Canvas) {
	tiles := c.Grid(16, 16)
	c.Fill(paint.Finish{Colour: 0xd0d2ce, Rough: 0.15})
	c.Shade(tiles.Random(), 0.04)
	c.Stain(tiles.Random().Ramp(0.2, 1.4), 0xf8f4e6)
	c.Stain(tiles.Some(0.05), 0xecf2f2)
	setTiles(c, tiles, 0xa8a59c)
	c.Stain(c.Streaks(c.Specks(36, 5).Mul(tiles.Edge.Ramp(6, 1)), 60).Scale(0.4), 0xd8c098)
	rainMarks(c, 0.25)
	c.Occlude(0.7)
}

func tilePool(c *paint.Canvas) {
	tiles := c.Grid(16, 16)
	c.Fill(paint.Finish{Colour: 0x68a4a2, Rough: 0.15})
	c.Coat(tiles.Random().Ramp(-0.4, 1.6), paint.Finish{Colour: 0x6098a8, Rough: 0.15})
	c.Coat(tiles.Random().Ramp(0.2, 1.6), paint.Finish{Colour: 0x8cc0b0, Rough: 0.15})
	c.Shade(tiles.Random(), 0.08)
	c.Shade(tiles.Shuffle(c.Fractal(30, 30, 3, 0.6)), 0.035)
	setTiles(c, tiles, 0xb4bcb0)
	scale := c.Fractal(4, 12, 7, 0.72).Ramp(0.5, 2.6)
	c.Coat(scale.Scale(0.25), paint.Finish{Colour: 0xc0c8b8, Rough: 0.9})
	rainMarks(c, 0.3)
	c.Occlude(0.7)
}

func tileFloor(c *paint.Canvas) {
	tiles := c.Grid(8, 8)
	c.Fill(paint.Finish{Colour: 0xb2ac9e, Rough: 0.3})
	chequer := c.Plot(func(x, y float32) float32 { return float32((int(x/64) + int(y/64)) % 2) })
	c.Coat(chequer, paint.Finish{Colour: 0x949890, Rough: 0.3})
	c.Shade(tiles.Random(), 0.06)
	c.Shade(tiles.Shuffle(c.Fractal(16, 16, 4, 0.7)), 0.035)
	c.Shade(c.Specks(5000, 1.4), -0.22)
	c.Shade(c.Specks(3500, 1.6), 0.2)
	c.Shade(c.Scratches(24, 50, 0.25).Blur(2), -0.5)
	c.Shade(c.Scratches(70, 50, 0.25), 0.12)
	setTiles(c, tiles, 0x78746a)
	c.Occlude(0.7)
}

// ceiling is acoustic boards hung in a grid of painted bars.
func ceiling(c *paint.Canvas) {
	boards := c.Grid(4, 4)
	c.Fill(paint.Finish{Colour: 0xc6c4ba, Rough: 0.95})
	c.Shade(boards.Random(), 0.04)
	c.Stain(boards.Random().Ramp(0, 1.5), 0xf8f5ec)
	fissures := c.Fractal(190, 256, 2, 0.6).Ramp(1, 2.2).Max(c.Specks(4500, 0.9))
	c.Raise(fissures, -0.35)
	c.Shade(fissures, -0.12)

	leak := boards.Shuffle(c.Fractal(6, 6, 6, 0.5)).Add(boards.Edge, -0.02).Mul(boards.Some(0.5))
	c.Stain(leak.Ramp(0.5, 0.6).Mul(leak.Ramp(1.6, 0.1)).Scale(0.35), 0xe4d0a8)
	c.Stain(boards.Edge.Add(c.Fractal(12, 12, 4, 0.6), 4).Ramp(20, 0).Scale(0.35), 0xd0ccc0)

	bars := boards.Edge.Ramp(4.4, 3.4)
	c.Coat(bars, paint.Finish{Colour: 0xbcbebc, Rough: 0.45})
	c.Raise(boards.Edge.Band(4, 6.5), -1.5)
	c.Shade(boards.Edge.Band(4, 5.5), -0.3)
	c.Stain(bars.Mul(c.Fractal(24, 24, 4, 0.8).Ramp(0.8, 2.5)).Scale(0.6), rustStain)
	c.Occlude(0.8)
}
