// Package physical computes a sky from its atmosphere: air, clouds, stars, and the sea or land below.
package physical

import (
	"context"
	"image"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

// Conditions are all that a sky depends on.
type Conditions struct {
	Planet Planet
	// Elevation and Azimuth place the sun, in degrees above the horizon and from +X toward +Y.
	Elevation, Azimuth float32
	// Moon makes it night, with the moon in that place.
	Moon bool
	// Cover is about the share of the sky that clouds take.
	Cover float32
	// Width is the panorama's, a multiple of 4. With 0 there is only the light.
	Width int
}

// Sky is a painted sky, and the light that goes with it.
type Sky struct {
	Panorama *scene.Panorama
	// Irradiance comes from the Light of the conditions, and is as without clouds.
	Irradiance mgl32.Vec3
	// Overcast, from 0 to 1, is how far the clouds hide it.
	Overcast float32
}

// Painter keeps the tables that skies share. It is safe for concurrent use.
type Painter struct {
	atmospheres [Stroggos + 1]func() *atmosphere
	vapour      func() vapour
}

// NewPainter computes nothing yet.
func NewPainter() *Painter {
	p := &Painter{vapour: sync.OnceValue(newVapour)}
	for i := range p.atmospheres {
		p.atmospheres[i] = sync.OnceValue(func() *atmosphere { return newAtmosphere(Planet(i).describe()) })
	}
	return p
}

// Paint gives the same sky for the same conditions. Once ctx ends, it soon returns one that is unfinished.
func (p *Painter) Paint(ctx context.Context, c Conditions) Sky {
	air := p.atmospheres[c.Planet]()
	light := air.lighting(c)
	sky := Sky{Irradiance: light.keyIrradiance.vec3()}
	if c.Width > 0 {
		picture := newCanvas(c.Width)
		picture.paint(ctx, &clouds{vapour: p.vapour(), lighting: light, air: air, cover: c.Cover})
		sky.Panorama, sky.Overcast = &scene.Panorama{Size: image.Pt(picture.width, picture.height), Pixels: picture.pixels}, overcast(c.Cover)
	}
	return sky
}
