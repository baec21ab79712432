package main

import "glint/assets/base/internal/synth"

// running is a motor under load on its rollers, as a loop. Its pitch is a whole number.
func running(d dice, seconds, hertz float64) wave {
	return mix(motor(d, seconds, sway(3, 0.012).Scale(hertz)), d.Pink(seconds).Shape(d.Wander(seconds, 24, 0.6)).Low(350).Level(0.9),
		d.Noise(seconds).Shape(d.Wander(seconds, 90, 0.8)).Band(1300, 3).Level(0.13))
}

func startUp(d dice, hertz, latch float64) wave {
	return mix(clack(d, 3*latch, 0.08).Gain(0.5), clunk(d, latch, 0.4).At(0.04), hiss(d, 3200, 0.02, 0.55).Gain(0.3).At(0.05),
		motor(d, 0.65, glide(0.4*hertz, hertz, 0.14)).Swell(0.12, 0.35).Gain(0.4).At(0.05))
}

func halt(d dice, hertz, weight float64) wave {
	return mix(mix(clunk(d, weight, 0.75), thump(46, 0.4).Gain(0.7)).Drive(1.5), motor(d, 0.35, glide(hertz, 0.3*hertz, 0.12)).Decay(0.005).Gain(0.4),
		clack(d, 5*weight, 0.1).Gain(0.35).At(0.1), hiss(d, 2600, 0.04, 0.6).Gain(0.16).At(0.12))
}

// blades chop the air at a rate.
func blades(d dice, seconds float64, rate curve) wave {
	air, chop := d.Pink(seconds)[:synth.Frames(seconds)], sine(seconds, rate)
	for i := range air {
		air[i] *= 1 + 0.6*chop[i]
	}
	return mix(air.Within(70, 1100).Level(1), motor(d, seconds, rate.Scale(6)).Gain(0.3))
}

func slosh(d dice, seconds float64) wave {
	return mix(d.Pink(seconds).Shape(d.Wander(seconds, 7, 0.7)).BandBy(d.Wander(seconds, 5, 0.5).Scale(600), 0.9).Level(1), bubbles(d, 200, 1800, steady(110), seconds).Gain(0.5))
}

// groan is steel that sticks and slips under a load.
func groan(d dice, seconds float64, rate curve, hertz float64) (w wave) {
	slips := saw(seconds, rate.Times(d.Wander(seconds, 14, 0.12))).High(400).Shape(d.Wander(seconds, 9, 0.6)).Swell(0.3*seconds, 0.4*seconds)
	for range 6 {
		w.Add(slips.Band(hertz, 30), 0, 1)
		hertz *= d.Between(1.25, 1.7)
	}
	return w.Level(1)
}

func teleport(d dice) wave {
	in := d.Noise(0.16).Swell(0.15, 0.01).BandBy(path(0, 500, 0.16, 5000), 3).Level(0.6)
	shimmer := d.Scatter(0.7, dwindle(120, 0.8), func() wave { return synth.Mode(d.Between(1500, 6500), 0.25) }).Level(0.3)
	out := mix(thump(55, 0.4), choir(d, 0.9, glide(590, 110, 0.15), 1, 1.5).Decay(0.005).LowBy(glide(7000, 500, 0.2), 3).Level(0.8), arc(d, 110, 0.5).Decay(0.004).Gain(0.4), shimmer)
	return d.Wet(mix(in, out.At(0.14)), 0.8, 0.3)
}

func machines() []effect {
	return []effect{
		once("doors/dr1_strt", -18, func(d dice) wave { return startUp(d, 92, 210) }),
		loop("doors/dr1_mid", -25, 1, func(d dice, s float64) wave { return running(d, s, 92) }),
		once("doors/dr1_end", -16, func(d dice) wave { return halt(d, 92, 120) }),
		once("doors/door_locked", -20, func(d dice) wave {
			return mix(clunk(d, 260, 0.12), clunk(d, 230, 0.16).Gain(0.7).At(0.11), refusal(d, 110).Gain(0.3).At(0.2))
		}),
		once("plats/pt1_strt", -18, func(d dice) wave { return startUp(d, 58, 140) }),
		loop("plats/pt1_mid", -24, 1, func(d dice, s float64) wave {
			chain := running(d, s, 58)
			for link := range 7 {
				chain.Add(clack(d, 600, 0.07), float64(link)*s/7, d.Near(0.25, 0.4))
			}
			return chain
		}),
		once("plats/pt1_end", -16, func(d dice) wave { return halt(d, 58, 85) }),
		once("switches/butn2", -20, func(d dice) wave {
			return mix(clack(d, 1500, 0.04).Gain(0.6), clunk(d, 380, 0.13).At(0.035), beep(880, 0.09).Gain(0.22).At(0.1))
		}),
		once("world/fan_start", -23, func(d dice) wave { return mix(clunk(d, 240, 0.2), blades(d, 1.5, glide(3, 14, 0.45)).Swell(0.5, 0.6)) }),
		loop("world/fan_loop", -25, 3, func(d dice, s float64) wave { return blades(d, s, steady(14)) }),
		once("world/fan_end", -25, func(d dice) wave {
			return mix(clack(d, 600, 0.1).Gain(0.6), blades(d, 1.8, glide(14, 2, 0.6)).Swell(0.03, 1.6))
		}),
		once("world/mov_watr", -21, func(d dice) wave { return mix(slosh(d, 2).Swell(0.35, 1.1), rumble(d, 160, 0.3, 2).Gain(0.6)) }),
		once("world/stp_watr", -22, func(d dice) wave { return mix(slosh(d, 1.3).Decay(0.08), splash(d, 220, 0.8).Gain(0.5)) }),
		once("world/valve", -20, func(d dice) wave {
			return mix(clunk(d, 280, 0.2).Gain(0.6), groan(d, 0.9, path(0, 45, 0.5, 130, 0.9, 70), 520).Gain(0.6), clunk(d, 190, 0.4).At(0.85), hiss(d, 3000, 0.1, 1).Gain(0.3).At(0.8))
		}),
		once("world/power_up", -16, func(d dice) wave {
			return mix(clunk(d, 130, 0.6), arc(d, 100, 0.3).Decay(0.003).Gain(0.4), motor(d, 2.8, glide(18, 120, 0.8)).Swell(0.7, 1.1).Gain(0.55).At(0.1))
		}),
		once("world/power_down", -15, func(d dice) wave {
			return mix(halt(d, 100, 100), arc(d, 100, 0.4).Decay(0.003).Gain(0.5), motor(d, 3, glide(120, 14, 0.9)).Swell(0.02, 2.4).Gain(0.6))
		}),
		// A quake plays this every half second.
		varied("world/quake", -19, 2, func(d dice) wave {
			return mix(d.Pink(1.3).Shape(d.Wander(1.3, 16, 0.7)).Within(30, 140).Level(1), d.Scatter(1.3, steady(35), func() wave { return burst(d, 150, d.Between(500, 3000), 0.05) }).Level(0.12)).Swell(0.3, 0.7)
		}),
		varied("world/electro", -19, 2, func(d dice) wave {
			return mix(arc(d, 100, 0.5).Swell(0.003, 0.35), thump(100, 0.12).Gain(0.6), burst(d, 1500, 12000, 0.04))
		}),
		loop("world/laser", -28, 1, func(d dice, s float64) wave {
			return mix(mix(saw(s, steady(110)), saw(s, steady(111))).Within(150, 1800).Level(1), sine(s, sway(9, 0.004).Scale(1760)).Gain(0.06), crackle(d, steady(40), s).Gain(0.2))
		}),
		loop("world/amb10", -27, 2, func(d dice, s float64) wave {
			return mix(mix(saw(s, steady(73)), saw(s, steady(73.5)), saw(s, steady(110))).LowBy(sway(1, 0.5).Scale(520), 4).Level(1), d.Noise(s).BandBy(sway(0.5, 0.4).Scale(2600), 9).Level(0.14))
		}),
		once("misc/tele1", -15, teleport),
		once("misc/windfly", -18, func(d dice) wave {
			return mix(thump(60, 0.3).Gain(0.7), d.Pink(1.2).Swell(0.08, 1).BandBy(path(0, 300, 0.3, 1500, 1.2, 500), 1.4).Level(1))
		}),
	}
}
