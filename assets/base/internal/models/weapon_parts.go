package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
)

// The finishes of weapons and items. Nothing assigns to them.
var (
	blued   = sculpt.Finish{Colour: 0x565c64, Roughness: 0.4, Metalness: 0.7, Under: 0xb4b8bc, Wear: 0.2, Grime: 0.3, Grain: xyz{5, 0.5, 0.5}}
	satin   = sculpt.Finish{Colour: 0xa4a8ac, Roughness: 0.38, Metalness: 0.85, Grime: 0.3, Grain: xyz{9, 0.5, 0.5}}
	copper  = sculpt.Finish{Colour: 0xd08454, Roughness: 0.35, Metalness: 0.9, Grime: 0.3}
	polymer = sculpt.Finish{Colour: 0x404247, Roughness: 0.6, Under: 0x66686a, Wear: 0.08, Grime: 0.15}
	walnut  = sculpt.Finish{Colour: 0x6e4024, Roughness: 0.42, Under: 0xa87c4c, Wear: 0.12, Grime: 0.55, Grain: xyz{8, 0.4, 0.4}}

	slatePaint, bonePaint, olivePaint = enamel(0x5c6874), enamel(0xc8c4b6), enamel(0x606a44)
	ochrePaint, rustPaint, navyPaint  = enamel(0xd0982a), enamel(0xa23c28), enamel(0x35557e)

	orangeTrim = sculpt.Finish{Colour: 0xd0601e, Roughness: 0.5}
	groove     = sculpt.Finish{Colour: 0x1c1d1f, Roughness: 0.7, Relief: -0.08}
	screw      = sculpt.Finish{Colour: 0xa8acb0, Roughness: 0.35, Metalness: 0.9, Relief: 0.08}

	cyanLamp, blueLamp, fireLamp = kit.Lamp(0x40e0ff), kit.Lamp(0x3c78ff), kit.Lamp(0xff8a1c)
)

// enamel is paint over steel, rubbed through at the edges.
func enamel(colour sculpt.Colour) sculpt.Finish {
	return sculpt.Finish{Colour: colour, Roughness: 0.45, Under: 0x8c9094, Wear: 0.22, Grime: 0.4}
}

const gripRake = 14 // degrees

// pistolGrip has its trigger and guard, under a receiver that begins at z = 5.
func pistolGrip(finish sculpt.Finish) sculpt.Shape {
	handle := sculpt.Loft(0, sculpt.Slice(-5.6, -2.8, 2.5, 1.55, 0.9, 0.7), sculpt.Slice(2.5, -2.4, 2.4, 1.5, 0.9, 0.7), sculpt.Slice(6.2, -3.6, 2.4, 1.4, 0.9, 0.7))
	handle = flanks(handle.Paint(finish), 0, -1, groove, sculpt.Rect(2.8, 7).Striped(0.15, 0.6, 45))
	guard := sculpt.Extrude(0, 0.55, outline{{2.4, 1.9}, {8.8, 1.6}, {9.8, 2.6}, {10, 5.4}, {9.3, 5.4}, {9.1, 2.9}, {8.5, 2.2}, {2.4, 2.5}})
	blade := sculpt.Extrude(0, 0.35, outline{{4.6, 5.4}, {4.8, 3.6}, {5.9, 2.7}, {5.5, 3.9}, {5.7, 5.4}})
	return sculpt.Join(handle.Turn(0, gripRake, 0), guard.Paint(polymer), blade.Paint(satin))
}

// foregrip is an upright handle about a point, which reaches 7 up from there.
func foregrip(at xyz) sculpt.Shape {
	return sculpt.Lathe(0, 8, outline{{0, -5.6}, {2, -5.6}, {1.5, -4.4}, {1.5, 4.4}, {2.3, 7}}).Paint(ribbed(polymer, 1.2)).Move(at.Elem())
}

// toothedRail is a sight's mount, standing on some z.
func toothedRail(rear float32, teeth int, z float32) sculpt.Shape {
	const pitch = 1.6
	side := outline{{rear + pitch*float32(teeth) - 0.6, z}, {rear, z}}
	for i := range teeth {
		x := rear + pitch*float32(i)
		side = append(side, xy{x, z + 0.9}, xy{x + 1, z + 0.9})
		if i < teeth-1 {
			side = append(side, xy{x + 1, z + 0.45}, xy{x + pitch, z + 0.45})
		}
	}
	return sculpt.Extrude(0, 1, side).Paint(blued)
}

// notchSight and postSight stand on the origin, and are 0.9 high.
func notchSight(dot sculpt.Finish) sculpt.Shape {
	ear := sculpt.Box(0.06, xyz{-0.5, 0.28, -0.2}, xyz{0.5, 1, 0.9}).Paint(polymer).Mark(xyz{0, 0.64, 0.55}, back, dot, sculpt.Disc(0.16))
	return sculpt.Join(ear.Paired(), block(0, -0.45, 0.45, 0.3, -0.2, 0.3).Paint(polymer))
}

func postSight(dot sculpt.Finish) sculpt.Shape {
	return block(0.05, -0.6, 0.6, 0.24, -0.4, 0.9).Paint(polymer).Mark(xyz{0, 0, 0.6}, back, dot, sculpt.Disc(0.18))
}

// display is a small screen that leans back from the origin to face the player, with a word over a bar graph.
func display(word string, glow sculpt.Finish) sculpt.Shape {
	glass := sculpt.Finish{Colour: 0x101416, Roughness: 0.15, Relief: -0.05}
	return block(0.25, 0, 1.6, 2.6, -1.9, 1.9).Paint(polymer).Mark(xyz{}, back, glass, sculpt.Rect(4.2, 2.8)).
		Mark(xyz{0, 0, 0.5}, back, glow, sculpt.Text(word, 1)).Mark(xyz{0, 0, -0.75}, back, glow, dashes(6, 0.6, 0.4, 0.55)).Turn(0, 25, -12)
}

// shotShell lies along the X axis from its brass at the origin, and is 7 long.
func shotShell() sculpt.Shape {
	plastic := sculpt.Finish{Colour: 0xb82c20, Roughness: 0.4, Grime: 0.2}
	head := turned(8, outline{{0, 0}, {0, 1.15}, {1.7, 1.05}}).Paint(kit.Brass).Mark(xyz{}, back, screw, sculpt.Disc(0.35))
	return sculpt.Join(head, turned(8, outline{{1.7, 1.05}, {7, 1.05}, {6.8, 0}}).Paint(plastic))
}

// cartridge lies along the X axis from the origin, and is 6 long.
func cartridge() sculpt.Shape {
	return sculpt.Join(turned(8, outline{{0, 0}, {0, 0.6}, {3.6, 0.58}, {4.2, 0.4}}).Paint(kit.Brass), turned(8, outline{{4.2, 0.4}, {5.2, 0.32}, {6, 0}}).Paint(copper))
}

// ribbed returns a finish with ridges around it.
func ribbed(finish sculpt.Finish, pitch float32) sculpt.Finish {
	finish.Ribs = pitch
	return finish
}
