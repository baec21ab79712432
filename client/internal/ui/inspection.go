package ui

import (
	"image"
	"slices"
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
	drawMarks(frame, face, in.Marks)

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

// drawMarks leaves out a name that would cover an earlier one.
func drawMarks(frame *scene.Frame, face *typeface, marks []sharedgame.Mark) {
	sketch := newSketch(frame, face.hairline())
	for _, mark := range slices.Backward(marks) {
		sketch.box(mark.Bounds, colorOfMark(mark))
		if mark.Role == sharedgame.MarkTarget || mark.Role == sharedgame.MarkSource {
			sketch.line(marks[0].Bounds.Centre(), mark.Bounds.Centre(), colorOfMark(mark), 4)
		}
	}
	names := make([]image.Rectangle, 0, 96)
	for _, mark := range marks {
		at, seen := sketch.point(mark.Bounds.Centre())
		width := face.width(mark.Name)
		name := image.Rect(0, 0, width, face.cell.Y).Add(at.Sub(image.Pt(width/2, face.cell.Y*3/2)))
		if seen && mark.Role != sharedgame.MarkSubject && !slices.ContainsFunc(names, name.Overlaps) {
			names = append(names, name)
			face.drawShaded(frame, name.Min, mark.Name, colorOfMark(mark))
		}
	}
}

func colorOfMark(mark sharedgame.Mark) mgl32.Vec4 {
	return markColors[min(mark.Role, sharedgame.MarkNearby)]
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
