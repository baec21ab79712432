package main

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"glint/assets/base/internal/paint"
)

func difference(a, b color.NRGBA) float32 {
	channel := func(a, b uint8) float32 { return float32(max(a, b) - min(a, b)) }
	return (channel(a.R, b.R) + channel(a.G, b.G) + channel(a.B, b.B)) / 3
}

// steps returns the mean difference between each line of pixels and the next. The last step wraps around.
func steps(side int, at func(line, along int) color.NRGBA) []float32 {
	means := make([]float32, side)
	for line := range side {
		for along := range side {
			means[line] += difference(at(line, along), at((line+1)%side, along)) / float32(side)
		}
	}
	return means
}

func checkTiles(t *testing.T, layer string, picture *image.NRGBA) {
	t.Helper()
	side := picture.Rect.Dx()
	for axis, means := range map[string][]float32{
		"u": steps(side, picture.NRGBAAt),
		"v": steps(side, func(y, x int) color.NRGBA { return picture.NRGBAAt(x, y) }),
	} {
		// The margin is for a joint that lies on the edge and happens to be the strongest of its kind.
		if wrap, inner := means[side-1], slices.Max(means[:side-1]); wrap > 1.15*inner {
			t.Errorf("%s steps by %.1f where %s wraps, and by at most %.1f inside", layer, wrap, axis, inner)
		}
	}
}

func TestMaterialsTileAndBounceLight(t *testing.T) {
	w, err := newSignwriter()
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range catalogue(w) {
		t.Run(r.name, func(t *testing.T) {
			t.Parallel()
			m := r.material(256)
			checkTiles(t, "colour", m.Base)
			checkTiles(t, "normals", m.Normals)
			if m.Emissive != nil {
				checkTiles(t, "emission", m.Emissive)
			}
			if m.Mask != nil {
				mask := image.NewNRGBA(m.Mask.Rect)
				for i, cover := range m.Mask.Pix {
					mask.Pix[4*i] = cover
				}
				checkTiles(t, "mask", mask)
			}

			var albedo float32
			for p := range slices.Chunk(m.Base.Pix, 4) {
				linear := paint.Colour(max(p[0], p[1], p[2])).Linear().Z()
				albedo += linear / float32(len(m.Base.Pix)/4)
			}
			darkByNature := r.name == "sea" || r.name == "screen"
			if albedo > 0.7 || albedo < 0.18 && !darkByNature {
				t.Errorf("the strongest channel reflects %.2f", albedo)
			}
		})
	}
}

func TestSignsHaveAGlyphForEveryCharacter(t *testing.T) {
	w, err := newSignwriter()
	if err != nil {
		t.Fatal(err)
	}
	c := paint.NewCanvas("", 64)
	for _, character := range strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789:./->", "") {
		if slices.Max(c.Letters(w.bold, paint.Label{Text: character, X: 256, Y: 256, Height: 200})) < 0.5 {
			t.Errorf("%q leaves no ink", character)
		}
	}
}
