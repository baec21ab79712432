package vk

// #include "vk.h"
import "C"

import "math"

// Recorder is a command buffer, with the fence that says when the device is done with it.
type Recorder struct {
	device    *Device
	commands  *C.Commands
	pool      C.VkCommandPool
	handle    C.VkCommandBuffer // the one of batches that is being recorded
	batches   [2]C.VkCommandBuffer
	fence     C.VkFence
	submitted bool
	arguments arena
}

// NewRecorder makes a Recorder.
func (d *Device) NewRecorder() (*Recorder, error) {
	r := &Recorder{device: d, commands: d.commands}
	a := d.arguments()
	pool, batches, fence := blank[C.VkCommandPool](a), blank[[2]C.VkCommandBuffer](a), blank[C.VkFence](a)
	result := C.callCreateCommandPool(d.commands, d.handle, put(a, C.VkCommandPoolCreateInfo{
		sType:            C.VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
		queueFamilyIndex: C.uint32_t(d.Queue),
	}), nil, pool)
	if result == C.VK_SUCCESS {
		result = C.callAllocateCommandBuffers(d.commands, d.handle, put(a, C.VkCommandBufferAllocateInfo{
			sType:              C.VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
			commandPool:        *pool,
			commandBufferCount: C.uint32_t(len(batches)),
		}), &batches[0])
	}
	if result == C.VK_SUCCESS {
		info := put(a, C.VkFenceCreateInfo{sType: C.VK_STRUCTURE_TYPE_FENCE_CREATE_INFO})
		result = C.callCreateFence(d.commands, d.handle, info, nil, fence)
	}
	r.pool, r.batches, r.fence = *pool, *batches, *fence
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
	if err := check("starting a frame", C.callResetCommandPool(r.commands, r.device.handle, r.pool, 0)); err != nil {
		return err
	}
	return r.begin(r.batches[0])
}

func (r *Recorder) begin(batch C.VkCommandBuffer) error {
	r.handle = batch
	return check("starting a frame", C.callBeginCommandBuffer(r.commands, batch, put(&r.arguments, C.VkCommandBufferBeginInfo{
		sType: C.VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
		flags: C.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT,
	})))
}

// Split queues what has been recorded, so that only the rest waits for Submit's semaphore.
// A recording may be split once.
func (r *Recorder) Split() error {
	if err := r.submit(Semaphore{}, Semaphore{}, nil); err != nil {
		return err
	}
	return r.begin(r.batches[1])
}

// Submit ends the recording and queues it. Its transfers wait for one semaphore,
// and its end signals the other; either may be zero.
func (r *Recorder) Submit(wait, signal Semaphore) error {
	err := r.submit(wait, signal, r.fence)
	r.submitted = err == nil
	return err
}

func (r *Recorder) submit(wait, signal Semaphore, fence C.VkFence) error {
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
		result = C.callQueueSubmit(r.commands, r.device.queue, 1, info, fence)
	}
	return check("submitting a frame", result)
}

// Destroy ends a Recorder that the device is done with.
func (r *Recorder) Destroy() {
	C.callDestroyFence(r.commands, r.device.handle, r.fence, nil)
	C.callDestroyCommandPool(r.commands, r.device.handle, r.pool, nil)
	r.arguments.free()
}
