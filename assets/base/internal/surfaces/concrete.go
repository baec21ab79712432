package main

import "glint/assets/base/internal/paint"

// cement lays cast concrete: cloudy at arm's length, sandy close up. Cuts of it break its clouds at their joints.
func cement(c *paint.Canvas, colour paint.Colour, cut func(paint.Field) paint.Field) {
	c.Fill(paint.Finish{Colour: colour, Rough: 0.85})
	clouds := cut(c.Fractal(8, 8, 6, 0.8))
	c.Shade(clouds, 0.06)
	c.Shade(c.Fractal(48, 48, 3, 0.9), 0.035)
	c.Stain(cut(c.Fractal(10, 7, 5, 0.7)).Ramp(-0.5, 2.5), 0xf8f5ef)

	// Where the smooth skin has weathered off, the sand and the stones show.
	open := cut(c.Fractal(9, 12, 7, 0.78)).Ramp(0.55, 1)
	sand := c.Fractal(200, 200, 2, 1)
	c.Shade(open, -0.08)
	c.Shade(sand.Add(sand.Mul(open), 1.2), 0.03)
	c.Raise(open, -0.3)
	c.Raise(sand.Add(sand.Mul(open), 2), 0.035)
	c.Raise(c.Fractal(12, 12, 4, 0.5), 0.35)
	c.Shade(c.Specks(2500, 1.4).Mul(open), 0.3)

	airHoles := c.Specks(1200, 1.7).Mul(clouds.Ramp(0.5, -0.7))
	c.Raise(airHoles, -1.1)
	c.Shade(airHoles, -0.3)
}

func uncut(f paint.Field) paint.Field { return f }

// crack opens cracks, with dirt along them.
func crack(c *paint.Canvas, cracks paint.Field) {
	c.Raise(cracks, -0.8)
	c.Shade(cracks, -0.4)
	c.Shade(cracks.Blur(5), -0.45)
}

// rainMarks streaks a wall faintly from top to bottom.
func rainMarks(c *paint.Canvas, strength float32) {
	runs := c.Fractal(28, 3, 5, 0.78).Add(c.Fractal(8, 8, 6, 0.7), 0.55)
	c.Stain(runs.Ramp(0, 2.6).Scale(strength), 0xc6c3ba)
	c.Shade(runs.Ramp(-0.6, -2.5), 0.12*strength)
}

// joints sinks the borders between cells, chipped here and there, and returns their cover.
func joints(c *paint.Canvas, cells paint.Cells, width, chipping float32) paint.Field {
	edge := cells.Edge.Add(c.Fractal(24, 24, 4, 0.7).Ramp(0.3, 3), -chipping)
	c.Raise(edge.Ramp(width/2+1.8, width/2-1), -1.6)
	return edge.Ramp(width/2+0.6, width/2-0.6)
}

func concrete(c *paint.Canvas) {
	cement(c, 0xaaa8a2, uncut)
	// Boards of the shuttering leave faint level courses.
	boards := c.Grid(1, 8)
	c.Shade(boards.Random(), 0.03)
	c.Shade(boards.Shuffle(c.Fractal(4, 80, 3, 0.7)), 0.018)
	fins := boards.Y.Abs().Ramp(30, 32).Mul(c.Fractal(6, 16, 5, 0.7).Ramp(-1, 1.5))
	c.Raise(fins, 0.7)
	c.Shade(fins.Shift(0, 2), -0.14)
	rainMarks(c, 0.5)
	crack(c, c.Cracks(2, 190).Scale(0.55))
	c.Level(0.65)
	c.Occlude(0.8)
}

func concretePanel(c *paint.Canvas) {
	panels := c.Grid(2, 2)
	cement(c, 0xb0aea8, panels.Shuffle)
	c.Shade(panels.Random(), 0.05)
	seams := joints(c, panels, 3, 3)
	c.Stain(seams, 0xbcb8b0)
	c.Stain(panels.Edge.Add(c.Fractal(16, 16, 5, 0.7), 7).Ramp(22, -8).Scale(0.4), 0xc8c4bc)

	cones := paint.Array(4, 4, func(x, y float32) paint.Shape { return paint.Disc(x, y, 7.5) })
	ties := c.Cover(paint.Array(4, 4, func(x, y float32) paint.Shape { return paint.Disc(x, y, 3) })...)
	c.Raise(c.Bevel(3, cones...), -2.5)
	c.Stain(c.Cover(cones...), 0xdcdad6)
	c.Coat(ties, paint.Finish{Colour: 0x4c443c, Rough: 0.9})
	c.Stain(c.Streaks(c.Cover(cones...), 40).Scale(0.45), 0xbcb8b0)
	c.Stain(c.Streaks(ties.Mul(c.Grid(4, 4).Some(0.4)), 60).Scale(0.7), rustStain)
	c.Stain(c.Streaks(panels.Y.Ramp(-125, -127).Mul(c.Fractal(14, 4, 3, 0.7).Ramp(-1, 1.3)), 55).Scale(0.65), 0xb8b5ac)
	rainMarks(c, 0.3)
	c.Level(0.5)
	c.Occlude(0.9)
}

func concreteDamp(c *paint.Canvas) {
	cement(c, 0x908f88, uncut)
	tide := c.Fractal(3, 14, 6, 0.66)
	c.Stain(tide.Ramp(-0.6, 1.6).Scale(0.6), 0xc4c3bb)
	salt := tide.Abs().Ramp(0.16, 0).Mul(c.Fractal(8, 8, 6, 0.8).Ramp(-0.5, 1.8))
	c.Coat(salt.Max(c.Streaks(salt, 22)).Scale(0.35), paint.Finish{Colour: 0xb8b8ac, Rough: 0.9})

	wet := c.Streaks(c.Fractal(26, 16, 4, 0.7).Ramp(1.2, 2), 60)
	c.Stain(wet.Scale(0.8), 0xacaca2)
	c.Roughen(wet.Add(tide.Ramp(-1, 1), 0.6), -0.38)
	algae := c.Fractal(40, 24, 4, 1).Add(wet, 1.2).Add(tide, 0.5).Ramp(0.3, 2.8)
	c.Coat(algae.Scale(0.55), paint.Finish{Colour: 0x545a3e, Rough: 0.6})

	barnacles := c.Specks(1300, 2.2).Mul(tide.Ramp(0.9, 1.5))
	c.Raise(barnacles, 1.2)
	c.Coat(barnacles.Scale(0.45), paint.Finish{Colour: 0xa4a292, Rough: 0.8})
	crack(c, c.Cracks(2, 220).Scale(0.7))
	c.Level(0.85)
	c.Occlude(0.9)
}

func concreteFloor(c *paint.Canvas) {
	slabs := c.Grid(2, 2)
	cement(c, 0xa29f98, slabs.Shuffle)
	c.Shade(slabs.Random(), 0.05)
	c.Shade(slabs.Shuffle(c.Fractal(3, 100, 3, 0.8).Warp(c.Flat(0), c.Noise(5, 3), 9)), 0.02)
	polished := c.Fractal(6, 6, 5, 0.65).Ramp(-0.5, 1.5)
	c.Roughen(polished, -0.35)
	c.Stain(polished.Scale(0.3), 0xdcdad6)

	drips := c.Specks(70, 6).Warp(c.Fractal(50, 50, 2, 0.6), c.Fractal(50, 50, 2, 0.6), 1.5).Blur(2)
	c.Stain(drips.Mul(c.Noise(8, 8).Ramp(-0.7, 1.5)).Scale(0.55), 0xaca69c)
	c.Shade(c.Scratches(70, 70, 0.25), 0.16)
	c.Shade(c.Scratches(20, 110, 0.25).Blur(2), -0.4)
	crack(c, slabs.Shuffle(c.Cracks(3, 240)).Scale(0.7))
	c.Level(0.6)

	c.Stain(slabs.Edge.Add(c.Fractal(16, 16, 5, 0.75), 5).Ramp(14, -6).Scale(0.55), 0xbcb6aa)
	c.Coat(joints(c, slabs, 3, 3.5).Scale(0.85), paint.Finish{Colour: 0x5c5850, Rough: 0.95})
	c.Occlude(0.8)
}

func asphalt(c *paint.Canvas) {
	c.Fill(paint.Finish{Colour: 0x7a7a7a, Rough: 0.85})
	worn := c.Fractal(7, 7, 6, 0.75)
	chips := c.Stones(128, 128)
	stones := chips.Edge.Ramp(0.1, 0.9)
	c.Raise(stones.Mul(chips.Random().Ramp(-1.5, 1)), 0.55)
	c.Shade(stones.Mul(chips.Random()), 0.24)
	c.Coat(stones.Mul(chips.Some(0.1)).Mul(worn.Ramp(-4, 3)).Scale(0.7), paint.Finish{Colour: 0xa8a398, Rough: 0.8})
	c.Shade(worn, 0.06)
	tar := c.Fractal(9, 9, 6, 0.7).Ramp(0.9, 2.2)
	c.Coat(tar.Scale(0.4), paint.Finish{Colour: 0x5c5c5e, Rough: 0.3})
	crack(c, c.Cracks(4, 260))
	c.Level(0.75)
	c.Occlude(0.8)
}

// rock is bedded stone, broken into flat facets at three scales.
func rock(c *paint.Canvas) {
	c.Fill(paint.Finish{Colour: 0x928d85, Rough: 0.85})
	dx, dy := c.Fractal(12, 12, 5, 0.72), c.Fractal(10, 10, 5, 0.72)
	roughen := func(f paint.Field) paint.Field { return f.Warp(dx, dy, 2.6) }
	for _, scale := range []struct {
		columns, rows  int
		tilt, fissures float32
	}{{4, 7, 0.2, 0.8}, {9, 16, 0.3, 0.35}, {24, 36, 0.36, 0.1}} {
		blocks := c.Stones(scale.columns, scale.rows)
		c.Raise(roughen(blocks.Tilt().Mul(blocks.Edge.Ramp(-4, 7))), scale.tilt)
		c.Shade(roughen(blocks.Random()), 0.08)
		// The top of a block is bleached, and its underside stays damp.
		c.Shade(roughen(blocks.Y), -0.3*float32(scale.rows)/paint.Span)
		fissures := roughen(blocks.Edge.Ramp(2, -0.5)).Mul(c.Fractal(9, 9, 3, 0.6).Ramp(-0.4, 1.2))
		c.Shade(fissures, -0.55*scale.fissures)
	}
	strata := c.Fractal(5, 56, 3, 0.8).Warp(dx, c.Noise(4, 6), 8)
	c.Raise(strata, 0.3)
	c.Shade(strata, 0.045)
	c.Stain(c.Fractal(10, 20, 5, 0.8).Ramp(0, 2.2), 0xf6ecdc)
	grit := c.Fractal(50, 60, 4, 0.85)
	c.Shade(grit, 0.08)
	c.Raise(grit, 0.3)
	lichen := c.Fractal(24, 24, 5, 0.95).Ramp(1.4, 2)
	c.Coat(lichen.Scale(0.4), paint.Finish{Colour: 0xb0b09c, Rough: 0.95})
	rainMarks(c, 0.4)
	c.Occlude(0.45)
	c.Level(0.8)
}
