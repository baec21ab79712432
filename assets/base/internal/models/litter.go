package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
)

// What is shot, thrown and left behind is drawn in game units, about its origin. Nothing assigns to these finishes.
var (
	flesh    = sculpt.Finish{Colour: 0x8e2420, Roughness: 0.25, Under: 0xc88874, Wear: 0.9, Grime: 0.7, Grain: xyz{2, 0.6, 0.6}}
	ivory    = sculpt.Finish{Colour: 0xd4c4a4, Roughness: 0.4, Under: 0x8e2420, Wear: 0.8, Grime: 0.4}
	scorched = sculpt.Finish{Colour: 0x5c6874, Roughness: 0.5, Under: 0x601c18, Wear: 1, Grime: 0.9, Seam: 0.5}
)

func projectiles() []piece {
	return []piece{
		{folder: "projectiles/bolt", draw: func() sculpt.Shape {
			return turned(8, outline{{-12, 0}, {3, 1}, {6, 0.9}, {8, 0}}).Paint(kit.Lamp(0xffd070))
		}},
		{folder: "projectiles/rocket", draw: func() sculpt.Shape {
			return sized(sculpt.Join(rocketShape(), turned(8, outline{{-28, 0}, {-20, 2}, {-17, 1.4}}).Paint(kit.Lamp(0xffc060))), 0.55)
		}},
		{folder: "projectiles/grenade", draw: func() sculpt.Shape {
			shell := belt(turned(10, outline{{-3.4, 0}, {-3.4, 2}, {1, 2}, {2.8, 1.4}, {3.6, 0}}).Paint(olivePaint), -2.6, 1.6, kit.Brass)
			return belt(shell, 0.2, 0.8, kit.RedLamp)
		}},
		{folder: "projectiles/handgrenade", draw: func() sculpt.Shape { return sized(grenadeBody().Move(0, 0, -1.4), 0.6) }},
		{folder: "projectiles/bfg", draw: func() sculpt.Shape {
			arc := hoop(14, 4, 11, 0.35).Paint(kit.GreenLamp)
			return sculpt.Join(sculpt.Lump(12, 8, 0.25, 1, false).Paint(kit.Lamp(0xa0ffb0)), spun(arc.Turn(0, 55, 0), 3)).Detail(unseen)
		}},
	}
}

// tornCables hang forward out of the origin.
func tornCables() sculpt.Shape {
	wire := func(finish sculpt.Finish, length, roll float32) sculpt.Shape {
		return sculpt.Limb(5, 1, sculpt.Round(0, 0.8, 0, 0.35), sculpt.Round(0.6*length, 1, 0.3, 0.35), sculpt.Round(length, 1.9, 1, 0.3)).Paint(finish).Turn(roll, 0, 0)
	}
	return sculpt.Join(wire(polymer, 4, 0), wire(copper, 3, 130), wire(kit.RedInk, 3.6, 230))
}

func meat(radius float32, seed int) sculpt.Shape {
	return sculpt.Lump(9, radius, 0.6, seed, false).Paint(flesh)
}

func bone(length float32) sculpt.Shape {
	h := length / 2
	return sculpt.Limb(6, 1, sculpt.Oval(-h, 0, 0, 1.4, 1), sculpt.Round(1.6-h, 0, 0, 0.65), sculpt.Round(h-1.6, 0, 0.3, 0.6), sculpt.Oval(h, 0, 0, 1.2, 0.9)).Paint(ivory)
}

// stump is the torn end of a limb, at the origin and facing forward.
func stump(radius float32, seed int) sculpt.Shape {
	return sculpt.Join(meat(radius, seed), tornCables(), drum(0, 6, 0, radius+1.6, 0.6).Paint(ivory))
}

func gibArm() sculpt.Shape {
	sleeve := hull(0.3, rib(-5, 1.7, -1.7, 1.7, 0.7, 0.7), rib(2, 2.5, -2.4, 2.5, 1, 1), rib(5, 2.1, -2, 2.1, 0.9, 0.9)).Paint(scorched)
	claw := sculpt.Extrude(0, 0.4, outline{{-8, 0.7}, {-10.2, 0.6}, {-11.4, -1.4}, {-10.6, -1.6}, {-9.7, -0.3}, {-8, -0.3}})
	hand := sculpt.Join(block(0.25, -8.4, -5, 1.9, -0.7, 1), claw.Row(4, xyz{0, 1, 0}), claw.Turn(70, 0, 0).Move(2.4, -2.2, 0)).Paint(blued)
	return sculpt.Join(sleeve, hand, stump(2, 2).Move(5, 0, 0)).Move(1, 0, 0)
}

func gibLeg() sculpt.Shape {
	shin := hull(0.3, rib(-7, 2, -2, 2, 0.8, 0.8), rib(2, 2.9, -3.2, 2.6, 1.2, 1.2), rib(7, 2.4, -2.4, 2.8, 1, 1)).Paint(scorched)
	boot := sculpt.Extrude(0.4, 2.2, outline{{-6.4, -2.4}, {-11, -2.8}, {-11, 6.4}, {-9, 6}, {-8, 2.6}, {-6.4, 2.2}}).Paint(polymer)
	return sculpt.Join(shin, boot, block(0.4, 3.6, 7.4, 1.9, 2, 3.8).Paint(bonePaint), stump(2.4, 3).Move(7, 0, 0))
}

func gibChest() sculpt.Shape {
	rib := sculpt.Limb(5, 2, sculpt.Round(0, 0, -2.6, 0.55), sculpt.Round(0, 4.6, -1.4, 0.55), sculpt.Round(0, 5, 2, 0.5), sculpt.Round(0.6, 2.4, 4, 0.35)).Paint(ivory)
	plate := plaque(0.35, 0.7, outline{{-5, -4}, {-1, -5.4}, {0, -3}, {2, -4.6}, {3, 5}, {-4, 5.4}}).Paint(scorched).Turn(0, 90, 0).Turn(-20, 0, 0).Move(0, -1, 3.6)
	return sculpt.Join(meat(4.6, 4).Scale(1.4, 1.05, 0.75), rib.Row(3, xyz{2.4, 0, 0}), plate, bone(14).Move(0, 0, -2.8))
}

func gibs() []piece {
	return []piece{
		{folder: "gibs/meat", draw: func() sculpt.Shape {
			return sculpt.Join(meat(2.8, 5).Scale(1.4, 1, 0.7), meat(1.7, 6).Move(2, 1.6, 0.6))
		}},
		{folder: "gibs/bone", draw: func() sculpt.Shape { return sculpt.Join(bone(9), meat(1.7, 7).Scale(1.4, 1, 1).Move(2, 0, 0)) }},
		{folder: "gibs/chest", draw: gibChest}, {folder: "gibs/arm", draw: gibArm}, {folder: "gibs/leg", draw: gibLeg},
		{folder: "gibs/head", draw: func() sculpt.Shape {
			return sculpt.Join(helmet(scorched, kit.RedInk), stump(2.1, 8).Turn(0, 90, 0).Move(0, 0, -3.6))
		}},
		{folder: "gibs/metal", draw: func() sculpt.Shape {
			plate := sculpt.Extrude(0.15, 0.4, outline{{-5, -3}, {2, -3.4}, {1.4, -1}, {5, 0}, {3, 1.4}, {4, 3.4}, {-4, 3}}).Paint(kit.Seamed(kit.Worn(slatePaint, 1), 0.5))
			return sculpt.Join(flanks(plate, -3, 0, kit.Rivet, sculpt.Disc(0.35).Grid(1, 3, xy{0, 1.8})), block(0.2, -3, 0, 1.2, -1, 1).Paint(blued), tornCables()).Turn(90, 0, 0)
		}},
		{folder: "gibs/gear", draw: func() sculpt.Shape {
			wheel := kit.Stud(0, 10, 3, 0.6).Mark(xyz{}, up, kit.Slot, sculpt.Disc(0.5).Ring(5, 1.9))
			return sculpt.Join(wheel, wheel.Scale(1, 1, -1), block(0, 2.6, 4, 0.55, -0.55, 0.55).Around(10), upright(drum(0, 6, -1.4, 2.6, 0.8))).Paint(kit.Steel)
		}},
	}
}

func debris() []piece {
	concrete := sculpt.Finish{Colour: 0x8c8880, Roughness: 0.9, Grime: 0.7, Grain: xyz{0.9, 0.9, 0.9}}
	chunk := func(radius float32, seed int) sculpt.Shape {
		return sculpt.Lump(6, radius, 0.55, seed, true).Scale(1.25, 1, 0.7).Paint(concrete)
	}
	return []piece{
		{folder: "debris/small", draw: func() sculpt.Shape { return chunk(2, 1) }},
		{folder: "debris/medium", draw: func() sculpt.Shape { return chunk(4.4, 2) }},
		{folder: "debris/large", draw: func() sculpt.Shape {
			rebar := sculpt.Limb(5, 1, sculpt.Round(-11, 2, -1, 0.4), sculpt.Round(0, 2, 0, 0.4), sculpt.Round(10, 2.4, 0, 0.4), sculpt.Round(13, 4, 2, 0.4)).Paint(kit.RustyPaint(0x6a442e))
			return sculpt.Join(chunk(8, 3), rebar, rebar.Turn(0, 0, 170))
		}},
		{folder: "casings/bullet", draw: func() sculpt.Shape { return pipe(8, -0.7, 0.7, 0.27, 0.2, kit.Brass) }},
		{folder: "casings/shell", draw: func() sculpt.Shape {
			return sized(shotShell().Mark(xyz{}, front, kit.Slot, sculpt.Disc(0.85)).Move(-3.5, 0, 0), centimetre)
		}},
	}
}
