package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
)

func tankArmour(l livery) (a armour) {
	a.chest, a.head, a.waist = tankChest(l), tankHead(l), bellows(6.6, 8, 35, 44)
	a.eyes = sculpt.Loft(0, faced(1.9, 0, 5.3, 3.9, 2.1), faced(3.6, 0, 5.3, 3.9, 2.1)).Paint(l.lamp)
	a.pelvis = sculpt.Join(
		sculpt.Loft(0.4, cut(32, -7.5, 7.5, 9.5, 3), cut(37, -7.4, 7.4, 9.4, 3)).Paint(l.under), kit.Axle(0, 8, 4.2, 10, xyz{0, 0, 31.5}).Paint(kit.Rubber),
		kit.HazardBand(sculpt.Loft(0.4, cut(25, -4, 6, 2, 0), cut(32, -8.6, 9.4, 3.4, 0), cut(36.5, -8.2, 8.8, 3.6, 0)).Paint(l.plate), xyz{0, 0, 34}, front, 6, 2.4))
	a.thigh = sculpt.Join(
		sculpt.Loft(0.4, cut(-11, -3.8, 4.2, 4.2, 1.6), cut(1, -5.2, 5.4, 4.8, 2)).Paint(l.under),
		sculpt.Loft(0.4, faced(-8.5, 3, 5.8, 3.4, 1.2), faced(3.5, 2.6, 6.8, 5.2, 1.6)).Paint(l.plate).
			Mark(xyz{0, 0, -2}, front, kit.Rivet, kit.CornerRivets(0.4, 3.6, 7)).Turn(0, 0, 80),
		hinge(4, 5.2, xyz{0, 0, -13.6}))
	a.shin = sculpt.Join(
		sculpt.Loft(0.45, cut(-11.6, -6.2, 5.6, 6, 2.2), cut(-6, -6.6, 5, 5.8, 2.2), cut(-2, -3.4, 3.6, 4.4, 1.6)).Paint(l.plate).
			Mark(xyz{-0.5, 0, -8}, left, kit.Slot, kit.Louvres(4.4, 3, 1.2)),
		kit.HazardBand(sculpt.Loft(0.4, faced(-6.5, 3, 6.6, 3.4, 1.4), faced(-0.5, 2.6, 7.8, 4.4, 1.8), faced(4.4, 3.6, 6, 3, 1)).Paint(l.under), xyz{0, 0, -3}, front, 9, 2.6))
	a.foot = sculpt.Join(
		sculpt.Loft(0, sculpt.Slice(0, -7.5, 7, 5.8, 2, 0), sculpt.Slice(1.6, -7.8, 7, 6.2, 2, 0)).Paint(kit.Rubber),
		sculpt.Loft(0.4, sculpt.Slice(1.6, -7.6, 7, 6, 2, 0), sculpt.Slice(6, -4.6, 4, 4.4, 1.4, 0)).Paint(l.under))
	a.toes = sculpt.Extrude(0.3, 1.8, outline{{7, 0}, {13, 0}, {12.6, 1.8}, {9, 4.6}, {5.4, 4.8}}).Paint(l.plate).Row(3, xyz{0, 4.1, 0})

	shoulder := kit.HazardBand(pauldron(l.plate, 1.85), xyz{0, 0, -3}, left, 16, 2.8)
	upper := sculpt.Join(sculpt.Loft(0.35, cut(-11, -3.2, 3.2, 3.2, 1.2), cut(0, -4.2, 4.2, 3.8, 1.5)).Paint(l.under), hinge(3.6, 4.2, xyz{0, 0, -13.6}))
	gauntlet := ahead(sculpt.Loft(0.45, cut(-14, -4, 4, 4, 1.5), cut(-6, -5.4, 4.8, 5, 1.9), cut(-1.5, -4.6, 2.6, 4, 1.5)).Paint(l.plate).
		Mark(xyz{0, 0, -9}, left, l.ink, chevrons(2, 2)))
	breech := lengthwise(sculpt.Lathe(0.4, 10, outline{{0, -4}, {3.8, -4}, {5.6, 1.5}, {5.6, 12}, {4.6, 15.5}, {0, 15.5}})).Paint(l.plate).
		Mark(xyz{7, 0, 0}, left, kit.Slot, sculpt.Rect(7, 2.8)).Mark(xyz{7, 0, 0}, left, l.lamp, sculpt.Rect(0.7, 2).Grid(5, 1, xy{1.3, 0}))
	a.arms = [2]armArmour{
		{shoulder, upper, gauntlet, l.fist().Scale(1.7, 2, 1.9)},
		{mirrored(shoulder), upper, kit.HazardBand(breech, xyz{10, 0, 0}, up, 9, 2.6), shape{}},
	}
	return a
}

// tankBarrel is drawn about the wrist.
func tankBarrel(l livery) shape {
	tip := cannonTip[0]
	tube := sculpt.Lathe(0, 10, outline{{3.3, 0}, {3.3, 7}, {2.3, 8}, {2.3, tip - 5}}).Paint(kit.Steel)
	brake := sculpt.Loft(0.35, cut(tip-5.4, -2.8, 2.8, 3.6, 1.2), cut(tip, -2.8, 2.8, 3.6, 1.2)).Paint(l.under).Mark(xyz{}, up, kit.Slot, sculpt.Disc(2))
	return lengthwise(sculpt.Join(tube, flanks(brake, xyz{0, 0, tip - 2.7}, kit.Slot, kit.Louvres(2.6, 3, 1.4))))
}

// tankPod is drawn about its pivot.
func tankPod(l livery) shape {
	box := sculpt.Extrude(0.4, 5.2, outline{{-7, 0.6}, {6.4, 0.6}, {6.4, 5.8}, {8.4, 6}, {8, 6.8}, {-5.4, 6.8}, {-7, 5}}).Paint(l.under)
	pieces := []shape{kit.HazardBand(flanks(box, xyz{0, 0, 3.4}, kit.WhiteInk, sculpt.Text("HE", 2.6)), xyz{5, 0, 0}, up, 10, 2.6), hinge(2.2, 3, xyz{0, 0, -1})}
	pieces = append(pieces, sculpt.Rod(0, 8, 1.6, xyz{0, 0, -7}, xyz{}).Paint(kit.Chrome))
	for _, tube := range podTubes {
		pieces = append(pieces, sculpt.Lathe(0, 8, outline{{1.4, -1.2}, {1.25, 0.2}, {0.7, 1.4}, {0, 2}}).Paint(kit.RedInk).Place(tube, front))
	}
	return sculpt.Join(pieces...)
}

// tankHead is a turret's cupola, sunk into the chest.
func tankHead(l livery) shape {
	slit := sculpt.Loft(0, cut(1, -3, 5, 3.6, 2), cut(4, -3, 5, 3.6, 2)).Paint(kit.Lamp(0))
	dome := sculpt.Loft(0.3, cut(3.4, -4.6, 6.4, 4.6, 2.4), cut(5, -4.6, 5.4, 4.4, 2.4), cut(6.8, -3.4, 2.6, 2.8, 1.4)).Paint(l.under)
	jaw := sculpt.Loft(0.3, cut(-2.4, -3, 4.6, 3.4, 1.6), cut(2.1, -4.4, 6.4, 4.6, 2.4)).Paint(kit.Steel).
		Mark(xyz{0, 0, 0.2}, front, kit.Slot, sculpt.Rect(0.5, 2.6).Grid(5, 1, xy{1.1, 0}))
	return sculpt.Join(slit, dome, jaw)
}

func tankChest(l livery) shape {
	hull := sculpt.Loft(0.55, cut(41, -7, 7.5, 9, 3), cut(49, -10.5, 10.5, 14, 4), cut(56, -10.5, 9, 14.4, 4), cut(62, -9.5, 1.5, 12.5, 3)).Paint(l.under)
	glacis := sculpt.Loft(0.5, faced(43, 5, 10, 6.4, 2.4), faced(50, 5, 14.4, 12, 4.6), faced(55.6, 5, 12.6, 11.6, 4)).Paint(l.plate).
		Mark(xyz{0, 0, 46.6}, front, kit.Slot, sculpt.Rect(8, 4.2)).Mark(xyz{0, 0, 46.6}, front, l.lamp, sculpt.Rect(0.7, 3.4).Grid(5, 1, xy{1.5, 0})).
		Mark(xyz{0, 0, 52.8}, front, l.ink, sculpt.Text("T-88", 3)).Mark(xyz{0, 0, 52.8}, front, kit.Rivet, kit.CornerRivets(0.45, 13.4, 3))
	cowl := sculpt.Extrude(0.4, 1.5, outline{{-9, 58}, {11.5, 54}, {10, 60}, {3, 65}, {-7, 65}}).Paint(l.plate).Move(0, 6.8, 0)
	engine := sculpt.Loft(0.45, sculpt.Slice(43, -12, -7, 6, 1.6, 0), sculpt.Slice(47, -15, -7, 8, 2, 0), sculpt.Slice(63, -14, -5, 8, 2, 0)).Paint(l.plate).
		Mark(xyz{0, 0, 53}, back, kit.Slot, sculpt.Rect(9, 8)).Mark(xyz{0, 0, 53}, back, l.lamp, kit.Louvres(8, 5, 1.5))
	pipes := stack(1.9, 19, l.lamp).Turn(0, -5, 0).Row(2, xyz{0, 5, 0}).Move(-10, -9.5, 53)
	socket := kit.Axle(0, 10, 4.6, 18, xyz{-1, 0, 54.5}).Paint(kit.Hose)
	feed := sculpt.Tube(8, 3, 1.4, xyz{-11, 7, 47}, xyz{-6, 13, 44}, xyz{3, 12, 43.6}, xyz{8, 7, 45}).Paint(kit.Hose)
	headlamp := sculpt.Join(lens(1.3), glint(1.3, kit.AmberLamp)).Place(xyz{11.4, 10, 53}, xyz{1, 0.35, 0})
	eyebolt := sculpt.Tube(5, 2, 0.5, xyz{-4, 6.8, 64.6}, xyz{-3.4, 6.8, 67}, xyz{-0.6, 6.8, 67}, xyz{0, 6.8, 64.6}).Paint(kit.Steel)
	return sculpt.Join(hull, glacis, sculpt.Join(feed, headlamp).Paired(), mirrored(eyebolt), cowl.Paired(), kit.HazardBand(engine, xyz{0, 0, 60}, back, 11, 2.4), pipes, socket)
}
