package client

import (
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"glint/client/internal/keys"
	"glint/renderer/scene"
)

func (p *player) click(key string) {
	p.handle(&keys.Event{Key: key, Down: true})
	p.handle(&keys.Event{Key: key})
}

func (p *player) moveMouse(dx, dy float64) {
	p.handle(&keys.Event{Kind: keys.KindMotion, DX: dx, DY: dy})
}

func TestAPauseLeavesNoTraceInTheGameOrItsRecording(t *testing.T) {
	var replays [2][]*snapshotReport
	for i := range replays {
		p := start(t)
		p.do("map yard; wait 10; record run; wait 5; +forward; +left; wait 10")
		if i == 1 {
			before := p.do("pause; +moveup; wait 5; -moveup; +attack; -attack")
			p.moveMouse(200, 100)
			if during := p.do("wait 200"); !cmp.Equal(before, during) || !p.flown() {
				t.Errorf("the camera has flown: %v; the state changes in a pause: %s", p.flown(), cmp.Diff(before, during))
			}
			p.do("pause")
		}
		if state := p.do("wait 30; stop"); state.Prediction.Misses > 0 || state.Player.Angles[0] != 0 {
			t.Errorf("got %+v and %+v", state.Prediction, state.Player)
		}
		for state := p.do("demo run"); state.Map != ""; state = p.do("wait 1") {
			replays[i] = append(replays[i], state.Snapshot)
		}
	}
	if diff := cmp.Diff(replays[0], replays[1]); diff != "" || len(replays[0]) < 40 {
		t.Errorf("%d snapshots: %s", len(replays[0]), diff)
	}
}

func TestAPauseTakesHoldWithinAFewTicksAndEndsWithItsLevel(t *testing.T) {
	p := start(t)
	before := p.do("map yard; wait 20")
	if paused := p.do("pause; wait 40"); paused.Tick == before.Tick || paused.Tick > before.Tick+3 {
		t.Errorf("from tick %d, a pause that waits for a whole snapshot stops at %d", before.Tick, paused.Tick)
	}
	if next := p.do("map yard; record a; wait 20; stop"); next.Tick < 20 {
		t.Errorf("the next level gets to tick %d", next.Tick)
	}
	first := p.do("demo a; wait 5").Snapshot.Number
	if paused, on := p.do("pause; wait 100").Snapshot.Number, p.do("pause; wait 5").Snapshot.Number; paused != first || on != first+5 {
		t.Errorf("a demo at %d pauses at %d, and 5 frames later is at %d", first, paused, on)
	}
}

func TestTheFreeCamera(t *testing.T) {
	p := start(t)
	p.do("map yard; wait 10; cl_adjustfov 0; pause")
	own, _ := p.presentView()
	// A count is 0.066 degrees. A second's flight is 120 units, or 480.
	p.moveMouse(-90/0.066, 0)
	p.do("+forward; wait 40; -forward; +speed; +moveright; +moveup; wait 10; -moveright; -moveup; -speed")
	if view, _ := p.presentView(); view.Eye.Sub(own.Eye).Sub(vec{120, 120, 120}).Len() > 0.1 || view.Angles.Sub(vec{0, 90, 0}).Len() > 0.01 {
		t.Errorf("from %+v it flies to %+v", own, view)
	}

	p.handle(&keys.Event{Key: keys.Mouse2, Down: true})
	p.moveMouse(50, -300)
	p.handle(&keys.Event{Key: keys.Mouse2})
	if fov := p.horizontalFOV(p.options.Size); math.Abs(float64(fov)-53.13) > 0.01 { // 2·atan(1/2)
		t.Errorf("90 degrees, zoomed twice, are %v", fov)
	}

	p.do("pause; wait")
	if view, _ := p.presentView(); view != own || p.horizontalFOV(p.options.Size) != 90 {
		t.Errorf("the game goes on from %+v, not from %+v", view, own)
	}
	p.do("pt_freecam 0; pause; +forward; +left; wait 10")
	p.moveMouse(100, 100)
	if view, _ := p.presentView(); view != own {
		t.Errorf("without pt_freecam the view becomes %+v", view)
	}
}

func TestPhotoModeSumsWhileNothingChanges(t *testing.T) {
	s := startStudio(t)
	frames := s.film("pt_accumulation_rendering_framenum 40; pause; wait 4")
	frames = frames[len(frames)-5:]
	if paths := pathsOf(frames); !slices.Equal(paths, []int{16, 32, 40, 40, 40}) || frames[0].Take != frames[4].Take {
		t.Fatalf("the frames ask for %v paths", paths)
	}
	if len(frames[1].Quads) == 0 || len(frames[2].Quads) > 0 {
		t.Errorf("%d quads show the progress, and %d stay when it is done", len(frames[1].Quads), len(frames[2].Quads))
	}
	if kept := s.last("tm_exposure_bias 1; bloom_enable 0; wait"); kept.Photo != 40 || kept.Take != frames[4].Take {
		t.Errorf("the exposure starts the photo anew: %+v", kept.Options)
	}

	for _, change := range []string{"pt_focus 50", "pt_aperture 1", "pt_nearest 1", "fog distance 500", "vid_restart", "size"} {
		take := s.last("wait 3").Take
		if change == "size" {
			s.options.Size, change = s.options.Size.Mul(2), ""
		}
		if got := s.last(change + "; wait"); got.Photo != 16 || got.Take == take {
			t.Errorf("%q after take %d gives %+v", change, take, got.Options)
		}
	}

	// A quarter of a second after the last of three moves, the photo begins.
	if paths := pathsOf(s.film("+forward; wait 3; -forward; wait 11")); !slices.Equal(paths, append(make([]int, 12), 16, 32)) {
		t.Errorf("a flight has frames of %v paths", paths)
	}
	if off := s.last("pt_accumulation_rendering 0; wait"); off.Photo != 0 || off.Camera.Aperture != 0 {
		t.Errorf("a bare pause has %+v and %+v", off.Options, off.Camera)
	}
	if bare := s.last("pt_accumulation_rendering 2; wait"); bare.Photo != 16 || len(bare.Quads) > 0 {
		t.Errorf("without its panel it has %d paths and %d quads", bare.Photo, len(bare.Quads))
	}
}

func TestAPlayerSeesPhotoModesPanelBeforeItsFirstSlowFrame(t *testing.T) {
	s := startStudio(t)
	frames := s.film("menu off; scr_draw2d 0; pause; wait 2")
	first := slices.IndexFunc(frames, func(f scene.Frame) bool { return f.Photo > 0 })
	if first < 1 || frames[first-1].Camera.Aperture == 0 || len(frames[first-1].Quads) == 0 {
		t.Errorf("the frames ask for %v paths, and none before has the lens and the panel", pathsOf(frames))
	}
}

func TestPhotoModesPicturesHaveItsLensAndNoText(t *testing.T) {
	s := startStudio(t)
	s.do("pt_focus 100; pt_aperture 4; pause; toggleconsole; wait 2")
	s.toggleConsole()
	for script, paths := range map[string]int{"screenshot a": 16, "photo 20 b": 20} {
		if got := s.last("toggle pt_nearest; " + script); got.Photo != paths || len(got.Quads) > 0 || got.Camera.Aperture != 4 || got.Camera.Focus != 100 {
			t.Errorf("%s saves %d paths and %d quads through %+v", script, got.Photo, len(got.Quads), got.Camera)
		}
	}

	s.click(keys.WheelUp)
	s.do("+speed")
	s.click(keys.WheelDown)
	if lens := s.last("wait").Camera; math.Abs(float64(lens.Focus)-108) > 0.01 || math.Abs(float64(lens.Aperture)-3.2) > 0.01 {
		t.Errorf("the wheel gives %+v", lens)
	}
	// The door's near side is at x = 0, the wall beside it at 1024, and the ceiling at z = 256.
	for camera, want := range map[string]float32{"-300 -150 100 0 0": 300, "-300 -300 100 0 0": 1324, "-1000 0 156 -30 0": 200} {
		s.do("camera " + camera)
		s.click(keys.Mouse1)
		if got := s.last("wait").Camera.Focus; math.Abs(float64(got-want)) > 0.1 {
			t.Errorf("a click at %s focuses on %v, not %v", camera, got, want)
		}
	}
	if got := s.last("pt_dof 0; wait").Camera; got.Aperture != 0 {
		t.Errorf("without pt_dof: %+v", got)
	}
}
