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
	shape   = sculpt.Shape
	finish  = sculpt.Finish
)

// The directions that marks face. Nothing assigns to them.
var (
	front, back = xyz{1, 0, 0}, xyz{-1, 0, 0}
	left, right = xyz{0, 1, 0}, xyz{0, -1, 0}
	up, down    = xyz{0, 0, 1}, xyz{0, 0, -1}
)

// livery is a figure's colours.
type livery struct {
	plate, under finish // the armour, and what lies beneath it
	ink, lamp    finish
}

func newLivery(plate, under, ink, lamp sculpt.Colour) livery {
	return livery{
		plate: finish{Colour: plate, Roughness: 0.42, Under: 0x9a9c9c, Wear: 0.25, Grime: 0.45, Seam: 0.7},
		under: finish{Colour: under, Roughness: 0.5, Under: 0xa0a4a6, Wear: 0.18, Grime: 0.4, Seam: 0.7},
		ink:   finish{Colour: ink, Roughness: 0.5},
		lamp:  kit.Lamp(lamp),
	}
}

// cut is a section whose corners are all cut by one length.
func cut(z, back, front, halfWidth, corner float32) sculpt.Section {
	return sculpt.Slice(z, back, front, halfWidth, corner, corner)
}

// faced is a section with only its front corners cut.
func faced(z, back, front, halfWidth, corner float32) sculpt.Section {
	return sculpt.Slice(z, back, front, halfWidth, 0, corner)
}

// ahead lays what was drawn hanging down so that it points forward, with its front on top.
func ahead(s shape) shape { return s.Turn(0, -90, 0) }

// lengthwise lays what was drawn standing up so that it points forward, with its back on top.
func lengthwise(s shape) shape { return s.Turn(0, 90, 0) }

// hinge is the drum of a knee, an elbow or an ankle.
func hinge(radius, halfWidth float32, at xyz) shape {
	drum := kit.Axle(0, 10, radius, halfWidth, at).Paint(kit.Gunmetal)
	for _, facing := range []xyz{left, right} {
		drum = drum.Mark(at, facing, kit.Rivet, sculpt.Disc(0.45*radius)).Mark(at, facing, kit.Slot, sculpt.Disc(0.1*radius).Ring(6, 0.68*radius))
	}
	return drum
}

func ball(sides int, radius float32) shape {
	return sculpt.Lathe(0, sides, sculpt.Arc(xy{}, radius, -90, 90, sides/2))
}

// lens is dark glass in a rim, which looks along +Z. Its light is a glint of the same radius.
func lens(radius float32) shape {
	rim := sculpt.Lathe(0, 14, outline{{1.35, -1.2}, {1.3, 0.45}, {1.05, 0.45}, {1, 0}}).Paint(kit.Gunmetal)
	return sculpt.Join(rim, sculpt.Lathe(0, 14, outline{{1, 0}, {0, 0.1}}).Paint(kit.Lamp(0))).Scale(radius, radius, radius)
}

func glint(radius float32, lamp finish) shape {
	return sculpt.Lathe(0, 14, outline{{1, 0.05}, {0.6, 0.3}, {0, 0.4}}).Paint(lamp).Scale(radius, radius, radius)
}

// bore is a barrel along +X with a dark mouth.
func bore(sides int, radius, from, to float32) shape {
	return sculpt.Rod(0, sides, radius, xyz{from, 0, 0}, xyz{to, 0, 0}).Paint(kit.Gunmetal).Mark(xyz{}, front, kit.Slot, sculpt.Disc(0.65*radius))
}

// flanks marks both sides of a shape.
func flanks(s shape, at xyz, f finish, pattern sculpt.Pattern) shape {
	return s.Mark(at, left, f, pattern).Mark(at, right, f, pattern)
}

// chevrons points down.
func chevrons(size float32, count int) sculpt.Pattern {
	points := outline{{-1, 0.55}, {0, -0.1}, {1, 0.55}, {1, 0}, {0, -0.65}, {-1, 0}}
	for i := range points {
		points[i] = points[i].Mul(size)
	}
	return sculpt.Figure(points).Grid(1, count, xy{0, 1.25 * size})
}

// bellows is a waist that bends, so wide and so deep from its middle.
func bellows(depth, width, from, to float32) shape {
	mid := (from + to) / 2
	return sculpt.Lathe(0, 10, outline{{depth, from}, {0.94 * depth, (from + mid) / 2}, {0.92 * depth, mid}, {0.96 * depth, (mid + to) / 2}, {1.05 * depth, to}}).
		Scale(1, width/depth, 1).Paint(kit.Hose)
}

// fist is a left one that points forward, closed round an upright grip.
func (l livery) fist() shape {
	hand := sculpt.Box(0.3, xyz{0, -1.1, -1.9}, xyz{4.2, 1.5, 1.9})
	fingers := sculpt.Box(0.3, xyz{2.4, -1.9, -2}, xyz{5.2, 1.2, 2}).Mark(xyz{}, front, kit.Slot, sculpt.Rect(9, 0.2).Grid(1, 3, xy{0, 1})).
		Mark(xyz{4, 0, 0}, right, kit.Slot, sculpt.Rect(4, 0.2).Grid(1, 3, xy{0, 1}))
	thumb := sculpt.Box(0, xyz{0.8, -2.1, 1}, xyz{3.8, -0.8, 2.4})
	guard := sculpt.Box(0.2, xyz{0.4, 1.2, -1.7}, xyz{4.5, 2, 1.7}).Paint(l.plate)
	return sculpt.Join(hand, fingers, thumb, guard).Paint(kit.Rubber)
}

// boot and toecap fit humanBuild.
func (l livery) boot() (boot, toecap shape) {
	boot = sculpt.Join(
		sculpt.Loft(0, sculpt.Slice(0, -4, 5.5, 2.8, 1, 0), sculpt.Slice(1, -4.2, 5.5, 3, 1, 0)).Paint(kit.Rubber),
		sculpt.Loft(0.25, sculpt.Slice(1, -4, 5.6, 2.8, 1, 0), sculpt.Slice(5, -3, 2.2, 2.3, 0.8, 0)).Paint(l.under),
		hinge(1.6, 2.9, xyz{0, 0, 4.5}))
	toecap = sculpt.Join(
		sculpt.Loft(0, faced(0, 5.5, 9, 2.8, 1.3), faced(0.9, 5.5, 9.2, 3, 1.3)).Paint(kit.Rubber),
		sculpt.Loft(0.25, faced(0.9, 4.6, 9.1, 3, 1.3), faced(3, 4, 7.4, 2.5, 0.9)).Paint(l.plate))
	return boot, toecap
}

// trooper returns the limbs and the belt of a suit that fits humanBuild.
func (l livery) trooper() (a armour) {
	a.thigh = sculpt.Join(
		sculpt.Loft(0.3, cut(-15.5, -2.2, 2.4, 2.3, 1), cut(-5, -3.8, 3.4, 3.4, 1.5), cut(1, -3, 2.8, 2.8, 1.3)).Paint(l.under),
		sculpt.Loft(0.25, faced(-12.5, 0.5, 3.6, 2.5, 1.1), faced(-3, 0.5, 4.6, 3.5, 1.5)).Paint(l.plate).
			Mark(xyz{0, 0, -10.5}, front, l.ink, sculpt.Rect(8, 0.8)).Turn(0, 0, 14),
		hinge(2.4, 2.9, xyz{0, 0, -17.2}))
	a.shin = sculpt.Join(
		sculpt.Loft(0.3, cut(-16, -2, 2, 2.2, 0.9), cut(-6.5, -4.2, 2.2, 3.1, 1.2), cut(-2, -2, 2, 2.3, 0.9)).Paint(l.under).
			Mark(xyz{-1, 0, -8}, left, kit.Slot, kit.Louvres(2, 3, 0.8)),
		sculpt.Loft(0.25, faced(-14.6, 0, 3.6, 2.7, 1.6), faced(-4, 0, 3.7, 2.9, 1.9)).Paint(l.plate),
		sculpt.Loft(0.25, faced(-3.4, 1.4, 3.8, 1.7, 0.7), faced(-0.4, 1.2, 4.8, 2.6, 1.2), faced(3, 2, 3.6, 1.7, 0.7)).Paint(l.plate).
			Mark(xyz{0, 0, -0.4}, front, l.ink, sculpt.Rect(1.1, 3)))
	a.foot, a.toes = l.boot()
	upper := sculpt.Join(
		sculpt.Loft(0.25, cut(-10.8, -1.9, 1.9, 1.9, 0.8), cut(0.5, -2.8, 2.8, 2.4, 1)).Paint(l.under), hinge(2, 2.3, xyz{0, 0, -12.5}))
	forearm := ahead(sculpt.Loft(0.3, cut(-11.4, -1.9, 1.9, 1.8, 0.8), cut(-4.5, -2.9, 2.6, 2.7, 1.1), cut(-1.2, -2.8, 1.4, 2.2, 0.9)).Paint(l.plate).
		Mark(xyz{0, 0, -9}, left, l.ink, sculpt.Rect(8, 0.8)).Mark(xyz{0, 0, -9}, front, l.ink, sculpt.Rect(8, 0.8)))
	a.arms = [2]armArmour{{upper: upper, forearm: forearm, hand: l.fist()}, {upper: upper, forearm: forearm, hand: mirrored(l.fist())}}
	a.pelvis = sculpt.Join(
		sculpt.Loft(0.25, cut(39.6, -4.6, 4.6, 6.8, 2), cut(42.8, -4.3, 4.3, 6.3, 2)).Paint(kit.Gunmetal),
		sculpt.Loft(0.25, cut(34.4, -2, 3, 1, 0), cut(39.6, -5.2, 5.4, 2.2, 0), cut(42.4, -4.9, 5.1, 2.4, 0)).Paint(l.plate).
			Mark(xyz{0, 0, 41}, front, l.lamp, sculpt.Rect(1.6, 0.5)),
		kit.Axle(0, 8, 2.6, 6, xyz{0, 0, 38.5}).Paint(kit.Rubber))
	belly := sculpt.Loft(0.2, faced(0, 1.5, 4, 2.4, 1), faced(2.4, 1.5, 4.8, 3.2, 1.3)).Paint(l.under)
	a.waist = sculpt.Join(bellows(3.9, 5.4, 42, 51), belly.Move(0, 0, 43.4), belly.Scale(1.08, 1.15, 1).Move(0, 0, 46.1))
	return a
}

// pauldron is a left one, about the shoulder, that is so many times the usual size.
func pauldron(f finish, size float32) shape {
	return sculpt.Loft(0.3, faced(-2.2, -2.6, 4, 4, 1.4), faced(1.6, -3.2, 3.8, 4, 1.4), faced(3.8, -2.8, 1.4, 2.6, 0.8)).Paint(f).
		Turn(0, 14, 90).Scale(size, size, size).Move(0, 0.3, 0.2)
}

// stack is an exhaust pipe that stands on the origin.
func stack(radius, height float32, glow finish) shape {
	scorched := finish{Colour: 0x74685e, Roughness: 0.5, Metalness: 1, Under: 0x2c2826, Wear: 0.8, Grime: 1}
	r := radius
	return sculpt.Lathe(0, 10, outline{{1.3 * r, 0}, {1.3 * r, 0.55 * height}, {0.8 * r, 0.62 * height}, {r, 0.75 * height}, {r, height}, {0.7 * r, height}, {0, 0.85 * height}}).
		Paint(scorched).Mark(xyz{}, up, glow, sculpt.Disc(0.65*r))
}
