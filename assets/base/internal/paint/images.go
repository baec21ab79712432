package paint

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Channels keep only every nth of their 256 levels. Surface grain hides the steps, and the PNGs are far smaller.
const (
	colourStep = 2
	normalStep = 6
	finishStep = 17 // roughness and metalness
)

// Images are a canvas's layers, packed as a .mat file expects them.
type Images struct {
	Base     *image.NRGBA // sRGB colour; alpha is roughness
	Normals  *image.NRGBA // x and y as (n+1)/2 along +u and +v, z as it is; alpha is metalness
	Emissive *image.NRGBA // sRGB; nil if nothing glows
	Mask     *image.Gray  // white where the surface is; nil if nothing is cut out
}

// Images packs the canvas.
func (c *Canvas) Images() Images {
	bounds := image.Rect(0, 0, c.side, c.side)
	images := Images{Base: packColour(bounds, c.colour, colourStep), Normals: c.normals(bounds)}
	for i, rough := range c.rough {
		// Never 0, which tools that premultiply would take for a hole.
		images.Base.Pix[4*i+3] = max(quantise(rough*255, finishStep), finishStep)
	}
	if c.emission != nil {
		images.Emissive = packColour(bounds, c.emission, colourStep)
	}
	if c.mask != nil {
		images.Mask = image.NewGray(bounds)
		for i, cover := range c.mask {
			images.Mask.Pix[i] = quantise(cover*255, finishStep)
		}
	}
	return images
}

func (c *Canvas) normals(bounds image.Rectangle) *image.NRGBA {
	out, last, run := image.NewNRGBA(bounds), c.side-1, 2*c.pixel()
	for y := range c.side {
		row, above, below := y*c.side, ((y-1)&last)*c.side, ((y+1)&last)*c.side
		for x := range c.side {
			du := (c.height[row+(x+1)&last] - c.height[row+(x-1)&last]) / run
			dv := (c.height[below+x] - c.height[above+x]) / run
			z := 1 / sqrt(1+du*du+dv*dv)
			p := out.Pix[4*(row+x):][:4]
			p[0], p[1] = packSigned(-du*z), packSigned(-dv*z)
			p[2], p[3] = 255-quantise(255*(1-z), normalStep), quantise(255*c.metal[row+x], finishStep)
		}
	}
	return out
}

// packSigned packs −1 to 1 so that a level surface stays level.
func packSigned(v float32) uint8 { return 2 + quantise(126+126*v, normalStep) }

func packColour(bounds image.Rectangle, colours []mgl32.Vec3, step int) *image.NRGBA {
	out := image.NewNRGBA(bounds)
	for i := range colours {
		p := out.Pix[4*i:][:4]
		for k := range 3 {
			p[k] = quantise(255*SRGB(colours[i][k]), step)
		}
		p[3] = 255
	}
	return out
}

// SRGB encodes a linear value, clamped to 0..1, to within a quarter of a level in 255.
func SRGB(linear float32) float32 {
	if linear <= 0.0031308 {
		return 12.92 * max(linear, 0)
	}
	// Roots fit the power curve at a tenth of its cost.
	half := sqrt(min(linear, 1))
	quarter := sqrt(half)
	return 0.662002687*half + 0.684122060*quarter - 0.323583601*sqrt(quarter) - 0.0225411470*half*half
}

func quantise(level float32, step int) uint8 {
	return uint8(min(max(int(level/float32(step)+0.5)*step, 0), math.MaxUint8))
}
