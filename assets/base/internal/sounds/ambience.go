package main

import (
	"math"

	"glint/assets/base/internal/synth"
)

func wind(d dice, s float64) wave {
	gusts := d.Wander(s, 0.6, 0.55)
	return mix(
		d.Pink(s).Shape(gusts.Power(1.5)).LowBy(gusts.Scale(620), 0.9).High(60).Level(1),
		d.Noise(s).Shape(gusts.Power(3)).BandBy(gusts.Power(0.4).Scale(690), 16).Level(0.22),
		d.Noise(s).Shape(gusts.Power(3).Times(d.Wander(s, 9, 0.3))).Within(1500, 5000).Level(0.07),
	)
}

func sea(d dice, s float64) wave {
	w := d.Pink(s).Shape(d.Wander(s, 0.8, 0.3)).Within(40, 500).Level(0.35)
	for i := range 3 {
		const seconds = 6.5
		breaks := d.Near(1.6, 0.2)
		swell := d.Pink(seconds).Shape(path(0, 0, 0.75*breaks, 0.35, breaks, 1, breaks+1.3, 0.4, seconds, 0).Times(d.Wander(seconds, 12, 0.2)))
		foam := d.Noise(4.5).Shape(d.Wander(4.5, 60, 0.4)).Swell(0.7, 3.7).Within(2200, 7000).Level(0.13)
		w.Add(mix(swell.LowBy(path(0, 250, breaks, 2400, seconds, 900), 0.6).High(50).Level(1), foam.At(breaks)), (float64(i)+0.25*d.Float64())*s/3, d.Between(0.55, 1))
	}
	return w
}

func pump(d dice, s float64) wave {
	w := running(d, s, 49).Gain(0.2)
	for stroke := range 3 {
		at := float64(stroke) * s / 3
		w.Add(mix(clunk(d, 95, 0.4).Low(1200), hiss(d, 1800, 0.08, 0.5).Gain(0.2).At(0.1)), at+0.05, 1)
		w.Add(mix(clunk(d, 150, 0.25).Low(1600), slosh(d, 0.5).Swell(0.15, 0.3).Low(900).Gain(0.6)), at+0.05+s/6, 0.55)
	}
	return w
}

func drips(d dice, s float64) (w wave) {
	// Each leak has its own pitch and beat.
	for _, leak := range []struct{ hertz, drops, gain float64 }{{1150, 5, 1}, {1900, 7, 0.45}, {760, 3, 0.7}} {
		for i := range int(leak.drops) {
			drop := mix(burst(d, 2000, 8000, 0.006).Gain(0.4), bubble(d.Near(leak.hertz, 0.12)).At(0.006))
			w.Add(drop, (float64(i)+0.2+0.5*d.Float64())*s/leak.drops, d.Near(leak.gain, 0.3))
		}
	}
	return mix(d.Wet(w, 1.5, 0.5).Level(1), d.Pink(s).Within(100, 900).Level(0.03))
}

func computer(d dice, s float64) wave {
	w := mix(d.Pink(s).Within(150, 1600).Level(0.22), synth.Harmonics(s, steady(120), 1, 0.4, 0.2).Level(0.04))
	seeking := d.Wander(s, 2.5, 1).Power(5).Scale(9)
	w.Add(d.Scatter(s, seeking, func() wave { return clack(d, 1700, 0.015) }).Low(5000).Level(1), 0, 0.5)
	for i, note := range []int{86, 93, 89, 86} {
		w.Add(beep(synth.Note(note), 0.05), []float64{0.1, 0.118, 0.55, 0.83}[i]*s, 0.1)
	}
	return w
}

func gull(d dice) (w wave) {
	at := 0.0
	for i := range 4 {
		seconds, top := 0.2, d.Near(1250, 0.04)*(1-0.035*float64(i))
		if i == 0 {
			seconds = 0.48
		}
		pitch := path(0, 0.62*top, 0.04, top, 0.55*seconds, 0.9*top, seconds, 0.6*top).Times(d.Wander(seconds, 160, 0.025))
		call := synth.Harmonics(seconds, pitch, 0.5, 1, 0.7, 0.3, 0.12).Ring(95, 0.2).Swell(0.03, 0.5*seconds)
		w.Add(call, at, 1-0.17*float64(i))
		at += seconds + d.Near(0.1, 0.2)
	}
	return d.Wet(w.Low(4500), 1, 0.35)
}

func thunder(d dice) wave {
	w := mix(crunch(d, 250, 2500, 600, 0.9).Gain(0.5), blast(d, 3000, 200, 1.4).Gain(0.8).At(0.06))
	for i := range 5 {
		w.Add(rumble(d, 420-55*float64(i), 0.15, 3.5), 0.1+d.Near(0.55, 0.3)*float64(i), math.Pow(0.72, float64(i)))
	}
	return d.Wet(w.Drive(1.6), 2, 0.5)
}

func ambience() []effect {
	return []effect{
		loop("ambience/wind", -25, 12, wind),
		loop("ambience/sea", -22, 14, sea),
		loop("ambience/pump", -21, 4, pump),
		loop("ambience/drips", -28, 9, drips),
		loop("ambience/computer", -32, 6, computer),
		loop("ambience/turbine", -22, 4, func(d dice, s float64) wave {
			return mix(synth.Harmonics(s, steady(50), 1, 0.8, 0.45, 0.3, 0.12, 0.1).Shape(sway(1.25, 0.15)).Level(0.55), d.Pink(s).Shape(sway(12.5, 0.25)).Within(50, 1300).Level(1),
				mix(sine(s, steady(875)), sine(s, steady(876.5)).Gain(0.5), sine(s, steady(1750)).Gain(0.5)).Gain(0.06), d.Noise(s).Band(3400, 12).Level(0.1))
		}),
		loop("ambience/hum", -29, 2, func(d dice, s float64) wave {
			return mix(synth.Harmonics(s, steady(50), 0.5, 1, 0.25, 0.45, 0.1, 0.2, 0.04, 0.08).Level(1), sine(s, steady(100.5)).Gain(0.12), d.Pink(s).Within(60, 700).Level(0.2))
		}),
		loop("ambience/lights", -37, 1, func(d dice, s float64) wave {
			return mix(synth.Harmonics(s, steady(100), 1, 0.5, 0.3).Level(0.5), saw(s, steady(100)).Shape(d.Wander(s, 8, 0.3)).Within(1200, 5000).Level(0.6), d.Noise(s).Ring(100, 0.5).Band(5000, 2).Level(0.08))
		}),
		loop("ambience/vent", -29, 5, func(d dice, s float64) wave {
			return mix(d.Pink(s).Shape(d.Wander(s, 2, 0.12)).Within(80, 1600).Echo(0.0058, 0.5).Level(1), blades(d, s, steady(19)).Gain(0.4))
		}),
		loop("ambience/room", -38, 4, func(d dice, s float64) wave {
			return d.Pink(s).Shape(d.Wander(s, 1, 0.15)).Within(45, 450).Echo(0.013, 0.4)
		}),
		loop("ambience/water", -26, 6, func(d dice, s float64) wave {
			return mix(slosh(d, s).High(150).Gain(0.4), bubbles(d, 500, 3500, d.Wander(s, 4, 0.7).Scale(170), s), d.Noise(s).Shape(d.Wander(s, 30, 0.4)).Within(1500, 6000).Level(0.1))
		}),
		loop("ambience/steam", -28, 4, func(d dice, s float64) wave {
			jet := d.Noise(s).Shape(d.Wander(s, 3, 0.2).Times(d.Wander(s, 40, 0.15)))
			return mix(jet.Within(1800, 7000).Level(1), jet.BandBy(d.Wander(s, 2, 0.03).Scale(3100), 18).Level(0.2), d.Pink(s).Within(120, 700).Level(0.35))
		}),
		loop("ambience/fire", -26, 6, func(d dice, s float64) wave {
			pops := d.Scatter(s, steady(4), func() wave { return burst(d, d.Between(400, 1500), 6000, 0.03) }).Level(1)
			return mix(d.Pink(s).Shape(d.Wander(s, 9, 0.55)).LowBy(d.Wander(s, 5, 0.4).Scale(450), 0.8).High(45).Level(0.7), crackle(d, d.Wander(s, 3, 0.9).Scale(45), s).Gain(0.45), pops)
		}),
		loop("ambience/alarm", -19, 3, func(d dice, s float64) wave {
			horn := choir(d, 0.85, path(0, 300, 0.55, 440, 0.85, 430), 1, 1.19).Swell(0.04, 0.1).Drive(3).Boost(1300, 1.5, 2.5).Within(280, 3500)
			return d.Wet(mix(horn, horn.At(s/2)), 1.1, 0.35).At(0.05)
		}),
		varied("ambience/gull", -25, 2, gull),
		once("ambience/thunder", -13, thunder),
		varied("ambience/creak", -25, 2, func(d dice) wave {
			return d.Wet(groan(d, 1.7, path(0, 18, 0.8, d.Near(62, 0.3), 1.7, 26), d.Near(170, 0.2)), 1.3, 0.5)
		}),
		once("ambience/horn", -17, func(d dice) wave {
			return d.Wet(choir(d, 2.3, glide(68, 73.4, 0.09), 1, 1.5).Swell(0.15, 0.45).Drive(2).Boost(380, 1.5, 2.5).Low(1000).Echo(0.41, 0.2), 2, 0.6)
		}),
	}
}
