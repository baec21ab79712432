package main

// rack is a part that slides for some time, and is then stopped. The stop is at the given moment.
func rack(d dice, at, from, to, seconds, stop float64) wave {
	return mix(scrape(d, from, to, seconds).Gain(0.35).At(at-0.9*seconds), clack(d, stop, 0.11).At(at), thump(stop/7, 0.07).Gain(0.4).At(at))
}

func spin(d dice, seconds float64, speed curve, attack, release float64) wave {
	ratchet := saw(seconds, speed.Scale(0.3)).High(900).Echo(0.0009, 0.7).Level(0.5)
	return mix(motor(d, seconds, speed), ratchet).Swell(attack, release)
}

// handling is what weapons do between shots, timed to the clips of their view models.
func handling() []effect {
	return []effect{
		once("weapons/pistol/reload", -21, func(d dice) wave {
			return mix(rustle(d, 0.3).Gain(0.1), clack(d, 2400, 0.05).Gain(0.5).At(0.27), scrape(d, 2200, 1300, 0.13).Gain(0.3).At(0.3), rustle(d, 0.35).Gain(0.13).At(0.5),
				rack(d, 0.95, 1200, 2000, 0.09, 1000), rack(d, 1.2, 1700, 2700, 0.08, 2000).Gain(0.7), rack(d, 1.31, 2700, 1800, 0.04, 1400))
		}),
		once("weapons/pistol/aim", -33, func(d dice) wave { return mix(rustle(d, 0.17), clack(d, 2200, 0.04).Gain(0.35).At(0.11)) }),
		// These start when the hand does: half a second after the shot, or for the super shotgun 0.35.
		once("weapons/shotgun/pump", -19, func(d dice) wave {
			return mix(rack(d, 0.08, 900, 1700, 0.08, 1150).Gain(0.8), rack(d, 0.27, 1700, 1000, 0.1, 780), clack(d, 1900, 0.05).Gain(0.4).At(0.295))
		}),
		once("weapons/supershotgun/reload", -20, func(d dice) wave {
			shell := func(at float64) wave { return burst(d, 300, 2500, 0.03).Echo(0.0011, -0.8).Level(0.5).At(at) }
			return mix(rack(d, 0.05, 1500, 900, 0.05, 950).Gain(0.7), shell(0.1), shell(0.37), shell(0.45), rack(d, 0.6, 900, 1400, 0.06, 700), clunk(d, 420, 0.1).Gain(0.5).At(0.605))
		}),
		once("weapons/grenadelauncher/reload", -22, func(d dice) wave {
			return mix(servo(d, 130, 210, 0.26).Gain(0.3), clack(d, 1500, 0.04).Gain(0.4).At(0.06), clack(d, 1500, 0.04).Gain(0.4).At(0.15), clunk(d, 430, 0.14).At(0.27))
		}),
		once("weapons/rocketlauncher/reload", -22, func(d dice) wave {
			return mix(servo(d, 100, 170, 0.3).Gain(0.35), scrape(d, 600, 1100, 0.22).Gain(0.3).At(0.06), clunk(d, 330, 0.18).At(0.28), hiss(d, 4000, 0.01, 0.25).Gain(0.15).At(0.31))
		}),
		once("weapons/chaingun/spin_up", -22, func(d dice) wave { return mix(clack(d, 900, 0.08), spin(d, 0.6, glide(35, 190, 0.2), 0.08, 0.18)) }),
		once("weapons/chaingun/spin_down", -23, func(d dice) wave {
			return mix(spin(d, 0.85, glide(190, 20, 0.3), 0.02, 0.6), clack(d, 800, 0.08).Gain(0.35).At(0.62))
		}),
		once("weapons/hyperblaster/spin_down", -25, func(d dice) wave {
			return mix(spin(d, 0.7, glide(330, 50, 0.25), 0.02, 0.55), hiss(d, 3500, 0.05, 0.7).Gain(0.3))
		}),
		once("weapons/grenade/pin", -25, func(d dice) wave {
			return mix(rack(d, 0.05, 2500, 3600, 0.05, 2600), d.Strike(3400, 4, 0.4).Level(0.3).At(0.055))
		}),
		varied("weapons/grenade/bounce", -19, 3, func(d dice) wave {
			return mix(clunk(d, d.Near(560, 0.12), 0.17), clack(d, 1700, 0.06).Gain(0.35).At(d.Near(0.035, 0.3)))
		}),
		once("weapons/raise", -25, func(d dice) wave {
			return mix(rustle(d, 0.26).Gain(0.4), rack(d, 0.2, 1100, 1900, 0.12, 1200), clack(d, 1900, 0.05).Gain(0.5).At(0.27))
		}),
		once("weapons/lower", -30, func(d dice) wave {
			return mix(clack(d, 1500, 0.05).Gain(0.6), rustle(d, 0.24), thump(110, 0.08).Gain(0.5).At(0.17))
		}),
		once("weapons/noammo", -24, func(d dice) wave { return mix(clack(d, 2700, 0.025).Gain(0.4), clack(d, 1600, 0.06).At(0.028)) }),
	}
}
