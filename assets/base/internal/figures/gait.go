package main

import (
	"glint/assets/base/internal/rig"
	"glint/sharedgame/skeleton"
)

// gait is a way of walking or running, which starts as the left foot strikes.
type gait struct {
	speed, period float32 // in drawn units a second; the seconds of two steps
	down          float32 // the share of the period for which a foot is on the floor; under half is a run
	heading       float32 // the yaw toward which it goes

	clearance    float32 // how high a foot is lifted
	sink, bounce float32 // how low the hips are carried, and how far they rise and fall
	sway         float32 // how far they shift over the foot that bears them
	lean, swing  float32 // of the chest and the arms, in degrees
	carry        func(s *stance)
}

func walking(speed, period float32) gait {
	return gait{speed: speed, period: period, down: 0.58, clearance: 3.2, sink: 1.3, bounce: 0.9, sway: 1.1, lean: 3, swing: 20}
}

func running(speed, period float32) gait {
	const footTravel = 38 // as far as a leg reaches
	return gait{
		speed: speed, period: period, down: min(footTravel/(speed*period), 0.42),
		clearance: 13, sink: 3.6, bounce: 1.5, sway: 0.5, lean: 13, swing: 48,
	}
}

func (g gait) with(change func(g *gait)) gait {
	change(&g)
	return g
}

func (b *biped) gait(name string, g gait) act {
	// A foot keeps still between frames only if it has some twenty of them on the floor.
	rate := min(max(20/(g.down*g.period), 30), 120)
	cues := []cue{{0, skeleton.Footstep, "foot.l"}, {g.period / 2, skeleton.Footstep, "foot.r"}}
	return act{name: name, seconds: g.period, rate: rate, cues: cues, pose: func(p *rig.Pose, t float32) {
		b.take(p, b.stride(g, t/g.period))
	}}
}

func (b *biped) stride(g gait, phase float32) stance {
	s, course := b.ready, yawed(g.heading)
	if g.carry != nil {
		g.carry(&s)
	}
	// A walker is lowest just after a foot strikes; a runner, when that is under it.
	lowest := min(g.down/2, 0.08)
	if g.down < 0.5 {
		lowest = g.down / 2
	}
	dip, jolt := rig.Wave(2*(phase-lowest)), rig.Wave(2*(phase-lowest-0.06))
	overLeft, leftAhead := rig.Wave(phase-g.down/2), rig.Wave(phase+max(0.5-g.down, 0)/2)

	s.travel = course.Rotate(xyz{g.speed * g.period * phase, 0, 0})
	s.hips = course.Rotate(xyz{0, g.sway * overLeft, -g.sink - g.bounce*dip})
	s.pelvis = xyz{3 * overLeft, g.lean / 2, 0.7*g.heading - g.swing/4*leftAhead}
	s.chest = s.chest.Add(xyz{-1.5*g.sway*overLeft - g.heading/20, g.lean + 1.5*g.bounce*jolt, g.swing / 5 * leftAhead})
	s.head[1] += g.lean/4 + g.bounce*rig.Wave(2*(phase-lowest-0.1))
	s.gun = s.gun.Add(xyz{0, g.swing / 50 * leftAhead, -0.3 * g.bounce * jolt})
	for i, side := range b.sides {
		own := rig.Wrap(phase + 0.5*float32(i))
		f := g.step(own)
		f.at[1] = side.sign * b.ankle[1] * min(0.45+g.down, 1)
		s.feet[i] = foot{at: s.travel.Add(course.Rotate(f.at)), pitch: f.pitch, yaw: g.heading + 4*side.sign}
		back := side.sign * leftAhead
		s.arms[i].raise -= g.swing * back
		s.arms[i].elbow += g.swing * 0.3 * (1 - rig.Wave(own-0.08))
	}
	return s
}

// step returns a foot from the root, a share of the period after it has struck.
func (g *gait) step(phase float32) (f foot) {
	stride := g.speed * g.period
	reach, run := stride*g.down, unit((0.56-g.down)*6)
	ahead := reach * (0.46 - 0.1*run)
	f.pitch = rig.Curve{
		{Phase: 0, Value: -16 + 8*run}, {Phase: 0.17 * g.down, Ease: rig.Accelerate}, {Phase: (0.58 - 0.15*run) * g.down},
		{Phase: g.down + 0.15*(1-g.down), Value: 45 + 35*run}, {Phase: 0.93, Value: -14},
	}.At(phase)
	if phase <= g.down {
		f.at[0] = ahead - stride*phase
		return f
	}
	// The foot leaves and meets the floor at the floor's speed, but a runner's leg is too short to keep that up.
	u, pace := (phase-g.down)/(1-g.down), -stride*(1-g.down)
	kept := min(55/-pace, 1)
	brief := func(u float32) float32 { return u * max(1-7*u, 0) * max(1-7*u, 0) }
	f.at[0] = hermite(ahead-reach, kept*pace, ahead, kept*pace, u) + (1-kept)*pace*(brief(u)-brief(1-u))
	f.at[2] = g.clearance * arch(u+0.45*run*u*(1-u))
	return f
}
