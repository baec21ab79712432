package main

import (
	"glint/assets/base/internal/rig"
	"glint/assets/base/internal/sculpt"
	"glint/assets/skc"
	"glint/sharedgame/skeleton"
)

const tankScale = 88.0 / 72

// The places of the tank's weapons. Nothing assigns to them.
var (
	podAt     = xyz{-3, 13, 66}
	podTubes  = [3]xyz{{7.5, -3.1, 3.2}, {7.5, 0, 3.2}, {7.5, 3.1, 3.2}} // from podAt
	cannonTip = xyz{19, 0, 0}                                            // from the wrist
)

func tankIn(plate sculpt.Colour) func() figure {
	return func() figure { return tank(newLivery(plate, 0x3b4048, 0x1e1e20, 0xff5a10)) }
}

// tank is a hulk on pillar legs, with a cannon for its right arm and three rockets on its left shoulder.
func tank(l livery) figure {
	m := build{
		hips: xyz{0, 0, 33}, waist: xyz{0, 0, 37}, chest: xyz{0, 0, 42}, neck: xyz{7, 0, 57},
		hip: xyz{0, 8, 31.5}, knee: xyz{4, 9.2, 18.5}, ankle: xyz{0, 10.2, 6}, heel: -7.5, ball: 7,
		shoulder: xyz{-1, 18, 55}, elbow: xyz{-1, 20, 41.5}, wrist: xyz{13, 20, 41.5},
	}
	l.plate.Under, l.plate.Wear, l.plate.Seam = 0x5c4a3c, 0.4, 0.9
	b := newBiped(m, tankArmour(l))
	wrist := b.sides[onRight].point(m.wrist)
	barrel := b.Add("barrel", b.sides[onRight].hand, wrist, tankBarrel(l).Move(wrist.Elem()))
	pod := b.Add("pod", b.trunk, podAt, tankPod(l).Move(podAt.Elem()))
	b.works = func(p *rig.Pose, s *stance) {
		p.Move(barrel, -5*s.works[0], 0, 0)
		// The pod rests nose up, and is levelled to fire whatever the chest does.
		p.Move(pod, 0, 0, 2.5*s.works[1])
		p.Turn(pod, 0, -14, 0)
		p.Orient(pod, slerp(p.Facing(pod), yawed(s.travel[2]), s.works[1]))
	}
	b.brace(1.5, 1, 12)
	b.ready.hips[2], b.ready.chest[1] = -1.2, 4
	b.ready.letGo(arm{raise: -4, spread: 9, elbow: 38}, arm{raise: -10, spread: 7, elbow: 72})

	attachments := map[string]skc.Attachment{skeleton.Muzzle: place("barrel", wrist.Add(cannonTip))}
	for i, tube := range podTubes {
		attachments[rocket(i)] = place("pod", podAt.Add(tube))
	}
	plod := func(g *gait) { g.sink, g.bounce, g.sway, g.swing, g.clearance = 2, 1.4, 2.8, 13, 4.5 }
	return b.figure(tankScale, attachments, append(b.basics(1.4),
		b.gait(skeleton.Walk, walking(50/tankScale, 1.2).with(plod)),
		b.gait(skeleton.Run, walking(90/tankScale, 0.8).with(plod).with(func(g *gait) { g.down, g.lean, g.swing = 0.54, 8, 20 })),
		tankCannonade(b), tankSalvo(b), tankStomp(b))...)
}

func rocket(i int) string { return "rocket" + string(rune('1'+i)) }

func tankCannonade(b *biped) act {
	aim := func(s *stance) {
		s.hips, s.chest, s.works[0] = xyz{0.5, 0, -4.5}, xyz{0, 4, 0}, 0
		s.letGo(arm{raise: -22, spread: 18, elbow: 60}, arm{raise: 50, elbow: 44})
	}
	keys, cues := []key{at(0.4, func(s *stance) { aim(s); s.arms[onRight].raise += 9; s.hips[2]-- }), at(0.55, aim)}, []cue(nil)
	for _, t := range []float32{0.7, 1.1} {
		cues = append(cues, cue{t, skeleton.Strike, skeleton.Muzzle})
		keys = append(keys, at(t+0.025, aim), hit(t+0.075, func(s *stance) {
			s.hips[0], s.chest, s.works[0] = -1.2, xyz{0, -1, -9}, 1
			s.arms[onRight].raise, s.arms[onRight].elbow = 36, 60
		}))
	}
	return b.keyed(skeleton.Attack, cues, append(keys, at(1.45, aim), b.settle(1.9))...)
}

func tankSalvo(b *biped) act {
	brace := func(s *stance) {
		s.hips, s.chest, s.works[1] = xyz{0, 0, -8}, xyz{0, 14, 0}, 1
		s.letGo(arm{raise: -8, spread: 26, elbow: 60}, arm{raise: -8, spread: 24, elbow: 70})
	}
	keys, cues := []key{at(0.5, func(s *stance) { brace(s); s.hips[2] -= 1.5 })}, []cue(nil)
	for i, t := range []float32{0.8, 1.15, 1.5} {
		cues = append(cues, cue{t, skeleton.Strike, rocket(i)})
		keys = append(keys, at(t+0.025, brace), hit(t+0.1, func(s *stance) { s.hips[0], s.chest = -1.5, xyz{-2, 7, 8} }))
	}
	return b.keyed("attack2", cues, append(keys, at(1.85, brace), b.settle(2.3))...)
}

func tankStomp(b *biped) act {
	return b.keyed(skeleton.Melee, []cue{{0.75, skeleton.Strike, "foot.l"}, {0.75, skeleton.Footstep, "foot.l"}},
		at(0.15, func(s *stance) { s.hips = xyz{-1, -5, -4} }),
		at(0.575, func(s *stance) {
			s.hips, s.chest, s.pelvis = xyz{-3, -8, -0.5}, xyz{6, -13, 0}, xyz{8, -10, 0}
			s.feet[onLeft].at, s.feet[onLeft].pitch = xyz{14, 11, 17}, -20
			s.letGo(arm{raise: 30, spread: 45, elbow: 80}, arm{raise: 20, spread: 35, elbow: 90})
		}),
		hit(0.75, func(s *stance) {
			s.hips, s.chest, s.pelvis = xyz{6, 2, -8}, xyz{-3, 20, 0}, xyz{0, 5, 0}
			s.feet[onLeft].at, s.feet[onLeft].pitch = xyz{16, 11, 0}, 0
			s.letGo(arm{raise: 5, spread: 20, elbow: 35}, arm{raise: -5, spread: 18, elbow: 70})
		}),
		at(0.9, func(s *stance) { s.hips[2], s.chest[1], s.head[1] = -10, 24, 10 }),
		at(1.1, func(s *stance) { s.hips, s.chest[1] = xyz{2, -3, -5}, 12 }),
		b.settle(1.5))
}
