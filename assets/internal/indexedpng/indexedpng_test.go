package indexedpng

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"testing"
)

// sample has an odd width, so that a row ends within a byte.
func sample(t testing.TB, colors int) []byte {
	picture := image.NewPaletted(image.Rect(0, 0, 13, 5), nil)
	for i := range colors {
		picture.Palette = append(picture.Palette, color.NRGBA{uint8(i), uint8(3 * i), 7, uint8(255 - i%2*i)})
	}
	for i := range picture.Pix {
		picture.Pix[i] = uint8(i * i / 3 % colors)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// agrees reports whether Decode takes a file, and fails unless image/png then reads the same.
func agrees(t *testing.T, data []byte) bool {
	got := Decode(data)
	if got == nil {
		return false
	}
	want, err := png.Decode(bytes.NewReader(data))
	if err != nil || want.Bounds() != got.Bounds() {
		t.Fatalf("it reads %v texels, and image/png says %v", got.Size, err)
	}
	for i := range got.Size.X * got.Size.Y {
		if x, y := i%got.Size.X, i/got.Size.X; got.NRGBAAt(x, y) != color.NRGBAModel.Convert(want.At(x, y)) {
			t.Fatalf("the texel %d, %d is %v, want %v", x, y, got.NRGBAAt(x, y), want.At(x, y))
		}
	}
	return true
}

// withRightChecksums lets damage reach past the check of each chunk.
func withRightChecksums(data []byte) []byte {
	data = bytes.Clone(data)
	for at := len(signature); at+12 <= len(data); {
		end := at + 8 + int(binary.BigEndian.Uint32(data[at:]))
		if end+4 > len(data) {
			break
		}
		binary.BigEndian.PutUint32(data[end:], crc32.ChecksumIEEE(data[at+4:end]))
		at = end + 4
	}
	return data
}

func TestItAgreesWithTheStandardDecoderAtEveryDepthAndUnderDamage(t *testing.T) {
	for _, colors := range []int{2, 3, 11, 40} {
		data := sample(t, colors)
		if !agrees(t, data) {
			t.Errorf("it passes over a picture of %d colours", colors)
		}
		for i := range data {
			damaged := bytes.Clone(data)
			damaged[i] ^= 1 << (i % 8)
			if agrees(t, damaged) || agrees(t, data[:i]) {
				t.Errorf("it takes a file that is damaged or cut at byte %d", i)
			}
			agrees(t, withRightChecksums(damaged))
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sample(f, 3))
	f.Add(sample(f, 40))
	f.Fuzz(func(t *testing.T, data []byte) { agrees(t, withRightChecksums(data)) })
}
