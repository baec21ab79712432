package looks

import (
	"image"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
	"glint/renderer/scene"
)

func paint(size int, at func(x, y int) color.NRGBA) scene.Texture {
	picture := image.NewNRGBA(image.Rect(0, 0, size, size))
	for y := range size {
		for x := range size {
			picture.SetNRGBA(x, y, at(x, y))
		}
	}
	return picture
}

// standInTexture is quiet grey panels, so that a map without its textures still reads and can be played.
func standInTexture() scene.Texture {
	return paint(64, func(x, y int) color.NRGBA {
		grey := uint8(150 + 10*((x/32+y/32)%2))
		if x%32 == 0 || y%32 == 0 {
			grey = 115
		}
		return color.NRGBA{grey, grey, grey, 255}
	})
}

// standInModel is a striped cube, which nobody takes for the real thing.
func standInModel() *scene.Model {
	const half = 12
	cube := &model.Model{Frames: make([]model.Frame, 1), Meshes: []model.Mesh{{Triangles: 12}}}
	frame := &cube.Frames[0]
	for side := range 6 {
		var normal, right mgl32.Vec3
		normal[side%3], right[(side+1)%3] = float32(1-side/3*2), 1
		up := normal.Cross(right)
		for _, uv := range []mgl32.Vec2{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
			corner := normal.Add(right.Mul(2*uv[0] - 1)).Add(up.Mul(2*uv[1] - 1)).Mul(half)
			frame.Positions, frame.Normals, cube.UVs = append(frame.Positions, corner), append(frame.Normals, normal), append(cube.UVs, uv)
		}
		cube.Triangles = triangulate(cube.Triangles, frame.Positions, 4*side)
	}
	stripes := paint(64, func(x, y int) color.NRGBA {
		if (x+y)/16%2 == 0 {
			return color.NRGBA{40, 40, 40, 255}
		}
		return color.NRGBA{235, 180, 30, 255}
	})
	return &scene.Model{Geometry: cube, Materials: []scene.Material{{Color: stripes}}}
}
