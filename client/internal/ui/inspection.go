package ui

import (
	"image"
	"math"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
	"glint/sharedgame"
)

var markColors = [...]mgl32.Vec4{
	sharedgame.MarkSubject: accentColor,
	sharedgame.MarkTarget:  {0.15, 0.9, 0.25, 1},
	sharedgame.MarkSource:  {0.2, 0.55, 1, 1},
	sharedgame.MarkNearby:  {0.6, 0.45, 0.8, 0.8},
}

// DrawInspection outlines entities through walls, joins those that are linked, and shows the description and the log.
func (f *Font) DrawInspection(frame *scene.Frame, in *sharedgame.Inspection) {
	face := f.smallFace(frame.Size)
	sketch := newSketch(frame, face.hairline())
	for i := len(in.Marks) - 1; i >= 0; i-- {
		mark := &in.Marks[i]
		role := min(mark.Role, sharedgame.MarkNearby)
		centre, color := mark.Bounds.Centre(), markColors[role]
		sketch.box(mark.Bounds, color)
		if role == sharedgame.MarkTarget || role == sharedgame.MarkSource {
			sketch.line(in.Marks[0].Bounds.Centre(), centre, color, 4)
		}
		if at, seen := sketch.point(centre); seen && role != sharedgame.MarkSubject {
			face.drawShaded(frame, at.Sub(image.Pt(face.width(mark.Name)/2, face.cell.Y*3/2)), mark.Name, color)
		}
	}

	margin := face.margin()
	columns, room := frame.Size.X*9/20/face.cell.X, (frame.Size.Y-4*margin.Y)/face.cell.Y-3
	if in.Title != "" {
		lines := in.Lines[:min(len(in.Lines), max(room, 0))]
		size := listSize(face, in.Title, lines, columns)
		drawList(pen{frame, face, image.Pt(2*margin.X, (frame.Size.Y-size.Y)/2)}, size, in.Title, lines)
	}
	if len(in.Log) > 0 {
		const title = "Uses and signals"
		lines := in.Log[max(len(in.Log)-max(room/3, 0), 0):]
		size := listSize(face, title, lines, columns)
		drawList(pen{frame, face, frame.Size.Sub(size).Sub(margin.Mul(2))}, size, title, lines)
	}
}

func listSize(face *typeface, title string, lines []string, columns int) image.Point {
	widest := utf8.RuneCountInString(title)
	for _, line := range lines {
		widest = max(widest, utf8.RuneCountInString(line))
	}
	return image.Pt(min(widest, columns)*face.cell.X, (len(lines)+1)*face.cell.Y)
}

func drawList(p pen, size image.Point, title string, lines []string) {
	p.panel(size)
	columns := size.X / p.face.cell.X
	p.face.drawText(p.frame, p.at, clip(title, columns), typedColor)
	for _, line := range lines {
		p.at.Y += p.face.cell.Y
		p.face.drawText(p.frame, p.at, clip(line, columns), textColor)
	}
}

func clip(text string, columns int) string {
	for i := range text {
		if columns--; columns < 0 {
			return text[:i]
		}
	}
	return text
}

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
