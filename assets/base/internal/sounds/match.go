package main

import "glint/assets/base/internal/synth"

// fanfare is notes a step apart, the last of them held.
func fanfare(d dice, step, hold float64, notes ...int) (w wave) {
	for i, pitch := range notes {
		seconds := 1.3 * step
		if i == len(notes)-1 {
			seconds = hold
		}
		brass := choir(d, seconds, steady(synth.Note(pitch)), 0.5, 1, 1.5).Swell(0.012, 0.6*seconds).LowBy(path(0, 900, 0.05, 4200, seconds, 900), 1.5)
		w.Add(brass.Level(1), step*float64(i), 1)
	}
	return w
}

// match is what every player of a match hears, so each differs in its contour: an alarm, a fall, a rise, a close.
func match() []effect {
	return []effect{
		once("ctf/flagtk", -16, func(d dice) wave {
			return d.Wet(mix(clunk(d, 260, 0.15).Gain(0.6), fanfare(d, 0.13, 0.3, 74, 68, 74, 68)), 0.7, 0.25)
		}),
		once("ctf/flagret", -17, func(d dice) wave {
			return d.Wet(mix(chimes(0.09, 0.6, 81, 74, 69), surge(d, 220, 73, 0.6).Gain(0.4), clunk(d, 230, 0.2).Gain(0.7).At(0.27)), 0.8, 0.3)
		}),
		once("ctf/flagcap", -14, func(d dice) wave {
			return d.Wet(mix(fanfare(d, 0.12, 1, 62, 66, 69, 74), mix(thump(55, 0.5), chimes(0.06, 0.9, 86, 90, 93).Gain(0.35)).At(0.36)), 1.2, 0.3)
		}),
		once("misc/matchend", -15, func(d dice) wave {
			return d.Wet(mix(fanfare(d, 0.32, 1.5, 57, 53, 50), mix(thump(48, 0.7), d.Strike(147, 18, 1.6).Level(0.5)).At(0.64)), 1.5, 0.35)
		}),
	}
}
