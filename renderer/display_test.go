package renderer

import (
	"errors"
	"image"
	"testing"

	"glint/renderer/scene"
)

func TestExposureAdaptsButKeepsNightDarker(t *testing.T) {
	r := onOneAPI(t)
	shown := func(radiance float32) float64 {
		return float64(r.picture(ahead(worldOf(screen(100, shining(black, radiance)))), 6).NRGBAAt(16, 16).G) / 255
	}
	dim, bright := shown(0.001), shown(1)
	if dim < 0.25 || bright > 0.75 || bright <= dim {
		t.Errorf("scenes a thousand times apart show as %.2f and %.2f; want both middling, and in order", dim, bright)
	}
}

// glint is a dim wall with a small patch in its middle that is a hundred times brighter.
func glint() *scene.Frame {
	return ahead(worldOf(screen(100, shining(black, 0.02)), upright(vec{96, 0, 0}, 6, shining(black, 2))))
}

func TestBloomSpreadsLightAndKeepsIt(t *testing.T) {
	r := onOneAPI(t)
	frame := glint()
	frame.Size = image.Pt(128, 128)
	plain := r.picture(frame, 1)
	frame.Bloom = 0.3
	r.forget(frame.Size)
	bloomed := r.picture(frame, 1)
	gain := func(x int) int { return int(bloomed.NRGBAAt(x, 64).G) - int(plain.NRGBAAt(x, 64).G) }
	if beside, far := gain(72), gain(120); beside < 30 || far > beside/4 {
		t.Errorf("bloom adds %d beside the patch and %d far from it", beside, far)
	}

	spread, err := r.readColors(r.targets.images[bloomImage][0])
	if err != nil {
		t.Fatal(err)
	}
	const wall = 0.02
	got, want := spread.level(image.Rectangle{Max: bloomSize(frame.Size, 0)})-wall, r.radiance(frame, 0).mean()-wall
	if !near(got, want, 0.1*want) {
		t.Errorf("the bloom holds %.5f of the patch's light, want %.5f", got, want)
	}
}

func (r rig) worldPicture(maxWidth int) (picture *image.NRGBA) {
	err := r.TakeWorldPicture(maxWidth, func(n Negative) { picture = n.Develop() })
	if picture != nil {
		r.t.Error("taking the world's picture waits for the device")
	}
	if err := errors.Join(err, r.Finish()); err != nil {
		r.t.Fatal(err)
	}
	return picture
}

func TestHighDynamicRangeExceedsWhite(t *testing.T) {
	r := openRig(t, Options{API: usualAPI(), HDR: true})
	if !r.HDR() {
		t.Fatal("it offers no high dynamic range off-screen")
	}
	const whiteNits, scRGBWhite = 200, 200.0 / 80
	frame := glint()
	frame.White = whiteNits
	frame.Quads = []scene.Quad{{Area: around(1, 1), Color: even(1).Vec4(1)}}
	var walls []float64
	for _, headroom := range []float32{1, 4} {
		frame.Headroom = headroom
		r.forget(frame.Size)
		r.draw(frame, 2)
		shown, err := r.readColors(r.targets.output)
		if err != nil {
			t.Fatal(err)
		}
		if patch := shown.level(around(16, 16)) / scRGBWhite / float64(headroom); !(patch > 0.8 && patch <= 1.01) {
			t.Errorf("with a headroom of %v the patch has %.2f of the peak", headroom, patch)
		}
		if quad := shown.level(around(1, 1)); !near(quad, scRGBWhite, 0.01) {
			t.Errorf("with a headroom of %v a white quad is %.2f, want %v", headroom, quad, scRGBWhite)
		}
		if taken := r.worldPicture(side); r.worldPicture(8).Rect.Dy() != 8 || taken.NRGBAAt(0, 0).G > 200 || taken.NRGBAAt(16, 16).G < 220 {
			t.Errorf("the world's picture is %v, with %v under the quad and %v in the patch", taken.Rect, taken.NRGBAAt(0, 0), taken.NRGBAAt(16, 16))
		}
		walls = append(walls, shown.level(row(4)))
	}
	if !near(walls[1], walls[0], 0.1*walls[0]) {
		t.Errorf("headroom takes the middle tones from %.3f to %.3f", walls[0], walls[1])
	}
}
