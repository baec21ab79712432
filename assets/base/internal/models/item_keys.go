package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
)

func doorKey(paint, glow sculpt.Finish) func() sculpt.Shape {
	return func() sculpt.Shape {
		bow := plaque(0.4, 1.2, sculpt.Arc(xy{0, 6}, 5.8, 0, 300, 5)).Paint(paint)
		bow = faces(faces(bow, 6, glow, sculpt.Disc(3.6)), 6, kit.Slot, sculpt.Disc(1.8))
		blade := plaque(0.2, 0.7, outline{
			{-1.5, 1.4}, {-1.5, -11}, {0, -12.4}, {4.4, -11}, {4.4, -9}, {1.5, -9}, {1.5, -7.4}, {3.6, -7.4}, {3.6, -5.4}, {1.5, -5.4}, {1.5, 1.4},
		}).Paint(satin)
		return sculpt.Join(bow, faces(blade, -5, glow, sculpt.Rect(0.9, 10)))
	}
}

func securityPass() sculpt.Shape {
	card := faces(block(0.25, -0.45, 0.45, 6, -9, 8).Paint(clinical), 5.6, kit.AmberLamp, sculpt.Rect(11, 3.2))
	card = faces(faces(card, 5.6, kit.BlackInk, sculpt.Text("PASS", 2.2)), -7, kit.BlackInk, sculpt.Rect(9, 1.8).Striped(0.35, 0.75, 90))
	card = faces(faces(card, -0.8, navyPaint, sculpt.Rect(7, 7.6)), 0.4, clinical, sculpt.Disc(1.5))
	card = faces(card, -3, clinical, sculpt.Figure(mirrored(outline{{0, -1.2}, {2.8, -1.2}, {2.2, 1.2}, {0, 1.6}})))
	return sculpt.Join(card, block(0.2, -0.8, 0.8, 1.4, 7.4, 10).Paint(satin)).Turn(10, 0, 0)
}

func dataDisc() sculpt.Shape {
	disc := turned(24, outline{{-0.3, 1.4}, {-0.3, 9}, {0.3, 9}, {0.3, 1.4}, {-0.3, 1.4}}).Paint(sculpt.Finish{Colour: 0xd0d4e0, Roughness: 0.25, Metalness: 0.8})
	disc = faces(faces(disc, 0, navyPaint, sculpt.Disc(3.6)), 0, cyanLamp, sculpt.Disc(8.4).Without(sculpt.Disc(7.8)))
	return faces(disc, 5.4, kit.BlackInk, sculpt.Text("DATA", 1.8)).Turn(0, -12, 0)
}

func powerCube() sculpt.Shape {
	glowing := walls(block(0, -4.6, 4.6, 4.6, -4.6, 4.6).Paint(fireLamp), 0, polymer, sculpt.Rect(4, 4).Without(sculpt.Rect(2.4, 2.4)))
	corner := sculpt.Box(0.4, xyz{2.4, 2.4, 2.4}, xyz{5.6, 5.6, 5.6}).Paint(satin).Around(4)
	return sculpt.Join(glowing, corner, corner.Scale(1, 1, -1)).Turn(35, 25, 0)
}

func pyramidKey() sculpt.Shape {
	level := func(z float32) sculpt.Section {
		half := 0.56 * (9 - z)
		return sculpt.Slice(z, -half, half, half, 0, 0)
	}
	base := walls(sculpt.Loft(0.35, level(-6), level(1)).Paint(kit.Seamed(gold, 0.6)), -2.6, cyanLamp, sculpt.Disc(1.7).Without(sculpt.Disc(0.9)))
	return sculpt.Join(base, sculpt.Loft(0, level(2.6), level(9)).Paint(gold), casket(0, 2.8, 2.8, 1, 2.6, 0).Paint(cyanLamp))
}

func dataSpinner() sculpt.Shape {
	cone := sculpt.Lathe(0.25, 12, outline{{0, 4}, {5, 4}, {5, 5.4}, {1.2, 7.4}, {0, 11}}).Paint(satin)
	platters := sculpt.Rod(0, 12, 6.6, xyz{0, 0, -0.3}, xyz{0, 0, 0.3}).Row(3, xyz{0, 0, 2.2}).Paint(copper)
	return sculpt.Join(cone, cone.Scale(1, 1, -1), platters, upright(sleeve(12, -4, 4, 4)).Paint(kit.Lamp(0xc060ff))).Turn(14, 0, 0)
}

// helmet is a cyborg's head, about the origin.
func helmet(paint, eye sculpt.Finish) sculpt.Shape {
	skull := sculpt.Loft(0.35, sculpt.Slice(-4, -2.6, 3.6, 2.4, 1, 1.4), sculpt.Slice(0.4, -4.2, 4.4, 3.7, 1.6, 2), sculpt.Slice(4.2, -3, 2.4, 2.4, 1.2, 1.2)).Paint(paint).
		Mark(xyz{0, 0, 0.5}, front, kit.Slot, sculpt.Rect(6.4, 1.8)).Mark(xyz{0, 0, 0.5}, front, eye, sculpt.Rect(4.6, 0.7)).
		Mark(xyz{0, 0, -2.4}, front, kit.Slot, dashes(3, 0.8, 0.35, 1.8))
	return sculpt.Join(skull, kit.Axle(0.2, 8, 1.5, 4.2, xyz{-0.4, 0, 0}).Paint(blued))
}

func commanderHead() sculpt.Shape {
	crest := sculpt.Extrude(0.2, 0.6, outline{{3.8, 1.6}, {2.6, 5.6}, {-5.4, 6}, {-3.6, 1.6}}).Paint(gold)
	return sized(sculpt.Join(helmet(rustPaint, kit.RedLamp), crest, tornCables().Turn(0, 90, 0).Move(0, 0, -3.4)), 1.6)
}

func airstrikeMarker() sculpt.Shape {
	body := sculpt.Lathe(0.3, 10, outline{{0, -6}, {3.4, -6}, {3.4, 2}, {2, 3.4}, {0, 3.4}}).Paint(olivePaint)
	body = faces(body, -2, kit.YellowInk, sculpt.Disc(2.3).Without(sculpt.Disc(1.7)))
	leg := sculpt.Extrude(0.15, 0.6, outline{{2.6, -3}, {8, -10}, {6.4, -10}, {2.6, -5.6}}).Paint(blued)
	return sculpt.Join(faces(body, -2, kit.YellowInk, plus(1)), leg.Around(3), kit.Stud(0.5, 8, 1.7, 3).Move(0, 0, 3.4).Paint(kit.RedLamp),
		sculpt.Rod(0, 5, 0.3, xyz{0, 2.6, 2}, xyz{0, 3.4, 13}).Paint(satin))
}
