package paint

import (
	"image"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Label is a line of text.
type Label struct {
	Text     string
	X, Y     float32 // the middle of its capitals; with FromLeft, X is where it starts
	Height   float32 // of a capital
	MaxWidth float32 // if not 0, longer text is condensed to fit
	FromLeft bool
}

// Letters returns the cover of labels set in a font. Characters that the font cannot draw are left out.
func (c *Canvas) Letters(font *sfnt.Font, labels ...Label) Field {
	setter := typesetter{font: font, raster: vector.NewRasterizer(c.side, c.side), pixel: c.pixel()}
	for _, label := range labels {
		setter.set(label)
	}
	ink := image.NewAlpha(setter.raster.Bounds())
	setter.raster.Draw(ink, ink.Rect, image.Opaque, image.Point{})
	f := c.Flat(0)
	for i, alpha := range ink.Pix {
		f[i] = float32(alpha) / 255
	}
	return f
}

// typesetter draws outlines itself because a font.Face cannot condense them.
type typesetter struct {
	font   *sfnt.Font
	buffer sfnt.Buffer
	raster *vector.Rasterizer
	pixel  float32
}

// glyph returns a character's outline, valid until the next call, and its advance, at an arbitrary large size.
func (t *typesetter) glyph(character rune) (sfnt.Segments, float32) {
	const size = 256 << 6
	index, err := t.font.GlyphIndex(&t.buffer, character)
	if err != nil || index == 0 {
		return nil, 0
	}
	advance, err := t.font.GlyphAdvance(&t.buffer, index, size, 0)
	if err != nil {
		return nil, 0
	}
	outline, err := t.font.LoadGlyph(&t.buffer, index, size, nil)
	if err != nil {
		return nil, 0
	}
	return outline, float32(advance)
}

func (t *typesetter) set(label Label) {
	capital, _ := t.glyph('H')
	scaleY := label.Height / max(float32(-capital.Bounds().Min.Y), 1)
	var width float32
	for _, character := range label.Text {
		_, advance := t.glyph(character)
		width += advance
	}
	scaleX, pen, baseline := scaleY, label.X, label.Y+label.Height/2
	if label.MaxWidth > 0 {
		scaleX = min(scaleX, label.MaxWidth/width)
	}
	if !label.FromLeft {
		pen -= width * scaleX / 2
	}
	for _, character := range label.Text {
		outline, advance := t.glyph(character)
		t.trace(outline, func(p fixed.Point26_6) (x, y float32) {
			return (pen + float32(p.X)*scaleX) / t.pixel, (baseline + float32(p.Y)*scaleY) / t.pixel
		})
		pen += advance * scaleX
	}
}

func (t *typesetter) trace(outline sfnt.Segments, place func(fixed.Point26_6) (x, y float32)) {
	for _, segment := range outline {
		ax, ay := place(segment.Args[0])
		bx, by := place(segment.Args[1])
		cx, cy := place(segment.Args[2])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			t.raster.MoveTo(ax, ay)
		case sfnt.SegmentOpLineTo:
			t.raster.LineTo(ax, ay)
		case sfnt.SegmentOpQuadTo:
			t.raster.QuadTo(ax, ay, bx, by)
		case sfnt.SegmentOpCubeTo:
			t.raster.CubeTo(ax, ay, bx, by, cx, cy)
		}
	}
}
