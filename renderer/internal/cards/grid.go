package cards

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	// A bin's side has this many steps. It is BIN_STEPS in veil.glsl.
	steps = 16
	// A bin is a power of two pixels wide, no less than a work group, and enough for so many to span the picture.
	leastPixels, mostColumns = 8, 64
)

// View is a camera as the shaders have it: a pixel's ray is Forward + x × Right + y × Down, with x and y from -1 to 1.
type View struct {
	Eye, Forward, Right, Down mgl32.Vec3
	Size                      image.Point
}

// Grid lists, for each square bin of the picture, the cards that the eye may see there.
// The zero value is ready, and keeps its memory.
type Grid struct {
	// Words begins with the index at which each bin's entries start, row by row, and that at which the last one's end.
	// An entry is a card << 16, and the first and last steps that it covers, in 4 bits each: left, top, right, bottom.
	Words   []uint32
	Columns int
	// Scale takes a place of the picture, from 0 to 1, to steps.
	Scale mgl32.Vec2

	areas []image.Rectangle // by card, in steps
}

// Build sorts the cards into the bins of a view.
func (g *Grid) Build(shapes []Shape, view *View) {
	side := leastPixels
	for side*mostColumns < max(view.Size.X, view.Size.Y) {
		side *= 2
	}
	g.Columns, g.Scale = view.Size.X/side+1, mgl32.Vec2{float32(view.Size.X), float32(view.Size.Y)}.Mul(steps/float32(side))
	bins := g.Columns * (view.Size.Y/side + 1)
	g.Words, g.areas = slices.Grow(g.Words[:0], bins+1)[:bins+1], g.areas[:0]
	clear(g.Words)

	toView := mgl32.Mat3FromRows(view.Right.Mul(1/view.Right.LenSqr()), view.Down.Mul(1/view.Down.LenSqr()), view.Forward)
	for i := range shapes {
		s := &shapes[i]
		area := g.cover(toView.Mul3x1(s.Centre.Sub(view.Eye)), toView.Mul3x1(s.U), toView.Mul3x1(s.V))
		g.areas = append(g.areas, area)
		for y := area.Min.Y / steps; y*steps < area.Max.Y; y++ {
			for x := area.Min.X / steps; x*steps < area.Max.X; x++ {
				g.Words[y*g.Columns+x]++
			}
		}
	}
	// Each bin is filled from its end, which leaves its start in its word.
	end := uint32(bins + 1)
	for bin := range g.Words {
		end += g.Words[bin]
		g.Words[bin] = end
	}
	g.Words = slices.Grow(g.Words, int(end)-len(g.Words))[:end]
	for card, area := range g.areas {
		for y := area.Min.Y / steps; y*steps < area.Max.Y; y++ {
			rows := max(area.Min.Y-y*steps, 0)<<8 | min(area.Max.Y-1-y*steps, steps-1)
			for x := area.Min.X / steps; x*steps < area.Max.X; x++ {
				next := &g.Words[y*g.Columns+x]
				*next--
				g.Words[*next] = uint32(card<<16 | rows | max(area.Min.X-x*steps, 0)<<12 | min(area.Max.X-1-x*steps, steps-1)<<4)
			}
		}
	}
}

// cover returns the steps that the part of a rectangle before the eye may cover. It is given in the view's own space.
func (g *Grid) cover(centre, u, v mgl32.Vec3) image.Rectangle {
	const near, margin = 0.01, 0.05
	low, high := mgl32.Vec2{2, 2}, mgl32.Vec2{-2, -2}
	include := func(p mgl32.Vec3) {
		for axis := range low {
			at := p[axis] / p[2]
			low[axis], high[axis] = min(low[axis], at), max(high[axis], at)
		}
	}
	corners := [...]mgl32.Vec3{centre.Sub(u).Sub(v), centre.Add(u).Sub(v), centre.Add(u).Add(v), centre.Sub(u).Add(v)}
	for i, p := range corners {
		if p[2] >= near {
			include(p)
		}
		if next := corners[(i+1)%len(corners)]; p[2] >= near != (next[2] >= near) {
			include(p.Add(next.Sub(p).Mul((near - p[2]) / (next[2] - p[2]))).Vec2().Vec3(near))
		}
	}
	if !(low[0] < 1 && low[1] < 1 && high[0] > -1 && high[1] > -1) {
		return image.Rectangle{}
	}
	step := func(at float32, axis int, by float32) int {
		return int((mgl32.Clamp(at, -1, 1)+1)/2*g.Scale[axis] + by)
	}
	return image.Rect(step(low[0], 0, -margin), step(low[1], 1, -margin), step(high[0], 0, margin)+1, step(high[1], 1, margin)+1)
}
