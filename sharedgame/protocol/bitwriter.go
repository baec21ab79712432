package protocol

import (
	"encoding/binary"
	"math"
	"math/bits"
	"unicode/utf8"
)

// The orders of the Exp-Golomb code: order k spends k+1 bits on a number under 2^k, and two more a doubling.
const (
	orderGap    = 0 // a step to the next field or entity, mostly none
	orderNumber = 4
)

const (
	// maxCodeBits bounds the numbers of the code, so that each part of one fits a single read or write.
	maxCodeBits = 55
	// smallFloatBits is the width of a float that is a small whole number, biased by smallFloatBias.
	smallFloatBits = 14
	smallFloatBias = 1 << (smallFloatBits - 1)
)

// bitWriter appends bits to a buffer, the lowest bit of each byte first.
type bitWriter struct {
	buf     []byte
	pending uint64
	count   int // of pending bits; under 64 between calls
}

// bits writes the low n bits of v, at most 56.
func (w *bitWriter) bits(v uint64, n int) {
	v &= 1<<(n&63) - 1
	w.pending |= v << (w.count & 63)
	if w.count += n; w.count >= 64 {
		w.count -= 64
		w.buf, w.pending = binary.LittleEndian.AppendUint64(w.buf, w.pending), v>>((n-w.count)&63)
	}
}

func (w *bitWriter) flag(set bool) {
	var bit uint64
	if set {
		bit = 1
	}
	w.bits(bit, 1)
}

// golomb writes v in the Exp-Golomb code. What is too large for the code stays too large for any reader.
func (w *bitWriter) golomb(v uint64, order int) {
	v = min(v, 1<<maxCodeBits-1)
	high := v>>order + 1
	n := bits.Len64(high) - 1
	if width := 2*n + 1 + order; width <= 56 {
		w.bits(1<<n|high&^(1<<n)<<(n+1)|v<<(2*n+1), width)
		return
	}
	w.bits(1<<n, n+1)
	w.bits(high, n)
	w.bits(v, order)
}

func (w *bitWriter) gap(v int)        { w.golomb(uint64(v), orderGap) }
func (w *bitWriter) unsigned(v int64) { w.golomb(uint64(v), orderNumber) }
func (w *bitWriter) signed(v int64)   { w.signedIn(v, orderNumber) }

func (w *bitWriter) signedIn(v int64, order int) { w.golomb(uint64(v<<1^v>>63), order) }

// len counts the bits so far.
func (w *bitWriter) len() int { return 8*len(w.buf) + w.count }

// append writes all that another writer has, which began empty.
func (w *bitWriter) append(other *bitWriter) {
	for rest := other.buf; len(rest) > 0; rest = rest[4:] {
		w.bits(uint64(binary.LittleEndian.Uint32(rest)), 32)
	}
	if other.count > 32 {
		w.bits(other.pending, 32)
		w.bits(other.pending>>32, other.count-32)
	} else {
		w.bits(other.pending, other.count)
	}
}

// float writes the float32 with these bits exactly.
func (w *bitWriter) float(pattern uint32) {
	f := math.Float32frombits(pattern)
	// Comparing bits keeps the sign of a negative zero.
	if f >= -smallFloatBias && f < smallFloatBias && math.Float32bits(float32(int32(f))) == pattern {
		w.bits(uint64(int32(f)+smallFloatBias)<<1, 1+smallFloatBits)
		return
	}
	w.bits(uint64(pattern)<<1|1, 1+32)
}

func (w *bitWriter) text(s string) {
	w.unsigned(int64(len(s)))
	for i := range len(s) {
		w.bits(uint64(s[i]), 8)
	}
}

// finish pads the last byte with zeros and returns the buffer.
func (w *bitWriter) finish() []byte {
	for ; w.count > 0; w.count, w.pending = max(w.count-8, 0), w.pending>>8 {
		w.buf = append(w.buf, byte(w.pending))
	}
	return w.buf
}

// truncate cuts s to at most limit bytes, between characters.
func truncate(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	end := limit
	for end > limit-(utf8.UTFMax-1) && !utf8.RuneStart(s[end]) {
		end--
	}
	return s[:end]
}
