package renderer

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

func TestQuadsAreDrawnInOrder(t *testing.T) {
	r := onOneAPI(t)
	halves := pattern(2, func(x, _ int) color.NRGBA { return color.NRGBA{0, uint8(255 * x), 0, 255} })
	picture := r.picture(&scene.Frame{Size: image.Pt(side, side), Quads: []scene.Quad{
		{Area: image.Rect(2, 2, 10, 6), Color: mgl32.Vec4{1, 0, 0, 1}},
		{Area: image.Rect(8, 2, 12, 6), Color: mgl32.Vec4{0, 0, 1, greyAlbedo}},
		{Area: image.Rect(20, 20, 21, 22), Color: mgl32.Vec4{1, 1, 1, 1}, Texture: halves, Source: image.Rect(1, 0, 2, 2)},
		{Area: image.Rect(side/2, 0, side/2+2, 2), Color: mgl32.Vec4{1, 1, 1, 1}, Turn: math.Pi / 2},
	}}, 1)
	for at, want := range map[image.Point]color.NRGBA{
		{1, 2}: {0, 0, 0, 255}, {2, 2}: {255, 0, 0, 255}, {2, 6}: {0, 0, 0, 255},
		{9, 5}: {187, 0, 188, 255}, {20, 21}: {0, 255, 0, 255},
		{side / 2, 0}: {0, 0, 0, 255}, {side - 1, side / 2}: {255, 255, 255, 255},
	} {
		got := picture.NRGBAAt(at.X, at.Y)
		if off := (vec{float32(got.R) - float32(want.R), float32(got.G) - float32(want.G), float32(got.B) - float32(want.B)}); off.Len() > 2 || got.A != 255 {
			t.Errorf("pixel %v is %v, want %v", at, got, want)
		}
	}
}

func TestAnySizeIsDrawn(t *testing.T) {
	r := onOneAPI(t)
	frame := ahead(worldOf(screen(100, shining(black, 1))))
	frame.Camera.FOV = 1
	for _, size := range []image.Point{{1, 1}, {67, 13}, {9, 70}} {
		frame.Size = image.Point{}
		r.draw(frame, 1)
		frame.Size = size
		if picture := r.radiance(frame, 3); picture.Size != size || math.Abs(picture.mean()-1) > 0.01 {
			t.Errorf("at %v the picture is %v with radiance %.3f, want 1", size, picture.Size, picture.mean())
		}
	}
}

func TestTooLargeAPictureIsAnError(t *testing.T) {
	if err := openRig(t, Options{API: usualAPI()}).Draw(&scene.Frame{Size: image.Pt(1<<20, 1)}); err == nil {
		t.Error("a picture a million pixels wide is drawn")
	}
}

func TestEveryWayOfTracingDrawsTheSame(t *testing.T) {
	frame := bustle()
	want := onOneAPI(t).shoot("", frame, usualSamples)
	for _, api := range APIs()[1:] {
		if api == usualAPI() {
			continue
		}
		t.Run(api, func(t *testing.T) {
			r := onAPI(t, api)
			for i, s := range r.shoot("against "+usualAPI(), frame, usualSamples) {
				r.expectAlike(s.what, s.Radiance, want[i].Radiance, 0.01, s.tolerance)
			}
		})
	}
}

func TestEveryLayerDrawsItsOwnPicture(t *testing.T) {
	r := onOneAPI(t)
	frame, names := hall(), scene.LayerNames()
	var pictures []Radiance
	for layer, name := range names {
		frame.Show = scene.Layer(layer)
		picture := r.realTime(frame, 3)
		if !(picture.mean() > 1e-3) {
			t.Errorf("the layer %s has a mean of %v", name, picture.mean())
		}
		for other, earlier := range pictures {
			if !(deviation(picture, earlier, 1) > 0.02) {
				t.Errorf("the layer %s looks like %s", name, names[other])
			}
		}
		pictures = append(pictures, picture)
	}

	frame = atFloor(litByBulb(floor(grey)))
	for layer, want := range map[scene.Layer]float32{scene.Albedo: greyAlbedo, scene.Diffuse: bulbOnGrey / greyAlbedo, scene.Specular: 0, scene.Noisy: bulbOnGrey} {
		frame.Show = layer
		r.expectPixel("a matt floor's "+names[layer], r.realTime(frame, 3), 16, 16, even(want))
	}
}
