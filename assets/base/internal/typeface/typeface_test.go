package typeface

import (
	"bytes"
	"image"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

func parse(t *testing.T, file []byte) *opentype.Font {
	t.Helper()
	f, err := opentype.Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// consoleCell draws a character at size 14, with a margin of 4 pixels around its 8 by 16.
func consoleCell(t *testing.T, f *opentype.Font, char rune) *image.Alpha {
	t.Helper()
	face, err := opentype.NewFace(f, &opentype.FaceOptions{Size: 14, DPI: 72})
	if err != nil {
		t.Fatal(err)
	}
	cell := image.NewAlpha(image.Rect(-4, -4, 12, 20))
	drawer := font.Drawer{Dst: cell, Src: image.Opaque, Face: face, Dot: fixed.P(0, 13)}
	drawer.DrawString(string(char))
	if drawer.Dot.X != fixed.I(8) {
		t.Errorf("%q advances by %v, want 8", char, drawer.Dot.X)
	}
	return cell
}

// difference counts the pixels by which two cells differ, in whole pixels of ink.
func difference(a, b *image.Alpha) (pixels float64) {
	for i := range a.Pix {
		pixels += float64(max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i])) / 255
	}
	return pixels
}

func TestEveryCharacterIsDrawnInItsCell(t *testing.T) {
	chars := []rune("←↑→↓–—‘’“”…€")
	for char := '!'; char <= 'ÿ'; char++ {
		if char <= '~' || char >= '¡' {
			chars = append(chars, char)
		}
	}
	for _, file := range [][]byte{TTF(), BoldTTF()} {
		f := parse(t, file)
		blank := consoleCell(t, f, ' ')
		for _, char := range chars {
			if index, err := f.GlyphIndex(nil, char); index == 0 {
				t.Errorf("%q is missing: %v", char, err)
			}
			cell := consoleCell(t, f, char)
			if ink := difference(cell, blank); ink < 2 {
				t.Errorf("%q has %.1f pixels of ink", char, ink)
			}
			for i, alpha := range cell.Pix {
				at := image.Pt(i%cell.Stride, i/cell.Stride).Add(cell.Rect.Min)
				if alpha > 0 && !at.In(image.Rect(-1, -1, 9, 17)) {
					t.Errorf("%q has ink at %v", char, at)
				}
			}
		}
	}
}

func TestLookAlikesDifferAtConsoleSize(t *testing.T) {
	f := parse(t, TTF())
	for _, pair := range []string{"0O", "1l", "lI", "1I", "l|", "5S", "8B", "2Z", "OQ", "uv", "ce"} {
		if d := difference(consoleCell(t, f, rune(pair[0])), consoleCell(t, f, rune(pair[1]))); d < 3 {
			t.Errorf("%q differ by only %.1f pixels", pair, d)
		}
	}
}

func TestFilesAreNamedAndReproducible(t *testing.T) {
	for want, write := range map[string]func() []byte{"Glint Mono Regular": TTF, "Glint Mono Bold": BoldTTF} {
		file := write()
		if got, err := parse(t, file).Name(nil, sfnt.NameIDFull); got != want {
			t.Errorf("name = %q, %v, want %q", got, err, want)
		}
		if sum := table(file).checksum(); sum != 0xb1b0afba {
			t.Errorf("%s: checksum = %#x", want, sum)
		}
		if !bytes.Equal(file, write()) {
			t.Errorf("%s differs from one call to the next", want)
		}
	}
}
