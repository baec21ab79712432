package main

import (
	"slices"

	"glint/assets/base/internal/synth"
)

// creature is how a kind of monster speaks. They are all cyborgs: a throat, heard through a machine.
type creature struct {
	name     string
	loudness float64 // of its call
	pitch    float64
	size     float64 // of its throat
	rasp     float64
	pace     float64 // the seconds of a syllable
	machine  func(dice, wave) wave
	collapse func(dice) wave // its body, as it dies

	windup, attack, melee, step func(dice) wave
}

func (c creature) cry(d dice, seconds float64, tune curve, shape ...synth.Vowel) wave {
	return d.Cry(synth.Cry{Seconds: seconds, Pitch: tune.Scale(d.Near(c.pitch, 0.05)), Vowels: shape, Size: c.size, Rasp: c.rasp, Breath: 0.2}).Swell(0.015, 0.45*seconds).Level(1)
}

// say speaks a syllable of no language for each pitch of a tune, and draws out the last.
func (c creature) say(d dice, tune ...float64) (w wave) {
	open := vowels{synth.Ah, synth.Eh, synth.Aw, synth.Uh, synth.Ee, synth.Oo}
	var at float64
	for i, pitch := range tune {
		seconds := d.Near(c.pace, 0.3)
		if i == len(tune)-1 {
			seconds *= 2
		}
		w.Add(burst(d, d.Between(900, 3500)/c.size, 6000/c.size, 0.07), at, 0.3) // a consonant
		w.Add(c.cry(d, seconds, path(0, pitch, seconds, 0.88*pitch), open[d.IntN(6)], open[d.IntN(4)], open[d.IntN(6)]), at+0.025, d.Near(0.85, 0.15))
		at += seconds + 0.02
	}
	return c.machine(d, w).Level(1)
}

func (c creature) shout(d dice, syllables, pitch float64, shape ...synth.Vowel) wave {
	seconds := syllables * c.pace
	return c.machine(d, c.cry(d, seconds, path(0, 0.8*pitch, 0.2*seconds, pitch, seconds, 0.65*pitch), shape...)).Level(1)
}

func (c creature) die(d dice) wave {
	seconds := 7 * c.pace
	// Its voice runs down, and cuts in and out.
	voice := c.cry(d, seconds, path(0, 1.3, 0.15*seconds, 1.6, seconds, 0.4), synth.Eh, synth.Ah, synth.Aw, synth.Oo).
		Shape(func(t float64) float64 { return sway(13, min(t/seconds, 0.9))(t) })
	return mix(c.machine(d, voice).Level(1), arc(d, 90, seconds).Decay(0.1).Gain(0.2), servo(d, 300, 60, seconds).Gain(0.15), c.collapse(d))
}

func (c creature) effects() []effect {
	name := "monsters/" + c.name + "/"
	pain := func(syllables, pitch float64, shape ...synth.Vowel) func(dice) wave {
		return func(d dice) wave {
			return mix(c.shout(d, syllables, pitch, shape...), arc(d, 130, 0.2).Decay(0.003).Gain(0.25))
		}
	}
	return []effect{
		varied(name+"sight", c.loudness, 2, func(d dice) wave { return c.say(d, 1.25, 1.45) }),
		once(name+"idle", c.loudness-10, func(d dice) wave { return mix(c.say(d, 0.85, 0.9, 0.8), servo(d, 150, 230, 0.4).Gain(0.2).At(c.pace)) }),
		once(name+"search", c.loudness-5, func(d dice) wave { return c.say(d, 1, 0.95, 1.05, 1.25) }),
		once(name+"pain1", c.loudness-1, pain(1.7, 1.5, synth.Uh, synth.Oo)),
		once(name+"pain2", c.loudness, pain(2.6, 1.75, synth.Eh, synth.Ah, synth.Uh)),
		once(name+"death", c.loudness+1, c.die),
		once(name+"windup", c.loudness-3, c.windup),
		varied(name+"attack", c.loudness+3, 2, c.attack),
		once(name+"melee", c.loudness+1, c.melee),
		varied(name+"step", c.loudness-9, 2, c.step),
	}
}

// radio is a voice between the clicks of a walkie-talkie.
func radio(d dice, w wave) wave {
	seconds := w.Seconds()
	speech := w.Ring(47, 0.4).Boost(1700, 1, 2).Drive(4).Within(220, 3400).Level(1)
	return mix(speech, d.Noise(seconds).Swell(0.01, 0.02).Within(900, 3400).Level(0.05), burst(d, 1200, 4000, 0.1).Gain(0.3).At(seconds))
}

// crash is armour of some weight coming down at a time.
func crash(at, hertz float64) func(dice) wave {
	return func(d dice) wave {
		return mix(clunk(d, hertz, 0.45), thump(50, 0.3).Gain(0.7), clunk(d, 1.4*hertz, 0.3).Gain(0.5).At(0.15), clatter(d, 2*hertz, 9*hertz, 0.1, 45, 0.55).Gain(0.3)).Gain(0.7).At(at)
	}
}

// tread is an armoured foot, and the joint that lifts it again.
func tread(hertz, seconds float64) func(dice) wave {
	return func(d dice) wave {
		return mix(clunk(d, d.Near(hertz, 0.08), seconds).Low(14*hertz), thump(max(hertz/4, 42), seconds).Gain(0.8), servo(d, hertz, 1.5*hertz, 0.8*seconds).Gain(0.12).At(0.3*seconds))
	}
}

// blow is a swing that lands at once: the wind-up has told of it.
func blow(hertz float64) func(dice) wave {
	return func(d dice) wave {
		return mix(whoosh(d, 3*hertz, 0.14).Gain(0.5), mix(punch(d), clunk(d, hertz, 0.25).Gain(0.7)).At(0.07))
	}
}

// charging is the whine of a weapon that is about to fire.
func charging(from, to, seconds float64) func(dice) wave {
	return func(d dice) wave {
		whine := synth.FM(seconds, path(0, from, seconds, to), 0.5, steady(1.2)).Swell(0.7*seconds, 0.05)
		return mix(rack(d, 0.06, 1.5*from, 2*from, 0.06, 1.5*from), servo(d, from/4, to/5, seconds).Gain(0.5), whine.Gain(0.3))
	}
}

func soldier() creature {
	return creature{
		name: "soldier", loudness: -16, pitch: 98, size: 1.1, rasp: 0.4, pace: 0.13, machine: radio, collapse: crash(0.62, 210),
		windup: charging(700, 1900, 0.42), attack: gun{88, 1500, 0.17, 0.5, 0.06}.fire, melee: blow(300), step: tread(260, 0.13),
	}
}

func tank() creature {
	return creature{
		name: "tank", loudness: -13, pitch: 48, size: 1.55, rasp: 0.3, pace: 0.22,
		machine: func(d dice, w wave) wave {
			return d.Wet(w.Ring(31, 0.5).Echo(0.0071, 0.6).Drive(3.5).Low(3500), 0.6, 0.25)
		},
		collapse: func(d dice) wave {
			return mix(explosion(d, 0.4).Gain(0.5).At(0.25), crash(1.05, 85)(d).Gain(1.5), hiss(d, 2500, 0.1, 1.2).Gain(0.2).At(1.2))
		},
		windup: charging(260, 900, 0.6), attack: gun{54, 400, 0.26, 0.7, 0.07}.fire,
		melee: func(d dice) wave { return mix(clunk(d, 75, 0.8), explosion(d, 0.45).Low(1200)) },
		step: func(d dice) wave {
			return mix(tread(95, 0.42)(d).Drive(1.8), hiss(d, 2800, 0.03, 0.35).Gain(0.1).At(0.16))
		},
	}
}

func charger() creature {
	c := creature{
		name: "charger", loudness: -14, pitch: 78, size: 1.4, rasp: 1, pace: 0.19, collapse: crash(0.7, 150),
		machine: func(_ dice, w wave) wave {
			return w.Ring(27, 0.35).Boost(1100, 0.8, 2).Drive(5).Echo(0.0029, 0.35).Low(5500)
		},
		melee: blow(170), step: tread(170, 0.18),
	}
	c.windup = func(d dice) wave {
		return mix(c.shout(d, 3.6, 1.9, synth.Aw, synth.Ah, synth.Ah, synth.Eh), c.shout(d, 3.6, 0.95, synth.Oo, synth.Aw).Gain(0.7))
	}
	c.attack = func(d dice) wave {
		return mix(c.shout(d, 1.4, 1.6, synth.Ah, synth.Uh).Gain(0.7), whoosh(d, 700, 0.25))
	}
	return c
}

func flyer() creature {
	return creature{
		name: "flyer", loudness: -19, pitch: 270, size: 0.7, rasp: 0.1, pace: 0.085,
		machine: func(_ dice, w wave) wave { return w.Ring(410, 0.7).Drive(2.5).Echo(0.0017, 0.55).Within(350, 6500) },
		collapse: func(d dice) wave {
			return mix(spin(d, 0.8, glide(320, 40, 0.3), 0.02, 0.5).Gain(0.5), explosion(d, 0.35).Gain(0.9))
		},
		windup: charging(1100, 3000, 0.42), attack: func(d dice) wave { return bolt(d, 3300, 0.2) },
		melee: func(d dice) wave { return mix(scrape(d, 2500, 4500, 0.16), clack(d, 1500, 0.3).At(0.1)) },
		step:  func(d dice) wave { return mix(hiss(d, 1500, 0.04, 0.3), servo(d, 300, 420, 0.2).Gain(0.3)) },
	}
}

func swimmer() creature {
	bite := func(d dice) wave {
		return mix(whoosh(d, 500, 0.12).Gain(0.5), mix(clunk(d, 420, 0.09), crunch(d, 600, 2500, 600, 0.12), squelch(d, 0.2).Gain(0.6)).Drive(2).At(0.06))
	}
	c := creature{
		name: "swimmer", loudness: -17, pitch: 64, size: 1.25, rasp: 0.8, pace: 0.16,
		machine: func(d dice, w wave) wave {
			s := w.Seconds()
			return mix(w.Shape(d.Wander(s, 30, 0.8)).Drive(3).LowBy(d.Wander(s, 18, 0.5).Scale(1100), 3).Level(1), bubbles(d, 200, 1000, steady(55), s).Gain(0.35))
		},
		collapse: func(d dice) wave { return bubbles(d, 150, 900, dwindle(130, 1.3), 1.2).Gain(0.5).At(0.4) },
		attack:   bite, melee: bite, step: func(d dice) wave { return slosh(d, 0.45).Swell(0.15, 0.3).Low(1200) },
	}
	c.windup = func(d dice) wave {
		return mix(c.shout(d, 2.6, 1.8, synth.Oo, synth.Ee), servo(d, 120, 300, 0.4).Gain(0.3))
	}
	return c
}

func dummy() creature {
	return creature{
		name: "dummy", loudness: -20, pitch: 147, size: 0.95, pace: 0.12, collapse: crash(0.65, 300),
		machine: func(_ dice, w wave) wave { return w.Ring(73.5, 0.6).Echo(0.0034, 0.65).Within(200, 3800) },
		windup:  func(d dice) wave { return servo(d, 180, 420, 0.4) },
		attack:  func(d dice) wave { return mix(whoosh(d, 900, 0.22), servo(d, 400, 250, 0.2).Gain(0.4)) },
		melee:   blow(380), step: tread(340, 0.1),
	}
}

func creatures() []creature {
	return []creature{soldier(), tank(), charger(), flyer(), swimmer(), dummy()}
}

func monsters() (all []effect) {
	for _, c := range creatures() {
		all = append(all, c.effects()...)
	}
	return slices.Concat(all, []effect{
		once("monsters/tank/rocket", -11, func(d dice) wave { return mix(clunk(d, 180, 0.2).Gain(0.5), rocketLaunch(d)) }),
		once("monsters/charger/stun", -13, func(d dice) wave {
			return mix(halt(d, 80, 110), charger().shout(d, 4, 0.8, synth.Uh, synth.Oo).Shape(sway(6, 0.5)).Gain(0.4).At(0.2), crackle(d, dwindle(70, 1), 1).Gain(0.25))
		}),
		loop("monsters/flyer/fly", -25, 1, func(d dice, s float64) wave {
			return mix(motor(d, s, sway(2, 0.01).Scale(163)), motor(d, s, steady(167)), d.Pink(s).Ring(41, 0.35).Within(300, 3500).Level(1.3))
		}),
		varied("monsters/turret/attack", -10, 2, gun{50, 450, 0.32, 0.8, 0.12}.fire),
		loop("monsters/turret/turn", -26, 1, func(d dice, s float64) wave { return running(d, s, 141) }),
	})
}
