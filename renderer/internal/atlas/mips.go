package atlas

import (
	"encoding/binary"
	"image"
	"image/color"
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/texels"
	"glint/renderer/scene"
)

const linearSteps = 4095

var toSRGB = func() (srgb [linearSteps + 1]uint8) {
	var code uint8
	for i := range srgb {
		for code < 255 && (texels.Linear(code)+texels.Linear(code+1))/2 < float32(i)/linearSteps {
			code++
		}
		srgb[i] = code
	}
	return srgb
}()

// Encode returns the sRGB code of linear light, which is clipped at white.
func Encode(linear float32) uint8 { return toSRGB[int(mgl32.Clamp(linear, 0, 1)*linearSteps+0.5)] }

// fixedLinear is texels.Linear in sixteenths of a step of toSRGB.
var fixedLinear = func() (fixed [256]uint32) {
	for i := range fixed {
		fixed[i] = uint32(texels.Linear(uint8(i))*linearSteps*16 + 0.5)
	}
	return fixed
}()

// asSRGB holds the codes that the atlas, which is sRGB, reads as the values of a linear picture.
var asSRGB = func() (codes [256]uint8) {
	for i := range codes {
		codes[i] = toSRGB[i*linearSteps/255]
	}
	return codes
}()

// levelSizes halves a size down to one texel.
func levelSizes(size image.Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for yield(size) && max(size.X, size.Y) > 1 {
			size = image.Pt(max(size.X/2, 1), max(size.Y/2, 1))
		}
	}
}

// mipChain makes the levels of one texture after another in the same memory.
type mipChain struct{ pictures [2]image.NRGBA }

// levels yields those of levelSizes in sRGB, averaged in linear light. Each is valid until the next.
func (c *mipChain) levels(s source) iter.Seq[scene.Picture] {
	return func(yield func(scene.Picture) bool) {
		level, turn := s.image, 0
		for size := range levelSizes(s.image.Bounds().Size()) {
			switch next := &c.pictures[turn]; {
			case size != level.Bounds().Size():
				halve(resized(next, size), level)
				level = next
			case s.linear:
				level = encodeSRGB(next, level)
			}
			if turn ^= 1; !yield(level) {
				return
			}
		}
	}
}

func resized(picture *image.NRGBA, size image.Point) *image.NRGBA {
	bytes := 4 * size.X * size.Y
	*picture = image.NRGBA{Pix: slices.Grow(picture.Pix[:0], bytes)[:bytes], Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
	return picture
}

func rowOf(picture *image.NRGBA, y int) []byte {
	return picture.Pix[y*picture.Stride:][:4*picture.Rect.Dx()]
}

// encodeSRGB keeps its result in room, unless a new palette will do.
func encodeSRGB(room *image.NRGBA, linear scene.Picture) scene.Picture {
	full, ok := linear.(*image.NRGBA)
	if !ok {
		return texels.Recolored(linear, func(c color.NRGBA) color.NRGBA { return color.NRGBA{asSRGB[c.R], asSRGB[c.G], asSRGB[c.B], c.A} })
	}
	for y := range resized(room, full.Rect.Size()).Rect.Dy() {
		for out, in := rowOf(room, y), rowOf(full, y); len(out) >= 4 && len(in) >= 4; out, in = out[4:], in[4:] {
			out[0], out[1], out[2], out[3] = asSRGB[in[0]], asSRGB[in[1]], asSRGB[in[2]], in[3]
		}
	}
	return room
}

func halve(to *image.NRGBA, from scene.Picture) {
	if from.Bounds().Size() != to.Rect.Size().Mul(2) {
		halveOdd(to, from)
		return
	}
	switch from := from.(type) {
	case *texels.Indexed:
		halveIndexed(to, from)
	case *image.NRGBA:
		for y := range to.Rect.Dy() {
			halveRows(rowOf(to, y), rowOf(from, 2*y), rowOf(from, 2*y+1))
		}
	}
}

func halveOdd(to *image.NRGBA, from scene.Picture) {
	width, height, w, h := from.Bounds().Dx(), from.Bounds().Dy(), to.Rect.Dx(), to.Rect.Dy()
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
}

func halveRows(out, a, b []byte) {
	mean := func(p, q, r, s uint8) uint8 {
		return toSRGB[(fixedLinear[p]+fixedLinear[q]+fixedLinear[r]+fixedLinear[s]+32)>>6&linearSteps]
	}
	for ; len(out) >= 4 && len(a) >= 8 && len(b) >= 8; out, a, b = out[4:], a[8:], b[8:] {
		// Most of a glow, and much of a skin, is of one colour.
		if pair := binary.LittleEndian.Uint64(a); pair == binary.LittleEndian.Uint64(b) && uint32(pair) == uint32(pair>>32) {
			binary.LittleEndian.PutUint32(out, uint32(pair))
			continue
		}
		out[0], out[1], out[2] = mean(a[0], a[4], b[0], b[4]), mean(a[1], a[5], b[1], b[5]), mean(a[2], a[6], b[2], b[6])
		out[3] = uint8((uint32(a[3]) + uint32(a[7]) + uint32(b[3]) + uint32(b[7]) + 2) >> 2)
	}
}

// halveIndexed sums all four channels of a texel at once, in 16 bits each.
func halveIndexed(to *image.NRGBA, from *texels.Indexed) {
	var packed [256]uint64
	for i, c := range from.Palette {
		quarter := func(code uint8) uint64 { return uint64(fixedLinear[code]+2) >> 2 }
		packed[i] = quarter(c.R) | quarter(c.G)<<16 | quarter(c.B)<<32 | uint64(c.A)<<48
	}
	const rounding = 8 | 8<<16 | 8<<32 | 2<<48
	for y := range to.Rect.Dy() {
		for out, a, b := rowOf(to, y), from.Row(2*y), from.Row(2*y+1); len(out) >= 4 && len(a) >= 2 && len(b) >= 2; out, a, b = out[4:], a[2:], b[2:] {
			sum := packed[a[0]] + packed[a[1]] + packed[b[0]] + packed[b[1]] + rounding
			out[0], out[1], out[2], out[3] = toSRGB[sum>>4&linearSteps], toSRGB[sum>>20&linearSteps], toSRGB[sum>>36&linearSteps], uint8(sum>>50)
		}
	}
}
