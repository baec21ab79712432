package vk

// #include "vk.h"
import "C"

import (
	"errors"
	"fmt"
	"unsafe"
)

// MemoryProperty describes a type of memory.
type MemoryProperty uint32

// The properties that the renderer chooses memory by.
const (
	DeviceLocal MemoryProperty = C.VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT
	HostVisible MemoryProperty = C.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | C.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT
	HostCached  MemoryProperty = HostVisible | C.VK_MEMORY_PROPERTY_HOST_CACHED_BIT
)

// allocation is a block of memory.
type allocation struct {
	handle C.VkDeviceMemory
	size   int
}

// memoryType returns the first of the allowed types with the wanted properties, or -1. Caching is only a wish.
// For the host it avoids the device's own memory, of which the host may see as little as 256 MB.
func memoryType(types []MemoryProperty, allowed uint32, want MemoryProperty) int {
	for _, matters := range [...]MemoryProperty{want | DeviceLocal, want} {
		for i, has := range types {
			if allowed&(1<<i) != 0 && has&matters == want {
				return i
			}
		}
	}
	if want == HostCached {
		return memoryType(types, allowed, HostVisible)
	}
	return -1
}

// checkRoom keeps from a driver what it need not refuse by itself.
func (d *Device) checkRoom(size int) error {
	switch {
	case d.MemoryLimit > 0 && d.Allocated+size > d.MemoryLimit:
		return fmt.Errorf("vulkan: going past the limit of %d MB: %w", d.MemoryLimit>>20, ErrOutOfMemory)
	case size > d.Limits.AllocationSize:
		return fmt.Errorf("vulkan: %d MB are needed in one piece, and %s allows %d: %w", size>>20, d.Name, d.Limits.AllocationSize>>20, ErrOutOfMemory)
	case d.allocations >= d.Limits.Allocations:
		return fmt.Errorf("vulkan: %s allows only %d pieces of memory: %w", d.Name, d.Limits.Allocations, ErrOutOfMemory)
	}
	return nil
}

func (d *Device) allocate(a *arena, needs *C.VkMemoryRequirements, want MemoryProperty) (allocation, error) {
	size := int(needs.size)
	if err := d.checkRoom(size); err != nil {
		return allocation{}, err
	}
	index := memoryType(d.MemoryTypes, uint32(needs.memoryTypeBits), want)
	if index < 0 {
		return allocation{}, errors.New("vulkan: the device has no fitting type of memory")
	}
	memory := blank[C.VkDeviceMemory](a)
	if err := check("allocating memory", C.callAllocateMemory(d.commands, d.handle, put(a, C.VkMemoryAllocateInfo{
		sType: C.VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
		pNext: unsafe.Pointer(put(a, C.VkMemoryAllocateFlagsInfo{
			sType: C.VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
			flags: C.VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT,
		})),
		allocationSize:  needs.size,
		memoryTypeIndex: C.uint32_t(index),
	}), nil, memory)); err != nil {
		return allocation{}, err
	}
	d.Allocated += size
	d.allocations++
	return allocation{*memory, size}, nil
}

func (d *Device) free(memory allocation) {
	if memory.handle != nil {
		C.callFreeMemory(d.commands, d.handle, memory.handle, nil)
		d.Allocated -= memory.size
		d.allocations--
	}
}

// BufferUsage says what a buffer is for, besides copying.
type BufferUsage uint32

// The uses of a buffer.
const (
	UsageStorage     BufferUsage = C.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
	UsageBuildInput  BufferUsage = C.VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_BIT_KHR
	UsageStructures  BufferUsage = C.VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_STORAGE_BIT_KHR
	UsageShaderTable BufferUsage = C.VK_BUFFER_USAGE_SHADER_BINDING_TABLE_BIT_KHR
)

// Address is a place in a buffer, as the device sees it.
type Address uint64

// Buffer is a buffer with memory of its own.
type Buffer struct {
	handle  C.VkBuffer
	memory  allocation
	Size    int
	Address Address
	Mapped  []byte // of host-visible memory
}

// NewBuffer makes a buffer of undefined contents.
func (d *Device) NewBuffer(size int, usage BufferUsage, where MemoryProperty) (b Buffer, err error) {
	defer func() {
		if err != nil {
			d.DestroyBuffer(b)
			b = Buffer{}
		}
	}()
	a := d.arguments()
	handle := blank[C.VkBuffer](a)
	if err := check("making a buffer", C.callCreateBuffer(d.commands, d.handle, put(a, C.VkBufferCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
		size:  C.VkDeviceSize(size),
		usage: C.VkBufferUsageFlags(usage) | C.VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT |
			C.VK_BUFFER_USAGE_TRANSFER_SRC_BIT | C.VK_BUFFER_USAGE_TRANSFER_DST_BIT,
	}), nil, handle)); err != nil {
		return b, err
	}
	b.handle, b.Size = *handle, size
	needs := blank[C.VkMemoryRequirements](a)
	C.callGetBufferMemoryRequirements(d.commands, d.handle, b.handle, needs)
	if b.memory, err = d.allocate(a, needs, where); err != nil {
		return b, err
	}
	if err := check("binding a buffer", C.callBindBufferMemory(d.commands, d.handle, b.handle, b.memory.handle, 0)); err != nil {
		return b, err
	}
	b.Address = Address(C.callGetBufferDeviceAddress(d.commands, d.handle, put(a, C.VkBufferDeviceAddressInfo{
		sType:  C.VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO,
		buffer: b.handle,
	})))
	if where&HostVisible != 0 {
		mapped := blank[unsafe.Pointer](a)
		if err := check("mapping a buffer", C.callMapMemory(d.commands, d.handle, b.memory.handle, 0, C.VK_WHOLE_SIZE, 0, mapped)); err != nil {
			return b, err
		}
		b.Mapped = unsafe.Slice((*byte)(*mapped), size)
	}
	return b, nil
}

// DestroyBuffer ends b and frees its memory.
func (d *Device) DestroyBuffer(b Buffer) {
	C.callDestroyBuffer(d.commands, d.handle, b.handle, nil)
	d.free(b.memory)
}

// CopyBuffer copies size bytes.
func (r *Recorder) CopyBuffer(to Buffer, toOffset int, from Buffer, fromOffset, size int) {
	C.callCmdCopyBuffer(r.commands, r.handle, from.handle, to.handle, 1, put(&r.arguments, C.VkBufferCopy{
		srcOffset: C.VkDeviceSize(fromOffset),
		dstOffset: C.VkDeviceSize(toOffset),
		size:      C.VkDeviceSize(size),
	}))
}

// ClearBuffer fills the first size bytes of b, a multiple of four, with zeros.
func (r *Recorder) ClearBuffer(b Buffer, size int) {
	C.callCmdFillBuffer(r.commands, r.handle, b.handle, 0, C.VkDeviceSize(size), 0)
}
