// Package ui draws what is set in a fixed-width font: the drop-down console, and the panels of photo mode, demos,
// the profiler, the net graph and the developer's view. It also edits lines of text.
package ui

import (
	"cmp"
	"image"
	"image/draw"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"glint/renderer/scene"
)

const sheetColumns = 32

// Latin, Greek and Cyrillic letters, and common punctuation. Anything else shows as a question mark.
var sheetRanges = [...][2]rune{{0x20, 0x7e}, {0xa1, 0x17f}, {0x386, 0x3ce}, {0x400, 0x45f}, {0x2013, 0x2026}}

// Font is a fixed-width font that grows with the picture. The zero value is Go Mono.
type Font struct {
	outlines *opentype.Font
	faces    map[int]*typeface
}

// SetFont takes a TrueType or OpenType font. Letters that it lacks come from Go Mono.
func (f *Font) SetFont(data []byte) (err error) {
	f.outlines, err = opentype.Parse(data)
	f.faces = nil
	return err
}

// face comes in few sizes, so that resizing makes few.
func (f *Font) face(size image.Point) *typeface { return f.sized(min(max(size.Y/120*2, 14), 48)) }

// smallFace leaves more of the picture to be seen.
func (f *Font) smallFace(size image.Point) *typeface { return f.sized(min(max(size.Y/135*2, 12), 40)) }

func (f *Font) sized(pixels int) *typeface {
	if f.faces[pixels] == nil {
		if f.faces == nil {
			f.faces = map[int]*typeface{}
		}
		f.faces[pixels] = newTypeface(f.outlines, pixels)
	}
	return f.faces[pixels]
}

// typeface is a fixed-width font, drawn for one size so that each texel is a pixel.
type typeface struct {
	cell  image.Point
	sheet scene.Texture
	cells map[rune]image.Rectangle
}

func newFace(outlines *opentype.Font, pixels int) font.Face {
	face, _ := opentype.NewFace(outlines, &opentype.FaceOptions{Size: float64(pixels), DPI: 72, Hinting: font.HintingFull}) // it never fails
	return face
}

func newTypeface(outlines *opentype.Font, pixels int) *typeface {
	spareOutlines, _ := opentype.Parse(gomono.TTF) // compiled in, and sound
	face, spare := newFace(cmp.Or(outlines, spareOutlines), pixels), newFace(spareOutlines, pixels)
	metrics := face.Metrics()
	advance, _ := face.GlyphAdvance('m')
	within := func(length int) int { return min(max(length, 1), 2*pixels) }
	t := &typeface{cell: image.Pt(within(advance.Round()), within((metrics.Ascent + metrics.Descent).Ceil())), cells: map[rune]image.Rectangle{}}
	pitch := t.cell.Add(image.Pt(2, 2))
	for _, span := range sheetRanges {
		for r := span[0]; r <= span[1]; r++ {
			corner := image.Pt(len(t.cells)%sheetColumns*pitch.X+1, len(t.cells)/sheetColumns*pitch.Y+1)
			t.cells[r] = image.Rectangle{Min: corner, Max: corner.Add(t.cell)}
		}
	}
	sheet := image.NewNRGBA(image.Rect(0, 0, sheetColumns*pitch.X, (len(t.cells)/sheetColumns+1)*pitch.Y))
	for r, cell := range t.cells {
		pen := font.Drawer{Dst: sheet.SubImage(cell).(draw.Image), Src: image.White, Face: face, Dot: fixed.P(cell.Min.X, cell.Min.Y+metrics.Ascent.Ceil())}
		if _, has := face.GlyphAdvance(r); !has {
			pen.Face = spare
		}
		pen.DrawString(string(r))
	}
	t.sheet = sheet
	return t
}

// drawRune draws one character with its top left corner at a pixel.
func (t *typeface) drawRune(frame *scene.Frame, at image.Point, r rune, color mgl32.Vec4) {
	if r == ' ' || r == '\t' {
		return
	}
	source, ok := t.cells[r]
	if !ok {
		source = t.cells['?']
	}
	frame.Quads = append(frame.Quads, scene.Quad{Area: image.Rectangle{Min: at, Max: at.Add(t.cell)}, Texture: t.sheet, Source: source, Color: color})
}

func (t *typeface) drawText(frame *scene.Frame, at image.Point, text string, color mgl32.Vec4) {
	for _, r := range text {
		t.drawRune(frame, at, r, color)
		at.X += t.cell.X
	}
}

// drawShaded writes text that can be read against any picture.
func (t *typeface) drawShaded(frame *scene.Frame, at image.Point, text string, color mgl32.Vec4) {
	n := t.hairline()
	for _, by := range [...]image.Point{{n, n}, {-n, n}, {n, -n}, {-n, -n}} {
		t.drawText(frame, at.Add(by), text, shadeColor)
	}
	t.drawText(frame, at, text, color)
}

func (t *typeface) width(text string) int { return utf8.RuneCountInString(text) * t.cell.X }
