package renderer

import (
	"fmt"
	"image"

	"glint/renderer/internal/gpu"
	"glint/renderer/internal/vk"
)

// targets is the images of one size of picture. A pair takes turns at being this frame's and the last's.
type targets struct {
	litPoint, albedo, emission, motion, scratchA, scratchB vk.Image
	guide, gathered, radiance                              [2]vk.Image
	turn                                                   int

	output      vk.Image
	framebuffer vk.Framebuffer
	all         []vk.Image
}

const outputFormat = vk.RGBA8SRGB

// resize replaces the images with cleared ones.
func (t *targets) resize(f *gpu.Frame, pass vk.RenderPass, size image.Point) {
	if limit := f.GPU.Limits.ImageSize; max(size.X, size.Y) > limit {
		f.Check(fmt.Errorf("a picture of %dx%d is too large: %s draws at most %d pixels a side", size.X, size.Y, f.GPU.Name, limit))
		return
	}
	// Waiting spares the memory of two sets of images.
	if !f.Check(f.GPU.WaitIdle()) {
		return
	}
	t.destroy(f.GPU)
	create := func(format vk.Format, usage vk.ImageUsage) vk.Image {
		made, err := f.GPU.NewImage(vk.ImageSpec{Format: format, Usage: usage, Size: size})
		t.all = append(t.all, made)
		if f.Check(err) {
			f.Discard(made)
			f.ClearImage(made)
		}
		return made
	}
	t.litPoint = create(vk.RGBA32UI, vk.ImageStorage)
	for _, target := range []*vk.Image{&t.albedo, &t.emission, &t.motion, &t.scratchA, &t.scratchB} {
		*target = create(vk.RGBA16F, vk.ImageStorage)
	}
	for i := range 2 {
		t.guide[i] = create(vk.RG32UI, vk.ImageStorage)
		t.gathered[i] = create(vk.RGBA16F, vk.ImageStorage)
		t.radiance[i] = create(vk.RGBA16F, vk.ImageStorage|vk.ImageSampled)
	}
	t.output = create(outputFormat, vk.ImageTarget)
	if f.Err() == nil {
		var err error
		t.framebuffer, err = f.GPU.NewFramebuffer(pass, t.output)
		f.Check(err)
	}
}

func (t *targets) bind(d *descriptors, sampler vk.Sampler) {
	now, before := t.turn, 1-t.turn
	d[bindLitPoint] = t.litPoint.Descriptor()
	d[bindAlbedo] = t.albedo.Descriptor()
	d[bindEmission] = t.emission.Descriptor()
	d[bindMotion] = t.motion.Descriptor()
	d[bindScratchA], d[bindScratchB] = t.scratchA.Descriptor(), t.scratchB.Descriptor()
	d[bindGuide], d[bindPreviousGuide] = t.guide[now].Descriptor(), t.guide[before].Descriptor()
	d[bindGathered], d[bindPreviousGathered] = t.gathered[now].Descriptor(), t.gathered[before].Descriptor()
	d[bindRadiance], d[bindPreviousRadiance] = t.radiance[now].Descriptor(), t.radiance[before].Sampled(sampler)
}

func (t *targets) destroy(g *gpu.GPU) {
	g.DestroyFramebuffer(t.framebuffer)
	for _, target := range t.all {
		g.DestroyImage(target)
	}
	*t = targets{}
}
