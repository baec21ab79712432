package half

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestTheCodesOfIEEE754(t *testing.T) {
	for value, code := range map[float32]uint16{0: 0, 1: 0x3c00, 0.333251953125: 0x3555, 65504: 0x7bff, 0x1p-24: 1, 0x1p-14: 0x400} {
		if got := Color(mgl32.Vec3{value})[0]; got != code || Float(code) != value || Float(code|0x8000) != -value {
			t.Errorf("%v is coded as %#x, and %#x read as %v", value, got, code, Float(code))
		}
	}
	if got, want := Color(mgl32.Vec3{-1, float32(math.NaN()), 1e9}), [4]uint16{0, 0, 0x7bff}; got != want {
		t.Errorf("what is out of range is coded as %x, want %x", got, want)
	}
}
