package sculpt

import (
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"glint/assets/base/internal/typeface"
)

// Pattern is a flat figure about the origin, with x to the viewer's right and y up.
type Pattern struct {
	reach  mgl32.Vec2 // half the size of its bounds
	covers func(mgl32.Vec2) bool
}

type decal struct {
	Pattern
	toPattern mgl32.Mat4
	finish    *Finish
}

// Mark projects a pattern, centred on at, onto those of the shape's faces that look toward facing.
func (s Shape) Mark(at, facing mgl32.Vec3, finish Finish, pattern Pattern) Shape {
	const leastCosine = 0.35
	d := decal{pattern, frame(at, facing).Inv(), &finish}
	faces := slices.Clone(s.faces)
	for i, f := range faces {
		if f.areaNormal().Normalize().Dot(facing.Normalize()) > leastCosine && d.reaches(&f) {
			faces[i].decals = append(slices.Clip(f.decals), d)
		}
	}
	return Shape{faces}
}

// reaches reports whether the decal's bounds, with a margin for the texels around a face, meet those of the face.
func (d *decal) reaches(f *face) bool {
	const margin = 1
	points := make([]mgl32.Vec3, len(f.corners))
	for i, c := range f.corners {
		points[i] = d.toPattern.Mul4x1(c.at.Vec4(1)).Vec3()
	}
	mins, maxs := bounds(points)
	return max(mins[0], -maxs[0]) < d.reach[0]+margin && max(mins[1], -maxs[1]) < d.reach[1]+margin
}

// coverage returns how much of a texel of some size, at a point of the model, the decal covers.
func (d *decal) coverage(at mgl32.Vec3, texel float32) (covered float32) {
	p := d.toPattern.Mul4x1(at.Vec4(1)).Vec2()
	if mgl32.Abs(p[0]) > d.reach[0]+texel || mgl32.Abs(p[1]) > d.reach[1]+texel {
		return 0
	}
	offsets := [...]mgl32.Vec2{{1, -3}, {-1, 3}, {5, 1}, {-3, -5}, {-5, 5}, {-7, -1}, {3, 7}, {7, -7}} // in sixteenths
	for _, offset := range offsets {
		if d.covers(p.Add(offset.Mul(texel / 16))) {
			covered++
		}
	}
	return covered / float32(len(offsets))
}

// Rect is a filled rectangle.
func Rect(width, height float32) Pattern {
	return Pattern{mgl32.Vec2{width / 2, height / 2}, func(p mgl32.Vec2) bool {
		return mgl32.Abs(p[0]) < width/2 && mgl32.Abs(p[1]) < height/2
	}}
}

// Disc is a filled circle.
func Disc(radius float32) Pattern {
	return Pattern{mgl32.Vec2{radius, radius}, func(p mgl32.Vec2) bool { return p.LenSqr() < radius*radius }}
}

// Figure is a filled polygon.
func Figure(outline []mgl32.Vec2) Pattern {
	var reach mgl32.Vec2
	for _, p := range outline {
		reach = mgl32.Vec2{max(reach[0], mgl32.Abs(p[0])), max(reach[1], mgl32.Abs(p[1]))}
	}
	return Pattern{reach, func(p mgl32.Vec2) (inside bool) {
		for i, a := range outline {
			b := outline[(i+1)%len(outline)]
			if (a[1] > p[1]) != (b[1] > p[1]) && p[0] < a[0]+(p[1]-a[1])/(b[1]-a[1])*(b[0]-a[0]) {
				inside = !inside
			}
		}
		return inside
	}}
}

// Text is one line of the bold typeface, with capitals of the given height.
func Text(line string, height float32) Pattern {
	const size = 56
	bold, err := opentype.Parse(typeface.BoldTTF())
	if err != nil {
		panic(err)
	}
	face, err := opentype.NewFace(bold, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		panic(err)
	}
	width, capital := font.MeasureString(face, line).Ceil(), face.Metrics().CapHeight.Round()
	capital = max(capital, -capital)
	ink := image.NewAlpha(image.Rect(-width/2, -size, width/2, size))
	(&font.Drawer{Dst: ink, Src: image.Opaque, Face: face, Dot: fixed.P(-width/2, capital/2)}).DrawString(line)
	scale := float32(capital) / height
	return Pattern{mgl32.Vec2{float32(width) / 2 / scale, height}, func(p mgl32.Vec2) bool {
		return ink.AlphaAt(int(floor(p[0]*scale)), int(floor(-p[1]*scale))).A >= 128
	}}
}

// Without cuts a hole in the pattern.
func (p Pattern) Without(hole Pattern) Pattern {
	return Pattern{p.reach, func(at mgl32.Vec2) bool { return p.covers(at) && !hole.covers(at) }}
}

// Striped keeps stripes of a width, a period apart. At an angle of 0 they are level.
func (p Pattern) Striped(width, period, angle float32) Pattern {
	across := mgl32.Vec2{-cosine(angle - 90), cosine(angle)}
	return Pattern{p.reach, func(at mgl32.Vec2) bool {
		offset := at.Dot(across) + width/2
		return offset-period*floor(offset/period) < width && p.covers(at)
	}}
}

// Grid repeats the pattern in columns and rows, a step apart and centred on the origin.
func (p Pattern) Grid(columns, rows int, step mgl32.Vec2) Pattern {
	last := mgl32.Vec2{float32(columns-1) * step[0], float32(rows-1) * step[1]}
	return Pattern{p.reach.Add(last.Mul(0.5)), func(at mgl32.Vec2) bool {
		for axis, span := range last {
			if span > 0 {
				at[axis] += span / 2
				at[axis] -= mgl32.Clamp(floor(at[axis]/step[axis]+0.5)*step[axis], 0, span)
			}
		}
		return p.covers(at)
	}}
}

// Ring repeats the pattern count times on a circle, each copy with its x axis pointing outward.
func (p Pattern) Ring(count int, radius float32) Pattern {
	reach, sector := radius+p.reach.Len(), 2*math.Pi/float32(count)
	return Pattern{mgl32.Vec2{reach, reach}, func(at mgl32.Vec2) bool {
		if mgl32.Abs(at.Len()-radius) > p.reach.Len() {
			return false
		}
		nearest := sector * floor(float32(math.Atan2(float64(at[1]), float64(at[0])))/sector+0.5)
		return p.covers(mgl32.Rotate2D(-nearest).Mul2x1(at).Sub(mgl32.Vec2{radius, 0}))
	}}
}

func floor(x float32) float32 { return float32(math.Floor(float64(x))) }
