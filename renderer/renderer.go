// Package renderer draws a scene.Frame with a Vulkan path tracer, into a window or off-screen.
package renderer

import (
	"image"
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

	gpu       *gpu.GPU
	presenter *gpu.Presenter // nil off-screen
	frames    []*gpu.Frame
	next      int // the frame to record next, which is also the oldest in flight
	layout    *vk.Layout
	pass      vk.RenderPass
	sampler   vk.Sampler
	programs  programs

	textures atlas.Atlas
	level    level
	overlay  overlay
	targets  targets
	view     view
	uniforms gpu.Array[uniforms]
	exposure gpu.Array[float32]

	descriptors descriptors
	passTimes   map[string]time.Duration
	lastPasses  []PassTime
}

// New opens the best device, and starts to compile the tracer's shaders.
func New(options Options) (*Renderer, error) {
	g, err := gpu.Open(gpu.API(options.API), options.Window, options.Validate)
	if err != nil {
		return nil, err
	}
	g.MemoryLimit = options.MemoryLimit
	r := &Renderer{gpu: g, passTimes: map[string]time.Duration{}}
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
	if r.sampler, err = g.NewSampler(); err != nil {
		return err
	}
	if r.pass, err = g.NewRenderPass(outputFormat); err != nil {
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

// API returns the way that rays are traced.
func (r *Renderer) API() string { return string(r.gpu.API) }

// Memory returns the bytes that it holds of the device.
func (r *Renderer) Memory() int { return r.gpu.Allocated }

// HDR reports whether its output is of high dynamic range.
func (r *Renderer) HDR() bool { return false }

// LastPasses returns the device's time in each pass of the last frame that it finished, in their order.
// The result is valid until the next call of another method.
func (r *Renderer) LastPasses() []PassTime { return r.lastPasses }

// Compiled reports whether the tracer's shaders were ready for the last frame that had a world.
func (r *Renderer) Compiled() bool { return r.programs.ready }

// WaitForRoom returns once Draw would not have to wait for an earlier frame,
// so that the caller can make the next as late as possible.
func (r *Renderer) WaitForRoom() error { return r.frames[r.next].Finish(r.addPassTime) }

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
	f, set, err := r.start()
	if err != nil {
		return err
	}
	traced := frame.World != nil && r.programs.prepare(f, !r.Impatient)
	r.upload(f, frame, traced)
	if err := f.Err(); err != nil {
		return err
	}
	r.bind(set)
	f.EndPass(firstPass)
	if traced {
		r.traceWorld(f, set, frame.Size)
	}
	r.drawOutput(f, set, traced)
	if r.presenter != nil {
		return r.presenter.Submit(f, r.targets.output, r.VSync)
	}
	return f.Submit(vk.Semaphore{}, vk.Semaphore{})
}

func (r *Renderer) start() (*gpu.Frame, vk.DescriptorSet, error) {
	f, set := r.frames[r.next], r.layout.Sets[r.next]
	if err := r.WaitForRoom(); err != nil {
		return nil, set, err
	}
	r.next = (r.next + 1) % len(r.frames)
	return f, set, f.Start()
}

func (r *Renderer) upload(f *gpu.Frame, frame *scene.Frame, traced bool) {
	if frame.Size != r.targets.output.Size {
		r.targets.resize(f, r.pass, frame.Size)
		r.view.forget()
	}
	switch {
	case frame.World == nil: // as between two versions of a level, whose textures are worth keeping
		r.view.forget()
	case frame.World != r.level.world:
		r.textures.Prune(texturesOf(frame.World))
		r.level.enter(f, frame.World)
		r.view.forget()
	}
	r.textures.Prepare(f)
	if traced {
		r.uploadWorld(f, frame)
	}
	r.overlay.upload(f, &r.textures, frame.Quads)
	r.view.uniforms.size = point(frame.Size)
	r.uniforms.Set(f, r.view.uniforms)
}

func (r *Renderer) uploadWorld(f *gpu.Frame, frame *scene.Frame) {
	if r.view.traced == 0 {
		r.exposure.Set(f, 1) // until the first frame has been metered
	}
	r.targets.turn = 1 - r.targets.turn
	r.view.advance(frame)
	r.level.upload(f, &r.textures, frame)
	u := &r.view.uniforms
	u.topNode, u.lightRoot, u.skyRadiance = r.level.topNode, r.level.lights.root, 0
	u.sunDirection, u.sunIrradiance = frame.World.Sun.Direction.Vec4(0), frame.World.Sun.Irradiance.Vec4(0)
	if sky := frame.World.Sky; sky != nil {
		u.skyRadiance = sky.Radiance
		for i, face := range sky.Faces {
			u.sky[i] = r.textures.Texture(f, face).Name
		}
	}
}

func texturesOf(world *scene.World) map[scene.Texture]bool {
	textures := map[scene.Texture]bool{}
	for _, m := range world.Model.Materials {
		textures[m.Color], textures[m.Normals], textures[m.Holes], textures[m.Glow] = true, true, true, true
	}
	return textures
}

func point(p image.Point) [2]int32 { return [2]int32{int32(p.X), int32(p.Y)} }

// bind rewrites the frame's whole set, since any array may have grown into a new buffer.
func (r *Renderer) bind(set vk.DescriptorSet) {
	d := &r.descriptors
	clear(d[:])
	d[bindUniforms] = r.uniforms.Buffer.Descriptor()
	d[bindTiles] = r.textures.Tiles.Buffer.Descriptor()
	d[bindAtlas] = r.textures.Image.Sampled(r.sampler)
	d[bindQuads] = r.overlay.quads.Buffer.Descriptor()
	d[bindExposure] = r.exposure.Buffer.Descriptor()
	r.level.bind(d)
	r.targets.bind(d, r.sampler)
	// Some drivers read every binding, used or not, so a buffer that does not exist yet needs a stand-in.
	for binding, kind := range r.layout.Kinds {
		if kind == vk.KindBuffer && d[binding] == (vk.Descriptor{}) {
			d[binding] = d[bindUniforms]
		}
	}
	r.gpu.Write(set, d[:])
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
	r.textures.Destroy(g)
	r.overlay.quads.Destroy(g)
	r.uniforms.Destroy(g)
	r.exposure.Destroy(g)
	g.DestroyPipeline(r.overlay.pipeline)
	g.DestroyRenderPass(r.pass)
	g.DestroySampler(r.sampler)
	if r.layout != nil {
		g.DestroyLayout(r.layout)
	}
	g.Close()
}
