package atlas

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"glint/assets/texels"
	"glint/renderer/scene"
)

func TestTilesNeverOverlap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var p packer
		placed := map[int][]image.Rectangle{}
		side := rapid.IntRange(3, MaxSize+2)
		for range 40 {
			size := image.Pt(side.Draw(t, "width"), side.Draw(t, "height"))
			page, area := p.place(size)
			if area.Size() != size || !area.In(image.Rect(0, 0, pageSize, pageSize)) || slices.ContainsFunc(placed[page], area.Overlaps) {
				t.Fatalf("%v goes to %v, beside %v", size, area, placed[page])
			}
			placed[page] = append(placed[page], area)
		}
	})
}

func TestSixteenTilesOf512FillAPage(t *testing.T) {
	var p packer
	for i := range 17 {
		if page, _ := p.place(image.Pt(514, 514)); page != i/16 {
			t.Fatalf("tile %d is on page %d", i, page)
		}
	}
}

func TestSmallTilesFillWhatLargeOnesLeave(t *testing.T) {
	var p packer
	for _, side := range slices.Concat(slices.Repeat([]int{898}, 4), slices.Repeat([]int{226}, 15)) {
		if page, _ := p.place(image.Pt(side, side)); page != 0 {
			t.Fatalf("a tile of %d is on page %d", side, page)
		}
	}
}

func levelsOf(s source) (levels []*image.NRGBA) {
	for level := range new(mipChain).levels(s) {
		levels = append(levels, texels.NRGBA(texels.Recolored(level, func(c color.NRGBA) color.NRGBA { return c })))
	}
	return levels
}

func TestALevelIsTheMeanOfTheOneBeforeInLinearLight(t *testing.T) {
	decode := func(code uint8) float64 {
		if v := float64(code) / 255; v > 0.04045 {
			return math.Pow((v+0.055)/1.055, 2.4)
		}
		return float64(code) / 255 / 12.92
	}
	rapid.Check(t, func(t *rapid.T) {
		picture, linear := image.NewNRGBA(image.Rect(0, 0, 2, 2)), rapid.Bool().Draw(t, "linear")
		copy(picture.Pix, slices.Repeat(rapid.SliceOfN(rapid.Byte(), 4, 16).Draw(t, "texels"), 4))
		var form scene.Picture = picture
		if rapid.Bool().Draw(t, "indexed") {
			form = &texels.Indexed{Size: image.Pt(2, 2), Indices: []uint8{0, 1, 2, 3},
				Palette: [256]color.NRGBA{picture.NRGBAAt(0, 0), picture.NRGBAAt(1, 0), picture.NRGBAAt(0, 1), picture.NRGBAAt(1, 1)}}
		}
		got := levelsOf(source{form, linear})[1].Pix
		for c, code := range got {
			var want float64
			for i := c; i < len(picture.Pix); i += 4 {
				if linear || c == 3 {
					want += float64(picture.Pix[i]) / 255 / 4
				} else {
					want += decode(picture.Pix[i]) / 4
				}
			}
			low, high := decode(max(code, 2)-2), decode(min(code, 253)+2)
			if c == 3 {
				low, high = (float64(code)-0.51)/255, (float64(code)+0.51)/255
			}
			if want < low || want > high {
				t.Fatalf("channel %d is %d, for a mean of %.4f", c, code, want)
			}
		}
	})
}

func TestAnOddRowLosesNoTexel(t *testing.T) {
	row := image.NewNRGBA(image.Rect(0, 0, 3, 1))
	row.SetNRGBA(2, 0, color.NRGBA{255, 0, 0, 255})
	levels := levelsOf(source{image: row})
	// A third of white is 156 in sRGB.
	if got, want := levels[len(levels)-1].NRGBAAt(0, 0), (color.NRGBA{156, 0, 0, 85}); len(levels) != 2 || got != want {
		t.Errorf("%d levels end in %v, want 2 and %v", len(levels), got, want)
	}
}

func TestTheBorderRepeatsTheFarSide(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(0, 0, 2, 2))
	for i := range 4 {
		picture.Pix[4*i] = uint8(i + 1)
	}
	var reds []byte
	bordered := make([]byte, 4*4*4)
	writeBordered(bordered[:4*4], picture, 0)
	writeBordered(bordered[4*4:], picture, 1)
	for texel := range slices.Chunk(bordered, 4) {
		reds = append(reds, texel[0])
	}
	if want := []byte{4, 3, 4, 3, 2, 1, 2, 1, 4, 3, 4, 3, 2, 1, 2, 1}; !slices.Equal(reds, want) {
		t.Errorf("got %v, want %v", reds, want)
	}
}
