package main

import (
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestAPortraitIsCroppedAndShowsWhatIsNearest(t *testing.T) {
	triangle := func(c color.NRGBA, size, depth float32) face {
		skin, toEye := image.NewNRGBA(image.Rect(0, 0, 1, 1)), mgl32.Vec3{0, 0, 1}
		skin.SetNRGBA(0, 0, c)
		return face{at: [3]mgl32.Vec3{{5, 5, depth}, {5 + 2*size, 5, depth}, {5, 5 + size, depth}}, normals: [3]mgl32.Vec3{toEye, toEye, toEye}, skin: skin}
	}
	near, far := triangle(color.NRGBA{R: 255}, 1, 1), triangle(color.NRGBA{B: 255}, 2, 0)
	for _, faces := range [][]face{{near, far}, {far, near}} {
		picture := portray(faces, image.Pt(40, 40), false)
		if picture.Rect.Size() != image.Pt(40, 20) {
			t.Fatalf("a shape twice as wide as high has the size %v", picture.Rect.Size())
		}
		for at, want := range map[image.Point]color.NRGBA{{3, 3}: {255, 0, 0, 255}, {26, 3}: {0, 0, 255, 255}, {35, 15}: {}} {
			if got := picture.NRGBAAt(at.X, at.Y); got != want {
				t.Errorf("pixel %v is %v, want %v", at, got, want)
			}
		}
	}
}
