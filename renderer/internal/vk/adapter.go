package vk

// #include "vk.h"
import "C"

import (
	"math"
	"unsafe"
)

// Adapter is a physical device and what it can do.
type Adapter struct {
	instance *Instance
	handle   C.VkPhysicalDevice

	Name        string
	Kind        AdapterKind
	Features    Features
	Limits      Limits
	MemoryTypes []MemoryProperty
	LocalMemory uint64 // the largest heap on the device, in bytes

	// Queue is the first family that draws, computes and presents to the surface, or -1.
	Queue int
}

// AdapterKind ranks kinds of device by their likely speed.
type AdapterKind int

// The kinds of device, slowest first.
const (
	Software AdapterKind = iota
	Integrated
	Discrete
)

// Features are the optional abilities that the renderer asks about.
type Features struct {
	Addresses   bool // of buffers, in Vulkan 1.2; an open device always has them
	RayPipeline bool
	RayQuery    bool
	Present     bool
}

// Limits are the sizes and alignments that a device demands.
type Limits struct {
	ImageSize          int
	ImageLayers        int
	StorageRange       int
	Allocations        int
	AllocationSize     int
	Bindings           BindingCounts
	LateBindings       BindingCounts // in a layout for sets that may be updated after binding
	ScratchAlignment   int
	ShaderHandleSize   int
	ShaderBaseAlign    int
	TimestampNanos     float64 // the length of one count
	TimestampValidBits int
}

// BindingCounts are the storage bindings of a Layout.
type BindingCounts struct{ Buffers, Images int }

// Adapters lists the devices. The zero Surface asks for no presenting.
func (in *Instance) Adapters(surface Surface) ([]*Adapter, error) {
	var a arena
	defer a.free()
	handles, err := enumerate(&a, "listing the devices of your driver", func(n *C.uint32_t, all *C.VkPhysicalDevice) C.VkResult {
		return C.callEnumeratePhysicalDevices(in.commands, in.handle, n, all)
	})
	if err != nil {
		return nil, err
	}
	adapters := make([]*Adapter, len(handles))
	for i, handle := range handles {
		adapters[i] = &Adapter{instance: in, handle: handle, Queue: -1}
		if err := adapters[i].describe(&a, surface); err != nil {
			return nil, err
		}
	}
	return adapters, nil
}

func (ad *Adapter) describe(a *arena, surface Surface) error {
	properties := blank[C.VkPhysicalDeviceProperties](a)
	C.callGetPhysicalDeviceProperties(ad.instance.commands, ad.handle, properties)
	ad.Name = C.GoString(&properties.deviceName[0])
	switch properties.deviceType {
	case C.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU:
		ad.Kind = Discrete
	case C.VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU, C.VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU:
		ad.Kind = Integrated
	}
	if properties.apiVersion < C.VK_API_VERSION_1_2 {
		return nil
	}
	ad.findLimits(a)
	ad.findMemory(a)
	if err := ad.findFeatures(a); err != nil {
		return err
	}
	ad.findRayLimits(a)
	return ad.findQueue(a, surface)
}

func (ad *Adapter) findLimits(a *arena) {
	v12 := put(a, C.VkPhysicalDeviceVulkan12Properties{sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_PROPERTIES})
	v11 := put(a, C.VkPhysicalDeviceVulkan11Properties{sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_PROPERTIES, pNext: unsafe.Pointer(v12)})
	all := put(a, C.VkPhysicalDeviceProperties2{sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, pNext: unsafe.Pointer(v11)})
	C.callGetPhysicalDeviceProperties2(ad.instance.commands, ad.handle, all)
	v10 := &all.properties.limits
	ad.Limits = Limits{
		ImageSize:      int(min(v10.maxImageDimension2D, v10.maxFramebufferWidth, v10.maxFramebufferHeight)),
		ImageLayers:    int(v10.maxImageArrayLayers),
		StorageRange:   int(v10.maxStorageBufferRange),
		Allocations:    int(v10.maxMemoryAllocationCount),
		AllocationSize: int(min(v11.maxMemoryAllocationSize, math.MaxInt)),
		Bindings: BindingCounts{
			Buffers: int(min(v10.maxPerStageDescriptorStorageBuffers, v10.maxDescriptorSetStorageBuffers)),
			Images:  int(min(v10.maxPerStageDescriptorStorageImages, v10.maxDescriptorSetStorageImages)),
		},
		LateBindings: BindingCounts{
			Buffers: int(min(v12.maxPerStageDescriptorUpdateAfterBindStorageBuffers, v12.maxDescriptorSetUpdateAfterBindStorageBuffers)),
			Images:  int(min(v12.maxPerStageDescriptorUpdateAfterBindStorageImages, v12.maxDescriptorSetUpdateAfterBindStorageImages)),
		},
		TimestampNanos: float64(v10.timestampPeriod),
	}
}

func (ad *Adapter) findMemory(a *arena) {
	memory := blank[C.VkPhysicalDeviceMemoryProperties](a)
	C.callGetPhysicalDeviceMemoryProperties(ad.instance.commands, ad.handle, memory)
	for _, kind := range memory.memoryTypes[:memory.memoryTypeCount] {
		ad.MemoryTypes = append(ad.MemoryTypes, MemoryProperty(kind.propertyFlags))
		if kind.propertyFlags&C.VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT != 0 {
			ad.LocalMemory = max(ad.LocalMemory, uint64(memory.memoryHeaps[kind.heapIndex].size))
		}
	}
}

// findFeatures goes by the extensions, since each of these obliges a device to offer its main feature.
func (ad *Adapter) findFeatures(a *arena) error {
	core := put(a, C.VkPhysicalDeviceVulkan12Features{sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES})
	C.callGetPhysicalDeviceFeatures2(ad.instance.commands, ad.handle, put(a, C.VkPhysicalDeviceFeatures2{
		sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,
		pNext: unsafe.Pointer(core),
	}))
	ad.Features.Addresses = core.bufferDeviceAddress == C.VK_TRUE
	extensions, err := enumerate(a, "listing extensions", func(n *C.uint32_t, all *C.VkExtensionProperties) C.VkResult {
		return C.callEnumerateDeviceExtensionProperties(ad.instance.commands, ad.handle, nil, n, all)
	})
	for i := range extensions {
		switch C.GoString(&extensions[i].extensionName[0]) {
		case C.VK_KHR_RAY_TRACING_PIPELINE_EXTENSION_NAME:
			ad.Features.RayPipeline = true
		case C.VK_KHR_RAY_QUERY_EXTENSION_NAME:
			ad.Features.RayQuery = true
		case C.VK_KHR_SWAPCHAIN_EXTENSION_NAME:
			ad.Features.Present = true
		}
	}
	return err
}

func (ad *Adapter) findRayLimits(a *arena) {
	if !ad.Features.RayPipeline && !ad.Features.RayQuery {
		return
	}
	structures := put(a, C.VkPhysicalDeviceAccelerationStructurePropertiesKHR{
		sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ACCELERATION_STRUCTURE_PROPERTIES_KHR,
	})
	pipeline := put(a, C.VkPhysicalDeviceRayTracingPipelinePropertiesKHR{
		sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_PROPERTIES_KHR,
	})
	if ad.Features.RayPipeline {
		structures.pNext = unsafe.Pointer(pipeline)
	}
	C.callGetPhysicalDeviceProperties2(ad.instance.commands, ad.handle, put(a, C.VkPhysicalDeviceProperties2{
		sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2,
		pNext: unsafe.Pointer(structures),
	}))
	ad.Limits.ScratchAlignment = int(structures.minAccelerationStructureScratchOffsetAlignment)
	ad.Limits.ShaderHandleSize = int(pipeline.shaderGroupHandleSize)
	ad.Limits.ShaderBaseAlign = int(max(pipeline.shaderGroupBaseAlignment, pipeline.shaderGroupHandleAlignment))
}

func (ad *Adapter) findQueue(a *arena, surface Surface) error {
	commands := ad.instance.commands
	families, err := enumerate(a, "listing queues", func(n *C.uint32_t, all *C.VkQueueFamilyProperties) C.VkResult {
		C.callGetPhysicalDeviceQueueFamilyProperties(commands, ad.handle, n, all)
		return C.VK_SUCCESS
	})
	const needed = C.VK_QUEUE_GRAPHICS_BIT | C.VK_QUEUE_COMPUTE_BIT
	for i, family := range families {
		presents := put(a, boolean(surface.handle == nil))
		if surface.handle != nil && ad.Features.Present {
			// A device that cannot answer cannot present, and another may.
			C.callGetPhysicalDeviceSurfaceSupportKHR(commands, ad.handle, C.uint32_t(i), surface.handle, presents)
		}
		if family.queueFlags&needed == needed && *presents == C.VK_TRUE {
			ad.Queue, ad.Limits.TimestampValidBits = i, int(family.timestampValidBits)
			break
		}
	}
	return err
}
