package main

import "glint/assets/base/internal/synth"

type vowels = []synth.Vowel

// helmet is what the player's voice is heard through.
func helmet(w wave) wave { return w.Drive(1.8).Echo(0.0013, 0.3).Within(90, 3800).Level(1) }

// breath is air through the teeth, on its way from one vowel to another.
func breath(d dice, attack, seconds float64, shape ...synth.Vowel) wave {
	return d.Cry(synth.Cry{Seconds: seconds, Pitch: steady(100), Vowels: shape, Size: 1, Breath: 1}).Swell(attack, seconds-attack).Level(1)
}

// grunt is a voice forced out at a pitch, which sinks into a breath. The more strain, the rougher it is.
func grunt(d dice, hertz, seconds, strain float64, shape ...synth.Vowel) wave {
	hertz, seconds = d.Near(hertz, 0.06), d.Near(seconds, 0.1)
	voice := d.Cry(synth.Cry{
		Seconds: seconds, Pitch: path(0, 0.85*hertz, 0.15*seconds, hertz, seconds, 0.62*hertz), Vowels: shape, Size: 1.06, Rasp: strain, Breath: 0.33,
	}).Swell(0.012, 0.7*seconds).Level(1)
	return helmet(mix(voice, breath(d, 0.3*seconds, 0.9*seconds, shape[len(shape)-1], synth.Oo).Gain(0.2).At(0.45*seconds)))
}

// landing is boots and kit coming down.
func landing(d dice, weight float64) wave {
	return mix(thump(56, 0.18*weight).Gain(0.8), blast(d, 2600, 350, 0.16*weight).High(70), rustle(d, 0.25).Gain(0.3), clatter(d, 1200, 2800, 0.04, 70, 0.18).Gain(0.12).At(0.02)).Drive(1 + weight).Level(1)
}

func gurgle(d dice, seconds float64) wave {
	voice := grunt(d, 135, 0.7*seconds, 0.7, synth.Oo, synth.Uh, synth.Oo).Shape(d.Wander(seconds, 28, 0.9)).Low(650).Level(0.8)
	return mix(voice, bubbles(d, 180, 900, dwindle(130, 1.5*seconds), seconds).Shape(glide(1, 0.2, seconds/2)))
}

func player() []effect {
	pain := func(name string, loudness, hertz, seconds, strain float64, shape ...synth.Vowel) effect {
		return varied("player/male/"+name, loudness, 2, func(d dice) wave { return grunt(d, hertz, seconds, strain, shape...) })
	}
	return []effect{
		varied("player/male/jump1", -26, 3, func(d dice) wave {
			return mix(helmet(breath(d, 0.02, 0.17, synth.Uh, synth.Oo)), grunt(d, 112, 0.09, 0.5, synth.Uh).Gain(0.5), rustle(d, 0.2).Gain(0.4), blast(d, 1500, 300, 0.06).Gain(0.6))
		}),
		pain("pain100_1", -20, 125, 0.17, 0.55, synth.Uh, synth.Oo),
		pain("pain75_1", -19, 138, 0.23, 0.65, synth.Uh, synth.Uh, synth.Oo),
		pain("pain50_1", -18, 155, 0.3, 0.75, synth.Ah, synth.Uh),
		pain("pain25_1", -17, 175, 0.42, 0.9, synth.Eh, synth.Ah, synth.Uh),
		varied("player/male/death1", -15, 2, func(d dice) wave {
			return mix(grunt(d, 170, 0.85, 1, synth.Ah, synth.Ah, synth.Aw, synth.Uh), landing(d, 1.4).Gain(0.8).At(0.58), landing(d, 0.8).Gain(0.4).At(0.76))
		}),
		once("player/male/fall1", -14, func(d dice) wave {
			return mix(landing(d, 1.8), crunch(d, 900, 3500, 500, 0.09).Gain(0.6), grunt(d, 150, 0.28, 0.9, synth.Uh, synth.Oo).Gain(0.5).At(0.04))
		}),
		once("player/male/fall2", -17, func(d dice) wave {
			return mix(landing(d, 1.4), grunt(d, 120, 0.17, 0.7, synth.Oo, synth.Uh).Gain(0.4).At(0.03))
		}),
		varied("player/land1", -20, 2, func(d dice) wave { return landing(d, 1) }),
		varied("player/male/gurp1", -19, 2, func(d dice) wave { return gurgle(d, 0.5) }),
		once("player/male/drown1", -17, func(d dice) wave { return gurgle(d, 1.5) }),
		once("player/gasp1", -22, func(d dice) wave {
			return helmet(mix(breath(d, 0.3, 0.5, synth.Aw, synth.Ah, synth.Eh), grunt(d, 115, 0.2, 0.8, synth.Uh).Gain(0.5).At(0.55), breath(d, 0.05, 0.5, synth.Ah, synth.Oo).Gain(0.6).At(0.58)))
		}),
		once("player/gasp2", -27, func(d dice) wave { return helmet(breath(d, 0.22, 0.42, synth.Aw, synth.Ah)) }),
		once("player/u_breath1", -27, func(d dice) wave {
			return mix(clack(d, 1800, 0.03).Gain(0.3), d.Noise(0.6).Swell(0.25, 0.15).Band(1900, 2).Echo(0.0016, 0.5).Level(0.6), bubbles(d, 220, 1100, dwindle(130, 1.2), 0.8).At(0.75))
		}),
		varied("player/burn1", -17, 2, func(d dice) wave { return mix(grunt(d, 180, 0.4, 1, synth.Eh, synth.Ah), sizzle(d, 0.8).Gain(0.6)) }),
		once("player/lava_in", -17, func(d dice) wave {
			return mix(blast(d, 1500, 150, 0.5), bubbles(d, 90, 300, dwindle(40, 1), 0.8).Gain(0.6), sizzle(d, 1.3).Gain(0.7))
		}),
		once("player/watr_in", -17, func(d dice) wave {
			return mix(splash(d, 200, 1), thump(62, 0.25).Gain(0.5), bubbles(d, 150, 700, dwindle(70, 0.8), 0.7).Gain(0.35).At(0.08))
		}),
		varied("player/watr_out", -26, 2, func(d dice) wave {
			return mix(whoosh(d, 1100, 0.3).Shape(d.Wander(0.3, 50, 0.6)).Gain(0.7), splash(d, 500, 0.6).Gain(0.6).At(0.1), bubbles(d, 900, 3200, dwindle(40, 0.9), 0.6).Gain(0.25).At(0.2))
		}),
		once("player/watr_un", -21, func(d dice) wave {
			return mix(d.Pink(0.7).Decay(0.05).LowBy(glide(1800, 150, 0.12), 1.5).Level(1), bubbles(d, 160, 800, dwindle(90, 0.9), 0.8).Gain(0.5))
		}),
	}
}
