package main

import (
	"glint/assets/base/internal/rig"
	"glint/sharedgame/skeleton"
)

// fanSpeed is in turns a second. Every loop lasts a whole number of turns.
const fanSpeed = 2.5

// course returns the value at a time of the curve through some pairs of a time and a value.
func course(t float32, pairs ...float32) float32 {
	var track rig.Track
	for i := 0; i < len(pairs); i += 2 {
		track = append(track, rig.Key{Phase: pairs[i], Value: pairs[i+1]})
	}
	return track.At(t)
}

func (d *drone) take(p *rig.Pose, f flight) {
	p.Shift(d.hull, f.shift)
	p.Rotate(d.hull, f.angles)
	p.Turn(d.tail, 0, f.tail, 0)
	if f.dead {
		p.Hide(d.eye)
	}
	p.Move(d.gun, -2.5*f.gun, 0, 0)
	for i, sign := range []float32{1, -1} {
		p.Turn(d.ducts[i], -sign*f.splay, f.tilt, 0)
		p.Turn(d.fans[i], 0, 0, sign*360*f.spin)
		p.Turn(d.legs[i], 0, f.legs, 0)
		p.Turn(d.claws[i], 0, -f.grab, 0)
	}
	p.Move(d.hull, 0, 0, d.hulls.Sunk(p, d.hull, d.tail, d.gun, d.ducts[0], d.ducts[1], d.legs[0], d.legs[1], d.claws[0], d.claws[1]))
}

func (d *drone) act(name string, seconds float32, once bool, cues []cue, change func(f *flight, t float32)) act {
	return act{name: name, seconds: seconds, rate: 30, once: once, cues: cues, pose: func(p *rig.Pose, t float32) {
		f := flight{spin: fanSpeed * t, splay: -6}
		change(&f, t)
		d.take(p, f)
	}}
}

// cruise leans into its way by so many degrees, and bobs; what hangs from it lags behind.
func (d *drone) cruise(name string, seconds, lean float32) act {
	return d.act(name, seconds, false, nil, func(f *flight, t float32) {
		phase := t/seconds + 0.25
		f.shift, f.angles = xyz{0, 0, 1.4 * rig.Wave(phase)}, xyz{3 * rig.Wave(phase-0.2), lean/2 + 1.5*rig.Wave(phase-0.3), 0}
		f.tilt, f.tail, f.legs, f.grab = lean, 4*rig.Wave(phase-0.4), 1.4*lean+6*rig.Wave(phase-0.3), lean+8*rig.Wave(phase-0.45)
	})
}

func (d *drone) acts() []act {
	jolt := func(name string, side float32) act {
		return d.act(name, 0.4, true, nil, func(f *flight, t float32) {
			knock := course(t, 0, 0, 0.07, 1, 0.24, -0.35, 0.4, 0)
			f.shift, f.angles = xyz{-4, 2 * side, -2}.Mul(knock), xyz{28 * side, -20, 14 * side}.Mul(knock)
			f.legs, f.tail = -35*knock, 15*knock
		})
	}
	return []act{
		d.cruise(skeleton.Stand, 2, 0), d.cruise(skeleton.Walk, 1.6, 14), d.cruise(skeleton.Run, 1.2, 32),
		d.act(skeleton.Fidget, 2, true, nil, func(f *flight, t float32) {
			look := course(t, 0, 0, 0.3, 1, 0.8, 1, 1.2, -1, 1.6, -1, 2, 0)
			f.angles, f.grab = xyz{-10 * look, 6 * look * look, 35 * look}, 20*arch(t/2)*rig.Wave(2*t)
		}),
		d.act(skeleton.Attack, 1.2, true, []cue{{0.5, skeleton.Strike, skeleton.Muzzle}, {0.8, skeleton.Strike, skeleton.Muzzle}}, func(f *flight, t float32) {
			rear, spread := course(t, 0, 0, 0.22, 1, 0.45, 0), course(t, 0, 0, 0.25, 1, 0.9, 1, 1.2, 0)
			f.gun = course(t, 0.53, 0, 0.57, 1, 0.78, 0, 0.83, 0, 0.87, 1, 1.1, 0)
			f.shift, f.angles[1] = xyz{-2*rear - 2*f.gun, 0, 4 * rear}, -22*rear-5*f.gun
			f.splay, f.tilt, f.legs, f.grab, f.tail = -6-22*spread, 14*f.gun, -45*spread, 25*spread, 22*spread
		}),
		d.act(skeleton.Melee, 0.8, true, []cue{{0.5, skeleton.Strike, "claw.l"}}, func(f *flight, t float32) {
			lunge, rake := course(t, 0, 0, 0.35, -0.6, 0.5, 1, 0.8, 0), course(t, 0, 0, 0.4, 1, 0.55, 0.2, 0.8, 0)
			f.shift, f.angles[1] = xyz{10 * lunge, 0, 5 * rake}, -38*rake
			f.legs, f.grab, f.tilt = -85*rake, 30*rake, 38*rake+20*lunge
		}),
		jolt(skeleton.Pain, 1), jolt("pain2", -1), d.crash(skeleton.Death, 380, 0), d.crash("death2", -40, -360),
	}
}

// crash spins or tumbles down as the fans run out, and bounces once on the bottom of its box.
func (d *drone) crash(name string, yaw, roll float32) act {
	const impact = 0.8
	return d.act(name, 1.4, true, []cue{{impact, skeleton.Thud, "hull"}}, func(f *flight, t float32) {
		fall, slack := unit(t/impact), course(t, 0.3, 0, impact, 1)
		bounce := arch((t - impact) / 0.3)
		f.shift = xyz{-4 * fall, 0, 4*arch(fall) - 26*fall*fall + 7*bounce}
		f.angles = xyz{roll*rig.Smooth(fall) + course(t, 0, 0, 0.3, 35, impact, 20, 1.1, 26, 1.4, 22), course(t, 0, 0, 0.15, -25, impact, 18, 1.1, 2), yaw * rig.Decelerate(unit(t/1.1))}
		f.spin, f.splay = fanSpeed*0.7*rig.Decelerate(t/1.4), course(t, 0, -6, 0.6, -25, impact, -20, 1, 26, 1.15, 12, 1.4, 18)
		f.dead = t > impact || t > 0.3 && rig.Wave(7*t) > 0 // it flickers first
		f.legs, f.grab, f.tail = 62*slack, -70*slack, -16*slack+14*bounce
	})
}
