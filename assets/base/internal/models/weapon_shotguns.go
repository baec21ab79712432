package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/rig"
	"glint/assets/base/internal/sculpt"
)

func shotgunReceiver() sculpt.Shape {
	receiver := hull(0.2, rib(-6, 1.8, 5, 9, 0.5, 0.9), rib(-1, 2.2, 4.6, 11.6, 0.5, 1.2), rib(19, 2.2, 4.2, 11.6, 0.5, 1.2)).Paint(kit.Seamed(blued, 0.4)).
		Mark(xyz{-3.4, 0, 0}, up, groove, kit.Louvres(1.2, 5, 0.5)).Mark(xyz{-1.6, 0, 0}, up, kit.RedLamp, sculpt.Disc(0.22))
	receiver = flanks(flanks(receiver, 9, 5.5, screw, dots(2, 16, 0.35)), 1.6, 8.6, kit.WhiteInk, sculpt.Text("12 GA", 0.8)).
		Mark(xyz{12, 0, 9}, right, kit.Slot, sculpt.Rect(8, 2.4))
	saddle := sculpt.Box(0.3, xyz{5.2, 2, 6.2}, xyz{16.2, 4.7, 8.4}).Paint(polymer)
	spares := shotShell().Turn(0, 90, 0).Move(10.7, 3.3, 10.8).Row(4, xyz{2.6, 0, 0})
	stock := sculpt.Extrude(0.4, 1.5, outline{{-5, 8.8}, {-11, 7}, {-26, 5}, {-27, -5}, {-24, -5}, {-20, 1}, {-5, 5.4}}).Paint(polymer)
	return sculpt.Join(receiver, saddle, spares, stock.Detail(unseen), pistolGrip(polymer), toothedRail(3, 9, 11.6), notchSight(kit.WhiteInk).Move(1, 0, 11.9))
}

// unseen is the detail of what lies under the picture's edge.
func unseen(_, _ xyz) float32 { return 0.45 }

func shotgun() *weapon {
	const bore, tube = 9.7, 6.2
	shield := hull(0.12, rib(19, 1.9, 8.6, 11.7, 0, 1.1), rib(46, 1.8, 8.6, 11.6, 0, 1.1)).Paint(satin).
		Mark(xyz{32.5, 0, 0}, up, kit.Slot, sculpt.Rect(0.7, 2).Grid(1, 8, xy{0, 3.1}))
	shield = flanks(shield, 32.5, 9.6, kit.Slot, dots(12, 2.1, 0.55))
	brake := flanks(pipe(12, 56, 62, 1.8, 1.1, blued), 59, 0, kit.Slot, dashes(3, 1.5, 0.7, 1.6))
	w := newWeapon(xyz{38, -16, -21.5}, shotgunReceiver(), shield, brake.Move(0, 0, bore),
		sleeve(12, 46, 56, 1.35).Paint(blued).Move(0, 0, bore), drum(0.3, 10, 19, 55, 1.4).Paint(blued).Move(0, 0, tube),
		hull(0.15, rib(50, 1.7, 4.5, 11.4, 1, 1), rib(52, 1.7, 4.5, 11.4, 1, 1)).Paint(polymer), postSight(fireLamp).Scale(1.4, 1.4, 1.4).Move(51, 0, 11.6))
	forend := hull(0.25, rib(28, 2.2, 3.8, 8.2, 1.3, 0.6), rib(31, 2.8, 3.2, 8.6, 1.6, 0.8), rib(46, 2.6, 3.4, 8.6, 1.6, 0.8)).Paint(enamel(0xc05c22))
	pump := w.part("pump", w.body, xyz{}, flanks(forend, 38.5, 5.6, groove, dashes(8, 1.7, 0.6, 4.4)))
	w.setMuzzle(w.body, xyz{62, 0, bore})
	w.Add("eject", w.body, xyz{12, -2.4, 9})
	w.holdGrip()
	w.holdBelow(pump, xyz{35, 0, 5.6})
	w.play("fire", 1.2, func(p *rig.Pose, t float32) {
		w.recoil(p, t, 0.45, 8, 10)
		shift{move: xyz{-8.6, 0, 0}}.apply(p, pump, keyed(t, 0.36, 0, 0.5, 1, 0.58, 1, 0.72, 0))
		shift{xyz{1, 1, -1}, xyz{16, -10, 5}}.apply(p, w.body, keyed(t, 0.2, 0, 0.48, 1, 0.72, 0.85, 1.1, 0))
		shift{xyz{-2, 0, 0}, xyz{0, -1.5, 0}}.apply(p, w.body, jolt(t-0.45, 0.06, 0.25)-jolt(t-0.68, 0.05, 0.3))
	})
	return w
}

func superShotgunBarrels() sculpt.Shape {
	const bore = 9.4
	barrel := sculpt.Join(pipe(14, 12, 52, 2, 1.5, blued), drum(0.2, 14, 12, 19, 2.25).Paint(satin).Mark(xyz{}, back, kit.Slot, sculpt.Disc(1.3)))
	rib := block(0.12, 12.2, 51.5, 0.7, 10, 11.7).Paint(blued).Mark(xyz{32, 0, 0}, up, groove, kit.Louvres(0.8, 24, 1.5))
	clamp := block(0.6, 44, 47, 4.4, 7, 11.6).Paint(kit.Brass)
	forend := sculpt.Extrude(0.6, 3.9, outline{{17, 8.6}, {17, 4.2}, {34, 4.6}, {39, 6.8}, {39, 8.6}}).Paint(walnut)
	forend = flanks(forend, 27, 6.5, sculpt.Finish{Colour: 0x4c2a16, Roughness: 0.6, Relief: -0.06}, sculpt.Rect(13, 1.8).Striped(0.25, 0.7, 45))
	return sculpt.Join(barrel.Move(0, 2.05, bore).Paired(), rib, clamp, forend, ball(6, 0.5).Paint(fireLamp).Move(50, 0, 12.1))
}

func superShotgun() *weapon {
	action := hull(0.25, rib(-4, 2, 5, 9, 0.6, 1), rib(5, 3.7, 4.6, 11, 1, 1.4), rib(12, 4.3, 4.4, 11.7, 1.2, 1.4)).Paint(kit.Seamed(satin, 0.5))
	action = flanks(flanks(action, 8.4, 8.4, kit.Brass, sculpt.Disc(1.3).Without(sculpt.Disc(1))), 8.4, 8.4, groove, sculpt.Text("II", 1))
	action = flanks(action, 1, 7, screw, dots(2, 4, 0.35))
	hammer := sculpt.Extrude(0.1, 0.4, outline{{4.6, 9.6}, {4, 12.2}, {2.6, 12.2}, {0.6, 13.4}, {0.2, 12.6}, {2, 11.2}, {2, 9}}).Paint(blued)
	stock := sculpt.Extrude(0.7, 1.9, outline{{-3, 9}, {-10, 6.6}, {-24, 5}, {-25, -5.6}, {-21, -5}, {-9, 2.6}, {-3, 5}}).Paint(walnut)
	w := newWeapon(xyz{39, -15.5, -21.5}, action, stock.Detail(unseen), pistolGrip(walnut),
		block(0.4, 11, 17, 3, 4.2, 7.2).Paint(satin), kit.Axle(0.15, 10, 1.1, 3.4, xyz{15, 0, 5.6}).Paint(kit.Brass))
	hammers := w.part("hammers", w.body, xyz{3, 0, 9.4}, hammer.Move(0, 2, 0).Paired())
	lever := w.part("lever", w.body, xyz{9, 0, 11.5}, hull(0.12, rib(3, 0.7, 11, 11.9, 0, 0), rib(10, 0.9, 11.2, 12.1, 0, 0)).Paint(kit.Brass))
	barrels := w.part("barrels", w.body, xyz{15, 0, 5.6}, superShotgunBarrels())
	shells := w.part("shells", barrels, xyz{15, 0, 9.4}, shotShell().Scale(1, 1.15, 1.15).Move(11.8, 2.05, 9.4).Paired())
	w.setMuzzle(barrels, xyz{52, 0, 9.4})
	w.Add("eject", barrels, xyz{11, 0, 10})
	w.holdGrip()
	leftHand := w.holdBelow(barrels, xyz{27, 0.8, 6})
	w.play("fire", 1.2, func(p *rig.Pose, t float32) {
		w.recoil(p, t, 0.4, 11, 15)
		shift{turn: xyz{0, 24, 0}}.apply(p, hammers, keyed(t, 0, 0, 0.025, 1, 0.3, 1, 0.4, 0))
		shift{turn: xyz{0, 0, 35}}.apply(p, lever, keyed(t, 0.22, 0, 0.3, 1, 0.92, 1, 0.97, 0))
		open := rig.Track{{Phase: 0.28}, {Phase: 0.4, Value: 1.06}, {Phase: 0.48, Value: 1}, {Phase: 0.85, Value: 1}, {Phase: 0.95, Ease: rig.Accelerate}}.At(t)
		shift{turn: xyz{0, 40, 0}}.apply(p, barrels, open)
		shift{xyz{4, 3, 2}, xyz{-10, -14, 14}}.apply(p, w.body, keyed(t, 0.2, 0, 0.42, 1, 0.82, 0.9, 1.15, 0))
		shift{xyz{0, 0, 1}, xyz{0, -7, 0}}.apply(p, w.body, jolt(t-0.92, 0.06, 0.28)-0.4*jolt(t-0.74, 0.05, 0.2))
		if t > 0.46 && t < 0.54 { // the game throws the spent shells, and the hand brings these back as new ones
			p.Hide(shells)
		}
		shift{move: xyz{-9, 0, 1}}.apply(p, shells, keyed(t, 0.38, 0, 0.45, 1, 0.7, 1, 0.78, 0))
		fetch := shift{move: xyz{4, 18, -34}}
		fetch.apply(p, shells, keyed(t, 0.48, 0, 0.52, 1, 0.55, 1, 0.7, 0))
		fetch.apply(p, leftHand, keyed(t, 0.38, 0, 0.52, 1, 0.55, 1, 0.7, 0))
		shift{xyz{-17, 2.5, 1.5}, xyz{20, -22, 0}}.apply(p, leftHand, keyed(t, 0.45, 0, 0.56, 1, 0.78, 1, 0.92, 0))
		shift{move: xyz{-7, 0, 1}}.apply(p, leftHand, keyed(t, 0.45, 0, 0.56, 1, 0.7, 1, 0.78, 0))
	})
	return w
}
