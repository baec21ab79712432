package protocol

import (
	"math"
	"math/bits"
)

// fieldKind says how a field's value travels. Demos hold these numbers, so they never change.
type fieldKind uint8

const (
	kindInteger fieldKind = 1 // the difference from the base, so a field can widen without a change on the wire
	kindFloat   fieldKind = 2 // the float32 itself
)

// field is one number in a T. A float passes through get and set as its bits.
type field[T comparable] struct {
	name      string
	kind      fieldKind
	low, high int64 // the range of an integer
	steps     steps
	word      int // of a T's memory
	get       func(*T) int64
	set       func(*T, int64) // nil for a recorded field that a T no longer has
}

type wholeNumber interface {
	~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32
}

func integer[T comparable, N wholeNumber](name string, low, high N, at func(*T) *N) field[T] {
	return field[T]{
		name: name, kind: kindInteger, low: int64(low), high: int64(high), word: wordOf(at),
		get: func(t *T) int64 { return int64(*at(t)) },
		set: func(t *T, v int64) { *at(t) = N(v) },
	}
}

func float[T comparable](name string, at func(*T) *float32) field[T] {
	return field[T]{
		name: name, kind: kindFloat, word: wordOf(at),
		get: func(t *T) int64 { return int64(math.Float32bits(*at(t))) },
		set: func(t *T, v int64) { *at(t) = math.Float32frombits(uint32(v)) },
	}
}

// checked returns a value that has been read, unless it is an integer out of range.
func (f *field[T]) checked(r *bitReader, v int64) int64 {
	if f.kind == kindFloat {
		return v
	}
	return r.within(f.name, v, f.low, f.high)
}

// table states the layout of a T once, for the writer and the reader.
type table[T comparable] struct {
	fields []field[T]
	layout layout // nil in a recorded table, which only reads
	zero   T      // the base where there is none; a local one would escape to the heap
}

func newTable[T comparable](fields []field[T]) *table[T] {
	return &table[T]{fields: fields, layout: layoutOf(fields)}
}

// write writes the fields in which to differs from base: one bit if there are none.
func (t *table[T]) write(w *bitWriter, base, to *T) {
	next := 0
	for part, suspects := range t.layout.suspects(memoryOf(base), memoryOf(to)) {
		for ; suspects != 0; suspects &= suspects - 1 {
			i := 64*part + bits.TrailingZeros64(suspects)
			f := &t.fields[i]
			if was, is := f.get(base), f.get(to); was != is {
				w.flag(true)
				w.gap(i - next)
				f.writeChange(w, was, is)
				next = i + 1
			}
		}
	}
	w.flag(false)
}

func (f *field[T]) writeChange(w *bitWriter, was, is int64) {
	if f.steps.size > 0 {
		moved, whole := f.steps.between(f.kind, was, is)
		if w.flag(whole); whole {
			w.signedIn(moved, f.steps.order)
			return
		}
	}
	if f.kind == kindFloat {
		w.float(uint32(is))
	} else {
		w.signed(is - was)
	}
}

// read applies a delta to a copy of its base.
func (t *table[T]) read(r *bitReader, to *T) {
	for next := 0; r.flag(); {
		i := r.next("a field's index", next, len(t.fields))
		if r.err != nil {
			return
		}
		next = i + 1
		switch f := &t.fields[i]; {
		case f.steps.size > 0 && r.flag():
			if moved := r.signedIn(f.steps.order); f.set != nil {
				f.set(to, f.checked(r, f.steps.after(f.kind, f.get(to), moved)))
			}
		case f.kind == kindFloat:
			if pattern := r.float(f.name); f.set != nil {
				f.set(to, int64(pattern))
			}
		case f.set != nil:
			f.set(to, f.checked(r, f.get(to)+r.signed()))
		default:
			r.signed()
		}
	}
}
