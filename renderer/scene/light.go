package scene

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
)

// Light is a small sphere or a spot. At distance d it gives an irradiance of Intensity / (d² + Softening²).
type Light struct {
	Position  mgl32.Vec3
	Intensity mgl32.Vec3
	Softening float32
	// Radius is that of the sphere from which its shadows are cast. It is never seen itself.
	Radius float32
	// Style names the entry of Frame.Styles that scales it. 0 is steady.
	Style uint8

	// A spot shines along Direction, a unit vector: fully to the angle Inner from it, and fading
	// to nothing at Outer, both in degrees. With Outer 0 the light shines every way.
	Direction    mgl32.Vec3
	Inner, Outer float32
}

// Sun lights whatever sees the sky in its direction. The zero Sun is dark.
type Sun struct {
	Direction  mgl32.Vec3 // toward it, of unit length
	Irradiance mgl32.Vec3 // of a surface that faces it
	Radius     float32    // of its disc, in degrees
	// Disc shows it in the sky, which a sky with a painted sun does not want.
	Disc bool
}

// Sky is the light from afar, seen through faces of the kind Opening. It is a Panorama, or else a box.
type Sky struct {
	Panorama *Panorama
	// Faces look along +X, -X, +Y, -Y, +Z and -Z. The first four stand upright; the last two
	// are as one sees them by facing +X and tilting the head.
	Faces [6]Texture
	// Radiance scales the texels of either.
	Radiance float32
}

// Panorama is an equirectangular picture in linear light, of at most 4096 texels a side. Its rows run
// from +Z down to -Z. Its middle column looks along +X, and the one a quarter from the left along +Y.
type Panorama struct {
	Size   image.Point
	Pixels []mgl32.Vec3
}

// Fog dims what the eye sees, and scatters the light of sun, sky and lamps toward it. The zero Fog is clear air.
type Fog struct {
	// Density is the share of light that it takes out in a unit of length, at the height Base.
	Density float32
	// With Height above 0 the density falls to 1/e over that rise.
	Base, Height float32
	// Color is the share of that light which is scattered, and not absorbed.
	Color mgl32.Vec3
	// Forward is the mean cosine of the scattering, from 0 to 0.9. It brightens shafts that are seen toward their light.
	Forward float32
}

// Volume is the inside of glass or a liquid.
type Volume struct {
	// Absorption leaves exp(-Absorption × d) of the light after a length d.
	Absorption mgl32.Vec3
	// Haze is the Density of a fog for an eye that is inside, and Color its colour.
	Haze  float32
	Color mgl32.Vec3
}
