package renderer

import (
	"fmt"
	"image"

	"glint/renderer/internal/gpu"
	"glint/renderer/internal/images"
	"glint/renderer/internal/vk"
)

// targets is the images of one size of picture. A smaller traced size uses their top left.
type targets struct {
	images      []target // as in images.All
	output      vk.Image
	framebuffer vk.Framebuffer
}

// target is this frame's image and, if it is kept, the last frame's.
type target [2]vk.Image

var radianceImage, bloomImage, photoImage = images.Index("radiance"), images.Index("bloom"), images.Index("photo")

var targetFormats = map[images.Format]vk.Format{
	images.Word: vk.R32UI, images.TwoWords: vk.RG32UI, images.Words: vk.RGBA32UI, images.Halves: vk.RGBA16F, images.Floats: vk.RGBA32F,
}

const bloomLevels = 6 // as in bloom.glsl

// targetSize returns that of one of images.All.
func targetSize(index int, picture image.Point) image.Point {
	switch index {
	case bloomImage:
		first := bloomSize(picture, 0)
		return image.Pt(2*first.X+bloomLevels, first.Y)
	case photoImage:
		return image.Pt(1, 1) // until there is one
	}
	return blocks(picture, images.All[index].Block)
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
	t.images = make([]target, len(images.All))
	for i, m := range images.All {
		usage := vk.ImageStorage
		if m.Shown {
			usage |= vk.ImageSampled
		}
		for twin := range m.Copies() {
			t.images[i][twin] = newTarget(f, targetFormats[m.Format], usage, targetSize(i, size))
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
	if small := t.images[photoImage][0]; small.Size != t.output.Size {
		f.Retire(func() { f.GPU.DestroyImage(small) })
		t.images[photoImage][0] = newTarget(f, small.Format, small.Usage, t.output.Size)
	}
}

// turn makes this frame's images the last's.
func (t *targets) turn() {
	for i, both := range t.images {
		if images.All[i].Kept {
			t.images[i] = target{both[1], both[0]}
		}
	}
}

func (t *targets) bind(d descriptors, sampler vk.Sampler) {
	binding := bindFirstImage
	for i, both := range t.images {
		for _, twin := range both[:images.All[i].Copies()] {
			d[binding] = twin.Descriptor()
			binding++
		}
	}
	d[bindPastRadiance] = t.images[radianceImage][1].Sampled(sampler)
	d[bindBloomLevels] = t.images[bloomImage][0].Sampled(sampler)
}

func (t *targets) destroy(g *gpu.GPU) {
	g.DestroyFramebuffer(t.framebuffer)
	g.DestroyImage(t.output)
	for _, both := range t.images {
		g.DestroyImage(both[0])
		g.DestroyImage(both[1])
	}
	*t = targets{}
}
