package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/rig"
	"glint/assets/base/internal/sculpt"
)

func fists() *weapon {
	w := newWeapon(xyz{46, 0, -14.5})
	w.held.turn, w.worldScale = xyz{}, 0
	rightHand := w.addHand(1, fist, w.body, xyz{-2, -14, 0}, sculpt.Rotation(-52, -34, 12))
	leftHand := w.addHand(-1, fist, w.body, xyz{3, 13, 1}, sculpt.Rotation(52, -34, -12))
	w.setMuzzle(rightHand, xyz{1, -14, 2})
	w.play("fire", 0.45, func(p *rig.Pose, t float32) {
		out := rig.Track{{}, {Phase: 0.08, Value: -0.15}, {Phase: 0.2, Value: 1, Ease: rig.Accelerate}, {Phase: 0.23, Value: 0.95}, {Phase: 0.45}}.At(t)
		shift{xyz{26, -5, 9}, xyz{28, -4, 12}}.apply(p, leftHand, out)
		shift{xyz{-5, -2, -3}, xyz{}}.apply(p, rightHand, out)
		shift{turn: xyz{0, 0, -6}}.apply(p, w.body, out)
	})
	w.play("fire2", 0.7, func(p *rig.Pose, t float32) {
		out := rig.Track{{Phase: 0.22}, {Phase: 0.35, Value: 1, Ease: rig.Accelerate}, {Phase: 0.42, Value: 0.96}, {Phase: 0.7}}.At(t)
		shift{xyz{-11, -9, 0}, xyz{0, -12, -15}}.apply(p, rightHand, keyed(t, 0, 0, 0.2, 1, 0.34, 0))
		shift{xyz{32, 1, 11}, xyz{-32, -4, -24}}.apply(p, rightHand, out)
		shift{xyz{-9, 4, -8}, xyz{}}.apply(p, leftHand, out)
		shift{turn: xyz{-6, 0, 9}}.apply(p, w.body, out-keyed(t, 0, 0, 0.2, 0.6, 0.32, 0))
	})
	return w
}

const pistolSightLine = 10.7

func pistolSlide() sculpt.Shape {
	slide := hull(0.12, rib(-4.6, 1.5, 6.7, 9.8, 0, 0.7), rib(14.6, 1.5, 6.7, 9.8, 0, 0.7), rib(16, 1.3, 7.1, 9.7, 0, 0.7)).Paint(satin)
	slide = flanks(slide, -2, 8, groove, sculpt.Rect(3.4, 2).Striped(0.22, 0.6, 76))
	slide = flanks(slide, 12.4, 8, groove, sculpt.Rect(2.6, 2).Striped(0.22, 0.6, 76))
	slide = flanks(slide, 5.2, 7.8, groove, sculpt.Text("GH-13  10MM", 0.62))
	slide = slide.Mark(xyz{5, -0.4, 0}, up, groove, sculpt.Rect(1.7, 4)).Mark(xyz{5, -0.4, 0}, up, blued, sculpt.Rect(1.3, 3.6)).
		Mark(xyz{11.4, 0, 0}, up, groove, kit.Louvres(0.9, 3, 1.3)).
		Mark(xyz{0, 0, 8}, back, polymer, sculpt.Rect(1.7, 2.1)).Mark(xyz{0, 0, 8.2}, back, screw, sculpt.Disc(0.25))
	return sculpt.Join(slide, notchSight(kit.GreenLamp).Move(-3.6, 0, 9.8), postSight(fireLamp).Move(14, 0, 9.8))
}

func pistolFrame() sculpt.Shape {
	frame := sculpt.Extrude(0.15, 1.42, outline{{-5.8, 5.5}, {-3, 4.9}, {9, 5}, {14.6, 4.6}, {15, 6.7}, {-4.6, 6.7}}).Paint(polymer)
	frame = flanks(flanks(frame, 12, 5.5, groove, dashes(3, 1.2, 0.5, 0.9)), 2, 5.8, screw, dots(2, 8, 0.25))
	catch := sculpt.Box(0.08, xyz{0, 1.3, 6}, xyz{2.8, 1.75, 6.6}).Paint(blued)
	hammer := sculpt.Extrude(0, 0.35, outline{{-4.5, 6.4}, {-4.5, 7.4}, {-5.9, 8}, {-6.1, 7.4}}).Paint(blued)
	torch := hull(0.12, rib(10.4, 1.3, 2.6, 4.8, 0.6, 0), rib(15.2, 1.3, 2.6, 4.8, 0.6, 0)).Paint(blued).Mark(xyz{0, 0, 3.7}, front, kit.RedLamp, sculpt.Disc(0.5))
	return sculpt.Join(frame, catch, hammer, belt(torch, 13.8, 0.5, orangeTrim), pistolGrip(polymer), pipe(10, 4, 16.6, 0.8, 0.5, blued).Move(0, 0, 8.3))
}

func pistolMagazine() sculpt.Shape {
	tube := flanks(block(0, -1.7, 1.7, 1.05, -5.6, 4.4).Paint(blued), 0, -1, kit.Brass, sculpt.Disc(0.28).Grid(1, 5, xy{0, 1.5}))
	return sculpt.Join(tube, block(0.2, -2.7, 2.9, 1.6, -6.6, -5.6).Paint(orangeTrim), cartridge().Scale(0.55, 0.9, 0.9).Move(-1.6, 0, 4.8))
}

func pistol() *weapon {
	w := newWeapon(xyz{50, -12.5, -18.5}, pistolFrame())
	w.worldScale = 1.6
	slide := w.part("slide", w.body, xyz{}, pistolSlide())
	magazine := w.part("magazine", w.body, xyz{}, pistolMagazine().Turn(0, gripRake, 0))
	w.setMuzzle(w.body, xyz{16.6, 0, 8.3})
	w.Add("eject", w.body, xyz{5, -1, 9.6})
	w.holdGrip()
	leftHand := w.addHand(-1, cup, w.body, xyz{1.6, 0.2, -2.4}, sculpt.Rotation(0, 24, -6))

	cycle := shift{move: xyz{-4.4, 0, 0}}
	shoot := func(p *rig.Pose, t, strength float32) {
		cycle.apply(p, slide, keyed(t, 0, 0, 0.025, 1, 0.1, 0))
		w.recoil(p, t, 0.25, 3.2, 13*strength)
	}
	aim := func(p *rig.Pose, share float32) {
		shift{xyz{80, 0, -pistolSightLine}.Sub(w.held.move), w.held.turn.Mul(-1)}.apply(p, w.body, share)
		shift{turn: xyz{-5, 0, 0}}.apply(p, w.body, 4*share*(1-share))
	}
	w.play("fire", 0.25, func(p *rig.Pose, t float32) { shoot(p, t, 1) })
	w.play("aim_in", 0.15, func(p *rig.Pose, t float32) { aim(p, rig.Smooth(t/0.15)) })
	w.play("aim_out", 0.15, func(p *rig.Pose, t float32) { aim(p, 1-rig.Smooth(t/0.15)) })
	w.play("aim_fire", 0.25, func(p *rig.Pose, t float32) { shoot(p, t, 0.4); aim(p, 1) })
	w.clips = append(w.clips, w.breathing("aim_idle", 0.12, func(p *rig.Pose) { aim(p, 1) }))
	w.play("reload", 1.5, func(p *rig.Pose, t float32) {
		shift{xyz{0, 2, 10}, xyz{32, -24, 22}}.apply(p, w.body, keyed(t, 0, 0, 0.25, 1, 1, 0.9, 1.2, 0.45, 1.5, 0))
		shift{xyz{0, -0.6, 1.8}, xyz{0, -5, 0}}.apply(p, w.body, jolt(t-0.95, 0.05, 0.25)-0.5*jolt(t-0.28, 0.05, 0.25))
		shift{xyz{1.4, 0, 0}, xyz{0, 4, 0}}.apply(p, w.body, jolt(t-1.2, 0.05, 0.25))
		cycle.apply(p, slide, keyed(t, 0.05, 0, 0.15, 1, 1.175, 1, 1.2, 0))
		// The empty magazine falls out of sight, where the hand takes it for the full one.
		out := rig.Track{{Phase: 0.28}, {Phase: 0.55, Value: 1, Ease: rig.Accelerate}, {Phase: 0.58, Value: 1}, {Phase: 0.84, Value: 0.22}, {Phase: 0.95, Ease: rig.Accelerate}}.At(t)
		drop := shift{move: sculpt.Rotation(0, gripRake, 0).Rotate(xyz{0, 0, -48})}
		drop.apply(p, magazine, out)
		drop.apply(p, leftHand, max(out, keyed(t, 0.05, 0, 0.4, 1, 0.55, 1, 0.56, 0)))
		shift{xyz{-2.6, 0, -4}, xyz{-25, 0, 0}}.apply(p, leftHand, keyed(t, 0, 0, 0.2, 1, 1, 1, 1.25, 0))
	})
	return w
}

func blaster() *weapon {
	shell := hull(0.2, rib(-6.5, 1.9, 6, 10.2, 0.7, 1), rib(-2, 2.5, 4.8, 11.6, 0.9, 1.4), rib(9, 2.5, 4.8, 11.2, 0.9, 1.4)).Paint(kit.Seamed(bonePaint, 0.4))
	shell = flanks(belt(shell, 7, 1.2, orangeTrim), 2, 8.4, groove, sculpt.Rect(6.4, 1.7))
	shell = flanks(flanks(shell, 2, 8.4, kit.AmberLamp, dashes(5, 1.2, 0.8, 1)), 2, 6.6, kit.BlackInk, sculpt.Text("ARC-2", 0.7))
	dial := drum(0.15, 12, -7.4, -6, 1.4).Paint(blued).Mark(xyz{}, back, kit.AmberLamp, sculpt.Disc(0.95).Without(sculpt.Disc(0.65))).Move(0, 0, 8.1)
	keel := sculpt.Extrude(0.2, 1.5, outline{{8, 4.8}, {11, 3.4}, {20, 4.2}, {22, 5.8}, {8, 5.8}}).Paint(bonePaint)
	spine := sculpt.Extrude(0.15, 0.8, outline{{1, 11}, {4, 12.3}, {19, 11.7}, {21.5, 10.5}, {9, 10.7}}).Paint(blued)
	w := newWeapon(xyz{50, -15, -19.5}, shell, dial, keel, spine, pistolGrip(polymer), postSight(kit.AmberLamp).Move(18, 0, 11.7),
		block(0.3, -4.2, 1.4, 1.8, -7, -5.2).Paint(bonePaint), sleeve(10, 9, 20, 1.15).Paint(kit.AmberLamp).Move(0, 0, 8.2))
	w.worldScale = 1.5
	fins := drum(0, 12, 13.7, 14.4, 2.25).Row(5, xyz{1.7, 0, 0}).Paint(copper)
	nozzle := turned(12, outline{{19, 0}, {19, 1.9}, {22, 1.9}, {24.5, 1.2}, {24.5, 0.8}, {23.5, 0}}).Paint(blued).Mark(xyz{}, front, kit.AmberLamp, sculpt.Disc(0.75))
	emitter := w.part("emitter", w.body, xyz{}, sculpt.Join(fins, nozzle).Move(0, 0, 8.2))
	vent := w.part("vent", w.body, xyz{1.5, 0, 11.6},
		block(0.12, -3, 1.5, 1.2, 11.2, 12).Paint(blued).Mark(xyz{-0.8, 0, 0}, up, groove, kit.Louvres(1.6, 4, 0.8)))
	w.setMuzzle(w.body, xyz{24.5, 0, 8.2})
	w.holdGrip()
	w.support = xyz{1, 2, -2}
	w.play("fire", 0.5, func(p *rig.Pose, t float32) {
		w.recoil(p, t, 0.42, 4, 11)
		shift{move: xyz{-1.4, 0, 0}}.apply(p, emitter, keyed(t, 0, 0, 0.025, 1, 0.3, 0))
		shift{turn: xyz{0, 28, 0}}.apply(p, vent, keyed(t, 0, 0, 0.05, 1, 0.3, 0.9, 0.45, 0))
	})
	return w
}
