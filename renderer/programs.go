package renderer

import (
	"errors"
	"image"

	"glint/renderer/internal/gpu"
	"glint/renderer/internal/vk"
	"glint/shaders"
)

// programs is the path tracer's pipelines, which can take a driver many seconds to compile.
type programs struct {
	primary, direct, indirect                                tracer
	deform, accumulate, smooth, compose, antialias, exposure vk.Pipeline
	refit, toneMap                                           vk.Pipeline

	compiled chan struct{} // closed once the fields above and err are set
	err      error
	all      []vk.Pipeline
	buffers  []vk.Buffer
	ready    bool
}

// tracer is a shader that traces rays for each pixel, in any of the ways.
type tracer struct {
	pipeline vk.Pipeline
	table    vk.Address // with the ray-tracing pipeline
}

// compile starts to make the pipelines, beside the frames.
func (p *programs) compile(g *gpu.GPU, layout *vk.Layout, pass vk.RenderPass) {
	p.compiled = make(chan struct{})
	keep := func(made vk.Pipeline, err error) vk.Pipeline {
		p.all, p.err = append(p.all, made), errors.Join(p.err, err)
		return made
	}
	compute := func(name string) vk.Pipeline { return keep(g.NewComputePipeline(layout, shaders.SPIRV(name+".comp"))) }
	trace := func(name string) tracer {
		code := shaders.SPIRV(name + "." + string(g.API))
		if g.API != gpu.Pipeline {
			return tracer{pipeline: keep(g.NewComputePipeline(layout, code))}
		}
		return tracer{pipeline: keep(g.NewRayPipeline(layout, vk.RayShaders{
			Generate:   code,
			Miss:       shaders.SPIRV("ray.rmiss"),
			ClosestHit: shaders.SPIRV("ray.rchit"),
			AnyHit:     shaders.SPIRV("ray.rahit"),
		}))}
	}
	go func() {
		defer close(p.compiled)
		p.primary, p.direct, p.indirect = trace("primary"), trace("direct"), trace("indirect")
		p.deform, p.accumulate, p.smooth = compute("deform"), compute("accumulate"), compute("smooth")
		p.compose, p.antialias, p.exposure = compute("compose"), compute("antialias"), compute("exposure")
		if g.API == gpu.Compute {
			p.refit = compute("refit")
		}
		p.toneMap = keep(g.NewQuadPipeline(layout, pass, shaders.SPIRV("screen.vert"), shaders.SPIRV("tonemap.frag")))
	}()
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
	if !p.ready && f.Check(p.err) && f.GPU.API == gpu.Pipeline {
		for _, t := range []*tracer{&p.primary, &p.direct, &p.indirect} {
			p.storeTable(f, t)
		}
	}
	p.ready = f.Err() == nil
	return p.ready
}

func (p *programs) storeTable(f *gpu.Frame, t *tracer) {
	table, err := f.GPU.ShaderTable(t.pipeline)
	f.Check(err)
	align := f.GPU.Limits.ShaderBaseAlign
	buffer, err := f.GPU.NewBuffer(len(table)+align, vk.UsageShaderTable, vk.DeviceLocal)
	f.Check(err)
	p.buffers = append(p.buffers, buffer)
	t.table = gpu.AlignUp(buffer.Address, align)
	if from, offset, ok := f.Stage(table); ok {
		f.CopyBuffer(buffer, int(t.table-buffer.Address), from, offset, len(table))
	}
}

func (t *tracer) run(f *gpu.Frame, set vk.DescriptorSet, size image.Point) {
	if f.GPU.API != gpu.Pipeline {
		runPerPixel(f, t.pipeline, set, size, 0)
		return
	}
	f.Bind(t.pipeline, set, 0)
	f.TraceRays(t.table, size)
}

func runPerPixel(f *gpu.Frame, pipeline vk.Pipeline, set vk.DescriptorSet, size image.Point, iteration int) {
	const groupSide = 8
	f.Bind(pipeline, set, uint32(iteration))
	f.Dispatch((size.X+groupSide-1)/groupSide, (size.Y+groupSide-1)/groupSide)
}

func (p *programs) destroy(g *gpu.GPU) {
	if p.compiled != nil {
		<-p.compiled
	}
	for _, pipeline := range p.all {
		g.DestroyPipeline(pipeline)
	}
	for _, buffer := range p.buffers {
		g.DestroyBuffer(buffer)
	}
}
