package paint

import (
	"math"
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/sfnt"
)

func mean(f Field) float32 {
	var sum float64
	for _, v := range f {
		sum += float64(v)
	}
	return float32(sum / float64(len(f)))
}

func near(t *testing.T, what string, got, want, tolerance float32) {
	t.Helper()
	if !(Abs(got-want) <= tolerance) {
		t.Errorf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

func TestNormalsLeanAwayFromABump(t *testing.T) {
	c := NewCanvas("bump", 128)
	c.Raise(c.Bevel(100, Disc(256, 256, 100)), 60)
	normals := c.Images().Normals
	for _, test := range []struct {
		place    string
		x, y     int
		alongU   float32
		alongV   float32
		outwards float32
	}{
		{"level ground", 2, 2, 0, 0, 1},
		{"right", 84, 64, 0.7, 0, 0.71}, {"left", 43, 64, -0.7, 0, 0.71},
		{"below", 64, 84, 0, 0.7, 0.71}, {"above", 64, 43, 0, -0.7, 0.71},
	} {
		p := normals.NRGBAAt(test.x, test.y)
		near(t, test.place+" x", 2*float32(p.R)/255-1, test.alongU, 0.04)
		near(t, test.place+" y", 2*float32(p.G)/255-1, test.alongV, 0.04)
		near(t, test.place+" z", float32(p.B)/255, test.outwards, 0.04)
	}
}

func TestImagesPackTheFinish(t *testing.T) {
	c := NewCanvas("finish", 8)
	c.Fill(Finish{Colour: 0x2080e0, Rough: 0.4, Metal: 0.8})
	images := c.Images()
	if got, want := images.Base.Pix[:4], []uint8{0x20, 0x80, 0xe0, 102}; !slices.Equal(got, want) {
		t.Errorf("base = %v, want %v", got, want)
	}
	if got, want := images.Normals.Pix[:4], []uint8{128, 128, 255, 204}; !slices.Equal(got, want) {
		t.Errorf("normals = %v, want %v", got, want)
	}
	if images.Emissive != nil || images.Mask != nil {
		t.Error("a plain material has an emissive image or a mask")
	}
}

func TestSRGBInvertsLinear(t *testing.T) {
	for level := range Colour(256) {
		near(t, "level", 255*SRGB(level.Linear().Z()), float32(level), 0.25)
	}
}

func TestFractalIsStandardAndSeededByName(t *testing.T) {
	noise := func(name string) Field { return NewCanvas(name, 64).Fractal(5, 3, 6, 0.7) }
	f := noise("a")
	near(t, "mean", mean(f), 0, 1e-4)
	near(t, "variance", mean(f.Mul(f)), 1, 1e-4)
	if !slices.Equal(f, noise("a")) || slices.Equal(f, noise("b")) {
		t.Error("the name does not decide the noise")
	}
}

func TestShapesKeepTheirAreaAcrossTheEdgesAtAnySize(t *testing.T) {
	for _, side := range []int{128, 512} {
		for name, test := range map[string]struct {
			shape Shape
			area  float32
		}{
			"disc":     {Disc(0, 500, 60), math.Pi * 60 * 60},
			"box":      {Box(-30, -20, 70, 60, 0), 100 * 80},
			"line":     {Line(480, 10, 600, 10, 20), 120*40 + math.Pi*20*20},
			"triangle": {Polygon(10, 10, 40, 3, 0.1), 3 * sqrt(3) * 40 * 40},
			"ring":     {Disc(512, 0, 50).Outline(10), 2 * math.Pi * 50 * 20},
		} {
			near(t, name, mean(NewCanvas("", side).Cover(test.shape))*Span*Span, test.area, test.area/100)
		}
	}
}

func TestBlurWrapsAndKeepsTheMean(t *testing.T) {
	spot := NewCanvas("", 128).Cover(Box(0, 0, 16, 16, 0))
	blurred := spot.Blur(24)
	near(t, "mean", mean(blurred), mean(spot), 1e-6)
	near(t, "beyond the corner", blurred.At(-6, -6), blurred.At(22, 22), 1e-5)
	if blurred.At(-6, -6) < 0.01 {
		t.Error("nothing crossed the edge")
	}
}

func TestStreaksRunDownAndWrap(t *testing.T) {
	c := NewCanvas("", 128)
	streaks := c.Streaks(c.Cover(Box(0, 490, 512, 506, 0)), 40)
	strip := func(y float32) float32 { return mean(streaks.Mul(c.Cover(Box(0, y, 512, y+8, 0)))) * Span / 8 }
	if below, above := strip(4), strip(472); below < 0.2 || above > 0.01 {
		t.Errorf("cover is %v below the source and %v above it", below, above)
	}
}

func TestEdgesAndCavitiesFlankAStep(t *testing.T) {
	c := NewCanvas("", 256)
	c.Raise(c.Cover(Box(100, 100, 400, 400, 0)), 4)
	edges, cavities := c.Edges(12, 1), c.Cavities(12, 1)
	for x, want := range map[float32][2]float32{50: {0, 0}, 99: {0, 1}, 101: {1, 0}, 250: {0, 0}} {
		near(t, "edge", edges.At(x, 250), want[0], 0.01)
		near(t, "cavity", cavities.At(x, 250), want[1], 0.01)
	}
}

func TestABrickThatCrossesTheEdgeIsOneCell(t *testing.T) {
	tone := NewCanvas("", 64).Bond(4, 4).Random()
	if tone.At(20, 190) != tone.At(490, 190) || tone.At(20, 60) == tone.At(490, 60) {
		t.Error("only the second course should share a brick between its ends")
	}
}

func TestLevelRemovesBroadPatchesOnly(t *testing.T) {
	c := NewCanvas("", 128)
	c.Fill(Finish{Colour: 0x808080})
	broad, fine := c.Noise(3, 3), c.Noise(100, 100)
	c.Shade(broad.Add(fine, 1), 0.1)
	c.Level(1)
	contrast := c.Flat(0)
	for i, colour := range c.colour {
		contrast[i] = colour.X()/Colour(0x808080).Linear().X() - 1
	}
	near(t, "broad contrast", mean(contrast.Mul(broad)), 0, 0.02)
	near(t, "fine contrast", mean(contrast.Mul(fine)), 0.1, 0.02)
}

func TestLettersHaveTheirHeightAndFitTheirWidth(t *testing.T) {
	font, err := sfnt.Parse(gomono.TTF)
	if err != nil {
		t.Fatal(err)
	}
	ink := NewCanvas("", Span).Letters(font, Label{Text: "HHHHHHHH", X: 300, Y: 100, Height: 60, MaxWidth: 200})
	left, top, right, bottom := Span, Span, 0, 0
	for i, cover := range ink {
		if x, y := i%Span, i/Span; cover > 0.5 {
			left, top, right, bottom = min(left, x), min(top, y), max(right, x+1), max(bottom, y+1)
		}
	}
	near(t, "left", float32(left), 202, 2)
	near(t, "right", float32(right), 398, 2)
	near(t, "top", float32(top), 70, 1)
	near(t, "bottom", float32(bottom), 130, 1)
}
