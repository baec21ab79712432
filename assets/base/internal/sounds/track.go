package main

import (
	"math"

	"glint/assets/base/internal/synth"
	"glint/assets/sound/vorbisenc"
)

// track is a piece of music under music/, which repeats.
type track struct {
	name     string
	loudness float64
	tempo    float64 // beats a minute
	bars     int     // of four beats
	compose  func(*score)
}

func tracks() []track {
	return []track{{"dusk", -19, 60, 16, dusk}, {"dusk_fight", -13, 128, 32, duskFight}}
}

// score is a track being written.
type score struct {
	dice
	beat float64 // seconds
	ears [2]wave
	hall wave // what is sent to the reverberation
}

// seat is where an instrument is in the mix.
type seat struct {
	gain float64
	pan  float64 // from -1, which is left, to 1
	hall float64
}

func (s *score) play(w wave, beat float64, at seat) {
	right, left := math.Sincos((1 + at.pan) * math.Pi / 4)
	s.ears[0].Add(w, beat*s.beat, at.gain*left)
	s.ears[1].Add(w, beat*s.beat, at.gain*right)
	s.hall.Add(w, beat*s.beat, at.gain*at.hall)
}

// wide plays two makings of a part, one to each side.
func (s *score) wide(part func() wave, beat float64, at seat) {
	for _, at.pan = range []float64{-0.8, 0.8} {
		s.play(part(), beat, at)
	}
}

// echoed plays a part, and its repeats from side to side every three sixteenths.
func (s *score) echoed(w wave, beat float64, at seat) {
	for repeat := range 4 {
		s.play(w, beat+0.75*float64(repeat), at)
		w, at.gain, at.pan = w.Soften(2500), 0.42*at.gain, 0.7-1.4*float64(repeat%2)
	}
}

// render returns interleaved samples.
func (t track) render() []float32 {
	s := &score{dice: synth.NewDice(t.name), beat: 60 / t.tempo}
	t.compose(s)
	gain := math.Inf(1)
	for i, ear := range s.ears {
		s.ears[i] = mix(ear, s.Hall(s.hall.High(160), 4.5*s.beat, 5500)).Clean().Wrap(float64(4*t.bars) * s.beat)
		gain = min(gain, s.ears[i].GainFor(t.loudness))
	}
	samples := make([]float32, 2*len(s.ears[0]))
	for i := range samples {
		samples[i] = float32(gain) * s.ears[i%2][i/2]
	}
	return samples
}

func (t track) encode() ([]byte, error) { return vorbisenc.Encode(synth.Rate, 2, t.render(), 0.15) }
