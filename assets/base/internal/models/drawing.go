package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
)

// Short names for what the drawings are written in.
type (
	xyz     = mgl32.Vec3
	xy      = mgl32.Vec2
	outline = []mgl32.Vec2
)

// The directions that marks face. Nothing assigns to them.
var (
	front, back = xyz{1, 0, 0}, xyz{-1, 0, 0}
	left, right = xyz{0, 1, 0}, xyz{0, -1, 0}
	up, down    = xyz{0, 0, 1}, xyz{0, 0, -1}
)

// centimetre is in game units. Small things are drawn in centimetres, which also makes their wear finer.
const centimetre = 0.4

// block is a box that is as wide on the left as on the right.
func block(bevel, rear, fore, halfWidth, bottom, top float32) sculpt.Shape {
	return sculpt.Box(bevel, xyz{rear, -halfWidth, bottom}, xyz{fore, halfWidth, top})
}

// rib is an upright cut through a hull: a rectangle with its lower and upper corners cut off.
func rib(x, halfWidth, bottom, top, bottomCut, topCut float32) sculpt.Section {
	return sculpt.Slice(x, -top, -bottom, halfWidth, topCut, bottomCut)
}

// hull joins ribs, from the rear forward.
func hull(bevel float32, ribs ...sculpt.Section) sculpt.Shape {
	return sculpt.Loft(bevel, ribs...).Turn(0, 90, 0)
}

// turned spins a profile of (x, radius) points, from the rear forward, about the X axis.
func turned(sides int, profile outline) sculpt.Shape {
	swapped := make(outline, len(profile))
	for i, p := range profile {
		swapped[i] = xy{p[1], p[0]}
	}
	return sculpt.Lathe(0, sides, swapped).Turn(0, 90, 0)
}

// drum is a closed cylinder along the X axis.
func drum(bevel float32, sides int, rear, fore, radius float32) sculpt.Shape {
	return sculpt.Rod(bevel, sides, radius, xyz{}, xyz{0, 0, fore - rear}).Turn(0, 90, 0).Move(rear, 0, 0)
}

// sleeve is a cylinder along the X axis whose ends are hidden.
func sleeve(sides int, rear, fore, radius float32) sculpt.Shape {
	return turned(sides, outline{{rear, radius}, {fore, radius}})
}

// pipe is a barrel along the X axis, with a dark bore at its front.
func pipe(sides int, rear, fore, radius, bore float32, finish sculpt.Finish) sculpt.Shape {
	outside := turned(sides, outline{{rear, 0}, {rear, radius}, {fore, radius}, {fore, bore}})
	return sculpt.Join(outside.Paint(finish), turned(sides, outline{{fore, bore}, {fore - 2*bore, 0}}).Paint(kit.Slot))
}

// spun returns copies of a shape, evenly spaced about the X axis.
func spun(s sculpt.Shape, count int) sculpt.Shape {
	return s.Turn(0, -90, 0).Around(count).Turn(0, 90, 0)
}

// hoop is a ring about the Z axis.
func hoop(sides, facets int, radius, thickness float32) sculpt.Shape {
	return sculpt.Lathe(0, sides, sculpt.Arc(xy{radius, 0}, thickness, 0, 360, facets))
}

// ball is a sphere about the origin.
func ball(sides int, radius float32) sculpt.Shape { return sculpt.Lump(sides, radius, 0, 0, false) }

// flanks marks the left and the right side alike.
func flanks(s sculpt.Shape, x, z float32, finish sculpt.Finish, pattern sculpt.Pattern) sculpt.Shape {
	return s.Mark(xyz{x, 0, z}, left, finish, pattern).Mark(xyz{x, 0, z}, right, finish, pattern)
}

// belt marks a band around a shape that lies along the X axis.
func belt(s sculpt.Shape, x, width float32, finish sculpt.Finish) sculpt.Shape {
	const girth = 400
	across := sculpt.Rect(girth, width)
	return flanks(s, x, 0, finish, sculpt.Rect(width, girth)).Mark(xyz{x, 0, 0}, up, finish, across).Mark(xyz{x, 0, 0}, down, finish, across)
}

// walls marks all four upright sides at a height.
func walls(s sculpt.Shape, z float32, finish sculpt.Finish, pattern sculpt.Pattern) sculpt.Shape {
	return flanks(s, 0, z, finish, pattern).Mark(xyz{0, 0, z}, front, finish, pattern).Mark(xyz{0, 0, z}, back, finish, pattern)
}

// dashes is a row of marks, a step apart.
func dashes(count int, step, width, height float32) sculpt.Pattern {
	return sculpt.Rect(width, height).Grid(count, 1, xy{step, 0})
}

// dots is a row of discs, a step apart.
func dots(count int, step, radius float32) sculpt.Pattern {
	return sculpt.Disc(radius).Grid(count, 1, xy{step, 0})
}
