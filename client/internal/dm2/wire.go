package dm2

import (
	"bytes"
	"encoding/binary"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
)

// wire reads the values of a block. After its first error all are zero.
type wire struct {
	data []byte
	err  error
}

func (w *wire) fail(format string, args ...any) {
	if w.data = nil; w.err == nil {
		w.err = fmt.Errorf(format, args...)
	}
}

// take returns up to four bytes as a number.
func (w *wire) take(size int) uint32 {
	var value [4]byte
	copy(value[:size], w.data)
	if w.skip(size); w.err != nil {
		return 0
	}
	return binary.LittleEndian.Uint32(value[:])
}

func (w *wire) skip(size int) {
	if size > len(w.data) {
		w.fail("it runs past the end of its block")
		return
	}
	w.data = w.data[size:]
}

func (w *wire) byte() int  { return int(w.take(1)) }
func (w *wire) short() int { return int(int16(w.take(2))) }
func (w *wire) long() int  { return int(int32(w.take(4))) }

func (w *wire) text() string {
	text, _, _ := bytes.Cut(w.data, []byte{0})
	w.skip(len(text) + 1)
	return string(text)
}

// index reads a short that must lie below a limit.
func (w *wire) index(what string, limit int) int { return w.below(what, w.short(), limit) }

func (w *wire) below(what string, value, limit int) int {
	if value < 0 || value >= limit {
		w.fail("%s %d is not from 0 to %d", what, value, limit-1)
		return 0
	}
	return value
}

func (w *wire) coordinate() float32 { return float32(w.short()) / 8 }

func (w *wire) point() mgl32.Vec3 { return mgl32.Vec3{w.coordinate(), w.coordinate(), w.coordinate()} }

// offset reads a small vector, in quarters.
func (w *wire) offset() (v mgl32.Vec3) {
	for i := range v {
		v[i] = float32(int8(w.byte())) / 4
	}
	return v
}

func (w *wire) direction() mgl32.Vec3 { return model.Direction(w.byte()) }
