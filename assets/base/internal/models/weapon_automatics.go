package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/rig"
	"glint/assets/base/internal/sculpt"
)

// reflexSight stands on the origin, and is open to look through.
func reflexSight() sculpt.Shape {
	hood := sculpt.Lathe(0, 8, outline{{1.7, 0}, {2.1, 0}, {2.1, 2.6}, {1.7, 2.6}, {1.7, 0}}).Turn(0, 90, 0).Move(1, 0, 3).Paint(polymer)
	base := block(0.2, -3, 4, 1.4, 0, 1.3).Paint(polymer).Mark(xyz{0, 0, 0.65}, back, kit.RedLamp, dots(2, 1, 0.22))
	return sculpt.Join(hood, base, kit.Axle(0, 8, 0.6, 1.9, xyz{-1, 0, 0.7}).Paint(satin))
}

func machinegun() *weapon {
	const bore = 9
	upper := hull(0.2, rib(-7, 1.9, 6.8, 10.6, 0, 1), rib(-4, 2.3, 6.8, 11.8, 0, 1.2), rib(20, 2.3, 6.8, 11.8, 0, 1.2)).Paint(kit.Seamed(olivePaint, 0.45))
	upper = flanks(flanks(upper, 12, 9.6, kit.Slot, sculpt.Rect(11, 0.7)), 0.6, 8.8, kit.YellowInk, sculpt.Text("MG-50", 1)).
		Mark(xyz{0, 0, 8.6}, back, screw, sculpt.Disc(0.8))
	lower := sculpt.Extrude(0.25, 2, outline{{-6.4, 7}, {-5, 5}, {10, 5}, {10.6, 1.6}, {18, 2.4}, {20, 7}}).Paint(blued)
	lower = flanks(flanks(lower, 6, 5.9, screw, dots(3, 9, 0.33)), 1, 5.9, kit.RedInk, dots(2, 1, 0.25))
	magazine := sculpt.Extrude(0.25, 1.3, outline{{11.4, 3}, {11.8, -4}, {13.8, -11.5}, {19.2, -9.6}, {17.4, -3.2}, {17.2, 3}}).Paint(polymer)
	magazine = flanks(magazine, 14.5, -2, kit.Brass, kit.Louvres(1.2, 7, 0.9))
	guard := hull(0.2, rib(20, 2.7, 5.6, 12, 1.3, 1.4), rib(35, 2.5, 5.8, 11.8, 1.3, 1.4), rib(38, 2, 6.8, 11.2, 1.1, 1.2)).Paint(polymer)
	guard = flanks(belt(guard, 21.6, 1, kit.YellowInk), 29, 8.9, kit.Slot, sculpt.Rect(11, 2).Striped(1.1, 2.2, 60))
	brake := flanks(pipe(10, 44, 50, 1.45, 0.7, satin), 47.2, 0, kit.Slot, dashes(3, 1.4, 0.7, 1.4))
	stock := sculpt.Join(sleeve(8, -22, -6, 0.6).Move(0, 1.3, 7.6).Paired().Paint(satin), block(0.4, -24, -21.5, 2, -2, 9).Paint(polymer))
	w := newWeapon(xyz{42, -16.5, -22}, upper, lower, magazine, guard, stock.Detail(unseen), pistolGrip(polymer),
		toothedRail(-2, 13, 11.8), reflexSight().Move(5, 0, 12.6), postSight(kit.RedLamp).Scale(1.6, 1.6, 2).Move(34, 0, 12))
	barrel := w.part("barrel", w.body, xyz{}, sculpt.Join(sleeve(10, 36, 44, 0.95).Paint(blued), brake).Move(0, 0, bore))
	bolt := w.part("bolt", w.body, xyz{}, sculpt.Rod(0.2, 8, 0.7, xyz{16.4, 2, 9.6}, xyz{16.4, 4.8, 10}).Paint(satin))
	w.setMuzzle(w.body, xyz{50, 0, bore})
	w.Add("eject", w.body, xyz{12, -2.4, 9.6})
	w.holdGrip()
	w.holdBelow(w.body, xyz{28, -0.2, 7.4})
	w.play("fire", 0.1, func(p *rig.Pose, t float32) {
		w.recoil(p, t, 0.1, 2.2, 1.4)
		shift{move: xyz{-8, 0, 0}}.apply(p, bolt, keyed(t, 0, 0, 0.04, 1, 0.1, 0))
		shift{move: xyz{-1.2, 0, 0}}.apply(p, barrel, keyed(t, 0, 0, 0.025, 1, 0.075, 0))
	})
	return w
}

// spin gives a weapon the clips of a rotor that looks the same after each step of some degrees.
func (w *weapon) spin(rotor rig.Joint, step float32, fire func(p *rig.Pose, t float32)) {
	w.play("fire", 0.1, func(p *rig.Pose, t float32) {
		p.Turn(rotor, step*t/0.1, 0, 0)
		fire(p, t)
	})
	w.play("spin_down", 0.6, func(p *rig.Pose, t float32) {
		p.Turn(rotor, 3*step*rig.Decelerate(t/0.6), 0, 0) // it starts as fast as it fired
		shift{turn: xyz{1.5, 0.8, 0}}.apply(p, w.body, keyed(t, 0, 0, 0.2, 1, 0.6, 0))
	})
}

// ammoBelt hangs from the left side of a feed at the origin.
func ammoBelt() (rounds sculpt.Shape) {
	for _, p := range sculpt.Arc(xy{0, -6}, 6, 84, -20, 6) {
		rounds = sculpt.Join(rounds, belt(cartridge(), 2, 1.4, polymer).Scale(1.4, 1.55, 1.55).Move(0, p[0], p[1]))
	}
	return rounds
}

func chaingun() *weapon {
	const axis = 11
	housing := hull(0.35, rib(-5, 4, 6.4, 14.6, 1.6, 2), rib(1, 5.6, 5, 16.6, 2, 2.8), rib(21, 5.6, 5, 16.6, 2, 2.8)).Paint(kit.Seamed(ochrePaint, 0.6))
	housing = flanks(flanks(housing, 4.4, 11.8, kit.BlackInk, sculpt.Text("R6", 2.2)), 4.4, 8.8, groove, kit.Louvres(4.6, 3, 0.7))
	housing = kit.HazardBand(housing, xyz{18.4, 0, 0}, up, 14, 2.6).Mark(xyz{8, 0, 0}, up, groove, kit.Louvres(3.6, 8, 1.3))
	motor := drum(0.4, 14, -9, -4, 3.3).Paint(ribbed(blued, 0.9)).Mark(xyz{}, back, groove, sculpt.Rect(1.3, 0.45).Ring(10, 1.9)).
		Mark(xyz{}, back, kit.RedLamp, sculpt.Disc(0.5)).Move(0, 0, 10.5)
	feed := sculpt.Box(0.3, xyz{8.4, 5, 10.4}, xyz{19, 7.4, 14.4}).Paint(blued).Mark(xyz{13.7, 0, 12.4}, left, kit.Slot, sculpt.Rect(9, 2))
	collar := drum(0.4, 16, 21, 28, 5.5).Paint(blued)
	box := block(0.4, 8.6, 20, 6, -4, 5.4).Paint(kit.Seamed(olivePaint, 0.7)).Move(0, 8, 0)
	arm := block(0.3, 20, 32, 1.6, 3.6, 5.8).Paint(blued)
	w := newWeapon(xyz{46, -21, -28}, housing, motor, feed, flanks(collar, 24.5, 0, screw, dots(2, 3.4, 0.45)).Move(0, 0, axis),
		box.Detail(unseen), arm, foregrip(xyz{29, 0, -3}), pistolGrip(polymer))
	barrel := sculpt.Join(sleeve(8, 28, 62, 1.15).Paint(satin), pipe(8, 62, 68, 1.35, 0.85, blued))
	clamps := sculpt.Join(drum(0.25, 12, 38, 40, 4.9), drum(0.25, 12, 57, 61, 4.9), sleeve(6, 28, 57, 1.2)).Paint(polymer)
	rotor := w.part("barrels", w.body, xyz{0, 0, axis}, sculpt.Join(spun(barrel.Move(0, 0, 3.2), 6), belt(clamps, 59, 1, kit.YellowInk)).Move(0, 0, axis))
	rounds := w.part("belt", w.body, xyz{0, 6.4, 6.6}, ammoBelt().Move(9.4, 6.4, 12.6))
	w.setMuzzle(w.body, xyz{68, 0, axis + 3.2})
	w.Add("eject", w.body, xyz{14, -5.8, 11})
	w.holdGrip()
	w.holdUpright(w.body, xyz{29, 0, -3})
	w.spin(rotor, 120, func(p *rig.Pose, t float32) {
		w.recoil(p, t, 0.1, 1.6, 0.7)
		shift{xyz{0, 0.3, 0}, xyz{1, 0, 0}}.apply(p, w.body, rig.Wave(t/0.1-0.25))
		p.Turn(rounds, 12*jolt(t, 0.04, 0.1), 0, 0)
	})
	return w
}
