package synth

import "math"

// Every filter lets its output ring out, until its state is below rungOut.
const rungOut = 1e-6

// stateVariable runs a filter of two poles that can be swept (Simper 2013), and weighs its three outputs.
func (w Wave) stateVariable(pitch Curve, q, low, band, high float64) Wave {
	out := make(Wave, 0, len(w)+Rate/50)
	var s1, s2, g, a float64
	k := 1 / q
	for i := 0; i < len(w) || math.Abs(s1)+math.Abs(s2) > rungOut; i++ {
		if i%8 == 0 {
			g = math.Tan(math.Pi * min(max(pitch(float64(i)/Rate), 10), 0.45*Rate) / Rate)
			a = 1 / (1 + g*(g+k))
		}
		x := 1e-20 // no state decays into numbers that are slow
		if i < len(w) {
			x += float64(w[i])
		}
		v1 := a * (s1 + g*(x-s2))
		v2 := s2 + g*v1
		s1, s2 = 2*v1-s1, 2*v2-s2
		out = append(out, float32(low*v2+band*k*v1+high*(x-k*v1-v2)))
	}
	return out
}

// flat is the q at which a filter has no peak.
const flat = math.Sqrt2 / 2

// Low passes what is below a pitch.
func (w Wave) Low(hertz float64) Wave { return w.LowBy(Steady(hertz), flat) }

// LowBy passes what is below a pitch that moves, and rings there by q.
func (w Wave) LowBy(pitch Curve, q float64) Wave { return w.stateVariable(pitch, q, 1, 0, 0) }

// High passes what is above a pitch.
func (w Wave) High(hertz float64) Wave { return w.stateVariable(Steady(hertz), flat, 0, 0, 1) }

// Within passes what is between two pitches.
func (w Wave) Within(low, high float64) Wave { return w.High(low).Low(high) }

// Band passes what is about a pitch, the narrower the higher q is.
func (w Wave) Band(hertz, q float64) Wave { return w.BandBy(Steady(hertz), q) }

// BandBy is Band about a pitch that moves.
func (w Wave) BandBy(pitch Curve, q float64) Wave { return w.stateVariable(pitch, q, 0, 1, 0) }

// Boost multiplies what is about a pitch by a gain.
func (w Wave) Boost(hertz, q, gain float64) Wave {
	return w.stateVariable(Steady(hertz), q, 1, gain, 1)
}

// Soften is a gentle Low, of one pole.
func (w Wave) Soften(hertz float64) Wave {
	out := make(Wave, 0, len(w)+Rate/20)
	keep, y := math.Exp(-2*math.Pi*hertz/Rate), 0.0
	for i := 0; i < len(w) || math.Abs(y) > rungOut; i++ {
		if y = keep*y + 1e-20; i < len(w) {
			y += (1 - keep) * float64(w[i])
		}
		out = append(out, float32(y))
	}
	return out
}

// Echo repeats the wave, each time fainter by a gain and a little duller. A few milliseconds make it a tube.
func (w Wave) Echo(seconds, gain float64) Wave {
	delay := Frames(seconds)
	out := append(w.Gain(1), make(Wave, delay*int(math.Log(1e-4)/math.Log(math.Abs(gain))+1))...)
	var dull float32
	for i := delay; i < len(out); i++ {
		dull += 0.55*(out[i-delay]-dull) + 1e-20
		out[i] += float32(gain) * dull
	}
	return out
}

// Hall returns only the reverberation of a wave, with about its energy, in a room that the dice shape.
// The treble above a pitch dies sooner.
func (d Dice) Hall(w Wave, decay, treble float64) Wave {
	const lines = 8
	w = append(w.Gain(1), make(Wave, Frames(1.2*decay))...)
	for _, seconds := range []float64{0.0031, 0.0053, 0.0089, 0.0137} { // all-pass filters smear each click
		ring := make(Wave, Frames(d.Near(seconds, 0.15)))
		for i, at := 0, 0; i < len(w); i++ {
			fed := w[i] + 0.65*ring[at] + 1e-20
			w[i], ring[at] = ring[at]-0.65*fed, fed
			if at++; at == len(ring) {
				at = 0
			}
		}
	}
	var rings [lines]Wave
	var gains, states [lines]float32
	var places [lines]int
	for i := range rings {
		rings[i] = make(Wave, Frames(d.Near(0.021+0.009*float64(i), 0.12)))
		gains[i] = float32(math.Pow(1e-3, rings[i].Seconds()/decay))
	}
	pass := float32(1 - math.Exp(-2*math.Pi*treble/Rate))
	scale := float32(math.Sqrt(float64(1-gains[lines/2]*gains[lines/2]) / lines))
	for i, in := range w {
		var sum, out float32
		for line := range rings {
			states[line] += pass * (rings[line][places[line]] - states[line])
			sum, out = sum+gains[line]*states[line], states[line]-out
		}
		for line, ring := range rings { // a Householder matrix, turned by one line
			next := (line + 1) % lines
			ring[places[line]] = in + gains[next]*states[next] - sum*2/lines
			if places[line]++; places[line] == len(ring) {
				places[line] = 0
			}
		}
		w[i] = out * scale
	}
	return w
}

// Wet adds some of a Hall to a wave.
func (d Dice) Wet(w Wave, decay, share float64) Wave {
	return Mix(w, d.Hall(w, decay, 5000).Gain(share))
}
