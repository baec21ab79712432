package main

import "glint/assets/base/internal/synth"

// These are the layers that sounds are built of. But for thump, each has a peak of 1.

// thump is the weight of a blow: a low tone that drops to its pitch, with overtones that keep it from being a note.
// A tone has far more energy than noise of the same peak, so its peak is a half.
func thump(hertz, seconds float64) wave {
	pitch := glide(2*hertz, hertz, seconds/16)
	return mix(sine(0.8*seconds, pitch).Decay(0.001), sine(0.5*seconds, pitch.Scale(1.59)).Decay(0.001).Gain(0.45),
		sine(0.3*seconds, pitch.Scale(2.65)).Decay(0.001).Gain(-0.35)).Level(0.5)
}

// burst is noise between two pitches, which dies away.
func burst(d dice, low, high, seconds float64) wave {
	return d.Noise(seconds).Decay(0.0004).Within(low, high).Level(1)
}

// blast is noise that loses its treble as it dies.
func blast(d dice, from, to, seconds float64) wave {
	return d.Pink(seconds).Decay(0.0006).LowBy(glide(from, to, seconds/7), 0.8).Level(1)
}

// rumble rolls on unevenly, as thunder does.
func rumble(d dice, hertz, attack, seconds float64) wave {
	return d.Pink(seconds).Shape(d.Wander(seconds, 11, 0.7)).Decay(attack).Low(hertz).High(30).Level(1)
}

// clack is one small steel part meeting another.
func clack(d dice, hertz, seconds float64) wave {
	return mix(d.Strike(d.Near(hertz, 0.04), 12, seconds).Level(0.7), burst(d, hertz, 11000, 0.018), burst(d, hertz/4, hertz, 0.04).Gain(0.5)).Level(1)
}

// clunk is a heavy one.
func clunk(d dice, hertz, seconds float64) wave {
	return mix(d.Strike(d.Near(hertz, 0.04), 22, seconds).Level(1), d.Strike(4.3*hertz, 16, 0.6*seconds).Level(0.55), thump(max(hertz/3, 48), min(seconds, 0.3)).Gain(0.6),
		blast(d, 6000, 3*hertz, 0.1).High(hertz).Level(0.9)).Drive(1.8).Level(1)
}

// scrape is steel sliding on steel.
func scrape(d dice, from, to, seconds float64) wave {
	grit, pitch := d.Noise(seconds).Shape(d.Wander(seconds, 180, 0.8)).Swell(0.6*seconds, 0.2*seconds), path(0, from, seconds, to)
	return mix(grit.BandBy(pitch, 4), grit.BandBy(pitch.Scale(2.3), 7)).Low(9000).Level(1)
}

// whoosh is something passing through the air, fastest at a pitch.
func whoosh(d dice, hertz, seconds float64) wave {
	return d.Pink(seconds).Swell(0.6*seconds, 0.4*seconds).Swell(0.5*seconds, 0.3*seconds).
		BandBy(path(0, hertz/3, 0.6*seconds, hertz, seconds, hertz/2.5), 1.6).Level(1)
}

// rustle is cloth and straps.
func rustle(d dice, seconds float64) wave {
	return d.Pink(seconds).Shape(d.Wander(seconds, 70, 0.9).Power(2)).Swell(0.3*seconds, 0.6*seconds).Within(700, 5000).Level(1)
}

// hiss is gas let out of a valve.
func hiss(d dice, hertz, attack, seconds float64) wave {
	return d.Noise(seconds).Decay(attack).BandBy(glide(1.3*hertz, 0.8*hertz, seconds/3), 0.9).Low(10000).Level(1)
}

// motor is a winding and its gears, at a speed. It has no envelope.
func motor(d dice, seconds float64, pitch curve) wave {
	return mix(
		saw(seconds, pitch).Low(900).Level(0.8),
		synth.FM(seconds, pitch.Scale(7), 2.0/7, steady(1.3)).Shape(d.Wander(seconds, 17, 0.5)).Level(0.16),
		d.Noise(seconds).BandBy(pitch.Scale(13), 2).Low(5000).Level(0.4),
	).Level(1)
}

// servo is a small motor that moves a joint.
func servo(d dice, from, to, seconds float64) wave {
	return motor(d, seconds, path(0, from, 0.7*seconds, to, seconds, 0.8*to)).Swell(0.25*seconds, 0.3*seconds).High(250).Level(1)
}

// dwindle is a rate that starts high and thins out over some time.
func dwindle(rate, seconds float64) curve { return glide(rate, 0, seconds/3.5) }

// crunch is grit between two pitches.
func crunch(d dice, low, high, rate, seconds float64) wave {
	return d.Scatter(seconds, dwindle(rate, seconds), func() wave {
		return d.Noise(d.Between(0.004, 0.025)).Decay(0.0003).Band(d.Between(low, high), 2.5)
	}).Shape(glide(1, 0.1, seconds/2)).Low(1.5 * high).Level(1)
}

// clatter is pieces that ring between two pitches as they fall.
func clatter(d dice, low, high, ring, rate, seconds float64) wave {
	return d.Scatter(seconds, dwindle(rate, seconds), func() wave {
		return mix(d.Strike(d.Between(low, high), 5, d.Near(ring, 0.5)).Level(1), burst(d, low, 10000, 0.01).Gain(0.6))
	}).Shape(glide(1, 0.1, seconds/2)).Level(1)
}

// bubble rises in pitch as it nears the surface.
func bubble(hertz float64) wave {
	seconds := min(0.012+45/hertz, 0.25)
	return sine(seconds, func(t float64) float64 { return hertz * (1 + 0.9*t/seconds) }).Decay(0.001)
}

func bubbles(d dice, low, high float64, rate curve, seconds float64) wave {
	return d.Scatter(seconds, rate, func() wave { return bubble(d.Between(low, high)) }).Level(1)
}

// splash is water that is struck, and the drops that fall back.
func splash(d dice, hertz, seconds float64) wave {
	spray := d.Noise(seconds).Shape(d.Wander(seconds, 60, 0.7)).Decay(seconds/14).Within(2*hertz, 7500).Level(0.8)
	drops := bubbles(d, 1.5*hertz, 4500, dwindle(260, seconds), seconds).Shape(glide(1, 0.15, seconds/3))
	return mix(blast(d, 8*hertz, hertz, seconds/2).High(hertz/3).Gain(0.8), spray, drops.Gain(0.5).At(0.02)).Level(1)
}

// squelch is something wet that tears.
func squelch(d dice, seconds float64) wave {
	wet := d.Noise(seconds).Shape(d.Wander(seconds, 110, 1).Power(3)).Decay(0.004)
	return mix(wet.BandBy(d.Wander(seconds, 35, 0.55).Scale(900), 4), wet.BandBy(d.Wander(seconds, 45, 0.4).Scale(2400), 5).Gain(0.6)).Low(6000).Level(1)
}

// crackle is sparks, at a rate.
func crackle(d dice, rate curve, seconds float64) wave {
	return d.Scatter(seconds, rate, func() wave { return burst(d, d.Between(900, 5000), 11000, d.Between(0.002, 0.012)) }).Level(1)
}

// arc is current that jumps a gap. It has no envelope.
func arc(d dice, hertz, seconds float64) wave {
	buzz := saw(seconds, d.Wander(seconds, 60, 0.12).Scale(hertz)).High(600).Shape(d.Wander(seconds, 45, 0.9))
	return mix(buzz.Level(1), crackle(d, steady(160), seconds).Gain(0.8), d.Noise(seconds).Ring(hertz, 0.5).Within(2500, 9000).Level(0.25)).Drive(2).Level(1)
}

// chime is a struck tone of glass, on a MIDI note.
func chime(note int, seconds float64) wave {
	hertz := synth.Note(note)
	return mix(synth.FM(seconds, steady(hertz), 2, glide(1.1, 0.1, seconds/8)).Decay(0.003), sine(seconds, steady(hertz*1.004)).Decay(0.01).Gain(0.4),
		synth.Mode(4.02*hertz, seconds/5).Gain(0.12)).Level(1)
}

// chimes is some notes, one after the other.
func chimes(gap, seconds float64, notes ...int) (w wave) {
	for i, note := range notes {
		w.Add(chime(note, seconds), gap*float64(i), 1)
	}
	return w.Level(1)
}

// beep is the tone of a small loudspeaker.
func beep(hertz, seconds float64) wave {
	return synth.Harmonics(seconds, steady(hertz), 1, 0.12, 0.22).Swell(0.004, min(0.02, seconds/2)).Level(1)
}

// choir is saws a little out of tune with one another. It has no envelope.
func choir(d dice, seconds float64, pitch curve, ratios ...float64) (w wave) {
	for _, ratio := range ratios {
		// Two of the same strength would cancel with each beat.
		w.Add(saw(seconds, pitch.Scale(ratio*d.Near(0.998, 0.001))), 0, 1)
		w.Add(saw(seconds, pitch.Scale(ratio*d.Near(1.004, 0.002))), 0, 0.45)
	}
	return w.Level(1)
}
