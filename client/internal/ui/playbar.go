package ui

import (
	"fmt"
	"image"
	"time"
	"unicode/utf8"

	"glint/renderer/scene"
)

// PlaybackStatus is what the bar of a demo shows.
type PlaybackStatus struct {
	At, Length time.Duration
	Speed      float32
	Held       bool
	Controls   []Control // those that do not fit are left out, from the end
}

// DrawPlaybackBar shows how far a demo has come, over a line of controls and above the HUD's bottom row.
func (f *Font) DrawPlaybackBar(frame *scene.Frame, status PlaybackStatus) {
	face := f.smallFace(frame.Size)
	cell, margin := face.cell, face.margin()
	controls, used := fitControls(status.Controls, (frame.Size.X-3*margin.X)/cell.X)
	columns, height := max(used, photoColumns), cell.Y*9/4
	corner := image.Pt((frame.Size.X-columns*cell.X)/2, frame.Size.Y*5/6-height)
	p := pen{frame, face, corner}
	p.panel(image.Pt(columns*cell.X, height))

	state, length := status.state(), Clock(status.Length)
	stateColumns := max(utf8.RuneCountInString(state), len("Paused"))
	p.write(fmt.Sprintf("%-*s %*s ", stateColumns, state, len(length), Clock(status.At)), typedColor)
	p.bar(float64(status.At)/float64(max(status.Length, 1)), columns-stateColumns-2*len(length)-3)
	p.write(" "+length, textColor)
	p.at = corner.Add(image.Pt(0, cell.Y*5/4))
	p.controls(controls)
}

func (s *PlaybackStatus) state() string {
	switch speed := fmt.Sprintf("%.3g×", s.Speed); {
	case !s.Held:
		return speed
	case s.Speed != 1:
		return "Paused " + speed
	}
	return "Paused"
}

// Clock writes a length as minutes and seconds.
func Clock(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
}
