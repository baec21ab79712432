package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/rig"
	"glint/assets/base/internal/sculpt"
)

// powerCell lies along the X axis about the origin, and is 12 long.
func powerCell(glow sculpt.Finish) sculpt.Shape {
	ends := turned(8, outline{{4, 0}, {4, 2}, {6, 2}, {6, 0}}).Paint(satin)
	bar := block(0, -4, 4, 0.3, 1.3, 1.9).Paint(polymer)
	return sculpt.Join(sleeve(8, -4, 4, 1.5).Paint(glow), ends, ends.Scale(-1, 1, 1), spun(bar, 4))
}

func hyperblaster() *weapon {
	const axis = 10.4
	shell := hull(0.35, rib(-7, 2.6, 6.4, 12, 1, 1.6), rib(2, 4.2, 5, 15, 1.6, 2.6), rib(20, 4.8, 4.6, 15.6, 2, 3)).Paint(kit.Seamed(bonePaint, 0.55))
	shell = shell.Mark(xyz{0, 0, 9}, back, groove, kit.Louvres(2.6, 4, 0.8))
	shell = flanks(belt(shell, 17.6, 1.6, orangeTrim), -2, 9.2, kit.BlackInk, sculpt.Text("ARC-9", 1))
	shell = shell.Mark(xyz{10, 0, 0}, up, groove, sculpt.Rect(2.4, 11)).Mark(xyz{10, 0, 0}, up, kit.AmberLamp, kit.Louvres(1.6, 8, 1.3))
	collar := flanks(drum(0.4, 16, 20, 25, 5.7).Paint(blued), 22.5, 0, screw, dots(1, 1, 0.6))
	keel := sculpt.Extrude(0.4, 2.3, outline{{12, 5}, {15, 0.6}, {40, 0.6}, {47, 4}, {24, 4.4}, {24, 5}}).Paint(bonePaint)
	cable := sculpt.Tube(6, 3, 0.65, xyz{15, 5, 9.6}, xyz{18, 7, 7.6}, xyz{22, 5.6, 4}, xyz{25, 1.6, 2.6}).Paint(kit.Hose)
	w := newWeapon(xyz{44, -20, -25}, shell, collar.Move(0, 0, axis), flanks(keel, 19, 2.6, groove, dashes(4, 1.4, 0.6, 1.8)), cable,
		powerCell(kit.AmberLamp).Move(9.4, 5, 9.8), display("CELL", kit.AmberLamp).Move(-3, 0, 14.4), pistolGrip(polymer))
	emitter := sculpt.Join(sleeve(8, 25, 48, 1).Paint(kit.AmberLamp), drum(0, 8, 36, 37.2, 1.7).Row(5, xyz{3.4, 0, 0}).Paint(copper),
		turned(8, outline{{46, 0}, {46, 1.7}, {52, 1.7}, {55, 1}, {54, 0}}).Paint(blued).Mark(xyz{}, front, kit.AmberLamp, sculpt.Disc(0.9)))
	vane := sculpt.Extrude(0.2, 1.1, outline{{25, 2}, {25, 5.2}, {44, 4.8}, {51, 3}, {51, 1.6}}).Paint(bonePaint)
	rotor := w.part("rotor", w.body, xyz{0, 0, axis},
		sculpt.Join(spun(emitter.Move(0, 0, 3.1), 3), spun(belt(vane, 42, 1.4, orangeTrim), 3).Turn(60, 0, 0), drum(0, 9, 47, 49, 3.4).Paint(blued)).Move(0, 0, axis))
	w.setMuzzle(w.body, xyz{55, 0, axis + 3.1})
	w.holdGrip()
	w.holdBelow(w.body, xyz{32, 0, 3})
	w.spin(rotor, 120, func(p *rig.Pose, t float32) { w.recoil(p, t, 0.1, 1.4, 0.6) })
	return w
}

func railgun() *weapon {
	const axis = 10
	body := hull(0.3, rib(-9, 2.2, 6, 11.4, 0.8, 1.1), rib(-2, 3.1, 5, 13.6, 1, 1.6), rib(22, 3.3, 4.6, 13.8, 1, 1.6), rib(27, 2.6, 5.6, 13.4, 1, 1.4)).Paint(kit.Seamed(navyPaint, 0.5))
	body = flanks(belt(body, 20, 1.2, kit.WhiteInk), 1.6, 9.6, kit.WhiteInk, sculpt.Text("LR-1", 1.3))
	body = kit.VoltageSign(body, xyz{1.6, 0, 7.2}, left, 0.9).Mark(xyz{-5.4, 0, 0}, up, groove, kit.Louvres(1.6, 5, 0.9))
	scope := turned(12, outline{{1, 0}, {0.4, 1.5}, {0.4, 1.9}, {4, 1.9}, {5.4, 1.4}, {15, 1.4}, {17, 2.2}, {21, 2.2}, {20.4, 0}}).Paint(polymer).
		Mark(xyz{}, back, cyanLamp, sculpt.Disc(1.2).Without(dashes(1, 1, 3, 0.16)).Without(dashes(1, 1, 0.16, 3))).Mark(xyz{}, front, blueLamp, sculpt.Disc(1.6))
	optics := sculpt.Join(scope, kit.Axle(0.12, 8, 0.9, 2.3, xyz{10, 0, 0}).Paint(satin), block(0.2, 6.4, 13.6, 1, -2.8, -0.6).Paint(blued))
	bank := sculpt.Box(0.3, xyz{6, 2.6, 6.6}, xyz{18, 4.2, 11.6}).Paint(blued).Mark(xyz{12, 0, 9.1}, left, kit.Slot, sculpt.Rect(10.6, 3.6))
	forend := hull(0.3, rib(20, 2.4, 2.8, 6, 1.2, 0), rib(40, 2.2, 3.4, 6, 1.2, 0)).Paint(polymer)
	stock := sculpt.Extrude(0.4, 1.6, outline{{-8, 10}, {-24, 8}, {-25, -2}, {-22, -2}, {-18, 4}, {-8, 6.4}}).Paint(polymer)
	w := newWeapon(xyz{42, -18.5, -24.5}, body, optics.Move(0, 0, 16.2), bank.Paired(), forend, stock.Detail(unseen), pistolGrip(polymer),
		sleeve(8, 27, 66, 0.9).Paint(cyanLamp).Move(0, 0, axis))
	charge := w.part("charge", w.body, xyz{}, block(0, 11.5, 12.5, 4.4, 7.8, 10.4).Row(6, xyz{1.7, 0, 0}).Paint(cyanLamp))
	blade := sculpt.Extrude(0.25, 1.4, outline{{26, 1.5}, {26, 3.4}, {70, 3}, {82, 1.8}, {82, 1.1}, {66, 1.1}, {64, 1.5}}).Paint(satin)
	blade = flanks(blade, 72, 1.9, cyanLamp, sculpt.Rect(12, 0.4))
	upper := w.part("upper_rail", w.body, xyz{26, 0, axis}, blade.Move(0, 0, axis))
	lower := w.part("lower_rail", w.body, xyz{26, 0, axis}, blade.Scale(1, 1, -1).Move(0, 0, axis))
	coil := hull(0.25, rib(-1.3, 3, -4.2, 4.2, 1.6, 1.6), rib(1.3, 3, -4.2, 4.2, 1.6, 1.6)).Paint(navyPaint)
	coil = belt(coil, 0, 1.1, copper).Mark(xyz{}, back, cyanLamp, sculpt.Rect(0.5, 4).Grid(2, 1, xy{4.4, 0}))
	coils := w.part("coils", w.body, xyz{}, coil.Row(4, xyz{8, 0, 0}).Move(47, 0, axis))
	w.setMuzzle(w.body, xyz{82, 0, axis})
	w.holdGrip()
	w.holdBelow(w.body, xyz{29, 0, 5.4})
	w.play("fire", 1.6, func(p *rig.Pose, t float32) {
		w.recoil(p, t, 0.8, 12, 8)
		open := keyed(t, 0, 0, 0.075, 1, 0.9, 0.9, 1.3, 0)
		shift{turn: xyz{0, -2.2, 0}}.apply(p, upper, open)
		shift{turn: xyz{0, 2.2, 0}}.apply(p, lower, open)
		shift{move: xyz{-6, 0, 0}}.apply(p, coils, keyed(t, 0, 0, 0.05, 1, 0.6, 1, 1.3, 0))
		p.Squeeze(charge, xyz{1, 1 - 0.2*keyed(t, 0, 0, 0.025, 1, 1.25, 1, 1.35, 0), 1}) // its lamps sink out of sight until it is ready
		shift{xyz{0, 1, -1}, xyz{8, 1, 3}}.apply(p, w.body, keyed(t, 0.4, 0, 0.9, 1, 1.55, 0)+0.3*jolt(t-1.28, 0.05, 0.3))
	})
	return w
}

func bfg() *weapon {
	const axis = 13.5
	armour := kit.Seamed(enamel(0x4a5450), 0.7)
	rear := hull(0.5, rib(-7, 4, -7.6, 1.6, 2, 2), rib(1, 6.2, -8.4, 4.6, 2.6, 3), rib(15, 6.6, -8.6, 5, 3, 3.2)).Paint(armour)
	rear = flanks(flanks(rear, 8, -0.4, kit.WhiteInk, sculpt.Text("BFG", 2.4)), 8, -3.4, kit.GreenLamp, dashes(7, 1.4, 0.8, 1))
	rear = kit.HazardBand(rear, xyz{12.4, 0, 0}, up, 7, 2.4).Mark(xyz{0, 0, -2.8}, back, groove, kit.Louvres(4, 5, 1.1))
	ring := drum(0.6, 16, 30, 37, 8.8).Paint(blued).Mark(xyz{}, back, screw, sculpt.Disc(0.45).Ring(16, 7.4))
	strut := sculpt.Extrude(0.3, 0.9, outline{{13, 3.4}, {13, 5.6}, {19, 9.2}, {28, 9.2}, {31, 8}, {31, 6.4}, {27, 7.8}, {19.6, 7.8}}).Paint(satin)
	hose := sculpt.Tube(7, 3, 1.1, xyz{12, 5, -5}, xyz{16, 11.4, -4}, xyz{27, 11, -4}, xyz{33, 7, -3}).Paint(kit.Hose)
	horn := turned(12, outline{{37, 6}, {46, 4}, {48, 5}, {44, 0}}).Paint(blued).Mark(xyz{}, front, kit.GreenLamp, sculpt.Disc(4))
	w := newWeapon(xyz{50, -25, -31}, sculpt.Join(rear, ring, spun(strut, 5), hose.Paired(), horn, display("READY", kit.GreenLamp).Move(0, 0, 5.6)).Move(0, 0, axis),
		foregrip(xyz{32, 0, -1.4}), pistolGrip(polymer))
	core := w.part("core", w.body, xyz{22.5, 0, axis}, sculpt.Join(
		turned(12, outline{{15, 3}, {19, 6.4}, {27, 6.4}, {30, 4}}).Paint(kit.GreenLamp),
		spun(block(0, 18, 28, 0.5, 4, 6.8), 6).Paint(polymer), drum(0, 12, 22.5, 23.5, 7).Paint(copper)).Move(0, 0, axis))
	claw := sculpt.Extrude(0.45, 3, outline{{35, 6.4}, {35, 9.6}, {48, 10}, {64, 5}, {63, 3.6}, {48, 7}}).Paint(armour).
		Mark(xyz{44, 0, 0}, up, kit.GreenLamp, sculpt.Rect(0.9, 10))
	claw = flanks(belt(claw, 56, 2, kit.YellowInk), 43, 8.3, kit.GreenLamp, dashes(4, 2.2, 1.3, 0.7))
	var claws [4]rig.Joint
	var hinges [4]xyz
	for i := range claws {
		roll := 45 + 90*float32(i)
		turn := sculpt.Rotation(roll, 0, 0)
		claws[i] = w.part("claw"+string(rune('1'+i)), w.body, turn.Rotate(xyz{36, 0, 8}).Add(xyz{0, 0, axis}), claw.Turn(roll, 0, 0).Move(0, 0, axis))
		hinges[i] = turn.Rotate(right)
	}
	w.setMuzzle(w.body, xyz{58, 0, axis})
	w.holdGrip()
	w.holdUpright(w.body, xyz{32, 0, -1.4})
	gape := func(p *rig.Pose, degrees float32) {
		for i, j := range claws {
			p.Hinge(j, hinges[i], degrees)
		}
	}
	braced := shift{xyz{-2, 1, 1}, xyz{0, -2, 0}}
	w.play("charge", 0.8, func(p *rig.Pose, t float32) {
		strain := rig.Accelerate(t / 0.8)
		gape(p, keyed(t, 0, 0, 0.55, 24))
		p.Turn(core, 360*strain, 0, 0)
		braced.apply(p, w.body, strain)
		shift{xyz{0, 0.3, 0.3}, xyz{1, 0, 0}}.apply(p, w.body, strain*rig.Wave(10*t-0.25))
	})
	w.play("fire", 1.7, func(p *rig.Pose, t float32) {
		braced.apply(p, w.body, keyed(t, 0, 1, 0.5, 0))
		w.recoil(p, t, 1.1, 15, 12)
		gape(p, keyed(t, 0, 24, 0.05, 36, 0.8, 26, 1.3, 0))
		p.Turn(core, 720*rig.Decelerate(t/1.7), 0, 0)
		shift{xyz{0, 0, -0.8}, xyz{2, 1.5, 0}}.apply(p, w.body, jolt(t-1.27, 0.07, 0.4))
	})
	return w
}
