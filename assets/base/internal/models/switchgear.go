package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
)

func cabinet() sculpt.Shape {
	body := sculpt.Box(0.5, xyz{-12, -19.5, 4}, xyz{9, 19.5, 78}).Paint(kit.Seamed(kit.GreyPaint, 1.8))
	for _, facing := range []xyz{left, right} {
		body = body.Mark(xyz{-1.5, 0, 66}, facing, kit.Slot, kit.Louvres(11, 7, 1.6)).Mark(xyz{-1.5, 0, 16}, facing, kit.Slot, kit.Louvres(11, 7, 1.6)).
			Mark(xyz{-1.5, 0, 41}, facing, kit.Rivet, sculpt.Disc(0.4).Grid(2, 6, xy{14.4, 13.4}))
	}
	plinth := kit.HazardBand(sculpt.Box(0.4, xyz{-11.5, -19, 0}, xyz{8, 19, 4.4}).Paint(kit.DarkPaint), xyz{0, 0, 2}, front, 37, 3)
	roof := sculpt.Box(0.5, xyz{-12, -20, 77.6}, xyz{11.5, 20, 80}).Paint(kit.DarkPaint)
	hinges := sculpt.Rod(0, 8, 0.6, xyz{9.8, 18.5, 27}, xyz{9.8, 18.5, 31}).Row(3, xyz{0, 0, 18}).Paint(kit.Steel)
	return sculpt.Join(body, plinth, roof, hinges.Paired(), cabinetMeters(), cabinetDoors())
}

func cabinetMeters() sculpt.Shape {
	panel := sculpt.Box(0.35, xyz{8.5, -18, 55}, xyz{10, 18, 76}).Paint(kit.TealPaint).
		Mark(xyz{0, 0, 65.5}, front, kit.Rivet, kit.CornerRivets(0.45, 33, 18)).
		Mark(xyz{0, 0, 73.6}, front, kit.WhiteInk, sculpt.Text("FEEDER 4 · 11 kV", 1.8)).
		Mark(xyz{0, 10.5, 67}, front, kit.Slot, sculpt.Rect(11, 5)).
		Mark(xyz{0, 10.5, 67}, front, kit.Lamp(0xe08a20), sculpt.Text("49.8", 2.6))
	parts := []sculpt.Shape{panel, kit.Gauge(3.1).Move(10, -7.4, 67).Row(2, xyz{0, 7.6, 0}).Move(0, -0.6, 0)}
	for i, finish := range []sculpt.Finish{kit.GreenLamp, kit.GreenLamp, kit.AmberLamp, kit.RedLamp} {
		bulb := sculpt.Join(kit.Stud(0, 10, 1.3, 0.4).Paint(kit.Steel), kit.Stud(0.3, 10, 0.9, 1.1).Paint(finish))
		parts = append(parts, bulb.Place(xyz{10, 4*float32(i) - 14, 59.6}, front))
	}
	knob := sculpt.Join(kit.Stud(0.2, 10, 1.8, 0.6), sculpt.Box(0.15, xyz{-0.4, -1.7, 0.5}, xyz{0.4, 1.7, 1.7}).Turn(0, 0, 35))
	return sculpt.Join(append(parts, knob.Paint(kit.Rubber).Place(xyz{10, 10, 59.6}, front).Row(2, xyz{0, 6, 0}))...)
}

func cabinetDoors() sculpt.Shape {
	leaf := sculpt.Box(0.35, xyz{8.5, 0.3, 6}, xyz{10, 18, 53.6}).Paint(kit.Seamed(kit.GreyPaint, 1.2)).
		Mark(xyz{0, 9.2, 14.5}, front, kit.Slot, kit.Louvres(11, 7, 1.5))
	warning := kit.Label(kit.VoltageSign(leaf, xyz{0, 9.2, 43.5}, front, 5), xyz{0, 9.2, 37.6}, front, "DANGER", 1.9)
	isolator := leaf.Scale(1, -1, 1).Mark(xyz{0, -9.5, 41}, front, kit.YellowInk, sculpt.Rect(9.5, 9.5))
	lever := sculpt.Join(kit.Stud(0.25, 12, 2.6, 1), sculpt.Box(0.25, xyz{-0.8, -1.5, 0.8}, xyz{0.8, 5, 2}).Turn(0, 0, -40))
	handle := sculpt.Tube(6, 2, 0.4, xyz{10, 2.8, 24}, xyz{11.4, 2.8, 25}, xyz{11.4, 2.8, 31}, xyz{10, 2.8, 32})
	return sculpt.Join(warning, kit.Label(isolator, xyz{0, -9.5, 48.6}, front, "ISOLATOR", 1.4),
		lever.Paint(kit.RedPaint).Place(xyz{10, -9.5, 41}, front), handle.Paint(kit.Chrome).Paired())
}

// transformer is 64 deep and 96 wide, and faces forward.
func transformer() sculpt.Shape {
	paint := kit.RustyPaint(0x7f9088)
	tank := sculpt.Loft(0.8, sculpt.Slice(6, -20, 20, 36, 4, 4), sculpt.Slice(58, -20, 20, 36, 4, 4)).Paint(paint)
	lid := sculpt.Loft(0.6, sculpt.Slice(57.5, -22, 22, 38, 4.5, 4.5), sculpt.Slice(60.5, -22, 22, 38, 4.5, 4.5)).Paint(paint)
	bolts := kit.Bolt(0.9).Move(20.3, 0, 60.5).Row(7, xyz{0, 10.5, 0})
	skid := sculpt.Extrude(0.3, 31, outline{{-4, 0}, {4, 0}, {4, 1.4}, {1, 1.4}, {1, 4.8}, {4, 4.8}, {4, 6.2}, {-4, 6.2}, {-4, 4.8}, {-1, 4.8}, {-1, 1.4}, {-4, 1.4}})
	tank = kit.Label(kit.VoltageSign(tank, xyz{0, 0, 44}, front, 6.5), xyz{0, 0, 36.4}, front, "33 kV", 2.8).
		Mark(xyz{0, 0, 40}, back, kit.WhiteInk, sculpt.Text("T2", 8))
	radiators := radiator().Move(0, 22, 0).Paint(kit.Worn(paint, 0.25)).Paired()
	return sculpt.Join(
		tank, lid, bolts.Around(2), skid.Turn(0, 0, 90).Move(0, 24, 0).Paint(kit.DarkPaint).Paired(), radiators.Around(2),
		kit.Gauge(3).Move(20, 0, 26), sculpt.Join(kit.Stud(0.3, 10, 1.6, 5), kit.Stud(0, 6, 2.4, 2).Move(0, 0, 2)).Paint(kit.Brass).Place(xyz{20, 0, 12}, front),
		insulator(7).Move(7, -4, 60.5).Row(3, xyz{0, 21, 0}), insulator(2).Scale(0.8, 0.8, 0.9).Move(-12, -6, 60.5).Row(4, xyz{0, 13, 0}),
		conservator().Paint(paint), terminalBox().Paint(kit.Seamed(paint, 1.4)))
}

func radiator() sculpt.Shape {
	fin := sculpt.Loft(0, sculpt.Slice(11, 22, 32, 0.7, 0, 0.5), sculpt.Slice(54, 22, 32, 0.7, 0, 0.5))
	header := sculpt.Join(kit.Axle(0, 8, 1.8, 11.5, xyz{26, 0, 0}), sculpt.Rod(0, 8, 1.8, xyz{19, 0, 0}, xyz{26, 0, 0}))
	return sculpt.Join(fin.Row(7, xyz{0, 3.3, 0}), header.Move(0, 0, 32.5).Row(2, xyz{0, 0, 35}))
}

// insulator is a porcelain bushing with a number of sheds.
func insulator(sheds int) sculpt.Shape {
	var profile outline
	z := float32(4)
	for i := range sheds {
		radius := 5.2 - 0.22*float32(i)
		profile = append(profile, outline{{2.2, z}, {radius, z + 0.4}, {radius, z + 1}}...)
		z += 3.5
	}
	return sculpt.Join(
		sculpt.Lathe(0, 10, append(profile, xy{2, z})).Paint(sculpt.Finish{Colour: 0x74402c, Roughness: 0.15, Grime: 0.25}),
		sculpt.Lathe(0, 12, outline{{5, 0}, {5, 1.2}, {3, 1.2}, {3, 4}, {0, 4}}).Paint(kit.Steel),
		sculpt.Lathe(0, 8, outline{{0, -0.4}, {2.4, -0.4}, {2.4, 2}, {0.8, 2}, {0.8, 7}, {0, 7}}).Move(0, 0, z).Paint(kit.Brass))
}

// conservator is the oil drum above one end of the transformer.
func conservator() sculpt.Shape {
	drum := sculpt.Lathe(0.5, 16, outline{{0, -21}, {5, -20.3}, {9, -18.5}, {9, 18.5}, {5, 20.3}, {0, 21}}).Place(xyz{0, 38.8, 79}, front).
		Mark(xyz{0, 0, 79}, left, kit.WhiteInk, sculpt.Text("GREYHAVEN T2", 3))
	bracket := sculpt.Extrude(0.3, 0.9, outline{{30, 60}, {36, 60}, {44, 73}, {33, 73}}).Turn(0, 0, 90).Row(2, xyz{26, 0, 0})
	feed := sculpt.Tube(8, 3, 1.3, xyz{-4, 33, 76}, xyz{-4, 28, 74}, xyz{-4, 26, 68}, xyz{-4, 26, 60})
	return sculpt.Join(drum, bracket, feed, kit.Stud(0.3, 8, 2, 3).Move(8, 38.8, 87).Paint(kit.Brass), kit.Gauge(3.2).Move(20.2, 38.8, 79))
}

func terminalBox() sculpt.Shape {
	box := kit.VoltageSign(sculpt.Box(0.6, xyz{-12, -48, 24}, xyz{12, -35, 52}), xyz{0, 0, 38}, right, 6).
		Mark(xyz{0, 0, 38}, right, kit.Rivet, kit.CornerRivets(0.6, 17, 21))
	cables := sculpt.Join(kit.Stud(0, 8, 1.6, 24).Paint(kit.Rubber), sculpt.Rod(0, 6, 2.4, xyz{0, 0, 21}, xyz{0, 0, 24}).Paint(kit.Brass))
	return sculpt.Join(box, cables.Move(0, -42, 0).Row(3, xyz{7, 0, 0}))
}
