package main

import (
	"slices"

	"glint/assets/base/internal/rig"
	"glint/sharedgame/skeleton"
)

// aimFromChest points a gun ahead, low enough for the bulkiest to clear the chin.
func (s *stance) aimFromChest() {
	s.shoulderGun()
	s.gun, s.head, s.chest[2] = xyz{9.5, -6, -7.5}, xyz{}, -36
}

func rangerActs(b *biped) []act {
	steady := func(g *gait) { g.swing, g.lean = g.swing/2, g.lean*0.6 }
	sneak := walking(75, 0.8).with(func(g *gait) { g.sink, g.bounce, g.lean, g.swing, g.down = 21, 0.5, 22, 10, 0.54 })
	shuffle := walking(0, 0.5).with(func(g *gait) { g.bounce, g.swing, g.lean = 0.4, 4, 0 })
	return slices.Concat([]act{
		b.breathing(skeleton.Stand, b.ready, 0.7), b.breathing(skeleton.Crouch, crouching(b), 0.5),
		b.gait(skeleton.Walk, walking(80, 0.9).with(steady)), b.gait(skeleton.Run, running(300, 0.6).with(steady)),
		b.gait("jog", running(180, 0.66).with(steady).with(func(g *gait) { g.clearance = 9 })),
		b.gait(skeleton.CrouchWalk, sneak), b.gait("shuffle", shuffle),
		leap(b), treadWater(b), b.flinch(), b.fallBack(skeleton.Death), b.fallForward("death2"), b.spinDown("death3"),
		b.from(crouching(b)).fallBack(skeleton.CrouchDeath),
	}, gunActs(b), pistolActs(b), fistActs(b))
}

// from returns the biped with another ready stance, for making clips that start there.
func (b *biped) from(s stance) *biped {
	other := *b
	other.ready, other.hulls = s, b.Hulls()
	return &other
}

func crouching(b *biped) stance {
	s := b.ready
	s.hips, s.chest[1], s.pelvis[1] = xyz{-3, 0, -23}, 26, 10
	s.feet[onLeft].at[0], s.feet[onRight].at[0], s.feet[onRight].pitch = 7, -9, 50
	return s
}

// leap tucks one leg up, and ends with both reaching for the ground.
func leap(b *biped) act {
	y := b.ankle[1]
	return b.keyed(skeleton.Jump, nil,
		at(0.2, func(s *stance) {
			s.limp, s.hips[2], s.chest[1] = 1, 0, 10
			s.feet = [2]foot{{xyz{7, y, 15}, 25, 4}, {xyz{-14, -y, 7}, 60, -4}}
		}),
		at(0.6, func(s *stance) {
			s.chest[1] = 3
			s.feet = [2]foot{{xyz{6, y + 1, 3}, 12, 6}, {xyz{-7, -y - 1, 3}, 35, -8}}
		}))
}

func treadWater(b *biped) act {
	const seconds = 1.2
	return act{name: skeleton.Swim, seconds: seconds, rate: 20, pose: func(p *rig.Pose, t float32) {
		s, phase := b.ready, t/seconds
		s.limp, s.hips, s.pelvis = 1, xyz{-2, 0, 0.5 * rig.Wave(2*phase)}, xyz{0, 22, 5 * rig.Wave(phase)}
		s.chest[1] += 8
		for i, side := range b.sides {
			kick := phase + 0.5*float32(i)
			s.feet[i] = foot{xyz{-17 + 9*rig.Wave(kick), side.sign * 6, 8 - 4*rig.Wave(kick+0.15)}, 75 - 20*rig.Wave(kick-0.15), 0}
		}
		b.take(p, s)
	}}
}

func shot(b *biped, name string, force float32) act {
	return b.keyed(name, []cue{{0, skeleton.Strike, ""}}, hit(0.05, func(s *stance) { s.kick(force) }), b.settle(0.35))
}

// reload takes the left hand to the belt and back.
func reload(b *biped, name string) act {
	return b.keyed(name, nil,
		at(0.3, func(s *stance) {
			s.gun, s.gunAngles, s.head[1] = xyz{11, -4, -7}, xyz{25, -25, 20}, 18
			s.arms[onLeft] = arm{raise: 25, inward: 35, elbow: 75}
		}),
		at(0.6, func(s *stance) { s.arms[onLeft] = arm{raise: -20, spread: 14, inward: 25, elbow: 60} }),
		hit(0.95, func(s *stance) { s.arms[onLeft] = arm{raise: 30, inward: 45, elbow: 80}; s.gun[2]++ }),
		at(1.2, func(s *stance) { s.arms[onLeft].hold, s.gun[2] = 1, -7 }),
		b.settle(1.5))
}

func gunActs(b *biped) []act {
	change := b.keyed("change", nil,
		at(0.25, func(s *stance) {
			s.gun, s.gunAngles, s.head[1], s.arms[onLeft].hold = xyz{2, -13, -17}, xyz{0, 70, 0}, 12, 0
		}),
		b.settle(0.6))
	return []act{shot(b, skeleton.Attack, 1), reload(b, "reload"), change}
}

func pistolActs(b *biped) []act {
	s := b.ready
	s.gun, s.chest = xyz{22, -2.5, -1}, xyz{0, 5, -4}
	p := b.from(s)
	p.support = xyz{0.3, 1.2, -1.4}
	return []act{p.breathing("pistol_stand", s, 0.7), shot(p, "pistol_attack", 1.3), reload(p, "pistol_reload"), p.flinch().named("pistol_pain")}
}

func fistActs(b *biped) []act {
	s := b.ready
	s.chest = xyz{0, 8, -18}
	s.letGo(arm{raise: 38, spread: 6, inward: 12, elbow: 105}, arm{raise: 28, spread: 4, inward: 30, elbow: 122})
	f := b.from(s)
	punch := f.keyed(skeleton.Melee, []cue{{0.2, skeleton.Strike, "hand.l"}},
		at(0.075, func(s *stance) { s.chest[2] = -6 }),
		hit(0.2, func(s *stance) { s.chest, s.arms[onLeft] = xyz{0, 13, -42}, arm{raise: 96, spread: 34, elbow: 8} }),
		f.settle(0.45))
	throw := f.keyed("throw", []cue{{0.15, skeleton.Strike, "hand.r"}},
		at(0.075, func(s *stance) { s.chest, s.arms[onRight] = xyz{0, -6, -40}, arm{raise: 130, spread: 40, elbow: 100} }),
		hit(0.2, func(s *stance) { s.chest, s.arms[onRight] = xyz{0, 18, 20}, arm{raise: 90, spread: 12, elbow: 12} }),
		f.settle(0.5))
	return []act{f.breathing("fists_stand", s, 1), punch, throw, f.flinch().named("fists_pain")}
}
