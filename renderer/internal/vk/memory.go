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

// allocate takes the first fitting type with the wanted properties. Caching is only a wish.
func (d *Device) allocate(a *arena, needs *C.VkMemoryRequirements, want MemoryProperty) (allocation, error) {
	size := int(needs.size)
	if d.MemoryLimit > 0 && d.Allocated+size > d.MemoryLimit {
		return allocation{}, fmt.Errorf("vulkan: going past the limit of %d MB: %w", d.MemoryLimit>>20, ErrOutOfMemory)
	}
	for i, has := range d.MemoryTypes {
		if needs.memoryTypeBits&(1<<i) == 0 || has&want != want {
			continue
		}
		memory := blank[C.VkDeviceMemory](a)
		err := check("allocating memory", C.callAllocateMemory(d.commands, d.handle, put(a, C.VkMemoryAllocateInfo{
			sType: C.VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
			pNext: unsafe.Pointer(put(a, C.VkMemoryAllocateFlagsInfo{
				sType: C.VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
				flags: C.VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT,
			})),
			allocationSize:  needs.size,
			memoryTypeIndex: C.uint32_t(i),
		}), nil, memory))
		if err != nil {
			return allocation{}, err
		}
		d.Allocated += size
		return allocation{*memory, size}, nil
	}
	if want == HostCached {
		return d.allocate(a, needs, HostVisible)
	}
	return allocation{}, errors.New("vulkan: the device has no fitting type of memory")
}

func (d *Device) free(memory allocation) {
	C.callFreeMemory(d.commands, d.handle, memory.handle, nil)
	d.Allocated -= memory.size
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
