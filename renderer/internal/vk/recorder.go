package vk

// #include "vk.h"
import "C"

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
	pool, batches := blank[C.VkCommandPool](a), blank[[2]C.VkCommandBuffer](a)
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
		result = d.newFence(a, &r.fence)
	}
	r.pool, r.batches = *pool, *batches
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
	return check("waiting for a frame", r.device.await(r.fence))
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

// Split queues what has been recorded, so that the device has work while the caller waits for something.
// A recording may be split once.
func (r *Recorder) Split() error {
	if err := r.submit(Semaphore{}, nil); err != nil {
		return err
	}
	return r.begin(r.batches[1])
}

// Submit ends the recording and queues it. Its end signals a semaphore, unless that is zero.
// After Wait the host sees what it wrote.
func (r *Recorder) Submit(signal Semaphore) error {
	// This may have a GPU write its caches back, so no barrier between passes asks for it.
	r.barrier(C.VK_PIPELINE_STAGE_HOST_BIT, C.VK_ACCESS_HOST_READ_BIT)
	err := r.submit(signal, r.fence)
	r.submitted = err == nil
	return err
}

func (r *Recorder) submit(signal Semaphore, fence C.VkFence) error {
	a := &r.arguments
	info := put(a, C.VkSubmitInfo{
		sType:                C.VK_STRUCTURE_TYPE_SUBMIT_INFO,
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
