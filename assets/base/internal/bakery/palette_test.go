package bakery

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"testing"
)

// roundTrip paints a picture, and returns it as it was and as it decodes, and the size of the file.
func roundTrip(t *testing.T, paint func(x, y int) color.NRGBA) (before, after *image.NRGBA, size int) {
	t.Helper()
	bounds := image.Rect(0, 0, 128, 128)
	before, after = image.NewNRGBA(bounds), image.NewNRGBA(bounds)
	for i := range 128 * 128 {
		before.Set(i%128, i/128, paint(i%128, i/128))
	}
	data, err := PNG(before)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	for i := range 128 * 128 {
		after.Set(i%128, i/128, decoded.At(i%128, i/128))
	}
	return before, after, len(data)
}

func TestFewColoursSurviveExactlyEvenWithoutAlpha(t *testing.T) {
	before, after, _ := roundTrip(t, func(x, y int) color.NRGBA { return color.NRGBA{uint8(x % 16), 200, 255, uint8(y % 16 * 17)} })
	if !bytes.Equal(before.Pix, after.Pix) {
		t.Error("a picture of 256 colours has changed")
	}
}

func TestTwoColoursTakeAByteATexel(t *testing.T) {
	data, err := PNG(&image.NRGBA{Pix: []uint8{1, 2, 3, 4, 5, 6, 7, 8}, Stride: 8, Rect: image.Rect(0, 0, 2, 1)})
	const bitDepth = 24 // the place of that field in a PNG
	if err != nil || data[bitDepth] != 8 {
		t.Errorf("got %q, %v", data, err)
	}
}

func TestAGrainyWallHalvesAndKeepsItsLamp(t *testing.T) {
	random, lamp := rand.New(rand.NewPCG(1, 2)), color.NRGBA{255, 30, 10, 51}
	before, after, size := roundTrip(t, func(x, y int) color.NRGBA {
		if x == 5 && y == 5 {
			return lamp
		}
		grey := uint8(60 + x/2 + random.IntN(30))
		return color.NRGBA{grey + uint8(y/8), grey, grey - uint8(random.IntN(4)), uint8(170 + 17*random.IntN(2))}
	})
	var plain bytes.Buffer
	if err := png.Encode(&plain, before); err != nil || size > plain.Len()/2 {
		t.Errorf("%d bytes against %d, %v", size, plain.Len(), err)
	}
	var squares float64
	for i, level := range before.Pix {
		if i%4 < 3 {
			squares += math.Pow(float64(level)-float64(after.Pix[i]), 2)
		}
	}
	if rms := math.Sqrt(squares / (3 * 128 * 128)); rms > 1.5 || after.NRGBAAt(5, 5) != lamp {
		t.Errorf("colours are off by %.2f levels, and the lamp is %v", rms, after.NRGBAAt(5, 5))
	}
}

func TestASmoothPictureKeepsMoreColoursThanTheSameOnesShuffled(t *testing.T) {
	colours := func(place func(int) int) int {
		_, after, _ := roundTrip(t, func(x, y int) color.NRGBA {
			i := place(128*y + x)
			return color.NRGBA{uint8(i % 128 / 4), uint8(i / 128 / 4), 255, 255}
		})
		shades, _ := histogram(after)
		return len(shades)
	}
	smooth, grainy := colours(func(i int) int { return i }), colours(func(i int) int { return i * 7919 % (128 * 128) })
	if smooth != 256 || grainy > 64 {
		t.Errorf("the smooth one has %d colours, and the grainy one %d", smooth, grainy)
	}
}
