package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
)

func ivory() finish {
	return finish{Colour: 0xe2d8c0, Roughness: 0.35, Under: 0x6c6258, Wear: 0.3, Grime: 0.5}
}

func spike(radius, length float32) shape {
	return sculpt.Lathe(0, 5, outline{{radius, 0}, {0.65 * radius, 0.5 * length}, {0, length}}).Paint(ivory())
}

func chargerArmour(l livery) armour {
	a := l.trooper()
	a.chest, a.head, a.eyes = chargerChest(l), chargerHead(l), chargerEyes(l)
	a.thigh, a.shin = a.thigh.Scale(1.25, 1.2, 1), sculpt.Join(a.shin.Scale(1.15, 1.2, 1), spike(1.3, 4.5).Place(xyz{4.6, 0, 0}, xyz{1, 0, 0.5}))
	a.foot = a.foot.Scale(1, 1.25, 1)
	a.toes = sculpt.Extrude(0.2, 1.5, outline{{5.5, 0}, {11, 0}, {8.6, 2.4}, {4, 3.4}}).Paint(ivory()).Row(2, xyz{0, 3.8, 0})

	shoulder := sculpt.Join(pauldron(l.plate, 1.5).Mark(xyz{0, 0, -1}, left, l.ink, sculpt.Rect(7, 3).Striped(0.7, 1.9, 65)),
		spike(1.5, 6.5).Place(xyz{0, 2.4, 4}, xyz{-0.2, 0.6, 1}).Row(2, xyz{4, 0, 0}))
	upper := a.arms[onLeft].upper.Scale(1.35, 1.3, 1.08)
	forearm := ahead(sculpt.Loft(0.35, cut(-15, -3, 3, 2.6, 1.1), cut(-6, -4.6, 3.8, 3.8, 1.5), cut(-1, -4, 1.8, 2.8, 1.1)).Paint(l.plate).
		Mark(xyz{0, 0, -8}, left, kit.Slot, sculpt.Rect(1.8, 6)).Mark(xyz{0, 0, -8}, left, l.lamp, sculpt.Rect(0.8, 5)))
	steel := finish{Colour: 0xc8ccd0, Roughness: 0.25, Metalness: 0.8, Grime: 0.4}
	blade := sculpt.Extrude(0.4, 0.55, outline{{0, 2.6}, {8, 3.2}, {15, 1.2}, {20, -4.4}, {13.5, -1.8}, {9.6, -1.4}, {8.6, -2.8}, {7, -1.6}, {5.6, -3.2}, {4, -1.9}, {0, -2.6}}).Paint(steel)
	hand := sculpt.Join(blade, hinge(2.6, 1.9, xyz{1.6, 0, 0}))
	a.arms = [2]armArmour{{shoulder, upper, forearm, hand}, {mirrored(shoulder), upper, forearm, hand}}
	return a
}

func chargerChest(l livery) shape {
	ribs := sculpt.Loft(0.4, cut(48, -4.4, 4.4, 5.8, 1.8), cut(55, -7, 7, 10.6, 3), cut(61.5, -6.5, 4.6, 11.4, 3)).Paint(l.under).
		Mark(xyz{0, 0, 51.6}, front, l.lamp, chevrons(2, 2))
	hump := sculpt.Loft(0.45, sculpt.Slice(51, -6.6, -2, 4, 1.6, 0), sculpt.Slice(58, -10.4, 0, 9, 3.4, 0), sculpt.Slice(64, -8.4, 4.6, 8.6, 3, 0), sculpt.Slice(67, -4.4, 3.4, 5, 1.6, 0)).
		Paint(l.plate).Mark(xyz{0, 0, 55.4}, back, l.lamp, kit.Louvres(2.2, 3, 1.1).Grid(2, 1, xy{5.4, 0}))
	breast := sculpt.Loft(0.3, faced(53.6, 3, 7.4, 3.4, 1.2), faced(57, 3, 8.4, 4.6, 1.6), faced(60, 3, 6.4, 4.2, 1.4)).Paint(l.plate).Turn(0, 0, 16).Move(0, 3.6, 0)
	vein := sculpt.Tube(6, 3, 0.9, xyz{-8, 4, 53}, xyz{-4, 9, 50}, xyz{3, 7.6, 50.4}, xyz{6, 3, 54}).Paint(kit.Hose)
	pieces := []shape{ribs, hump, breast.Paired(), vein.Paired(), kit.Axle(0, 8, 3.6, 13.5, xyz{0.5, 0, 57.6}).Paint(kit.Hose)}
	for _, ridge := range [][2]xyz{{{-1, 0, 66.4}, {-0.4, 0, 1}}, {{-6, 0, 65}, {-1, 0, 1}}, {{-9, 0, 60.5}, {-1, 0, 0.5}}} {
		pieces = append(pieces, spike(1.6, 5).Place(ridge[0], ridge[1]))
	}
	return sculpt.Join(pieces...)
}

// chargerHead is a ram's plate.
func chargerHead(l livery) shape {
	skull := lengthwise(sculpt.Loft(0.35, sculpt.Slice(-2, -4.4, 1, 3.6, 1.6, 0), sculpt.Slice(3.5, -5.4, 1, 4.6, 2, 0), sculpt.Slice(10, -1.6, 1, 2.6, 1, 0))).Paint(l.plate).
		Mark(xyz{}, up, l.ink, sculpt.Rect(1.4, 30)).Mark(xyz{}, front, l.ink, sculpt.Rect(1.4, 30))
	fangs := spike(0.55, 2).Place(xyz{7, 2.6, -0.9}, down).Row(3, xyz{2, -0.6, 0})
	return sculpt.Join(skull, fangs.Paired())
}

// chargerEyes includes the fire in its throat.
func chargerEyes(l livery) shape {
	eye := sculpt.Extrude(0, 0.8, outline{{4.6, 1.2}, {8, 0.5}, {4.6, 2.6}}).Turn(0, 0, -17).Move(0.4, 5, 0)
	return sculpt.Join(eye.Paired(), sculpt.Box(0, xyz{-1, -2.4, -3}, xyz{3.4, 2.4, -0.6})).Paint(l.lamp)
}

func chargerHorns() shape {
	piece := func(radius float32, from, to xyz, tip float32) shape {
		return sculpt.Lathe(0, 9, outline{{0, -0.6}, {radius, -0.3}, {tip, to.Sub(from).Len() + 0.3}}).Place(from, to.Sub(from))
	}
	a, b, c, d := xyz{1.5, 3.4, 3.4}, xyz{2.4, 8, 5}, xyz{7, 9.6, 6.4}, xyz{14, 7.6, 9}
	return sculpt.Join(piece(2.1, a, b, 1.7), piece(1.8, b, c, 1.25), piece(1.3, c, d, 0)).Paint(ivory()).Paired()
}

func chargerJaw(l livery) shape {
	jaw := lengthwise(sculpt.Loft(0.3, faced(-1.5, 1.6, 4.8, 3.6, 1.4), faced(9.4, 2, 3.6, 2.4, 0.9))).Paint(l.under)
	return sculpt.Join(jaw, spike(0.7, 3).Place(xyz{8.4, 2, -2.4}, xyz{0.3, 0.3, 1}).Paired())
}
