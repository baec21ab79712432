package protocol

import (
	"bytes"
	"encoding/binary"
	"unsafe"
)

// Most of a state is the same from tick to tick, and its memory shows that far sooner than its fields do.
// Equal bytes mean equal fields. Unequal ones may be padding, so they only call for a closer look.

func memoryOf[T any](t *T) []byte { return unsafe.Slice((*byte)(unsafe.Pointer(t)), unsafe.Sizeof(*t)) }

func same[T comparable](a, b *T) bool { return bytes.Equal(memoryOf(a), memoryOf(b)) || *a == *b }

// window is 8 bytes of a state that hold a field, named by where they end. 0 is none.
type window uintptr

func windowOn[T, N any](at func(*T) *N) window {
	t := new(T)
	end := uintptr(unsafe.Pointer(at(t))) - uintptr(unsafe.Pointer(t)) + unsafe.Sizeof(*at(t))
	if end = max(end, 8); end > unsafe.Sizeof(*t) {
		return 0
	}
	return window(end)
}

func (w window) showsSame(a, b []byte) bool {
	return w != 0 && binary.LittleEndian.Uint64(a[w-8:w]) == binary.LittleEndian.Uint64(b[w-8:w])
}
