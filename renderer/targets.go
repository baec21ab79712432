package renderer

import (
	"fmt"
	"image"

	"glint/renderer/internal/gpu"
	"glint/renderer/internal/vk"
)

// targets is the images of one size of picture. A smaller traced size uses their top left.
type targets struct {
	images      [bindings]vk.Image
	pairs       [][2]int
	output      vk.Image
	framebuffer vk.Framebuffer
}

// targetSpec describes the image of a binding.
type targetSpec struct {
	binding int
	// previous, unless 0, is the binding of a second image. The two take turns at being this frame's and the last's.
	previous int
	format   vk.Format
	size     func(picture image.Point) image.Point
}

const (
	changeBlock = 4 // as in signals.glsl
	scoutBlock  = 4 // as in scouts.glsl
	hazeBlock   = 2
	bloomLevels = 6 // as in bloom.glsl
)

func targetSpecs() []targetSpec {
	full := func(picture image.Point) image.Point { return picture }
	halved := func(picture image.Point) image.Point { return blocks(picture, hazeBlock) }
	return []targetSpec{
		{bindPoints, bindPreviousPoints, vk.RGBA32UI, full},
		{bindPlanes, 0, vk.RG32UI, full},
		{bindFacings, 0, vk.RG32UI, full},
		{bindWeights, 0, vk.RG32UI, full},
		{bindMotion, 0, vk.RGBA16F, full},
		{bindReservoirs, bindPreviousReservoirs, vk.RG32UI, full},
		{bindScouts, bindPreviousScouts, vk.R32UI, func(picture image.Point) image.Point { return blocks(picture, scoutBlock) }},
		{bindSignalsA, 0, vk.RGBA32UI, full},
		{bindSignalsB, 0, vk.RGBA32UI, full},
		{bindHistory, 0, vk.RGBA32UI, full},
		{bindAges, 0, vk.RGBA16F, full},
		{bindPastAges, 0, vk.RGBA16F, full},
		{bindChanges, 0, vk.RGBA16F, full},
		{bindBlockChanges, 0, vk.RGBA32F, func(picture image.Point) image.Point { return blocks(picture, changeBlock) }},
		{bindLitPoints, 0, vk.RGBA16F, full},
		{bindHaze, bindPreviousHaze, vk.RGBA16F, halved},
		{bindSmoothHaze, 0, vk.RGBA16F, halved},
		{bindColors, 0, vk.RGBA16F, full},
		{bindLocks, bindPreviousLocks, vk.R32UI, full},
		{bindRadiance, bindPreviousRadiance, vk.RGBA16F, full},
		{bindBloom, 0, vk.RGBA16F, func(picture image.Point) image.Point {
			first := bloomSize(picture, 0)
			return image.Pt(2*first.X+bloomLevels, first.Y)
		}},
		{bindPhoto, 0, vk.RGBA32F, func(image.Point) image.Point { return image.Pt(1, 1) }}, // until there is one
	}
}

// blocks returns how many squares of a side cover a size.
func blocks(size image.Point, side int) image.Point {
	return size.Add(image.Pt(side-1, side-1)).Div(side)
}

func bloomSize(picture image.Point, level int) image.Point { return blocks(picture, 4<<level) }

// resize replaces the images with cleared ones.
func (t *targets) resize(f *gpu.Frame, pass vk.RenderPass, format vk.Format, size image.Point) {
	if limit := f.GPU.Limits.ImageSize; max(size.X, size.Y) > limit {
		f.Check(fmt.Errorf("a picture of %dx%d is too large: %s draws at most %d pixels a side", size.X, size.Y, f.GPU.Name, limit))
		return
	}
	// Waiting spares the memory of two sets of images.
	if !f.Check(f.GPU.WaitIdle()) {
		return
	}
	t.destroy(f.GPU)
	for _, spec := range targetSpecs() {
		usage := vk.ImageStorage
		if spec.binding == bindRadiance || spec.binding == bindBloom {
			usage |= vk.ImageSampled
		}
		t.images[spec.binding] = newTarget(f, spec.format, usage, spec.size(size))
		if spec.previous != 0 {
			t.images[spec.previous] = newTarget(f, spec.format, usage, spec.size(size))
			t.pairs = append(t.pairs, [2]int{spec.binding, spec.previous})
		}
	}
	t.output = newTarget(f, format, vk.ImageTarget, size)
	if f.Err() == nil {
		var err error
		t.framebuffer, err = f.GPU.NewFramebuffer(pass, t.output)
		f.Check(err)
	}
}

func newTarget(f *gpu.Frame, format vk.Format, usage vk.ImageUsage, size image.Point) (made vk.Image) {
	if f.Err() != nil {
		return made
	}
	made, err := f.GPU.NewImage(vk.ImageSpec{Format: format, Usage: usage, Size: size})
	if f.Check(err) {
		f.Discard(made)
		f.ClearImage(made)
	}
	return made
}

// makeRoomForPhoto gives the photo's image its full size.
func (t *targets) makeRoomForPhoto(f *gpu.Frame) {
	if small := t.images[bindPhoto]; small.Size != t.output.Size {
		f.Retire(func() { f.GPU.DestroyImage(small) })
		t.images[bindPhoto] = newTarget(f, small.Format, small.Usage, t.output.Size)
	}
}

// turn makes this frame's images the last's.
func (t *targets) turn() {
	for _, pair := range t.pairs {
		t.images[pair[0]], t.images[pair[1]] = t.images[pair[1]], t.images[pair[0]]
	}
}

func (t *targets) bind(d *descriptors, sampler vk.Sampler) {
	for binding := bindPoints; binding < bindings; binding++ {
		d[binding] = t.images[binding].Descriptor()
	}
	d[bindPreviousRadiance] = t.images[bindPreviousRadiance].Sampled(sampler)
	d[bindBloomLevels] = t.images[bindBloom].Sampled(sampler)
}

func (t *targets) destroy(g *gpu.GPU) {
	g.DestroyFramebuffer(t.framebuffer)
	g.DestroyImage(t.output)
	for _, target := range t.images {
		g.DestroyImage(target)
	}
	*t = targets{}
}
