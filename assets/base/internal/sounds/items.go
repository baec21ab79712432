package main

import "glint/assets/base/internal/synth"

// All that is tuned is in D minor or its relatives, as the music is.

// surge is a field of energy that goes from one pitch to another.
func surge(d dice, from, to, seconds float64) wave {
	pitch := path(0, from, 0.7*seconds, to)
	return choir(d, seconds, pitch, 1, 1.5, 2).Swell(0.3*seconds, 0.55*seconds).LowBy(pitch.Scale(9), 2.5).Level(1)
}

// injector is a shot of medicine, with a note for each step of its strength.
func injector(notes ...int) func(dice) wave {
	return func(d dice) wave {
		return mix(clack(d, 1900, 0.04).Gain(0.5), thump(110, 0.09).Gain(0.4), hiss(d, 4500, 0.015, 0.3).Gain(0.45).At(0.02), d.Wet(chimes(0.065, 0.45, notes...), 0.5, 0.25).Gain(0.6).At(0.05))
	}
}

// powerUp is a chord that bursts open and throbs away.
func powerUp(d dice, root int, throb, seconds float64, ratios ...float64) wave {
	chord := choir(d, seconds, steady(synth.Note(root)), ratios...).Shape(sway(throb, 0.35)).Swell(0.04, 0.8*seconds).LowBy(path(0, 300, 0.15, 5000, seconds, 400), 2.5)
	return d.Wet(mix(chord.Drive(2.2), thump(48, 0.5).Gain(0.7), arc(d, 73, seconds/2).Decay(0.02).Gain(0.2)), 0.9, 0.3)
}

// warning is three pulses of a power-up's chord, each lower.
func warning(d dice, root int, ratios ...float64) (w wave) {
	for i := range 3 {
		pulse := choir(d, 0.34, glide(1, 0.93, 0.3).Scale(synth.Note(root-2*i)), ratios...).Swell(0.02, 0.28).LowBy(glide(3000, 400, 0.15), 2)
		w.Add(pulse, 0.4*float64(i), 1-0.2*float64(i))
	}
	return w
}

func items() []effect {
	return []effect{
		once("misc/w_pkup", -17, func(d dice) wave {
			return mix(clunk(d, 340, 0.14).Gain(0.8), rustle(d, 0.2).Gain(0.2), rack(d, 0.16, 1000, 2000, 0.09, 1400).Gain(0.7), rack(d, 0.3, 2000, 1200, 0.06, 850))
		}),
		varied("misc/am_pkup", -20, 2, func(d dice) wave {
			return mix(clunk(d, 480, 0.08).Gain(0.7), clatter(d, 1800, 3800, 0.06, 170, 0.2).Gain(0.6), rack(d, 0.15, 1400, 2200, 0.05, 1300).Gain(0.8))
		}),
		once("misc/ar1_pkup", -17, func(d dice) wave {
			return mix(rustle(d, 0.2).Gain(0.4), clunk(d, 230, 0.22).At(0.05), servo(d, 180, 320, 0.2).Gain(0.25).At(0.1), clack(d, 1100, 0.2).Gain(0.7).At(0.28))
		}),
		once("misc/ar2_pkup", -22, func(d dice) wave {
			return mix(clack(d, 1300, 0.12), thump(130, 0.07).Gain(0.4), chime(86, 0.35).Gain(0.4).At(0.02))
		}),
		once("misc/ar3_pkup", -18, func(d dice) wave { return mix(clunk(d, 260, 0.2), surge(d, 73, 147, 0.6).Gain(0.6)) }),
		once("misc/power1", -19, func(d dice) wave {
			return mix(clack(d, 900, 0.08).Gain(0.6), surge(d, 55, 147, 0.7), arc(d, 100, 0.5).Swell(0.3, 0.2).Gain(0.15))
		}),
		once("misc/power2", -20, func(d dice) wave { return mix(clack(d, 700, 0.08).Gain(0.6), surge(d, 147, 45, 0.7)) }),
		once("items/s_health", -23, injector(81)),
		once("items/n_health", -21, injector(74, 81)),
		once("items/l_health", -19, injector(69, 74, 81)),
		once("items/m_health", -16, func(d dice) wave {
			return mix(injector(62, 69, 74, 78, 81)(d), surge(d, 73, 147, 1).Gain(0.45), thump(52, 0.4).Gain(0.5))
		}),
		once("items/pkup", -20, func(d dice) wave {
			return mix(rustle(d, 0.14).Gain(0.4), clack(d, 1100, 0.07), thump(100, 0.1).Gain(0.5), chimes(0.07, 0.4, 69, 76).Gain(0.5).At(0.04))
		}),
		once("items/drop", -24, func(d dice) wave {
			return mix(clack(d, 1400, 0.05).Gain(0.6), rustle(d, 0.2).Gain(0.4), whoosh(d, 700, 0.25))
		}),
		once("items/respawn1", -21, func(d dice) wave {
			return mix(d.Hall(chimes(0.01, 0.3, 74, 81, 86), 0.4, 6000).Trim().Reverse().Level(0.7), whoosh(d, 2500, 0.5).Gain(0.3), mix(thump(90, 0.2), chime(74, 0.6).Gain(0.5)).At(0.42))
		}),
		once("items/damage", -13, func(d dice) wave { return powerUp(d, 38, 9, 1.5, 1, 1.5, 2, 2.38) }),
		once("items/damage2", -18, func(d dice) wave { return warning(d, 50, 0.5, 1, 1.5) }),
		once("items/damage3", -16, func(d dice) wave { return powerUp(d, 38, 24, 0.45, 1, 1.5, 2) }),
		once("items/protect", -14, func(d dice) wave {
			return mix(powerUp(d, 50, 5, 1.6, 1, 1.5, 2, 2.52), chimes(0.08, 1, 74, 81, 86).Gain(0.3))
		}),
		once("items/protect2", -19, func(d dice) wave { return warning(d, 62, 1, 1.5, 2) }),
		once("items/protect4", -18, func(d dice) wave {
			return mix(d.Strike(294, 14, 0.6).Shape(sway(17, 0.4)).Level(1), thump(75, 0.2).Gain(0.7), arc(d, 147, 0.25).Decay(0.003).Gain(0.35))
		}),
		once("items/airout", -22, func(d dice) wave {
			return mix(hiss(d, 2500, 0.03, 1.1).Shape(sway(7, 0.4)).Gain(0.7), beep(880, 0.1).Gain(0.4), beep(880, 0.1).Gain(0.4).At(0.2), beep(587, 0.22).Gain(0.4).At(0.4))
		}),
	}
}

func refusal(d dice, hertz float64) wave {
	buzz := mix(saw(0.11, steady(hertz)), saw(0.11, steady(1.06*hertz))).Swell(0.005, 0.03).Within(150, 1600).Level(1)
	return mix(clack(d, 1300, 0.03).Gain(0.4), buzz, buzz.At(0.15))
}

// signals tell the player something.
func signals() []effect {
	message := func(notes ...int) func(dice) wave {
		return func(d dice) wave {
			return mix(burst(d, 1200, 4000, 0.05).Gain(0.25), chimes(0.075, 0.28, notes...).Echo(0.11, 0.2).At(0.015))
		}
	}
	return []effect{
		once("hud/hit", -23, func(d dice) wave {
			return mix(d.Strike(1750, 4, 0.05).Level(1), burst(d, 2500, 9000, 0.012).Gain(0.6), thump(190, 0.04).Gain(0.5))
		}),
		once("hud/kill", -19, func(d dice) wave {
			return mix(clack(d, 1200, 0.08), thump(85, 0.18), chime(81, 0.3).Gain(0.4), chime(74, 0.4).Gain(0.5).At(0.06))
		}),
		once("hud/select", -31, func(d dice) wave { return mix(clack(d, 2300, 0.025), synth.Mode(1175, 0.06).Gain(0.6)) }),
		once("hud/choose", -27, func(d dice) wave { return mix(clack(d, 1700, 0.03), chimes(0.045, 0.16, 74, 81).Gain(0.6)) }),
		once("hud/back", -29, func(d dice) wave { return mix(clack(d, 1100, 0.03), chimes(0.045, 0.14, 74, 69).Gain(0.6)) }),
		once("hud/objective", -20, func(d dice) wave {
			return d.Wet(mix(chimes(0.13, 0.9, 62, 69, 74), surge(d, 73.4, 73.4, 0.9).Gain(0.25)), 1, 0.3)
		}),
		once("misc/talk", -24, message(81)),
		once("misc/talk1", -24, message(74, 81)),
		once("misc/trigger1", -20, func(d dice) wave { return mix(clunk(d, 300, 0.2), chimes(0.1, 0.5, 62, 69).Gain(0.5).At(0.05)) }),
		once("misc/secret", -19, func(d dice) wave { return d.Wet(chimes(0.11, 1, 62, 69, 72, 76, 81).Echo(0.22, 0.3), 1.4, 0.4) }),
		once("misc/keytry", -22, func(d dice) wave { return refusal(d, 147) }),
		once("misc/keyuse", -20, func(d dice) wave {
			return mix(scrape(d, 1500, 2500, 0.12).Gain(0.4), beep(880, 0.07).Gain(0.4).At(0.13), beep(1175, 0.14).Gain(0.4).At(0.22), clunk(d, 300, 0.22).At(0.36))
		}),
		once("player/usetarget_invalid", -30, func(d dice) wave {
			return mix(thump(140, 0.08), burst(d, 300, 1800, 0.04).Gain(0.6), thump(115, 0.09).Gain(0.7).At(0.08))
		}),
		once("world/beep", -23, func(d dice) wave { return mix(clack(d, 2000, 0.02).Gain(0.3), beep(1175, 0.15)).Echo(0.0017, 0.3) }),
	}
}
