package client

import (
	"context"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"glint/renderer"
	"glint/renderer/scene"
)

// studio is a player in the map yard whose frames are kept.
type studio struct {
	*player
	drawn []scene.Frame // their slices are good only for their lengths
	// fault, if not nil, may fail a frame.
	fault func() error
}

// openStudio hands the renderer each frame at a few pixels and without its world, which leaves little to wait for.
func openStudio(t *testing.T, change func(*Options)) *studio {
	needVulkan(t)
	s := &studio{player: newPlayer(t, change)}
	s.startVideo()
	s.video.Render = func(r *renderer.Renderer, frame *scene.Frame) error {
		s.drawn = append(s.drawn, *frame)
		if s.fault != nil {
			if err := s.fault(); err != nil {
				return err
			}
		}
		return r.Draw(&scene.Frame{Size: image.Pt(4, 4)})
	}
	s.script.Append("r_norefresh 0; map yard; wait 8")
	return s
}

func startStudio(t *testing.T) *studio {
	s := openStudio(t, nil)
	t.Cleanup(s.close)
	s.do("")
	return s
}

// film returns the frames of a script.
func (s *studio) film(script string) []scene.Frame {
	s.t.Helper()
	s.drawn = nil
	s.do(script)
	return s.drawn
}

func (s *studio) last(script string) scene.Frame {
	s.t.Helper()
	frames := s.film(script)
	return frames[len(frames)-1]
}

func pathsOf(frames []scene.Frame) (paths []int) {
	for _, frame := range frames {
		paths = append(paths, frame.Photo)
	}
	return paths
}

func TestThePictureFollowsItsCvars(t *testing.T) {
	s := startStudio(t)
	if got, want := s.last("wait").Options, (scene.Options{Quality: scene.High, Scale: 1, Bloom: 0.04}); got != want {
		t.Errorf("by default: got %+v, want %+v", got, want)
	}
	got := s.last("r_quality low; viewsize 75; pt_nearest 1; bloom_enable 0; r_show depth; vid_hdr 1; tm_hdr_white_nits 200; tm_hdr_peak_nits 1000; wait")
	if want := (scene.Options{Quality: scene.Low, Scale: 0.75, Nearest: true, Show: scene.Depth, White: 200, Headroom: 5}); got.Options != want {
		t.Errorf("got %+v, want %+v", got.Options, want)
	}
	if got := s.last("r_quality ultra; drs_target 1000; drs_maxscale 50; wait 20"); got.Quality != scene.Ultra || got.Scale != 0.75 {
		t.Errorf("without a window nothing may adapt: %+v", got.Options)
	}
}

func TestAPhotoIsSummedInSmallStepsWhileTimeStandsStill(t *testing.T) {
	s := startStudio(t)
	before := s.do("+forward; profiler 1; toggleconsole; wait 5")
	live := s.drawn[len(s.drawn)-1]
	frames := s.film("photo 40 a")
	if paths := pathsOf(frames); !slices.Equal(paths, []int{16, 32, 40}) || len(frames[2].Quads) > 0 {
		t.Fatalf("the frames ask for %v paths, and the last has %d quads", paths, len(frames[len(frames)-1].Quads))
	}
	for _, frame := range frames {
		if frame.Take != frames[0].Take || frame.Camera != live.Camera || frame.Time != live.Time {
			t.Errorf("take %d is from %+v at %v, the last frame of the game from %+v at %v", frame.Take, frame.Camera, frame.Time, live.Camera, live.Time)
		}
	}
	if _, err := os.Stat(filepath.Join(s.folder, "a.png")); err != nil || s.report().Tick != before.Tick {
		t.Errorf("%v; tick %d became %d", err, before.Tick, s.report().Tick)
	}

	s.options.Size = image.Pt(1920, 1080)
	if large := s.film("photo 3 b"); !slices.Equal(pathsOf(large), []int{1, 2, 3}) || large[0].Take == frames[0].Take {
		t.Errorf("a large photo asks for %v paths, in take %d", pathsOf(large), large[0].Take)
	}
	if after := s.last("wait 10"); after.Photo != 0 || s.report().Tick != before.Tick+10 || s.report().Prediction.Misses > 0 {
		t.Errorf("afterwards: %+v, tick %d, %+v", after.Options, s.report().Tick, s.report().Prediction)
	}
}

func TestFreeRunningServerWaitsForAPhoto(t *testing.T) {
	s := openStudio(t, func(o *Options) { o.Settings = nil })
	var ticks []int64
	s.fault = func() error {
		if s.drawn[len(s.drawn)-1].Photo > 0 {
			time.Sleep(60 * time.Millisecond) // over two ticks
			ticks = append(ticks, s.host.Report().Tick)
		}
		return nil
	}
	s.script.Append("+forward; wait 20; photo 48 a; com_maxfps 40; wait 12; dumpstate after.json")
	if err := s.Run(context.Background()); err != nil {
		t.Fatalf("%v: %s", err, &s.log)
	}
	after, _ := s.dumped("after.json")
	if len(ticks) != 3 || ticks[0] != ticks[2] || after.Tick <= ticks[2] || after.Prediction.Misses > 0 {
		t.Errorf("the photo is taken in the ticks %v, and then come %d and %+v", ticks, after.Tick, after.Prediction)
	}
}
