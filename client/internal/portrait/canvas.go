package portrait

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// corner is a vertex on the canvas.
type corner struct {
	at, uv          mgl32.Vec2
	nearness, light float32
}

// canvas keeps the nearest surface at each sample. One that nothing covers has no alpha.
type canvas struct {
	size     image.Point // in samples
	colors   []color.NRGBA
	nearness []float32
}

func newCanvas(pixels image.Point) *canvas {
	size := pixels.Mul(samples)
	return &canvas{size, make([]color.NRGBA, size.X*size.Y), make([]float32, size.X*size.Y)}
}

// cross is twice the area of a triangle, and positive if that goes counter-clockwise on the canvas.
func cross(a, b, c mgl32.Vec2) float32 { return (b[1]-a[1])*(c[0]-a[0]) - (b[0]-a[0])*(c[1]-a[1]) }

func (c *canvas) triangle(p, q, r corner, skin *image.NRGBA) {
	area := cross(p.at, q.at, r.at)
	if !(area > 0) { // it faces away, or the figure has no size
		return
	}
	box := image.Rect(
		int(min(p.at[0], q.at[0], r.at[0])), int(min(p.at[1], q.at[1], r.at[1])),
		int(max(p.at[0], q.at[0], r.at[0]))+1, int(max(p.at[1], q.at[1], r.at[1]))+1,
	).Intersect(image.Rectangle{Max: c.size})
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			at := mgl32.Vec2{float32(x) + 0.5, float32(y) + 0.5}
			u, v, w := cross(at, q.at, r.at)/area, cross(at, r.at, p.at)/area, cross(at, p.at, q.at)/area
			i, nearness := y*c.size.X+x, u*p.nearness+v*q.nearness+w*r.nearness
			if u < 0 || v < 0 || w < 0 || c.colors[i].A > 0 && nearness <= c.nearness[i] {
				continue
			}
			uv, light := p.uv.Mul(u).Add(q.uv.Mul(v)).Add(r.uv.Mul(w)), u*p.light+v*q.light+w*r.light
			texel := skin.NRGBAAt(repeated(uv[0], skin.Rect.Dx()), repeated(uv[1], skin.Rect.Dy()))
			c.colors[i] = color.NRGBA{uint8(light * float32(texel.R)), uint8(light * float32(texel.G)), uint8(light * float32(texel.B)), math.MaxUint8}
			c.nearness[i] = nearness
		}
	}
}

// repeated returns the texel that a coordinate falls on.
func repeated(coordinate float32, texels int) int {
	return int((float64(coordinate) - math.Floor(float64(coordinate))) * float64(texels))
}

// picture gives each pixel the mean colour of the samples that are covered, and their share as its alpha.
func (c *canvas) picture() *image.NRGBA {
	picture := image.NewNRGBA(image.Rectangle{Max: c.size.Div(samples)})
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			var r, g, b, covered int
			for s := range samples * samples {
				if sample := c.colors[(y*samples+s/samples)*c.size.X+x*samples+s%samples]; sample.A > 0 {
					r, g, b, covered = r+int(sample.R), g+int(sample.G), b+int(sample.B), covered+1
				}
			}
			if covered > 0 {
				picture.SetNRGBA(x, y, color.NRGBA{uint8(r / covered), uint8(g / covered), uint8(b / covered), uint8(math.MaxUint8 * covered / (samples * samples))})
			}
		}
	}
	return picture
}
