package ui

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
	"glint/sharedgame"
)

// sketch draws lines of the world over its picture, as rows of dots.
type sketch struct {
	frame     *scene.Frame
	half      mgl32.Vec2 // of the picture
	focal     float32    // in pixels
	thickness int
}

func newSketch(frame *scene.Frame, thickness int) sketch {
	half := mgl32.Vec2{float32(frame.Size.X) / 2, float32(frame.Size.Y) / 2}
	return sketch{frame, half, half[0] / float32(math.Tan(float64(mgl32.DegToRad(frame.Camera.FOV))/2)), thickness}
}

// project returns a point's distance right of and below the picture's middle, times its depth, and that depth.
func (s *sketch) project(p mgl32.Vec3) mgl32.Vec3 {
	local := s.frame.Camera.Axes.Transpose().Mul3x1(p.Sub(s.frame.Camera.Eye))
	return mgl32.Vec3{-local[1] * s.focal, -local[2] * s.focal, local[0]}
}

// margins are all positive for a projected point that is in the picture.
func (s *sketch) margins(p mgl32.Vec3) [5]float32 {
	x, y := s.half[0]*p[2], s.half[1]*p[2]
	return [...]float32{p[2] - 1, x - p[0], x + p[0], y - p[1], y + p[1]}
}

func (s *sketch) pixel(p mgl32.Vec3) mgl32.Vec2 { return s.half.Add(p.Vec2().Mul(1 / p[2])) }

func (s *sketch) point(world mgl32.Vec3) (at image.Point, seen bool) {
	p := s.project(world)
	for _, margin := range s.margins(p) {
		if !(margin >= 0) {
			return at, false
		}
	}
	return image.Pt(int(s.pixel(p)[0]), int(s.pixel(p)[1])), true
}

// line puts a dot at every so many of its own widths.
func (s *sketch) line(from, to mgl32.Vec3, color mgl32.Vec4, spacing int) {
	a, b := s.project(from), s.project(to)
	var first, last float32 = 0, 1
	atB := s.margins(b)
	for i, atA := range s.margins(a) {
		if atA < 0 && atB[i] < 0 {
			return
		} else if atA < 0 {
			first = max(first, atA/(atA-atB[i]))
		} else if atB[i] < 0 {
			last = min(last, atA/(atA-atB[i]))
		}
	}
	start := s.pixel(a.Add(b.Sub(a).Mul(first)))
	way := s.pixel(a.Add(b.Sub(a).Mul(last))).Sub(start)
	if !(first <= last && way.Len() <= 4*s.half.Len()) {
		return
	}
	dots := int(way.Len())/(spacing*s.thickness) + 1
	for i := range dots + 1 {
		at := start.Add(way.Mul(float32(i) / float32(dots)))
		corner := image.Pt(int(at[0]), int(at[1]))
		fill(s.frame, image.Rectangle{Min: corner, Max: corner.Add(image.Pt(s.thickness, s.thickness))}, color)
	}
}

func (s *sketch) box(b sharedgame.Box, color mgl32.Vec4) {
	corner := func(bits int) (p mgl32.Vec3) {
		for axis := range p {
			p[axis] = [2]float32{b.Mins[axis], b.Maxs[axis]}[bits>>axis&1]
		}
		return p
	}
	for bits := range 8 {
		for axis := range 3 {
			if bits>>axis&1 == 0 {
				s.line(corner(bits), corner(bits|1<<axis), color, 1)
			}
		}
	}
}
