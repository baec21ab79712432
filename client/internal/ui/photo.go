package ui

import (
	"image"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

// PhotoStatus is what the panel of photo mode shows.
type PhotoStatus struct {
	Paths, Goal     int // with no Goal the game is only paused
	Focus, Aperture float32
	Controls        []Control // those that do not fit are left out, from the end
}

// Control is a key and what it does.
type Control struct{ Key, Does string }

const (
	photoColumns = 44 // the least that the panel takes
	lensColumns  = 28
	controlGap   = 2
)

// DrawPhotoPanel shows a photo's progress at the bottom of a frame, over a line of controls.
func (f *Font) DrawPhotoPanel(frame *scene.Frame, status PhotoStatus) {
	face := f.smallFace(frame.Size)
	cell, margin := face.cell, face.margin()
	controls, used := fitControls(status.Controls, (frame.Size.X-3*margin.X)/cell.X)
	columns, height := max(used, photoColumns), cell.Y
	if len(controls) > 0 {
		height += cell.Y * 5 / 4
	}
	corner := image.Pt((frame.Size.X-columns*cell.X)/2, frame.Size.Y-height-margin.Y-margin.X)
	p := pen{frame, face, corner}
	p.panel(image.Pt(columns*cell.X, height))
	status.drawProgress(&p, columns)

	p.at = corner.Add(image.Pt(0, cell.Y*5/4))
	p.controls(controls)
}

func (p *pen) controls(controls []Control) {
	for _, control := range controls {
		p.write(control.Key, textColor)
		p.skip(1)
		p.write(control.Does, faintColor)
		p.skip(controlGap)
	}
}

func fitControls(controls []Control, room int) (fitting []Control, columns int) {
	columns = -controlGap
	for i, control := range controls {
		more := columns + controlGap + len(control.Key) + 1 + len(control.Does)
		if more > room {
			return controls[:i], columns
		}
		columns = more
	}
	return controls, columns
}

func (s *PhotoStatus) drawProgress(p *pen, columns int) {
	if s.Goal == 0 {
		p.write("Paused", typedColor)
		return
	}
	var room [20]byte
	digits := len(strconv.AppendInt(room[:0], int64(s.Goal), 10))
	const title, unit = "Photo ", " paths"
	bar := columns - len(title) - 2*(digits+1) - len(unit)
	lens := s.Aperture > 0 && bar > lensColumns+8
	if lens {
		bar -= lensColumns
	}
	p.write(title, typedColor)
	p.bar(float64(s.Paths)/float64(s.Goal), bar)
	p.number(float64(s.Paths), 0, digits+1, typedColor)
	p.write("/", faintColor)
	p.number(float64(s.Goal), 0, digits, faintColor)
	p.write(unit, faintColor)
	if lens {
		end := p.at.X + lensColumns*p.face.cell.X
		p.write("  focus ", faintColor)
		p.number(float64(s.Focus), 0, 0, typedColor)
		p.at.X = end - len("aperture 00.0")*p.face.cell.X
		p.write("aperture ", faintColor)
		p.number(float64(s.Aperture), 1, 4, typedColor)
	}
}

// DrawFocusMark puts four corners around the middle of a frame, where a lens measures its focus.
func DrawFocusMark(frame *scene.Frame) {
	unit, middle := max(frame.Size.Y/540, 1), frame.Size.Div(2)
	for _, layer := range [...]struct {
		grown int
		color mgl32.Vec4
	}{{unit, mgl32.Vec4{0, 0, 0, 0.3}}, {0, mgl32.Vec4{1, 1, 1, 0.8}}} {
		for _, side := range [...]image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
			x, y := side.X*unit, side.Y*unit
			for _, arm := range [...]image.Rectangle{image.Rect(5*x, 9*y, 10*x, 10*y), image.Rect(9*x, 5*y, 10*x, 9*y)} {
				fill(frame, arm.Add(middle).Inset(-layer.grown), layer.color)
			}
		}
	}
}
