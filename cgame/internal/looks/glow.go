package looks

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/bsp"
	"glint/assets/texels"
	"glint/renderer/scene"
)

const (
	// dimmestLamp is the least mean texel that a light-flagged face shines by, in linear light.
	dimmestLamp = 0.02
	// Bright texels that give less than this share of a face's light are specks, and no lamp.
	leastLampShare = 0.15
	// spill is what the rest of a lamp's texture keeps, so that no flagged face is wholly dark.
	spill = 0.02
)

func grey(v float32) mgl32.Vec3 { return mgl32.Vec3{v, v, v} }

// addGlow gives m what its entry and its use make it emit.
func (l *Looks) addGlow(m *scene.Material, entry *assets.Material, u use, shown places) {
	radiance, isFlagged := entry.DefaultRadiance, u.light > 0
	if isFlagged && entry.BSPRadiance {
		radiance = float32(u.light) * radiancePerValue
	}
	radiance *= entry.EmissiveFactor
	if radiance <= 0 {
		return
	}
	shinesWhole := entry.Kind == assets.MaterialLava || entry.Kind == assets.MaterialScreen || entry.Kind == assets.MaterialCamera
	gain := float32(1)
	switch glow := l.texture(entry.Emissive); {
	case glow != nil:
		m.Glow = glow
	case entry.Kind == assets.MaterialUnlit:
		m.Glow = m.Color
	case isFlagged:
		if u.flags&(bsp.SurfaceWarp|scrolling) != 0 {
			shown = everywhere
		}
		m.Glow, gain = l.lampGlow(m.Color, entry.EmissiveThreshold, shinesWhole || u.body >= water, shown)
	case entry.SynthEmissive:
		m.Glow = l.brightPart(brightKey{m.Color, entry.EmissiveThreshold, 0})
	case shinesWhole:
		m.Glow = m.Color
	}
	if m.Glow == nil {
		return
	}
	m.Emission = grey(radiance * gain)
	m.Lamp = isFlagged || entry.Kind == assets.MaterialLava || entry.IsLight && entry.Kind != assets.MaterialUnlit
	if entry.LightStyles {
		m.Style = uint8(u.style)
	}
}

// lampGlow returns the glow of a light-flagged surface that has no picture of it,
// and the gain with which that gives as much light as all of its colour would.
func (l *Looks) lampGlow(color scene.Picture, threshold float32, whole bool, shown places) (glow scene.Picture, gain float32) {
	brightness := func(t scene.Picture) float32 {
		mean := meanTexel(t, shown)
		return (mean[0] + mean[1] + mean[2]) / 3
	}
	all := brightness(color)
	wanted := max(all, dimmestLamp)
	if all < dimmestLamp/100 {
		return l.white, wanted
	}
	if !whole {
		if part := l.brightPart(brightKey{color, threshold, spill}); part != nil {
			if kept := brightness(part); kept >= leastLampShare*all && kept < all {
				return part, wanted / kept
			}
		}
	}
	return color, wanted / all
}

type brightKey struct {
	color     scene.Picture
	threshold float32 // of a texel's largest channel, out of 255
	rest      float32 // the share of their light that the texels far below it keep
}

// brightPart returns a texture with its dim texels darkened, or nil if all are dim.
func (l *Looks) brightPart(key brightKey) scene.Picture {
	if part, known := l.bright[key]; known {
		return part
	}
	const fade, gamma = 32, 2.2
	var scales [256]float32
	for level := range scales {
		t := mgl32.Clamp((float32(level)-key.threshold)/fade+1, 0, 1)
		scales[level] = float32(math.Pow(float64(max(t*t*(3-2*t), key.rest)), 1/gamma))
	}
	var part scene.Picture
	if texels.Any(key.color, func(c color.NRGBA) bool { return float32(max(c.R, c.G, c.B)) >= key.threshold }) {
		part = texels.Recolored(key.color, func(c color.NRGBA) color.NRGBA {
			scale := scales[max(c.R, c.G, c.B)]
			scaled := func(value uint8) uint8 { return uint8(float32(value)*scale + 0.5) }
			return color.NRGBA{scaled(c.R), scaled(c.G), scaled(c.B), math.MaxUint8}
		})
	}
	l.bright[key] = part
	return part
}
