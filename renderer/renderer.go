// Package renderer draws a scene.Frame with a Vulkan path tracer, into a window or off-screen.
package renderer

import (
	"fmt"
	"slices"
	"time"

	"glint/renderer/internal/atlas"
	"glint/renderer/internal/gpu"
	"glint/renderer/internal/vk"
	"glint/renderer/scene"
	"glint/shaders"
)

// Window is what a Renderer presents to.
type Window = gpu.Window

// PassTime is how long the device took for a pass.
type PassTime struct {
	Name string
	Took time.Duration
}

// APIs returns the names of the ways to trace. The first chooses by itself.
func APIs() []string {
	return []string{string(gpu.Auto), string(gpu.Pipeline), string(gpu.Query), string(gpu.Compute)}
}

// A Renderer that ends in one of these errors may be followed by a new one that works.
const (
	ErrDeviceLost  = vk.ErrDeviceLost
	ErrOutOfMemory = vk.ErrOutOfMemory
)

// Options set a Renderer up.
type Options struct {
	API    string // one of APIs
	Window Window // nil draws off-screen
	// HDR asks for output of high dynamic range, which a window may not offer.
	HDR bool
	// MemoryLimit, if above 0, is the most bytes that it may take of the device.
	MemoryLimit int
	// Validate, if not nil, switches Vulkan's validation layer on and takes its complaints, from any thread.
	Validate func(message string)
}

// Renderer draws frames. One goroutine uses it at a time. After an error it can only be closed.
type Renderer struct {
	// VSync paces a window's pictures by its display.
	VSync bool
	// Impatient leaves the world out of a frame while the tracer's shaders are still compiling.
	Impatient bool
	// CountRays slows real-time frames down, for Rays.
	CountRays bool

	gpu       *gpu.GPU
	presenter *gpu.Presenter // nil off-screen
	hdr       bool
	frames    []*gpu.Frame
	next      int // the frame to record next, which is also the oldest in flight
	layout    *vk.Layout
	pass      vk.RenderPass
	sampler   vk.Sampler
	programs  programs

	textures atlas.Atlas
	level    level
	effects  effects
	sky      sky
	cache    cache
	rays     rays
	overlay  overlay
	targets  targets
	view     view
	uniforms gpu.Array[uniforms]
	values   uniforms // what that holds
	meter    gpu.Array[meterRecord]

	pathsAtOnce int
	descriptors descriptors
	passTimes   map[string]time.Duration
	lastPasses  []PassTime
}

// New opens the best device, and starts to compile the tracer's shaders.
func New(options Options) (*Renderer, error) {
	if !slices.Contains(APIs(), options.API) {
		return nil, fmt.Errorf("there is no way to trace named %q", options.API)
	}
	g, err := gpu.Open(gpu.API(options.API), options.Window, options.Validate)
	if err != nil {
		return nil, err
	}
	return newOn(g, options)
}

// newOn takes an open device over.
func newOn(g *gpu.GPU, options Options) (*Renderer, error) {
	g.MemoryLimit = options.MemoryLimit
	r := &Renderer{gpu: g, hdr: options.HDR && g.OffersHDR(), pathsAtOnce: maxPathsAtOnce, passTimes: map[string]time.Duration{}}
	r.level.geometry.accelerator = newAccelerator(g.API)
	if options.Window != nil {
		r.presenter = new(gpu.Presenter)
	}
	if err := r.setUp(); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

func (r *Renderer) setUp() (err error) {
	g := r.gpu
	for range gpu.FramesInFlight {
		f, err := g.NewFrame()
		if err != nil {
			return err
		}
		r.frames = append(r.frames, f)
	}
	if r.layout, err = g.NewLayout(bindingKinds(g.API), gpu.FramesInFlight); err != nil {
		return err
	}
	r.descriptors = make(descriptors, len(r.layout.Kinds))
	if r.sampler, err = g.NewSampler(); err != nil {
		return err
	}
	if r.pass, err = g.NewRenderPass(r.outputFormat()); err != nil {
		return err
	}
	if r.overlay.pipeline, err = g.NewQuadPipeline(r.layout, r.pass, shaders.SPIRV("quad.vert"), shaders.SPIRV("quad.frag")); err != nil {
		return err
	}
	r.programs.compile(g, r.layout, r.pass)
	return nil
}

// Device returns the name of the device that draws.
func (r *Renderer) Device() string { return r.gpu.Name }

// Software reports whether that is the processor.
func (r *Renderer) Software() bool { return r.gpu.Kind == vk.Software }

// API returns the way that rays are traced.
func (r *Renderer) API() string { return string(r.gpu.API) }

// Memory returns the bytes that it holds of the device.
func (r *Renderer) Memory() int { return r.gpu.Allocated }

// HDR reports whether its output is of high dynamic range.
func (r *Renderer) HDR() bool { return r.hdr }

func (r *Renderer) outputFormat() vk.Format {
	if r.hdr {
		return vk.RGBA16F
	}
	return vk.RGBA8SRGB
}

// LastPasses returns the device's time in each pass of the last frame that it finished, in their order.
// The result is valid until the next call of another method.
func (r *Renderer) LastPasses() []PassTime { return r.lastPasses }

// Compiled reports whether the tracer's shaders were ready for the last frame that had a world.
func (r *Renderer) Compiled() bool { return r.programs.ready }

// CompiledShare returns how many of them the driver has compiled so far, from 0 to 1.
func (r *Renderer) CompiledShare() float32 {
	return float32(r.programs.made.Load()) / float32(r.programs.wanted)
}

// WaitForRoom returns once Draw would not have to wait for an earlier frame, nor for a display that paces it,
// so that the caller can make the next as late as possible.
func (r *Renderer) WaitForRoom() error {
	if err := r.frames[r.next].Finish(r.addPassTime); err != nil || r.presenter == nil {
		return err
	}
	return r.presenter.WaitForDisplay(r.gpu, r.targets.output.ImageSpec)
}

// Finish returns once every frame is drawn.
func (r *Renderer) Finish() error {
	for i := range r.frames {
		if err := r.frames[(r.next+i)%len(r.frames)].Finish(r.addPassTime); err != nil {
			return err
		}
	}
	return nil
}

func (r *Renderer) addPassTime(pass string, took time.Duration) {
	r.passTimes[pass] += took
	if pass == firstPass {
		r.lastPasses = r.lastPasses[:0]
	}
	r.lastPasses = append(r.lastPasses, PassTime{pass, took})
}

// TakePassTimes returns the device's time in each pass, summed over the frames finished since the last call.
func (r *Renderer) TakePassTimes() map[string]time.Duration {
	times := r.passTimes
	r.passTimes = map[string]time.Duration{}
	return times
}

const firstPass = "upload"

// Draw starts to draw a frame, and is done with it on return. A frame of no size is left out.
func (r *Renderer) Draw(frame *scene.Frame) error {
	if frame.Size.X <= 0 || frame.Size.Y <= 0 {
		return nil
	}
	f, err := r.record(frame)
	if err != nil {
		return err
	}
	if r.presenter != nil {
		return r.presenter.Submit(f, r.targets.output, r.VSync)
	}
	return f.Submit(vk.Semaphore{})
}

// record returns the commands that end in the output image.
func (r *Renderer) record(frame *scene.Frame) (*gpu.Frame, error) {
	f, set, err := r.start()
	if err != nil {
		return nil, err
	}
	again := frame.Again && !r.view.empty() && frame.Size == r.targets.output.Size
	traced := !again && !frame.Unseen && frame.World != nil && r.programs.prepare(f, !r.Impatient)
	if !again {
		r.upload(f, frame, traced)
	}
	r.overlay.upload(f, &r.textures, frame.Quads)
	r.textures.Upload(f)
	r.uniforms.Set(f, r.values)
	if err := f.Err(); err != nil {
		return nil, err
	}
	r.bind(set)
	f.EndPass(firstPass)
	p := passes{Frame: f, programs: &r.programs, set: set, uniforms: &r.values, traced: frame.TracedSize(), full: frame.Size}
	if traced {
		if r.world(&p, frame); f.Err() != nil {
			return nil, f.Err()
		}
	}
	r.output(&p, traced || again)
	return f, nil
}

func (r *Renderer) start() (*gpu.Frame, vk.DescriptorSet, error) {
	f, set := r.frames[r.next], r.layout.Sets[r.next]
	if err := f.Finish(r.addPassTime); err != nil {
		return nil, set, err
	}
	r.next = (r.next + 1) % len(r.frames)
	return f, set, f.Start()
}

// Close frees everything.
func (r *Renderer) Close() {
	g := r.gpu
	_ = g.WaitIdle() // a lost device is idle too
	r.programs.destroy(g)
	for _, f := range r.frames {
		f.Destroy()
	}
	if r.presenter != nil {
		r.presenter.Destroy(g)
	}
	r.targets.destroy(g)
	r.level.destroy(g)
	r.effects.destroy(g)
	r.textures.Destroy(g)
	r.overlay.quads.Destroy(g)
	r.uniforms.Destroy(g)
	r.meter.Destroy(g)
	r.rays.destroy(g)
	r.sky.destroy(g)
	r.cache.destroy(g)
	g.DestroyPipeline(r.overlay.pipeline)
	g.DestroyRenderPass(r.pass)
	g.DestroySampler(r.sampler)
	if r.layout != nil {
		g.DestroyLayout(r.layout)
	}
	g.Close()
}
