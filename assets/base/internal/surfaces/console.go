package main

import (
	"fmt"

	"glint/assets/base/internal/paint"
)

// desk gathers the parts of the control panels by finish, so that each finish is painted once.
type desk struct {
	bezels, dials, marks, needles, knobs, pointers, toggles, tags, mimic []paint.Shape

	lit, unlit          map[paint.Colour][]paint.Shape
	captions, engraving []paint.Label // light on the tags; dark on dials and windows
}

func (d *desk) tag(x, y, width float32, text string) {
	d.tags = append(d.tags, paint.Box(x-width/2, y-6.5, x+width/2, y+6.5, 1))
	d.captions = append(d.captions, paint.Label{Text: text, X: x, Y: y, Height: 6.5, MaxWidth: width - 5})
}

// gauge is a round dial whose needle shows a reading from 0 to 1.
func (d *desk) gauge(x, y, radius, reading float32, unit string) {
	d.bezels = append(d.bezels, paint.Disc(x, y, radius+5))
	d.dials = append(d.dials, paint.Disc(x, y, radius))
	spoke := func(at, from, to, width float32) paint.Shape {
		dx, dy := paint.Turn(0.375 + 0.75*at)
		return paint.Line(x+dx*from*radius, y+dy*from*radius, x+dx*to*radius, y+dy*to*radius, width)
	}
	for i := range 21 {
		if at := float32(i) / 20; i%5 == 0 {
			d.marks = append(d.marks, spoke(at, 0.66, 0.88, 0.8))
		} else {
			d.marks = append(d.marks, spoke(at, 0.78, 0.88, 0.4))
		}
	}
	d.needles = append(d.needles, spoke(reading, -0.2, 0.78, 1))
	d.knobs = append(d.knobs, paint.Disc(x, y, 3.5))
	d.engraving = append(d.engraving, paint.Label{Text: unit, X: x, Y: y + radius*0.6, Height: 6})
}

func (d *desk) light(lens paint.Shape, colour paint.Colour, on bool) {
	if on {
		d.lit[colour] = append(d.lit[colour], lens)
	} else {
		d.unlit[colour] = append(d.unlit[colour], lens)
	}
}

func (d *desk) indicator(x, y float32, colour paint.Colour, on bool) {
	d.bezels = append(d.bezels, paint.Disc(x, y, 9))
	d.light(paint.Disc(x, y, 6.5), colour, on)
}

// selector is a rotary switch, turned clockwise from upright.
func (d *desk) selector(x, y, turns float32) {
	dx, dy := paint.Turn(turns - 0.25)
	d.bezels = append(d.bezels, paint.Box(x-17, y-17, x+17, y+17, 3))
	d.knobs = append(d.knobs, paint.Disc(x, y, 10), paint.Line(x-12*dx, y-12*dy, x+12*dx, y+12*dy, 4))
	d.pointers = append(d.pointers, paint.Line(x+3*dx, y+3*dy, x+13*dx, y+13*dy, 1))
}

// pumpPanel fills the top left quarter.
func (d *desk) pumpPanel() {
	for i, reading := range []float32{0.62, 0.7, 0.02} {
		x, running := 54+74*float32(i), i < 2
		d.gauge(x, 62, 27, reading, "BAR")
		d.tag(x, 110, 58, fmt.Sprint("PUMP ", i+1))
		d.indicator(x-14, 140, glowGreen, running)
		d.indicator(x+14, 140, glowRed, !running)
		d.selector(x, 184, reading/3-0.12)
		d.tag(x, 220, 58, "OFF  RUN")
	}
}

// alarmPanel fills the top right quarter.
func (d *desk) alarmPanel() {
	d.bezels = append(d.bezels, paint.Box(278, 26, 490, 156, 3))
	names := []string{"LOW FLOW", "HI TEMP", "TRIP", "SEAL", "SUMP HI", "GATE", "EARTH", "LUBE OIL", "FIRE", "DC FAIL", "VACUUM", "SCREEN"}
	for i, name := range names {
		x, y, colour := 316+68*float32(i%3), 44.5+31*float32(i/3), glowAmber
		if i%3 == 2 {
			colour = glowRed
		}
		d.light(paint.Box(x-32, y-13.5, x+32, y+13.5, 1), colour, i*i%7 < 2 || i == 2)
		d.engraving = append(d.engraving, paint.Label{Text: name, X: x, Y: y, Height: 8, MaxWidth: 58})
	}
	for i, name := range []string{"TEST", "ACCEPT", "RESET", "MUTE"} {
		x := 306 + 52*float32(i)
		d.toggles = append(d.toggles, paint.Disc(x, 188, 13).Outline(2))
		d.knobs = append(d.knobs, paint.Disc(x, 188, 10))
		d.tag(x, 220, 46, name)
	}
}

// busPanel fills the bottom left quarter with a diagram of the switch yard.
func (d *desk) busPanel() {
	d.tag(128, 286, 130, "132 KV BUSBAR")
	d.mimic = append(d.mimic, paint.Box(26, 308, 230, 314, 0))
	for i := range 4 {
		x, closed := 50+52*float32(i), i != 1
		d.mimic = append(d.mimic, paint.Box(x-2, 310, x+2, 416, 0), paint.Disc(x, 427, 11).Outline(1.6), paint.Disc(x, 441, 11).Outline(1.6))
		if closed {
			d.indicator(x, 336, glowRed, true)
			d.selector(x, 380, 0)
		} else {
			d.indicator(x, 336, glowGreen, true)
			d.selector(x, 380, 0.25)
		}
		d.tag(x, 474, 40, fmt.Sprint("TX ", i+1))
	}
}

// generatorPanel fills the bottom right quarter.
func (d *desk) generatorPanel() {
	d.gauge(330, 334, 46, 0.68, "MW")
	for i, level := range []int{9, 5, 11} {
		x := 412 + 30*float32(i)
		d.bezels = append(d.bezels, paint.Box(x-11, 283, x+11, 386, 2))
		for step := range 12 {
			y, colour := 379-8*float32(step), glowGreen
			if step > 8 {
				colour = glowAmber
			}
			d.light(paint.Box(x-7, y-3, x+7, y+3, 0), colour, step < level)
		}
	}
	for i := range 6 {
		x, throw := 294+36*float32(i), float32(11-22*(i*i%3))
		d.indicator(x, 410, glowCyan, throw < 0)
		d.bezels = append(d.bezels, paint.Polygon(x, 443, 7, 6, 0))
		d.toggles = append(d.toggles, paint.Line(x, 443, x, 443+throw, 2.6), paint.Disc(x, 443+throw, 3.6))
	}
	d.tag(384, 474, 190, "EXCITATION AND GOVERNOR")
}

func (w signwriter) console(c *paint.Canvas) {
	d := desk{lit: map[paint.Colour][]paint.Shape{}, unlit: map[paint.Colour][]paint.Shape{}}
	d.pumpPanel()
	d.alarmPanel()
	d.busPanel()
	d.generatorPanel()

	plates(c, 0x9ca89c)
	bolt(c, 2.6, around(13, 2)...)
	c.Coat(c.Cover(d.mimic...), gloss(0x8c3830))
	weather(c, 0)
	mount := func(shapes []paint.Shape, height float32, finish paint.Finish) {
		cover := c.Cover(shapes...)
		c.Shade(cover.Blur(height+1).Shift(0, height/2), -0.6)
		c.Coat(cover, finish)
		c.Raise(c.Bevel(height+0.5, shapes...), height)
	}
	mount(d.tags, 0.8, gloss(sootBlack))
	mount(d.bezels, 2.5, gloss(0x54585c))
	mount(d.dials, 0.2, paint.Finish{Colour: 0xdcd8c4, Rough: 0.1})
	c.Glow(c.Cover(d.dials...), 0x70684c)
	for _, colour := range []paint.Colour{glowCyan, glowGreen, glowAmber, glowRed} {
		lit, unlit := d.lit[colour], d.unlit[colour]
		c.Coat(c.Cover(lit...).Max(c.Cover(unlit...)), paint.Finish{Colour: colour, Rough: 0.15})
		c.Shade(c.Cover(unlit...), -0.78)
		c.Shade(c.Cover(lit...), -0.3)
		c.Glow(c.Bevel(4, lit...), colour)
	}
	printing, needles := c.Cover(d.marks...).Max(c.Letters(w.bold, d.engraving...)), c.Cover(d.needles...)
	c.Coat(printing, gloss(0x202020))
	c.Coat(needles, gloss(0xb02820))
	c.Glow(printing.Max(needles).Max(c.Cover(d.knobs...)), 0)
	mount(d.knobs, 3.5, gloss(0x2c2c2e))
	mount(d.toggles, 2.5, bareSteel())
	c.Coat(c.Cover(d.pointers...).Max(c.Letters(w.bold, d.captions...)), gloss(enamelWhite))
	c.Occlude(0.6)
}
