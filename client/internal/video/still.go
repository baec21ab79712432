package video

import (
	"context"
	"image"
	"runtime"
	"sync/atomic"

	"glint/renderer"
	"glint/renderer/scene"
)

// Still is a picture that a renderer of its own makes off-screen. A software driver compiles each shader
// at its first use, and takes seconds for a frame, and a window must wait for neither.
type Still struct {
	picture atomic.Pointer[image.NRGBA]
	stop    context.CancelFunc
	done    chan struct{}
}

// StartStill draws a frame several times, for its noise to clear. The frame is the Still's from then on.
func StartStill(api string, frame *scene.Frame, times int, onError func(error)) *Still {
	ctx, stop := context.WithCancel(context.Background())
	s := &Still{stop: stop, done: make(chan struct{})}
	go func() {
		defer close(s.done)
		runtime.LockOSThread()
		if err := s.paint(ctx, api, frame, times); err != nil {
			onError(err)
		}
	}()
	return s
}

func (s *Still) paint(ctx context.Context, api string, frame *scene.Frame, times int) error {
	r, err := renderer.New(renderer.Options{API: api})
	if err != nil {
		return err
	}
	defer r.Close()
	for n := 1; n <= times && ctx.Err() == nil; n++ {
		frame.Seconds++
		if err := r.Draw(frame); err != nil {
			return err
		}
		picture, err := r.Picture()
		if err != nil {
			return err
		}
		if n == 1 || n == times || ctx.Err() != nil { // each takes room among the window's textures
			s.picture.Store(picture)
		}
	}
	return nil
}

// Picture returns the best so far, or nil.
func (s *Still) Picture() scene.Texture { return s.picture.Load() }

// Stop leaves it at the frame that is being drawn.
func (s *Still) Stop() { s.stop() }

// Close is Stop, and waits for that frame.
func (s *Still) Close() {
	s.stop()
	<-s.done
}
