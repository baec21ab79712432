package atlas

import (
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

const linearSteps = 4095

var toLinear, toSRGB = func() (linear [256]float32, srgb [linearSteps + 1]uint8) {
	for i := range linear {
		v := float64(i) / 255
		linear[i] = float32(v / 12.92)
		if v > 0.04045 {
			linear[i] = float32(math.Pow((v+0.055)/1.055, 2.4))
		}
	}
	code := 0
	for i := range srgb {
		for code < 255 && (linear[code]+linear[code+1])/2 < float32(i)/linearSteps {
			code++
		}
		srgb[i] = uint8(code)
	}
	return linear, srgb
}()

// Encode returns the sRGB code of linear light, which is clipped at white.
func Encode(linear float32) uint8 { return toSRGB[int(mgl32.Clamp(linear, 0, 1)*linearSteps+0.5)] }

// encodeSRGB returns the texels that the atlas, which is sRGB, reads as a linear picture's.
func encodeSRGB(linear *image.NRGBA) *image.NRGBA {
	encoded := &image.NRGBA{Pix: slices.Clone(linear.Pix), Stride: linear.Stride, Rect: linear.Rect}
	for i, v := range encoded.Pix {
		if i%4 != 3 {
			encoded.Pix[i] = toSRGB[int(v)*linearSteps/255]
		}
	}
	return encoded
}

// mipChain halves a picture down to one texel, averaging in linear light.
func mipChain(picture *image.NRGBA) []*image.NRGBA {
	levels := []*image.NRGBA{picture}
	for picture.Rect.Dx() > 1 || picture.Rect.Dy() > 1 {
		picture = halve(picture)
		levels = append(levels, picture)
	}
	return levels
}

func halve(from *image.NRGBA) *image.NRGBA {
	width, height := from.Rect.Dx(), from.Rect.Dy()
	w, h := max(width/2, 1), max(height/2, 1)
	to := image.NewNRGBA(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w {
			// An odd size gives some texels three sources, so that none is dropped.
			mean := average(from, image.Rect(x*width/w, y*height/h, (x+1)*width/w, (y+1)*height/h))
			texel := to.Pix[y*to.Stride+4*x:][:4]
			for c := range 3 {
				texel[c] = Encode(mean[c])
			}
			texel[3] = uint8(mean[3] + 0.5)
		}
	}
	return to
}

// average returns linear colour from 0 to 1 and alpha from 0 to 255.
func average(picture *image.NRGBA, area image.Rectangle) mgl32.Vec4 {
	var sum mgl32.Vec4
	for y := area.Min.Y; y < area.Max.Y; y++ {
		var r, g, b, a float32
		for row := picture.Pix[y*picture.Stride:][4*area.Min.X : 4*area.Max.X]; len(row) >= 4; row = row[4:] {
			r, g, b, a = r+toLinear[row[0]], g+toLinear[row[1]], b+toLinear[row[2]], a+float32(row[3])
		}
		sum = mgl32.Vec4{sum[0] + r, sum[1] + g, sum[2] + b, sum[3] + a}
	}
	return sum.Mul(1 / float32(area.Dx()*area.Dy()))
}

func meanColor(picture *image.NRGBA) mgl32.Vec3 {
	return average(picture, image.Rectangle{Max: picture.Rect.Size()}).Vec3()
}

// withBorder returns the picture's texels with one more on each side, taken from the opposite one.
func withBorder(picture *image.NRGBA) []byte {
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	texels := make([]byte, 0, 4*(width+2)*(height+2))
	for y := -1; y <= height; y++ {
		row := picture.Pix[(y+height)%height*picture.Stride:][:4*width]
		texels = append(append(append(texels, row[len(row)-4:]...), row...), row[:4]...)
	}
	return texels
}
