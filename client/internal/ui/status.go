package ui

import (
	"cmp"
	"image"
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame"
	"glint/renderer/scene"
)

var (
	shadeColor = mgl32.Vec4{0, 0, 0, 0.8}
	deathColor = mgl32.Vec4{0.09, 0, 0, 0.65}
)

const (
	lowHealth = 25
	// A text is cut after so many rows.
	centreRows    = 12
	objectiveRows = 6
	printRows     = 2
)

// DrawStatus shows a player's health, hint and messages. useKey is the key that the hint names, or "" if none is bound.
func (f *Font) DrawStatus(frame *scene.Frame, status *cgame.Status, useKey string) {
	face, small := f.face(frame.Size), f.smallFace(frame.Size)
	if status.Fallen > 0 {
		fill(frame, image.Rectangle{Max: frame.Size}, faded(deathColor, status.Fallen))
	}
	drawHealth(frame, face, status.Health)
	drawPrints(frame, small, status.Prints[:])
	drawObjective(frame, small, status.Objective)
	drawCentred(frame, face, status.Centre, frame.Size.Y*3/10)
	switch {
	case status.MayRespawn:
		drawCentred(frame, face, cgame.Text{Words: "Press jump or fire to try again", Opacity: 1}, frame.Size.Y*7/10)
	case status.Hint != "":
		drawHint(frame, face, cmp.Or(useKey, "+usetarget is not bound"), status.Hint)
	}
}

func faded(color mgl32.Vec4, opacity float32) mgl32.Vec4 {
	color[3] *= opacity
	return color
}

// drawShaded writes text that can be read against any picture.
func (t *typeface) drawShaded(frame *scene.Frame, at image.Point, text string, color mgl32.Vec4) {
	n := t.hairline()
	for _, by := range [...]image.Point{{n, n}, {-n, n}, {n, -n}, {-n, -n}} {
		t.drawText(frame, at.Add(by), text, faded(shadeColor, color[3]))
	}
	t.drawText(frame, at, text, color)
}

// rows yields the first rows of a text, wrapped, with their numbers.
func rows(text string, columns, limit int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		n := 0
		for line := range strings.SplitSeq(text, "\n") {
			for first := true; first || line != ""; first = false {
				var row string
				if row, line = wrap(line, max(columns, 1)); n == limit || !yield(n, row) {
					return
				}
				n++
			}
		}
	}
}

func drawHealth(frame *scene.Frame, face *typeface, health int) {
	var room [20]byte
	at, color := image.Pt(face.margin().X, frame.Size.Y-face.cell.Y-face.margin().Y), typedColor
	if health <= lowHealth {
		color = errorColor
	}
	face.drawShaded(frame, at, "+", accentColor)
	face.drawShaded(frame, at.Add(image.Pt(face.cell.X*3/2, 0)), string(strconv.AppendInt(room[:0], int64(health), 10)), color)
}

func drawPrints(frame *scene.Frame, face *typeface, prints []cgame.Text) {
	at := face.margin()
	for _, text := range prints {
		if text.Opacity == 0 {
			continue
		}
		for _, row := range rows(text.Words, frame.Size.X*11/20/face.cell.X-2, printRows) {
			face.drawShaded(frame, at, row, faded(typedColor, text.Opacity))
			at.Y += face.cell.Y
		}
	}
}

func drawObjective(frame *scene.Frame, face *typeface, text cgame.Text) {
	if text.Opacity == 0 {
		return
	}
	write := func(n int, row string, color mgl32.Vec4) {
		at := image.Pt(frame.Size.X-face.margin().X-face.width(row), face.margin().Y+n*face.cell.Y)
		face.drawShaded(frame, at, row, faded(color, text.Opacity))
	}
	write(0, "OBJECTIVE", accentColor)
	for n, row := range rows(text.Words, frame.Size.X*2/5/face.cell.X, objectiveRows) {
		write(n+1, row, typedColor)
	}
}

// drawCentred puts the middle of a text at a height, or as near as it fits.
func drawCentred(frame *scene.Frame, face *typeface, text cgame.Text, middle int) {
	if text.Opacity == 0 {
		return
	}
	columns, count := min(frame.Size.X/face.cell.X-2, 60), 0
	for range rows(text.Words, columns, centreRows) {
		count++
	}
	top := max(middle-count*face.cell.Y/2, 0)
	for n, row := range rows(text.Words, columns, centreRows) {
		face.drawShaded(frame, image.Pt((frame.Size.X-face.width(row))/2, top+n*face.cell.Y), row, faded(typedColor, text.Opacity))
	}
}

// drawHint shows a key cap and what the key does, below the crosshair.
func drawHint(frame *scene.Frame, face *typeface, key, does string) {
	cell := face.cell
	keyWidth := face.width(key) + cell.X
	at := image.Pt((frame.Size.X-keyWidth-cell.X-face.width(does))/2, frame.Size.Y/2+cell.Y*3/2)
	keyCap := image.Rectangle{Min: at, Max: at.Add(image.Pt(keyWidth, cell.Y))}
	fill(frame, keyCap.Inset(-face.hairline()), accentColor)
	fill(frame, keyCap, panelColor)
	if r, size := utf8.DecodeRuneInString(key); size == len(key) {
		face.drawRune(frame, at.Add(image.Pt(cell.X/2, 0)), unicode.ToUpper(r), typedColor)
	} else {
		face.drawText(frame, at.Add(image.Pt(cell.X/2, 0)), key, typedColor)
	}
	face.drawShaded(frame, at.Add(image.Pt(keyWidth+cell.X, 0)), does, typedColor)
}

func (t *typeface) width(text string) int { return utf8.RuneCountInString(text) * t.cell.X }
