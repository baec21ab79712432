// Package portrait draws a figure on the processor, so that a menu can show one without waiting for the tracer.
package portrait

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/model"
	"glint/sharedgame/skeleton"
)

const (
	// samples is how many a pixel has each way.
	samples = 2
	// fill is the share of its half of the picture that the figure takes, by height or by width.
	fill = 0.94
)

// Draw shows a model standing in its skin, from the front and from behind, on nothing. The picture's shape is 4:3.
func Draw(library *assets.Library, name string, width int) (*image.NRGBA, error) {
	m, err := library.Model(name)
	if err != nil {
		return nil, err
	}
	skins := make([]*image.NRGBA, len(m.Meshes))
	for i, mesh := range m.Meshes {
		picture, err := library.Skin(name, mesh, 0)
		if err != nil {
			return nil, err
		}
		skins[i] = picture.Image()
	}
	return paint(m, standing(m, skeleton.Load(library.Files(), name, m)), skins, width), nil
}

// standing returns the vertices at the start of the figure's clip for that.
func standing(m *model.Model, figure *skeleton.Figure) model.Frame {
	clip, _ := figure.Clip(skeleton.Stand) // a figure without one has a stand-in
	first := figure.Clips[clip].First
	if !m.Skeletal() {
		return m.Frames[min(max(first, 0), len(m.Frames)-1)]
	}
	bones := new(skeleton.Poser).Pose(m, []skeleton.Sample{{From: first, To: first, Weight: 1}}, nil)
	var posed model.Frame
	for v, influence := range m.Influences {
		blend := influence.Blend(bones)
		posed.Positions = append(posed.Positions, blend.Mul4x1(m.Frames[0].Positions[v].Vec4(1)).Vec3())
		posed.Normals = append(posed.Normals, blend.Mat3().Mul3x1(m.Frames[0].Normals[v]))
	}
	return posed
}

func paint(m *model.Model, pose model.Frame, skins []*image.NRGBA, width int) *image.NRGBA {
	low, high, reach := float32(math.MaxFloat32), float32(-math.MaxFloat32), float32(0)
	for _, p := range pose.Positions {
		low, high, reach = min(low, p[2]), max(high, p[2]), max(reach, p.Vec2().Len())
	}
	c := newCanvas(image.Pt(width, width*3/4))
	w, h := float32(c.size.X), float32(c.size.Y)
	scale := fill * min(h/(high-low), w/4/reach)
	corners := make([]corner, len(pose.Positions))
	for half, yaw := range [...]float32{25, 205} {
		// A figure faces +X, which is where the eye is. +Y is then to the right.
		turn := mgl32.Rotate3DZ(mgl32.DegToRad(yaw))
		for v, position := range pose.Positions {
			p := turn.Mul3x1(position).Sub(mgl32.Vec3{0, 0, (low + high) / 2}).Mul(scale)
			corners[v] = corner{
				at: mgl32.Vec2{w*float32(1+2*half)/4 + p[1], h/2 - p[2]}, nearness: p[0],
				uv: m.UVs[v], light: lightOn(turn.Mul3x1(pose.Normals[v])),
			}
		}
		for i, mesh := range m.Meshes {
			for _, t := range m.Triangles[mesh.FirstTriangle:][:mesh.Triangles] {
				c.triangle(corners[t[0]], corners[t[1]], corners[t[2]], skins[i])
			}
		}
	}
	return c.picture()
}

// lightOn returns what a skin's sRGB values are multiplied by, under a lamp above the eye and to its left.
func lightOn(normal mgl32.Vec3) float32 {
	const ambient = 0.45
	return ambient + (1-ambient)*mgl32.Clamp(normal.Dot(mgl32.Vec3{0.8, -0.36, 0.48}), 0, 1)
}
