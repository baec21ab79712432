package main

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/draw"

	"glint/assets/texels"
)

// fineness is how many samples a pixel has along each side.
const fineness = 3

// face is a triangle with X to the right, Y down and Z toward the eye.
type face struct {
	at, normals [3]mgl32.Vec3
	uvs         [3]mgl32.Vec2
	skin, glow  *image.NRGBA
}

// sample is the nearest surface at a point of the picture.
type sample struct {
	covered            bool
	depth              float32 // in samples
	normal, skin, glow mgl32.Vec3
}

// portray draws faces without perspective, as large as fits a size. The picture is cropped to them.
func portray(faces []face, size image.Point, pale bool) *image.NRGBA {
	low, high := faces[0].at[0], faces[0].at[0]
	for i := range faces {
		for _, p := range faces[i].at {
			for axis := range p {
				low[axis], high[axis] = min(low[axis], p[axis]), max(high[axis], p[axis])
			}
		}
	}
	extent := high.Sub(low)
	scale := min(float32(size.X)/extent[0], float32(size.Y)/extent[1])
	size = image.Pt(max(int(extent[0]*scale+0.5), 1), max(int(extent[1]*scale+0.5), 1))
	fine := image.NewNRGBA(image.Rectangle{Max: size.Mul(fineness)})
	samples := make([]sample, fine.Rect.Dx()*fine.Rect.Dy())
	for _, f := range faces {
		for i, p := range f.at {
			f.at[i] = p.Sub(low).Mul(scale * fineness)
		}
		f.scan(samples, fine.Rect.Max)
	}
	for i := range samples {
		if at := image.Pt(i%fine.Rect.Dx(), i/fine.Rect.Dx()); samples[i].covered {
			fine.SetNRGBA(at.X, at.Y, samples[i].shade(pale, shelter(samples, fine.Rect, at)))
		}
	}
	picture := image.NewNRGBA(image.Rectangle{Max: size})
	draw.BiLinear.Scale(picture, picture.Rect, fine, fine.Rect, draw.Src, nil)
	return picture
}

func (f *face) scan(samples []sample, size image.Point) {
	a, b, c := f.at[0], f.at[1], f.at[2]
	span := func(p, q mgl32.Vec3, x, y float32) float32 { return (q[0]-p[0])*(y-p[1]) - (q[1]-p[1])*(x-p[0]) }
	area := span(a, b, c[0], c[1])
	if area == 0 {
		return
	}
	for y := int(min(a[1], b[1], c[1])); y <= min(int(max(a[1], b[1], c[1])), size.Y-1); y++ {
		for x := int(min(a[0], b[0], c[0])); x <= min(int(max(a[0], b[0], c[0])), size.X-1); x++ {
			px, py := float32(x)+0.5, float32(y)+0.5
			w := mgl32.Vec3{span(b, c, px, py), span(c, a, px, py), span(a, b, px, py)}.Mul(1 / area)
			s, depth := &samples[y*size.X+x], w.Dot(mgl32.Vec3{a[2], b[2], c[2]})
			if min(w[0], w[1], w[2]) < 0 || s.covered && depth <= s.depth {
				continue
			}
			uv := mgl32.Mat2x3FromCols(f.uvs[0], f.uvs[1], f.uvs[2]).Mul3x1(w)
			normal := mgl32.Mat3FromCols(f.normals[0], f.normals[1], f.normals[2]).Mul3x1(w)
			*s = sample{true, depth, normal.Normalize(), texel(f.skin, uv), texel(f.glow, uv)}
		}
	}
}

func texel(picture *image.NRGBA, uv mgl32.Vec2) mgl32.Vec3 {
	if picture == nil {
		return mgl32.Vec3{}
	}
	c := texels.At(picture, uv)
	return mgl32.Vec3{float32(c.R), float32(c.G), float32(c.B)}.Mul(1.0 / 255)
}

// shelter is the share of the points around one that stand before its plane. It draws a line behind each edge.
func shelter(samples []sample, bounds image.Rectangle, at image.Point) (share float32) {
	const reach, step = fineness, fineness
	s := &samples[at.Y*bounds.Dx()+at.X]
	around := [...]image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}
	for _, way := range around {
		if p := at.Add(way.Mul(reach)); p.In(bounds) {
			other := &samples[p.Y*bounds.Dx()+p.X]
			if other.covered && s.normal.Dot(mgl32.Vec3{float32(p.X - at.X), float32(p.Y - at.Y), other.depth - s.depth}) > step {
				share += 1 / float32(len(around))
			}
		}
	}
	return share
}

// shade works on sRGB values throughout, as a painter would.
func (s *sample) shade(pale bool, sheltered float32) color.NRGBA {
	lit := max(s.normal.Dot(mgl32.Vec3{-0.3, -0.6, 0.742}), 0)
	var c [3]uint8
	for i := range c {
		value := float32(math.Pow(float64(s.skin[i]), 0.62)) * (0.68 + 0.6*lit)
		if pale {
			value = (0.66 + 0.5*s.skin[i]) * (0.72 + 0.42*lit)
		}
		value *= 1 - 1.3*min(sheltered, 0.4)
		brightest := max(s.glow[0], s.glow[1], s.glow[2])
		c[i] = uint8(255 * min(value*(1-brightest)+1.1*s.glow[i], 1))
	}
	return color.NRGBA{c[0], c[1], c[2], 255}
}
