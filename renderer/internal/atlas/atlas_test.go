package atlas

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"pgregory.net/rapid"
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

func TestAnOddRowLosesNoTexel(t *testing.T) {
	row := image.NewNRGBA(image.Rect(0, 0, 3, 1))
	row.SetNRGBA(2, 0, color.NRGBA{255, 0, 0, 255})
	levels := mipChain(row)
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
	for texel := range slices.Chunk(withBorder(picture), 4) {
		reds = append(reds, texel[0])
	}
	if want := []byte{4, 3, 4, 3, 2, 1, 2, 1, 4, 3, 4, 3, 2, 1, 2, 1}; !slices.Equal(reds, want) {
		t.Errorf("got %v, want %v", reds, want)
	}
}
