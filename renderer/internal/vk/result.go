// Package vk is a thin binding of the Vulkan commands that the renderer uses.
// It opens the system's loader at run time, so a missing driver is an ordinary error.
package vk

//go:generate go run ./gen

// #cgo !windows LDFLAGS: -ldl
// #include "vk.h"
import "C"

import "fmt"

// Result is the status of a Vulkan command that failed.
type Result int32

// ErrOutOfDate says that a swapchain no longer fits its window.
const ErrOutOfDate Result = C.VK_ERROR_OUT_OF_DATE_KHR

// ErrSuboptimal says that a swapchain still works, but that a new one may fit its window better.
const ErrSuboptimal Result = C.VK_SUBOPTIMAL_KHR

// The failures that a new device may not have.
const (
	ErrDeviceLost  Result = C.VK_ERROR_DEVICE_LOST
	ErrOutOfMemory Result = C.VK_ERROR_OUT_OF_DEVICE_MEMORY
)

// ErrTimeout says that a wait ended before its event.
const ErrTimeout Result = C.VK_TIMEOUT

func (r Result) Error() string {
	switch r {
	case C.VK_ERROR_OUT_OF_HOST_MEMORY:
		return "out of memory"
	case C.VK_ERROR_OUT_OF_DEVICE_MEMORY:
		return "out of GPU memory"
	case C.VK_ERROR_INITIALIZATION_FAILED:
		return "the driver failed to start"
	case C.VK_ERROR_DEVICE_LOST:
		return "the GPU stopped answering"
	case C.VK_ERROR_LAYER_NOT_PRESENT:
		return "the validation layer is not installed"
	case C.VK_ERROR_EXTENSION_NOT_PRESENT, C.VK_ERROR_FEATURE_NOT_PRESENT:
		return "the driver lacks a needed feature"
	case C.VK_ERROR_INCOMPATIBLE_DRIVER:
		return "no Vulkan driver was found; install the one for your GPU"
	case C.VK_ERROR_SURFACE_LOST_KHR:
		return "the window is gone"
	}
	return fmt.Sprintf("VkResult %d", int32(r))
}

func check(doing string, result C.VkResult) error {
	if result == C.VK_SUCCESS {
		return nil
	}
	return fmt.Errorf("vulkan: %s: %w", doing, Result(result))
}
