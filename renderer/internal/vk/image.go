package vk

// #include "vk.h"
import "C"

import (
	"fmt"
	"image"
)

// Format is the layout of a pixel.
type Format uint32

// The formats of the renderer's images.
const (
	RGBA8SRGB Format = C.VK_FORMAT_R8G8B8A8_SRGB
	RGBA16F   Format = C.VK_FORMAT_R16G16B16A16_SFLOAT
	RGBA32F   Format = C.VK_FORMAT_R32G32B32A32_SFLOAT
	RGBA32UI  Format = C.VK_FORMAT_R32G32B32A32_UINT
	RG32UI    Format = C.VK_FORMAT_R32G32_UINT
	R32UI     Format = C.VK_FORMAT_R32_UINT
)

// ImageUsage says what an image is for, besides copying.
type ImageUsage uint32

// The uses of an image.
const (
	ImageSampled ImageUsage = C.VK_IMAGE_USAGE_SAMPLED_BIT
	ImageStorage ImageUsage = C.VK_IMAGE_USAGE_STORAGE_BIT
	ImageTarget  ImageUsage = C.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT
)

// ImageSpec describes a two-dimensional image.
type ImageSpec struct {
	Format Format
	Usage  ImageUsage
	Size   image.Point
	Layers int // above 0 makes an array image
}

// Image is an image with a view and memory of its own, or a swapchain's without them.
type Image struct {
	ImageSpec
	handle C.VkImage
	view   C.VkImageView
	memory allocation
}

func (im *Image) whole() C.VkImageSubresourceRange {
	return C.VkImageSubresourceRange{aspectMask: C.VK_IMAGE_ASPECT_COLOR_BIT, levelCount: 1, layerCount: C.uint32_t(max(im.Layers, 1))}
}

func layers(first, count int) C.VkImageSubresourceLayers {
	return C.VkImageSubresourceLayers{aspectMask: C.VK_IMAGE_ASPECT_COLOR_BIT, baseArrayLayer: C.uint32_t(first), layerCount: C.uint32_t(count)}
}

func extent(size image.Point) C.VkExtent3D {
	return C.VkExtent3D{width: C.uint32_t(size.X), height: C.uint32_t(size.Y), depth: 1}
}

func offset(p image.Point, z C.int32_t) C.VkOffset3D {
	return C.VkOffset3D{x: C.int32_t(p.X), y: C.int32_t(p.Y), z: z}
}

// NewImage makes an image. Its first use must be Recorder.Discard.
func (d *Device) NewImage(spec ImageSpec) (im Image, err error) {
	if limit := d.Limits.ImageSize; max(spec.Size.X, spec.Size.Y) > limit {
		return im, fmt.Errorf("vulkan: an image of %dx%d is too large: %s allows %d pixels a side", spec.Size.X, spec.Size.Y, d.Name, limit)
	}
	defer func() {
		if err != nil {
			d.DestroyImage(im)
			im = Image{}
		}
	}()
	a := d.arguments()
	handle := blank[C.VkImage](a)
	if err := check("making an image", C.callCreateImage(d.commands, d.handle, put(a, C.VkImageCreateInfo{
		sType:       C.VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
		imageType:   C.VK_IMAGE_TYPE_2D,
		format:      C.VkFormat(spec.Format),
		extent:      extent(spec.Size),
		mipLevels:   1,
		arrayLayers: C.uint32_t(max(spec.Layers, 1)),
		samples:     C.VK_SAMPLE_COUNT_1_BIT,
		usage:       C.VkImageUsageFlags(spec.Usage) | C.VK_IMAGE_USAGE_TRANSFER_SRC_BIT | C.VK_IMAGE_USAGE_TRANSFER_DST_BIT,
	}), nil, handle)); err != nil {
		return im, err
	}
	im.ImageSpec, im.handle = spec, *handle
	needs := blank[C.VkMemoryRequirements](a)
	C.callGetImageMemoryRequirements(d.commands, d.handle, im.handle, needs)
	if im.memory, err = d.allocate(a, needs, DeviceLocal); err != nil {
		return im, err
	}
	if err := check("binding an image", C.callBindImageMemory(d.commands, d.handle, im.handle, im.memory.handle, 0)); err != nil {
		return im, err
	}
	info := put(a, C.VkImageViewCreateInfo{
		sType:            C.VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
		image:            im.handle,
		viewType:         C.VK_IMAGE_VIEW_TYPE_2D,
		format:           C.VkFormat(spec.Format),
		subresourceRange: im.whole(),
	})
	if spec.Layers > 0 {
		info.viewType = C.VK_IMAGE_VIEW_TYPE_2D_ARRAY
	}
	view := blank[C.VkImageView](a)
	err = check("making an image view", C.callCreateImageView(d.commands, d.handle, info, nil, view))
	im.view = *view
	return im, err
}

// DestroyImage ends im and frees its memory.
func (d *Device) DestroyImage(im Image) {
	C.callDestroyImageView(d.commands, d.handle, im.view, nil)
	C.callDestroyImage(d.commands, d.handle, im.handle, nil)
	d.free(im.memory)
}

// Sampler filters an image bilinearly, clamped to its edges.
type Sampler struct{ handle C.VkSampler }

// NewSampler makes a Sampler.
func (d *Device) NewSampler() (Sampler, error) {
	a := d.arguments()
	handle := blank[C.VkSampler](a)
	err := check("making a sampler", C.callCreateSampler(d.commands, d.handle, put(a, C.VkSamplerCreateInfo{
		sType:        C.VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
		magFilter:    C.VK_FILTER_LINEAR,
		minFilter:    C.VK_FILTER_LINEAR,
		addressModeU: C.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
		addressModeV: C.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
		addressModeW: C.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
	}), nil, handle))
	return Sampler{*handle}, err
}

// DestroySampler ends s.
func (d *Device) DestroySampler(s Sampler) {
	C.callDestroySampler(d.commands, d.handle, s.handle, nil)
}

// ClearImage fills im with zeros.
func (r *Recorder) ClearImage(im Image) {
	a := &r.arguments
	C.callCmdClearColorImage(r.commands, r.handle, im.handle, C.VK_IMAGE_LAYOUT_GENERAL,
		blank[C.VkClearColorValue](a), 1, put(a, im.whole()))
}

// CopyToImage fills a rectangle of one layer from tightly packed pixels.
func (r *Recorder) CopyToImage(to Image, layer int, area image.Rectangle, from Buffer, fromOffset int) {
	C.callCmdCopyBufferToImage(r.commands, r.handle, from.handle, to.handle, C.VK_IMAGE_LAYOUT_GENERAL, 1,
		put(&r.arguments, C.VkBufferImageCopy{
			bufferOffset:     C.VkDeviceSize(fromOffset),
			imageSubresource: layers(layer, 1),
			imageOffset:      offset(area.Min, 0),
			imageExtent:      extent(area.Size()),
		}))
}

// CopyFromImage packs an image's pixels tightly into a buffer.
func (r *Recorder) CopyFromImage(to Buffer, from Image) {
	C.callCmdCopyImageToBuffer(r.commands, r.handle, from.handle, C.VK_IMAGE_LAYOUT_GENERAL, to.handle, 1,
		put(&r.arguments, C.VkBufferImageCopy{imageSubresource: layers(0, 1), imageExtent: extent(from.Size)}))
}

// CopyLayers copies all of an array image into the first layers of another.
func (r *Recorder) CopyLayers(to, from Image) {
	C.callCmdCopyImage(r.commands, r.handle, from.handle, C.VK_IMAGE_LAYOUT_GENERAL, to.handle, C.VK_IMAGE_LAYOUT_GENERAL, 1,
		put(&r.arguments, C.VkImageCopy{
			srcSubresource: layers(0, from.Layers),
			dstSubresource: layers(0, from.Layers),
			extent:         extent(from.Size),
		}))
}

// Blit stretches one image over another, converting its format.
func (r *Recorder) Blit(to, from Image) {
	C.callCmdBlitImage(r.commands, r.handle, from.handle, C.VK_IMAGE_LAYOUT_GENERAL, to.handle, C.VK_IMAGE_LAYOUT_GENERAL, 1,
		put(&r.arguments, C.VkImageBlit{
			srcSubresource: layers(0, 1),
			srcOffsets:     [2]C.VkOffset3D{1: offset(from.Size, 1)},
			dstSubresource: layers(0, 1),
			dstOffsets:     [2]C.VkOffset3D{1: offset(to.Size, 1)},
		}), C.VK_FILTER_NEAREST)
}
