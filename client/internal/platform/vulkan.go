//go:build !nodevices

package platform

/*
#include <stdint.h>

// The binding's wrapper returns the address of the handle, not the handle.
int glfwCreateWindowSurface(void *instance, void *window, const void *allocator, uint64_t *surface);
*/
import "C"

import (
	"errors"
	"fmt"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Extensions lists the Vulkan instance extensions that CreateSurface needs.
func (w *Window) Extensions() ([]string, error) {
	if !glfw.VulkanSupported() {
		return nil, errors.New("no Vulkan loader or driver: install the loader (libvulkan1 on Debian) and your GPU's Vulkan driver")
	}
	extensions := w.handle.GetRequiredInstanceExtensions()
	if len(extensions) == 0 {
		return nil, errors.New("no Vulkan driver can draw in a window: install your GPU's Vulkan driver")
	}
	return extensions, nil
}

// CreateSurface makes a VkSurfaceKHR for the window, from a VkInstance that has the Extensions.
// Any thread may call it. The caller destroys the surface.
func (w *Window) CreateSurface(instance unsafe.Pointer) (uint64, error) {
	if instance == nil {
		return 0, errors.New("cannot make a Vulkan surface without an instance")
	}
	var surface C.uint64_t
	result := C.glfwCreateWindowSurface(instance, w.handle.Handle(), nil, &surface)
	if result != 0 {
		return 0, fmt.Errorf("cannot make a Vulkan surface for the window: VkResult %d", result)
	}
	return uint64(surface), nil
}
