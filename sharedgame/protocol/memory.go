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

const wordSize = 8

// wordOf returns the index of the word of a state's memory that holds a field.
func wordOf[T, N any](at func(*T) *N) int {
	t := new(T)
	return int(uintptr(unsafe.Pointer(at(t)))-uintptr(unsafe.Pointer(t))) / wordSize
}

// fieldSet has a bit for each field of a table.
type fieldSet [4]uint64

// layout has, for each word of a state's memory, the fields in it. The last entry is for what is short of a whole word.
type layout []fieldSet

func layoutOf[T comparable](fields []field[T]) layout {
	l := make(layout, len(memoryOf(new(T)))/wordSize+1)
	for i, f := range fields {
		l[f.word][i/64] |= 1 << (i % 64)
	}
	return l
}

// suspects returns the fields in which two states may differ.
func (l layout) suspects(a, b []byte) fieldSet {
	found := l[len(l)-1]
	for word := 0; len(a) >= wordSize && len(b) >= wordSize; word++ {
		if binary.LittleEndian.Uint64(a) != binary.LittleEndian.Uint64(b) {
			for i := range found {
				found[i] |= l[word][i]
			}
		}
		a, b = a[wordSize:], b[wordSize:]
	}
	return found
}
