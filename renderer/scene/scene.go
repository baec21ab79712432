// Package scene is the renderer's input: plain data, free of cgo and of the game's rules.
//
// A Frame is filled anew for each picture. What it points to (worlds, skies, models, materials and
// textures) must not change once drawn: the renderer keeps it, by address, until another World comes,
// and a Sky until another Sky does.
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
	Options

	// Again shows the world as it was last traced at this size, in place of World, so that new quads cost no rays.
	Again bool
	// Unseen copies the World and the Sky to the device and draws only the quads, as behind a loading screen.
	Unseen bool

	World  *World // nil draws only the quads
	Camera Camera
	// Time is the level's, in seconds. It moves waves, warp and flow.
	Time float64
	// TextureFrame steps the animated materials of the World.
	TextureFrame int
	// Styles scales the lights and materials of each style. Those beyond its end are at 1.
	Styles []float32

	Sky *Sky // nil is black
	// SkyAxes turns the Sky. The zero value leaves it as it is.
	SkyAxes mgl32.Mat3
	Sun     Sun
	Fog     Fog

	Instances []Instance
	Bones     []mgl32.Mat4
	Lights    []Light
	Sprites   []Sprite
	Beams     []Beam
	Decals    []Decal

	Quads []Quad // drawn in order, over the world
}

// Reset empties f and keeps its memory.
func (f *Frame) Reset() {
	*f = Frame{
		Styles: f.Styles[:0], Instances: f.Instances[:0], Bones: f.Bones[:0], Lights: f.Lights[:0],
		Sprites: f.Sprites[:0], Beams: f.Beams[:0], Decals: f.Decals[:0], Quads: f.Quads[:0],
	}
}

// TracedSize returns the size at which f is traced.
func (f *Frame) TracedSize() image.Point {
	if f.Scale == 0 || f.Photo > 0 {
		return f.Size
	}
	scaled := func(side int) int { return max(int(float32(side)*mgl32.Clamp(f.Scale, 0.5, 1)+0.5), 1) }
	return image.Pt(scaled(f.Size.X), scaled(f.Size.Y))
}

// Camera has square pixels.
type Camera struct {
	Eye  mgl32.Vec3
	Axes mgl32.Mat3 // its columns point forward, left and up
	FOV  float32    // the picture's horizontal angle, in degrees

	// In a photo, what lies at the depth Focus is sharp through a lens of the radius Aperture.
	Aperture, Focus float32
	// Within is the liquid around the Eye. It takes the place of the Fog, and is zero in air.
	Within Volume
}

// World is what stays the same throughout a level.
type World struct {
	Model  *Model
	Lights []Light
	// HasLiquids says that a Camera may come to be Within one.
	HasLiquids bool
	// Repertoire is copied to the device with the world, so that its first sight holds no frame up.
	// Frames may show other things too.
	Repertoire Repertoire
}

// Repertoire is what the frames of a World are likely to show.
type Repertoire struct {
	Models      []*Model
	ViewWeapons []*Model  // which are never shown in less detail
	Textures    []Texture // of sprites, beams and decals
}

// Model is geometry with its looks.
type Model struct {
	Geometry  *model.Model
	Materials []Material // by mesh
	OneSided  bool       // the eye sees through its faces from behind, as with a map's
}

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
	// TextureFrame steps the model's animated materials. All instances of a model show that of the last.
	TextureFrame int

	Role Role
	// Transparency is the share of light that passes through the whole model.
	Transparency float32
	// Ambient is the share of the picture's mean light that it shows by itself, besides what falls on it.
	Ambient float32
	// Shell is the radiance of a glowing skin around the model, at its rim.
	Shell mgl32.Vec3
}

// Role says which rays meet an Instance.
type Role uint8

// The roles.
const (
	Ordinary Role = iota
	// Shadowless is seen, and casts no shadow of sun or lamp.
	Shadowless
	// OwnBody shows in mirrors and shadows, but not to the eye that is inside it.
	OwnBody
	// ViewWeapon shows only to the eye, and in front of all that is 8 units away, if it reaches no further than 64.
	ViewWeapon
)

// Quad is a rectangle of the 2D layer.
type Quad struct {
	Area    image.Rectangle // in pixels
	Texture Texture         // nil is white
	Source  image.Rectangle // in texels
	Color   mgl32.Vec4      // linear, with straight alpha
	Turn    float32         // in radians, clockwise about the middle of the picture
}
