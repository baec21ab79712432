package atlas

import (
	"image"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/texels"
	"glint/renderer/scene"
)

// Texel returns the linear colour of a repeating texture at a place.
func Texel(t scene.Picture, uv mgl32.Vec2) mgl32.Vec3 { return linearOf(texels.At(t, uv)) }

// IsHole reports whether a material's Holes cut a place out.
func IsHole(holes scene.Picture, uv mgl32.Vec2) bool { return texels.At(holes, uv).A < 128 }

// Mean returns a texture's mean linear colour, which for nil is black.
func Mean(t scene.Picture) mgl32.Vec3 {
	if t == nil {
		return mgl32.Vec3{}
	}
	return average(t, t.Bounds()).Vec3()
}

func linearOf(c color.NRGBA) mgl32.Vec3 {
	return mgl32.Vec3{texels.Linear(c.R), texels.Linear(c.G), texels.Linear(c.B)}
}

// average returns linear colour from 0 to 1 and alpha from 0 to 255.
func average(t scene.Picture, area image.Rectangle) mgl32.Vec4 {
	var sum mgl32.Vec4
	for y := area.Min.Y; y < area.Max.Y; y++ {
		var r, g, b, a float32
		for x := area.Min.X; x < area.Max.X; x++ {
			c := t.NRGBAAt(x, y)
			r, g, b, a = r+texels.Linear(c.R), g+texels.Linear(c.G), b+texels.Linear(c.B), a+float32(c.A)
		}
		sum = mgl32.Vec4{sum[0] + r, sum[1] + g, sum[2] + b, sum[3] + a}
	}
	return sum.Mul(1 / float32(area.Dx()*area.Dy()))
}
