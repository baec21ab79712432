package texels

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestBothFormsOfAPictureAreAlike(t *testing.T) {
	full := &image.NRGBA{Pix: []uint8{1, 2, 3, 255, 9, 8, 7, 255, 9, 8, 7, 255, 9, 8, 7, 255}, Stride: 8, Rect: image.Rect(0, 0, 2, 2)}
	// No texel has the third colour.
	indexed := &Indexed{Size: image.Pt(2, 2), Indices: []uint8{1, 0, 0, 0}, Palette: [256]color.NRGBA{{9, 8, 7, 255}, {1, 2, 3, 255}, {50, 0, 0, 0}}}
	for _, p := range []Picture{full, indexed} {
		if first := NRGBA(p); !slices.Equal(first.Pix, full.Pix) || first != NRGBA(p) || p.NRGBAAt(1, 0).R != 9 || !p.Opaque() {
			t.Errorf("%T has the texels %v, and is opaque: %v", p, first.Pix, p.Opaque())
		}
		for red, want := range map[uint8]bool{1: true, 9: true, 50: false} {
			if got := Any(p, func(c color.NRGBA) bool { return c.R == red }); got != want {
				t.Errorf("%T has a red of %d: %v", p, red, got)
			}
		}
		mask := Recolored(p, func(c color.NRGBA) color.NRGBA { return color.NRGBA{A: c.R} })
		if got := NRGBA(mask).Pix; !slices.Equal(got, []uint8{0, 0, 0, 1, 0, 0, 0, 9, 0, 0, 0, 9, 0, 0, 0, 9}) || mask.Opaque() || p.NRGBAAt(0, 0).R != 1 {
			t.Errorf("the mask of %T is %v, and leaves it with %v", p, got, p.NRGBAAt(0, 0))
		}
	}
}

func TestAtRepeatsThePicture(t *testing.T) {
	p := &Indexed{Size: image.Pt(2, 2), Indices: []uint8{0, 1, 2, 3}, Palette: [256]color.NRGBA{{R: 0}, {R: 1}, {R: 2}, {R: 3}}}
	for uv, want := range map[mgl32.Vec2]uint8{{0.75, 0.25}: 1, {1, 1}: 0, {-0.25, 3.5}: 3, {-1e-30, 0}: 1} {
		if got := At(p, uv).R; got != want {
			t.Errorf("%v gives texel %d, want %d", uv, got, want)
		}
	}
}
