package looks

import (
	"image"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/bsp"
	"glint/assets/model"
	"glint/renderer/scene"
	"glint/sharedgame"
)

// faceLook is all that the material of a face depends on.
type faceLook struct {
	textures string // the frames of its animation, a line each
	use
}

const (
	seeThrough = bsp.SurfaceTrans33 | bsp.SurfaceTrans66
	unseen     = bsp.SurfaceNoDraw | bsp.SurfaceHint | bsp.SurfaceSkip
	scrolling  = bsp.SurfaceFlowing | bsp.SurfaceScrollX | bsp.SurfaceScrollY | bsp.SurfaceScrollFlip
	lookFlags  = bsp.SurfaceSky | seeThrough | bsp.SurfaceAlphaTest | bsp.SurfaceWarp | scrolling

	// maxFrames cuts off an animation, which a damaged map could make as long as its list of textures.
	maxFrames = 256
)

func (l *Looks) lookOf(model int, face *bsp.Face) faceLook {
	infos := l.level.Map.TexInfos
	info := &infos[face.TexInfo]
	look := faceLook{textures: strings.ToLower(info.Texture), use: use{flags: info.Flags & lookFlags, body: l.bodyOf(model, face)}}
	for next, frames := info.Next, 1; next != bsp.None && next != int32(face.TexInfo) && frames < maxFrames; next, frames = infos[next].Next, frames+1 {
		look.textures += "\n" + strings.ToLower(infos[next].Texture)
	}
	if info.Flags&bsp.SurfaceLight != 0 {
		look.light = max(info.Value, 0)
	}
	if at := slices.IndexFunc(face.Styles[:], func(style uint8) bool { return style != 0 && style != math.MaxUint8 }); at >= 0 {
		look.style = sharedgame.LightStyle(face.Styles[at])
	}
	return look
}

// isDrawn keeps sky faces whatever else they are: most are marked as not drawn, too.
func isDrawn(info *bsp.TexInfo) bool { return info.Flags&bsp.SurfaceSky != 0 || info.Flags&unseen == 0 }

func textureName(texture string) string { return assets.MaterialName("textures/" + texture + ".wal") }

// brushModel returns a model of the map, with a mesh for each look.
func (l *Looks) brushModel(index int) *scene.Model {
	m := l.level.Map
	var order []faceLook
	byLook := map[faceLook][]bsp.Face{}
	for _, face := range bsp.Slice(m.Faces, m.Models[index].Faces) {
		if !isDrawn(&m.TexInfos[face.TexInfo]) {
			continue
		}
		if look := l.lookOf(index, &face); look.body != inner {
			if byLook[look] == nil {
				order = append(order, look)
			}
			byLook[look] = append(byLook[look], face)
		}
	}

	geometry := &model.Model{Frames: make([]model.Frame, 1), Mins: m.Models[index].Mins, Maxs: m.Models[index].Maxs}
	result := &scene.Model{Geometry: geometry, OneSided: true}
	for _, look := range order {
		l.addMesh(result, look, byLook[look])
	}
	return result
}

func (l *Looks) addMesh(to *scene.Model, look faceLook, faces []bsp.Face) {
	textures := strings.Split(look.textures, "\n")
	names := make([]string, len(textures))
	for i, texture := range textures {
		names[i] = textureName(texture)
	}
	entry, _ := l.materials.Find(names[0])
	isSky, size := look.flags&bsp.SurfaceSky != 0 || entry.Kind == assets.MaterialSky, image.Pt(1, 1)
	if !isSky {
		if entry.Kind == assets.MaterialInvisible {
			return
		}
		size = l.repeatSize(names[0], entry.Base)
	}

	geometry := to.Geometry
	mesh := model.Mesh{Name: textures[0], FirstTriangle: len(geometry.Triangles)}
	for _, face := range faces {
		addFace(geometry, l.level.Map, &face, size)
	}
	mesh.Triangles = len(geometry.Triangles) - mesh.FirstTriangle
	var material scene.Material
	if isSky {
		material = l.skyMaterial(look.use)
	} else {
		material = l.animatedMaterial(names, look.use, shownBy(geometry, mesh))
	}
	l.hasLamps = l.hasLamps || material.Lamp || slices.ContainsFunc(material.Animation, func(m scene.Material) bool { return m.Lamp })
	geometry.Meshes, to.Materials, l.worn[to] = append(geometry.Meshes, mesh), append(to.Materials, material), append(l.worn[to], names)
}

// repeatSize is that of the picture which the mapper saw, even where a .mat entry shows another.
func (l *Looks) repeatSize(name, shown string) image.Point {
	picture := l.optionalPicture(name)
	if picture == nil {
		picture = l.optionalPicture(shown)
	}
	if picture == nil {
		return l.standIn.Rect.Size()
	}
	return image.Pt(picture.Width, picture.Height)
}

func faceNormal(m *bsp.Map, face *bsp.Face) mgl32.Vec3 {
	if face.Back {
		return m.Planes[face.Plane].Normal.Mul(-1)
	}
	return m.Planes[face.Plane].Normal
}

func addFace(to *model.Model, m *bsp.Map, face *bsp.Face, textureSize image.Point) {
	info, frame := &m.TexInfos[face.TexInfo], &to.Frames[0]
	if info.Flags&bsp.SurfaceN64UV != 0 {
		textureSize = textureSize.Mul(2)
	}
	first := len(frame.Positions)
	var repeat mgl32.Vec2
	for _, corner := range slices.Backward(bsp.Slice(m.Corners, face.Corners)) {
		p := m.Vertices[corner.Vertex]
		uv := mgl32.Vec2{info.U.Dot(p.Vec4(1)) / float32(textureSize.X), info.V.Dot(p.Vec4(1)) / float32(textureSize.Y)}
		if len(frame.Positions) == first {
			// Coordinates near zero keep their precision when they are interpolated. A warp comes round every two repeats.
			repeat = mgl32.Vec2{2 * float32(math.Floor(float64(uv[0]/2))), 2 * float32(math.Floor(float64(uv[1]/2)))}
		}
		normal := corner.Normal
		if normal == (mgl32.Vec3{}) {
			normal = faceNormal(m, face)
		}
		frame.Positions, frame.Normals, to.UVs = append(frame.Positions, p), append(frame.Normals, normal), append(to.UVs, uv.Sub(repeat))
	}
	to.Triangles = triangulate(to.Triangles, frame.Positions, first)
}
