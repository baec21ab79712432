package kit

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/sculpt"
)

// Short names for what the drawings are written in.
type (
	xyz     = mgl32.Vec3
	xy      = mgl32.Vec2
	outline = []mgl32.Vec2
)

// Nothing assigns to these directions.
var front, left = xyz{1, 0, 0}, xyz{0, 1, 0}

// Stud is a short cylinder that stands on z = 0 and is open below.
func Stud(bevel float32, sides int, radius, height float32) sculpt.Shape {
	return sculpt.Lathe(bevel, sides, outline{{radius, 0}, {radius, height}, {0, height}})
}

// Bolt is a hexagonal head that stands on z = 0.
func Bolt(radius float32) sculpt.Shape { return Stud(0, 6, radius, 0.9*radius).Paint(Steel) }

// Axle is a cylinder through centre, along the Y axis.
func Axle(bevel float32, sides int, radius, halfLength float32, centre xyz) sculpt.Shape {
	return sculpt.Rod(bevel, sides, radius, centre.Sub(left.Mul(halfLength)), centre.Add(left.Mul(halfLength)))
}

// Gauge is a dial that faces forward from the origin.
func Gauge(radius float32) sculpt.Shape {
	needle := sculpt.Figure(outline{{-0.1 * radius, -0.16 * radius}, {0.5 * radius, 0.5 * radius}, {-0.16 * radius, -0.04 * radius}})
	ticks := sculpt.Rect(0.2*radius, 0.08*radius).Ring(12, 0.66*radius)
	return sculpt.Rod(0.15*radius, 12, radius, xyz{}, front.Mul(0.6*radius)).Paint(Brass).
		Mark(xyz{}, front, WhiteInk, sculpt.Disc(0.8*radius)).Mark(xyz{}, front, BlackInk, ticks).Mark(xyz{}, front, RedInk, needle)
}

// HazardBand marks a rectangle of yellow and black stripes.
func HazardBand(s sculpt.Shape, at, facing xyz, width, height float32) sculpt.Shape {
	area := sculpt.Rect(width, height)
	return s.Mark(at, facing, YellowInk, area).Mark(at, facing, BlackInk, area.Striped(0.55*height, 1.1*height, 45))
}

// VoltageSign marks the warning triangle, size from its middle to each side.
func VoltageSign(s sculpt.Shape, at, facing xyz, size float32) sculpt.Shape {
	flash := outline{{0.15, 0.55}, {-0.22, -0.08}, {-0.02, -0.06}, {-0.12, -0.45}, {0.24, 0.1}, {0.04, 0.08}}
	for i := range flash {
		flash[i] = flash[i].Mul(size)
	}
	triangle := func(radius float32) sculpt.Pattern { return sculpt.Figure(sculpt.Arc(xy{}, radius, 90, 330, 2)) }
	return s.Mark(at, facing, BlackInk, triangle(1.2*size)).Mark(at, facing, YellowInk, triangle(size)).
		Mark(at, facing, BlackInk, sculpt.Figure(flash))
}

// Label marks a line of black text on a white plate.
func Label(s sculpt.Shape, at, facing xyz, text string, height float32) sculpt.Shape {
	return s.Mark(at, facing, WhiteInk, sculpt.Rect((0.8*float32(len(text))+0.8)*height, 1.8*height)).
		Mark(at, facing, BlackInk, sculpt.Text(text, height))
}

// Louvres is a block of level slots.
func Louvres(width float32, rows int, pitch float32) sculpt.Pattern {
	return sculpt.Rect(width, pitch/2).Grid(1, rows, xy{0, pitch})
}

// CornerRivets is four rivets at the corners of a rectangle.
func CornerRivets(radius, width, height float32) sculpt.Pattern {
	return sculpt.Disc(radius).Grid(2, 2, xy{width, height})
}

// Hang takes a shape that was drawn hanging straight down from the origin, and hangs it from one point toward another.
func Hang(s sculpt.Shape, from, toward xyz) sculpt.Shape {
	line := toward.Sub(from).Normalize()
	degrees := func(radians float64) float32 { return mgl32.RadToDeg(float32(radians)) }
	return s.Turn(degrees(math.Asin(float64(line[1]))), degrees(math.Atan2(float64(-line[0]), float64(-line[2]))), 0).Move(from.Elem())
}
