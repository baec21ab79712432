package renderer

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

func TestLensBlursWhatIsOutOfFocus(t *testing.T) {
	r := onOneAPI(t)
	// The picture's left half shines. A pixel takes 2.5 units there.
	frame := looking(worldOf(upright(vec{200, 500, 0}, 500, shining(black, 1))), vec{}, 0, 0, mgl32.RadToDeg(float32(2*math.Atan(0.2))))
	frame.Camera.Aperture = 20
	for focus, blur := range map[float32]float64{200: 0, 100: 8, 400: 4} { // a radius, in pixels
		frame.Camera.Focus = focus
		picture := r.photo(frame, 32)
		for x := range side {
			// The share of a disc that lies beyond a chord.
			chord := max(min((float64(x)+0.5-side/2)/blur, 1), -1)
			want := (math.Acos(chord) - chord*math.Sqrt(1-chord*chord)) / math.Pi
			if got := picture.level(column(x)); !near(got, want, 0.03) {
				t.Errorf("focused at %v, column %d is %.3f, want %.3f", focus, x, got, want)
			}
		}
	}
}

func TestPhotoGoesOnUntilItsTakeChanges(t *testing.T) {
	r := onOneAPI(t)
	styled := shining(black, 1)
	styled.Style = 1
	frame := ahead(worldOf(screen(100, styled)))
	frame.Camera.FOV = 10
	for _, c := range []struct {
		what           string
		paths          int
		take           uint32
		radiance, want float32
	}{
		{"the first paths", 2, 0, 1, 1},
		{"six more", 8, 0, 5, 4},
		{"no more", 8, 0, 9, 4},
		{"another take", 8, 1, 9, 9},
		{"real time", 0, 1, 2, 2},
		{"the same take after that", 8, 1, 3, 3},
	} {
		frame.Photo, frame.Take, frame.Styles = c.paths, c.take, []float32{1, c.radiance}
		r.expectPixel(c.what, r.radiance(frame, 1), 16, 16, even(c.want))
	}

	frame = hall()
	atOnce := r.photo(frame, 5)
	r.photo(frame, 2)
	frame.Photo, frame.Scale = 5, 0.5
	if !slices.Equal(r.radiance(frame, 1).Pixels, atOnce.Pixels) {
		t.Error("two paths and three more, with a Scale, are not the five of one frame")
	}
}

func TestAPhotoInBandsIsTheSame(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		frame := hall()
		frame.Size.Y = 27
		whole := r.photo(frame, 3)
		r.pathsAtOnce = 9 * side
		defer func() { r.pathsAtOnce = maxPathsAtOnce }()
		if !slices.Equal(r.photo(frame, 3).Pixels, whole.Pixels) {
			r.t.Error("bands of eight rows give another picture")
		}
	})
}

func TestLiveFramesGoOnAfterAPhoto(t *testing.T) {
	r := onOneAPI(t)
	frame := hall()
	before := r.realTime(frame, 16)
	frame.Photo = 1
	r.draw(frame, 2)
	frame.Photo = 0
	r.expectAlike("after a photo", r.radiance(frame, 2), before, 0.05, 0.1)
	frame.Show, frame.Photo = scene.Normals, 16
	r.expectAlike("a photo, which shows no layer", r.radiance(frame, 1), before, 0.1, 0.15)
}
