package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
)

// pumpFrame is the bed and all that holds the bearings.
func pumpFrame() sculpt.Shape {
	bed := sculpt.Box(1, xyz{-64, -32, 0}, xyz{64, 32, bedHeight}).Paint(kit.Seamed(kit.DarkPaint, 2))
	for _, facing := range []xyz{left, right, front, back} {
		bed = kit.HazardBand(bed, xyz{0, 0, bedHeight / 2.0}, facing, 130, 4)
	}
	bolts := kit.Bolt(1.8).Move(0, 27.5, bedHeight).Row(2, xyz{118, 0, 0}).Paired()

	leg := sculpt.Extrude(0.7, 2, outline{{-19, bedHeight}, {-11, bedHeight}, {0, 62}, {11, bedHeight}, {19, bedHeight}, {5, 76}, {-5, 76}})
	brace := sculpt.Box(0, xyz{-11, -1, 28}, xyz{11, 1, 35})
	feet := sculpt.Box(0, xyz{-6, -3.5, bedHeight}, xyz{6, 3.5, bedHeight + 2}).Row(2, xyz{30, 0, 0})
	trestle := kit.Label(sculpt.Join(leg, brace, feet), xyz{0, 0, 31.5}, left, "P-02", 2.6).Paint(kit.TealPaint)
	trestle = sculpt.Join(trestle, bearingBlock().Move(0, 0, beamHeight)).Move(0, 8, 0)

	pedestal := sculpt.Extrude(0.7, 2.2, outline{{-13, bedHeight}, {13, bedHeight}, {6, shaftHeight - 4}, {-6, shaftHeight - 4}}).Paint(kit.Seamed(kit.TealPaint, 1.6))
	pedestals := sculpt.Join(pedestal, bearingBlock().Move(0, 0, shaftHeight)).Move(beamReach, -18.2, 0).Row(2, xyz{0, 17, 0})
	pillar := sculpt.Lathe(0, 10, outline{{5, bedHeight}, {5, 10}, {2.6, 12}, {2, 27}, {3.2, 28}, {3.2, 30}, {0, 30}})
	return sculpt.Join(bed, bolts, trestle.Around(2), pedestals, pillar.Move(governorX, governorY, 0).Paint(kit.TealPaint), starter())
}

func bearingBlock() sculpt.Shape {
	shell := append(sculpt.Arc(xy{}, 5, 0, 180, 5), outline{{-5, -2}, {-7.5, -2}, {-7.5, -4.6}, {7.5, -4.6}, {7.5, -2}, {5, -2}}...)
	return sculpt.Join(sculpt.Extrude(0, 2.8, shell).Paint(kit.DarkPaint), kit.Stud(0, 6, 1.3, 3).Move(0, 0, 4.4).Paint(kit.Brass))
}

// starter is the control box, on the side away from the flywheel.
func starter() sculpt.Shape {
	box := sculpt.Box(0.7, xyz{42, 20, bedHeight}, xyz{56, 28, 27}).Paint(kit.Seamed(kit.GreyPaint, 1)).
		Mark(xyz{52, 0, 22}, left, kit.GreenLamp, sculpt.Disc(1.3)).Mark(xyz{46, 0, 22}, left, kit.AmberLamp, sculpt.Disc(1.3)).
		Mark(xyz{49, 0, 22}, left, kit.BlackInk, sculpt.Disc(1.9).Without(sculpt.Disc(1.3)).Grid(2, 1, xy{6, 0}))
	return box.Mark(xyz{49, 0, 14}, left, kit.Slot, kit.Louvres(8, 4, 1.7))
}

func pumpCylinder() sculpt.Shape {
	barrel := sculpt.Lathe(0.7, 16, outline{{14, bedHeight}, {14, 10}, {10.5, 10}, {10.5, 39}, {14, 39}, {14, 43}, {0, 43}}).Paint(kit.TealPaint)
	bands := sculpt.Lathe(0, 16, outline{{10.4, 23}, {11.4, 23.6}, {11.4, 25.4}, {10.4, 26}}).Row(2, xyz{0, 0, 17}).Paint(kit.Brass)
	gland := kit.Stud(0.6, 10, 4.2, 3.5).Move(0, 0, 43).Paint(kit.Brass)
	guides := sculpt.Join(kit.Stud(0, 8, 1.4, 34).Paint(kit.Chrome), kit.Stud(0, 6, 2.4, 2.5).Paint(kit.Steel)).Move(0, 10, 43).Paired()
	return sculpt.Join(barrel, bands, gland, guides, kit.Bolt(1.3).Move(11.6, 0, 43).Around(6), kit.Gauge(3.6).Turn(0, 0, -90).Move(0, -10, 25)).
		Move(-beamReach, 0, 0)
}

// pumpPipes is the suction pipe, and the delivery through an air vessel that evens out the strokes.
func pumpPipes() sculpt.Shape {
	flange := func(at, direction xyz) sculpt.Shape {
		return sculpt.Rod(0, 12, 5.8, at, at.Add(direction.Mul(2))).Paint(kit.DarkPaint)
	}
	suction := sculpt.Tube(10, 3, 4, xyz{-46, 0, 24}, xyz{-54, 0, 23}, xyz{-57.5, 0, 17}, xyz{-57.5, 0, bedHeight})
	delivery := sculpt.Tube(10, 3, 3.6, xyz{-38, 8, 19}, xyz{-37, 17, 19}, xyz{-31, 21.5, 19}, xyz{-20, 21.5, 19})
	vessel := sculpt.Lathe(0, 14, outline{
		{9, bedHeight}, {9, 10}, {7.4, 10}, {7.4, 27}, {9, 27}, {9, 30}, {7.4, 30}, {7.4, 44}, {5, 46.5}, {0, 47.5},
	})
	vessel = sculpt.Join(vessel, sculpt.Lathe(0, 6, outline{{1.3, 47}, {1.3, 51}, {2.6, 51}, {2.6, 53}, {0, 53}}).Paint(kit.Brass))
	return sculpt.Join(
		sculpt.Join(suction, delivery).Paint(kit.TealPaint), flange(xyz{-57.5, 0, bedHeight}, up), flange(xyz{-28.5, 21.5, 19}, front),
		vessel.Move(-17, 21.5, 0).Paint(kit.RedPaint), kit.Gauge(3.6).Turn(0, 0, 90).Move(-17, 28.6, 37))
}
