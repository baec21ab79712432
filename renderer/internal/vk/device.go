package vk

// #include "vk.h"
import "C"

import "unsafe"

// Device is a logical device with one queue. One goroutine uses it,
// but any other may create pipelines meanwhile.
type Device struct {
	*Adapter
	// Allocated is the bytes of all its buffers and images. A MemoryLimit above 0 caps it.
	Allocated, MemoryLimit int

	allocations int
	commands    *C.Commands
	handle      C.VkDevice
	queue       C.VkQueue
	scratch     arena
}

// Open makes a device with just the wanted features enabled.
func (ad *Adapter) Open(want Features) (*Device, error) {
	d := &Device{Adapter: ad, commands: ad.instance.commands}
	a := d.arguments()
	var extensions []string
	features := unsafe.Pointer(put(a, C.VkPhysicalDeviceVulkan12Features{
		sType:               C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
		bufferDeviceAddress: C.VK_TRUE,
	}))
	if want.RayPipeline || want.RayQuery {
		extensions = append(extensions, C.VK_KHR_ACCELERATION_STRUCTURE_EXTENSION_NAME, C.VK_KHR_DEFERRED_HOST_OPERATIONS_EXTENSION_NAME)
		features = unsafe.Pointer(put(a, C.VkPhysicalDeviceAccelerationStructureFeaturesKHR{
			sType:                 C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ACCELERATION_STRUCTURE_FEATURES_KHR,
			pNext:                 features,
			accelerationStructure: C.VK_TRUE,
		}))
	}
	if want.RayPipeline {
		extensions = append(extensions, C.VK_KHR_RAY_TRACING_PIPELINE_EXTENSION_NAME)
		features = unsafe.Pointer(put(a, C.VkPhysicalDeviceRayTracingPipelineFeaturesKHR{
			sType:              C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_FEATURES_KHR,
			pNext:              features,
			rayTracingPipeline: C.VK_TRUE,
		}))
	}
	if want.RayQuery {
		extensions = append(extensions, C.VK_KHR_RAY_QUERY_EXTENSION_NAME)
		features = unsafe.Pointer(put(a, C.VkPhysicalDeviceRayQueryFeaturesKHR{
			sType:    C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_QUERY_FEATURES_KHR,
			pNext:    features,
			rayQuery: C.VK_TRUE,
		}))
	}
	if want.Present {
		extensions = append(extensions, C.VK_KHR_SWAPCHAIN_EXTENSION_NAME)
	}
	handle := blank[C.VkDevice](a)
	err := check("opening "+ad.Name, C.callCreateDevice(d.commands, ad.handle, put(a, C.VkDeviceCreateInfo{
		sType:                C.VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
		pNext:                features,
		queueCreateInfoCount: 1,
		pQueueCreateInfos: put(a, C.VkDeviceQueueCreateInfo{
			sType:            C.VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
			queueFamilyIndex: C.uint32_t(ad.Queue),
			queueCount:       1,
			pQueuePriorities: put(a, C.float(1)),
		}),
		enabledExtensionCount:   C.uint32_t(len(extensions)),
		ppEnabledExtensionNames: a.texts(extensions),
	}), nil, handle))
	if err != nil {
		d.scratch.free()
		return nil, err
	}
	d.handle = *handle
	queue := blank[C.VkQueue](a)
	C.callGetDeviceQueue(d.commands, d.handle, C.uint32_t(ad.Queue), 0, queue)
	d.queue = *queue
	return d, nil
}

// arguments returns the device's arena, emptied for one call.
func (d *Device) arguments() *arena {
	d.scratch.reset()
	return &d.scratch
}

// WaitIdle returns once the device has finished all its work.
func (d *Device) WaitIdle() error {
	return check("waiting for the GPU", C.callQueueWaitIdle(d.commands, d.queue))
}

// Destroy ends the device, after everything made from it.
func (d *Device) Destroy() {
	C.callDestroyDevice(d.commands, d.handle, nil)
	d.scratch.free()
}
