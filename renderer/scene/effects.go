package scene

import "github.com/go-gl/mathgl/mgl32"

// Effects show to the eye and in reflections. They cast no shadow and light nothing.
// Of more than 32,767 in a frame, the last sprites are left out.

// Paint is how a Sprite or a Beam looks.
type Paint struct {
	Texture Texture // nil is a soft, round dot, or a soft line
	// Glow times the texel and its alpha is the radiance that it adds.
	Glow mgl32.Vec3
	// Opacity times the texel's alpha is the share of the background that it covers, as smoke does,
	// with Color times the texel in the light of its surroundings.
	Opacity float32
	Color   mgl32.Vec3
}

// Sprite is a particle or a picture that faces the eye.
type Sprite struct {
	Paint
	Centre mgl32.Vec3
	Size   mgl32.Vec2
	Roll   float32 // in degrees, anticlockwise
	// Normal, unless it is zero, is the unit vector that it faces along instead.
	Normal mgl32.Vec3
}

// Beam is a strip that turns about its length to face the eye. Its texture's u runs from Start to End.
type Beam struct {
	Paint
	Start, End mgl32.Vec3
	Width      float32
}

// Decal stains the surfaces that lie within two units of its square.
type Decal struct {
	Texture Texture    // nil is a soft, round dot
	Color   mgl32.Vec4 // times the texel, it multiplies the surface's colour as far as its alpha says
	Centre  mgl32.Vec3
	Normal  mgl32.Vec3 // of unit length
	Right   mgl32.Vec3 // of the picture: of unit length and across the Normal, or zero for any
	Size    float32
}
