package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
)

// Limbs are drawn for the left side, hanging straight down from their pivots.

// hinge is the drum of a knee, an elbow or an ankle.
func hinge(radius, halfWidth float32, at xyz) sculpt.Shape {
	drum := kit.Axle(0, 10, radius, halfWidth, at).Paint(kit.Gunmetal)
	for _, facing := range []xyz{left, right} {
		drum = drum.Mark(at, facing, kit.Rivet, sculpt.Disc(0.45*radius)).Mark(at, facing, kit.Slot, sculpt.Disc(0.1*radius).Ring(6, 0.68*radius))
	}
	return drum
}

func wardenThigh() sculpt.Shape {
	muscle := sculpt.Loft(0.35, sculpt.Slice(-15, -2.4, 3, 3, 1.2, 1.2), sculpt.Slice(-6, -4.8, 4.4, 4.4, 1.8, 1.8), sculpt.Slice(0.5, -3.6, 3.4, 3.4, 1.5, 1.5)).
		Paint(slateArmour)
	plate := sculpt.Loft(0.3, sculpt.Slice(-13, 2, 4.6, 2.4, 0, 1), sculpt.Slice(-3.5, 2, 6, 3.8, 0, 1.5)).Paint(slateArmour).
		Mark(xyz{0, 0, -6}, front, kit.WhiteInk, sculpt.Figure(outline{{-1.5, 0.8}, {0, -0.2}, {1.5, 0.8}, {1.5, 0}, {0, -1}, {-1.5, 0}}).Grid(1, 2, xy{0, 1.9}))
	return sculpt.Join(sculpt.Join(muscle, plate.Turn(0, 0, 8)).Scale(1.08, 1.1, 1), hinge(3.3, 4.3, xyz{0, 0, -17.6}))
}

func wardenShin() sculpt.Shape {
	calf := sculpt.Loft(0.35, sculpt.Slice(-17, -2.2, 3.2, 3.7, 1, 1.2), sculpt.Slice(-7.5, -6, 3.2, 4.6, 2, 1.6), sculpt.Slice(-2, -2.6, 2.6, 3.2, 1.2, 1.2)).
		Paint(slateArmour).Mark(xyz{-1, 0, -10.5}, left, kit.Slot, kit.Louvres(2.6, 3, 1))
	greave := sculpt.Loft(0.3, sculpt.Slice(-15.4, 1, 5.2, 3.8, 0, 2), sculpt.Slice(-4.6, 1, 5.2, 3.4, 0, 2.4)).Paint(boneArmour).
		Mark(xyz{0, 0, -13.2}, front, orangeInk, sculpt.Rect(10, 1.2))
	kneecap := sculpt.Loft(0.3, sculpt.Slice(-4.4, 2, 5, 2.2, 0, 1), sculpt.Slice(-0.6, 1.6, 6.6, 3.5, 0, 1.7), sculpt.Slice(4, 3, 4.8, 2.2, 0, 0.9)).
		Paint(boneArmour)
	return sculpt.Join(calf, greave, kneecap).Scale(1.05, 1.15, 1)
}

// wardenFoot and wardenToes stand on the floor, about y = 0.
func wardenFoot() sculpt.Shape {
	sole := sculpt.Loft(0, sculpt.Slice(0, heelAt[0], ballAt[0], 4.2, 1.4, 0), sculpt.Slice(1.3, heelAt[0]-0.3, ballAt[0], 4.5, 1.4, 0)).Paint(kit.Rubber)
	boot := sculpt.Loft(0.3, sculpt.Slice(1.3, -6.2, 6.2, 4.3, 1.5, 0), sculpt.Slice(5.2, -4.4, 3.2, 3.2, 1, 0)).Paint(slateArmour)
	return sculpt.Join(sole, boot, hinge(2.3, 4.2, xyz{0, 0, ankleAt[2]}))
}

func wardenToes() sculpt.Shape {
	sole := sculpt.Loft(0, sculpt.Slice(0, ballAt[0], 11, 4.2, 0, 1.8), sculpt.Slice(1.1, ballAt[0], 11.3, 4.5, 0, 1.8)).Paint(kit.Rubber)
	toecap := sculpt.Loft(0.3, sculpt.Slice(1.1, 5, 11.2, 4.5, 0, 1.8), sculpt.Slice(3.9, 4.2, 8.4, 3.7, 0, 1.2)).Paint(boneArmour).
		Mark(xyz{}, xyz{1, 0, 1}, kit.Slot, sculpt.Rect(0.35, 30))
	return sculpt.Join(sole, toecap)
}

// wardenPauldron is drawn in place: a shell over two smaller lames.
func wardenPauldron() sculpt.Shape {
	shell := sculpt.Loft(0.4,
		sculpt.Slice(0, -5, 5.6, 6.6, 0, 2), sculpt.Slice(4.6, -5.4, 5.4, 6.4, 0, 2), sculpt.Slice(7.6, -4.6, 2.6, 4, 0, 1.2)).
		Paint(boneArmour).Mark(xyz{-2.2, 0, 0}, up, orangeInk, sculpt.Rect(20, 1.8)).
		Mark(xyz{-2.2, 0, 0}, left, orangeInk, sculpt.Rect(1.8, 20)).Mark(xyz{-2.2, 0, 0}, right, orangeInk, sculpt.Rect(1.8, 20))
	lame := sculpt.Loft(0.3, sculpt.Slice(-2.8, -1.5, 5.6, 5.6, 0, 1.8), sculpt.Slice(0.4, -2, 4.6, 5.4, 0, 1.6)).Paint(slateArmour)
	return sculpt.Join(shell, lame).Turn(0, 17, 90).Move(shoulderAt[0], 16.2, 62.6)
}

func wardenUpperArm() sculpt.Shape {
	biceps := sculpt.Loft(0.3, sculpt.Slice(-10.6, -2.6, 2.8, 2.6, 1, 1), sculpt.Slice(-2, -3.6, 3.6, 3.2, 1.3, 1.3)).Paint(kit.Gunmetal).Scale(1.1, 1.1, 1)
	ram := sculpt.Tube(6, 1, 0.6, xyz{4.2, 0, -3}, xyz{2.6, 0, -13}).Paint(kit.Chrome)
	return sculpt.Join(biceps, ram, hinge(2.7, 3.2, xyz{0, 0, -13.1}))
}

func wardenGauntlet() sculpt.Shape {
	sleeve := sculpt.Loft(0.35, sculpt.Slice(-13, -2.8, 2.8, 2.8, 1.1, 1.1), sculpt.Slice(-5, -4.4, 3.8, 4, 1.6, 1.6), sculpt.Slice(-1.8, -3.6, 2.2, 3, 1.2, 1.2)).
		Paint(slateArmour)
	shield := sculpt.Loft(0.3, sculpt.Slice(-13.5, 2, 4.2, 2.2, 0, 0.9), sculpt.Slice(-4, 2, 5.4, 3.6, 0, 1.3), sculpt.Slice(2, 3.4, 4.8, 1.6, 0, 0.6)).
		Paint(boneArmour).Mark(xyz{0, 0, -10}, front, orangeInk, sculpt.Rect(10, 1.2))
	return sculpt.Join(sleeve, shield.Turn(0, 0, 90))
}

// wardenFist has its knuckles outward and its fingers curled toward the body.
func wardenFist() sculpt.Shape {
	palm := sculpt.Box(0.35, xyz{-2.7, -1.2, -4.4}, xyz{2.7, 2, 0.6}).Paint(kit.Gunmetal)
	knuckles := sculpt.Box(0.25, xyz{-2.9, 1, -5.4}, xyz{2.9, 2.7, -2.6}).Paint(boneArmour).
		Mark(xyz{0, 0, -4}, left, kit.Slot, sculpt.Rect(0.25, 4).Grid(3, 1, xy{1.36, 0}))
	finger := sculpt.Extrude(0, 0.54, outline{{2.2, -4}, {1.9, -6.4}, {-0.6, -7.4}, {-2.4, -5.6}, {-1.5, -4.8}, {-0.4, -5.8}, {0.5, -5.4}, {0.5, -4}})
	thumb := sculpt.Extrude(0, 0.7, outline{{0.6, -1}, {-1.8, -1.6}, {-2.8, -4.6}, {-1.5, -5}, {-0.7, -3}, {0.6, -2.8}})
	return sculpt.Join(palm, finger.Turn(0, 0, 90).Row(4, xyz{1.36, 0, 0}), thumb.Turn(0, 0, 90).Move(3.1, 0, 0), knuckles).
		Paint(kit.Gunmetal).Scale(1.1, 1.2, 1.05)
}

func wardenCannon() sculpt.Shape {
	breech := sculpt.Loft(0.35, sculpt.Slice(-14, -3.6, 3.6, 3.5, 1.4, 1.4), sculpt.Slice(-5, -4.8, 4.2, 4, 1.6, 1.6), sculpt.Slice(-1.6, -3.8, 2.2, 3, 1.2, 1.2)).
		Paint(slateArmour)
	cowl := sculpt.Loft(0.3, sculpt.Slice(-17, 2.6, 4.4, 1.8, 0, 0.7), sculpt.Slice(-5, 2.6, 5.6, 2.8, 0, 1)).Paint(boneArmour)
	drum := kit.Stud(0.3, 10, 3.2, 2.4).Paint(kit.Gunmetal).Mark(xyz{}, up, kit.Lamp(0xff6a18), sculpt.Rect(0.9, 0.7).Ring(8, 1.9)).Place(xyz{-0.4, 3.4, -8}, left)
	return sculpt.Join(breech, kit.HazardBand(cowl, xyz{0, 0, -14}, front, 6, 2.2), drum)
}

func wardenBarrels() sculpt.Shape {
	barrel := sculpt.Rod(0, 6, 0.95, xyz{1.6, 0, 0}, xyz{1.6, 0, -11.5}).Paint(kit.Gunmetal).Mark(xyz{1.6, 0, 0}, up.Mul(-1), kit.Slot, sculpt.Disc(0.6))
	clamp := sculpt.Rod(0, 10, 3, xyz{0, 0, -4}, xyz{0, 0, -5.6}).Row(2, xyz{0, 0, 7.4}).Paint(kit.Steel)
	return sculpt.Join(barrel.Around(4), clamp)
}
