package ui

import (
	"image"
	"strconv"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

var (
	glassColor = mgl32.Vec4{0.004, 0.006, 0.009, 0.94}
	trackColor = mgl32.Vec4{1, 1, 1, 0.035}
	faintColor = mgl32.Vec4{0.33, 0.37, 0.42, 1}
)

// pen writes a line of a panel from left to right. It makes no garbage.
type pen struct {
	frame *scene.Frame
	face  *typeface
	at    image.Point
}

func (p *pen) write(text string, color mgl32.Vec4) {
	p.face.drawText(p.frame, p.at, text, color)
	p.skip(utf8.RuneCountInString(text))
}

func (p *pen) skip(columns int) { p.at.X += columns * p.face.cell.X }

// number writes at the right of some columns, or in as many as it takes.
func (p *pen) number(value float64, decimals, columns int, color mgl32.Vec4) {
	var room [32]byte
	digits := strconv.AppendFloat(room[:0], value, 'f', decimals, 64)
	p.skip(max(columns-len(digits), 0))
	p.write(string(digits), color)
}

// bar fills a share of a track that takes some columns.
func (p *pen) bar(share float64, columns int) {
	cell := p.face.cell
	track := image.Rect(0, cell.Y*3/8, columns*cell.X, cell.Y*3/8+max(cell.Y/3, 2)).Add(p.at)
	fill(p.frame, track, trackColor)
	track.Max.X = track.Min.X + max(int(min(share, 1)*float64(track.Dx())), 1)
	fill(p.frame, track, accentColor)
	p.skip(columns)
}

// panel draws the ground for text of some size in pixels that starts where the pen is.
func (p *pen) panel(size image.Point) {
	margin := p.face.margin()
	area := image.Rectangle{Min: p.at.Sub(margin), Max: p.at.Add(size).Add(margin)}
	fill(p.frame, area, glassColor)
	area.Max.Y = area.Min.Y + p.face.hairline()
	fill(p.frame, area, accentColor)
}

// margin is the room around the text of a panel, and around the panel.
func (t *typeface) margin() image.Point { return image.Pt(t.cell.X*3/2, t.cell.Y/2) }

func (t *typeface) hairline() int { return max(t.cell.Y/14, 1) }

func fill(frame *scene.Frame, area image.Rectangle, color mgl32.Vec4) {
	frame.Quads = append(frame.Quads, scene.Quad{Area: area, Color: color})
}
