// Package half converts the 16-bit floats in which the device keeps light.
package half

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	largest = 65504
	// rebias moves a float's exponent to where a half's bits are the top of it, denormal ones too.
	rebias = 0x1p-112
)

// Color returns a colour with an alpha of 0. What is negative or no number becomes 0, and nothing infinite.
func Color(c mgl32.Vec3) (h [4]uint16) {
	for i, v := range c {
		if v > 0 {
			h[i] = uint16((math.Float32bits(min(v, largest)*rebias) + 1<<12) >> 13)
		}
	}
	return h
}

// Float widens a half. An infinite one, or one that is no number, comes out at 65536 or more.
func Float(h uint16) float32 {
	return math.Float32frombits(uint32(h&0x8000)<<16|uint32(h&0x7fff)<<13) / rebias
}
