package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
)

// gold is a finish that nothing assigns to.
var gold = sculpt.Finish{Colour: 0xe8bc58, Roughness: 0.35, Metalness: 0.8, Grime: 0.25}

// quadDamage is four blades around a blue core.
func quadDamage() sculpt.Shape {
	blade := plaque(0.35, 1.3, outline{{-1.4, 4.6}, {2.6, 4.6}, {4.4, 8.6}, {0, 14.6}, {-2.6, 8.6}}).Paint(satin)
	blade = faces(blade, 0, blueLamp, sculpt.Figure(outline{{-0.9, 6}, {0.9, 6}, {1.6, 8.6}, {0, 12}, {-1.6, 8.6}}))
	hub := drum(0.5, 12, -2, 2, 5).Paint(navyPaint)
	hub = faces(faces(hub, 0, blueLamp, sculpt.Disc(4)), 0, kit.Lamp(0xe0f0ff), sculpt.Text("4", 5))
	return sculpt.Join(spun(blade, 4).Turn(45, 0, 0), hub)
}

// invulnerability is a winged golden shield.
func invulnerability() sculpt.Shape {
	shield := faces(plaque(0.6, 1.6, shieldOutline(7.4)).Paint(gold), 0, kit.RedLamp, sculpt.Figure(shieldOutline(5.4)))
	var star outline
	for i, p := range sculpt.Arc(xy{}, 3.6, 90, 405, 7) {
		star = append(star, p.Mul(1-0.62*float32(i%2)))
	}
	all := faces(shield, 0, kit.Lamp(0xfff0c0), sculpt.Figure(star))
	for i := float32(0); i < 3; i++ {
		feather := plaque(0.25, 0.7, outline{{4, -1.4}, {13 - 2*i, -0.6}, {15.4 - 2.2*i, 1.4}, {4, 1.4}}).Paint(gold)
		all = sculpt.Join(all, feather.Turn(26-14*i, 0, 0).Move(0, 0, 1.4-2.2*i).Paired())
	}
	return all
}

func breather() sculpt.Shape {
	bottle := sculpt.Lathe(0, 12, outline{{0, -10}, {2.4, -9.6}, {3.4, -8}, {3.4, 4}, {2.4, 6}, {1, 6.8}, {1, 8.4}, {0, 8.4}}).Paint(enamel(0x3c96b4))
	bottle = faces(walls(bottle, 1, kit.WhiteInk, sculpt.Rect(9, 4)), 1, kit.BlackInk, sculpt.Text("AIR", 2))
	hose := sculpt.Tube(6, 3, 0.9, xyz{0, 3.6, 8}, xyz{1, 6, 11}, xyz{4, 5, 11.4}, xyz{5, 1, 9}).Paint(kit.Hose)
	mouthpiece := drum(0.3, 10, 3.6, 7, 2.2).Paint(satin).Mark(xyz{}, front, cyanLamp, sculpt.Disc(1.4).Striped(0.4, 0.8, 0)).Move(0, 0, 8.8)
	return sculpt.Join(bottle.Move(0, 3.6, 0).Around(2), hose.Paired(), mouthpiece, casket(0.2, 3.6, 7.2, -6.4, -4.6, 2).Paint(polymer))
}

// hazardSuit is the hood of one.
func hazardSuit() sculpt.Shape {
	rubbered := sculpt.Finish{Colour: 0xdcb41e, Roughness: 0.4, Grime: 0.35}
	hood := sculpt.Lathe(0, 14, outline{{0, -9}, {9, -9}, {8.6, -7}, {5.6, -4}, {6.6, 1}, {6.4, 6}, {4, 9.4}, {0, 10.4}}).Paint(rubbered).Scale(0.9, 1.05, 1)
	hood = kit.HazardBand(hood, xyz{0, 0, 2}, back, 8, 3)
	visor := hull(0.35, rib(2, 5.2, 0.6, 6.6, 2, 1.2), rib(6.8, 4.4, 1, 6, 1.8, 1)).Paint(polymer).Mark(xyz{0, 0, 3.8}, front, kit.GreenLamp, sculpt.Rect(6.4, 2.6))
	filter := drum(0.3, 10, 4, 9, 2.3).Paint(blued).Mark(xyz{}, front, kit.Slot, sculpt.Disc(1.6).Striped(0.35, 0.7, 0)).Turn(0, 20, 36).Move(0, 0, 0.2)
	return sculpt.Join(hood, visor, filter.Paired())
}

func silencer() sculpt.Shape {
	can := belt(belt(pipe(12, -9, 11, 2.8, 1, blued), 9, 0.8, cyanLamp), -7, 0.8, cyanLamp)
	can = flanks(can, 1, 0, kit.Slot, sculpt.Disc(0.45).Grid(8, 3, xy{1.6, 1.5}))
	return sculpt.Join(can, drum(0.2, 6, -12.4, -9, 1.9).Paint(satin)).Turn(0, -25, 0)
}

func adrenaline() sculpt.Shape {
	barrel := flanks(sleeve(10, -5, 4, 2).Paint(kit.RedLamp), -0.5, 0, clinical, dashes(6, 1.3, 0.3, 1.6))
	ends := sculpt.Join(drum(0.25, 10, -7, -5, 2.5), turned(10, outline{{4, 0}, {4, 2.5}, {6, 2.5}, {8, 0.5}}), block(0.25, -7.6, -6.6, 1.4, -4.6, 4.6)).Paint(clinical)
	steel := sculpt.Join(turned(6, outline{{8, 0.5}, {8.2, 0.3}, {14, 0}}), sleeve(6, -12, -7, 0.7), drum(0.2, 10, -13, -12, 2.2)).Paint(satin)
	return sculpt.Join(barrel, ends, steel).Turn(0, 55, 0)
}

func ancientHead() sculpt.Shape {
	stone := sculpt.Finish{Colour: 0x8a9080, Roughness: 0.9, Under: 0x5c7048, Wear: 0.8, Grime: 0.8}
	skull := sculpt.Loft(0.6, sculpt.Slice(-10, -4, 5, 4, 1.6, 2), sculpt.Slice(-4, -5, 4.6, 5.6, 2, 2), sculpt.Slice(9, -4.6, 3.6, 5, 2, 1.8)).Paint(stone).
		Mark(xyz{0, 0, 2.6}, front, kit.AmberLamp, dashes(2, 4.6, 2.2, 1.1)).Mark(xyz{0, 0, -6}, front, kit.Slot, sculpt.Rect(4.4, 0.7))
	nose := sculpt.Loft(0.3, sculpt.Slice(-3.6, 4, 7.2, 1.8, 0, 0.8), sculpt.Slice(4, 3, 5, 0.9, 0, 0.5))
	return sculpt.Join(skull, nose, block(0.4, 2, 5.6, 4.6, 3.8, 5.8), block(0.4, -1.4, 0.6, 6.4, -3, 4)).Paint(stone)
}

func bandolier() sculpt.Shape {
	strap := sculpt.Lathe(0, 16, outline{{8.4, -1.8}, {9, -1.8}, {9, 1.8}, {8.4, 1.8}, {8.4, -1.8}}).Paint(walnut)
	all := sculpt.Join(strap, block(0.25, 8.2, 9.6, 2, -2.3, 2.3).Paint(kit.Brass).Turn(0, 0, 180))
	for i := float32(0); i < 9; i++ {
		all = sculpt.Join(all, shotShell().Turn(0, 90, 0).Move(9.9, 0, 3.5).Turn(0, 0, 26*(i-4)))
	}
	return all.Turn(65, 0, 0)
}

func ammoPack() sculpt.Shape {
	cloth := sculpt.Finish{Colour: 0x7c6c48, Roughness: 0.9, Grime: 0.5, Seam: 0.7}
	bag := sculpt.Loft(0.8, sculpt.Slice(-10, -4, 4, 7, 1.8, 1.8), sculpt.Slice(6, -4, 3.6, 6.6, 1.8, 1.8)).Paint(cloth)
	flap := block(0.8, -4.4, 4.6, 7.1, 2.4, 8).Paint(olivePaint).Mark(xyz{0, 0, 5.2}, front, kit.YellowInk, sculpt.Text("AMMO", 2.2))
	pocket := block(0.6, 3, 6.2, 4.6, -8.6, -0.6).Paint(cloth).Mark(xyz{0, 0, -3}, front, polymer, dashes(2, 4.6, 1.2, 5)).Mark(xyz{0, 0, -4.4}, front, kit.Brass, dashes(2, 4.6, 1.6, 1))
	strap := sculpt.Extrude(0, 1, outline{{-4, 6}, {-7, 4}, {-7.6, -2}, {-4, -8.6}, {-4, -7.4}, {-6.9, -1.8}, {-6.4, 3.6}, {-4, 5.2}}).Paint(polymer).Move(0, 3.4, 0)
	return sculpt.Join(bag, flap, pocket, strap.Paired(), sized(upright(rocketShape()), 0.55).Move(0, 8.6, 1.4), upright(powerCell(kit.AmberLamp)).Move(0, -8.6, -3))
}
