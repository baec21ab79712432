package ui

import (
	"image"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

var (
	panelColor   = mgl32.Vec4{0.004, 0.006, 0.009, 0.96}
	accentColor  = mgl32.Vec4{0.95, 0.45, 0.1, 1}
	textColor    = mgl32.Vec4{0.62, 0.66, 0.7, 1}
	typedColor   = mgl32.Vec4{1, 1, 1, 1}
	warningColor = mgl32.Vec4{0.9, 0.66, 0.16, 1}
	shadeColor   = mgl32.Vec4{0, 0, 0, 0.8}
	errorColor   = mgl32.Vec4{1, 0.2, 0.15, 1}
)

// slideSpeed is in heights of the picture a second.
const slideSpeed = 4

// Draw adds the console to a frame, elapsed after the last. With nothing behind it, it fills the picture.
func (c *Console) Draw(frame *scene.Frame, elapsed time.Duration, alone bool) {
	step := float32(elapsed.Seconds()) * slideSpeed
	switch {
	case alone:
		c.shown = 1
	case c.Open:
		c.shown = min(c.shown+step, 0.5)
	default:
		c.shown = max(min(c.shown, 0.5)-step, 0)
	}
	if c.shown == 0 {
		return
	}
	face := c.face(frame.Size)
	bottom := int(c.shown * float32(frame.Size.Y))
	frame.Quads = append(frame.Quads,
		scene.Quad{Area: image.Rect(0, 0, frame.Size.X, bottom), Color: panelColor},
		scene.Quad{Area: image.Rect(0, bottom, frame.Size.X, bottom+max(face.cell.Y/10, 1)), Color: accentColor})
	columns := max(frame.Size.X/face.cell.X-2, len(prompt)+2)
	at := image.Pt(face.cell.X, bottom-face.cell.Y*4/3)
	c.drawLine(frame, face, at, columns)
	c.drawScrollback(frame, face, at, columns)
}

// DrawNotice writes a line on a band across the middle of a frame.
func (c *Console) DrawNotice(frame *scene.Frame, text string) {
	face := c.face(frame.Size)
	at := frame.Size.Sub(image.Pt(utf8.RuneCountInString(text)*face.cell.X, face.cell.Y)).Div(2)
	band := image.Rect(0, at.Y-face.cell.Y/2, frame.Size.X, at.Y+face.cell.Y*3/2)
	frame.Quads = append(frame.Quads, scene.Quad{Area: band, Color: panelColor})
	face.drawText(frame, at, text, textColor)
}

func (c *Console) drawLine(frame *scene.Frame, face *typeface, at image.Point, columns int) {
	face.drawText(frame, at, prompt, accentColor)
	at.X += len(prompt) * face.cell.X
	e, room := &c.editor, columns-len(prompt)
	first := max(e.cursor+1-room, 0)
	for i, r := range e.line[first:min(first+room, len(e.line))] {
		face.drawRune(frame, at.Add(image.Pt(i*face.cell.X, 0)), r, typedColor)
	}
	at.X += (e.cursor - first) * face.cell.X
	caret := image.Rectangle{Min: at, Max: at.Add(image.Pt(max(face.cell.X/6, 1), face.cell.Y))}
	frame.Quads = append(frame.Quads, scene.Quad{Area: caret, Color: accentColor})
}

// drawScrollback draws wrapped lines upward from above a pixel.
func (c *Console) drawScrollback(frame *scene.Frame, face *typeface, below image.Point, columns int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.scroll = min(c.scroll, max(len(c.lines)-1, 0))
	for i := len(c.lines) - 1 - c.scroll; i >= 0 && below.Y > 0; i-- {
		line, rows := c.lines[i], 1
		for _, rest := wrap(line, columns); rest != ""; _, rest = wrap(rest, columns) {
			rows++
		}
		below.Y -= rows * face.cell.Y
		color := colorOf(line)
		for at := below; line != ""; at.Y += face.cell.Y {
			var row string
			if row, line = wrap(line, columns); at.Y+face.cell.Y > 0 {
				face.drawText(frame, at, row, color)
			}
		}
	}
}

// wrap splits off the first row of a text, after a word if it can.
func wrap(text string, columns int) (row, rest string) {
	space, column := 0, 0
	for i, r := range text {
		if r == ' ' {
			space = i
		}
		if column++; column <= columns {
			continue
		}
		if space > 0 {
			return text[:space], text[space+1:]
		}
		return text[:i], text[i:]
	}
	return text, ""
}

func colorOf(line string) mgl32.Vec4 {
	switch {
	case strings.HasPrefix(line, "error:"):
		return errorColor
	case strings.HasPrefix(line, "warning:"):
		return warningColor
	case strings.HasPrefix(line, prompt):
		return typedColor
	}
	return textColor
}
