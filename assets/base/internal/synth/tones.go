package synth

import "math"

// oscillate calls shape with the phase, from 0 to 1, and with the phase's step.
func oscillate(seconds float64, pitch Curve, shape func(phase, step float64) float64) Wave {
	w, phase := make(Wave, Frames(seconds)), 0.0
	pitch.each(len(w), func(i int, hertz float64) {
		w[i] = float32(shape(phase, hertz/Rate))
		if phase += hertz / Rate; phase >= 1 {
			phase--
		}
	})
	return w
}

// Sine returns a pure tone.
func Sine(seconds float64, pitch Curve) Wave {
	return oscillate(seconds, pitch, func(phase, _ float64) float64 { return math.Sin(2 * math.Pi * phase) })
}

// Saw returns a tone with every harmonic. Its jump is spread over four samples by a B-spline,
// which keeps down aliasing (Välimäki et al. 2012).
func Saw(seconds float64, pitch Curve) Wave {
	rest := func(x float64) float64 { // of the jump, x samples away from it
		near, far := max(1-x, 0), max(2-x, 0)
		return (far*far*far*far - 4*near*near*near*near) / 12
	}
	return oscillate(seconds, pitch, func(phase, step float64) float64 {
		if phase += 0.5; phase >= 1 { // it starts at 0
			phase--
		}
		switch {
		case phase < 2*step:
			return 2*phase - 1 + rest(phase/step)
		case 1-phase < 2*step:
			return 2*phase - 1 - rest((1-phase)/step)
		}
		return 2*phase - 1
	})
}

// FM returns a tone whose phase is swung, by depth radians, by another at a ratio of its pitch.
func FM(seconds float64, pitch Curve, ratio float64, depth Curve) Wave {
	swing, i := Sine(seconds, pitch.Scale(ratio)).Shape(depth), -1
	return oscillate(seconds, pitch, func(phase, _ float64) float64 {
		i++
		return math.Sin(2*math.Pi*phase + float64(swing[i]))
	})
}

// highest is the pitch above which a partial is left out.
const highest = 17000

// Harmonics returns a tone with the given strength for each harmonic.
func Harmonics(seconds float64, pitch Curve, strengths ...float64) (w Wave) {
	for i, strength := range strengths {
		w.Add(Sine(seconds, pitch.Scale(float64(i+1))), 0, strength*float64(1-i/2%2*2))
	}
	return w
}

// Mode returns one resonance of something that is struck.
func Mode(hertz, seconds float64) Wave {
	if hertz > highest {
		return nil
	}
	w := make(Wave, Frames(seconds))
	sin, cos := math.Sincos(2 * math.Pi * hertz / Rate)
	for i, x, y := 0, 1.0, 0.0; i < len(w); i, x, y = i+1, x*cos-y*sin, x*sin+y*cos {
		w[i] = float32(y)
	}
	return w.Decay(0.0002)
}

// Strike returns the ring of something irregular, with modes from a pitch upward. The higher die sooner.
func (d Dice) Strike(hertz float64, modes int, seconds float64) (w Wave) {
	ratio := 1.0
	for i := range modes {
		w.Add(Mode(hertz*ratio, d.Near(seconds, 0.3)/math.Sqrt(ratio)), 0, d.Between(0.35, 1)*float64(1-i%2*2)/math.Pow(ratio, 0.35))
		ratio += d.Between(0.15, 0.9) * math.Pow(ratio, 0.3)
	}
	return w
}

// Pluck returns a string (Karplus and Strong 1983), which keeps a share of its swing each time round.
func (d Dice) Pluck(hertz, seconds, kept float64) Wave {
	length := Rate/hertz - 0.5 // the mean of two samples is half a sample late
	whole, part := int(length), float32(length-math.Floor(length))
	w := make(Wave, Frames(seconds)+whole+2)
	copy(w, d.Noise(1 / hertz).Soften(2500).High(hertz / 2)[:whole+2])
	for i := whole + 2; i < len(w); i++ {
		w[i] = float32(kept) / 2 * ((1-part)*w[i-whole] + w[i-whole-1] + part*w[i-whole-2])
	}
	return w[:Frames(seconds)]
}

// Note returns the pitch of a MIDI note: 69 is 440.
func Note(number int) float64 { return 440 * math.Exp2(float64(number-69)/12) }
