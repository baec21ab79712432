package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/rig"
	"glint/assets/base/internal/sculpt"
)

// grenadeBody stands about the origin, with its fuse on top.
func grenadeBody() sculpt.Shape {
	shell := sculpt.Lathe(0, 12, outline{{0, -4.6}, {2.2, -4.6}, {3, -3.4}, {3.1, 0}, {3, 3}, {2.6, 3.8}}).Paint(olivePaint)
	shell = walls(walls(shell, -0.4, groove, sculpt.Rect(9, 0.25).Grid(1, 4, xy{0, 1.7})), -0.4, groove, dashes(2, 1.7, 0.25, 5.2))
	neck := sculpt.Lathe(0, 12, outline{{2.6, 3.8}, {2.7, 3.8}, {2.5, 4.9}, {0, 5.2}}).Paint(kit.YellowInk)
	fuse := kit.Stud(0.2, 8, 1.2, 2.6).Paint(satin).Mark(xyz{}, up, kit.RedLamp, sculpt.Disc(0.6)).Move(0, 0, 5)
	return sculpt.Join(shell, neck, fuse)
}

func handGrenade() *weapon {
	lever := sculpt.Extrude(0.08, 0.7, outline{{-0.9, 7.4}, {-2.4, 7.2}, {-3.7, 4}, {-3.6, -2}, {-3.2, -2}, {-3.2, 3.8}, {-2.1, 6.6}, {-0.9, 6.8}})
	w := newWeapon(xyz{52, -16, -14.5})
	w.held.turn, w.worldScale = xyz{-12, 0, 22}, 1.5
	grenade := w.part("grenade", w.body, xyz{}, grenadeBody(), lever.Turn(0, 0, 60).Paint(satin))
	ring := sculpt.Join(hoop(10, 5, 1.4, 0.2).Turn(0, 90, 0).Move(0, 3.2, 6.2), sculpt.Rod(0, 5, 0.2, xyz{0, -1.5, 6.6}, xyz{0, 2, 6.6})).Paint(kit.Chrome)
	pin := w.part("pin", w.body, xyz{0, 3, 6.4}, ring)
	w.setMuzzle(grenade, xyz{})
	w.addHand(1, cradle, w.body, xyz{0, 0, -1.6}, sculpt.Rotation(0, 0, 0))
	away := xyz{-6, 24, -30} // where the left hand waits, out of sight
	leftHand := w.addHand(-1, fist, w.body, xyz{0, 6.4, 4}.Add(away), sculpt.Rotation(30, -20, -70))
	w.support = xyz{}
	cock := shift{xyz{-8, -3, 6}, xyz{10, -28, -20}}
	drawn := func(p *rig.Pose) {
		cock.apply(p, w.body, 1)
		shift{move: xyz{-30, 20, -40}}.apply(p, pin, 1)
		shift{move: xyz{-20, 0, 0}}.apply(p, leftHand, 1)
	}
	w.play("charge", 0.5, func(p *rig.Pose, t float32) {
		gone := keyed(t, 0.24, 0, 0.5, 1)
		shift{move: away.Mul(-1)}.apply(p, leftHand, keyed(t, 0, 0, 0.18, 1)-gone)
		shift{move: xyz{-20, 0, 0}}.apply(p, leftHand, gone)
		shift{move: away.Add(xyz{-20, 0, 0})}.apply(p, pin, gone)
		shift{move: xyz{-4, -4, -10}}.apply(p, pin, keyed(t, 0.45, 0, 0.5, 1))
		shift{xyz{0, 5, 2}, xyz{-8, 0, 0}}.apply(p, w.body, keyed(t, 0, 0, 0.2, 1, 0.32, 0))
		cock.apply(p, w.body, gone)
	})
	w.clips = append(w.clips, w.breathing("hold", 1.5, drawn))
	w.play("fire", 0.5, func(p *rig.Pose, t float32) {
		drawn(p)
		shift{xyz{29, 8, 3}, xyz{-20, 60, 10}}.apply(p, w.body, keyed(t, 0, 0, 0.125, 1))
		shift{xyz{-24, 4, -44}, xyz{0, 20, 0}}.apply(p, w.body, keyed(t, 0.1, 0, 0.42, 1))
		if t > 0.11 { // from here on the game draws the grenade
			p.Hide(grenade)
		}
	})
	return w
}

func grenadeLauncher() *weapon {
	const axis, bore = 7.6, 11.8
	plate := hull(0.3, rib(-3, 2, 5, 11, 0.6, 1), rib(6, 2.8, 4.8, 15, 0.8, 1.4), rib(11, 3.2, 2, 15.4, 1.2, 1.4)).Paint(kit.Seamed(olivePaint, 0.5))
	plate = flanks(flanks(plate, 5.4, 10, kit.YellowInk, sculpt.Text("40", 2)), 4, 6.6, screw, dots(3, 3.4, 0.35)).
		Mark(xyz{1.4, 0, 0}, up, groove, kit.Louvres(1.6, 6, 0.9))
	strap := block(0.25, 9, 31, 1.6, 14.6, 15.8).Paint(blued).Mark(xyz{20, 0, 0}, up, groove, kit.Louvres(1.6, 9, 1.8))
	yoke := hull(0.3, rib(27, 3.4, 1.4, 15.4, 1.4, 1.6), rib(31, 3.4, 4, 15.4, 1.4, 1.6)).Paint(olivePaint)
	jacket := flanks(drum(0.3, 14, 31, 44, 3.3).Paint(olivePaint), 37, 0, kit.Slot, dots(4, 2.6, 0.75))
	barrel := sculpt.Join(belt(jacket, 42.6, 1, kit.YellowInk), pipe(14, 44, 51, 2.8, 2.2, blued))
	ladder := block(0.1, 0, 0.5, 1.3, 0, 5).Paint(polymer).Mark(xyz{0, 0, 2.8}, back, kit.AmberLamp, kit.Louvres(1.4, 5, 0.7).Without(sculpt.Rect(0.5, 9)))
	stock := sculpt.Join(sleeve(8, -20, -2, 1.4).Move(0, 0, 7.4).Paint(blued), block(0.5, -23, -19, 2, -2, 9.6).Paint(polymer))
	w := newWeapon(xyz{44, -19, -25}, plate, strap, yoke, barrel.Move(0, 0, bore), ladder.Move(11, 0, 15.6), stock.Detail(unseen),
		block(0.3, 10, 29, 1.4, -0.6, 1).Paint(blued), block(0.3, 31, 40, 1.5, 7, 9.4).Paint(blued), foregrip(xyz{36, 0, 1}), pistolGrip(polymer))
	chamber := belt(drum(0.3, 10, 12, 26.4, 2.55).Paint(blued), 23.6, 1.4, orangeTrim).
		Mark(xyz{}, back, kit.Brass, sculpt.Disc(1.9)).Mark(xyz{}, back, groove, sculpt.Disc(0.7).Without(sculpt.Disc(0.5)))
	cylinder := w.part("cylinder", w.body, xyz{0, 0, axis},
		sculpt.Join(spun(chamber.Move(0, 0, bore-axis), 6), drum(0, 12, 15, 21, 5.6).Paint(satin), sleeve(8, 10, 28, 2).Paint(polymer)).Move(0, 0, axis))
	w.setMuzzle(w.body, xyz{51, 0, bore})
	w.holdGrip()
	w.holdUpright(w.body, xyz{36, 0, 1})
	w.play("fire", 1.2, func(p *rig.Pose, t float32) {
		w.recoil(p, t, 0.55, 7.5, 11)
		p.Turn(cylinder, keyed(t, 0.45, 0, 0.7, 64, 0.78, 60), 0, 0)
		shift{xyz{0, 1, 0}, xyz{9, -2, 3}}.apply(p, w.body, keyed(t, 0.3, 0, 0.6, 1, 1.15, 0)+0.4*jolt(t-0.68, 0.05, 0.3))
	})
	return w
}

// rocketShape lies along the X axis about the origin, and is 36 long.
func rocketShape() sculpt.Shape {
	body := belt(turned(10, outline{{-15, 0}, {-15, 2.6}, {7, 2.6}}).Paint(bonePaint), 3, 1.6, kit.BlackInk)
	head := turned(10, outline{{7, 2.6}, {8.5, 3.2}, {12, 3.2}, {16, 1.8}, {18, 0}}).Paint(rustPaint)
	fin := sculpt.Extrude(0, 0.2, outline{{-17, 2.4}, {-17, 5.4}, {-13.4, 5.4}, {-8, 2.4}}).Paint(rustPaint)
	return sculpt.Join(body, head, spun(fin, 4).Turn(45, 0, 0), turned(8, outline{{-16, 0}, {-18, 2}, {-15, 1.3}}).Paint(blued))
}

func rocketLauncher() *weapon {
	const axis = 12
	tube := turned(16, outline{{-22, 0}, {-28, 4.8}, {-28, 5.6}, {-21, 4.8}, {52, 4.8}}).Paint(slatePaint)
	tube = flanks(belt(tube, 38, 2, kit.WhiteInk), 30.6, 0, kit.WhiteInk, sculpt.Text("RL-84", 1.8))
	mouth := hull(0.4, rib(46, 5.2, -5.2, 5.2, 3, 3), rib(51, 6.6, -6.6, 6.6, 3.6, 3.6), rib(62, 6.6, -6.6, 6.6, 3.6, 3.6)).Paint(kit.Seamed(rustPaint, 0.6)).
		Mark(xyz{}, front, kit.Slot, sculpt.Disc(4.8))
	mouth = flanks(mouth, 56.5, 0, kit.Slot, dashes(3, 2.6, 1.2, 3.6))
	breech := hull(0.35, rib(-3, 5, -6.6, 5, 2.6, 2.6), rib(1, 5.9, -7, 5.9, 3, 3), rib(23, 5.9, -7, 5.9, 3, 3)).Paint(kit.Seamed(rustPaint, 0.6))
	breech = kit.HazardBand(breech, xyz{4.4, 0, 0}, up, 5.4, 2.4)
	breech = flanks(breech, 12, -0.4, screw, kit.CornerRivets(0.35, 19, 4.4))
	tube = belt(belt(tube, -9, 5, polymer), -13, 0.8, kit.YellowInk)
	sight := sculpt.Join(display("ARMED", kit.RedLamp).Scale(1.15, 1.15, 1.15).Move(22, 8.6, 6.4), sculpt.Box(0.3, xyz{23, 3, 2.6}, xyz{27, 9.6, 5}).Paint(blued))
	conduit := sculpt.Tube(6, 3, 0.6, xyz{26, 7, 3.6}, xyz{31, 5.4, 3}, xyz{38, 4, 3.6}, xyz{48, 4, 3.6}).Paint(kit.Hose)
	handle := sculpt.Extrude(0.2, 0.9, outline{{27, 4}, {29, 8.4}, {42, 8.4}, {44, 4}, {42.2, 4}, {41, 7}, {30, 7}, {28.8, 4}}).Paint(polymer)
	w := newWeapon(xyz{42, -23, -27}, sculpt.Join(tube, mouth, breech, sight, conduit, handle).Move(0, 0, axis), foregrip(xyz{30, 0, 1}), pistolGrip(polymer))
	// Spare rockets lie in a rack on the left, and roll one place inward after each shot.
	spare := rocketShape().Scale(0.55, 0.62, 0.62).Move(12, 0, 3.4)
	rack := w.part("rack", w.body, xyz{0, 5.6, axis - 2}, spun(spare, 3).Turn(-20, 0, 0).Move(0, 5.6, axis-2))
	cover := w.part("cover", w.body, xyz{}, block(0.25, 8, 20, 2.4, axis+5.6, axis+6.7).Paint(satin).Mark(xyz{14, 0, 0}, up, groove, kit.Louvres(3, 6, 1.5)))
	w.setMuzzle(w.body, xyz{62, 0, axis})
	w.holdGrip()
	w.holdUpright(w.body, xyz{30, 0, 1})
	w.play("fire", 0.9, func(p *rig.Pose, t float32) {
		w.recoil(p, t, 0.6, 10, 6)
		shift{move: xyz{-6, 0, 0}}.apply(p, cover, keyed(t, 0, 0, 0.05, 1, 0.6, 1, 0.68, 0))
		p.Turn(rack, keyed(t, 0.3, 0, 0.58, 125, 0.66, 120), 0, 0)
		shift{xyz{0.8, 0, -0.6}, xyz{3, 1, 0}}.apply(p, w.body, jolt(t-0.6, 0.07, 0.3))
	})
	return w
}
