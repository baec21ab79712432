package main

import "glint/assets/base/internal/synth"

// note is a MIDI note on a beat.
type note struct {
	beat  float64
	pitch int
}

// theme takes eight bars, over D minor, B flat, G minor and A. Both tracks have it.
func theme() []note {
	return []note{
		{1, 69}, {2.5, 74}, {4, 76}, {5, 77}, {7, 76}, {8, 74}, {11, 69}, {12.5, 72}, {14, 74},
		{17, 70}, {18.5, 74}, {20, 77}, {21, 79}, {23, 77}, {24, 76}, {27, 74}, {28, 73},
	}
}

// chords are two bars each, with the bass first.
func chords() [][]int {
	return [][]int{
		{38, 53, 57, 62, 64}, {34, 53, 58, 62, 69}, {31, 50, 58, 62, 65}, {33, 52, 57, 61, 64},
		{38, 53, 57, 62, 65}, {34, 53, 58, 62, 65}, {31, 55, 58, 62, 69}, {33, 55, 57, 61, 64},
	}
}

// pad is a chord of strings, whose filter opens to a pitch and shuts again.
func pad(d dice, notes []int, seconds, bright float64) wave {
	var ratios []float64
	for _, n := range notes {
		ratios = append(ratios, synth.Note(n))
	}
	return choir(d, seconds, steady(1), ratios...).Swell(0.25*seconds, 0.3*seconds).LowBy(path(0, 0.35*bright, 0.5*seconds, bright, seconds, 0.3*bright), 1.1).Level(1)
}

func bell(pitch int, seconds float64) wave {
	return mix(chime(pitch, seconds), synth.FM(seconds, steady(synth.Note(pitch-12)), 1, glide(1.6, 0.3, 0.3)).Decay(0.006).Gain(0.5)).Level(1)
}

// dusk is slow: strings over a drone, a pulse that comes and goes, and the theme on a bell.
func dusk(s *score) {
	for i, chord := range chords() {
		start, seconds := 8*float64(i), 11*s.beat
		s.wide(func() wave { return pad(s.dice, chord[1:], seconds, 800+130*float64(i%4+i/4)) }, start, seat{gain: 0.19, hall: 0.5})
		s.play(synth.Harmonics(9*s.beat, steady(synth.Note(chord[0])), 1, 0.45, 0.15).Swell(1, 1.5), start, seat{gain: 0.07})
		for step := range 16 {
			if i < 2 || i == 7 && step > 8 {
				continue
			}
			pitch, accent := chord[0]+12+[]int{0, 0, 12, 0, 7, 0, 12, 7}[step%8], []float64{1, 0.45, 0.7, 0.45}[step%4]
			pulse := saw(0.7, steady(synth.Note(pitch))).Decay(0.006).LowBy(glide(500+900*accent, 220, 0.09), 1.6)
			s.play(pulse, start+float64(step)/2, seat{0.22 * accent, 0.3 - 0.6*float64(step%2), 0.3})
		}
		if i%2 == 0 { // something heavy, far away in the station
			s.play(mix(thump(41, 1.6), clunk(s.dice, 70, 2.2).Low(900).Gain(0.5)), start, seat{0.25, s.Near(1, 0.5) - 1, 1})
		} else {
			s.play(groan(s.dice, 3, path(0, 25, 3, 60), 220), start+4, seat{0.035, s.Near(1, 0.8) - 1, 2})
		}
	}
	for _, n := range theme() {
		s.echoed(bell(n.pitch, 3), 32+n.beat, seat{s.Near(0.24, 0.15), 0.1, 0.7})
	}
	for _, n := range []note{{5, 69}, {13, 74}, {21, 70}, {28, 69}} {
		s.echoed(bell(n.pitch, 3.5), n.beat, seat{0.14, -0.2, 1})
	}
}

// guitar is a power chord through an amplifier. A muted one is damped by the hand.
func guitar(d dice, root int, seconds float64, muted bool) wave {
	kept, bright := 0.997, 1300.0
	if muted {
		kept, bright = 0.93, 420
	}
	var strings wave
	for i, ratio := range []float64{1, 1.5, 2} { // pure intervals stay a chord through the distortion
		strings.Add(d.Pluck(d.Near(ratio*synth.Note(root), 0.001), seconds, kept).Level(1), 0.002*float64(i), 1)
	}
	return strings.Low(bright).High(80).Drive(16)[:synth.Frames(seconds)].Swell(0.003, 0.025).Boost(2000, 1.2, 1.5).Within(100, 4000).Low(5500).Level(1)
}

// riff plays a bar of sixteenths: x is the muted root, a digit an open chord that many semitones up, and - holds one.
func (s *score) riff(bar int, root int, pattern string, guitars bool) {
	for step, mark := range pattern {
		if mark == '-' || mark == '.' {
			continue
		}
		steps := 1
		for step+steps < len(pattern) && pattern[step+steps] == '-' {
			steps++
		}
		pitch, beat, seconds, gain := root, 4*float64(bar)+float64(step)/4, float64(steps)*s.beat/4, 0.2
		if mark != 'x' {
			pitch, gain = root+int(mark-'0'), 0.24
		}
		hertz := steady(synth.Note(pitch))
		bass := mix(saw(seconds, hertz).LowBy(glide(1500, 300, 0.06), 1.5)[:synth.Frames(seconds)], sine(seconds, hertz)).Drive(2).Swell(0.003, 0.02)
		s.play(bass, beat, seat{gain: 0.15})
		if guitars {
			s.wide(func() wave { return guitar(s.dice, pitch, seconds, mark == 'x') }, beat, seat{gain: gain, hall: 0.06})
		}
	}
}

// drum plays a bar of sixteenths: X is a hard stroke, and x a soft one.
func (s *score) drum(bar int, hit wave, pattern string, at seat) {
	for step, mark := range pattern {
		if strength := map[rune]float64{'X': 1, 'x': 0.5}[mark]; strength > 0 {
			s.play(hit, 4*float64(bar)+float64(step)/4, seat{at.gain * s.Near(strength, 0.08), at.pan, at.hall})
		}
	}
}

// duskFight has four parts of eight bars: the riff, the riff with more drive, a lull that builds, and the theme.
func duskFight(s *score) {
	d := s.dice
	kick := mix(sine(0.25, glide(150, 50, 0.02)).Decay(0.001), burst(d, 1500, 6000, 0.015).Gain(0.35)).Drive(2.2)
	snare := mix(thump(175, 0.14).Gain(1.4), burst(d, 900, 9000, 0.22), d.Strike(330, 6, 0.12).Level(0.3)).Drive(2.5)
	hat := mix(burst(d, 6500, 14000, 0.07), d.Strike(5200, 12, 0.06).Level(0.4))
	cymbal := mix(burst(d, 3500, 13000, 2.4), d.Strike(2100, 40, 2).Level(0.35))
	tom, anvil := mix(thump(88, 0.35), blast(d, 3000, 300, 0.15).Gain(0.5)), clunk(d, 294, 0.6)

	riffs := []string{"0-xx.xx3-xx.x1-x", "0-xx.xx3-xx.5-3-", "0-xx.xx3-xx.x1-x", "0-xx.xx6-5-3-1--"}
	for bar := range 32 {
		part, last := bar/8, bar%8 == 7
		kicks, snares, hats := "X..x..xX..X..X..", "....X.......X...", "X.x.X.x.X.x.X.x."
		switch part {
		case 1:
			kicks, hats = "X.xx.xxX.xx..X.x", "XxxxXxxxXxxxXxxx"
			s.drum(bar, anvil, ".......X.....x..", seat{0.1, 0.4, 0.4})
		case 2:
			kicks, snares, hats = "X.....x...X.....", "........X.......", "..x...x...x...x."
		case 3:
			kicks = "X...X.x.X...X.x."
		}
		if last {
			snares = "....X...x.xxXxXX"
			s.drum(bar, tom, "......XX.X......", seat{0.3, -0.3, 0.2})
		}
		s.drum(bar, kick, kicks, seat{gain: 0.5})
		s.drum(bar, snare, snares, seat{0.36, 0, 0.22})
		s.drum(bar, hat, hats, seat{0.085, 0.35, 0.05})
		if bar%4 == 0 && bar != 20 {
			s.play(cymbal, 4*float64(bar), seat{0.11, -0.4, 0.2})
		}
		if part < 2 {
			s.riff(bar, 38, riffs[bar%4], true)
			continue
		}
		chord := chords()[bar/2%8]
		root := chord[0] + 12*min(max(34-chord[0], 0), 1) // the lowest are too muddy for a guitar
		s.riff(bar, root, []string{"x.xx.xx.x.xx.xx.", "0-----xx0---x.xx"}[part-2], part == 3 || bar%8 >= 6)
		if bar%2 == 0 {
			s.wide(func() wave { return pad(d, chord[1:], 10*s.beat, 2400) }, 4*float64(bar), seat{gain: 0.17, hall: 0.4})
		}
		for step := range 16 * (3 - part) {
			blip := saw(0.25, steady(synth.Note(12+chord[1+step*3%4]))).Decay(0.002).LowBy(glide(1500+500*float64(bar%8), 500, 0.05), 2.5)
			s.play(blip, 4*float64(bar)+float64(step)/4, seat{0.16, 0.5 - float64(step%2), 0.4})
		}
	}
	tune := theme()
	for i, n := range tune {
		beats := 3.5
		if i+1 < len(tune) {
			beats = tune[i+1].beat - n.beat
		}
		lead := choir(d, beats*s.beat+0.05, sway(5.5, 0.004).Scale(synth.Note(n.pitch)), 0.5, 1).Swell(0.015, 0.12).Low(3000)
		s.echoed(lead, 96+n.beat, seat{0.3, 0, 0.35})
	}
}
