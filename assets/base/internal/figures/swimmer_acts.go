package main

import (
	"glint/assets/base/internal/rig"
	"glint/sharedgame/skeleton"
)

// take sends a wave down the body, which grows toward the tail.
func (f *fish) take(p *rig.Pose, s stroke) {
	recoil := -0.3 * s.sweep * rig.Wave(s.beat)
	p.Shift(f.body, s.shift)
	p.Turn(f.body, 0, 0, recoil)
	p.Rotate(f.body, s.angles)
	p.Turn(f.head, 0, -14*s.gape, s.curl-0.7*recoil)
	p.Turn(f.jaw, 0, 52*s.gape, 0)
	p.Turn(f.lure, 0.6*s.sweep*rig.Wave(s.beat-0.3), -25*s.gape, 0)
	if s.dead {
		p.Hide(f.eyes)
		p.Hide(f.bait)
	}
	for i, joint := range f.tail {
		p.Turn(joint, 0, 0, s.sweep*(0.7+0.2*float32(i))*rig.Wave(s.beat-0.13*float32(i))-s.curl)
	}
	for i, sign := range []float32{1, -1} {
		p.Turn(f.fins[i], sign*9*rig.Wave(s.beat+0.25*sign), 0, sign*s.fins)
	}
	p.Move(f.body, 0, 0, f.hulls.Sunk(p, f.body, f.head, f.jaw, f.tail[3], f.fins[0], f.fins[1]))
}

// act beats its tail so many times, and so widely.
func (f *fish) act(name string, seconds, beats, sweep float32, once bool, cues []cue, change func(s *stroke, t float32)) act {
	return act{name: name, seconds: seconds, rate: 30, once: once, cues: cues, pose: func(p *rig.Pose, t float32) {
		s := stroke{beat: beats * t / seconds, sweep: sweep, gape: 0.16}
		change(&s, t)
		f.take(p, s)
	}}
}

func (f *fish) acts() []act {
	swim := func(name string, seconds, sweep, fins float32) act {
		return f.act(name, seconds, 1, sweep, false, nil, func(s *stroke, _ float32) {
			s.fins, s.gape, s.shift[2] = fins, 0.16+0.07*rig.Wave(s.beat+0.25), 0.3*seconds*rig.Wave(s.beat+0.25)
		})
	}
	writhe := func(name string, side float32) act {
		return f.act(name, 0.5, 1, 8, true, nil, func(s *stroke, t float32) {
			knock := course(t, 0, 0, 0.08, 1, 0.28, -0.6, 0.5, 0)
			s.curl, s.angles[0], s.shift[0], s.gape = 20*side*knock, 25*side*knock, -3*knock, 0.16+0.5*arch(t/0.5)
		})
	}
	die := func(name string, roll, sink float32, cues []cue) act {
		return f.act(name, 2, 5, 0, true, cues, func(s *stroke, t float32) {
			s.sweep, s.gape, s.curl = course(t, 0, 6, 0.15, 24, 0.7, 14, 1.6, 0), course(t, 0, 0.16, 0.15, 1, 1, 0.3, 2, 0.55), course(t, 0.8, 0, 2, -4)
			s.angles = xyz{course(t, 0.2, 0, 1.7, roll), course(t, 0, 0, 0.3, -22, 1.5, 0), 0}
			s.dead = t > 1.3
			s.shift[2], s.fins = course(t, 0.3, 0, 1.8, -sink), course(t, 0.5, 0, 1.6, 45)
		})
	}
	return []act{
		swim(skeleton.Stand, 2, 6, -8), swim(skeleton.Walk, 1, 11, 5), swim(skeleton.Run, 0.5, 16, 25),
		f.act(skeleton.Fidget, 2, 1, 6, true, nil, func(s *stroke, t float32) {
			s.gape, s.curl = course(t, 0, 0.16, 0.6, 0.9, 0.9, 0.9, 1, 0, 1.2, 0.3, 1.3, 0, 2, 0.16), course(t, 0.8, 0, 1.3, 9, 2, 0)
		}),
		f.act(skeleton.Attack, 1, 2, 8, true, []cue{{0.55, skeleton.Strike, skeleton.Muzzle}}, func(s *stroke, t float32) {
			s.shift[0], s.gape = course(t, 0, 0, 0.38, -6, 0.53, 12, 0.7, 9, 1, 0), course(t, 0, 0.16, 0.35, 1, 0.47, 1.1, 0.55, 0, 0.85, 0, 1, 0.16)
			s.curl, s.fins = course(t, 0, 0, 0.38, 13, 0.52, -3, 0.62, 9, 0.72, -9, 0.82, 5, 1, 0), course(t, 0, 0, 0.35, -25, 0.5, 30, 1, 0)
		}),
		writhe(skeleton.Pain, 1), writhe("pain2", -1), die(skeleton.Death, 172, 2, nil), die("death2", -78, 12, []cue{{1.6, skeleton.Thud, "body"}}),
	}
}
