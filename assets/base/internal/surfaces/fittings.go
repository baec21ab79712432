package main

import (
	"slices"

	"glint/assets/base/internal/paint"
)

// bolt fixes hexagonal heads on washers at points, given as x and y in turn.
func bolt(c *paint.Canvas, radius float32, points ...float32) {
	var washers, heads []paint.Shape
	for p := range slices.Chunk(points, 2) {
		washers = append(washers, paint.Disc(p[0], p[1], radius*1.5))
		heads = append(heads, paint.Polygon(p[0], p[1], radius, 6, c.Between(0, 1)))
	}
	cover := c.Cover(washers...)
	c.Stain(c.Streaks(cover.Mul(c.Noise(12, 12).Ramp(-0.5, 1)), 30).Scale(0.7), rustStain)
	c.Shade(cover.Blur(2).Shift(0, 1), -0.4)
	c.Coat(cover, paint.Finish{Colour: 0x7c7c7a, Rough: 0.5, Metal: 1})
	c.Coat(c.Cover(heads...), paint.Finish{Colour: 0x9c9e9e, Rough: 0.45, Metal: 1})
	c.Raise(cover, 0.6)
	c.Raise(c.Bevel(1.8, heads...), 1.8)
}

// around lists the points of a lattice that lie on the border of a square, in each quarter of the canvas.
func around(inset float32, perSide int) []float32 {
	const quarter = paint.Span / 2
	var points []float32
	step := (quarter - 2*inset) / float32(perSide-1)
	for q := range 4 {
		for i := range perSide * perSide {
			if column, row := i%perSide, i/perSide; column%(perSide-1) == 0 || row%(perSide-1) == 0 {
				points = append(points, float32(q%2*quarter)+inset+step*float32(column), float32(q/2*quarter)+inset+step*float32(row))
			}
		}
	}
	return points
}

// plates divides the canvas into four plates with dark gaps between them.
func plates(c *paint.Canvas, colour paint.Colour) paint.Cells {
	cells := c.Grid(2, 2)
	c.Fill(gloss(colour))
	c.Shade(cells.Random(), 0.05)
	c.Raise(cells.Edge.Ramp(4.5, 0.5), -3)
	c.Shade(cells.Edge.Ramp(2.2, 1), -0.7)
	return cells
}

func panel(c *paint.Canvas) {
	plates(c, 0x98a29e)
	pressed := paint.Array(2, 2, func(x, y float32) paint.Shape { return paint.Box(x-96, y-96, x+96, y+96, 12) })
	c.Raise(c.Bevel(5, pressed...), -2)
	var slots []paint.Shape
	for i := range 6 {
		y := 392 + 12*float32(i)
		slots = append(slots, paint.Line(326, y, 442, y, 2.6))
	}
	c.Raise(c.Bevel(2, slots...), -2)
	c.Shade(c.Cover(slots...), -0.8)
	hatch := paint.Box(84, 84, 172, 148, 5)
	c.Raise(c.Bevel(2.5, hatch), 1.8)
	bolt(c, 2.4, 93, 93, 163, 93, 93, 139, 163, 139)
	bolt(c, 4, around(16, 3)...)
	weather(c, 0.3)
}

func vent(c *paint.Canvas) {
	const pitch = 17
	cells := plates(c, 0x9ca2a4)
	opening := cells.Edge.Ramp(25, 27)
	// Each blade comes out of the dark under the one above, and ends in a lip.
	blade := cells.Y.Map(func(y float32) float32 { return paint.Repeat(y, pitch) })
	c.Raise(opening, -6)
	c.Raise(blade.Map(func(y float32) float32 { return y / pitch * paint.Ramp(y, pitch, pitch-2) }).Mul(opening), 5)
	c.Raise(cells.Edge.Band(20, 25), 1)
	mullion := cells.X.Abs().Ramp(3.5, 2).Mul(opening)
	c.Raise(mullion, 2)
	bolt(c, 3.2, around(12, 3)...)
	weather(c, 0.2)
	gaps := opening.Mul(mullion.Not())
	c.Shade(blade.Ramp(11, 2).Mul(gaps), -0.6)
	c.Coat(blade.Band(0, 4.5).Mul(gaps), paint.Finish{Colour: 0x242424, Rough: 1})
}

// trim is eight bands of one design, so that any of them can edge a step or a beam.
func trim(c *paint.Canvas) {
	across := c.Grid(1, 8).Y.Abs()
	c.Fill(gloss(0x84909a))
	c.Raise(across.Ramp(28, 32), -2.5)
	c.Shade(across.Ramp(30, 31.5), -0.55)
	web := across.Ramp(21, 17.5)
	c.Raise(web, -2.2)
	c.Shade(web, -0.12)
	rivets := paint.Array(8, 8, func(x, y float32) paint.Shape { return paint.Disc(x, y, 6.5) })
	c.Raise(c.Bevel(6.5, rivets...), 4)
	c.Shade(c.Cover(rivets...), 0.15)
	weather(c, 0.2)
}

// pipe has a bolted-on band at each repeat and a weld half way between.
func pipe(colour paint.Colour) func(*paint.Canvas) {
	return func(c *paint.Canvas) {
		c.Fill(gloss(colour))
		c.Shade(c.Fractal(3, 40, 4, 0.7), 0.03)
		fromBand := c.Plot(func(x, _ float32) float32 { return paint.Abs(x - 128) })
		fromWeld := c.Plot(func(x, _ float32) float32 { return paint.Abs(x - 384) }).Add(c.Noise(8, 100), 0.4)
		c.Raise(fromWeld.Ramp(5, 0), 1.6)
		c.Raise(fromWeld.Ramp(5, 2).Mul(c.Noise(30, 170)), 0.2)
		c.Stain(fromWeld.Add(c.Fractal(30, 20, 4, 0.7), 5).Ramp(18, -4).Scale(0.5), 0xc0a488)
		c.Stain(fromBand.Add(c.Fractal(24, 16, 4, 0.7), 8).Ramp(44, 8).Scale(0.6), 0xb8a48c)
		c.Coat(fromBand.Ramp(16.5, 15.5), paint.Finish{Colour: 0x8c9094, Rough: 0.5, Metal: 0.7})
		c.Raise(fromBand.Ramp(18, 14), 3)
		c.Raise(fromBand.Ramp(11, 8), -0.8)
		bolt(c, 3.6, 128, 32, 128, 96, 128, 160, 128, 224, 128, 288, 128, 352, 128, 416, 128, 480)
		weather(c, 0.6)
	}
}

// door is drawn for a leaf about two thirds as wide as it is tall, so its fittings are wide here.
func (w signwriter) door(c *paint.Canvas) {
	c.Fill(gloss(0x648c90))
	border := c.Grid(1, 1).Edge
	c.Raise(border.Ramp(7, 2), -3)
	c.Shade(border.Ramp(3, 1), -0.6)
	fields := []paint.Shape{paint.Box(56, 36, 456, 226, 12), paint.Box(56, 312, 456, 420, 12)}
	c.Raise(c.Bevel(7, fields...), -3.5)
	c.Shade(c.Cover(fields...), -0.1)

	var slots []paint.Shape
	for i := range 6 {
		y := 336 + 12*float32(i)
		slots = append(slots, paint.Line(130, y, 382, y, 2.6))
	}
	c.Raise(c.Bevel(2, slots...), -2)
	c.Shade(c.Cover(slots...), -0.8)

	kick := c.Cover(paint.Box(14, 446, 498, 498, 2))
	c.Raise(kick, 1)
	c.Coat(kick, gloss(safetyYellow))
	c.Coat(kick.Mul(c.Plot(func(x, y float32) float32 { return paint.Abs(paint.Repeat(x+1.4*y, 80) - 40) }).Ramp(19, 21)), gloss(sootBlack))
	notice := c.Cover(paint.Box(140, 172, 372, 206, 3))
	c.Raise(notice, 0.6)
	c.Coat(notice, gloss(enamelWhite))
	c.Coat(c.Letters(w.bold, paint.Label{Text: "KEEP CLEAR", X: 256, Y: 189, Height: 19, MaxWidth: 210}), gloss(sootBlack))

	port := paint.Box(160, 62, 352, 148, 16)
	c.Raise(c.Bevel(3, port.Outline(7)), 3.5)
	c.Coat(c.Cover(port.Outline(7)), bareSteel())
	plate := paint.Box(404, 238, 484, 300, 5)
	c.Raise(c.Bevel(2, plate), 1.5)
	c.Coat(c.Cover(plate), paint.Finish{Colour: 0x888b8e, Rough: 0.45, Metal: 1})
	c.Stain(c.Cover(paint.Disc(410, 262, 50)).Blur(30).Scale(0.6), 0xb4aca0)
	hinges := []paint.Shape{paint.Box(8, 60, 36, 104, 4), paint.Box(8, 244, 36, 288, 4), paint.Box(8, 384, 36, 428, 4)}
	c.Raise(c.Bevel(8, hinges...), 5)
	bolt(c, 3.6, 28, 22, 180, 18, 332, 18, 484, 22, 484, 130, 484, 360, 484, 428)
	weather(c, 0.45)

	pane := c.Cover(paint.Box(167, 69, 345, 141, 9))
	c.Coat(pane, paint.Finish{Colour: 0x34444c, Rough: 0.1})
	c.Shade(pane.Mul(c.Grid(32, 42).Edge.Ramp(1, 0)), 1.2)
	lever := []paint.Shape{paint.Line(350, 260, 446, 260, 6.5), paint.Disc(446, 260, 13)}
	c.Shade(c.Cover(lever...).Blur(4).Shift(0, 4), -0.65)
	c.Raise(c.Bevel(6, lever...), 5)
	c.Coat(c.Cover(lever...), paint.Finish{Colour: 0xc4c6c8, Rough: 0.25, Metal: 1})
	c.Coat(c.Cover(paint.Disc(446, 284, 4), paint.Line(446, 284, 446, 292, 1.8)), gloss(sootBlack))
}

// crate is a ribbed steel stillage with capped corners.
func (w signwriter) crate(c *paint.Canvas) {
	c.Fill(gloss(0x889068))
	border := c.Grid(1, 1).Edge
	c.Raise(border.Ramp(8, 0), -4)
	c.Raise(border.Ramp(44, 52), -6)
	c.Shade(border.Ramp(44, 52), -0.1)
	var ribs []paint.Shape
	for i := range 6 {
		x := 101 + 62*float32(i)
		ribs = append(ribs, paint.Line(x, 86, x, 164, 14), paint.Line(x, 348, x, 426, 14))
	}
	c.Raise(c.Bevel(8, ribs...), 4)
	// One box about the origin wraps into all four corners.
	capped := c.Bevel(3, paint.Box(-84, -84, 84, 84, 14)).Mul(border.Ramp(50, 46))
	c.Raise(capped, 2.5)
	c.Coat(capped, paint.Finish{Colour: 0x7c8082, Rough: 0.5, Metal: 0.6})

	stencil := c.Letters(w.bold,
		paint.Label{Text: "GPS-0417", X: 82, Y: 238, Height: 44, MaxWidth: 250, FromLeft: true},
		paint.Label{Text: "PUMP SPARES 340 KG", X: 82, Y: 288, Height: 18, MaxWidth: 250, FromLeft: true})
	thisWayUp := c.Cover(paint.Line(372, 236, 372, 280, 4), paint.Line(410, 236, 410, 280, 4), paint.Box(356, 290, 426, 297, 0),
		paint.Polygon(372, 232, 8, 3, 0.25), paint.Polygon(410, 232, 8, 3, 0.25))
	c.Coat(stencil.Max(thisWayUp).Mul(c.Fractal(40, 40, 4, 0.9).Ramp(-2.4, 0)), gloss(0xd8d4bc))
	bolt(c, 5, 26, 26, 66, 26, 26, 66, 486, 26, 446, 26, 486, 66, 26, 486, 66, 486, 26, 446, 486, 486, 446, 486, 486, 446,
		256, 26, 256, 486, 26, 256, 486, 256)
	weather(c, 0.6)
}
