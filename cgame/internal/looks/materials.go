package looks

import (
	"cmp"
	"image"
	"path"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/bsp"
	"glint/assets/model"
	"glint/renderer/scene"
)

// Quake II's art was painted dark, to be doubled on the screen. As it is, it would bounce hardly any light.
const palettedBoost = 1.5

func grey(v float32) mgl32.Vec3 { return mgl32.Vec3{v, v, v} }

// picture returns nil, after one warning, for a picture that cannot be loaded, and at once for no name.
func (l *Looks) picture(name string) *assets.Picture {
	picture, ok := l.pictures[name]
	if !ok && name != "" {
		var err error
		if picture, err = l.library.Picture(name); err != nil {
			l.warnStandIn(err)
		}
		l.pictures[name] = picture
	}
	return picture
}

func (l *Looks) texture(name string) scene.Texture {
	if picture := l.picture(name); picture != nil {
		return picture.Image
	}
	return nil
}

// plainMaterial is that of a picture without a .mat entry.
func (l *Looks) plainMaterial(picture *assets.Picture) scene.Material {
	switch {
	case picture == nil:
		return scene.Material{Color: l.standIn}
	case picture.Paletted():
		return scene.Material{Color: picture.Image, Boost: palettedBoost}
	}
	return scene.Material{Color: picture.Image}
}

// entryMaterial is that of a .mat entry, whose emission is scaled by radiance.
func (l *Looks) entryMaterial(entry *assets.Material, base *assets.Picture, radiance float32) scene.Material {
	material := l.plainMaterial(base)
	material.Boost = max(entry.BaseFactor, 0) - 1
	material.Normals, material.Bump = l.texture(entry.Normals), entry.BumpScale
	material.Glow, material.Emission = l.texture(entry.Emissive), grey(max(entry.EmissiveFactor*radiance, 0))
	if mask := l.texture(entry.Mask); mask != nil {
		if l.holes[mask] == nil {
			l.holes[mask] = redAsAlpha(mask)
		}
		material.Holes = l.holes[mask]
	}
	return material
}

func redAsAlpha(mask scene.Texture) scene.Texture {
	holes := image.NewNRGBA(mask.Rect)
	for i := 0; i < len(holes.Pix); i += 4 {
		holes.Pix[i+3] = mask.Pix[i]
	}
	return holes
}

func (l *Looks) skinMaterial(modelName string, mesh model.Mesh, skin int) scene.Material {
	picture, err := l.library.Skin(modelName, mesh, skin)
	if err != nil {
		l.warnStandIn(err)
		return l.plainMaterial(nil)
	}
	picture = cmp.Or(l.pictures[picture.Name], picture) // meshes that share a skin share its texture
	l.pictures[picture.Name] = picture
	if entry, ok := l.materials.Find(assets.MaterialName(picture.Name)); ok {
		return l.entryMaterial(&entry, cmp.Or(l.picture(entry.Base), picture), entry.DefaultRadiance)
	}
	return l.plainMaterial(picture)
}

// faceMaterial returns a look's material and the texture size that its faces' coordinates divide by, if they are seen.
func (l *Looks) faceMaterial(look faceLook) (material scene.Material, size image.Point, seen bool) {
	name, radiance := "textures/"+look.texture+".wal", float32(look.light)*radiancePerValue
	entry, hasEntry := l.materials.Find(assets.MaterialName(name))
	switch {
	case look.flags&bsp.SurfaceSky != 0 || entry.Kind == "SKY":
		return scene.Material{Sky: true, Emission: l.Sky.Open(radiance)}, image.Pt(1, 1), true
	case entry.Kind == "INVISIBLE":
		return material, size, false
	}

	base := l.picture(cmp.Or(entry.Base, name))
	switch {
	case !hasEntry:
		if material = l.plainMaterial(base); look.flags != 0 && !material.Color.Opaque() {
			material.Holes = material.Color
		}
	case look.light > 0 && entry.BSPRadiance:
		material = l.entryMaterial(&entry, base, radiance)
	default:
		material = l.entryMaterial(&entry, base, entry.DefaultRadiance)
	}
	if material.Glow == nil && look.light > 0 {
		material.Glow, material.Emission = material.Color, grey(radiance)
	}
	material.Lamp = material.Glow != nil && material.Emission[0] > 0
	material.Transparency = transparency(look.flags)
	return material, l.repeatSize(name, base), true
}

func transparency(flags bsp.Surface) float32 {
	switch {
	case flags&bsp.SurfaceTrans33 != 0:
		return 1 - 0.33
	case flags&bsp.SurfaceTrans66 != 0:
		return 1 - 0.66
	}
	return 0
}

// repeatSize is that of the picture which the mapper saw, even where a .mat entry shows another.
func (l *Looks) repeatSize(name string, shown *assets.Picture) image.Point {
	stem := func(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }
	if shown == nil || stem(shown.Name) != stem(name) {
		if own, err := l.library.Picture(name); err == nil {
			shown = own
		}
	}
	if shown == nil {
		return l.standIn.Rect.Size()
	}
	return image.Pt(shown.Width, shown.Height)
}
