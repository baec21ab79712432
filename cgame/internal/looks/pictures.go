package looks

import (
	"errors"
	"image/color"
	"io/fs"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/texels"
	"glint/renderer/scene"
)

type loadedPicture struct {
	picture *assets.Picture
	err     error
}

func (l *Looks) loadPicture(name string) loadedPicture {
	key := assets.MaterialName(name)
	loaded, ok := l.pictures[key]
	if !ok && name != "" {
		loaded.picture, loaded.err = l.library.Picture(name)
		l.pictures[key] = loaded
	}
	return loaded
}

// picture returns nil, after one warning, for a picture that cannot be loaded, and at once for no name.
func (l *Looks) picture(name string) *assets.Picture {
	loaded := l.loadPicture(name)
	if loaded.err != nil {
		l.warnStandIn(loaded.err)
	}
	return loaded.picture
}

// optionalPicture is picture for one that need not exist.
func (l *Looks) optionalPicture(name string) *assets.Picture {
	if errors.Is(l.loadPicture(name).err, fs.ErrNotExist) {
		return nil
	}
	return l.picture(name)
}

func (l *Looks) texture(name string) scene.Picture {
	if picture := l.picture(name); picture != nil {
		return picture.Texels
	}
	return nil
}

// holesOf returns a mask's red as alpha.
func (l *Looks) holesOf(mask scene.Picture) scene.Picture {
	if l.holes[mask] == nil {
		l.holes[mask] = texels.Recolored(mask, func(c color.NRGBA) color.NRGBA { return color.NRGBA{A: c.R} })
	}
	return l.holes[mask]
}

func flat(grey uint8) scene.Texture {
	return paint(1, func(int, int) color.NRGBA { return color.NRGBA{grey, grey, grey, 255} })
}

// hasClearTexels tells a cut-out from a picture that is only faint.
func hasClearTexels(t scene.Picture) bool {
	const clear = 8
	return texels.Any(t, func(c color.NRGBA) bool { return c.A < clear })
}

// meanTexel returns the mean linear colour and alpha of a texture at some places.
func meanTexel(t scene.Picture, at places) mgl32.Vec4 {
	var counts [4][256]int
	total := 0
	for uv := range at {
		c := texels.At(t, uv)
		for channel, value := range [...]uint8{c.R, c.G, c.B, c.A} {
			counts[channel][value]++
		}
		total++
	}
	var mean mgl32.Vec4
	for value := range 256 {
		light := texels.Linear(uint8(value))
		for channel, level := range [4]float32{light, light, light, float32(value) / 255} {
			mean[channel] += level * float32(counts[channel][value]) / float32(max(total, 1))
		}
	}
	return mean
}
