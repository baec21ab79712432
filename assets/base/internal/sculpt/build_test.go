package sculpt

import (
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

const testSkinSize = 128

// eachTexel visits the texels within every triangle, with the point that each shows.
func eachTexel(s *Sculpture, visit func(pixel int, at mgl32.Vec3)) {
	m, positions := s.Model, s.Model.Frames[0].Positions
	for _, t := range m.Triangles {
		texels := [3]mgl32.Vec2{m.UVs[t[0]].Mul(testSkinSize), m.UVs[t[1]].Mul(testSkinSize), m.UVs[t[2]].Mul(testSkinSize)}
		rasterise(texels, testSkinSize, -0.01, func(pixel int, weights mgl32.Vec3, _ float32) {
			visit(pixel, blend(weights, positions[t[0]], positions[t[1]], positions[t[2]]))
		})
	}
}

func colourAt(picture *image.NRGBA, pixel int) color.NRGBA {
	return picture.NRGBAAt(pixel%testSkinSize, pixel/testSkinSize)
}

func build(t *testing.T, parts ...Shape) *Sculpture {
	t.Helper()
	s, err := Build(testSkinSize, parts...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestNoTwoTrianglesShareATexel(t *testing.T) {
	ring := Lathe(0, 12, Arc(mgl32.Vec2{9, 0}, 2, 0, 360, 8))
	s := build(t, cube(0.5).Paint(Finish{}), ring.Paint(Finish{}))
	used := map[int]bool{}
	eachTexel(s, func(pixel int, at mgl32.Vec3) {
		if used[pixel] {
			t.Fatalf("texel %d shows %v and another point", pixel, at)
		}
		used[pixel] = true
	})
	if share := float64(len(used)) / testSkinSize / testSkinSize; share < 0.3 {
		t.Errorf("only %.2f of the skin is used", share)
	}
	if s.Skin.Emission != nil {
		t.Error("there is an emission picture, though nothing glows")
	}
}

func TestMarksMoveWithTheirShapeAndStayOnOneSide(t *testing.T) {
	marked := cube(0).Paint(Finish{Colour: 0x808080, Roughness: 1}).
		Mark(mgl32.Vec3{0, 1, 0}, mgl32.Vec3{1, 0, 0}, Finish{Glow: 0xff0000}, Disc(2))
	s := build(t, marked.Turn(0, 0, 90).Move(0, 0, 20))
	lit := 0
	eachTexel(s, func(pixel int, at mgl32.Vec3) {
		distance := at.Sub(mgl32.Vec3{-1, 4, 20}).Len()
		glow, roughness := colourAt(s.Skin.Emission, pixel).R, colourAt(s.Skin.Base, pixel).A
		if distance < 1.7 && (glow != 255 || roughness != 0) || distance > 2.3 && (glow != 0 || roughness != 255) {
			t.Fatalf("at %v: glow %d, roughness %d", at, glow, roughness)
		}
		lit += int(glow / 255)
	})
	if lit == 0 {
		t.Error("the mark is nowhere")
	}
}

func TestGrimeGathersWhereAPartCoversItself(t *testing.T) {
	slab := cube(0).Scale(2, 2, 0.25).Move(0, 0, 30).Paint(Finish{Colour: 0xffffff, Grime: 1})
	brightness := func(s *Sculpture) (mean float32) {
		var count float32
		eachTexel(s, func(pixel int, at mgl32.Vec3) {
			if at.Sub(mgl32.Vec3{0, 0, 31}).Len() < 0.9 {
				mean, count = mean+float32(colourAt(s.Skin.Base, pixel).G), count+1
			}
		})
		return mean / count
	}
	lid := slab.Move(0, 0, 4)
	if covered, open := brightness(build(t, Join(slab, lid))), brightness(build(t, slab, lid)); !(covered < 0.6*open) {
		t.Errorf("brightness is %v under its own lid and %v under another part", covered, open)
	}
}

func TestBuildRefuses(t *testing.T) {
	for name, shape := range map[string]Shape{
		"nothing": {}, "no paint": cube(1), "too many charts": cube(0).Paint(Finish{}).Row(200, mgl32.Vec3{9, 0, 0}),
	} {
		if _, err := Build(testSkinSize, shape); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
