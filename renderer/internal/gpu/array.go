package gpu

import (
	"fmt"
	"unsafe"

	"glint/renderer/internal/vk"
)

// Array is a growing slice of flat records in the device's memory. The zero value is empty.
// Growing replaces its Buffer, so take addresses and descriptors after a frame's last change.
type Array[T any] struct {
	Buffer vk.Buffer
	length int
}

// minArraySize holds what a fight adds to most arrays, so that they do not grow in the middle of one.
const minArraySize = 1 << 18

// Len returns the number of records.
func (a *Array[T]) Len() int { return a.length }

// Stride returns the bytes of a record.
func (a *Array[T]) Stride() int {
	var record T
	return int(unsafe.Sizeof(record))
}

// Address returns the place of record i.
func (a *Array[T]) Address(i int) vk.Address { return a.Buffer.Address + vk.Address(i*a.Stride()) }

// Truncate keeps the first n records.
func (a *Array[T]) Truncate(n int) { a.length = n }

// Extend adds n records of undefined contents and returns the index of the first.
// Afterwards Buffer exists, even if the array is empty.
func (a *Array[T]) Extend(f *Frame, n int) (first int) {
	first = a.length
	a.length += n
	size := a.length * a.Stride()
	if f.err != nil || (a.Buffer.Size > 0 && size <= a.Buffer.Size) {
		return first
	}
	limit := f.GPU.Limits.StorageRange
	if size > limit {
		f.Check(fmt.Errorf("the scene needs a buffer of %d MB, and %s allows %d", size>>20, f.GPU.Name, limit>>20))
		return first
	}
	usage := vk.UsageStorage
	if f.GPU.API != Compute {
		usage |= vk.UsageBuildInput
	}
	grown, err := f.GPU.NewBuffer(min(max(size+size/2, minArraySize), limit), usage, vk.DeviceLocal)
	if !f.Check(err) {
		return first
	}
	if first > 0 {
		f.Barrier()
		f.CopyBuffer(grown, 0, a.Buffer, 0, first*a.Stride())
	}
	f.RetireBuffer(a.Buffer)
	a.Buffer = grown
	return first
}

// Reserve makes room for n more records.
func (a *Array[T]) Reserve(f *Frame, n int) { a.Truncate(a.Extend(f, n)) }

// Append adds records and returns the index of the first.
func (a *Array[T]) Append(f *Frame, records ...T) (first int) {
	first = a.Extend(f, len(records))
	if len(records) == 0 {
		return first
	}
	data := Bytes(records)
	if from, offset, ok := f.Stage(data); ok {
		f.CopyBuffer(a.Buffer, first*a.Stride(), from, offset, len(data))
	}
	return first
}

// Set replaces all the records.
func (a *Array[T]) Set(f *Frame, records ...T) {
	a.Truncate(0)
	a.Append(f, records...)
}

// Zero replaces all the records with n of zeros.
func (a *Array[T]) Zero(f *Frame, n int) {
	a.Truncate(0)
	if a.Extend(f, n); f.err == nil {
		f.ClearBuffer(a.Buffer, n*a.Stride())
	}
}

// Bytes returns the memory of some flat records.
func Bytes[T any](records []T) []byte {
	var record T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(records))), len(records)*int(unsafe.Sizeof(record)))
}

// Destroy frees an array that the device is done with.
func (a *Array[T]) Destroy(g *GPU) {
	g.DestroyBuffer(a.Buffer)
	*a = Array[T]{}
}
