package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
)

// wardenHead is drawn about the neck: a low helmet with a heavy brow over a slit of light.
func wardenHead() sculpt.Shape {
	// Flattening a 45-degree prow gives the face its shallow V.
	prow := func(s sculpt.Shape) sculpt.Shape { return s.Scale(0.62, 1, 1) }
	skull := sculpt.Loft(0, sculpt.Slice(-1.5, -3, 3, 3, 1.2, 1.5), sculpt.Slice(5, -3.6, 3.6, 3.5, 1.4, 1.5)).Paint(kit.Rubber)
	visor := prow(sculpt.Loft(0, sculpt.Slice(1.8, 2, 8.6, 3.7, 0, 3.7), sculpt.Slice(4.6, 2, 8.6, 3.7, 0, 3.7))).Paint(kit.RedLamp)
	helmet := prow(sculpt.Loft(0.25, sculpt.Slice(0, -7.4, 11, 4.5, 2, 4.5), sculpt.Slice(1.7, -7.4, 9, 4.3, 2, 4.3), sculpt.Slice(3.5, -5.4, 3.6, 2.8, 1.2, 2.8))).
		Paint(slateArmour).Turn(0, 14, 0).Move(0, 0, 4.7)
	crest := sculpt.Extrude(0.2, 0.85, outline{{6.9, 3.2}, {6.3, 5.5}, {3.1, 8.1}, {-2.8, 9.3}, {-4.6, 7.2}, {-4, 5.6}}).Paint(boneArmour)
	jaw := prow(sculpt.Loft(0.22, sculpt.Slice(-2.4, 2, 8.4, 2.2, 0, 2.2), sculpt.Slice(0.6, -1, 10.6, 4.1, 0, 4.1), sculpt.Slice(2.5, -1, 9.4, 4.2, 0, 4.2))).
		Paint(boneArmour).Mark(xyz{0, 0, 0.2}, front, kit.Slot, sculpt.Rect(0.42, 2.8).Grid(4, 1, xy{0.9, 0})).Turn(0, 6, 0).Move(0, 0, 0.6)
	ear := kit.Stud(0.25, 8, 2.3, 1.5).Mark(xyz{}, up, kit.Rivet, sculpt.Disc(0.9)).Place(xyz{-0.8, 3.4, 3.4}, left).Paint(kit.Gunmetal)
	pipe := sculpt.Tube(6, 2, 0.8, xyz{3, 2, 0}, xyz{2, 4.4, -0.6}, xyz{-2.5, 4, -1}).Paint(kit.Hose)
	aerial := sculpt.Tube(4, 1, 0.2, xyz{-1.6, 4.6, 4}, xyz{-6, 4.8, 9}).Paint(kit.Gunmetal)
	return sculpt.Join(skull, visor, helmet, crest, jaw, ear.Paired(), pipe.Paired(), aerial).Move(0, 0, -0.3)
}

func wardenChest() sculpt.Shape {
	core := sculpt.Loft(0.4,
		sculpt.Slice(51, -5, 5, 7.4, 2, 2.4), sculpt.Slice(58, -7.5, 7, 11.5, 2.5, 3.4), sculpt.Slice(66, -7.5, 4.6, 12, 2.5, 3)).
		Paint(slateArmour)
	cuirass := sculpt.Loft(0.4, sculpt.Slice(54, 4, 19, 4.6, 0, 4.6), sculpt.Slice(60, 4, 28, 11.6, 0, 11.6), sculpt.Slice(65.4, 4, 21.5, 11, 0, 11)).
		Scale(0.42, 1, 1).Paint(boneArmour).
		Mark(xyz{0, 7.4, 62.6}, front, orangeInk, sculpt.Rect(5.4, 2.4).Striped(1.1, 2.2, 60)).
		Mark(xyz{0, -6.6, 62.6}, front, kit.BlackInk, sculpt.Text("W-07", 1.7)).
		Mark(xyz{0, 0, 58.2}, front, kit.Slot, kit.Louvres(3.4, 3, 0.85).Grid(2, 1, xy{10.4, 0}))
	reactor := sculpt.Lathe(0.2, 8, outline{{3.2, -2.4}, {2.7, 0.6}, {1.9, 0.6}, {1.7, 0}, {0, 0}}).Paint(kit.Gunmetal).
		Mark(xyz{}, up, kit.RedLamp, sculpt.Disc(1.45).Striped(0.6, 0.9, 0)).Place(xyz{11.7, 0, 59.6}, xyz{1, 0, -0.1})
	gorget := sculpt.Loft(0.3, sculpt.Slice(63.5, 2, 10, 6.2, 0, 3.4), sculpt.Slice(65.8, 2, 10.2, 6.6, 0, 3.6)).Paint(slateArmour)
	collar := sculpt.Loft(0.3, sculpt.Slice(65, -6, 6, 1.7, 0, 0), sculpt.Slice(70.6, -5.5, 0.5, 0.9, 0, 0)).Paint(slateArmour).Turn(-3, 0, 6).Move(0, 3.6, 0.3)
	nape := sculpt.Loft(0.3, sculpt.Slice(65, -7.5, -2.5, 7, 0, 0), sculpt.Slice(71.5, -5.6, -3.2, 5.6, 0, 0)).Paint(slateArmour)
	socket := kit.Axle(0, 8, 4, 13.5, xyz{shoulderAt[0], 0, shoulderAt[2] - 0.6}).Paint(kit.Hose)
	pipe := sculpt.Tube(6, 2, 1, xyz{6, 3, 55}, xyz{5, 8.4, 52.6}, xyz{-2, 10.2, 52.6}, xyz{-9, 6.5, 55}).Paint(kit.Hose)
	return sculpt.Join(core, cuirass, reactor, gorget, collar.Paired(), nape, socket, pipe.Paired())
}

// wardenPack is the power plant on its back, with two exhaust stacks.
func wardenPack() sculpt.Shape {
	casing := sculpt.Loft(0.4, sculpt.Slice(52, -11, -5, 4, 1.2, 0), sculpt.Slice(56, -14.5, -5, 5.4, 1.6, 0), sculpt.Slice(68, -13.5, -5, 5.4, 1.6, 0)).
		Paint(boneArmour).Mark(xyz{0, 0, 60.4}, back, kit.Slot, sculpt.Rect(5.2, 6.2)).Mark(xyz{0, 0, 60.4}, back, kit.Lamp(0xff6a18), kit.Louvres(4.4, 5, 1.15))
	casing = kit.HazardBand(casing, xyz{0, 0, 65.6}, back, 5.4, 1.7)
	scorched := sculpt.Finish{Colour: 0x74685e, Roughness: 0.5, Metalness: 1, Under: 0x2c2826, Wear: 0.8, Grime: 1}
	stack := sculpt.Join(
		sculpt.Lathe(0, 10, outline{{0, 0}, {1.8, 0}, {2.7, 1.2}, {2.7, 11}, {1.5, 12.6}}).Paint(kit.Gunmetal).
			Mark(xyz{0, 0, 6}, xyz{-1, 1, 0}, orangeInk, sculpt.Rect(8, 1.4).Grid(1, 2, xy{0, 6})),
		sculpt.Lathe(0, 10, outline{{1.4, 12.4}, {1.4, 15.5}, {1.9, 16}, {1.9, 20}, {1.3, 20}, {0, 17}}).Paint(scorched).
			Mark(xyz{}, up, kit.Slot, sculpt.Disc(1.25)).Mark(xyz{0, 0, 18}, xyz{-1, 1, 0}, kit.Slot, sculpt.Rect(0.4, 2.4).Grid(3, 1, xy{1, 0})))
	return sculpt.Join(casing, stack.Turn(-4, -5, 0).Move(-10, 7.4, 55.6).Paired())
}

// wardenWaist is what bends between pelvis and chest.
func wardenWaist() sculpt.Shape {
	bellows := sculpt.Lathe(0, 10, outline{{4.8, 44}, {4.5, 48.5}, {5, 53}}).Scale(1, 1.35, 1).Paint(kit.Hose)
	plate := sculpt.Loft(0.25, sculpt.Slice(0, 2, 5.2, 3.2, 0, 1.4), sculpt.Slice(3, 2, 6.4, 4.4, 0, 1.8)).Paint(slateArmour)
	spine := sculpt.Box(0, xyz{-6.2, -1.4, 47.8}, xyz{-3, 1.4, 49.4}).Row(3, xyz{0, 0, 2.3}).Paint(kit.Steel)
	ram := sculpt.Tube(6, 1, 0.7, xyz{1.5, 6.8, 45}, xyz{1.5, 7.6, 54}).Paint(kit.Chrome)
	return sculpt.Join(bellows, plate.Move(0, 0, 46.6), plate.Scale(1.1, 1.15, 1).Move(0, 0, 49.5), spine, ram.Paired())
}

func wardenPelvis() sculpt.Shape {
	belt := sculpt.Loft(0.3, sculpt.Slice(42.5, -6, 6, 8.4, 2.4, 2.8), sculpt.Slice(46.2, -5.4, 5.4, 7.8, 2.4, 2.8)).Paint(kit.Gunmetal)
	groin := sculpt.Loft(0.3, sculpt.Slice(35.5, -2.5, 4.6, 1.3, 0, 0), sculpt.Slice(42, -7, 7.6, 2.8, 0, 0), sculpt.Slice(45.6, -6.6, 6.8, 3.2, 0, 0)).
		Paint(boneArmour).Mark(xyz{0, 0, 43.9}, front, orangeInk, sculpt.Figure(outline{{-1.6, 0.8}, {1.6, 0.8}, {0, -1}}))
	return sculpt.Join(belt, groin, kit.Axle(0, 8, 3.2, 8, xyz{0, 0, hipAt[2]}).Paint(kit.Rubber))
}

// wardenTasset is the plate that hangs over the left hip.
func wardenTasset() sculpt.Shape {
	return sculpt.Loft(0.3, sculpt.Slice(-9, -0.6, 1, 2.8, 0, 0.8), sculpt.Slice(0, -1.6, 1.2, 4.8, 0, 1.2)).Paint(boneArmour).
		Mark(xyz{0, 0, -2}, front, kit.Rivet, sculpt.Disc(0.35).Grid(2, 1, xy{3.6, 0})).
		Mark(xyz{0, 0, -6.6}, front, orangeInk, sculpt.Rect(10, 1.2)).Turn(0, -23, 82).Move(0.4, 10, 46)
}
