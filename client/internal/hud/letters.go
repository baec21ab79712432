package hud

import (
	"errors"
	"image"
	"image/color"
	"io/fs"
	"log"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"glint/assets"
)

// outlines are fonts. A character comes from the first that has it.
type outlines []*opentype.Font

func loadOutlines(library *assets.Library, file string, logger *log.Logger) outlines {
	spare, _ := opentype.Parse(gomono.TTF) // compiled in, and sound
	data, err := library.Files().ReadFile(file)
	if err == nil {
		var own *opentype.Font
		if own, err = opentype.Parse(data); err == nil {
			return outlines{own, spare}
		}
	}
	if !errors.Is(err, fs.ErrNotExist) {
		logger.Printf("warning: %s: %v", file, err)
	}
	return outlines{spare}
}

// letters are a font at one size. They are set by their ink, but for the digits, which all have one width.
type letters struct {
	faces           []font.Face
	size, capHeight int
	glyphs          map[rune]*glyph
}

// glyph has its origin at the left of its place on the baseline.
type glyph struct {
	ink, halo picture
	advance   int
}

func newLetters(fonts outlines, size int) *letters {
	l := &letters{size: size, glyphs: map[rune]*glyph{}}
	for _, f := range fonts {
		face, _ := opentype.NewFace(f, &opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingFull}) // it never fails
		l.faces = append(l.faces, face)
	}
	bounds, _, _ := l.faces[0].GlyphBounds('H')
	l.capHeight = -bounds.Min.Y.Round()
	for _, r := range "?0123456789" {
		l.glyph(r)
	}
	return l
}

func (l *letters) glyph(r rune) *glyph {
	if g := l.glyphs[r]; g != nil {
		return g
	}
	if r <= ' ' {
		l.glyphs[r] = &glyph{advance: (3*l.size + 4) / 8}
		return l.glyphs[r]
	}
	for _, face := range l.faces {
		if _, has := face.GlyphAdvance(r); has {
			l.glyphs[r] = l.draw(face, r)
			return l.glyphs[r]
		}
	}
	return l.glyphs['?']
}

func (l *letters) draw(face font.Face, r rune) *glyph {
	area, mask, from, advance, ok := face.Glyph(fixed.Point26_6{}, r)
	if !ok || area.Empty() || max(area.Dx(), area.Dy()) > 4*l.size+4 {
		return &glyph{advance: l.size / 2}
	}
	g := &glyph{advance: advance.Round()}
	if r < '0' || r > '9' {
		bounds, _, _ := face.GlyphBounds(r)
		spacing := max(float64(l.size)/7, 0.8)
		g.advance = int(math.Round(float64(bounds.Max.X-bounds.Min.X)/64 + spacing))
		area = area.Add(image.Pt(int(math.Round(spacing/2-float64(bounds.Min.X)/64)), 0))
	}
	cover := func(x, y int) float64 {
		if !image.Pt(x, y).In(image.Rectangle{Max: area.Size()}) {
			return 0
		}
		_, _, _, a := mask.At(from.X+x, from.Y+y).RGBA()
		return float64(a) / math.MaxUint16
	}
	// Blending is linear, which would make light letters look fat and blurred.
	g.ink = paint(area, 0, func(x, y int) float64 { return math.Pow(cover(x, y), 1.3) })
	reach := min(l.size/12+1, 3)
	g.halo = paint(area, reach, func(x, y int) (most float64) {
		for dy := -reach; dy <= reach; dy++ {
			for dx := -reach; dx <= reach; dx++ {
				most = max(most, min(2*cover(x+dx, y+dy), 1)*min(float64(reach)+0.9-math.Hypot(float64(dx), float64(dy)), 1))
			}
		}
		return most
	})
	return g
}

// paint makes a white picture of an area and a border, with an opacity for each pixel from the area's top left.
func paint(area image.Rectangle, border int, opacity func(x, y int) float64) picture {
	area = area.Inset(-border)
	p := picture{image.NewNRGBA(image.Rectangle{Max: area.Size()}), area.Min}
	for y := range area.Dy() {
		for x := range area.Dx() {
			p.texture.SetNRGBA(x, y, color.NRGBA{255, 255, 255, uint8(255 * opacity(x-border, y-border))})
		}
	}
	return p
}

func (l *letters) width(text string) (pixels int) {
	for _, r := range text {
		pixels += l.glyph(r).advance
	}
	return pixels
}

// wrap splits off the first row of a text, after a word if it can.
func (l *letters) wrap(text string, pixels int) (row, rest string) {
	space := 0
	for i, r := range text {
		switch r {
		case '\n':
			return text[:i], text[i+1:]
		case ' ':
			space = i
		}
		switch pixels -= l.glyph(r).advance; {
		case pixels >= 0 || i == 0:
		case space > 0:
			return text[:space], text[space+1:]
		default:
			return text[:i], text[i:]
		}
	}
	return text, ""
}
