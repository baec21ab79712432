// Package scene is the renderer's input: plain data, free of cgo and of the game's rules.
//
// A Frame is filled anew for each picture. What it points to (worlds, models, materials and
// textures) must not change once drawn: the renderer keeps it, by address, until another World comes.
package scene

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
)

// Frame is one picture.
type Frame struct {
	Size    image.Point
	Seconds float64 // a clock for what adapts over time

	World        *World // nil draws only the quads
	Camera       Camera
	ExposureBias float32 // in stops
	Instances    []Instance
	Bones        []mgl32.Mat4
	Lights       []Light

	Quads []Quad // drawn in order, over the world
}

// Reset empties f and keeps its memory.
func (f *Frame) Reset() {
	*f = Frame{Instances: f.Instances[:0], Bones: f.Bones[:0], Lights: f.Lights[:0], Quads: f.Quads[:0]}
}

// Camera is a pinhole with square pixels.
type Camera struct {
	Eye  mgl32.Vec3
	Axes mgl32.Mat3 // its columns point forward, left and up
	FOV  float32    // the picture's horizontal angle, in degrees
}

// World is what stays the same throughout a level.
type World struct {
	Model  *Model
	Lights []Light
	Sky    *Sky // nil is black
	Sun    Sun
}

// Sun lights whatever sees the sky in its direction. The zero Sun is dark.
type Sun struct {
	Direction  mgl32.Vec3 // toward it, of unit length
	Irradiance mgl32.Vec3 // of a surface that faces it
}

// Sky is a box around the world, seen through faces with a sky material.
type Sky struct {
	// Faces look along +X, -X, +Y, -Y, +Z and -Z. The first four stand upright; the last two
	// are as one sees them by facing +X and tilting the head.
	Faces    [6]Texture
	Radiance float32 // of a white texel
}

// Light is a point that shines equally in all directions.
// At distance d it gives an irradiance of Intensity / (d² + Softening²).
type Light struct {
	Position  mgl32.Vec3
	Intensity mgl32.Vec3
	Softening float32
}

// Model is geometry with its looks.
type Model struct {
	Geometry  *model.Model
	Materials []Material // by mesh
	OneSided  bool       // the eye sees through its faces from behind, as with a map's
}

// Material is a Lambertian surface. Of its textures only Color is required.
type Material struct {
	Color Texture
	// Boost is added to the factor of 1 that scales Color. No surface reflects all light, whatever it is.
	Boost float32
	// Normals is linear, with x and y = 2·rg − 1 along +u and +v, and z = b. Bump scales x and y.
	Normals Texture
	Bump    float32
	// Holes cuts the surface out where its alpha is below a half.
	Holes Texture
	// Transparency is the share of light that passes straight through.
	Transparency float32

	// Glow times Emission is the radiance of the front.
	Glow     Texture
	Emission mgl32.Vec3
	// Lamp makes that light other things, as if Glow had its mean colour all over. The model must not deform.
	Lamp bool

	// Sky shows the World's sky and needs no texture. Its Emission lights the world, unseen.
	Sky bool
}

// Texture is a picture with straight alpha, in sRGB unless its use says otherwise.
type Texture = *image.NRGBA

// Instance is a model at a place, in a pose.
type Instance struct {
	// ID is the same for the same thing in the next frame, which is how motion is known.
	// No two instances of a frame share one.
	ID     uint32
	Model  *Model
	Origin mgl32.Vec3
	Axes   mgl32.Mat3 // a rotation

	// A model with several frames shows the blend of two.
	From, To int
	Blend    float32
	// A skeletal model has a skinning matrix for each joint in Frame.Bones, from here on.
	FirstBone int
}

// Quad is a rectangle of the 2D layer.
type Quad struct {
	Area    image.Rectangle // in pixels
	Texture Texture         // nil is white
	Source  image.Rectangle // in texels
	Color   mgl32.Vec4      // linear, with straight alpha
}
