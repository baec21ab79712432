package main

import "glint/assets/base/internal/paint"

// The station's paints, and the colour that rusty water multiplies a surface by.
const (
	structuralBlue paint.Colour = 0x74808c
	safetyYellow   paint.Colour = 0xd4aa40
	signalRed      paint.Colour = 0xb45242
	signalBlue     paint.Colour = 0x4470c4
	machineTeal    paint.Colour = 0x5c928e
	sootBlack      paint.Colour = 0x343436
	enamelWhite    paint.Colour = 0xd8d8d0
	rustStain      paint.Colour = 0xd4a478
)

func gloss(colour paint.Colour) paint.Finish { return paint.Finish{Colour: colour, Rough: 0.42} }

func bareSteel() paint.Finish { return paint.Finish{Colour: 0xaeb1b4, Rough: 0.36, Metal: 1} }

// corrode covers the canvas with mottled, pitted rust.
func corrode(c *paint.Canvas, cover paint.Field) {
	mottle := c.Fractal(40, 40, 4, 0.85)
	c.Coat(cover, paint.Finish{Colour: 0x805634, Rough: 0.9})
	c.Coat(cover.Mul(mottle.Ramp(0, 2)), paint.Finish{Colour: 0xa86c40, Rough: 0.95})
	c.Coat(cover.Mul(mottle.Ramp(-0.3, -2)), paint.Finish{Colour: 0x604630, Rough: 0.8})
	c.Raise(cover.Mul(mottle), 0.14)
}

// weather ages whatever is painted on steel. The paint fades, chips at edges and rusts, and dirt fills the hollows.
// Wear 0 chips little but the edges; wear 1 leaves scabs all over.
func weather(c *paint.Canvas, wear float32) {
	edges, hollows := c.Edges(4, 0.7), c.Cavities(8, 1.2)
	fading := c.Fractal(8, 6, 6, 0.72)
	c.Shade(fading, 0.035)
	c.Coat(fading.Ramp(0, 3).Scale(0.07), paint.Finish{Colour: 0xc8c8c0, Rough: 1})
	c.Roughen(fading, 0.04)
	film := c.Fractal(24, 16, 5, 0.95)
	c.Coat(film.Ramp(-0.8, 3).Scale(0.24), paint.Finish{Colour: 0x6c665c, Rough: 0.9})
	c.Raise(c.Fractal(8, 8, 3, 0.4), 0.35)

	damage := c.Fractal(48, 48, 4, 0.85).Add(c.Noise(20, 20), 0.45).Add(edges, 1.7).Add(hollows, 0.6)
	from := 3.15 - wear
	chips := damage.Ramp(from, from+0.12).Max(c.Specks(int(100+400*wear), 1.5).Mul(damage.Ramp(0, 1)))
	rusted := damage.Ramp(from+0.15, from+0.35)
	c.Stain(damage.Ramp(from-1.3, from+0.3).Scale(0.4), rustStain)
	c.Stain(c.Streaks(rusted, 34).Scale(0.6), rustStain)
	c.Coat(chips, paint.Finish{Colour: 0x807060, Rough: 0.7})
	c.Raise(chips, -0.35)
	corrode(c, rusted)
	c.Coat(edges.Mul(damage.Ramp(0.8, 2.8)).Scale(0.55), bareSteel())
	c.Coat(c.Scratches(int(30+50*wear), 46, 0.25).Scale(0.22), bareSteel())

	c.Stain(hollows.Mul(fading.Ramp(2.5, -1.5)).Scale(0.7), 0xb4aca0)
	c.Stain(c.Streaks(hollows, 26).Scale(0.3), 0xbcb4a8)
	rainMarks(c, 0.35)
	c.Occlude(1)
}

func paintedSteel(colour paint.Colour) func(*paint.Canvas) {
	return func(c *paint.Canvas) {
		c.Fill(gloss(colour))
		// Chips of an older coat, painted over.
		c.Raise(c.Fractal(14, 14, 5, 0.65).Ramp(1, 1.15), -0.22)
		weather(c, 0.8)
		c.Level(0.8)
	}
}

func hazard(c *paint.Canvas) {
	c.Fill(gloss(safetyYellow))
	stripes := c.Plot(func(x, y float32) float32 { return paint.Abs(paint.Repeat(x+y, 64) - 32) })
	c.Coat(stripes.Add(c.Noise(90, 90), 0.2).Ramp(15, 17), gloss(sootBlack))
	scuffs := c.Fractal(16, 60, 4, 0.9).Add(c.Noise(8, 8), 0.6).Ramp(1, 3)
	c.Coat(scuffs.Scale(0.45), paint.Finish{Colour: 0x8c8678, Rough: 0.8})
	weather(c, 1)
}

func steel(c *paint.Canvas) {
	c.Fill(bareSteel())
	grain := c.Fractal(10, 512, 3, 0.8)
	c.Shade(grain, 0.045)
	c.Shade(c.Fractal(2, 24, 3, 0.7), 0.018)
	c.Raise(grain, 0.03)
	c.Roughen(grain, 0.03)
	tarnish := c.Fractal(7, 10, 7, 0.72).Ramp(0, 2.6)
	c.Stain(tarnish.Scale(0.5), 0xd8d2c6)
	c.Roughen(tarnish, 0.2)
	scratches := c.Scratches(110, 110, 0.04).Max(c.Scratches(30, 50, 0.25))
	c.Shade(scratches, 0.22)
	c.Raise(scratches, -0.2)
	c.Stain(c.Specks(420, 1.6).Mul(tarnish), 0xb89070)
	c.Level(0.7)
}

func rust(c *paint.Canvas) {
	c.Fill(paint.Finish{Colour: 0x9a6e50, Rough: 0.9})
	age := c.Fractal(16, 11, 6, 0.85)
	c.Coat(age.Ramp(0, 2), paint.Finish{Colour: 0xb07c50, Rough: 0.95})
	c.Coat(age.Ramp(0, -1.8), paint.Finish{Colour: 0x7e5e4c, Rough: 0.8})
	for range 2 {
		scale := c.Fractal(16, 16, 5, 0.68).Add(age, -0.4).Ramp(0.9, 1.05)
		c.Raise(scale, 0.6)
		c.Coat(scale.Scale(0.5), paint.Finish{Colour: 0x786054, Rough: 0.65, Metal: 0.5})
	}
	c.Coat(c.Streaks(age.Ramp(1.3, 2), 50).Scale(0.5), paint.Finish{Colour: 0xb87a44, Rough: 0.95})
	grit := c.Fractal(128, 128, 2, 0.9)
	c.Shade(grit, 0.07)
	c.Raise(grit, 0.09)
	c.Raise(c.Specks(1100, 2), -0.7)
	c.Level(0.85)
	c.Occlude(1.2)
}

// tread is floor plate, its lugs polished by boots.
func tread(c *paint.Canvas) {
	const pitch = 32
	lug := func(u, v float32) float32 {
		u, v = paint.Repeat(u, pitch)-pitch/2, paint.Repeat(v, pitch)-pitch/2
		along, across := (u+v)/20, paint.Abs(u-v)/5.6
		return 1 - along*along - across
	}
	lugs := c.Plot(func(x, y float32) float32 { return max(lug(x, y), lug(pitch/2-x, y+pitch/2)) }).Ramp(-0.05, 0.55)
	c.Fill(paint.Finish{Colour: 0x929596, Rough: 0.5, Metal: 1})
	traffic := c.Fractal(7, 7, 7, 0.75)
	c.Shade(traffic, 0.06)
	c.Shade(c.Fractal(60, 60, 3, 1), 0.05)
	c.Raise(lugs, 1.6)
	sheltered := c.Cavities(5, 0.5)
	c.Coat(sheltered.Mul(traffic.Ramp(2, -2)).Scale(0.55), paint.Finish{Colour: 0x686054, Rough: 0.9})
	corrode(c, c.Fractal(40, 40, 4, 0.9).Add(traffic, -0.3).Add(sheltered, 1).Ramp(0.8, 3.6).Scale(0.6))
	c.Coat(lugs.Ramp(0.6, 1).Mul(c.Noise(40, 40).Add(traffic, 1).Ramp(-3, 2)).Scale(0.8), bareSteel())
	c.Shade(c.Scratches(90, 60, 0.25), 0.2)
	c.Level(0.8)
	c.Occlude(0.9)
}

// corrugated is cladding in four sheets to a repeat, screwed to two rails.
func corrugated(c *paint.Canvas) {
	sheets := c.Grid(4, 1)
	c.Fill(paint.Finish{Colour: 0x9ca6aa, Rough: 0.5, Metal: 0.3})
	c.Shade(sheets.Random(), 0.06)
	c.Shade(c.Stones(70, 70).Random(), 0.03)
	lap := sheets.X.Abs().Ramp(62.4, 63.6)
	c.Raise(lap, -1)
	c.Shade(lap, -0.3)
	heads := paint.Array(8, 2, func(x, y float32) paint.Shape { return paint.Disc(x+16, y, 3.4) })
	c.Raise(c.Bevel(2.5, heads...), 2)
	c.Stain(c.Streaks(c.Cover(heads...).Mul(c.Grid(8, 2).Random().Ramp(-1.4, 0.6)), 80), rustStain)
	weather(c, 0.6)
	c.Level(0.5)
	// The ribs come last: they are rolled, and do not wear as cut edges do.
	ribs := c.Plot(func(x, _ float32) float32 { return paint.Ramp(paint.Abs(paint.Repeat(x, 32)-16), 12, 5) })
	c.Raise(ribs, 4.5)
	c.Shade(ribs.Add(ribs.Blur(4), -1), 0.8)
	c.Stain(ribs.Not().Mul(c.Fractal(16, 4, 5, 0.7).Ramp(-4, 2)), 0xc4c2bc)
}
