package main

import (
	"glint/assets/base/internal/rig"
	"glint/assets/skc"
	"glint/sharedgame/skeleton"
)

const chargerScale = 58.0 / 66

// charger is a crimson brute that carries its horned head low, and has blades for hands.
func charger() figure {
	m := humanBuild()
	m.neck, m.shoulder, m.elbow, m.wrist = xyz{6.5, 0, 60}, xyz{0.5, 13.5, 58}, xyz{0.5, 15, 44.5}, xyz{14, 15, 44.5}
	m.hip[1], m.knee[1], m.ankle[1] = 5.4, 6.4, 7.2
	l := newLivery(0xb0261c, 0x302c2e, 0xe6dcc4, 0xffc428)
	b := newBiped(m, chargerArmour(l))
	b.Add("horns", b.head, m.neck, chargerHorns().Move(m.neck.Elem())) // on their own, they dig in and do not prop up a corpse
	hingeAt := m.neck.Add(xyz{1, 0, -1})
	jaw := b.Add("jaw", b.head, hingeAt, chargerJaw(l).Move(m.neck.Elem()))
	b.works = func(p *rig.Pose, s *stance) { p.Turn(jaw, 0, 38*s.works[0], 0) }
	b.brace(3, 2.5, 14)
	b.ready.hips, b.ready.chest, b.ready.head[1], b.ready.works[0] = xyz{-3, 0, -6}, xyz{0, 28, -4}, 4, 0.15
	b.ready.letGo(arm{raise: 14, spread: 22, inward: 12, elbow: 62}, arm{raise: 6, spread: 22, inward: 12, elbow: 70})

	prowl := walking(70/chargerScale, 0.85).with(func(g *gait) { g.sink, g.sway, g.lean = 6, 1.8, 0 })
	lope := running(220/chargerScale, 0.58).with(func(g *gait) { g.sink, g.bounce, g.lean, g.swing = 6, 2, 6, 42 })
	rush := running(420/chargerScale, 0.42).with(func(g *gait) {
		g.sink, g.lean, g.swing, g.carry = 7, 0, 14, lowerHorns
	})
	return b.figure(chargerScale, map[string]skc.Attachment{skeleton.Muzzle: place("hand.r", b.fist().Add(xyz{10, 0, 0}))},
		append(b.basics(1.1), b.gait(skeleton.Walk, prowl), b.gait(skeleton.Run, lope), b.gait("charge", rush),
			slash(b, skeleton.Attack, onRight), slash(b, skeleton.Melee, onLeft), roar(b), daze(b))...)
}

func lowerHorns(s *stance) {
	s.chest, s.head[1] = xyz{0, 58, 0}, 34
	s.letGo(arm{raise: -8, spread: 32, elbow: 45}, arm{raise: -8, spread: 32, elbow: 45})
}

// slash lifts one blade high behind, and brings it down across the body with a step.
func slash(b *biped, name string, side int) act {
	sign, other := b.sides[side].sign, 1-side
	return b.keyed(name, []cue{{0.5, skeleton.Strike, [...]string{"hand.l", "hand.r"}[side]}},
		at(0.35, func(s *stance) {
			s.hips, s.chest, s.head[1], s.works[0] = xyz{-5, 0, -4}, xyz{12 * sign, 2, 42 * sign}, -8, 0.9
			s.arms[side], s.arms[other] = arm{raise: 125, spread: 50, inward: -10, elbow: 70}, arm{raise: 45, spread: 25, inward: 30, elbow: 70}
		}),
		hit(0.5, func(s *stance) {
			s.hips, s.chest, s.head[1] = xyz{4, 0, -9}, xyz{-6 * sign, 34, -18 * sign}, 8
			s.arms[side], s.arms[other] = arm{raise: 105, spread: 12, inward: 20, elbow: 18}, arm{raise: -10, spread: 35, elbow: 70}
			s.feet[side].at[0] += 12
		}),
		at(0.625, func(s *stance) {
			s.hips[2], s.chest, s.works[0] = -11, xyz{-10 * sign, 44, -40 * sign}, 0.2
			s.arms[side] = arm{raise: 62, spread: -12, inward: 45, elbow: 40}
		}),
		b.settle(1))
}

// roar rears up with its blades wide, and drops into the charge.
func roar(b *biped) act {
	return b.keyed("windup", nil,
		at(0.2, func(s *stance) {
			s.hips, s.chest, s.head[1], s.works[0] = xyz{-2, 0, -2}, xyz{0, -10, 0}, -32, 1
			s.letGo(arm{raise: 20, spread: 72, inward: -40, elbow: 70}, arm{raise: 20, spread: 72, inward: -40, elbow: 70})
		}),
		at(0.35, func(s *stance) { s.chest[1], s.head = -14, xyz{8, -36, 0} }),
		at(0.55, func(s *stance) { lowerHorns(s); s.hips, s.head[0], s.works[0] = xyz{-2, 0, -11}, 0, 0.2 }))
}

// daze rebounds from a wall, reels, and shakes its head clear.
func daze(b *biped) act {
	back := xyz{-12, 0, 0}
	reel := func(t, side float32) key {
		return at(t, func(s *stance) {
			s.hips, s.chest, s.head = xyz{-3, 3 * side, -10}, xyz{-9 * side, 36, 6 * side}, xyz{-22 * side, 30, 10 * side}
			s.letGo(arm{raise: 30, spread: 14 + 8*side, elbow: 30}, arm{raise: 30, spread: 14 - 8*side, elbow: 30})
		})
	}
	shake := func(t, yaw float32) key { return at(t, func(s *stance) { s.head = xyz{yaw / 3, 14, yaw} }) }
	return b.keyed("stun", []cue{{0.3, skeleton.Footstep, "foot.r"}, {0.525, skeleton.Footstep, "foot.l"}},
		at(0.1, func(s *stance) { s.travel[0], s.chest[1], s.head[1], s.works[0] = -4, -12, -35, 0.8; s.fling(40) }),
		at(0.3, func(s *stance) { s.travel[0], s.feet[onRight], s.chest[1] = -10, b.readyFoot(onRight, back), 0 }),
		at(0.525, func(s *stance) {
			s.travel, s.feet[onLeft], s.chest[1], s.head[1] = back, b.readyFoot(onLeft, back), 25, 20
			s.fling(-40)
		}),
		reel(0.8, 1), reel(1.15, -1), shake(1.3, 30), shake(1.4, -30), shake(1.5, 22), b.settle(1.75))
}
