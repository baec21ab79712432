package main

import "glint/assets/base/internal/synth"

// gun is a shot of powder.
type gun struct {
	weight float64 // the pitch of its thump
	bark   float64 // the pitch that its barrel brings out
	length float64 // of its blast
	tail   float64 // of the roll that follows
	action float64 // when its bolt comes back, or 0
}

func (g gun) fire(d dice) wave {
	report := mix(
		burst(d, 1500, 14000, 0.03),
		blast(d, 12000, 900, g.length).High(110).Boost(d.Near(g.bark, 0.08), 1.4, 2.5).Level(1.1),
		thump(d.Near(g.weight, 0.04), 0.9*g.length).Gain(0.9),
	).Drive(4.5)
	roll := d.Pink(g.tail).Shape(d.Wander(g.tail, 25, 0.5)).Decay(0.025).LowBy(glide(4500, 400, g.tail/4), 0.7).High(60).Level(0.26)
	shot := mix(report, roll, burst(d, 3000, 14000, 0.012).Gain(0.35))
	if g.action > 0 {
		shot.Add(clack(d, 1500, 0.07), g.action, 0.2)
	}
	return shot
}

// bolt is a shot of energy that falls from a pitch.
func bolt(d dice, hertz, seconds float64) wave {
	pitch := glide(d.Near(hertz, 0.05), hertz/11, seconds/9)
	body := mix(
		synth.FM(seconds, pitch, 0.51, glide(3.5, 1, seconds/4)).Decay(0.001).Gain(0.7),
		d.Noise(seconds).Decay(0.001).BandBy(pitch.Scale(2.5), 2.5).Level(0.8),
		thump(85, 0.6*seconds).Gain(0.7), burst(d, 2000, 12000, 0.025).Gain(0.7),
	).Drive(3).Echo(0.0043, 0.4)
	return d.Wet(mix(body.Level(1), arc(d, 140, seconds).Decay(0.01).Gain(0.16)), 1.4*seconds, 0.2)
}

func railShot(d dice) wave {
	strike := mix(burst(d, 1200, 15000, 0.06), blast(d, 14000, 500, 0.5), thump(46, 0.7).Gain(0.9),
		saw(0.3, glide(2600, 90, 0.03)).Decay(0.001).Gain(0.6)).Drive(5)
	wake := d.Noise(1.4).Decay(0.03).BandBy(glide(6500, 700, 0.35), 3).Echo(0.0021, 0.7).Level(0.4)
	rails := choir(d, 1.3, glide(520, 330, 0.5), 1, 1.49, 2.76).Decay(0.01).LowBy(glide(6000, 900, 0.3), 1).Gain(0.3)
	return mix(strike, wake, rails, arc(d, 110, 0.9).Decay(0.05).Gain(0.2), rumble(d, 250, 0.05, 1.5).Gain(0.3))
}

func rocketLaunch(d dice) wave {
	const burn = 1.1
	flame := d.Pink(burn).Shape(d.Wander(burn, 140, 0.6)).Decay(0.05).LowBy(path(0, 1500, 0.09, 7000, burn, 700), 1.1).High(120).Level(0.9)
	return mix(mix(thump(52, 0.4), blast(d, 7000, 300, 0.3), flame).Drive(3.5), clunk(d, 310, 0.15).Gain(0.3), crackle(d, dwindle(300, 0.7), 0.7).Decay(0.04).Gain(0.25))
}

func grenadeLaunch(d dice) wave {
	tube := burst(d, 80, 1400, 0.07).Echo(0.0031, -0.88).Low(1500).Level(1)
	return mix(mix(tube, thump(68, 0.32), blast(d, 5000, 300, 0.3).Gain(0.7)).Drive(2.8), clack(d, 900, 0.1).Gain(0.3), rumble(d, 700, 0.02, 0.7).Gain(0.16))
}

func bfgCharge(d dice) wave {
	const seconds = 0.86
	rise := func(t float64) float64 { return 55 + 260*t*t }
	return mix(
		choir(d, seconds, rise, 1, 1.5, 2).LowBy(path(0, 300, seconds, 6000), 3).Level(1),
		sine(seconds, curve(rise).Scale(9)).Gain(0.12), arc(d, 100, seconds).Shape(path(0, 0, seconds, 0.5)), sine(seconds, path(0, 38, seconds, 70)).Gain(0.5),
	)[:synth.Frames(seconds)].Shape(func(t float64) float64 { return sway(8+14*t, 0.3)(t) }).Swell(0.5, 0.07).Drive(1.8)
}

func bfgShot(d dice) wave {
	fall := glide(330, 42, 0.28)
	return d.Wet(mix(
		mix(thump(38, 1.1), blast(d, 11000, 250, 1.2), choir(d, 1.7, fall, 1, 1.5, 2).Decay(0.005).LowBy(glide(7000, 300, 0.35), 3).Level(0.9)).Drive(4),
		arc(d, 75, 1.3).Decay(0.01).Gain(0.35),
	), 1.3, 0.25)
}

func weapons() []effect {
	swing := func(hertz, seconds float64) func(dice) wave {
		return func(d dice) wave {
			return mix(whoosh(d, d.Near(hertz, 0.15), seconds), rustle(d, 0.8*seconds).Gain(0.22))
		}
	}
	return []effect{
		varied("weapons/pistol/fire", -11, 3, gun{92, 1100, 0.19, 0.6, 0.055}.fire),
		varied("weapons/machinegun/fire", -12, 4, gun{80, 800, 0.15, 0.45, 0.05}.fire),
		varied("weapons/chaingun/fire", -12, 4, gun{66, 560, 0.14, 0.45, 0.033}.fire),
		varied("weapons/shotgun/fire", -9, 2, gun{58, 520, 0.42, 1, 0}.fire),
		varied("weapons/supershotgun/fire", -7, 2, func(d dice) wave {
			return mix(gun{44, 330, 0.6, 1.3, 0}.fire(d), gun{52, 620, 0.45, 0.9, 0}.fire(d).At(0.017).Gain(0.8)).Drive(1.6)
		}),
		varied("weapons/blaster/fire", -14, 2, func(d dice) wave { return bolt(d, 1900, 0.34) }),
		varied("weapons/hyperblaster/fire", -14, 3, func(d dice) wave { return bolt(d, 2700, 0.2) }),
		once("weapons/laser2", -15, func(d dice) wave { return bolt(d, 2300, 0.3) }),
		once("weapons/grenadelauncher/fire", -12, grenadeLaunch),
		once("weapons/rocketlauncher/fire", -10, rocketLaunch),
		once("weapons/railgun/fire", -8, railShot),
		once("weapons/bfg/charge", -16, bfgCharge),
		once("weapons/bfg/fire", -8, bfgShot),
		varied("weapons/fists/fire", -24, 2, swing(1100, 0.26)),
		once("weapons/grenade/fire", -23, swing(800, 0.3)),
		varied("weapons/fists/hit", -15, 2, punch),

		loop("misc/lasfly", -23, 0.5, func(d dice, s float64) wave {
			return mix(synth.FM(s, sway(14, 0.02).Scale(440), 0.5, steady(2.2)).Gain(0.4), d.Noise(s).Ring(110, 0.5).Band(2800, 2).Level(0.7))
		}),
		loop("weapons/rockfly", -16, 1, func(d dice, s float64) wave {
			return mix(d.Pink(s).Shape(d.Wander(s, 120, 0.6)).Within(90, 3200).Level(1), crackle(d, steady(120), s).Low(5000).Gain(0.35), d.Noise(s).Band(1700, 9).Level(0.2))
		}),
		loop("weapons/bfg/fly", -15, 1, func(d dice, s float64) wave {
			return mix(mix(saw(s, steady(55)), saw(s, steady(57)), saw(s, steady(83))).LowBy(sway(6, 0.5).Scale(900), 3).Level(1), crackle(d, steady(70), s).Gain(0.35))
		}),
		loop("weapons/railgun/hum", -35, 1, func(d dice, s float64) wave {
			return mix(synth.Harmonics(s, steady(82), 1, 0.6, 0.3, 0.15), sine(s, steady(165)).Gain(0.4), sine(s, steady(1312)).Shape(sway(3, 0.6)).Gain(0.03))
		}),
		loop("weapons/grenade/tick", -25, 0.4, func(d dice, _ float64) wave { return mix(beep(2100, 0.035).Gain(0.5), clack(d, 2600, 0.03)).At(0.02) }),
	}
}

func punch(d dice) wave {
	return mix(thump(d.Near(72, 0.1), 0.2), blast(d, 3500, 450, 0.13).High(100), burst(d, 700, 5000, 0.04).Gain(0.8), crunch(d, 700, 2500, 300, 0.08).Gain(0.3)).Drive(2.5)
}
