package main

import (
	"fmt"

	"glint/assets/base/internal/paint"
)

// The colours of lit things.
const (
	glowCyan  paint.Colour = 0x70e0f8
	glowGreen paint.Colour = 0x70f898
	glowAmber paint.Colour = 0xffb840
	glowRed   paint.Colour = 0xff4830
)

// display gathers what one of the four screens shows, in its own coordinates from 0 to 256.
type display struct {
	title         string
	ground, ink   paint.Colour
	bright, faint []paint.Shape
	alert         []paint.Shape // drawn in amber
	labels        []paint.Label
}

func (d *display) print(x, y float32, text string) {
	d.labels = append(d.labels, paint.Label{Text: text, X: x, Y: y, Height: 7, MaxWidth: 236 - x, FromLeft: true})
}

func (w signwriter) screen(c *paint.Canvas) {
	quarters := c.Grid(2, 2)
	c.Fill(paint.Finish{Colour: 0x242a2e, Rough: 0.12})
	scanLines := c.Grid(1, 128).Y.Ramp(-4, 1)
	for i, d := range []display{plantDiagram(), graphs(c), eventLog(), alarm()} {
		place := func(cover paint.Field) paint.Field { return cover.Shift(float32(i%2*256), float32(i/2*256)) }
		c.Glow(place(c.Cover(paint.Box(9, 9, 247, 247, 6))).Mul(scanLines), d.ground)
		title := c.Letters(w.bold, paint.Label{Text: d.title, X: 24, Y: 27, Height: 9, MaxWidth: 208, FromLeft: true})
		ink := c.Cover(d.bright...).Max(c.Letters(w.bold, d.labels...)).Max(c.Cover(d.faint...).Scale(0.12))
		ink = place(ink.Max(c.Cover(paint.Box(18, 18, 238, 36, 1)).Mul(title.Not()).Scale(0.7)))
		alert := place(c.Cover(d.alert...))
		c.Glow(ink.Mul(scanLines).Add(ink.Blur(4), 0.12), d.ink)
		c.Glow(alert.Mul(scanLines), glowAmber)
		c.Coat(ink.Scale(0.25), paint.Finish{Colour: d.ink, Rough: 0.12})
	}
	c.Coat(quarters.Edge.Ramp(9.5, 8.5), gloss(0x505458))
	c.Raise(quarters.Edge.Ramp(10, 6).Add(quarters.Edge.Ramp(2, 0), -0.5), 2.5)
	c.Occlude(1)
}

func plantDiagram() display {
	d := display{title: "COOLING WATER  UNIT 1", ground: 0x0c2838, ink: glowCyan}
	d.bright = append(paint.Path(1.2, 46, 130, 66, 130), paint.Line(66, 74, 66, 186, 1.2), paint.Line(174, 74, 174, 186, 1.2),
		paint.Line(174, 130, 192, 130, 1.2), paint.Box(22, 96, 46, 164, 2).Outline(0.8), paint.Box(192, 88, 232, 172, 14).Outline(0.9))
	d.faint = append(d.faint, paint.Box(24, 116, 44, 162, 0), paint.Box(194, 90, 230, 170, 12), paint.Box(18, 212, 238, 238, 0))
	d.bright = append(d.bright, paint.Path(0.7, 200, 102, 224, 113, 200, 124, 224, 135, 200, 146, 224, 157)...)
	for i, state := range []string{"P1 RUN", "P2 RUN", "P3 TRIP"} {
		y := 74 + 56*float32(i)
		pump := []paint.Shape{paint.Disc(104, y, 13).Outline(1.1), paint.Polygon(104, y, 4.5, 3, 0.5),
			paint.Polygon(142, y, 3.5, 3, 0.5), paint.Polygon(154, y, 3.5, 3, 0)}
		if i == 2 {
			d.alert = pump
		} else {
			d.bright = append(d.bright, pump...)
		}
		d.bright = append(d.bright, paint.Line(66, y, 90, y, 1.2), paint.Line(118, y, 174, y, 1.2))
		d.print(84, y-23, state)
	}
	d.print(23, 86, "SEA")
	d.print(196, 78, "COND")
	d.print(24, 225, "FLOW 18.4 M3/S  TEMP 11.2 C")
	return d
}

func graphs(c *paint.Canvas) display {
	d := display{title: "GENERATOR LOAD  24 H", ground: 0x0a2418, ink: glowGreen}
	for i := range 9 {
		x, y := 44+24*float32(i), 46+13*float32(i)
		d.faint = append(d.faint, paint.Line(x, 46, x, 150, 0.5), paint.Line(44, y, 236, y, 0.5))
	}
	var load, heat []float32
	for x := float32(44); x <= 236; x += 3 {
		cos, sin := paint.Turn(x / 130)
		load = append(load, x, 76+12*sin+56*paint.Ramp(x, 196, 212)+c.Between(-3, 3))
		heat = append(heat, x, 124+6*cos-62*paint.Ramp(x, 170, 240)+c.Between(-1, 1))
	}
	d.bright, d.alert = paint.Path(0.8, load...), paint.Path(0.8, heat...)
	for i := range 12 {
		x := 44 + 16*float32(i)
		d.faint = append(d.faint, paint.Box(x, 172, x+11, 222, 0))
		d.bright = append(d.bright, paint.Box(x, c.Between(176, 212), x+11, 222, 0))
	}
	for i, mark := range []string{"600", "300", "0"} {
		d.print(19, 48+50*float32(i), mark)
	}
	d.print(44, 162, "STATOR TEMPERATURES")
	d.print(44, 233, "412 MW   49.82 HZ")
	return d
}

func eventLog() display {
	d := display{title: "EVENT LOG", ground: 0x241808, ink: glowAmber}
	events := []string{"SHIFT B SIGNED ON", "TIDE 3.1 M RISING", "SCREEN 2 WASH DONE", "SEA GATE OPENED", "BADGE NOT KNOWN",
		"CAMERA 4 NO SIGNAL", "CAMERA 5 NO SIGNAL", "PUMP 3 TRIPPED", "YARD FENCE BREACH", "MUSTER 0 OF 23",
		"LINK TO GRID LOST", "REMOTE OVERRIDE", "DOORS LOCKED"}
	for i, event := range events {
		d.print(20, 49+14*float32(i), fmt.Sprintf("18:%02d %s", 2+i*4+i*i%3, event))
	}
	d.print(20, 231, ">")
	d.bright = append(d.bright, paint.Box(32, 226, 39, 236, 0))
	return d
}

func alarm() display {
	d := display{title: "SECURITY", ground: 0x38080a, ink: glowRed}
	d.bright = []paint.Shape{paint.Polygon(128, 108, 26, 3, 0.25).Outline(3), paint.Line(128, 84, 128, 108, 4), paint.Disc(128, 121, 4.5)}
	for x := float32(22); x < 226; x += 18 {
		d.alert = append(d.alert, paint.Line(x, 234, x+12, 222, 3))
	}
	d.labels = []paint.Label{{Text: "LOCKDOWN", X: 128, Y: 166, Height: 24, MaxWidth: 210}, {Text: "INTRUDERS ON SITE", X: 128, Y: 198, Height: 10, MaxWidth: 210}}
	return d
}
