package protocol

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"strings"
)

// bitReader reads what a bitWriter wrote. It keeps its first error and from then on reads zeros,
// which end every list, so a decoder need look only once, at the end.
type bitReader struct {
	data []byte
	at   int // in bits
	err  error
}

// fail notes that the message is malformed.
func (r *bitReader) fail(reason string) {
	if r.err == nil {
		r.err = fmt.Errorf("%w: %s", errMalformed, reason)
	}
	r.at = 8 * len(r.data)
}

func (r *bitReader) left() int { return 8*len(r.data) - r.at }

// peek returns at least the next 57 bits, with zeros past the end.
func (r *bitReader) peek() uint64 {
	rest := r.data[r.at>>3:]
	if len(rest) < 8 {
		var padded [8]byte
		copy(padded[:], rest)
		return binary.LittleEndian.Uint64(padded[:]) >> (r.at & 7)
	}
	return binary.LittleEndian.Uint64(rest) >> (r.at & 7)
}

// bits reads n bits, at most 56.
func (r *bitReader) bits(n int) uint64 {
	if n > r.left() {
		r.fail("it ends too soon")
		return 0
	}
	v := r.peek() & (1<<n - 1)
	r.at += n
	return v
}

func (r *bitReader) flag() bool { return r.bits(1) != 0 }

func (r *bitReader) golomb(order int) int64 {
	n := bits.TrailingZeros64(r.peek())
	if n > maxCodeBits {
		r.fail("a number has no end")
		return 0
	}
	r.bits(n + 1)
	high := 1<<n | r.bits(n)
	return int64((high-1)<<order | r.bits(order))
}

// within returns v if it is from low to high. Otherwise it fails and returns low.
func (r *bitReader) within(name string, v, low, high int64) int64 {
	if v < low || v > high {
		r.fail(fmt.Sprintf("%s is %d, not from %d to %d", name, v, low, high))
		return low
	}
	return v
}

// next reads a gap, and returns the index that lies so far past from. That must be under limit.
func (r *bitReader) next(name string, from, limit int) int {
	return int(r.within(name, int64(from)+r.golomb(orderGap), 0, int64(limit)-1))
}

func (r *bitReader) unsigned(name string, high int64) int64 {
	return r.within(name, r.golomb(orderNumber), 0, high)
}

func (r *bitReader) signed() int64 { return r.signedIn(orderNumber) }

func (r *bitReader) signedIn(order int) int64 {
	v := r.golomb(order)
	return v>>1 ^ -(v & 1)
}

// float returns the bits of a finite float32.
func (r *bitReader) float(name string) uint32 {
	if !r.flag() {
		return math.Float32bits(float32(int32(r.bits(smallFloatBits)) - smallFloatBias))
	}
	const exponent = 0xff << 23
	pattern := uint32(r.bits(32))
	if pattern&exponent == exponent {
		r.fail(fmt.Sprintf("%q is not finite", name))
		return 0
	}
	return pattern
}

// text reads up to limit bytes, and allocates no more than the message holds.
func (r *bitReader) text(limit int) string {
	size := int(r.unsigned("the length of a text", int64(min(limit, r.left()/8))))
	var s strings.Builder
	s.Grow(size)
	for range size {
		s.WriteByte(byte(r.bits(8)))
	}
	return s.String()
}

// finish returns the first error, after checking that only padding is left.
func (r *bitReader) finish() error {
	if r.left() >= 8 || r.peek() != 0 {
		r.fail("it goes on past its end")
	}
	return r.err
}
