package renderer

import (
	"image/color"
	"math"
	"testing"

	"glint/renderer/scene"

	"github.com/go-gl/mathgl/mgl32"
)

func TestTexturesStandUprightAndHaveLevels(t *testing.T) {
	r := onOneAPI(t)
	// The second size is odd, and the third more than the atlas takes, which also makes it grow.
	for _, size := range []int{16, 75, 2100} {
		picture := r.radiance(ahead(worldOf(screen(100, showing(quarters(size))))), 2)
		r.expectPixel("the top left", picture, 8, 8, vec{0, 0, 0})
		r.expectPixel("the top right", picture, 24, 8, vec{1, 0, 0})
		r.expectPixel("the bottom left", picture, 8, 24, vec{0, 1, 0})
	}

	// Without mip levels one frame would show a checker far finer than its pixels as noise.
	checker := pattern(1024, func(x, y int) color.NRGBA { return color.NRGBA{0, uint8((x/2 + y/2) % 2 * 255), 0, 255} })
	frame := ahead(worldOf(screen(100, showing(checker))))
	frame.Camera.FOV = 83
	for i, pixel := range r.radiance(frame, 1).Pixels {
		if math.Abs(float64(pixel[1])-0.5) > 0.02 {
			t.Fatalf("pixel %d of a fine checker is %.3f, want its mean in linear light, 0.5", i, pixel[1])
		}
	}
}

func TestNormalMapsLeanTheSurface(t *testing.T) {
	r := onOneAPI(t)
	// The floor's u runs along +X and its v along -Y. Leaning by 0.6 toward a light at cos θ = 0.8 faces it.
	for _, c := range []struct {
		texel color.NRGBA
		light vec
		cos   float64
	}{
		{color.NRGBA{204, 128, 204, 255}, vec{60, 0, 80}, 1},
		{color.NRGBA{204, 128, 204, 255}, vec{-60, 0, 80}, 0.28},
		{color.NRGBA{128, 204, 204, 255}, vec{0, -60, 80}, 1},
	} {
		bumpy := grey
		bumpy.Normals, bumpy.Bump = flat(c.texel), 1
		world := worldOf(floor(bumpy))
		world.Lights = []scene.Light{{Position: c.light, Intensity: bulb.Intensity}}
		// Bounces that the leaning normal sends into the floor add a little.
		want := greyAlbedo / math.Pi * 4 * c.cos
		if got := r.radiance(atFloor(world), 8).mean(); got < 0.97*want || got > want+0.04 {
			t.Errorf("the texel %v under a light at %v gives %.3f, want %.3f", c.texel, c.light, got, want)
		}
	}
}

func TestFlowAddsRepeatsEachSecond(t *testing.T) {
	r := onOneAPI(t)
	flowing := showing(quarters(64))
	flowing.Flow = mgl32.Vec2{0.125, -0.125}
	frame := ahead(worldOf(screen(100, flowing)))
	frame.Time = 10 // a repeat and a quarter
	for _, s := range r.shoot("flow", frame, 2) {
		s.expect(around(12, 12), red)
		s.expect(around(20, 20), red)
		s.expect(around(28, 28), green)
		s.expect(around(4, 4), green)
	}
}

func TestWarpSwirlsAndKeepsTheMean(t *testing.T) {
	r := onOneAPI(t)
	still := showing(quarters(64))
	warped := still
	warped.Warp = true
	frame := ahead(worldOf(screen(100, warped)))
	flat, first := r.photo(ahead(worldOf(screen(100, still))), 4), r.photo(frame, 4)
	frame.Time = 1
	later := r.photo(frame, 4)
	if bent, moved := deviation(first, flat, 1), deviation(later, first, 1); !(bent > 0.2 && moved > 0.2) {
		t.Errorf("warp changes the picture by %.2f, and a second by %.2f; want both above 0.2", bent, moved)
	}
	if !near(later.mean(), 0.5, 0.03) {
		t.Errorf("the mean is %.3f, want 0.5", later.mean())
	}
}

func TestNearestShowsTexelsAsSquares(t *testing.T) {
	r := onOneAPI(t)
	frame := ahead(worldOf(screen(100, showing(quarters(2)))))
	// The texels' centres lie 8 and 24 pixels down.
	for nearest, want := range map[bool]float32{false: (18.5 - 8) / 16, true: 1} {
		frame.Nearest = nearest
		for _, s := range r.shoot("a texture of four texels", frame, usualSamples) {
			if got := s.level(row(18)); !near(got, float64(want), 0.02) {
				t.Errorf("%s, with Nearest %t: row 18 is %.3f, want %.3f", s.what, nearest, got, want)
			}
		}
	}
}
