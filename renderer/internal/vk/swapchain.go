package vk

// #include "vk.h"
import "C"

import (
	"errors"
	"image"
	"math"
	"slices"
	"time"
)

// Surface is a window, as Vulkan sees it.
type Surface struct{ handle C.VkSurfaceKHR }

// SurfaceOf adopts the VkSurfaceKHR that a window system made.
func SurfaceOf(handle uint64) Surface { return Surface{C.surfaceOf(C.uint64_t(handle))} }

// DestroySurface ends s.
func (in *Instance) DestroySurface(s Surface) {
	if s.handle != nil {
		C.callDestroySurfaceKHR(in.commands, in.handle, s.handle, nil)
	}
}

// Swapchain is the images of a window.
type Swapchain struct {
	handle   C.VkSwapchainKHR
	acquired C.VkFence
	Images   []Image
}

// NewSwapchain makes sRGB or scRGB images to blit to. The size is only a wish, and while the window
// has none the error is ErrOutOfDate.
func (d *Device) NewSwapchain(s Surface, size image.Point, scRGB, vsync bool) (Swapchain, error) {
	a := d.arguments()
	can := blank[C.VkSurfaceCapabilitiesKHR](a)
	if err := check("asking about the window", C.callGetPhysicalDeviceSurfaceCapabilitiesKHR(d.commands, d.Adapter.handle, s.handle, can)); err != nil {
		return Swapchain{}, err
	}
	if can.supportedUsageFlags&C.VK_IMAGE_USAGE_TRANSFER_DST_BIT == 0 {
		return Swapchain{}, errors.New("vulkan: the driver cannot copy pictures to a window")
	}
	area := can.currentExtent
	if area.width == math.MaxUint32 {
		area.width = min(max(C.uint32_t(size.X), can.minImageExtent.width), can.maxImageExtent.width)
		area.height = min(max(C.uint32_t(size.Y), can.minImageExtent.height), can.maxImageExtent.height)
	}
	if area.width == 0 || area.height == 0 {
		return Swapchain{}, ErrOutOfDate
	}
	format, err := d.surfaceFormat(a, s, scRGB)
	if err != nil {
		return Swapchain{}, err
	}
	mode, err := d.presentMode(a, s, vsync)
	if err != nil {
		return Swapchain{}, err
	}
	count := max(can.minImageCount, 3)
	if can.maxImageCount != 0 {
		count = min(count, can.maxImageCount)
	}
	handle := blank[C.VkSwapchainKHR](a)
	if err := check("making a swapchain", C.callCreateSwapchainKHR(d.commands, d.handle, put(a, C.VkSwapchainCreateInfoKHR{
		sType:            C.VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
		surface:          s.handle,
		minImageCount:    count,
		imageFormat:      format.format,
		imageColorSpace:  format.colorSpace,
		imageExtent:      area,
		imageArrayLayers: 1,
		imageUsage:       C.VK_IMAGE_USAGE_TRANSFER_DST_BIT,
		preTransform:     can.currentTransform,
		compositeAlpha:   C.VkCompositeAlphaFlagBitsKHR(can.supportedCompositeAlpha & -can.supportedCompositeAlpha), // opaque if offered
		presentMode:      mode,
		clipped:          C.VK_TRUE,
	}), nil, handle)); err != nil {
		return Swapchain{}, err
	}
	chain := Swapchain{handle: *handle}
	images, err := enumerate(a, "listing the window's images", func(n *C.uint32_t, all *C.VkImage) C.VkResult {
		return C.callGetSwapchainImagesKHR(d.commands, d.handle, chain.handle, n, all)
	})
	if err == nil {
		err = check("making a swapchain", d.newFence(a, &chain.acquired))
	}
	if err != nil {
		d.DestroySwapchain(chain)
		return Swapchain{}, err
	}
	spec := ImageSpec{Format: Format(format.format), Size: image.Pt(int(area.width), int(area.height))}
	for _, handle := range images {
		chain.Images = append(chain.Images, Image{ImageSpec: spec, handle: handle})
	}
	return chain, nil
}

// TakesScRGB reports whether a window shows linear light of high dynamic range.
func (d *Device) TakesScRGB(s Surface) bool {
	_, err := d.surfaceFormat(d.arguments(), s, true)
	return err == nil
}

func (d *Device) surfaceFormat(a *arena, s Surface, scRGB bool) (C.VkSurfaceFormatKHR, error) {
	formats, err := enumerate(a, "listing the window's formats", func(n *C.uint32_t, all *C.VkSurfaceFormatKHR) C.VkResult {
		return C.callGetPhysicalDeviceSurfaceFormatsKHR(d.commands, d.Adapter.handle, s.handle, n, all)
	})
	if err != nil {
		return C.VkSurfaceFormatKHR{}, err
	}
	name, space, fit := "8-bit sRGB", C.VkColorSpaceKHR(C.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR), []Format{C.VK_FORMAT_B8G8R8A8_SRGB, RGBA8SRGB}
	if scRGB {
		name, space, fit = "scRGB", C.VK_COLOR_SPACE_EXTENDED_SRGB_LINEAR_EXT, []Format{RGBA16F}
	}
	for _, f := range formats {
		if f.colorSpace == space && slices.Contains(fit, Format(f.format)) {
			return f, nil
		}
	}
	return C.VkSurfaceFormatKHR{}, errors.New("vulkan: the window offers no " + name + " format")
}

func (d *Device) presentMode(a *arena, s Surface, vsync bool) (C.VkPresentModeKHR, error) {
	modes, err := enumerate(a, "listing the window's modes", func(n *C.uint32_t, all *C.VkPresentModeKHR) C.VkResult {
		return C.callGetPhysicalDeviceSurfacePresentModesKHR(d.commands, d.Adapter.handle, s.handle, n, all)
	})
	for _, mode := range []C.VkPresentModeKHR{C.VK_PRESENT_MODE_MAILBOX_KHR, C.VK_PRESENT_MODE_IMMEDIATE_KHR} {
		if !vsync && slices.Contains(modes, mode) {
			return mode, err
		}
	}
	return C.VK_PRESENT_MODE_FIFO_KHR, err
}

// DestroySwapchain ends c.
func (d *Device) DestroySwapchain(c Swapchain) {
	if c.handle != nil {
		C.callDestroySwapchainKHR(d.commands, d.handle, c.handle, nil)
		C.callDestroyFence(d.commands, d.handle, c.acquired, nil)
	}
}

// Acquire returns the index of the next image, once the display is done with it.
// Some drivers name an image long before that, which only a fence tells.
func (d *Device) Acquire(c Swapchain, timeout time.Duration) (int, error) {
	const doing = "taking an image of the window"
	index := blank[C.uint32_t](d.arguments())
	result := C.callAcquireNextImageKHR(d.commands, d.handle, c.handle, C.uint64_t(timeout), nil, c.acquired, index)
	if err := check(doing, result); err != nil && result != C.VK_SUBOPTIMAL_KHR { // which Present reports too
		return 0, err
	}
	image := int(*index)
	return image, check(doing, d.await(c.acquired))
}

// Present shows an image once drawn is signalled. It has done so in spite of ErrSuboptimal.
func (d *Device) Present(c Swapchain, index int, drawn Semaphore) error {
	a := d.arguments()
	return check("presenting", C.callQueuePresentKHR(d.commands, d.queue, put(a, C.VkPresentInfoKHR{
		sType:              C.VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
		waitSemaphoreCount: 1,
		pWaitSemaphores:    put(a, drawn.handle),
		swapchainCount:     1,
		pSwapchains:        put(a, c.handle),
		pImageIndices:      put(a, C.uint32_t(index)),
	})))
}
