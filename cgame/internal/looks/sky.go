package looks

import (
	"cmp"
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/draw"

	"glint/renderer/scene"
)

const (
	// skyRadiance is that of a white texel: about what a sky face of value 100 adds.
	skyRadiance = 0.1
	// defaultSky is the one of a map that names none.
	defaultSky = "unit1_"
)

// skyBox loads the sky at the first face that shows it.
func (l *Looks) skyBox() *scene.Sky {
	if l.sky != nil {
		return l.sky
	}
	l.sky = &scene.Sky{Radiance: skyRadiance}
	for i, side := range []string{"rt", "lf", "bk", "ft", "up", "dn"} {
		picture, err := l.library.Picture("env/" + cmp.Or(l.skyName, defaultSky) + side + ".tga")
		if err != nil {
			if l.skyName != "" {
				l.warnStandIn(err)
			}
			l.sky.Faces = standInSky()
			break
		}
		l.sky.Faces[i] = picture.Image
	}
	return l.sky
}

// skyGlow returns the colour of a light-flagged sky face: a pale form of the sky's overhead.
func skyGlow(sky *scene.Sky) mgl32.Vec3 {
	const up, brightness = 4, 0.25
	mean := image.NewRGBA(image.Rect(0, 0, 1, 1))
	draw.BiLinear.Scale(mean, mean.Rect, sky.Faces[up], sky.Faces[up].Rect, draw.Src, nil)
	brightest := float32(max(mean.Pix[0], mean.Pix[1], mean.Pix[2])) + 1
	var glow mgl32.Vec3
	for i := range glow {
		glow[i] = brightness * (1 + (float32(mean.Pix[i])+1)/brightest) / 2
	}
	return glow
}
