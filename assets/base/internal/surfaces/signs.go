package main

import (
	"golang.org/x/image/font/sfnt"

	"glint/assets/base/internal/paint"
	"glint/assets/base/internal/typeface"
)

// signwriter holds the game's typeface. The recipes that need lettering are its methods.
type signwriter struct{ bold *sfnt.Font }

func newSignwriter() (signwriter, error) {
	bold, err := sfnt.Parse(typeface.BoldTTF())
	return signwriter{bold}, err
}

// sign is one of the four rows of a sign texture.
type sign struct {
	ground, ink paint.Colour
	lines       []string
	// emblem draws beside the text, around a centre. It may be nil.
	emblem      func(c *paint.Canvas, x, y float32, s sign)
	emblemRight bool
}

func (w signwriter) areaSigns(c *paint.Canvas) {
	area := func(name string) sign { return sign{ground: 0x34587c, ink: enamelWhite, lines: []string{name}} }
	w.enamel(c, area("INTAKE 01"), area("PUMP HALL"), area("CONTROL"), area("SCREEN HOUSE"))
}

func (w signwriter) waySigns(c *paint.Canvas) {
	w.enamel(c,
		sign{ground: enamelWhite, ink: sootBlack, lines: []string{"TURBINE HALL"}, emblem: arrow, emblemRight: true},
		sign{ground: 0x2c8c54, ink: enamelWhite, lines: []string{"EXIT"}, emblem: runner},
		sign{ground: enamelWhite, ink: sootBlack, lines: []string{"PIPE GALLERY"}},
		sign{ground: enamelWhite, ink: sootBlack, lines: []string{"SWITCH YARD"}})
}

func (w signwriter) coolantSigns(c *paint.Canvas) {
	area := func(ground paint.Colour, name string) sign {
		return sign{ground: ground, ink: enamelWhite, lines: []string{name}}
	}
	w.enamel(c, area(0x34587c, "COOLING TOWER"), area(0x2c7c68, "FILTER BEDS"), area(0xb03830, "EXCHANGERS"), area(0xa87020, "FAN DECK"))
}

func (w signwriter) spillwaySigns(c *paint.Canvas) {
	w.enamel(c,
		sign{ground: 0xb83028, ink: enamelWhite, lines: []string{"RED GATE"}},
		sign{ground: 0x3060c0, ink: enamelWhite, lines: []string{"BLUE GATE"}},
		sign{ground: enamelWhite, ink: sootBlack, lines: []string{"SPILLWAY"}, emblem: waves},
		sign{ground: enamelWhite, ink: sootBlack, lines: []string{"CULVERT"}})
}

func (w signwriter) turbineSigns(c *paint.Canvas) {
	w.enamel(c,
		sign{ground: 0x34587c, ink: enamelWhite, lines: []string{"TURBINE HALL"}},
		sign{ground: 0xa87020, ink: enamelWhite, lines: []string{"BOILER HOUSE"}},
		sign{ground: 0x2c7c68, ink: enamelWhite, lines: []string{"CONDENSERS"}},
		sign{ground: 0xb03830, ink: enamelWhite, lines: []string{"TO THE REACTOR"}})
}

func (w signwriter) reactorSigns(c *paint.Canvas) {
	w.enamel(c,
		sign{ground: 0xe0b830, ink: sootBlack, lines: []string{"CONTAINMENT"}},
		sign{ground: 0x3060c0, ink: enamelWhite, lines: []string{"FUEL POND"}, emblem: waves},
		sign{ground: 0xb03830, ink: enamelWhite, lines: []string{"ROD DRIVES"}},
		sign{ground: 0xb03830, ink: enamelWhite, lines: []string{"SCRAM"}})
}

func (w signwriter) warningSigns(c *paint.Canvas) {
	w.enamel(c,
		sign{ground: 0xe0b830, ink: sootBlack, lines: []string{"DANGER", "HIGH VOLTAGE"}, emblem: lightning},
		sign{ground: 0xe0b830, ink: sootBlack, lines: []string{"DEEP WATER"}, emblem: waves},
		sign{ground: 0xb03830, ink: enamelWhite, lines: []string{"AUTHORISED", "STAFF ONLY"}, emblem: noEntry},
		sign{ground: 0x2c4858, ink: 0xe0d8bc, lines: []string{"GREYHAVEN", "POWER STATION"}, emblem: sunset})
}

// enamel paints signs from the top down, screws them on and weathers them.
func (w signwriter) enamel(c *paint.Canvas, signs ...sign) {
	const rowHeight = paint.Span / 4
	var screws []float32
	for row, s := range signs {
		top := float32(row * rowHeight)
		middle := top + rowHeight/2
		c.Coat(c.Cover(paint.Box(-1, top, paint.Span+1, top+rowHeight, 0)), gloss(s.ground))
		c.Coat(c.Cover(paint.Box(10, top+10, paint.Span-10, top+rowHeight-10, 9).Outline(1.6)), gloss(s.ink))
		label := paint.Label{X: 256, Y: middle, Height: 54, MaxWidth: 424}
		if s.emblem != nil {
			side := float32(1)
			if s.emblemRight {
				side = -1
			}
			s.emblem(c, 256-side*170, middle, s)
			label.X, label.MaxWidth = 256+side*53, 316
		}
		var labels []paint.Label
		if len(s.lines) > 1 {
			label.Y, label.Height = middle-22, 32
		}
		for _, line := range s.lines {
			label.Text = line
			labels = append(labels, label)
			label.Y += 44
		}
		c.Coat(c.Letters(w.bold, labels...), gloss(s.ink))
		screws = append(screws, 23, middle, paint.Span-23, middle)
	}
	rim := c.Grid(1, 4).Edge
	c.Raise(rim.Ramp(6, 2), -2)
	c.Coat(rim.Ramp(2.5, 1.5), gloss(0x585450))
	bolt(c, 3, screws...)
	weather(c, 0)
}

func arrow(c *paint.Canvas, x, y float32, s sign) {
	c.Coat(c.Cover(append(paint.Path(7, x+6, y-28, x+34, y, x+6, y+28), paint.Line(x-34, y, x+30, y, 7))...), gloss(s.ink))
}

func runner(c *paint.Canvas, x, y float32, s sign) {
	x += 24
	figure := []paint.Shape{paint.Disc(x+14, y-32, 8), paint.Line(x+6, y-16, x-3, y+6, 7)}
	figure = append(figure, paint.Path(4, x-24, y-6, x-13, y-19, x+7, y-18, x+17, y-4, x+31, y-6)...)
	figure = append(figure, paint.Path(5, x-32, y+25, x-12, y+23, x-3, y+6, x+14, y+17, x+12, y+37)...)
	c.Coat(c.Cover(figure...), gloss(s.ink))
}

func warningTriangle(x, y float32) paint.Shape {
	return paint.Polygon(x, y+14, 24, 3, 0.25).Outline(2.8)
}

func lightning(c *paint.Canvas, x, y float32, s sign) {
	flash := paint.Path(3, x+3, y-10, x-7, y+11, x+7, y+7, x, y+23)
	c.Coat(c.Cover(append(flash, warningTriangle(x, y), paint.Polygon(x-1, y+25, 3.6, 3, 0.81))...), gloss(s.ink))
}

// ripple is a wavy line.
func ripple(x, y, halfWidth float32) []paint.Shape {
	var points []float32
	for along := -halfWidth; along <= halfWidth; along++ {
		cos, _ := paint.Turn(along / 14)
		points = append(points, x+along, y-2*cos)
	}
	return paint.Path(1.9, points...)
}

func waves(c *paint.Canvas, x, y float32, s sign) {
	shapes := append(ripple(x, y+18, 17), ripple(x, y+28, 23)...)
	c.Coat(c.Cover(append(shapes, warningTriangle(x, y), paint.Disc(x, y+4, 6))...), gloss(s.ink))
}

func noEntry(c *paint.Canvas, x, y float32, s sign) {
	c.Coat(c.Cover(paint.Disc(x, y, 37).Outline(3), paint.Box(x-26, y-7, x+26, y+7, 1)), gloss(s.ink))
}

// sunset is the station's badge.
func sunset(c *paint.Canvas, x, y float32, s sign) {
	c.Coat(c.Cover(paint.Disc(x, y+2, 22)).Mul(c.Cover(paint.Box(x-30, y-30, x+30, y+4, 0))), gloss(0xe09840))
	shapes := append(ripple(x, y+12, 27), ripple(x, y+22, 20)...)
	c.Coat(c.Cover(append(shapes, paint.Disc(x, y, 39).Outline(2.2))...), gloss(s.ink))
}
