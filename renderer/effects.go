package renderer

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
	"glint/renderer/internal/atlas"
	"glint/renderer/internal/gpu"
	"glint/renderer/internal/half"
	"glint/renderer/scene"
)

// newSquare returns the model of which each sprite, beam and decal is an instance. Its x and y
// run from -1 to 1, along the texture's u and v.
func newSquare() *scene.Model {
	return &scene.Model{Materials: []scene.Material{{Transparency: 1}}, Geometry: &model.Model{
		Frames: []model.Frame{{
			Positions: []mgl32.Vec3{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}},
			Normals:   slices.Repeat([]mgl32.Vec3{{0, 0, 1}}, 4),
		}},
		UVs:       []mgl32.Vec2{{0, 0}, {1, 0}, {1, 1}, {0, 1}},
		Triangles: [][3]uint32{{0, 1, 2}, {0, 2, 3}},
		Meshes:    []model.Mesh{{Triangles: 2}},
	}}
}

// decalLift keeps a decal clear of its surface.
const decalLift = 0.1

func (l *level) addEffects(f *gpu.Frame, textures *atlas.Atlas, frame *scene.Frame) {
	// u and v are at right angles, and reach from the centre to the edges.
	add := func(kind uint32, centre, u, v mgl32.Vec3, paint scene.Paint) {
		axes := mgl32.Mat3FromCols(u, v, u.Cross(v).Normalize())
		if !placeable(axes, centre) {
			return
		}
		square := l.rigidShape(f, l.geometry.model(f, textures, l.square))
		record := l.place(square, transformRows(axes, centre), maskEffect|kind)
		record.picture, record.opacity = textures.Texture(f, paint.Texture).Name, mgl32.Clamp(paint.Opacity, 0, 1)
		record.glow, record.color, l.hasEffects = half.Color(paint.Glow), half.Color(paint.Color), true
	}
	camera := &frame.Camera
	for _, s := range frame.Sprites {
		u, v := rolled(camera.Axes.Col(1).Mul(-1), camera.Axes.Col(2).Mul(-1), s.Roll)
		add(instanceSprite, s.Centre, u.Mul(s.Size[0]/2), v.Mul(s.Size[1]/2), s.Paint)
	}
	for _, b := range frame.Beams {
		u := b.End.Sub(b.Start).Mul(0.5)
		add(instanceBeam, b.Start.Add(u), u, b.Start.Sub(camera.Eye).Cross(u).Normalize().Mul(b.Width/2), b.Paint)
	}
	for _, d := range frame.Decals {
		up := mgl32.Vec3{0, 0, 1}
		if mgl32.Abs(d.Normal[2]) > 0.9 {
			up = mgl32.Vec3{1, 0, 0}
		}
		right := up.Cross(d.Normal).Normalize().Mul(d.Size / 2)
		u, v := rolled(right, right.Cross(d.Normal), d.Roll)
		add(instanceDecal, d.Centre.Add(d.Normal.Mul(decalLift)), u, v, scene.Paint{Texture: d.Texture, Opacity: d.Color[3], Color: d.Color.Vec3()})
	}
}

// rolled turns a picture's axes anticlockwise.
func rolled(right, down mgl32.Vec3, degrees float32) (u, v mgl32.Vec3) {
	turn := mgl32.Rotate2D(mgl32.DegToRad(degrees))
	cos, sin := turn[0], turn[1]
	return right.Mul(cos).Sub(down.Mul(sin)), down.Mul(cos).Add(right.Mul(sin))
}
