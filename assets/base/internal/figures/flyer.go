package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/rig"
	"glint/assets/base/internal/sculpt"
	"glint/assets/skc"
	"glint/sharedgame/skeleton"
)

// The flyer's pivots, on its left side. Nothing assigns to them.
var (
	hullAt, ductAt, tailAt = xyz{0, 0, 30}, xyz{-1, 15, 34}, xyz{-8, 0, 31}
	droneEye               = xyz{9.6, 0, -0.4} // from hullAt
	gunAt, gunTip          = xyz{3, 0, 22.5}, xyz{18, 0, 21.5}
	legAt, clawAt          = xyz{-2, 4.6, 25}, xyz{-6.5, 6.4, 17}
)

// drone is the flyer: a white pod with one violet eye, between two ducted fans, over a gun and a pair of talons.
type drone struct {
	rig.Rig
	hull, eye, tail, gun     rig.Joint
	ducts, fans, legs, claws [2]rig.Joint
	hulls                    rig.Hulls
}

// flight is a drone's pose.
type flight struct {
	shift, angles         xyz
	tilt, splay           float32 // of the ducts: forward, and hanging down
	spin                  float32 // of the fans, in turns
	tail, legs, grab, gun float32
	dead                  bool
}

func flyer() figure {
	l := newLivery(0xdfe0dc, 0x3c3a4c, 0x7a3cc8, 0xc860ff)
	d := &drone{}
	d.hull = d.Add("hull", rig.None, hullAt, droneHull(l).Move(hullAt.Elem()))
	d.eye = d.Add("glare", d.hull, hullAt, glint(3.3, l.lamp).Mark(xyz{}, up, kit.Slot, sculpt.Rect(0.9, 4)).Place(hullAt.Add(droneEye), front))
	d.tail = d.Add("tail", d.hull, tailAt, droneTail(l).Move(tailAt.Elem()))
	d.gun = d.Add("gun", d.hull, gunAt, droneGun(l).Move(gunAt.Elem()))
	for i, suffix := range []string{".l", ".r"} {
		s := side{sign: 1 - 2*float32(i)}
		put := func(piece shape, at xyz) shape { return piece.Move(at.Elem()).Scale(1, s.sign, 1) }
		d.ducts[i] = d.Add("duct"+suffix, d.hull, s.point(ductAt.Sub(xyz{0, 8, 0})), put(droneDuct(l), ductAt))
		d.fans[i] = d.Add("fan"+suffix, d.ducts[i], s.point(ductAt), put(droneFan(), ductAt))
		d.legs[i] = d.Add("leg"+suffix, d.hull, s.point(legAt), s.hang(droneLeg(l), legAt, clawAt))
		d.claws[i] = d.Add("claw"+suffix, d.legs[i], s.point(clawAt), put(droneClaw(l), clawAt))
	}
	d.hulls = d.Hulls()
	return figure{rig: &d.Rig, scale: 1, acts: d.acts(), setup: skc.File{
		TorsoBone: "hull", HeadBone: "gun",
		Controllers: map[string]map[string]float32{"pitch": {"hull": 0.6, "gun": 0.4, "duct.l": -0.5, "duct.r": -0.5}},
		Attachments: map[string]skc.Attachment{skeleton.Muzzle: place("gun", gunTip), skeleton.Eyes: place("hull", hullAt.Add(xyz{11, 0, 0}))},
	}}
}

func droneHull(l livery) shape {
	pod := lengthwise(sculpt.Lathe(0.3, 18, outline{{0, -10}, {3.6, -10}, {6.2, -5}, {7, 1}, {6.2, 6.5}, {4.8, 9}, {0, 9}})).Paint(l.under)
	shell := lengthwise(sculpt.Loft(0.4, sculpt.Slice(-11, -4.6, -1, 3.6, 1.6, 0), sculpt.Slice(-3, -8.4, -1, 7.2, 3.6, 0),
		sculpt.Slice(5, -8, -1.6, 7.2, 3.6, 0), sculpt.Slice(13.5, -5, -3.8, 2.6, 0.8, 0))).Paint(l.plate).
		Mark(xyz{}, up, l.ink, sculpt.Rect(1.2, 30).Grid(2, 1, xy{2.4, 0}))
	cheek := sculpt.Extrude(0.3, 0.9, outline{{-5, -0.2}, {7, 0}, {12.5, -3.6}, {4, -5.4}, {-3, -4}}).Paint(l.plate).
		Mark(xyz{2, 0, -2.4}, left, kit.Slot, sculpt.Rect(5, 2.4).Striped(0.5, 1.1, 60)).Turn(-12, 0, -8).Move(0, 6.9, 0)
	spar := sculpt.Tube(8, 1, 1.5, xyz{-1, 4, 3}, xyz{-1, 8, 4}).Paint(kit.Steel)
	pipe := sculpt.Tube(6, 3, 0.7, xyz{5, 3, -5}, xyz{-2, 2.6, -8}, xyz{-8, 2, -3.6}).Paint(kit.Hose)
	aerial := sculpt.Rod(0, 4, 0.22, xyz{-3, 2.4, 7.6}, xyz{-9, 4.4, 17}).Paint(kit.Gunmetal)
	canard := sculpt.Extrude(0.2, 0.4, outline{{3, 0}, {9, 0}, {3.4, 5.4}, {1.4, 5.4}}).Paint(l.plate).Turn(-112, 0, 0).Move(0, 6, -3)
	cell := lengthwise(sculpt.Lathe(0.2, 10, outline{{0, -9.6}, {1.2, -10.4}, {1.9, -10.4}, {2.1, -3}, {1.4, -1}, {0, -1}})).Paint(kit.Steel).
		Mark(xyz{}, back, l.lamp, sculpt.Disc(1.1)).Move(0, 4.4, -3)
	scoop := sculpt.Extrude(0.25, 1.1, outline{{-7, 6}, {1, 8}, {1.6, 9.6}, {-3, 9.4}}).Paint(l.under).Mark(xyz{0, 0, 8.8}, front, kit.Slot, sculpt.Rect(1.4, 0.9))
	sensor := sculpt.Join(lens(0.7), glint(0.7, kit.RedLamp)).Place(xyz{9.4, 3.9, -3.6}, xyz{1, 0.2, -0.1})
	return sculpt.Join(pod, shell, scoop, lens(3.3).Place(droneEye, front), sculpt.Join(cheek, spar, pipe, aerial, canard, cell, sensor).Paired())
}

func droneDuct(l livery) shape {
	ring := sculpt.Lathe(0.25, 24, outline{{6, -2.2}, {6.8, -2.2}, {7.6, 1}, {7.2, 2.2}, {6.3, 2}, {6, -2.2}}).Paint(l.plate).
		Mark(xyz{}, front, l.ink, sculpt.Rect(5, 6)).Mark(xyz{}, left, l.lamp, sculpt.Rect(3, 0.8))
	motor := sculpt.Lathe(0, 10, outline{{0, -4.4}, {1.3, -4}, {1.9, -2}, {1.9, 0}}).Paint(l.under).Mark(xyz{}, down, l.lamp, sculpt.Disc(1.2))
	vanes := sculpt.Box(0, xyz{1.5, -0.25, -2}, xyz{6.3, 0.25, -1}).Around(3).Paint(l.under)
	return sculpt.Join(ring, motor, vanes, sculpt.Box(0.3, xyz{-2.2, -9, -1.4}, xyz{2.2, -6.6, 1.6}).Paint(l.under))
}

func droneFan() shape {
	blade := sculpt.Box(0, xyz{1.2, -1.1, -0.1}, xyz{5.7, 1.1, 0.1}).Turn(24, 0, 0).Around(7).Move(0, 0, 0.6).Paint(kit.Gunmetal)
	return sculpt.Join(blade, sculpt.Lathe(0, 10, outline{{1.8, 0}, {1.6, 1.6}, {0, 2.8}}).Paint(kit.Chrome))
}

func droneTail(l livery) shape {
	boom := ahead(sculpt.Loft(0.3, cut(0, -2.4, 2.6, 2.4, 1), cut(14, 1.2, 3.2, 1, 0.4))).Paint(l.under)
	fin := flanks(sculpt.Extrude(0.2, 0.4, outline{{-8.5, 0}, {-14, 0}, {-17.5, 8}, {-14.6, 8}}).Paint(l.plate), xyz{-15, 0, 6.4}, l.ink, sculpt.Rect(9, 2))
	return sculpt.Join(boom, fin.Turn(-42, 0, 0).Move(0, 0.4, 2).Paired(), ball(6, 0.9).Paint(l.lamp).Move(-14.4, 0, 2.2))
}

func droneGun(l livery) shape {
	tip := gunTip.Sub(gunAt)
	breech := flanks(sculpt.Extrude(0.3, 2.3, outline{{-3.5, 1.6}, {5, 1.6}, {7, -0.4}, {6, -2.6}, {-2, -2.8}}).Paint(l.plate), xyz{2, 0, -1}, l.lamp, sculpt.Rect(4, 0.6))
	barrel := sculpt.Join(bore(8, 0.65, 5, tip[0]-2.5), bore(8, 0.95, tip[0]-2.5, tip[0])).Move(0, 1.1, tip[2])
	return sculpt.Join(breech, barrel.Paired())
}

func droneLeg(l livery) shape {
	return sculpt.Join(hinge(1.7, 1.3, xyz{}), sculpt.Loft(0.25, cut(-8.4, -0.9, 0.9, 0.8, 0.3), cut(-1, -1.8, 1.6, 1.2, 0.5)).Paint(l.plate))
}

func droneClaw(l livery) shape {
	shank := sculpt.Rod(0, 6, 0.6, xyz{}, xyz{4, 0, -4.6}).Paint(kit.Chrome)
	talon := sculpt.Extrude(0.1, 0.3, outline{{3.2, -4}, {6.4, -3.8}, {8.6, -6}, {8.4, -9}, {7.2, -6.4}, {5.8, -5.4}, {3.6, -5.4}}).Paint(l.under)
	return sculpt.Join(hinge(1.3, 1.1, xyz{}), shank, talon.Turn(-8, 0, 0).Move(0, 1.3, 0).Paired())
}
