package gpu

import (
	"time"

	"glint/renderer/internal/vk"
)

// FramesInFlight is how many frames the processor may be ahead of the device.
const FramesInFlight = 2

const (
	stagingSize = 4 << 20
	maxMarks    = 32
)

// Frame is the commands of one picture, with the memory that lives as long as they do.
//
// Its first error sticks: later calls do nothing that depends on what failed, and Err reports it.
// A Frame that has failed must not be submitted.
type Frame struct {
	*vk.Recorder
	GPU *GPU

	err     error
	staging vk.Buffer
	staged  int
	retired []func()

	clock  vk.Timestamps
	marks  []string
	counts [maxMarks]uint64
}

// NewFrame makes a Frame.
func (g *GPU) NewFrame() (*Frame, error) {
	recorder, err := g.NewRecorder()
	if err != nil {
		return nil, err
	}
	f := &Frame{Recorder: recorder, GPU: g}
	if f.clock, err = g.NewTimestamps(maxMarks); err != nil {
		f.Destroy()
		return nil, err
	}
	return f, nil
}

// Finish waits until the device is done with f, and hands the time of each marked pass to timed.
func (f *Frame) Finish(timed func(pass string, took time.Duration)) error {
	if err := f.Wait(); err != nil {
		return err
	}
	f.release()
	marks := f.marks
	f.marks = f.marks[:0]
	if len(marks) == 0 {
		return nil
	}
	if err := f.GPU.ReadTimestamps(f.clock, f.counts[:len(marks)]); err != nil {
		return err
	}
	limits := &f.GPU.Limits
	for i := 1; i < len(marks); i++ {
		count := (f.counts[i] - f.counts[i-1]) & (1<<limits.TimestampValidBits - 1)
		timed(marks[i], time.Duration(float64(count)*limits.TimestampNanos))
	}
	return nil
}

func (f *Frame) release() {
	for _, destroy := range f.retired {
		destroy()
	}
	clear(f.retired)
	f.retired = f.retired[:0]
}

// Start begins a new recording, which the device runs after all earlier ones. Finish comes first.
func (f *Frame) Start() error {
	f.staged = 0
	if err := f.Begin(); err != nil {
		return err
	}
	f.ResetTimestamps(f.clock, maxMarks)
	f.EndPass("")
	return nil
}

// EndPass times the commands since the last call under a name, and makes the next wait for them.
func (f *Frame) EndPass(name string) {
	if f.GPU.Limits.TimestampValidBits > 0 {
		f.WriteTimestamp(f.clock, len(f.marks))
		f.marks = append(f.marks, name)
	}
	f.Barrier()
}

// Drain has the device finish what has been recorded, and reports whether the recording can go on.
func (f *Frame) Drain() bool {
	return f.Check(f.Submit(vk.Semaphore{})) && f.Check(f.Wait()) && f.Check(f.Begin())
}

// Check keeps err if it is the first, and reports whether all is still well.
func (f *Frame) Check(err error) bool {
	if f.err == nil {
		f.err = err
	}
	return f.err == nil
}

// Err returns the first error.
func (f *Frame) Err() error { return f.err }

// Retire calls destroy once the device has finished this frame, and so every earlier one.
func (f *Frame) Retire(destroy func()) { f.retired = append(f.retired, destroy) }

// RetireBuffer destroys b once no frame uses it.
func (f *Frame) RetireBuffer(b vk.Buffer) { f.Retire(func() { f.GPU.DestroyBuffer(b) }) }

// Stage puts data where this frame's commands can copy it from.
func (f *Frame) Stage(data []byte) (from vk.Buffer, offset int, ok bool) {
	if f.err != nil {
		return vk.Buffer{}, 0, false
	}
	if f.staged+len(data) > f.staging.Size {
		if len(data) > stagingSize/8 {
			return f.stageAlone(data)
		}
		f.renewStaging()
	}
	if from, offset, ok = f.claim(len(data)); ok {
		copy(from.Mapped[offset:], data)
	}
	return from, offset, ok
}

// Stream returns room for up to 4 MB, which the caller fills and copies from before it stages more.
// Where Stage would take more memory, it waits for the device, so any amount passes through one buffer.
func (f *Frame) Stream(size int) (from vk.Buffer, offset int, ok bool) {
	switch {
	case f.err != nil:
	case f.staging.Size == 0:
		f.renewStaging()
	case f.staged+size > f.staging.Size && f.Drain():
		f.release()
		f.staged = 0
	}
	return f.claim(size)
}

func (f *Frame) renewStaging() {
	f.RetireBuffer(f.staging)
	var err error
	f.staging, err = f.GPU.NewBuffer(stagingSize, 0, vk.HostVisible)
	f.staged = 0
	f.Check(err)
}

func (f *Frame) claim(size int) (from vk.Buffer, offset int, ok bool) {
	if f.err != nil {
		return vk.Buffer{}, 0, false
	}
	offset, f.staged = f.staged, AlignUp(f.staged+size, 16)
	return f.staging, offset, true
}

// stageAlone is for large data, which would leave much of a shared buffer unused.
func (f *Frame) stageAlone(data []byte) (from vk.Buffer, offset int, ok bool) {
	from, err := f.GPU.NewBuffer(len(data), 0, vk.HostVisible)
	copy(from.Mapped, data)
	f.RetireBuffer(from)
	return from, 0, f.Check(err)
}

// Destroy ends a Frame that the device is done with.
func (f *Frame) Destroy() {
	f.release()
	f.GPU.DestroyBuffer(f.staging)
	f.GPU.DestroyTimestamps(f.clock)
	f.Recorder.Destroy()
}
