package vk

// #include "vk.h"
import "C"

import "math"

// Recorder is a command buffer, with the fence that says when the device is done with it.
type Recorder struct {
	device    *Device
	commands  *C.Commands
	pool      C.VkCommandPool
	handle    C.VkCommandBuffer
	fence     C.VkFence
	submitted bool
	arguments arena
}

// NewRecorder makes a Recorder.
func (d *Device) NewRecorder() (*Recorder, error) {
	r := &Recorder{device: d, commands: d.commands}
	a := d.arguments()
	pool, handle, fence := blank[C.VkCommandPool](a), blank[C.VkCommandBuffer](a), blank[C.VkFence](a)
	result := C.callCreateCommandPool(d.commands, d.handle, put(a, C.VkCommandPoolCreateInfo{
		sType:            C.VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
		queueFamilyIndex: C.uint32_t(d.Queue),
	}), nil, pool)
	if result == C.VK_SUCCESS {
		result = C.callAllocateCommandBuffers(d.commands, d.handle, put(a, C.VkCommandBufferAllocateInfo{
			sType:              C.VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
			commandPool:        *pool,
			commandBufferCount: 1,
		}), handle)
	}
	if result == C.VK_SUCCESS {
		info := put(a, C.VkFenceCreateInfo{sType: C.VK_STRUCTURE_TYPE_FENCE_CREATE_INFO})
		result = C.callCreateFence(d.commands, d.handle, info, nil, fence)
	}
	r.pool, r.handle, r.fence = *pool, *handle, *fence
	if err := check("making a command buffer", result); err != nil {
		r.Destroy()
		return nil, err
	}
	return r, nil
}

// Wait returns once the device has finished what was submitted.
func (r *Recorder) Wait() error {
	if !r.submitted {
		return nil
	}
	r.submitted = false
	fence := put(r.device.arguments(), r.fence)
	result := C.callWaitForFences(r.commands, r.device.handle, 1, fence, C.VK_TRUE, math.MaxUint64)
	if result == C.VK_SUCCESS {
		result = C.callResetFences(r.commands, r.device.handle, 1, fence)
	}
	return check("waiting for a frame", result)
}

// Begin starts a new recording. Wait must have returned since the last Submit.
func (r *Recorder) Begin() error {
	r.arguments.reset()
	result := C.callResetCommandPool(r.commands, r.device.handle, r.pool, 0)
	if result == C.VK_SUCCESS {
		result = C.callBeginCommandBuffer(r.commands, r.handle, put(&r.arguments, C.VkCommandBufferBeginInfo{
			sType: C.VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
			flags: C.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT,
		}))
	}
	return check("starting a frame", result)
}

// Submit ends the recording and queues it. Its transfers wait for one semaphore,
// and its end signals the other; either may be zero.
func (r *Recorder) Submit(wait, signal Semaphore) error {
	a := &r.arguments
	info := put(a, C.VkSubmitInfo{
		sType:                C.VK_STRUCTURE_TYPE_SUBMIT_INFO,
		waitSemaphoreCount:   boolean(wait.handle != nil),
		pWaitSemaphores:      put(a, wait.handle),
		pWaitDstStageMask:    put(a, C.VkPipelineStageFlags(C.VK_PIPELINE_STAGE_TRANSFER_BIT)),
		commandBufferCount:   1,
		pCommandBuffers:      put(a, r.handle),
		signalSemaphoreCount: boolean(signal.handle != nil),
		pSignalSemaphores:    put(a, signal.handle),
	})
	result := C.callEndCommandBuffer(r.commands, r.handle)
	if result == C.VK_SUCCESS {
		result = C.callQueueSubmit(r.commands, r.device.queue, 1, info, r.fence)
	}
	r.submitted = result == C.VK_SUCCESS
	return check("submitting a frame", result)
}

// Destroy ends a Recorder that the device is done with.
func (r *Recorder) Destroy() {
	C.callDestroyFence(r.commands, r.device.handle, r.fence, nil)
	C.callDestroyCommandPool(r.commands, r.device.handle, r.pool, nil)
	r.arguments.free()
}
