package looks

import (
	"cmp"
	"path"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/bsp"
	"glint/assets/model"
	"glint/renderer/scene"
	"glint/sharedgame"
)

const (
	// Quake II's art was painted dark, to be doubled on the screen. As it is, it would bounce hardly any light.
	palettedFactor = 2.5
	// polished is the roughness of glass and liquids that have none of their own, and of a screen.
	polished = 0.05
	// Chrome that is rougher than this is glossy metal, and no mirror.
	roughestMirror = 0.1
	// flowSpeed is in repeats a second.
	flowSpeed = 0.5
	// skyLampValue is that of a hidden lamp without one. It is then as bright as a white sky.
	skyLampValue = 400
)

// use is what a surface adds to the picture that it wears.
type use struct {
	body  body
	flags bsp.Surface
	light int32 // the value of a light-flagged face
	style sharedgame.LightStyle
}

// entry returns the .mat entry of a name, or else one that describes its picture and that picture's companions.
func (l *Looks) entry(name string) (entry assets.Material, written bool) {
	if entry, written = l.materials.Find(name); written {
		return entry, true
	}
	entry = assets.DefaultMaterial()
	if base := l.optionalPicture(name); base != nil {
		if entry.Base = name + path.Ext(base.Name); base.Paletted() {
			entry.BaseFactor = palettedFactor
		}
	}
	if normals := l.optionalPicture(name + "_n"); normals == nil {
		entry.SpecularFactor = 0
	} else if entry.Normals = name + "_n" + path.Ext(normals.Name); normals.Texels.Opaque() {
		entry.MetalnessFactor = 0 // it has no alpha, rather than being all metal
	}
	if glow := l.optionalPicture(name + "_light"); glow != nil {
		entry.Emissive, entry.IsLight = name+"_light"+path.Ext(glow.Name), true
	}
	return entry, false
}

// material returns how a name looks in some use, on a surface that shows some places of it.
func (l *Looks) material(name string, u use, shown places) scene.Material {
	entry, written := l.entry(name)
	m := l.surface(name, &entry, u)
	if u.body == lava && entry.Kind != assets.MaterialUnlit {
		entry.Kind = assets.MaterialLava
	}
	l.addGlow(&m, &entry, u, shown)

	switch entry.Kind {
	case assets.MaterialChrome:
		makeChrome(&m, &entry)
	case assets.MaterialScreen, assets.MaterialCamera:
		m.Specular, m.Roughness, m.RoughAlpha, m.Metalness = 1, polished, false, 0
		if entry.Kind == assets.MaterialCamera {
			m.Camera = l.cameraFor(name)
		}
		if m.Camera != nil {
			m.Kind = scene.Monitor
		}
	case assets.MaterialUnlit:
		m.Color, m.Normals, m.Specular, m.Metalness, m.RoughAlpha = l.black, nil, 0, 0, false
	case assets.MaterialLava:
		m.Transparency = 0
	case assets.MaterialInvisible:
		m = scene.Material{Color: l.black, Transparency: 1}
	case assets.MaterialSky:
		m = l.skyMaterial(u)
	default:
		makeClear(&m, entry.Kind, written, u)
	}
	return m
}

// surface returns all of a material that does not depend on its kind, but for its glow.
func (l *Looks) surface(name string, entry *assets.Material, u use) scene.Material {
	m := scene.Material{
		Color: l.standIn, Boost: max(entry.BaseFactor, 0) - 1, Specular: max(entry.SpecularFactor, 0), Roughness: 1,
		Transparency: transparency(u.flags), Warp: u.flags&bsp.SurfaceWarp != 0, Flow: flow(u.flags),
	}
	base := l.picture(cmp.Or(entry.Base, name))
	if base == nil && u.body == skin {
		base = l.optionalPicture(name)
	}
	if base != nil {
		m.Color = base.Texels
	}
	if m.Normals = l.texture(entry.Normals); m.Normals != nil {
		m.Bump, m.Metalness = entry.BumpScale, mgl32.Clamp(entry.MetalnessFactor, 0, 1)
		m.Roughness, m.RoughAlpha = mgl32.Clamp(entry.RoughnessOverride, 0, 1), true
	}

	// With a normal map or on glass, alpha is roughness unless the face says otherwise.
	alphaIsFree := m.Normals == nil && entry.Kind != assets.MaterialGlass || base != nil && base.Paletted()
	if mask := l.texture(entry.Mask); mask != nil {
		m.Holes = l.holesOf(mask)
	} else if u.flags&bsp.SurfaceAlphaTest != 0 && !m.Color.Opaque() || u.flags&seeThrough != 0 && alphaIsFree && hasClearTexels(m.Color) {
		m.Holes = m.Color
	}
	return m
}

func makeChrome(m *scene.Material, entry *assets.Material) {
	roughness := mgl32.Clamp(entry.RoughnessOverride, 0, 1)
	if m.Normals == nil {
		m.Roughness, m.Metalness = roughness, 1
	} else {
		roughness = max(roughness, meanTexel(m.Color, everywhere)[3])
	}
	if roughness <= roughestMirror {
		m.Kind = scene.Mirror
	}
}

// transparency is that of Quake II's blending.
func transparency(flags bsp.Surface) float32 {
	switch {
	case flags&bsp.SurfaceTrans33 != 0:
		return 1 - 0.33
	case flags&bsp.SurfaceTrans66 != 0:
		return 1 - 0.66
	}
	return 0
}

func flow(flags bsp.Surface) (perSecond mgl32.Vec2) {
	if flags&(bsp.SurfaceFlowing|bsp.SurfaceScrollX) != 0 {
		perSecond[0] = -flowSpeed
	}
	if flags&bsp.SurfaceScrollY != 0 {
		perSecond[1] = flowSpeed
	}
	if flags&bsp.SurfaceScrollFlip != 0 {
		return mgl32.Vec2{}.Sub(perSecond)
	}
	return perSecond
}

// animatedMaterial is material for a chain of names, of which the first settles what all frames must share.
func (l *Looks) animatedMaterial(names []string, u use, shown places) scene.Material {
	frames := make([]scene.Material, len(names))
	for i, name := range names {
		frames[i] = l.material(name, u, shown)
	}
	if len(frames) == 1 {
		return frames[0]
	}
	hasHoles := slices.ContainsFunc(frames, func(m scene.Material) bool { return m.Holes != nil })
	style := slices.MaxFunc(frames, func(a, b scene.Material) int { return cmp.Compare(a.Style, b.Style) }).Style
	for i := range frames {
		frame := &frames[i]
		frame.Kind, frame.Transparency, frame.Camera, frame.Style = frames[0].Kind, frames[0].Transparency, frames[0].Camera, style
		frame.Color = cmp.Or[scene.Picture](frame.Color, l.black) // a frame of the kind SKY has none
		if hasHoles {
			frame.Holes = cmp.Or[scene.Picture](frame.Holes, l.white)
		}
	}
	first := frames[0]
	first.Animation = frames
	return first
}

// skyMaterial is that of a face which shows the sky, or of a lamp that is made of such faces.
func (l *Looks) skyMaterial(u use) scene.Material {
	radiance := float32(u.light) * radiancePerValue
	if u.body != skyLamp {
		return scene.Material{Kind: scene.Opening, Emission: l.Sky.Open(radiance)}
	}
	radiance = cmp.Or(radiance, skyLampValue*radiancePerValue)
	return scene.Material{Kind: scene.HiddenLamp, Color: l.black, Glow: l.white, Emission: l.Sky.Glow(radiance), Lamp: true, Style: uint8(u.style)}
}

// skinMaterial also returns the name of the material, which a skin that is missing lacks.
func (l *Looks) skinMaterial(modelName string, mesh model.Mesh, number int) (scene.Material, []string) {
	key := skinKey{modelKey{name: modelName, skin: uint8(number)}, mesh.FirstTriangle}
	name, known := l.skins[key]
	if !known {
		picture, err := l.library.Skin(modelName, mesh, number)
		if err != nil {
			l.warnStandIn(err)
			return scene.Material{Color: l.standIn, Roughness: 1}, nil
		}
		name = picture.Material
		l.skins[key] = name
		if l.pictures[name].picture == nil { // meshes that share a skin share its texture
			l.pictures[name] = loadedPicture{picture: picture}
		}
	}
	return l.material(name, use{body: skin}, everywhere), []string{name}
}
