package main

import (
	"fmt"
	"strings"

	"glint/assets/base/internal/paint"
)

// displays lists the materials that tell the player something. They are clean, and so cost the bake little.
func displays(w signwriter) []recipe {
	var digits, signals []func(*paint.Canvas)
	for _, character := range "0123456789-: " { // the frames of a target_character
		digits = append(digits, w.digit(character))
	}
	// A func_button shows the first pair while it is in, and the second while it is out. The third is for scripts.
	for _, colour := range []paint.Colour{0x30ff58, 0x30ff58, 0xffa018, 0xc07010, 0xff2818, 0xff2818} {
		signals = append(signals, signalLamp(colour))
	}
	return append(append(animation("digit", digits), animation("signal", signals)...),
		recipe{name: "labels", draw: w.labels, scale: 2},
		recipe{name: "bullseye", draw: bullseye, scale: 0.5},
		recipe{name: "monitor", draw: func(c *paint.Canvas) { c.Fill(gloss(displayGlass)) }, scale: 0.125, kind: "CAMERA"})
}

const displayGlass = 0x14181c

// animation makes glowing frames NAME_0, NAME_1 and so on, each of which names the next.
func animation(name string, frames []func(*paint.Canvas)) []recipe {
	recipes := make([]recipe, len(frames))
	for i, draw := range frames {
		next := fmt.Sprintf("station/%s_%d", name, (i+1)%len(frames))
		recipes[i] = recipe{
			name: fmt.Sprint(name, "_", i), draw: draw, scale: 0.25,
			header: header{Flags: []string{"LIGHT"}, Value: 250, Animation: next},
		}
	}
	return recipes
}

func (w signwriter) digit(character rune) func(*paint.Canvas) {
	return func(c *paint.Canvas) {
		c.Fill(gloss(displayGlass))
		c.Glow(c.Letters(w.bold, paint.Label{Text: string(character), X: 256, Y: 256, Height: 380}), 0xffb030)
	}
}

func signalLamp(colour paint.Colour) func(*paint.Canvas) {
	return func(c *paint.Canvas) {
		lens, ring := paint.Disc(256, 256, 170), paint.Disc(256, 256, 196).Outline(22)
		c.Fill(gloss(0x30363c))
		c.Coat(c.Cover(ring), paint.Finish{Colour: 0xc0c4c8, Rough: 0.35, Metal: 1})
		c.Raise(c.Bevel(20, ring), 14)
		c.Raise(c.Bevel(120, lens), 40)
		c.Glow(c.Cover(lens), colour)
	}
}

func bullseye(c *paint.Canvas) {
	c.Fill(gloss(enamelWhite))
	c.Coat(c.Cover(paint.Disc(256, 256, 44), paint.Disc(256, 256, 116).Outline(22), paint.Disc(256, 256, 206).Outline(22)), gloss(signalRed))
}

// The labels fill two columns of 16, from the top down. Maps pick one by its place, so new ones go at the end.
const (
	labelRows  = 16
	labelTexts = `DOORS, HIDDEN ROOMS, LIFTS, MACHINES, WATER, BREAKABLES, TRIGGERS, FORCES, HAZARDS, LIGHTS, DISPLAYS, MODELS,
		ORNAMENTS, LEVELS, LUA: LOCK, LUA: HELD LIGHT, LUA: ROTATOR, LUA: WALL, LUA: RANGE, WEAPONS, ITEMS, MONSTERS, SPARE,
		WORKSHOP, PUMP 1: +3 BAR, PUMP 2: +5 BAR, PUMP 3: +6 BAR, BYPASS: -2 BAR, RELEASE AT 7 BAR, INTERLOCK`
)

func (w signwriter) labels(c *paint.Canvas) {
	const width, height = paint.Span / 2, paint.Span / labelRows
	var labels []paint.Label
	var borders []paint.Shape
	for i, text := range strings.Split(labelTexts, ",") {
		left, top := float32(i/labelRows*width), float32(i%labelRows*height)
		labels = append(labels, paint.Label{Text: strings.TrimSpace(text), X: left + width/2, Y: top + height/2, Height: 17, MaxWidth: width - 24})
		borders = append(borders, paint.Box(left+3, top+3, left+width-3, top+height-3, 2).Outline(0.5))
	}
	c.Fill(gloss(0x34587c))
	c.Coat(c.Cover(borders...), gloss(enamelWhite))
	c.Coat(c.Letters(w.bold, labels...), gloss(enamelWhite))
}
