package renderer

import (
	"errors"
	"image"
	"path"
	"strings"
	"sync/atomic"

	"glint/renderer/internal/gpu"
	"glint/renderer/internal/vk"
	"glint/renderer/scene"
	"glint/shaders"
)

// programs is the path tracer's pipelines, which can take a driver many seconds to compile.
type programs struct {
	named   map[string]*program // by their sources: one for each of shaders.Programs
	toneMap vk.Pipeline

	compiled chan struct{} // closed once all but the rare ones are made, and err is set
	err      error
	ready    bool
	wanted   int
	made     atomic.Int32
	unwanted atomic.Bool // the renderer is closing
}

// These are compiled only when they are needed.
const photoSource, hazeSource = "photo.trace", "haze.trace"

// refitSource is needed only by our own trees.
const refitSource = "refit.comp"

// program is a compute shader, or one that traces rays in any of the ways.
type program struct {
	pipeline vk.Pipeline
	// With the ray-tracing pipeline it needs a table of its shaders.
	tabled bool
	table  vk.Buffer
}

// compile starts to make the pipelines of a real-time frame, beside the frames.
func (p *programs) compile(g *gpu.GPU, layout *vk.Layout, pass vk.RenderPass) {
	p.named = map[string]*program{}
	var sources []string
	for _, source := range shaders.Programs() {
		p.named[source] = new(program)
		if source != photoSource && source != hazeSource && (source != refitSource || g.API == gpu.Compute) {
			sources = append(sources, source)
		}
	}
	p.compiled, p.wanted = make(chan struct{}), len(sources)
	go func() {
		defer close(p.compiled)
		p.toneMap, p.err = g.NewQuadPipeline(layout, pass, shaders.SPIRV("screen.vert"), shaders.SPIRV("tonemap.frag"))
		// A driver may number its pipelines and compile that number in, so only a fixed order finds them in its cache.
		for _, source := range sources {
			if p.unwanted.Load() {
				return
			}
			p.err = errors.Join(p.err, p.named[source].compile(g, layout, source))
			p.made.Add(1)
		}
	}()
}

func (p *program) compile(g *gpu.GPU, layout *vk.Layout, source string) (err error) {
	traces := path.Ext(source) == ".trace"
	if traces {
		source = strings.TrimSuffix(source, "trace") + string(g.API)
	}
	if p.tabled = traces && g.API == gpu.Pipeline; !p.tabled {
		p.pipeline, err = g.NewComputePipeline(layout, shaders.SPIRV(source))
		return err
	}
	p.pipeline, err = g.NewRayPipeline(layout, vk.RayShaders{
		Generate:   shaders.SPIRV(source),
		Miss:       shaders.SPIRV("ray.rmiss"),
		ClosestHit: shaders.SPIRV("ray.rchit"),
		AnyHit:     shaders.SPIRV("ray.rahit"),
	})
	return err
}

// prepare reports whether the pipelines can be used in f.
func (p *programs) prepare(f *gpu.Frame, wait bool) bool {
	if wait {
		<-p.compiled
	}
	select {
	case <-p.compiled:
	default:
		return false
	}
	if !p.ready && f.Check(p.err) {
		for _, made := range p.named {
			made.storeTable(f)
		}
	}
	p.ready = f.Err() == nil
	return p.ready
}

// preparePhoto compiles the photo's pipeline, which most games never need.
func (p *programs) preparePhoto(f *gpu.Frame, layout *vk.Layout) {
	p.prepareRare(f, layout, photoSource)
}

// prepareHaze compiles the pipeline of fog with the first level that has fog or a liquid, and so before the first dive.
func (p *programs) prepareHaze(f *gpu.Frame, layout *vk.Layout, frame *scene.Frame) {
	if frame.World.HasLiquids || frame.Fog.Density > 0 || frame.Camera.Within != (scene.Volume{}) {
		p.prepareRare(f, layout, hazeSource)
	}
}

func (p *programs) prepareRare(f *gpu.Frame, layout *vk.Layout, source string) {
	if rare := p.named[source]; rare.pipeline == (vk.Pipeline{}) && f.Check(rare.compile(f.GPU, layout, source)) {
		rare.storeTable(f)
	}
}

func (p *program) storeTable(f *gpu.Frame) {
	if !p.tabled {
		return
	}
	table, err := f.GPU.ShaderTable(p.pipeline)
	f.Check(err)
	p.table, err = f.GPU.NewBuffer(len(table)+f.GPU.Limits.ShaderBaseAlign, vk.UsageShaderTable, vk.DeviceLocal)
	f.Check(err)
	if from, offset, ok := f.Stage(table); ok {
		f.CopyBuffer(p.table, int(p.tableAddress(f.GPU)-p.table.Address), from, offset, len(table))
	}
}

func (p *program) tableAddress(g *gpu.GPU) vk.Address {
	return gpu.AlignUp(p.table.Address, g.Limits.ShaderBaseAlign)
}

// run records a shader for each pixel of a size.
func (p *program) run(f *gpu.Frame, set vk.DescriptorSet, size image.Point, iteration int) {
	const groupSide = 8
	if !p.tabled {
		p.runGroups(f, set, blocks(size, groupSide), iteration)
		return
	}
	f.Bind(p.pipeline, set, uint32(iteration))
	f.TraceRays(p.tableAddress(f.GPU), size)
}

func (p *program) runGroups(f *gpu.Frame, set vk.DescriptorSet, groups image.Point, iteration int) {
	f.Bind(p.pipeline, set, uint32(iteration))
	f.Dispatch(groups.X, groups.Y)
}

func (p *programs) destroy(g *gpu.GPU) {
	if p.unwanted.Store(true); p.compiled != nil {
		<-p.compiled
	}
	g.DestroyPipeline(p.toneMap)
	for _, made := range p.named {
		g.DestroyPipeline(made.pipeline)
		g.DestroyBuffer(made.table)
	}
}
