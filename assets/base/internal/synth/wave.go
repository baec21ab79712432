// Package synth is the kit that the built-in game's sounds are made with. Times are in seconds and pitches in hertz.
package synth

import (
	"math"
	"slices"
)

// Rate is the samples a second of every Wave.
const Rate = 48000

// Wave is a sound in one channel. Methods return a new one, and leave theirs as it is.
type Wave []float32

// Frames returns the samples in a length of time.
func Frames(seconds float64) int { return int(math.Round(seconds * Rate)) }

// Seconds returns the wave's length.
func (w Wave) Seconds() float64 { return float64(len(w)) / Rate }

// Mix returns layers played together.
func Mix(layers ...Wave) (sum Wave) {
	for _, layer := range layers {
		sum.Add(layer, 0, 1)
	}
	return sum
}

// Add mixes another wave into this one, which grows to hold it.
func (w *Wave) Add(other Wave, at, gain float64) {
	start := Frames(at)
	*w = append(*w, make(Wave, max(start+len(other)-len(*w), 0))...)
	for i, v := range other {
		(*w)[start+i] += v * float32(gain)
	}
}

// At returns the wave after a silence.
func (w Wave) At(seconds float64) Wave { return append(make(Wave, Frames(seconds)), w...) }

// Gain scales the wave.
func (w Wave) Gain(gain float64) (scaled Wave) {
	scaled.Add(w, 0, gain)
	return scaled
}

// Peak returns the size of the largest sample.
func (w Wave) Peak() (peak float64) {
	for _, v := range w {
		if size := math.Abs(float64(v)); size > peak {
			peak = size
		}
	}
	return peak
}

// Level scales the wave to a peak, by which layers are balanced.
func (w Wave) Level(peak float64) Wave { return w.Gain(peak / max(w.Peak(), 1e-9)) }

// Shape multiplies the wave by a curve.
func (w Wave) Shape(gain Curve) Wave {
	shaped := make(Wave, len(w))
	gain.each(len(w), func(i int, g float64) { shaped[i] = w[i] * float32(g) })
	return shaped
}

// Decay rises for an attack, and then dies away, to silence at the wave's end.
func (w Wave) Decay(attack float64) Wave {
	const floor = 0.007
	shaped, rise := make(Wave, len(w)), max(Frames(attack), 1)
	gain, kept := 1.0, math.Pow(floor, 1/float64(max(len(w)-rise, 1)))
	for i, v := range w {
		if i < rise {
			shaped[i] = v * float32(smooth(float64(i)/float64(rise)))
			continue
		}
		shaped[i], gain = v*float32(gain-floor), gain*kept
	}
	return shaped
}

// Swell rises for an attack, holds, and falls for a release that ends with the wave.
func (w Wave) Swell(attack, release float64) Wave {
	end := w.Seconds()
	return w.Shape(func(t float64) float64 { return smooth(t/attack) * smooth((end-t)/release) })
}

// Reverse returns the wave played backward.
func (w Wave) Reverse() Wave {
	reversed := slices.Clone(w)
	slices.Reverse(reversed)
	return reversed
}

// Ring multiplies the wave by a tone, for a share of it: the voice of a machine.
func (w Wave) Ring(hertz, share float64) Wave {
	rung := make(Wave, len(w))
	for i, v := range w {
		rung[i] = v * float32(1-share+share*math.Sin(2*math.Pi*hertz*float64(i)/Rate))
	}
	return rung
}

// Drive saturates the wave, whose peak goes that far into a soft clipper.
// Taking the clipper's mean between two samples keeps down aliasing (Parker et al. 2016).
func (w Wave) Drive(amount float64) Wave {
	driven, gain := make(Wave, len(w)), amount/max(w.Peak(), 1e-9)
	before, rootBefore := 0.0, 1.0
	for i, v := range w {
		x := gain * float64(v)
		root := math.Sqrt(1 + x*x) // the integral of x/root
		driven[i] = float32((x + before) / (root + rootBefore))
		before, rootBefore = x, root
	}
	return driven
}

// Wrap folds what lies beyond a length back onto the start. Since filters and echoes ring out,
// a wave that is made of whole periods and of single events then repeats with no seam.
func (w Wave) Wrap(seconds float64) Wave {
	loop := make(Wave, Frames(seconds))
	for i, v := range w {
		loop[i%len(loop)] += v
	}
	return loop
}
