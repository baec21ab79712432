package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
	"glint/assets/skc"
	"glint/sharedgame/skeleton"
)

// dummy is a crash-test mannequin in smooth orange, with its steel joints bare.
func dummy() figure {
	l := newLivery(0xe8802a, 0x3a3a3c, 0xf2d22e, 0x7cffb0)
	l.plate.Under, l.plate.Seam = 0xd8c8a8, 0
	b := newBiped(humanBuild(), dummyArmour(l))
	b.brace(0, 0.5, 7)
	b.ready.hips[2] = -0.4
	jog := running(220, 0.64).with(func(g *gait) {
		g.carry = func(s *stance) {
			s.letGo(arm{spread: 10, inward: 12, elbow: 70}, arm{spread: 10, inward: 12, elbow: 70})
		}
	})
	shove := b.keyed(skeleton.Attack, []cue{{0.5, skeleton.Strike, "hand.r"}},
		at(0.35, func(s *stance) {
			s.hips, s.chest = xyz{-2, 0, -3}, xyz{0, -4, -35}
			s.letGo(arm{raise: 45, elbow: 80}, arm{raise: -35, spread: 25, elbow: 115})
		}),
		hit(0.5, func(s *stance) {
			s.hips, s.chest = xyz{3, 0, -3}, xyz{0, 14, 32}
			s.letGo(arm{raise: -15, spread: 15, elbow: 90}, arm{raise: 95, spread: 25, elbow: 10})
		}),
		b.settle(1))
	return b.figure(1, map[string]skc.Attachment{skeleton.Muzzle: place("hand.r", b.fist())},
		append(b.basics(1), b.gait(skeleton.Walk, walking(70, 1)), b.gait(skeleton.Run, jog), shove, b.spinDown("death3"))...)
}

// fiducial marks the quartered disc by which cameras follow a crash.
func fiducial(s shape, at, facing xyz, radius float32) shape {
	disc := sculpt.Disc(radius)
	quarters := disc.Without(sculpt.Figure(outline{{0, 0}, {9, 0}, {9, 9}, {0, 9}, {0, -9}, {-9, -9}, {-9, 0}}))
	return s.Mark(at, facing, kit.BlackInk, sculpt.Disc(1.1*radius)).Mark(at, facing, finish{Colour: 0xf6dc38, Roughness: 0.5}, quarters)
}

// limb is a moulded sleeve, from a radius at its lower end over its widest to one at the top.
func limb(from, to, lower, widest, upper float32) shape {
	span := to - from
	return sculpt.Lathe(0.25, 18, outline{{0, from}, {lower, from}, {(lower + 2*widest) / 3, from + 0.35*span}, {widest, from + 0.68*span}, {upper, to}, {0, to}})
}

func dummyArmour(l livery) (a armour) {
	bone := func(length float32) shape { return sculpt.Tube(6, 1, 1.1, xyz{}, xyz{0, 0, -length}).Paint(kit.Chrome) }
	scale := sculpt.Rect(0.7, 0.7).Grid(1, 6, xy{0, 1.4})
	a.thigh = sculpt.Join(fiducial(limb(-14.4, -0.8, 2.4, 3.6, 3.2).Paint(l.plate), xyz{0, 0, -6}, left, 1.6), bone(17), hinge(2.3, 2.5, xyz{0, 0, -17.2}))
	a.shin = sculpt.Join(limb(-14.6, -2.4, 1.7, 2.9, 2.3).Paint(l.plate).Mark(xyz{0, 0, -8}, front, kit.BlackInk, scale), bone(17),
		sculpt.Loft(0.25, faced(-2.4, 1, 2.8, 1.5, 0.6), faced(0, 1, 3.4, 1.9, 0.8), faced(2, 1, 2.6, 1.5, 0.6)).Paint(l.under))
	a.foot, a.toes = l.boot()
	upper := sculpt.Join(fiducial(limb(-10.4, -2, 1.9, 2.6, 2.3).Paint(l.plate), xyz{0, 0, -5.4}, left, 1.3), bone(12), hinge(1.8, 1.9, xyz{0, 0, -12.5}))
	forearm := ahead(sculpt.Join(limb(-10.4, -2, 1.4, 2.2, 1.9).Paint(l.plate).Mark(xyz{0, 0, -6}, left, kit.BlackInk, scale), bone(12)))
	socket := ball(14, 3).Paint(l.under)
	a.arms = [2]armArmour{{socket, upper, forearm, l.fist().Scale(0.9, 0.85, 0.85)}, {socket, upper, forearm, l.fist().Scale(0.9, -0.85, 0.85)}}

	a.pelvis = sculpt.Join(sculpt.Lathe(0.3, 20, outline{{0, 35}, {1.6, 35.2}, {4.2, 38.6}, {4.6, 41}, {4.1, 43.4}, {0, 43.4}}).Scale(1, 1.5, 1).Paint(l.plate).
		Mark(xyz{0, 0, 42}, front, kit.BlackInk, sculpt.Rect(20, 1.1).Striped(0.8, 1.6, 90)), kit.Axle(0, 10, 2.5, 6.4, xyz{0, 0, 38.5}).Paint(kit.Gunmetal))
	a.waist = bellows(3.3, 4.6, 42, 51)
	trunk := sculpt.Lathe(0.3, 22, outline{{0, 48}, {3.9, 48}, {4.9, 51.5}, {5.5, 56}, {5, 59.4}, {3, 61.4}, {0, 61.8}}).Scale(1, 1.58, 1).Paint(l.plate)
	trunk = fiducial(fiducial(trunk, xyz{0, 0, 56.2}, front, 2.8), xyz{0, 0, 57.5}, back, 2).Mark(xyz{0, 0, 51}, front, kit.BlackInk, sculpt.Text("TEST 03", 1.3))
	recorder := sculpt.Box(0.25, xyz{-6.6, -2.8, 49.4}, xyz{-3, 2.8, 54.4}).Paint(l.under).
		Mark(xyz{0, 0, 53}, back, l.lamp, sculpt.Disc(0.35).Grid(3, 1, xy{1.3, 0})).Mark(xyz{0, 0, 51.2}, back, kit.Slot, kit.Louvres(3.6, 2, 0.8))
	a.chest = sculpt.Join(trunk, recorder, sculpt.Tube(6, 3, 0.45, xyz{-5.6, 1.8, 54}, xyz{-6.6, 2.8, 58}, xyz{-4.4, 2, 62}, xyz{-1.4, 0.8, 63}).Paint(kit.Hose).Paired())

	skull := sculpt.Lathe(0, 20, outline{{0, 1}, {1.9, 1.2}, {3.1, 3}, {3.6, 5.6}, {3.3, 7.7}, {2, 9.1}, {0, 9.5}}).Scale(1.15, 0.95, 1).Paint(l.plate).
		Mark(xyz{0, 0, 5.7}, front, kit.BlackInk, sculpt.Rect(1.5, 0.8).Grid(2, 1, xy{2.8, 0})).Mark(xyz{0, 0, 2.7}, front, kit.Slot, sculpt.Rect(2, 0.25))
	skull = fiducial(fiducial(skull, xyz{-0.4, 0, 6}, left, 1.5), xyz{-0.4, 0, 6}, right, 1.5)
	nose := sculpt.Extrude(0.1, 0.45, outline{{3.4, 3.6}, {4.8, 3.8}, {4, 5.8}, {3.4, 5.8}}).Paint(l.plate)
	a.head = sculpt.Join(skull, nose, sculpt.Rod(0, 10, 1.8, xyz{-0.4, 0, -2}, xyz{0, 0, 2}).Paint(kit.Hose))
	return a
}
