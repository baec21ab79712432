package atlas

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

// Texel returns the linear colour of a repeating texture at a place.
func Texel(t scene.Texture, uv mgl32.Vec2) mgl32.Vec3 {
	texel := texelAt(t, uv)
	return mgl32.Vec3{toLinear[texel[0]], toLinear[texel[1]], toLinear[texel[2]]}
}

// IsHole reports whether a material's Holes cut a place out.
func IsHole(holes scene.Texture, uv mgl32.Vec2) bool { return texelAt(holes, uv)[3] < 128 }

func texelAt(t scene.Texture, uv mgl32.Vec2) []uint8 {
	wrap := func(at float32, size int) int {
		return min(max(int((float64(at)-math.Floor(float64(at)))*float64(size)), 0), size-1)
	}
	return t.Pix[wrap(uv[1], t.Rect.Dy())*t.Stride+4*wrap(uv[0], t.Rect.Dx()):][:4]
}
