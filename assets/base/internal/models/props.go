package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
)

func barrel() sculpt.Shape {
	profile := outline{{0, 0}, {14, 0}, {14, 1.4}, {13.2, 1.6}}
	for _, hoop := range []float32{13.5, 26.5} {
		profile = append(profile, outline{{13.2, hoop - 1.4}, {14, hoop - 0.4}, {14, hoop + 0.4}, {13.2, hoop + 1.4}}...)
	}
	profile = append(profile, outline{{13.2, 38.4}, {14, 38.6}, {14, 40}, {12.8, 40}, {12.6, 38.4}, {0, 38.4}}...)
	drum := sculpt.Lathe(0.3, 24, profile).Paint(kit.RustyPaint(0x3a5f84))
	for _, facing := range []xyz{front, left, back, right} {
		drum = drum.Mark(xyz{0, 0, 20}, facing, kit.WhiteInk, sculpt.Rect(30, 9.6))
	}
	drop := append(sculpt.Arc(xy{0, -0.7}, 1.3, 150, 390, 8), xy{0, 2.2})
	for _, facing := range []xyz{front, back} {
		drum = drum.Mark(xyz{0, 0, 21.6}, facing, kit.BlackInk, sculpt.Text("LUBE OIL", 2.4)).
			Mark(xyz{0, 0, 17.6}, facing, kit.BlackInk, sculpt.Text("ISO 46  205 L", 1.5)).
			Mark(xyz{0, 0, 33}, facing, kit.YellowInk, sculpt.Figure(sculpt.Arc(xy{}, 4.2, 0, 270, 3))).
			Mark(xyz{0, 0, 33}, facing, kit.BlackInk, sculpt.Figure(drop))
	}
	return sculpt.Join(drum, kit.Stud(0.25, 8, 2, 1).Move(6, 6, 38.4), kit.Bolt(1.2).Move(-6.5, -6.5, 38.4)).Paint(kit.Steel)
}

func bollard() sculpt.Shape {
	post := sculpt.Lathe(0.4, 20, outline{
		{5.8, 1.5}, {5.8, 3}, {4.8, 3.2}, {4.8, 19.6}, {7, 20.4}, {7, 23.2}, {4, 23.8}, {0, 24},
	}).Paint(kit.Worn(kit.YellowPaint, 1))
	for _, facing := range []xyz{front, left, back, right} {
		post = post.Mark(xyz{0, 0, 9.8}, facing, kit.BlackInk, sculpt.Rect(10, 2.4).Grid(1, 2, xy{0, 4.8}))
	}
	foot := sculpt.Loft(0.35, sculpt.Slice(0, -8, 8, 8, 1.6, 1.6), sculpt.Slice(1.5, -8, 8, 8, 1.6, 1.6)).Paint(kit.DarkPaint)
	horns := kit.Axle(0.3, 10, 1.3, 7.8, xyz{0, 0, 17}).Paint(kit.DarkPaint)
	return sculpt.Join(post, horns, foot, kit.Bolt(1.1).Move(5.6, 5.6, 1.5).Around(4))
}

// valve is drawn along Z, then laid forward.
func valve() sculpt.Shape {
	const wheelAt = 11
	rim := sculpt.Lathe(0, 24, sculpt.Arc(xy{10.8, wheelAt}, 1.2, 0, 360, 8))
	spoke := sculpt.Tube(6, 3, 0.85, xyz{1.5, 0, wheelAt - 1.8}, xyz{6, 1, wheelAt - 1.2}, xyz{10.6, 0, wheelAt})
	hub := sculpt.Rod(0.4, 12, 2.6, xyz{0, 0, wheelAt - 3.4}, xyz{0, 0, wheelAt - 0.4})
	bonnet := sculpt.Lathe(0.3, 16, outline{{0, 0}, {5.4, 0}, {5.4, 1.4}, {3, 1.4}, {2.4, 4.2}, {0, 4.2}})
	return sculpt.Join(
		sculpt.Join(rim, spoke.Around(5), hub).Paint(kit.Worn(kit.RedPaint, 1)),
		bonnet.Paint(kit.DarkPaint), kit.Bolt(0.75).Move(4.2, 0, 1.4).Around(6),
		sculpt.Join(kit.Stud(0, 6, 2, 1.4).Move(0, 0, 4.2), kit.Stud(0, 6, 1.7, 1.3).Move(0, 0, wheelAt-0.4)).Paint(kit.Brass),
		kit.Stud(0.2, 10, 0.9, wheelAt-2).Move(0, 0, 4).Paint(kit.Steel),
	).Turn(0, 90, 0)
}

func spool() sculpt.Shape {
	const radius = 24
	wood := sculpt.Finish{Colour: 0xa08664, Roughness: 0.85, Under: 0xc8ab80, Wear: 0.6, Grime: 0.8}
	cheek := sculpt.Rod(0.5, 28, radius, xyz{0, 13, 0}, xyz{0, 16, 0}).Paint(wood).
		Mark(xyz{}, left, sculpt.Finish{Colour: 0x8e7556, Roughness: 0.85}, sculpt.Disc(radius).Striped(6, 12, 0))
	for _, facing := range []xyz{left, right} {
		cheek = cheek.Mark(xyz{0, 0, 3}, facing, kit.Slot, sculpt.Disc(radius).Striped(0.45, 6, 0))
	}
	cheek = cheek.Mark(xyz{}, left, kit.Rivet, sculpt.Disc(0.45).Ring(20, 21.5)).
		Mark(xyz{0, 0, 12}, left, kit.BlackInk, sculpt.Text("GREYHAVEN", 3.2)).
		Mark(xyz{0, 0, -12}, left, kit.BlackInk, sculpt.Text("11 kV →", 3.2))
	plate := sculpt.Join(kit.Stud(0.25, 16, 6, 0.8).Paint(kit.DarkPaint), kit.Bolt(1.2).Move(9.5, 0, 0).Around(4).Turn(0, 0, 45)).
		Mark(xyz{}, up, kit.Slot, sculpt.Disc(2.6)).Place(xyz{0, 16, 0}, left)
	var turns outline
	for i := range 10 {
		turns = append(turns, sculpt.Arc(xy{17, 2.6*float32(i) - 11.7}, 1.5, -60, 60, 3)[:3]...)
	}
	cable := sculpt.Join(
		sculpt.Lathe(0, 20, append(turns, xy{17.75, 13})).Place(xyz{}, left),
		sculpt.Tube(8, 4, 1.3, xyz{0, 6, 17.5}, xyz{13, 6, 15}, xyz{21, 5, 3}, xyz{21.5, 3, -10}, xyz{19, 1, -18}),
	).Paint(sculpt.Finish{Colour: 0x9a4c28, Roughness: 0.5, Grime: 0.6})
	end := sculpt.Rod(0.3, 8, 1.6, xyz{19.3, 1.2, -17}, xyz{18.2, 0.5, -20.5}).Paint(kit.Rubber)
	side := sculpt.Join(cheek, plate)
	return sculpt.Join(side, side.Turn(0, 0, 180), cable, end).Move(0, 0, 23.85)
}

func chair() sculpt.Shape {
	cloth := sculpt.Finish{Colour: 0x8e5634, Roughness: 0.9, Under: 0xb08860, Wear: 0.4, Grime: 0.4, Seam: 1}
	stitch := sculpt.Finish{Colour: 0x5c361e, Roughness: 0.9, Relief: -0.12}
	leg := sculpt.Join(
		sculpt.Extrude(0.3, 0.9, outline{{1, 4.4}, {11, 3.2}, {11, 4.4}, {1, 7}}).Paint(kit.Steel),
		kit.Axle(0.3, 10, 1.5, 1.1, xyz{10.3, 0, 1.5}).Paint(kit.Rubber), kit.Stud(0, 6, 0.5, 1.2).Move(10.2, 0, 2.5).Paint(kit.Steel))
	column := sculpt.Join(
		sculpt.Lathe(0.25, 12, outline{{0, 3.6}, {2.2, 3.6}, {2.2, 7.4}, {1.5, 7.6}, {1.5, 12}, {0, 12}}).Paint(kit.Rubber),
		kit.Stud(0, 10, 0.9, 6).Move(0, 0, 12).Paint(kit.Chrome),
		sculpt.Box(0.4, xyz{-5, -3.5, 16.4}, xyz{4, 3.5, 18.4}).Paint(kit.Gunmetal),
		sculpt.Rod(0, 6, 0.4, xyz{1, -3, 17}, xyz{2, -10, 16.4}).Paint(kit.Rubber))
	seat := sculpt.Loft(0.8, sculpt.Slice(18.2, -8, 9, 8.6, 3, 2.6), sculpt.Slice(21.8, -9, 10.4, 9.6, 3, 2.6)).Paint(cloth).
		Mark(xyz{0.6, 0, 0}, up, stitch, sculpt.Rect(13, 0.25).Grid(1, 3, xy{0, 4.2}))
	pad := sculpt.Loft(0.8, sculpt.Slice(0, -9, 9, 9, 2.6, 3.4), sculpt.Slice(2.6, -8.6, 8.6, 8.4, 2.6, 3.4)).Paint(cloth).
		Mark(xyz{}, up, stitch, sculpt.Rect(12, 0.25).Grid(1, 3, xy{0, 4}))
	shell := sculpt.Loft(0.3, sculpt.Slice(-1, -8, 8, 8, 2.6, 3.4), sculpt.Slice(0.4, -8.9, 8.9, 8.9, 2.6, 3.4)).Paint(kit.Rubber)
	spine := sculpt.Extrude(0.2, 1.6, outline{{-4, 16.8}, {-9.6, 16.8}, {-11.2, 19}, {-12, 35}, {-11, 35}, {-10.2, 19.4}, {-9.1, 17.8}, {-4, 17.8}})
	arm := sculpt.Join(
		sculpt.Tube(6, 3, 0.6, xyz{-1, 3, 17.4}, xyz{-1, 9.5, 17.8}, xyz{-1, 11, 21}, xyz{-1, 10.8, 28}).Paint(kit.Steel),
		sculpt.Box(0.45, xyz{-6, 9.6, 27.8}, xyz{5.5, 12, 29.2}).Paint(kit.Rubber))
	backrest := sculpt.Join(pad, shell).Turn(0, 0, 180).Turn(0, 85, 0).Move(-10, 0, 35)
	return sculpt.Join(leg.Around(5), column, seat, backrest, spine.Paint(kit.Gunmetal), arm.Paired())
}
