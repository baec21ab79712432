package vk

// #include "vk.h"
import "C"

import (
	"math"
	"unsafe"
)

func (d *Device) newFence(a *arena, fence *C.VkFence) C.VkResult {
	made := blank[C.VkFence](a)
	result := C.callCreateFence(d.commands, d.handle, put(a, C.VkFenceCreateInfo{sType: C.VK_STRUCTURE_TYPE_FENCE_CREATE_INFO}), nil, made)
	*fence = *made
	return result
}

// await waits for a fence, and readies it for its next use.
func (d *Device) await(fence C.VkFence) C.VkResult {
	fences := put(d.arguments(), fence)
	if result := C.callWaitForFences(d.commands, d.handle, 1, fences, C.VK_TRUE, math.MaxUint64); result != C.VK_SUCCESS {
		return result
	}
	return C.callResetFences(d.commands, d.handle, 1, fences)
}

// Semaphore orders work between the queue and the window system.
type Semaphore struct{ handle C.VkSemaphore }

// NewSemaphore makes a binary semaphore.
func (d *Device) NewSemaphore() (Semaphore, error) {
	a := d.arguments()
	handle := blank[C.VkSemaphore](a)
	info := put(a, C.VkSemaphoreCreateInfo{sType: C.VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO})
	err := check("making a semaphore", C.callCreateSemaphore(d.commands, d.handle, info, nil, handle))
	return Semaphore{*handle}, err
}

// DestroySemaphore ends s. Like every Destroy here, it accepts the zero value.
func (d *Device) DestroySemaphore(s Semaphore) {
	C.callDestroySemaphore(d.commands, d.handle, s.handle, nil)
}

// Timestamps is a pool of GPU clock readings.
type Timestamps struct{ handle C.VkQueryPool }

// NewTimestamps makes room for count readings.
func (d *Device) NewTimestamps(count int) (Timestamps, error) {
	a := d.arguments()
	handle := blank[C.VkQueryPool](a)
	err := check("making timestamps", C.callCreateQueryPool(d.commands, d.handle, put(a, C.VkQueryPoolCreateInfo{
		sType:      C.VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
		queryType:  C.VK_QUERY_TYPE_TIMESTAMP,
		queryCount: C.uint32_t(count),
	}), nil, handle))
	return Timestamps{*handle}, err
}

// ReadTimestamps fills counts with the first readings of finished work.
func (d *Device) ReadTimestamps(t Timestamps, counts []uint64) error {
	values, first := array[uint64](d.arguments(), len(counts))
	err := check("reading timestamps", C.callGetQueryPoolResults(d.commands, d.handle, t.handle, 0,
		C.uint32_t(len(counts)), C.size_t(8*len(counts)), unsafe.Pointer(first), 8, C.VK_QUERY_RESULT_64_BIT))
	copy(counts, values)
	return err
}

// DestroyTimestamps ends t.
func (d *Device) DestroyTimestamps(t Timestamps) {
	C.callDestroyQueryPool(d.commands, d.handle, t.handle, nil)
}

// ResetTimestamps readies the first count readings to be written again.
func (r *Recorder) ResetTimestamps(t Timestamps, count int) {
	C.callCmdResetQueryPool(r.commands, r.handle, t.handle, 0, C.uint32_t(count))
}

// WriteTimestamp reads the clock once all earlier commands have finished.
func (r *Recorder) WriteTimestamp(t Timestamps, index int) {
	C.callCmdWriteTimestamp(r.commands, r.handle, C.VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, t.handle, C.uint32_t(index))
}

// Barrier makes later commands wait for all earlier ones and see what they wrote.
func (r *Recorder) Barrier() {
	r.barrier(C.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, C.VK_ACCESS_MEMORY_READ_BIT|C.VK_ACCESS_MEMORY_WRITE_BIT)
}

func (r *Recorder) barrier(stage C.VkPipelineStageFlags, access C.VkAccessFlags) {
	barrier := put(&r.arguments, C.VkMemoryBarrier{
		sType:         C.VK_STRUCTURE_TYPE_MEMORY_BARRIER,
		srcAccessMask: C.VK_ACCESS_MEMORY_WRITE_BIT,
		dstAccessMask: access,
	})
	C.callCmdPipelineBarrier(r.commands, r.handle, C.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, stage, 0, 1, barrier, 0, nil, 0, nil)
}

// Discard gives an image the general layout, in which the renderer uses all of them,
// and leaves its contents undefined.
func (r *Recorder) Discard(image Image) {
	r.transition(image, C.VK_IMAGE_LAYOUT_UNDEFINED, C.VK_IMAGE_LAYOUT_GENERAL)
}

// Release hands a swapchain's image over for presenting.
func (r *Recorder) Release(image Image) {
	r.transition(image, C.VK_IMAGE_LAYOUT_GENERAL, C.VK_IMAGE_LAYOUT_PRESENT_SRC_KHR)
}

func (r *Recorder) transition(image Image, from, to C.VkImageLayout) {
	barrier := put(&r.arguments, C.VkImageMemoryBarrier{
		sType:               C.VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
		srcAccessMask:       C.VK_ACCESS_MEMORY_WRITE_BIT,
		dstAccessMask:       C.VK_ACCESS_MEMORY_READ_BIT | C.VK_ACCESS_MEMORY_WRITE_BIT,
		oldLayout:           from,
		newLayout:           to,
		srcQueueFamilyIndex: C.VK_QUEUE_FAMILY_IGNORED,
		dstQueueFamilyIndex: C.VK_QUEUE_FAMILY_IGNORED,
		image:               image.handle,
		subresourceRange:    image.whole(),
	})
	C.callCmdPipelineBarrier(r.commands, r.handle, C.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
		C.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, nil, 0, nil, 1, barrier)
}
