package renderer

import (
	"image"

	"glint/renderer/internal/gpu"
	"glint/renderer/internal/images"
	"glint/renderer/internal/vk"
	"glint/renderer/scene"
)

// passes records the passes of one frame. docs/frame.md says what each does.
type passes struct {
	*gpu.Frame
	*programs
	set          vk.DescriptorSet
	uniforms     *uniforms
	traced, full image.Point // sizes
}

// lineGroup is the size of the work groups of deform.comp and cache.comp.
const lineGroup = 64

// world records the passes that end in the radiance image, its exposure and its bloom.
func (r *Renderer) world(p *passes, frame *scene.Frame) {
	p.deformModels(r.level.jobs)
	r.level.geometry.accelerator.build(p.Frame, &r.level.geometry, r.level.due, p.named[refitSource].pipeline, p.set)
	p.EndPass("structures")
	if frame.Photo > 0 {
		from, to := r.view.expose(frame)
		if p.addPaths(from, to, r.pathsAtOnce); p.Err() != nil {
			return
		}
	} else {
		p.realTime()
		r.view.advance(p.uniforms)
	}
	p.named["meter.comp"].runGroups(p.Frame, p.set, image.Pt(1, 1), min(frame.Photo, 1))
	p.EndPass("exposure")
	if p.uniforms.bloom > 0 {
		p.spreadBloom()
	}
}

func (p *passes) realTime() {
	p.perPixel("primary", "primary.trace", p.traced)
	p.step("scout.trace", blocks(p.traced, images.ScoutBlock), 0)
	p.perPixel("direct", "direct.trace", p.traced)
	p.teachCache()
	p.bounce()
	if p.uniforms.fogDensity > 0 {
		p.step(hazeSource, blocks(p.traced, images.HazeBlock), 0)
		p.perPixel("fog", "hazeblur.comp", blocks(p.traced, images.HazeBlock))
	}

	p.step("reproject.comp", p.traced, 0)
	p.step("blocks.comp", blocks(p.traced, images.ChangeBlock), 0)
	p.perPixel("accumulate", "accumulate.comp", p.traced)
	rounds := p.filterRounds()
	for round := range rounds {
		p.step("filter.comp", p.traced, round)
	}
	p.named["compose.comp"].run(p.Frame, p.set, p.traced, rounds)
	p.EndPass("filter")

	p.perPixel("upscale", "upscale.comp", p.full)
}

// step records a shader for each pixel of a size, which the next waits for.
func (p *passes) step(source string, size image.Point, iteration int) {
	p.named[source].run(p.Frame, p.set, size, iteration)
	p.Barrier()
}

// perPixel is step for the last shader of a pass.
func (p *passes) perPixel(pass, source string, size image.Point) {
	p.named[source].run(p.Frame, p.set, size, 0)
	p.EndPass(pass)
}

func (p *passes) deformModels(jobs []deformationRecord) {
	var most uint32
	for _, job := range jobs {
		most = max(most, job.count)
	}
	if most > 0 {
		p.named["deform.comp"].runGroups(p.Frame, p.set, image.Pt(int(most+lineGroup-1)/lineGroup, len(jobs)), 0)
	}
	p.EndPass("deform")
}

func (p *passes) teachCache() {
	rounds := 1
	if p.uniforms.number == 0 {
		rounds = 4 // so that the first picture has its bounces
	}
	for round := range rounds {
		p.step("walk.trace", image.Pt(walkerRow, int(p.uniforms.walkerRows)), round)
		p.named["cache.comp"].runGroups(p.Frame, p.set, image.Pt(int(p.uniforms.cacheBuckets)/lineGroup, 1), round)
		p.Barrier()
	}
	p.EndPass("cache")
}

// bounce has two launches for each of a pixel's bounces: for pairs of pixels, and for those that could not share a ray.
func (p *passes) bounce() {
	for launch := range 2 * int(p.uniforms.bounces) {
		p.step("indirect.trace", pairsOf(p.traced), launch)
	}
	p.EndPass("indirect")
}

// filterRounds makes the filter reach about as far across a large picture as across a small one. Composing adds a round.
func (p *passes) filterRounds() int {
	switch {
	case scene.Layer(p.uniforms.show) == scene.Noisy:
		return 0
	case p.full.Y >= 720:
		return 4
	}
	return 3
}

// maxPathsAtOnce is few enough that no driver takes a slow device for hung.
const maxPathsAtOnce = 1 << 19

// A photo's iteration holds the path's number, and above that the band's first row. These are photo.trace's too.
const pathBits, bandStep = 20, 8

// addPaths traces in bands of rows, and has the device finish them before they hold more than a number of paths.
func (p *passes) addPaths(from, to, atOnce int) {
	rows, queued := max(atOnce/p.full.X/bandStep, 1)*bandStep, 0
	for path := from; path < to; path++ {
		for top := 0; top < p.full.Y; top += rows {
			band := image.Pt(p.full.X, min(rows, p.full.Y-top))
			if queued += band.X * band.Y; queued > atOnce {
				if queued = band.X * band.Y; !p.Drain() {
					return
				}
			}
			p.step(photoSource, band, path|top/bandStep<<pathBits)
		}
	}
	p.EndPass("photo")
}

func (p *passes) spreadBloom() {
	for round := range 2*bloomLevels - 1 {
		p.step("bloom.comp", bloomSize(p.full, min(round, 2*bloomLevels-2-round)), round)
	}
	p.EndPass("bloom")
}

// output records the tone map, if the world was traced, and the 2D layer over it.
func (r *Renderer) output(p *passes, traced bool) {
	p.BeginDrawing(r.targets.framebuffer)
	if traced {
		p.Bind(p.toneMap, p.set, 0)
		p.DrawQuads(1)
	}
	r.overlay.draw(p.Frame, p.set)
	p.EndDrawing()
	p.EndPass("output")
}
