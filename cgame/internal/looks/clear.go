package looks

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/bsp"
	"glint/renderer/scene"
	"glint/sharedgame"
)

// clarity is how glass and liquids look with each of the TRANS flags.
type clarity struct {
	// With a dark texture a pane lets through what Quake II's blending does, and with a pale one more.
	glass, tint float32
	// liquid is the clear share of a liquid's surface, and depth the length of it that takes out much of the light.
	liquid, depth float32
}

func clarityOf(flags bsp.Surface) clarity {
	switch {
	case flags&bsp.SurfaceTrans33 != 0:
		return clarity{glass: 0.9, tint: 0.3, liquid: 0.93, depth: 192}
	case flags&bsp.SurfaceTrans66 != 0:
		return clarity{glass: 0.7, tint: 0.5, liquid: 0.87, depth: 128}
	}
	return clarity{glass: 0.95, liquid: 0.65, depth: 40} // glass without a flag is a model's
}

// makeClear makes m glass or a liquid, if its use or its kind calls for that.
func makeClear(m *scene.Material, kind assets.MaterialKind, written bool, u use) {
	liquid, isSeeThrough := liquidFor(kind, u), u.flags&seeThrough != 0
	switch {
	case kind == assets.MaterialRegular:
		return
	case liquid != wall:
		m.Kind, m.Holes, m.Inside = scene.Liquid, nil, liquidVolume(m.Color, liquid, u.flags)
		m.Transparency, m.Waves = clarityOf(u.flags).liquid, 1
		if liquid == slime {
			m.Transparency, m.Waves = 0.8*m.Transparency, 0.4
		}
	case kind == assets.MaterialGlass && (isSeeThrough || u.body == skin):
		makeGlass(m, u)
	case !isSeeThrough || m.Holes != nil || u.light > 0 || u.body == mist:
		return
	case written && kind == "":
		m.Kind = scene.Pane // its author chose its colours for plain blending, which stays
	default:
		makeGlass(m, u)
	}
	if m.Normals == nil {
		m.Roughness = polished
	}
}

// liquidFor returns the liquid that a surface bounds, or wall.
func liquidFor(kind assets.MaterialKind, u use) body {
	named := map[assets.MaterialKind]body{assets.MaterialWater: water, assets.MaterialSlime: slime}[kind]
	// A kind alone needs a body that a ray can enter, and whose faces stand once.
	enterable := u.body == skin || u.body != mist && u.flags&bsp.SurfaceWarp != 0 && u.flags&seeThrough != 0
	switch {
	case named != wall && (enterable || u.body >= water):
		return named
	case u.body >= water:
		return u.body
	}
	return wall
}

func makeGlass(m *scene.Material, u use) {
	clarity := clarityOf(u.flags)
	m.Kind, m.Transparency, m.Tint = scene.Pane, clarity.glass, clarity.tint
	if u.body == block || u.body == skin {
		const depth = 64
		m.Kind, m.Tint, m.Inside = scene.Glass, 0, volume(m.Color, depth)
	}
}

func liquidVolume(color scene.Picture, liquid body, flags bsp.Surface) scene.Volume {
	const hazeShare, lavaDepth = 0.4, 8
	depth := clarityOf(flags).depth
	switch liquid {
	case slime:
		depth /= 3
	case lava:
		depth = lavaDepth
	}
	v := volume(color, depth)
	v.Haze = hazeShare / depth
	return v
}

// volume returns one in which white light that goes in to some depth and back comes out in a texture's hue, and dimmed.
// The texture's brightness does not count: most water was painted dark.
func volume(color scene.Picture, depth float32) scene.Volume {
	const kept, faintest = 0.7, 0.05
	mean := meanTexel(color, everywhere).Vec3().Add(grey(1e-4))
	var v scene.Volume
	for i, level := range mean {
		v.Color[i] = kept * max(level/max(mean[0], mean[1], mean[2]), faintest)
		v.Absorption[i] = -float32(math.Log(float64(v.Color[i]))) / (2 * depth)
	}
	return v
}

// LiquidAt returns the liquid at a point of one of the map's models, in that model's own space.
func (l *Looks) LiquidAt(model int, p mgl32.Vec3) (scene.Volume, bool) {
	if model >= len(l.level.Map.Models) {
		return scene.Volume{}, false
	}
	contents := l.space.ModelLeaf(model, p).Contents
	if contents&sharedgame.MaskWater == 0 || contents&sharedgame.MaskSolid != 0 {
		return scene.Volume{}, false
	}
	strongest := contents & sharedgame.MaskWater
	brush := l.brushAt(model, p, strongest&-strongest)
	if brush == nil {
		return scene.Volume{}, false
	}
	v, known := l.liquids[brush]
	if !known {
		v = l.liquidIn(brush)
		l.liquids[brush] = v
	}
	return v, true
}

// liquidIn goes by the side of a brush that is drawn and looks most upward.
func (l *Looks) liquidIn(brush *bsp.Brush) scene.Volume {
	m, liquid := l.level.Map, liquidOf(brush.Contents)
	var top *bsp.TexInfo
	highest := float32(-2)
	for _, side := range bsp.Slice(m.BrushSides, brush.Sides) {
		if rise := m.Planes[side.Plane].Normal[2]; side.TexInfo != bsp.None && rise > highest && m.TexInfos[side.TexInfo].Flags&unseen == 0 {
			top, highest = &m.TexInfos[side.TexInfo], rise
		}
	}
	if top == nil {
		return liquidVolume(l.white, liquid, bsp.SurfaceTrans33)
	}
	name, u := textureName(top.Texture), use{body: liquid, flags: top.Flags}
	entry, _ := l.entry(name)
	if entry.Kind == assets.MaterialLava {
		liquid = lava
	} else if liquid != lava {
		liquid = liquidFor(entry.Kind, u)
	}
	return liquidVolume(l.surface(name, &entry, u).Color, liquid, top.Flags)
}
