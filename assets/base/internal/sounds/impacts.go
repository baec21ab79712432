package main

import "glint/assets/base/internal/synth"

func explosion(d dice, size float64) wave {
	body := mix(
		burst(d, 700, 13000, 0.07).Gain(0.8), blast(d, 9000, 520, 1.1*size).High(60), thump(d.Near(42, 0.08), 0.9*size),
		crunch(d, 250, 2200, 500, 0.5*size).Gain(0.45),
	).Drive(5)
	return mix(body, rumble(d, 330, 0.08, 2.4*size).Gain(0.6), crunch(d, 700, 5000, 90, 1.5*size).Gain(0.13).At(0.3))
}

func ricochet(d dice) wave {
	seconds := d.Between(0.25, 0.42)
	pitch := glide(d.Between(3200, 4600), 1300, seconds/2).Times(sway(d.Between(55, 90), 0.025))
	whine := mix(d.Noise(seconds).BandBy(pitch, 22).Level(1), sine(seconds, pitch).Gain(0.15))[:synth.Frames(seconds)].Decay(0.02)
	return mix(clack(d, d.Between(900, 1500), 0.12), thump(150, 0.06).Gain(0.4), whine.Level(0.42))
}

// bounces is something small that is dropped, and comes to rest.
func bounces(d dice, hit wave) (w wave) {
	at, gap, gain := 0.0, d.Near(0.12, 0.2), 1.0
	for range 4 {
		w.Add(hit.Boost(d.Between(2000, 9000), 2, 3), at, gain)
		at, gap, gain = at+gap, gap*d.Near(0.62, 0.2), gain*0.55
	}
	return w
}

func gibs(d dice) wave {
	lumps := d.Scatter(0.7, dwindle(30, 0.9), func() wave { return squelch(d, 0.12) }).Level(0.35)
	return mix(mix(thump(58, 0.3), blast(d, 3000, 250, 0.35), squelch(d, 0.6), crunch(d, 900, 3500, 400, 0.16).Gain(0.7)).Drive(2.5), lumps.At(0.15))
}

func impacts() []effect {
	return []effect{
		varied("impacts/explosion", -7, 2, func(d dice) wave { return explosion(d, 1) }),
		once("impacts/explosion_water", -11, func(d dice) wave {
			return mix(explosion(d, 0.8).Low(420).Shape(sway(13, 0.35)).Level(1), bubbles(d, 120, 900, dwindle(150, 1.6), 1.6).Gain(0.25).At(0.1))
		}),
		once("impacts/bfg", -7, func(d dice) wave {
			return mix(explosion(d, 1.25), choir(d, 2.4, glide(240, 35, 0.5), 1, 1.5, 2.02).Decay(0.01).LowBy(glide(6000, 250, 0.5), 3).Level(0.7), arc(d, 70, 2).Decay(0.05).Gain(0.4)).Drive(1.4)
		}),
		varied("impacts/bullet", -21, 3, func(d dice) wave {
			return mix(burst(d, 1200, 11000, 0.03), blast(d, 5000, d.Near(600, 0.3), 0.1).High(150), thump(d.Near(130, 0.2), 0.06).Gain(0.45), crunch(d, 1800, 6500, 170, 0.3).Gain(0.22).At(0.02)).Drive(2)
		}),
		varied("impacts/metal", -20, 3, func(d dice) wave {
			return mix(burst(d, 1500, 12000, 0.025), d.Strike(d.Between(430, 750), 26, 0.3).Level(0.7), thump(140, 0.06).Gain(0.4)).Drive(2)
		}),
		varied("impacts/ricochet", -21, 3, ricochet),
		varied("impacts/flesh", -19, 3, func(d dice) wave {
			return mix(thump(d.Near(90, 0.15), 0.12).Gain(0.8), blast(d, 3000, 400, 0.09), squelch(d, 0.2).Gain(0.7)).Drive(2)
		}),
		varied("impacts/bolt", -19, 2, func(d dice) wave {
			return mix(burst(d, 500, 9000, 0.05), thump(120, 0.1).Gain(0.6), synth.FM(0.14, glide(1400, 200, 0.025), 1.41, steady(2)).Decay(0.001).Gain(0.5), arc(d, 170, 0.35).Decay(0.005).Gain(0.5)).Drive(2)
		}),
		varied("impacts/sparks", -24, 2, func(d dice) wave {
			return mix(burst(d, 1500, 12000, 0.03), arc(d, 120, 0.2).Decay(0.002).Gain(0.7), crackle(d, dwindle(160, 0.45), 0.45).Shape(glide(0.7, 0.1, 0.2)))
		}),
		varied("impacts/splash", -23, 2, func(d dice) wave { return mix(splash(d, 520, 0.42), bubble(d.Near(480, 0.2)).Gain(0.4).At(0.025)) }),
		varied("impacts/sizzle", -26, 2, func(d dice) wave { return sizzle(d, 0.65) }),
		varied("impacts/debris", -13, 2, func(d dice) wave {
			return mix(mix(thump(55, 0.35), blast(d, 5000, 300, 0.4), crunch(d, 250, 2500, 500, 0.4)).Drive(2.5),
				clatter(d, 160, 900, 0.07, 55, 1.2).Gain(0.55).At(0.12), crunch(d, 1200, 6000, 150, 1.3).Gain(0.22).At(0.1))
		}),
		once("impacts/glass", -15, func(d dice) wave {
			return mix(burst(d, 1800, 14000, 0.2), thump(130, 0.1).Gain(0.5), d.Strike(900, 25, 0.2).Level(0.6), clatter(d, 2200, 7500, 0.16, 190, 1.2).Gain(0.8).At(0.02))
		}),
		varied("impacts/gibs", -13, 2, gibs),
		varied("impacts/gib_land", -26, 2, func(d dice) wave { return mix(thump(d.Near(100, 0.2), 0.08).Gain(0.6), squelch(d, 0.17)) }),
		varied("impacts/casing", -32, 3, func(d dice) wave { return bounces(d, d.Strike(d.Between(3600, 4700), 6, 0.13)) }),
		varied("impacts/shell", -32, 2, func(d dice) wave {
			return bounces(d, mix(d.Strike(d.Near(850, 0.1), 6, 0.04), burst(d, 900, 6000, 0.015)))
		}),
	}
}

func sizzle(d dice, seconds float64) wave {
	return mix(hiss(d, 5000, 0.02, seconds).Shape(d.Wander(seconds, 80, 0.5)), crackle(d, steady(220), seconds).Decay(0.02)).Level(1)
}
