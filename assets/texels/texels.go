// Package texels keeps a paletted picture as it is, in a quarter of the memory, and treats it like any other.
package texels

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
)

// Picture is an *image.NRGBA or an *Indexed, with its origin at (0, 0).
type Picture interface {
	Bounds() image.Rectangle
	NRGBAAt(x, y int) color.NRGBA
	Opaque() bool
}

// Indexed is a picture of up to 256 colours. It must not change once used.
type Indexed struct {
	Size    image.Point
	Indices []uint8 // in rows with no padding
	Palette [256]color.NRGBA

	expand   sync.Once
	expanded *image.NRGBA
}

// Bounds returns the rectangle of its Size.
func (p *Indexed) Bounds() image.Rectangle { return image.Rectangle{Max: p.Size} }

// NRGBAAt returns a texel within its Bounds.
func (p *Indexed) NRGBAAt(x, y int) color.NRGBA { return p.Palette[p.Indices[y*p.Size.X+x]] }

// Opaque reports whether every texel is.
func (p *Indexed) Opaque() bool { return !Any(p, func(c color.NRGBA) bool { return c.A < 255 }) }

// Row returns the indices of a row.
func (p *Indexed) Row(y int) []uint8 { return p.Indices[y*p.Size.X:][:p.Size.X] }

// At returns the texel at a texture coordinate, where the picture repeats.
func At(p Picture, uv mgl32.Vec2) color.NRGBA {
	size := p.Bounds().Max
	return p.NRGBAAt(wrap(uv[0], size.X), wrap(uv[1], size.Y))
}

func wrap(at float32, size int) int {
	return min(max(int((float64(at)-math.Floor(float64(at)))*float64(size)), 0), size-1)
}

// ReadRow fills the start of out with a row, in four bytes a texel. It never reads out, which may be a device's memory.
func ReadRow(out []byte, p Picture, y int) {
	switch p := p.(type) {
	case *image.NRGBA:
		copy(out, p.Pix[y*p.Stride:][:4*p.Rect.Dx()])
	case *Indexed:
		for x, index := range p.Row(y) {
			c := &p.Palette[index]
			binary.LittleEndian.PutUint32(out[4*x:], uint32(c.R)|uint32(c.G)<<8|uint32(c.B)<<16|uint32(c.A)<<24)
		}
	}
}

// NRGBA returns a picture in four bytes a texel, the same each time.
func NRGBA(p Picture) *image.NRGBA {
	indexed, ok := p.(*Indexed)
	if !ok {
		return p.(*image.NRGBA)
	}
	indexed.expand.Do(func() { indexed.expanded = expand(p) })
	return indexed.expanded
}

func expand(p Picture) *image.NRGBA {
	result := image.NewNRGBA(p.Bounds())
	for y := range result.Rect.Dy() {
		ReadRow(result.Pix[y*result.Stride:], p, y)
	}
	return result
}

// Recolored returns a picture with each colour changed. That of an Indexed shares its Indices.
func Recolored(p Picture, change func(color.NRGBA) color.NRGBA) Picture {
	if indexed, ok := p.(*Indexed); ok {
		result := &Indexed{Size: indexed.Size, Indices: indexed.Indices}
		for i, c := range indexed.Palette {
			result.Palette[i] = change(c)
		}
		return result
	}
	result := expand(p)
	for texel := result.Pix; len(texel) >= 4; texel = texel[4:] {
		c := change(color.NRGBA{texel[0], texel[1], texel[2], texel[3]})
		texel[0], texel[1], texel[2], texel[3] = c.R, c.G, c.B, c.A
	}
	return result
}

// Any reports whether some texel passes a test.
func Any(p Picture, test func(color.NRGBA) bool) bool {
	switch p := p.(type) {
	case *image.NRGBA:
		for y := range p.Rect.Dy() {
			for row := p.Pix[y*p.Stride:][:4*p.Rect.Dx()]; len(row) >= 4; row = row[4:] {
				if test(color.NRGBA{row[0], row[1], row[2], row[3]}) {
					return true
				}
			}
		}
	case *Indexed:
		var passes [256]bool
		for i, c := range p.Palette {
			passes[i] = test(c)
		}
		return slices.Contains(passes[:], true) && slices.ContainsFunc(p.Indices, func(index uint8) bool { return passes[index] })
	}
	return false
}
