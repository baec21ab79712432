package synth

import (
	"math"
	"slices"
	"testing"

	"glint/audio/audiotest"
)

func level(w Wave, hertz float64) float64 { return audiotest.Ear(w[:Rate/2]).Level(hertz) }

func TestASawHasItsHarmonicsAndLittleAliasing(t *testing.T) {
	w := Saw(0.5, Steady(1300))
	// The 34th harmonic, at 44,200, would come back at 3,800 with a 34th of the first one's level.
	if first, second, alias := level(w, 1300), level(w, 2600), level(w, 3800); math.Abs(first-2/math.Pi) > 0.01 || math.Abs(second-1/math.Pi) > 0.01 || alias > first/34/1000 {
		t.Errorf("got %.3f, %.3f and %.6f", first, second, alias)
	}
}

func TestFiltersHaveTheirGains(t *testing.T) {
	tone := Sine(0.5, Steady(1000))
	for name, c := range map[string]struct {
		got  Wave
		want float64
	}{
		"low": {tone.Low(1000), math.Sqrt2 / 2}, "two octaves past low": {tone.Low(250), 1.0 / 16}, "high": {tone.High(4000), 1.0 / 16},
		"band": {tone.Band(1000, 5), 1}, "boost": {tone.Boost(1000, 1, 3), 3}, "soften": {tone.Soften(1000), math.Sqrt2 / 2},
	} {
		if got := level(c.got, 1000); math.Abs(got/c.want-1) > 0.06 {
			t.Errorf("%s: got %.4f, want %.4f", name, got, c.want)
		}
	}
}

func TestAFilteredToneWrapsIntoAPureOne(t *testing.T) {
	loop := Sine(0.5, Steady(100)).Band(130, 20).Echo(0.07, 0.5).Wrap(0.5)
	twice := audiotest.Ear(slices.Concat(loop, loop))
	if pure := twice.Peak() * audiotest.KinkOf(100); twice.Kink() > 1.2*pure {
		t.Errorf("a kink of %g, where the tone has %g", twice.Kink(), pure)
	}
}

func TestAStringIsInTune(t *testing.T) {
	if w := NewDice("").Pluck(Note(57), 0.5, 0.999); level(w, 220) < 1.2*max(level(w, 218), level(w, 222)) {
		t.Errorf("at 218, 220 and 222 it has %.4f, %.4f and %.4f", level(w, 218), level(w, 220), level(w, 222))
	}
}

func TestAHallFallsBy60dBInItsTime(t *testing.T) {
	d := NewDice("")
	tail := audiotest.Ear(d.Hall(d.Noise(0.02), 1, 20000).Low(1500))
	if fall := 20 * math.Log10(tail.Between(0.2, 0.4).RMS()/tail.Between(0.7, 0.9).RMS()); math.Abs(fall-30) > 3 {
		t.Errorf("in half the time it falls by %.1f dB", fall)
	}
}
