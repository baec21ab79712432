package main

import (
	"strconv"

	"glint/assets/base/internal/synth"
	"glint/assets/sound"
	"glint/assets/sound/vorbisenc"
)

type (
	wave  = synth.Wave
	curve = synth.Curve
	dice  = synth.Dice
)

// The kit's words that every recipe uses.
var (
	mix    = synth.Mix
	steady = synth.Steady
	glide  = synth.Glide
	path   = synth.Path
	sway   = synth.Sway
	sine   = synth.Sine
	saw    = synth.Saw
)

// effect is a sound under sound/.
type effect struct {
	name     string
	loudness float64 // see synth.Wave.Loudness
	takes    int     // each is made with other dice
	period   float64 // of a loop, in seconds
	make     func(dice) wave
}

func once(name string, loudness float64, recipe func(dice) wave) effect {
	return varied(name, loudness, 1, recipe)
}

func varied(name string, loudness float64, takes int, recipe func(dice) wave) effect {
	return effect{name: name, loudness: loudness, takes: takes, make: recipe}
}

// loop is for a recipe whose tones and curves have whole periods in the seconds that it is given.
func loop(name string, loudness, period float64, recipe func(d dice, seconds float64) wave) effect {
	return effect{name, loudness, 1, period, func(d dice) wave { return recipe(d, period) }}
}

// exact reports whether it is kept as a WAV: a codec's faint seam is heard in a short loop, which is mostly tone.
func (e effect) exact() bool { return e.period > 0 && e.period <= 2 }

func (e effect) file(take int) string {
	name := "sound/" + e.name
	if take > 0 {
		name += "_" + strconv.Itoa(take+1)
	}
	if e.exact() {
		return name + ".wav"
	}
	return name + ".ogg"
}

func (e effect) render(take int) wave {
	w := e.make(synth.NewDice(e.file(take))).Clean()
	if e.period > 0 {
		w = w.Wrap(e.period)
	} else {
		w = w.Trim()
	}
	return w.Gain(w.GainFor(e.loudness))
}

func (e effect) encode(take int) ([]byte, error) {
	if e.exact() {
		return sound.EncodeWAV(synth.Rate/2, 1, e.render(take).Halve()), nil
	}
	quality := float32(0.2)
	if e.period > 0 { // steady noise asks least of a codec
		quality = 0.05
	}
	return vorbisenc.Encode(synth.Rate, 1, e.render(take), quality)
}
