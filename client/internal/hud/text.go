package hud

import (
	"image"
	"strconv"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"
)

// style is how a text is written.
type style struct {
	letters *letters
	color   mgl32.Vec4
	anchor  anchor
	ground  ground
}

// anchor is the share of a text that lies left of its place.
type anchor float32

const fromLeft, centred, fromRight anchor = 0, 0.5, 1

// ground says whether a text has a dark halo, as it needs where it has no plate.
type ground bool

const bare, haloed ground = false, true

func (h *HUD) width(l *letters, text string) float32 { return float32(l.width(text)) / h.em }

// leading is the height of a row.
func (h *HUD) leading(l *letters) float32 { return float32(l.size*4/3) / h.em }

// write puts the middle of a text's capitals at y, and returns its width.
func (h *HUD) write(s style, x, y float32, text string) float32 {
	width := h.width(s.letters, text)
	start := image.Pt(h.pixel(x-width*float32(s.anchor)), h.pixel(y+float32(s.letters.capHeight)/2/h.em))
	if at := start; s.ground == haloed {
		for _, r := range text {
			g := s.letters.glyph(r)
			h.stamp(&g.halo, at, 0, mgl32.Vec4{0, 0, 0, 0.85 * s.color[3]})
			at.X += g.advance
		}
	}
	for _, r := range text {
		g := s.letters.glyph(r)
		h.stamp(&g.ink, start, 0, s.color)
		start.X += g.advance
	}
	return width
}

// number writes one after a prefix.
func (h *HUD) number(s style, x, y float32, prefix string, n int) float32 {
	var room [32]byte
	return h.write(s, x, y, string(strconv.AppendInt(append(room[:0], prefix...), int64(n), 10)))
}

// writeWithin cuts a text that is wider than some room, and ends it with a stop.
func (h *HUD) writeWithin(s style, x, y, room float32, text string) {
	if h.width(s.letters, text) <= room {
		h.write(s, x, y, text)
		return
	}
	for text != "" && (h.width(s.letters, text)+h.width(s.letters, ".") > room || text[len(text)-1] == ' ') {
		_, size := utf8.DecodeLastRuneInString(text)
		text = text[:len(text)-size]
	}
	h.write(s, x+h.write(s, x, y, text), y, ".")
}

// measure returns the size of a text that is wrapped to a width and cut after some rows.
func (h *HUD) measure(l *letters, text string, room float32, rows int) (width, height float32) {
	for ; text != "" && rows > 0; rows-- {
		var row string
		row, text = l.wrap(text, h.pixel(room))
		width, height = max(width, h.width(l, row)), height+h.leading(l)
	}
	return width, height
}

// paragraph writes such a text down from a top.
func (h *HUD) paragraph(s style, x, top float32, text string, room float32, rows int) {
	for y := top + h.leading(s.letters)/2; text != "" && rows > 0; y, rows = y+h.leading(s.letters), rows-1 {
		var row string
		row, text = s.letters.wrap(text, h.pixel(room))
		h.write(s, x, y, row)
	}
}
