package renderer

import (
	"image"
	"math"
	"testing"

	"glint/renderer/scene"
)

// raysOf returns the rays a pixel of each pass, in the last of some frames that go on from those before.
func (r rig) raysOf(frame *scene.Frame, frames int) map[string]float64 {
	r.t.Helper()
	r.CountRays = true
	defer func() { r.CountRays = false }()
	r.draw(frame, frames)
	rays, err := r.Rays()
	if err != nil {
		r.t.Fatal(err)
	}
	return rays
}

// sunlitFloor is seen from above, where ten units take a pixel.
func sunlitFloor(panels ...panel) *scene.Frame {
	frame := looking(worldOf(append(panels, floor(grey))...), vec{0, 0, 160}, 90, 0, 90)
	frame.Sun = scene.Sun{Direction: vec{0, 0, 1}, Irradiance: even(5)}
	return frame
}

func TestEveryPixelHasItsOwnPrimaryRay(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		frame := atFloor(litByBulb(floor(grey)))
		for frame.Quality = scene.Low; frame.Quality <= scene.Ultra; frame.Quality++ {
			if got := r.raysOf(frame, 2)["primary"]; got != 1 {
				r.t.Errorf("quality %d traces %v primary rays a pixel", frame.Quality, got)
			}
		}
		r.draw(frame, 1)
		if _, err := r.Rays(); err == nil {
			r.t.Error("a frame that counts no rays has a count")
		}
	})
}

func TestRoughNeighboursShareABounceOnceTheyHaveSettled(t *testing.T) {
	r := onOneAPI(t)
	for _, c := range []struct {
		what    string
		floor   scene.Material
		quality scene.Quality
		frames  int
		want    float64
	}{
		{"a new rough floor", grey, scene.High, 2, 1},
		{"a settled one", grey, scene.High, 8, 0.5},
		{"a polished one", metal(white, 0.05), scene.High, 8, 1},
		{"at the best quality", grey, scene.Ultra, 8, 2},
	} {
		frame := atFloor(worldOf(floor(c.floor)))
		frame.Size, frame.Sky, frame.Quality = image.Pt(33, 31), evenSky(1), c.quality
		if got := r.raysOf(frame, c.frames)["indirect"]; !near(got, c.want, 0.04) {
			t.Errorf("%s has %.2f bounces a pixel, want %v", c.what, got, c.want)
		}
	}
}

// Under an even sky each bounce finds the same, so a pixel that got none or two would show.
func TestEveryPixelGetsOneBounceWhoeverItsPartnerIs(t *testing.T) {
	r := onOneAPI(t)
	// The sky, an edge and a floor that is too far to hide any of it.
	low := floor(grey)
	low.centre, low.u, low.v = vec{0, 1e5, -1e4}, vec{1e5, 0, 0}, vec{0, 1e5, 0}
	frame := looking(worldOf(panel{vec{}, vec{5, 0, 0}, vec{0, 5, 0}, grey}, low), vec{0, 0, 16}, 90, 20, 90)
	frame.Size, frame.Sky, frame.Show = image.Pt(33, 31), evenSky(1), scene.Noisy
	r.realTime(frame, 6)
	for turn := range 8 {
		for i, pixel := range r.radiance(frame, 1).Pixels {
			if !(pixel[1] > 0.9*greyAlbedo && pixel[1] < 1.01) {
				t.Fatalf("in turn %d pixel %d, %d has %.3f, want from %.3f to the sky's 1", turn, i%33, i/33, pixel[1], greyAlbedo)
			}
		}
		if got := r.radiance(frame, 0).level(image.Rect(14, 13, 19, 18)); !near(got, greyAlbedo, 0.01) {
			t.Errorf("in turn %d the floor has %.3f, want %.3f", turn, got, greyAlbedo)
		}
	}
}

func TestDaylightIsSoughtOnlyWhereItReaches(t *testing.T) {
	r := onOneAPI(t)
	frame := sunlitFloor()
	frame.Instances = []scene.Instance{instanceOf(overhead(vec{0, 0, 200}, 1000, black))}
	if got := r.raysOf(frame, 12)["direct"]; got != 1.0/16 {
		t.Errorf("under a roof there are %.2f shadow rays a pixel, want the scouts' one in 16", got)
	}
	frame.Instances = nil
	if got := r.raysOf(frame, 1)["direct"]; got < 1 {
		t.Errorf("in the frame that the roof goes there are %.2f shadow rays a pixel", got)
	}
	if got, want := r.radiance(frame, 3).mean(), 5*greyAlbedo/math.Pi; !near(got, want, 0.1*want) {
		t.Errorf("three frames later the floor has %.3f, want %.3f", got, want)
	}
}

func TestANarrowSunbeamKeepsItsLight(t *testing.T) {
	r := onOneAPI(t)
	// The slit between the roofs lights one column, which anti-aliasing dims a little against the black.
	frame := sunlitFloor(overhead(vec{0, 500, 200}, 500, black), overhead(vec{0, -510, 200}, 500, black))
	r.realTime(frame, 16)
	for range 4 {
		if got, want := side*r.radiance(frame, 5).mean(), 5*greyAlbedo/math.Pi; !near(got, want, 0.2*want) {
			t.Errorf("a row has %.3f in all, want %.3f", got, want)
		}
	}
}

func TestGlassBeforeAnOpeningTakesNoSecondRay(t *testing.T) {
	r := onOneAPI(t)
	opening := scene.Material{Kind: scene.Opening, Color: black.Color}
	frame := sunlitFloor(overhead(vec{0, 0, 200}, 1000, transparent(scene.Pane)), overhead(vec{0, 0, 300}, 1000, opening))
	if got := r.raysOf(frame, 2)["direct"]; got != 1 {
		t.Errorf("there are %.2f shadow rays a pixel, want 1", got)
	}
}
