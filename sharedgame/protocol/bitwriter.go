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
	count   int // of pending bits; under 8 between calls
}

// bits writes the low n bits of v, at most 56.
func (w *bitWriter) bits(v uint64, n int) {
	w.pending |= v & (1<<n - 1) << w.count
	for w.count += n; w.count >= 8; w.count -= 8 {
		w.buf = append(w.buf, byte(w.pending))
		w.pending >>= 8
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

// append writes all that another writer has.
func (w *bitWriter) append(other *bitWriter) {
	rest := other.buf
	for ; len(rest) >= 4; rest = rest[4:] {
		w.pending |= uint64(binary.LittleEndian.Uint32(rest)) << w.count
		w.buf, w.pending = binary.LittleEndian.AppendUint32(w.buf, uint32(w.pending)), w.pending>>32
	}
	for _, b := range rest {
		w.bits(uint64(b), 8)
	}
	w.bits(other.pending, other.count)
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
	w.bits(0, -w.count&7)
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
