package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
	"glint/assets/skc"
	"glint/sharedgame/skeleton"
)

// rangerSkins are what players choose among. A team's is its colour all over, and no other is near it.
func rangerSkins() []variant {
	return []variant{
		{"red", rangerIn(0xf02418, 0xc01812, 0xff3820)},
		{"blue", rangerIn(0x2468ff, 0x1848d8, 0x40a0ff)},
		{"green", rangerIn(0x58b040, 0x30582c, 0xb0ff50)},
		{"yellow", rangerIn(0xf0c020, 0x404044, 0xffe8a0)},
		{"violet", rangerIn(0xd8d0e0, 0x9038b8, 0xf070ff)},
	}
}

func rangerIn(shell, plate, lamp sculpt.Colour) func() figure {
	return func() figure {
		l := newLivery(plate, 0x363c46, 0xeceae2, lamp)
		outer := kit.Worn(l.plate, 0.15)
		outer.Colour = shell
		return ranger(l, outer)
	}
}

// ranger is the player: a suit in two colours with a golden visor. Its weapons are models of their own.
func ranger(l livery, outer finish) figure {
	a := l.trooper()
	a.chest, a.head = rangerChest(l, outer), rangerHead(l, outer)
	a.thigh, a.shin = a.thigh.Scale(1.08, 1.08, 1), a.shin.Scale(1.08, 1.1, 1)
	shoulder := pauldron(outer, 1.1).Mark(xyz{0, 0, -1}, left, l.plate, sculpt.Rect(12, 1.4))
	a.arms[onLeft].pauldron, a.arms[onRight].pauldron = shoulder, mirrored(shoulder)
	pouch := sculpt.Box(0.25, xyz{-6.4, 2.6, 38.6}, xyz{-3.6, 6, 42.4}).Paint(outer)
	a.pelvis = sculpt.Join(a.pelvis, pouch.Paired())

	b := newBiped(humanBuild(), a)
	b.support = xyz{14, 0, 0.6}
	b.brace(3.5, 1.5, 10)
	b.ready.hips[2], b.ready.pelvis[2] = -1.6, -12
	b.ready.aimFromChest()
	return b.figure(1, map[string]skc.Attachment{skeleton.Weapon: place("hand.r", b.fist())}, rangerActs(b)...)
}

func rangerHead(l livery, outer finish) shape {
	gold := finish{Colour: 0xf0b040, Roughness: 0.12, Metalness: 1}
	shell := sculpt.Lathe(0, 12, outline{{2.6, 0}, {3.9, 1.6}, {4.3, 4.6}, {3.8, 7.2}, {2.3, 8.9}, {0, 9.4}}).Scale(1.1, 0.94, 1).Paint(outer).
		Mark(xyz{}, up, l.plate, sculpt.Rect(2.2, 14)).Mark(xyz{0, 0, 5}, back, l.plate, sculpt.Rect(2.2, 14))
	visor := sculpt.Lathe(0, 12, outline{{2.6, 2.2}, {3.4, 3.4}, {3.6, 5}, {3.2, 6.6}}).Scale(1.1, 1.02, 1).Move(1.7, 0, 0).Paint(gold)
	brow := sculpt.Loft(0.2, faced(6.3, 0, 6, 3.9, 2.4), faced(7.6, 0, 4.6, 3.4, 2)).Paint(l.plate)
	chin := sculpt.Loft(0.2, faced(-0.2, 0, 4.6, 2.4, 1.4), faced(2.7, 0, 5.8, 3.8, 2.6)).Paint(outer).
		Mark(xyz{0, 0, 1.2}, front, kit.Slot, sculpt.Rect(0.3, 1.4).Grid(3, 1, xy{0.7, 0}))
	ear := kit.Stud(0.2, 8, 1.7, 1.2).Paint(l.under).Mark(xyz{}, up, l.lamp, sculpt.Disc(0.6)).Place(xyz{-0.2, 3.6, 4}, left)
	neck := sculpt.Rod(0, 8, 2.2, xyz{-0.4, 0, -2.5}, xyz{0, 0, 1}).Paint(kit.Hose)
	return sculpt.Join(shell, visor, brow, chin, ear.Paired(), neck)
}

func rangerChest(l livery, outer finish) shape {
	core := sculpt.Loft(0.35, cut(48.5, -4.2, 4.2, 5.8, 1.8), cut(55, -5.6, 5, 8.6, 2.2), cut(61, -5, 3.4, 8.6, 2)).Paint(l.plate)
	cuirass := sculpt.Loft(0.3, faced(51.5, 2, 5.6, 3.4, 1.6), faced(56.5, 2, 7.2, 7.4, 3), faced(60.8, 2, 5, 6.6, 2.4)).Paint(outer).
		Mark(xyz{0, 0, 57.4}, front, l.plate, chevrons(3.4, 1)).Mark(xyz{0, 0, 53.6}, front, l.lamp, sculpt.Rect(2.2, 0.6))
	collar := sculpt.Lathe(0, 10, outline{{5, 60}, {4.5, 62.6}, {3.6, 62.6}, {2.8, 60}}).Paint(l.under)
	pack := sculpt.Loft(0.3, sculpt.Slice(49.5, -7.6, -4, 2.6, 1, 0), sculpt.Slice(53, -9.6, -4, 3.4, 1, 0), sculpt.Slice(62, -8.8, -4, 3.4, 1, 0)).Paint(outer).
		Mark(xyz{0, 0, 56.5}, back, kit.Slot, sculpt.Rect(2.2, 6)).Mark(xyz{0, 0, 56.5}, back, l.lamp, kit.Louvres(1.6, 5, 1.1))
	bottle := sculpt.Lathe(0, 10, outline{{0, 49.6}, {1.2, 49.8}, {2, 51}, {2, 59}, {1.2, 60.4}, {0, 60.6}}).Paint(kit.Steel).
		Mark(xyz{0, 0, 55}, xyz{-1, 1, 0}, l.plate, sculpt.Rect(6, 1).Grid(1, 2, xy{0, 5})).Move(-6.8, 5.2, 0)
	socket := kit.Axle(0, 8, 2.7, 10.4, xyz{-0.5, 0, 57.6}).Paint(kit.Hose)
	return sculpt.Join(core, cuirass, collar, pack, bottle.Paired(), socket)
}
