package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/rig"
	"glint/assets/base/internal/sculpt"
	"glint/assets/skc"
	"glint/sharedgame/skeleton"
)

func soldierIn(plate, lamp sculpt.Colour) func() figure {
	return func() figure { return soldier(newLivery(plate, 0x3a3f38, 0xf0e8cc, lamp)) }
}

// soldier is a lean rifleman with one eye under a brimmed helmet, and a radio on its back.
func soldier(l livery) figure {
	const scale = 57.0 / 72
	a := l.trooper()
	a.chest, a.head, a.eyes = soldierChest(l), soldierHead(l), soldierEye(glint(1.45, l.lamp))
	a.arms[onLeft].pauldron = pauldron(l.plate, 1.25).Mark(xyz{0, 0, 0}, left, l.ink, chevrons(1.7, 2))
	a.arms[onRight].pauldron = mirrored(pauldron(l.under, 0.9))
	a.arms[onRight].hand = sculpt.Join(a.arms[onRight].hand, rifle(l).Move(palm, 0, 0))
	pouch := sculpt.Box(0.25, xyz{-1.6, 6.2, 37.6}, xyz{2, 8.6, 42.2}).Paint(l.plate).Mark(xyz{0.2, 0, 40.8}, left, kit.Rivet, sculpt.Disc(0.35))
	a.pelvis = sculpt.Join(a.pelvis, pouch.Paired())

	b := newBiped(humanBuild(), a)
	mast := xyz{-7, 3, 61}
	aerial := b.Add("aerial", b.trunk, mast, soldierAerial(l).Move(mast.Elem()))
	// It whips back as the chest leans, and lies flat under a fallen soldier.
	b.works = func(p *rig.Pose, s *stance) { p.Turn(aerial, 0, -0.8*s.chest[1]-0.15*min(s.body[1], 0), 0) }
	b.support = xyz{9.5, 0, 0.2}
	b.brace(3.5, 1.5, 10)
	b.ready.hips[2], b.ready.pelvis[2], b.ready.chest = -1.6, -10, xyz{0, 5, -14}
	b.ready.lowReady()
	strafe := func(heading float32) gait {
		return running(110/scale, 0.66).with(func(g *gait) {
			g.heading, g.lean, g.swing, g.clearance, g.carry = heading, 3, 16, 7, (*stance).shoulderGun
		})
	}
	return b.figure(scale, map[string]skc.Attachment{skeleton.Muzzle: place("hand.r", b.fist().Add(xyz{25, 0, 3.8}))},
		append(b.basics(1),
			b.gait(skeleton.Walk, walking(60/scale, 0.84)), b.gait(skeleton.Run, running(180/scale, 0.62)),
			b.gait("strafe_left", strafe(90)), b.gait("strafe_right", strafe(-90)),
			soldierShot(b), soldierBlow(b), b.spinDown("death3"))...)
}

// lowReady carries a gun across the body, muzzle down.
func (s *stance) lowReady() {
	s.gun, s.gunAngles = xyz{9.5, -5, -9.5}, xyz{-10, 16, 42}
	s.arms[onLeft].hold, s.arms[onRight].hold = 1, 1
}

// shoulderGun aims a gun straight ahead.
func (s *stance) shoulderGun() {
	s.gun, s.gunAngles = xyz{10.5, -5.5, -4}, xyz{}
	s.chest, s.head = xyz{0, 5, -30}, xyz{6, 5, 0}
	s.arms[onLeft].hold, s.arms[onRight].hold = 1, 1
}

// kick is the recoil of a shouldered gun.
func (s *stance) kick(force float32) {
	s.gun[0] -= 2.2 * force
	s.gunAngles[1] -= 7 * force
	s.chest = s.chest.Add(xyz{0, -5, -4}.Mul(force))
	s.head[1] -= 5 * force
}

func soldierShot(b *biped) act {
	aim := func(s *stance) { s.shoulderGun(); s.hips = xyz{1, 0, -3.5} }
	return b.keyed(skeleton.Attack, []cue{{0.5, skeleton.Strike, skeleton.Muzzle}},
		at(0.25, func(s *stance) { aim(s); s.gunAngles[1] = -5; s.hips[2] = -4 }),
		at(0.375, aim), at(0.525, aim),
		hit(0.575, func(s *stance) { s.kick(1.2); s.hips[0] = 0 }),
		at(0.8, aim), b.settle(1.1))
}

// soldierBlow draws the rifle back, and lunges with the bayonet.
func soldierBlow(b *biped) act {
	return b.keyed(skeleton.Melee, []cue{{0.5, skeleton.Strike, skeleton.Muzzle}},
		at(0.35, func(s *stance) {
			s.hips, s.chest, s.gun, s.gunAngles = xyz{-3.5, 0, -4}, xyz{0, -4, -55}, xyz{-2, -9, -8}, xyz{0, -8, 10}
		}),
		hit(0.5, func(s *stance) {
			s.hips, s.chest, s.gun, s.gunAngles = xyz{7, 0, -6}, xyz{0, 22, -22}, xyz{16, -4, -5}, xyz{0, -2, 4}
			s.feet[onLeft].at[0] += 11
			s.feet[onRight].pitch = 22
		}),
		at(0.65, func(s *stance) { s.hips[2]--; s.gun[0]-- }),
		b.settle(1))
}

func soldierHead(l livery) shape {
	helmet := sculpt.Lathe(0.2, 12, outline{{0, 4.6}, {5.6, 3.9}, {5.8, 4.4}, {4.4, 5.8}, {4, 7.6}, {2.6, 9.1}, {0, 9.6}}).Scale(1.1, 0.95, 1).Paint(l.plate).
		Mark(xyz{}, up, l.ink, sculpt.Rect(1.2, 14)).Turn(0, -7, 0).Move(0.6, 0, 0.4)
	skull := sculpt.Loft(0.25, cut(-0.4, -2, 3, 2, 1), cut(2.4, -3.4, 3.9, 3.2, 1.5), cut(5.6, -3.6, 3.8, 3.3, 1.5)).Paint(l.under)
	neck := sculpt.Rod(0, 8, 2, xyz{-0.4, 0, -2.5}, xyz{0, 0, 1}).Paint(kit.Hose)
	snout := kit.Stud(0.2, 8, 1.5, 2.4).Paint(kit.Steel).Mark(xyz{}, up, kit.Slot, kit.Louvres(1.8, 3, 0.6)).Place(xyz{2.8, 0, 1}, xyz{1, 0, -0.5})
	pipe := sculpt.Tube(6, 2, 0.65, xyz{3.4, 1, 0.5}, xyz{2.4, 3.6, -0.4}, xyz{-2.5, 3.4, 0.4}).Paint(kit.Hose)
	return sculpt.Join(helmet, skull, neck, snout, pipe.Paired(), soldierEye(lens(1.45)))
}

func soldierEye(s shape) shape { return s.Place(xyz{4.4, 0, 3.7}, front) }

func soldierChest(l livery) shape {
	core := sculpt.Loft(0.35, cut(48.5, -4, 4, 5.6, 1.8), cut(55, -5.4, 5, 8.2, 2.2), cut(61, -4.8, 3.4, 8.4, 2)).Paint(l.under)
	vest := sculpt.Loft(0.3, faced(51, 2, 5.6, 4.6, 1.6), faced(56, 2, 7, 7, 2.6), faced(60.6, 2, 4.9, 6.4, 2)).Paint(l.plate).
		Mark(xyz{0, -2.4, 58}, front, l.ink, sculpt.Text("41", 1.9)).Mark(xyz{0, 2.8, 58}, front, l.lamp, sculpt.Rect(0.7, 0.7).Grid(3, 1, xy{1.1, 0}))
	magazines := sculpt.Box(0.2, xyz{5, -1.1, 50.4}, xyz{7.4, 1.1, 54.6}).Paint(l.under).Mark(xyz{0, 0, 53.4}, front, kit.Slot, sculpt.Rect(3, 0.2)).Row(3, xyz{0, 2.5, 0})
	collar := sculpt.Lathe(0, 10, outline{{4.6, 60}, {4.2, 62.4}, {3.3, 62.4}, {2.6, 60}}).Paint(kit.Gunmetal)
	radio := sculpt.Loft(0.3, sculpt.Slice(49.5, -8, -4, 4, 1, 0), sculpt.Slice(52, -9.4, -4, 4.6, 1, 0), sculpt.Slice(61.5, -9, -4, 4.6, 1, 0)).Paint(l.plate).
		Mark(xyz{0, 0, 55}, back, kit.Slot, kit.Louvres(4.6, 4, 0.9)).Mark(xyz{0, 0, 59.2}, back, l.lamp, sculpt.Rect(4, 0.8))
	socket := kit.Axle(0, 8, 2.7, 10.4, xyz{-0.5, 0, 57.6}).Paint(kit.Hose)
	return sculpt.Join(core, vest, magazines, collar, radio, socket)
}

func soldierAerial(l livery) shape {
	rods := sculpt.Join(sculpt.Rod(0, 6, 0.7, xyz{}, xyz{0, 0, 4}), sculpt.Rod(0, 4, 0.25, xyz{0, 0, 4}, xyz{0, 0.6, 16})).Paint(kit.Gunmetal)
	return sculpt.Join(rods, ball(6, 0.6).Paint(l.lamp).Move(0, 0.6, 16))
}

// rifle is drawn about its grip.
func rifle(l livery) shape {
	body := sculpt.Extrude(0.2, 1.15, outline{{-3, 2}, {13, 2}, {15, 3}, {15, 5}, {3, 5.2}, {2, 5.8}, {-3, 5.6}}).Paint(kit.Gunmetal)
	body = flanks(flanks(body, xyz{11, 0, 3.9}, kit.Slot, sculpt.Rect(0.6, 1.2).Grid(5, 1, xy{1.2, 0})), xyz{3, 0, 3.8}, l.lamp, sculpt.Rect(4, 0.5))
	stock := sculpt.Extrude(0.2, 0.9, outline{{-3, 2.6}, {-3, 5}, {-9, 4.8}, {-9, 0.8}, {-7.6, 0.8}}).Paint(l.plate)
	magazine := sculpt.Extrude(0, 0.8, outline{{3.4, 2}, {6, 2}, {6.8, -2.6}, {4.4, -3.2}}).Paint(l.plate)
	grip := sculpt.Box(0, xyz{-1, -0.7, -2.8}, xyz{0.9, 0.7, 2}).Paint(kit.Rubber)
	barrel := sculpt.Join(bore(8, 0.7, 15, 22), bore(8, 1.1, 22, 25)).Move(0, 0, 3.8)
	bayonet := sculpt.Extrude(0, 0.18, outline{{16, 2.8}, {30, 2.2}, {27.5, 1.1}, {16, 1.3}}).Paint(kit.Chrome)
	return sculpt.Join(body, stock, magazine, grip, barrel, bayonet)
}
