package main

import (
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/paint"
)

// skyBox holds pictures by their suffixes.
type skyBox map[string]*image.NRGBA

// along reads the box as the renderer's skyRadiance does.
func (b skyBox) along(d mgl32.Vec3) color.NRGBA {
	x, y, z := d.Elem()
	sizeX, sizeY, sizeZ := paint.Abs(x), paint.Abs(y), paint.Abs(z)
	read := func(positive bool, ahead, behind string, right, down float32) color.NRGBA {
		picture := b[behind]
		if positive {
			picture = b[ahead]
		}
		side := picture.Rect.Dx()
		pixel := func(at float32) int { return min(int((at+1)/2*float32(side)), side-1) }
		return picture.NRGBAAt(pixel(right), pixel(down))
	}
	switch {
	case sizeX >= sizeY && sizeX >= sizeZ:
		return read(x > 0, "rt", "lf", -y/x, -z/sizeX)
	case sizeY >= sizeZ:
		return read(y > 0, "bk", "ft", x/y, -z/sizeY)
	}
	return read(z > 0, "up", "dn", -y/sizeZ, x/z)
}

func TestSky(t *testing.T) {
	const side = 128
	sky, box := newDusk(), skyBox{}
	for _, face := range skyFaces() {
		box[face.suffix] = sky.picture(face, side)
	}

	t.Run("edges match", func(t *testing.T) {
		const half = 1.0 / side // of a pixel
		for _, face := range skyFaces() {
			for _, outward := range []mgl32.Vec3{face.right, face.right.Mul(-1), face.down, face.down.Mul(-1)} {
				var across, before, after float32
				for i := range side {
					edge := face.forward.Add(outward).Add(outward.Cross(face.forward).Mul(float32(2*i+1)*half - 1))
					last, first := box.along(edge.Sub(outward.Mul(half))), box.along(edge.Sub(face.forward.Mul(half)))
					across += difference(last, first) / side
					before += difference(last, box.along(edge.Sub(outward.Mul(3*half)))) / side
					after += difference(first, box.along(edge.Sub(face.forward.Mul(3*half)))) / side
				}
				if inside := max(before, after); across > 1.5*inside {
					t.Errorf("%s toward %v: steps by %.1f across the edge and %.1f beside it", face.suffix, outward, across, inside)
				}
			}
		}
	})

	t.Run("the sun is in the west-south-west", func(t *testing.T) {
		sun, mirrored := box.along(mgl32.Vec3{-0.912, -0.332, 0.242}), box.along(mgl32.Vec3{-0.912, 0.332, 0.242})
		if sun.B < 240 || mirrored.B > 220 {
			t.Errorf("got %v at the sun and %v at its mirror image", sun, mirrored)
		}
	})

	t.Run("light from above is blue", func(t *testing.T) {
		var red, blue int
		for i := 0; i < len(box["up"].Pix); i += 4 {
			red, blue = red+int(box["up"].Pix[i]), blue+int(box["up"].Pix[i+2])
		}
		if red, blue = red/(side*side), blue/(side*side); blue < 170 || blue < red+40 {
			t.Errorf("mean red %d, blue %d", red, blue)
		}
	})
}
