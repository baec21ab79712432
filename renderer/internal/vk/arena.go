package vk

// #include "vk.h"
import "C"

import "unsafe"

// arena is C memory for the arguments of commands. Go pointers in their place would have to be
// pinned, and would each cost an allocation.
type arena struct {
	blocks [][]byte
	used   int // of the last block
}

func (a *arena) take(size int) unsafe.Pointer {
	size = (size + 15) &^ 15
	if n := len(a.blocks); n == 0 || a.used+size > len(a.blocks[n-1]) {
		capacity := max(size, 4096<<n)
		a.blocks = append(a.blocks, unsafe.Slice((*byte)(C.malloc(C.size_t(capacity))), capacity))
		a.used = 0
	}
	memory := a.blocks[len(a.blocks)-1][a.used : a.used+size]
	a.used += size
	clear(memory)
	return unsafe.Pointer(&memory[0])
}

// reset forgets all arguments and keeps the newest block, so that repeated work settles in one.
func (a *arena) reset() {
	if n := len(a.blocks); n > 1 {
		capacity := 2 * len(a.blocks[n-1])
		a.free()
		a.take(capacity)
	}
	a.used = 0
}

func (a *arena) free() {
	for _, block := range a.blocks {
		C.free(unsafe.Pointer(&block[0]))
	}
	a.blocks = nil
}

// put copies value into the arena.
func put[T any](a *arena, value T) *T {
	p := blank[T](a)
	*p = value
	return p
}

// blank returns a zero T in the arena.
func blank[T any](a *arena) *T {
	var value T
	return (*T)(a.take(int(unsafe.Sizeof(value))))
}

// array returns n zero values in the arena, and their address even if n is 0.
func array[T any](a *arena, n int) ([]T, *T) {
	var value T
	first := (*T)(a.take(max(n, 1) * int(unsafe.Sizeof(value))))
	return unsafe.Slice(first, n), first
}

func (a *arena) text(s string) *C.char {
	bytes, first := array[byte](a, len(s)+1)
	copy(bytes, s)
	return (*C.char)(unsafe.Pointer(first))
}

func (a *arena) texts(all []string) **C.char {
	pointers, first := array[*C.char](a, len(all))
	for i, s := range all {
		pointers[i] = a.text(s)
	}
	return first
}

// enumerate runs Vulkan's two-call idiom: once for the count, and once for the values.
func enumerate[T any](a *arena, doing string, fill func(count *C.uint32_t, values *T) C.VkResult) ([]T, error) {
	count := blank[C.uint32_t](a)
	if err := check(doing, fill(count, nil)); err != nil {
		return nil, err
	}
	values, first := array[T](a, int(*count))
	err := check(doing, fill(count, first))
	return values[:*count], err
}

// union views a C union, which cgo sees as bytes, as one of its members.
func union[Member, Union any](u *Union) *Member { return (*Member)(unsafe.Pointer(u)) }

func boolean(b bool) C.VkBool32 {
	if b {
		return C.VK_TRUE
	}
	return C.VK_FALSE
}
