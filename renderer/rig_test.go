package renderer

import (
	"fmt"
	"image"
	"math"
	"os"
	"sync"
	"testing"

	"glint/assets/assettest"
	"glint/renderer/internal/gpu"
	"glint/renderer/scene"
)

// rig is a renderer whose every failure, and every complaint of the validation layer, fails the test.
type rig struct {
	*Renderer
	t testing.TB
}

// validated is a renderer on a device of the strictest limits, with the complaints that no test has answered for yet.
type validated struct {
	renderer *Renderer
	err      error

	mu         sync.Mutex
	complaints []string
}

func openValidated(options Options) *validated {
	v := new(validated)
	options.Validate = func(message string) {
		v.mu.Lock()
		defer v.mu.Unlock()
		v.complaints = append(v.complaints, message)
	}
	var g *gpu.GPU
	if g, v.err = gpu.Open(gpu.API(options.API), nil, options.Validate); v.err == nil {
		tighten(g)
		v.renderer, v.err = newOn(g, options)
	}
	return v
}

// lend gives the renderer to a test, which answers for all complaints until it ends.
func (v *validated) lend(t *testing.T) rig {
	if v.err != nil {
		assettest.Skip(t, v.err.Error())
	}
	t.Cleanup(func() {
		v.mu.Lock()
		defer v.mu.Unlock()
		for _, message := range v.complaints {
			t.Errorf("validation: %s", message)
		}
		v.complaints = nil
	})
	return rig{v.renderer, t}
}

// openRig is for a test that needs a renderer of its own.
func openRig(t *testing.T, options Options) rig {
	r := openValidated(options).lend(t)
	t.Cleanup(r.Close)
	return r
}

// kept has one renderer for each API, since opening one is slow. That also takes it through many changes of world.
var kept = map[string]*validated{}

func TestMain(m *testing.M) {
	status := m.Run()
	for api, v := range kept {
		if v.err == nil {
			v.renderer.Close()
		}
		for _, message := range v.complaints {
			fmt.Printf("validation, on closing %s: %s\n", api, message)
			status = 1
		}
	}
	os.Exit(status)
}

func keptFor(api string) *validated {
	if kept[api] == nil {
		kept[api] = openValidated(Options{API: api})
	}
	return kept[api]
}

func onAPI(t *testing.T, api string) rig {
	r := keptFor(api).lend(t)
	if r.API() != api {
		t.Fatalf("it traces by %s, want %s", r.API(), api)
	}
	return r
}

// usualAPI is that of the tests to which the way of tracing makes no difference.
func usualAPI() string {
	if keptFor("query").err == nil {
		return "query"
	}
	return "compute"
}

func onOneAPI(t *testing.T) rig { return onAPI(t, usualAPI()) }

func onEveryAPI(t *testing.T, check func(rig)) {
	for _, api := range APIs()[1:] {
		t.Run(api, func(t *testing.T) { check(onAPI(t, api)) })
	}
}

func (r rig) draw(frame *scene.Frame, frames int) {
	r.t.Helper()
	for range frames {
		frame.Seconds += 0.025
		if err := r.Draw(frame); err != nil {
			r.t.Fatal(err)
		}
	}
}

// forget empties the history, the cache and the photo.
func (r rig) forget(size image.Point) {
	r.t.Helper()
	r.draw(&scene.Frame{Size: size}, 1)
}

// radiance goes on from the frames before.
func (r rig) radiance(frame *scene.Frame, frames int) Radiance {
	r.t.Helper()
	r.draw(frame, frames)
	picture, err := r.Radiance()
	if err != nil {
		r.t.Fatal(err)
	}
	return picture
}

// realTime is radiance without a past.
func (r rig) realTime(frame *scene.Frame, frames int) Radiance {
	r.t.Helper()
	r.forget(frame.Size)
	return r.radiance(frame, frames)
}

func (r rig) photo(frame *scene.Frame, paths int) Radiance {
	r.t.Helper()
	still := *frame
	still.Photo = paths
	return r.realTime(&still, 1)
}

func (r rig) picture(frame *scene.Frame, frames int) *image.NRGBA {
	r.t.Helper()
	r.draw(frame, frames)
	picture, err := r.Picture()
	if err != nil {
		r.t.Fatal(err)
	}
	return picture
}

// shot is a picture, and how far from the truth the way that it was made allows it to be.
type shot struct {
	Radiance
	t         testing.TB
	what      string
	tolerance float64 // a share of the right value
}

const photoTolerance, realTimeTolerance = 0.015, 0.05

// shoot takes a photo and a real-time picture, of so many paths and frames.
func (r rig) shoot(what string, frame *scene.Frame, samples int) [2]shot {
	r.t.Helper()
	return [2]shot{
		{r.photo(frame, samples), r.t, what + ", in a photo", photoTolerance},
		{r.realTime(frame, samples), r.t, what + ", in real time", realTimeTolerance},
	}
}

// expect compares the mean of an area with a known answer.
func (s shot) expect(area image.Rectangle, want vec) {
	s.t.Helper()
	const dark = 1e-4
	got := s.meanOf(area)
	for c := range got {
		if !near(float64(got[c]), float64(want[c]), s.tolerance*float64(max(want[0], want[1], want[2]))+dark) {
			s.t.Errorf("%s: the radiance of %v is %.4f, want %.4f", s.what, area, got, want)
			return
		}
	}
}

// near is false for what is no number.
func near(got, want, margin float64) bool { return math.Abs(got-want) <= margin }

const usualSamples = 8

func (r rig) expectColor(what string, frame *scene.Frame, want vec) {
	r.t.Helper()
	for _, s := range r.shoot(what, frame, usualSamples) {
		s.expect(s.bounds(), want)
	}
}

func (r rig) expectMean(what string, frame *scene.Frame, want float64) {
	r.t.Helper()
	r.expectColor(what, frame, even(float32(want)))
}

func (r rig) expectPixel(what string, p Radiance, x, y int, want vec) {
	r.t.Helper()
	if got := p.at(x, y); !(got.Sub(want).Len() <= 0.03) {
		r.t.Errorf("%s: pixel %d, %d is %.3f, want %.3f", what, x, y, got, want)
	}
}

func (p Radiance) at(x, y int) vec { return p.Pixels[y*p.Size.X+x] }

func (p Radiance) bounds() image.Rectangle { return image.Rectangle{Max: p.Size} }

func (p Radiance) meanOf(area image.Rectangle) (sum vec) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			sum = sum.Add(p.at(x, y))
		}
	}
	return sum.Mul(1 / float32(area.Dx()*area.Dy()))
}

// level is the mean green of an area.
func (p Radiance) level(area image.Rectangle) float64 { return float64(p.meanOf(area)[1]) }

func (p Radiance) mean() float64 { return p.level(p.bounds()) }

// around is the four pixels that share a corner.
func around(x, y int) image.Rectangle { return image.Rect(x-1, y-1, x+1, y+1) }

func row(y int) image.Rectangle    { return image.Rect(0, y, side, y+1) }
func column(x int) image.Rectangle { return image.Rect(x, 0, x+1, side) }

// deviation is the root mean square of the difference between two pictures, as a share of the
// second's mean. Each is first averaged over squares of the given side.
func deviation(got, want Radiance, block int) float64 {
	var squares, count float64
	for y := 0; y+block <= want.Size.Y; y += block {
		for x := 0; x+block <= want.Size.X; x += block {
			area := image.Rect(x, y, x+block, y+block)
			squares, count = squares+float64(got.meanOf(area).Sub(want.meanOf(area)).LenSqr()), count+1
		}
	}
	return math.Sqrt(squares/count) / float64(want.meanOf(want.bounds()).Len())
}

// expectAlike allows a picture's mean, and its deviation over squares of four pixels a side, a share each.
func (r rig) expectAlike(what string, got, want Radiance, inMean, inPlaces float64) {
	r.t.Helper()
	if off := got.mean()/want.mean() - 1; !near(off, 0, inMean) {
		r.t.Errorf("%s: the mean is off by %.1f%%, want at most %.1f%%", what, 100*off, 100*inMean)
	}
	if off := deviation(got, want, 4); !(off <= inPlaces) {
		r.t.Errorf("%s: places are off by %.1f%%, want at most %.1f%%", what, 100*off, 100*inPlaces)
	}
}
