// Package video runs the renderer on a thread of its own, so that a slow picture holds nothing else up.
package video

import (
	"errors"
	"runtime"
	"time"

	"glint/renderer"
	"glint/renderer/scene"
)

// Device is what a renderer is started with. Any change restarts it.
type Device struct {
	API         string
	HDR         bool
	MemoryLimit int // in bytes, or 0
	Restarts    int // counts those that are asked for with nothing else changed
}

// Stats describe the renderer after its last frame.
type Stats struct {
	// Passes are those of the last frame to finish, without the one that waits for the display.
	Passes []renderer.PassTime
	API    string
	HDR    bool
	Memory int // in bytes
	// Shaders is the share of the tracer's that are compiled.
	Shaders  float32
	Software bool
}

const presentPass = "present"

// Settings say how the next frame is drawn.
type Settings struct {
	Device
	VSync bool
	// Impatient leaves the world out until the tracer's shaders are compiled.
	Impatient bool
	// Finish keeps the thread busy until the picture is complete, and not only until there is room for the next.
	Finish bool
}

// Video is the renderer's thread. It does one job at a time, and starts the renderer for the first picture.
// Its fields and methods belong to one other goroutine, which may use the fields only while it is not Busy.
type Video struct {
	Frame    scene.Frame
	Settings Settings
	Stats    Stats
	// Render hands Frame to the renderer, on the thread. A test may put a fault in between.
	Render func(*renderer.Renderer, *scene.Frame) error

	options  renderer.Options
	device   Device // of renderer
	renderer *renderer.Renderer
	jobs     chan func() error
	done     chan error
	draw     func() error
	busy     bool
	err      error
}

// Start begins the thread. window and validate may be nil.
func Start(window renderer.Window, validate func(message string)) *Video {
	v := &Video{options: renderer.Options{Window: window, Validate: validate}, jobs: make(chan func() error), done: make(chan error, 1)}
	v.draw, v.Render = v.drawFrame, (*renderer.Renderer).Draw
	go func() {
		runtime.LockOSThread()
		for job := range v.jobs {
			v.done <- job()
		}
	}()
	return v
}

// Busy reports whether a job has begun whose end no Wait has seen.
func (v *Video) Busy() bool { return v.busy }

// Err returns what has stopped the renderer, if anything has.
func (v *Video) Err() error { return v.err }

// Wait returns when the present job ends or timeout fires. A nil timeout is none.
func (v *Video) Wait(timeout <-chan time.Time) {
	if !v.busy && timeout == nil {
		return
	}
	select {
	case err := <-v.done:
		v.busy, v.err = false, errors.Join(v.err, err)
	case <-timeout:
	}
}

func (v *Video) start(job func() error) {
	v.busy = true
	v.jobs <- job
}

// Draw begins to draw Frame. The thread must not be Busy.
func (v *Video) Draw() { v.start(v.draw) }

func (v *Video) drawFrame() (err error) {
	if !v.Started() {
		v.closeRenderer()
		v.device = v.Settings.Device
		v.options.API, v.options.HDR, v.options.MemoryLimit = v.device.API, v.device.HDR, v.device.MemoryLimit
		if v.renderer, err = renderer.New(v.options); err != nil {
			return err
		}
	}
	r := v.renderer
	r.VSync, r.Impatient = v.Settings.VSync, v.Settings.Impatient
	if err := v.Render(r, &v.Frame); err != nil {
		return err
	}
	if v.Settings.Finish {
		err = r.Finish()
	} else {
		err = r.WaitForRoom()
	}
	v.Stats = Stats{Passes: v.Stats.Passes[:0], API: r.API(), HDR: r.HDR(), Memory: r.Memory(), Shaders: r.CompiledShare(), Software: r.Software()}
	for _, pass := range r.LastPasses() {
		if pass.Name != presentPass {
			v.Stats.Passes = append(v.Stats.Passes, pass)
		}
	}
	return err
}

// Started reports whether the Device of the Settings is open. The thread must not be Busy.
func (v *Video) Started() bool { return v.renderer != nil && v.device == v.Settings.Device }

// Compiled reports whether its tracer's shaders are ready. The thread must not be Busy.
func (v *Video) Compiled() bool { return v.Started() && v.renderer.Compiled() }

// Use begins a job with the renderer, which is nil before the first picture. The thread must not be Busy.
func (v *Video) Use(job func(*renderer.Renderer)) {
	v.start(func() error {
		job(v.renderer)
		return nil
	})
}

// Recover clears Err, so that the next picture starts a new renderer. The thread must not be Busy.
func (v *Video) Recover() {
	v.Use(func(*renderer.Renderer) { v.closeRenderer() })
	v.Wait(nil)
	v.err = nil
}

func (v *Video) closeRenderer() {
	if v.renderer != nil {
		v.renderer.Close()
		v.renderer = nil
	}
}

// Close ends the renderer and the thread.
func (v *Video) Close() {
	v.Wait(nil)
	v.Recover()
	close(v.jobs)
}
