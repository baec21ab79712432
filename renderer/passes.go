package renderer

import (
	"image"

	"glint/renderer/internal/gpu"
	"glint/renderer/internal/vk"
)

// smoothRounds is even, so that the result ends in scratchB.
const smoothRounds = 4

// traceWorld records the passes that end in the radiance image and its exposure.
func (r *Renderer) traceWorld(f *gpu.Frame, set vk.DescriptorSet, size image.Point) {
	p := &r.programs

	r.deformModels(f, set)
	f.EndPass("deform")

	r.level.geometry.accelerator.build(f, &r.level.geometry, r.level.due, p.refit, set)
	f.EndPass("structures")

	p.primary.run(f, set, size)
	f.EndPass("primary")

	p.direct.run(f, set, size)
	f.EndPass("direct")

	p.indirect.run(f, set, size)
	f.EndPass("indirect")

	runPerPixel(f, p.accumulate, set, size, 0)
	for round := range smoothRounds {
		f.Barrier()
		runPerPixel(f, p.smooth, set, size, round)
	}
	f.EndPass("accumulate")

	runPerPixel(f, p.compose, set, size, 0)
	f.EndPass("compose")

	runPerPixel(f, p.antialias, set, size, 0)
	f.EndPass("antialias")

	f.Bind(p.exposure, set, 0)
	f.Dispatch(1, 1)
	f.EndPass("exposure")
}

func (r *Renderer) deformModels(f *gpu.Frame, set vk.DescriptorSet) {
	const groupSize = 64
	var most uint32
	for _, job := range r.level.jobs {
		most = max(most, job.count)
	}
	if most > 0 {
		f.Bind(r.programs.deform, set, 0)
		f.Dispatch(int(most+groupSize-1)/groupSize, len(r.level.jobs))
	}
}

// drawOutput records the tone map, if the world was traced, and the 2D layer over it.
func (r *Renderer) drawOutput(f *gpu.Frame, set vk.DescriptorSet, traced bool) {
	f.BeginDrawing(r.targets.framebuffer)
	if traced {
		f.Bind(r.programs.toneMap, set, 0)
		f.DrawQuads(1)
	}
	r.overlay.draw(f, set)
	f.EndDrawing()
	f.EndPass("output")
}
