package renderer

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

const (
	settlingFrames = 24
	referencePaths = 64
)

func TestRealTimeMatchesThePhoto(t *testing.T) {
	r := onOneAPI(t)
	frame := hall()
	want := r.photo(frame, referencePaths)
	r.expectAlike("the first frame", r.realTime(frame, 1), want, 0.15, 0.25)
	r.expectAlike("at rest", r.radiance(frame, settlingFrames), want, 0.05, 0.08)

	// It arrives at the photo's place, at more than a pixel a frame.
	moving := *frame
	r.forget(frame.Size)
	for left := float32(16); left >= 0; left-- {
		moving.Camera = looking(nil, frame.Camera.Eye.Add(vec{-1, 4, 0}.Mul(left)), 20, 2*left, frame.Camera.FOV).Camera
		r.draw(&moving, 1)
	}
	r.expectAlike("in motion", r.radiance(&moving, 0), want, 0.05, 0.12)

	frame = bustle()
	r.expectAlike("with one of everything", r.realTime(frame, settlingFrames), r.photo(frame, referencePaths), 0.06, 0.12)
}

func TestEveryQualityKeepsTheMean(t *testing.T) {
	r := onOneAPI(t)
	frame := hall()
	want := r.photo(frame, referencePaths)
	for frame.Quality = scene.Low; frame.Quality <= scene.Ultra; frame.Quality++ {
		r.expectAlike(fmt.Sprint("quality ", frame.Quality), r.realTime(frame, settlingFrames), want, 0.05, 0.12)
	}
}

func TestSmallerScalesConvergeOnTheFullPicture(t *testing.T) {
	r := onOneAPI(t)
	at := func(frame scene.Frame, scales []float32, frames int) Radiance {
		r.forget(frame.Size)
		for i := range frames {
			frame.Scale = scales[i%len(scales)]
			r.draw(&frame, 1)
		}
		return r.radiance(&frame, 0)
	}
	const frames = 40
	// At half the size, a traced pixel spans two thirds of a stripe.
	stripes := pattern(64, func(x, y int) color.NRGBA { return color.NRGBA{uint8(x / 6 % 2 * 255), uint8(y / 6 % 2 * 255), 0, 255} })
	striped, lit := ahead(worldOf(screen(100, showing(stripes)))), hall()
	sharp, light := r.realTime(striped, frames), r.photo(lit, referencePaths)
	for _, scales := range [][]float32{{0.5}, {0.5, 0.9, 0.6, 1, 0.75}} {
		if first, last := deviation(at(*striped, scales, 1), sharp, 1), deviation(at(*striped, scales, frames), sharp, 1); !(last < first/2) {
			t.Errorf("at %v stripes are off by %.0f%% at first and %.0f%% in the end; want less than half", scales, 100*first, 100*last)
		}
		r.expectAlike(fmt.Sprint("the hall at ", scales), at(*lit, scales, frames), light, 0.05, 0.12)
	}
}

func TestSwitchedLightIsFollowedWithinFourFrames(t *testing.T) {
	r := onOneAPI(t)
	styled := shining(black, 20)
	styled.Style = 1
	world := worldOf(append(room(100, grey), overhead(vec{0, 0, 98}, 20, styled))...)
	world.Lights = []scene.Light{{Position: vec{0, 50, 50}, Intensity: even(2000)}} // which stays on
	dark := looking(world, vec{-60, 0, 0}, 20, 0, 80)
	dark.Styles = []float32{1, 0}
	byStyle, byLight := *dark, *dark
	byStyle.Styles = nil
	byLight.Lights = []scene.Light{{Position: vec{0, -30, 60}, Intensity: even(15000), Radius: 5}}

	off := r.photo(dark, 16).mean()
	for what, bright := range map[string]*scene.Frame{"a style": &byStyle, "a frame's light": &byLight} {
		on := r.photo(bright, 16).mean()
		r.realTime(dark, settlingFrames)
		if share := (r.radiance(bright, 4).mean() - off) / (on - off); !near(share, 1, 0.1) {
			t.Errorf("four frames after %s goes on, %.0f%% of its light is there", what, 100*share)
		}
		r.draw(bright, settlingFrames)
		if share := (r.radiance(dark, 4).mean() - off) / (on - off); !near(share, 0, 0.1) {
			t.Errorf("four frames after %s goes off, %.0f%% of its light is there", what, 100*share)
		}
	}
}

func TestMovingModelAndItsShadowLeaveNoTrail(t *testing.T) {
	r := onOneAPI(t)
	// Ten units of the floor take a pixel. The model goes left, across rows 6 to 12, and its shadow across 14 to 18.
	frame := looking(worldOf(floor(grey)), vec{0, 0, 160}, 90, 0, 90)
	frame.Sky, frame.Sun = evenSky(0.2), scene.Sun{Direction: vec{0.8, 0, 0.6}, Irradiance: even(5)}
	frame.Instances = []scene.Instance{instanceOf(overhead(vec{50, 0, 40}, 25, scene.Material{Color: white}).reversed())}
	for _, speed := range []float32{10, 30} {
		origin := &frame.Instances[0].Origin
		origin[1] = 40 - 6*speed
		r.realTime(frame, 12)
		for range 6 {
			origin[1] += speed
			r.draw(frame, 1)
		}
		got, want := r.radiance(frame, 0), r.photo(frame, 16)
		if shadow, sunlit := got.level(around(12, 16)), want.level(around(4, 16)); !(shadow < 0.3*sunlit) {
			t.Errorf("at %v units a frame the shadow's middle has %.0f%% of the light around it", speed, 100*shadow/sunlit)
		}
		// One pixel behind each is left to anti-aliasing.
		for what, wake := range map[string]image.Rectangle{"model": image.Rect(15, 7, side, 12), "shadow": image.Rect(16, 15, side, 18)} {
			for x := wake.Min.X; x < wake.Max.X; x++ {
				strip := wake.Intersect(column(x))
				if share := got.level(strip) / want.level(strip); !near(share, 1, 0.1) {
					t.Errorf("behind the %s at %v units a frame, column %d has %.0f%% of its light", what, speed, x, 100*share)
					break
				}
			}
		}
	}
}

func TestRareLightMakesNoSparks(t *testing.T) {
	const size = 96
	r := onOneAPI(t)
	// One bounce in twenty meets the glow, which gives about half of the light.
	glow := shining(black, 2)
	glow.Lamp = false
	world := worldOf(floor(grey), overhead(vec{0, 0, 500}, 100, glow))
	world.Lights = []scene.Light{{Position: vec{0, 0, 400}, Intensity: even(50000)}}
	frame := looking(world, vec{0, 0, 20}, 90, 0, 90)
	frame.Size = image.Pt(size, size)
	r.realTime(frame, 12)
	sparks := 0
	for range 6 {
		got := r.radiance(frame, 1)
		mean := got.mean()
		for _, pixel := range got.Pixels {
			if float64(pixel[1]) > 1.5*mean {
				sparks++
			}
		}
	}
	if sparks > 3 {
		t.Errorf("in six pictures of an evenly lit floor, %d pixels are half as bright again as the rest", sparks)
	}
}

func TestUncoveredPixelsHaveTheirLightAtOnce(t *testing.T) {
	r := onOneAPI(t)
	frame := hall()
	want := r.photo(frame, referencePaths)
	expect := func(what string, strip image.Rectangle) {
		if share := r.radiance(frame, 1).level(strip) / want.level(strip); !near(share, 1, 0.15) {
			t.Errorf("%s has %.0f%% of its light", what, 100*share)
		}
	}
	// A card just before the eye hides the right half, and is too small to shade anything.
	card := instanceOf(upright(vec{1, -1, 0}, 1, black))
	card.Origin, card.Axes = frame.Camera.Eye, frame.Camera.Axes
	frame.Instances = []scene.Instance{card}
	r.realTime(frame, settlingFrames)
	frame.Instances[0].Origin[1] -= 0.45
	expect("what a model uncovers", image.Rect(17, 0, 24, side))

	camera := frame.Camera
	frame.Instances, frame.Camera.Axes = nil, mgl32.Rotate3DZ(0.5).Mul3(camera.Axes)
	r.realTime(frame, settlingFrames)
	frame.Camera = camera
	expect("what a turn uncovers", image.Rect(24, 0, side, side))
}

func TestNoDarkSeamBesideALargeLamp(t *testing.T) {
	r := onOneAPI(t)
	// The lamp stands on the floor at the picture's top edge, and a row takes a quarter of a unit.
	const height = 100
	wall := panel{vec{0, 0, height / 2}, vec{0, -200, 0}, vec{0, 0, height / 2}, shining(black, 1)}
	for _, s := range r.shoot("beside a lamp", looking(worldOf(floor(grey), wall), vec{-4.05, 0, 4}, 90, 0, 90), referencePaths) {
		s.tolerance += 0.03 // a row has few samples
		for _, y := range []int{0, 1, 2, 4, 8, 16, 31} {
			distance := (float64(y)+0.5)/4 + 0.05
			// The form factor of an endless strip, from which this one's differs by less than 1%.
			s.expect(row(y), even(float32(greyAlbedo*(1-distance/math.Hypot(distance, height))/2)))
		}
	}
}
