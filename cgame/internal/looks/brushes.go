package looks

import (
	"image"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/assets/model"
	"glint/renderer/scene"
)

// faceLook is all that the material of a face depends on.
type faceLook struct {
	texture string
	flags   bsp.Surface
	light   int32
}

const (
	seeThrough = bsp.SurfaceTrans33 | bsp.SurfaceTrans66
	unseen     = bsp.SurfaceNoDraw | bsp.SurfaceHint | bsp.SurfaceSkip
)

func lookOf(info *bsp.TexInfo) faceLook {
	look := faceLook{texture: strings.ToLower(info.Texture), flags: info.Flags & (bsp.SurfaceSky | seeThrough | bsp.SurfaceAlphaTest)}
	if info.Flags&bsp.SurfaceLight != 0 {
		look.light = max(info.Value, 0)
	}
	return look
}

// isDrawn keeps sky faces whatever else they are: most are marked as not drawn, too.
func isDrawn(info *bsp.TexInfo) bool { return info.Flags&bsp.SurfaceSky != 0 || info.Flags&unseen == 0 }

// brushModel returns a model of the map, with a mesh for each look.
func (l *Looks) brushModel(index int) *scene.Model {
	m := l.level.Map
	var order []faceLook
	byLook := map[faceLook][]bsp.Face{}
	for _, face := range bsp.Slice(m.Faces, m.Models[index].Faces) {
		if info := &m.TexInfos[face.TexInfo]; isDrawn(info) {
			look := lookOf(info)
			if byLook[look] == nil {
				order = append(order, look)
			}
			byLook[look] = append(byLook[look], face)
		}
	}

	geometry := &model.Model{Frames: make([]model.Frame, 1), Mins: m.Models[index].Mins, Maxs: m.Models[index].Maxs}
	result := &scene.Model{Geometry: geometry, OneSided: true}
	for _, look := range order {
		material, size, seen := l.faceMaterial(look)
		if !seen {
			continue
		}
		l.hasLamps = l.hasLamps || material.Lamp
		first := len(geometry.Triangles)
		for _, face := range byLook[look] {
			addFace(geometry, m, &face, size)
		}
		geometry.Meshes = append(geometry.Meshes, model.Mesh{Name: look.texture, FirstTriangle: first, Triangles: len(geometry.Triangles) - first})
		result.Materials = append(result.Materials, material)
	}
	return result
}

func addFace(to *model.Model, m *bsp.Map, face *bsp.Face, textureSize image.Point) {
	info, frame := &m.TexInfos[face.TexInfo], &to.Frames[0]
	flat := m.Planes[face.Plane].Normal
	if face.Back {
		flat = flat.Mul(-1)
	}
	first := len(frame.Positions)
	var repeat mgl32.Vec2
	for _, corner := range slices.Backward(bsp.Slice(m.Corners, face.Corners)) {
		p := m.Vertices[corner.Vertex]
		uv := mgl32.Vec2{info.U.Dot(p.Vec4(1)) / float32(textureSize.X), info.V.Dot(p.Vec4(1)) / float32(textureSize.Y)}
		if len(frame.Positions) == first {
			// Coordinates near zero keep their precision when they are interpolated.
			repeat = mgl32.Vec2{float32(math.Floor(float64(uv[0]))), float32(math.Floor(float64(uv[1])))}
		}
		normal := corner.Normal
		if normal == (mgl32.Vec3{}) {
			normal = flat
		}
		frame.Positions, frame.Normals, to.UVs = append(frame.Positions, p), append(frame.Normals, normal), append(to.UVs, uv.Sub(repeat))
	}
	to.Triangles = triangulate(to.Triangles, frame.Positions, first)
}
