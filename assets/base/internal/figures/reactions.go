package main

import (
	"glint/assets/base/internal/rig"
	"glint/sharedgame/skeleton"
)

// breathing returns a loop about a stance.
func (b *biped) breathing(name string, s stance, depth float32) act {
	const seconds = 4
	return act{name: name, seconds: seconds, rate: 8, pose: func(p *rig.Pose, t float32) {
		s, phase := s, t/seconds
		breath, weight := depth*rig.Wave(2*phase+0.25), depth*rig.Wave(phase+0.25)
		s.hips = s.hips.Add(xyz{0, 0.6 * weight, 0.2 * breath})
		s.pelvis[0] += weight
		s.chest[1] -= 1.1 * breath
		s.head[2] += 2 * weight
		s.gun[2] += 0.2 * depth * rig.Wave(2*phase+0.15)
		for i := range s.arms {
			s.arms[i].spread += 1.2 * breath
			s.arms[i].elbow += 2 * depth * rig.Wave(2*phase+0.1)
		}
		b.take(p, s)
	}}
}

// basics returns the clips that every walking monster has. The heavier it is, from 1 up, the slower it falls.
func (b *biped) basics(heft float32) []act {
	acts := []act{
		b.breathing(skeleton.Stand, b.ready, heft), b.lookAround(), b.turn("turn_left", 90), b.turn("turn_right", -90),
		b.flinch(), b.stagger(), b.fallBack(skeleton.Death), b.fallForward("death2"),
	}
	for i := 2; i < len(acts); i++ {
		acts[i] = acts[i].slowed(heft)
	}
	return acts
}

func (a act) named(name string) act {
	a.name = name
	return a
}

func (a act) slowed(times float32) act {
	slow := a
	slow.seconds, slow.cues = a.seconds*times, nil
	slow.pose = func(p *rig.Pose, t float32) { a.pose(p, t/times) }
	for _, c := range a.cues {
		slow.cues = append(slow.cues, cue{c.t * times, c.name, c.at})
	}
	return slow
}

// lookAround has a machine's quick turns and long stares.
func (b *biped) lookAround() act {
	look := func(t, yaw float32) key {
		return at(t, func(s *stance) {
			s.head[2], s.chest[2], s.gunAngles[2] = yaw, b.ready.chest[2]+yaw/4, b.ready.gunAngles[2]+yaw/4
			s.hips[1] = b.ready.hips[1] + yaw/50
		})
	}
	a := b.keyed(skeleton.Fidget, nil, look(0.35, 48), look(1.1, 52), look(1.55, -45), look(2.3, -50), b.settle(2.8))
	a.rate = 15
	return a
}

// turn leads with the head, and steps round with the inner foot first.
func (b *biped) turn(name string, yaw float32) act {
	inner, outer := onLeft, onRight
	if yaw < 0 {
		inner, outer = outer, inner
	}
	end := xyz{0, 0, yaw}
	step := func(t float32, side int) cue { return cue{t, skeleton.Footstep, [...]string{"foot.l", "foot.r"}[side]} }
	return b.keyed(name, []cue{step(0.3, inner), step(0.55, outer)},
		at(0.075, func(s *stance) { s.head[2] += yaw / 3; s.hips[1] -= yaw / 50; s.travel[2] = yaw / 20 }),
		at(0.3, func(s *stance) {
			s.travel[2], s.feet[inner] = yaw*0.55, b.readyFoot(inner, end)
			s.hips[1] = yaw / 50
			s.hips[2]--
		}),
		at(0.55, func(s *stance) { s.travel, s.feet[outer], s.head = end, b.readyFoot(outer, end), b.ready.head }),
		b.settle(0.65))
}

// fling throws the free arms out, and the gun up.
func (s *stance) fling(degrees float32) {
	for i := range s.arms {
		s.arms[i].spread += degrees
		s.arms[i].raise += degrees / 2
		s.arms[i].elbow += degrees / 2
	}
	s.gunAngles[1] -= degrees
}

func (b *biped) flinch() act {
	return b.keyed(skeleton.Pain, nil,
		at(0.075, func(s *stance) {
			s.hips = s.hips.Add(xyz{-2.5, 0, -1})
			s.chest, s.head = s.chest.Add(xyz{5, -17, 12}), xyz{8, -24, 14}
			s.fling(18)
		}),
		at(0.25, func(s *stance) {
			s.hips[2] -= 1.5
			s.chest, s.head = b.ready.chest.Add(xyz{0, 7, 3}), xyz{0, 12, 0}
			s.fling(-20)
		}),
		b.settle(0.45))
}

func (b *biped) stagger() act {
	back := xyz{-11, 0, 0}
	return b.keyed("pain2", []cue{{0.275, skeleton.Footstep, "foot.r"}, {0.55, skeleton.Footstep, "foot.l"}},
		at(0.075, func(s *stance) {
			s.travel[0] = -2
			s.chest, s.head = s.chest.Add(xyz{-8, -22, -24}), xyz{-10, -28, -25}
			s.fling(28)
		}),
		at(0.275, func(s *stance) {
			s.travel[0], s.feet[onRight] = -9, b.readyFoot(onRight, back)
			s.hips[2] -= 4
			s.chest, s.head = b.ready.chest.Add(xyz{-4, 16, -12}), xyz{0, 25, -10}
			s.fling(-34)
		}),
		at(0.55, func(s *stance) {
			s.travel, s.feet[onLeft] = back, b.readyFoot(onLeft, back)
			s.hips[2] += 2
			s.head[1] = 8
		}),
		b.settle(0.8))
}

// letGo frees both arms.
func (s *stance) letGo(left, right arm) { s.arms = [2]arm{left, right} }

// lying is below any floor, which then holds the body up.
const lying = -38

// fallBack reels a step, sits down hard, and slams onto its back with the legs flying up.
func (b *biped) fallBack(name string) act {
	y := b.ankle[1]
	legs := func(s *stance, x, z, pitch float32) {
		s.feet = [2]foot{{xyz{x + 2, y + 4, z}, pitch, 18}, {xyz{x - 3.5, -y - 3, 0.6 * z}, 0.7 * pitch, -24}}
	}
	length := b.hip[2] - b.ankle[2]
	return b.keyed(name, []cue{{0.8, skeleton.Thud, "chest"}},
		at(0.1, func(s *stance) {
			s.hips[0] -= 2
			s.chest, s.head = xyz{4, -20, 8}, xyz{6, -35, 10}
			s.letGo(arm{raise: 40, spread: 40, elbow: 60}, arm{raise: 35, spread: 30, elbow: 70})
		}),
		at(0.35, func(s *stance) {
			s.hips, s.body, s.pelvis, s.limp = xyz{-7, 0, min(s.hips[2], -7)}, xyz{0, -12, 0}, xyz{}, 1
			s.chest, s.head = xyz{-4, -6, -6}, xyz{0, -12, 0}
			s.letGo(arm{raise: 70, spread: 35, elbow: 40}, arm{raise: 50, spread: 40, elbow: 40})
		}),
		at(0.625, func(s *stance) {
			s.hips, s.body, s.chest, s.head = xyz{-13, 0, -30}, xyz{0, -45, 0}, xyz{0, 14, 0}, xyz{0, 30, 0}
			legs(s, length-24, 0.01, -30)
			s.letGo(arm{raise: 70, spread: 30, elbow: 25}, arm{raise: 60, spread: 45, elbow: 25})
		}),
		hit(0.8, func(s *stance) {
			s.hips, s.body, s.chest, s.head = xyz{-14, 0, lying}, xyz{0, -84, 0}, xyz{0, 6, 0}, xyz{0, -4, 0}
			legs(s, length-16, 12, -70)
			s.letGo(arm{raise: 30, spread: 55, elbow: 30}, arm{raise: 35, spread: 50, elbow: 30})
		}),
		at(0.925, func(s *stance) {
			s.body[1], s.chest[1], s.head[1], s.dead = -82, 14, 22, 1
			legs(s, length-13, 16, -80)
			s.letGo(arm{raise: -5, spread: 65, inward: -50, elbow: 30}, arm{raise: 0, spread: 45, inward: -30, elbow: 20})
		}),
		hit(1.15, func(s *stance) {
			s.body[1], s.chest[1], s.head = -80, 8, xyz{0, -12, 25}
			legs(s, length-10.5, 0.01, -60)
			s.letGo(arm{raise: -25, spread: 62, inward: -85, elbow: 45}, arm{raise: -28, spread: 38, inward: -80, elbow: 15})
		}),
		at(1.5, func(s *stance) { s.head[2] = 48; legs(s, length-9.5, 0.01, -55) }))
}

// fallForward doubles up, drops to its knees, sways there, and topples onto its face.
func (b *biped) fallForward(name string) act {
	y, shin := b.ankle[1], b.ankle.Sub(b.knee).Len()
	prone := 9 - (b.hip[2] - b.ankle[2]) - 1.9*b.ball - 0.7*b.ankle[2] // where the feet end
	legs := func(s *stance, x, z, pitch float32) {
		s.feet = [2]foot{{xyz{x, y + 1, z}, pitch, -4}, {xyz{x - 1.5, -y - 2, 0.5 * z}, pitch, 8}}
	}
	return b.keyed(name, []cue{{0.575, skeleton.Footstep, "shin.l"}, {1.35, skeleton.Thud, "chest"}},
		at(0.125, func(s *stance) {
			s.hips = s.hips.Add(xyz{-4, 0, -2})
			s.chest, s.head = xyz{0, 32, 0}, xyz{0, 20, 0}
			s.letGo(arm{raise: 25, inward: 55, spread: 8, elbow: 95}, arm{raise: 20, spread: 25, elbow: 50})
		}),
		at(0.3, func(s *stance) { s.hips, s.pelvis, s.limp, s.head[1] = xyz{-5, 0, -7}, xyz{}, 1, 40 }),
		hit(0.575, func(s *stance) {
			s.hips, s.chest, s.head = xyz{-4, 0, -21}, xyz{0, 22, 0}, xyz{0, 40, 0}
			legs(s, -shin-1, 0.01, 70)
			s.letGo(arm{raise: 15, spread: 12, elbow: 40}, arm{raise: 25, spread: 20, elbow: 45})
		}),
		at(0.85, func(s *stance) {
			s.hips[0], s.chest, s.head = -2, xyz{5, -4, 6}, xyz{8, -18, 0}
			s.letGo(arm{spread: 14, elbow: 14}, arm{spread: 22, elbow: 30})
		}),
		at(1.1, func(s *stance) { s.hips, s.body, s.chest[1], s.head[1] = xyz{4, 0, -22}, xyz{0, 26, 0}, 0, -15 }),
		hit(1.35, func(s *stance) {
			s.hips, s.body, s.chest, s.head = xyz{11, 0, lying}, xyz{0, 88, 0}, xyz{}, xyz{0, -14, 35}
			legs(s, prone+3, 3, 130)
			s.letGo(arm{raise: 5, spread: 40, inward: 70, elbow: 20}, arm{raise: 15, spread: 70, inward: -80, elbow: 50})
		}),
		at(1.475, func(s *stance) {
			s.body[1], s.chest[1], s.head[1], s.dead = 84, -7, -22, 1
			legs(s, prone+2, 11, 160)
		}),
		hit(1.7, func(s *stance) { s.body[1], s.chest[1], s.head = 88, 0, xyz{0, 8, 62}; legs(s, prone, 0.01, 150) }),
		at(1.9, func(s *stance) { s.head[2] = 68 }))
}

// spinDown is fallBack for one who is hit in the shoulder, and spun round as it drops.
func (b *biped) spinDown(name string) act {
	a := b.fallBack(name)
	fall := a.pose
	a.pose = func(p *rig.Pose, t float32) {
		fall(p, t)
		spin := rig.Track{{Phase: 0.05}, {Phase: 0.8, Value: 1, Ease: rig.Decelerate}}.At(t)
		// The hips go round the root, which itself stays as it is.
		hips := p.Where(b.body, b.hips)
		p.Shift(b.body, yawed(-140*spin).Rotate(hips).Sub(hips).Add(up.Mul(5*arch((t-0.05)/0.5))))
		p.Turn(b.body, 0, 0, -140*spin)
	}
	return a
}
