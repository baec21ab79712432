package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/rig"
	"glint/assets/base/internal/sculpt"
	"glint/assets/skc"
	"glint/sharedgame/skeleton"
)

// fish is the swimmer: a predator of overlapping plates, which is mostly jaws.
// It is bone white and black, since water leaves little of any colour but its own.
type fish struct {
	rig.Rig
	body, head, jaw, lure, eyes, bait rig.Joint
	tail                              [4]rig.Joint
	fins                              [2]rig.Joint
	hulls                             rig.Hulls
}

// depth is the height of its spine.
const depth = 16

// stroke is a fish's pose.
type stroke struct {
	shift, angles xyz
	beat, sweep   float32 // the tail's place in its wave, and how wide that is in degrees
	curl          float32 // bends the whole body to the left
	gape, fins    float32
	dead          bool
}

func swimmer() figure {
	l := newLivery(0xf0e4c8, 0x14161c, 0x1c1c26, 0x9cff3c)
	f := &fish{}
	add := func(name string, parent rig.Joint, pivot xyz, piece shape) rig.Joint {
		return f.Add(name, parent, pivot.Add(up.Mul(depth)), piece.Move(0, 0, depth))
	}
	f.body = add("body", rig.None, xyz{}, fishBody(l))
	f.head = add("head", f.body, xyz{6, 0, 0}, fishHead(l))
	f.jaw = add("jaw", f.head, xyz{8, 0, -2.5}, fishJaw(l))
	f.lure = add("lure", f.head, xyz{12, 0, 6}, sculpt.Join(
		sculpt.Tube(5, 3, 0.3, xyz{12, 0, 5}, xyz{14, 0, 11}, xyz{20, 0, 12.6}, xyz{23.4, 0, 10}).Paint(kit.Steel), ball(6, 1).Paint(kit.Lamp(0)).Move(23.6, 0, 9.2)))
	f.bait = add("bait", f.lure, xyz{23.6, 0, 9.2}, ball(10, 1.4).Paint(l.lamp).Move(23.6, 0, 9.2))
	f.eyes = add("glare", f.head, xyz{12, 0, 2}, fishEyes(glint(1.25, l.lamp)))
	parent := f.body
	for i := range f.tail {
		x, size := -5-6*float32(i), 0.86-0.17*float32(i)
		piece := fishSegment(l, size)
		if i == len(f.tail)-1 {
			piece = sculpt.Join(piece, fin(l, outline{{-4, 1.4}, {-9, 8}, {-15, 12}, {-11.4, 3}, {-9, 0}, {-13, -8.6}, {-7.6, -5}, {-4, -1.4}}))
		}
		f.tail[i] = add("tail"+string(rune('1'+i)), parent, xyz{x, 0, 0}, piece.Move(x, 0, 0))
		parent = f.tail[i]
	}
	for i, suffix := range []string{".l", ".r"} {
		sign := 1 - 2*float32(i)
		flipper := sculpt.Join(fin(l, outline{{2.4, 0}, {0.5, 6}, {-6.6, 12.5}, {-4, 5}, {-3, 0}}), ball(8, 1.9).Paint(kit.Gunmetal)).Turn(-112, 0, 0).Move(3, 5.4, -3)
		f.fins[i] = add("fin"+suffix, f.body, xyz{3, 5.4 * sign, -3}, flipper.Scale(1, sign, 1))
	}
	f.hulls = f.Hulls()
	return figure{rig: &f.Rig, scale: 0.9, acts: f.acts(), setup: skc.File{
		TorsoBone: "body", HeadBone: "head",
		Attachments: map[string]skc.Attachment{skeleton.Muzzle: place("head", xyz{22, 0, depth - 2}), skeleton.Eyes: place("head", xyz{15, 0, depth + 2})},
	}}
}

func fin(l livery, edge outline) shape {
	return flanks(sculpt.Extrude(0.25, 0.45, edge).Paint(l.plate), xyz{}, l.under, sculpt.Rect(60, 60).Striped(0.9, 1.7, 0))
}

// hullSection is a cut through the fish at x, for a loft that is then laid lengthwise.
func hullSection(x, top, bottom, halfWidth float32) sculpt.Section {
	return sculpt.Slice(x, -top, -bottom, halfWidth, 0.6*halfWidth, 0.45*halfWidth)
}

// shoal marks the lamps of the lateral line.
func shoal(l livery, s shape, x float32, count int) shape {
	return flanks(s, xyz{x, 0, 0}, l.lamp, sculpt.Disc(0.45).Grid(count, 1, xy{1.8, 0}))
}

func fishBody(l livery) shape {
	trunk := lengthwise(sculpt.Loft(0.4, hullSection(-6, 7, -5.6, 5.4), hullSection(1, 8, -6.6, 6.2), hullSection(7.5, 7, -6, 5.6))).Paint(l.plate).
		Mark(xyz{}, down, l.ink, sculpt.Rect(30, 30))
	pump := lengthwise(sculpt.Lathe(0.2, 16, outline{{0, -5}, {1.3, -6}, {1.9, -6}, {2.3, -1}, {2.1, 2}, {1.5, 2}, {0, 0.5}})).Paint(kit.Brass).
		Mark(xyz{}, back, l.lamp, sculpt.Disc(1.2)).Mark(xyz{}, front, kit.Slot, sculpt.Disc(1.4)).Move(0, 5.8, 4)
	pipe := sculpt.Tube(6, 3, 0.6, xyz{6, 3, -6}, xyz{0, 3.6, -7.4}, xyz{-5, 2.6, -5.4}).Paint(kit.Hose)
	return sculpt.Join(shoal(l, trunk, -1, 4), pump.Paired(), pipe.Paired(), fin(l, outline{{5, 7}, {0, 13}, {-7.6, 16.4}, {-4.6, 11}, {-5, 6.6}}))
}

// fishSegment is one plate of the tail, behind its pivot.
func fishSegment(l livery, size float32) shape {
	plate := lengthwise(sculpt.Loft(0.3, hullSection(-6.6, 6.9*size, -5.4*size, 5.2*size), hullSection(-2, 7.6*size, -6*size, 5.8*size), hullSection(1.5, 6*size, -5*size, 4.4*size))).
		Paint(l.plate).Mark(xyz{}, down, l.ink, sculpt.Rect(30, 30))
	thorn := sculpt.Extrude(0.15, 0.35, outline{{-1.5, 0}, {-6.6, 3.6}, {-5.6, -0.6}}).Paint(kit.Steel).Move(0, 0, 7.2*size)
	keel := fin(l, outline{{-1.5, 0}, {-7.4, 3.8}, {-5.8, -0.4}}).Turn(-140, 0, 0).Move(0, 3.6*size, -4.6*size)
	return sculpt.Join(shoal(l, plate, -3.8, 2), thorn, keel.Paired(), ball(10, 4.8*size).Paint(kit.Hose))
}

// teeth stand along the left rim of a jaw, and point up.
func teeth() shape {
	var row []shape
	for i, length := range []float32{2, 2.6, 3, 4.2, 3.2, 2.6} {
		share := float32(i) / 5
		row = append(row, sculpt.Lathe(0, 4, outline{{0.75, 0}, {0.5, 0.55 * length}, {0, length}}).Move(11.5+10*rig.Decelerate(share)*(0.9+0.1*share), 4.6-3.9*share*share-0.6*arch(share), 0))
	}
	return sculpt.Join(row...).Paint(finish{Colour: 0xf0f0e8, Roughness: 0.25, Metalness: 0.3}).Paired()
}

func fishHead(l livery) shape {
	skull := lengthwise(sculpt.Loft(0.4, sculpt.Slice(5, -7.8, 1.6, 6.4, 3.6, 0), sculpt.Slice(13, -6.4, 1, 5.8, 3.2, 0), sculpt.Slice(19.5, -3.6, 0.6, 4, 2, 0), sculpt.Slice(23, -1.4, 0.4, 1.8, 0.8, 0))).Paint(l.plate)
	skull = skull.Mark(xyz{}, down, kit.RedInk, sculpt.Rect(60, 60))
	brow := sculpt.Extrude(0.2, 0.9, outline{{11, 5.4}, {18.4, 2.4}, {17.6, 3.8}, {9.6, 7}}).Paint(l.under).Turn(0, 0, -12).Move(0.4, 8, 0)
	gill := sculpt.Extrude(0.25, 0.6, outline{{10.6, 3.4}, {9.4, -1}, {4, -2.4}, {2.6, 1}, {4.4, 4.6}}).Paint(kit.Steel).
		Mark(xyz{6.4, 0, 1.2}, left, kit.Slot, sculpt.Rect(0.45, 3.6).Grid(3, 1, xy{1.2, 0})).Turn(0, 0, -9).Move(0, 7.6, 0)
	gullet := sculpt.Box(0, xyz{6, -4, -5}, xyz{10, 4, -1}).Paint(kit.Slot).Mark(xyz{0, 0, -3}, front, l.lamp, sculpt.Disc(1.4))
	return sculpt.Join(skull, brow.Paired(), fishEyes(lens(1.25)), gill.Paired(), gullet, teeth().Scale(1, 0.92, -0.8).Move(-0.4, 0, -0.5))
}

func fishEyes(left shape) shape { return left.Place(xyz{14.4, 5.3, 2.2}, xyz{0.45, 1, 0.15}).Paired() }

func fishJaw(l livery) shape {
	jaw := lengthwise(sculpt.Loft(0.35, faced(6, 2.4, 7, 5.8, 2.4), faced(15, 3.4, 7.2, 5.4, 2.2), faced(20.5, 3.4, 6, 4, 1.6), faced(23.6, 3.2, 4.6, 1.8, 0.8))).Paint(kit.Steel).
		Mark(xyz{}, up, kit.RedInk, sculpt.Rect(6, 44))
	return sculpt.Join(jaw, teeth().Move(0.6, 0, -3.5), hinge(2.1, 6.9, xyz{8, 0, -2.5}))
}
