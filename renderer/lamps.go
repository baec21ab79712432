package renderer

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/internal/atlas"
	"glint/renderer/internal/lighttree"
	"glint/renderer/scene"
)

// lamp is a mesh whose light is sought out.
type lamp struct {
	emitters []lighttree.Emitter // in model space
	frames   []mgl32.Vec3        // what scales their light, by TextureFrame
	style    uint8
	live     bool
}

// newLamp returns the emitters of a mesh, if it has any.
func newLamp(m *storedModel, mesh int) (lamp, bool) {
	material := &m.Materials[mesh]
	looks := looksOf(material)
	shines := func(look scene.Material) bool {
		return look.Glow != nil && (look.Lamp || look.Kind == scene.HiddenLamp)
	}
	if m.deforms() || !slices.ContainsFunc(looks, shines) {
		return lamp{}, false
	}

	// A glow that moves over its faces is taken as its mean.
	moves := len(material.Animation) > 0 || material.Warp || material.Flow != mgl32.Vec2{}
	l := lamp{style: material.Style, live: isLive(material), frames: make([]mgl32.Vec3, len(looks))}
	for i, look := range looks {
		if shines(look) {
			l.frames[i] = look.Emission
		}
		if moves {
			l.frames[i] = times(l.frames[i], atlas.Mean(look.Glow))
		}
	}
	glow := func(uv mgl32.Vec2) mgl32.Vec3 {
		switch {
		case moves:
			return mgl32.Vec3{1, 1, 1}
		case material.Holes != nil && atlas.IsHole(material.Holes, uv):
			return mgl32.Vec3{}
		}
		return atlas.Texel(material.Glow, uv)
	}
	g := m.Geometry
	for _, triangle := range g.Triangles[g.Meshes[mesh].FirstTriangle:][:g.Meshes[mesh].Triangles] {
		var corners [3]lighttree.Corner
		for i, v := range triangle {
			corners[i] = lighttree.Corner{Position: g.Frames[0].Positions[v], UV: g.UVs[v]}
		}
		l.emitters = lighttree.AppendGlowing(l.emitters, corners, glow)
	}
	return l, true
}

// appendPlaced appends the lamp's emitters as an instance shows them.
func (l *lamp) appendPlaced(emitters []lighttree.Emitter, instance *scene.Instance, styles []float32) []lighttree.Emitter {
	scale := inTurn(l.frames, instance.TextureFrame).Mul(styleValue(styles, l.style) * (1 - instance.Transparency))
	toWorld := func(p mgl32.Vec3) mgl32.Vec3 { return instance.Axes.Mul3x1(p).Add(instance.Origin) }
	for _, e := range l.emitters {
		e.A, e.B, e.C, e.Light = toWorld(e.A), toWorld(e.B), toWorld(e.C), times(e.Light, scale)
		emitters = append(emitters, e)
	}
	return emitters
}

func times(a, b mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{a[0] * b[0], a[1] * b[1], a[2] * b[2]} }
