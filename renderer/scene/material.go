package scene

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/texels"
)

// Texture is a picture with straight alpha, in sRGB unless its use says otherwise.
type Texture = *image.NRGBA

// Picture is a Texture, or its paletted form.
type Picture = texels.Picture

// Material is a GGX layer over a Lambertian base. Of its textures only Color is required,
// and with nothing else set it is purely Lambertian.
type Material struct {
	Kind  Kind
	Color Picture
	// Boost is added to the factor of 1 that scales Color. No surface reflects all light, whatever it is.
	Boost float32
	// Normals is linear, with x and y = 2·rg − 1 along +u and +v, and z = b. Bump scales x and y.
	Normals Picture
	Bump    float32
	// Holes cuts the surface out where its alpha is below a half.
	Holes Picture

	// Specular scales the gloss of what is not metal: at 1 it reflects 4% head-on.
	Specular float32
	// Roughness is the surface's, or with RoughAlpha the least that Color's alpha can make it.
	Roughness  float32
	RoughAlpha bool
	// Metalness is times the alpha of Normals, if there are any.
	Metalness float32

	// Transparency is the share of the surface that is clear, as its Kind describes. The rest is as above.
	Transparency float32
	// Tint is how far, from 0 to 1, the Color filters the light that passes the clear share.
	Tint float32
	// Inside is what lies behind the front of Glass or a Liquid.
	Inside Volume
	// Waves scales the ripples of a Liquid, and their caustics. 1 suits a pool.
	Waves float32

	// Warp makes the textures swirl, and Flow adds that many repeats a second to their coordinates.
	Warp bool
	Flow mgl32.Vec2

	// Glow times Emission is the radiance of the front. It lights whatever is near.
	Glow     Picture
	Emission mgl32.Vec3
	// Lamp has that light sought out, and not only met by chance, unless the model deforms.
	// All that is meant to light a room should be one.
	Lamp bool
	// Style names the entry of Frame.Styles that scales the Emission. 0 is steady.
	Style uint8

	// Animation, if not empty, takes the place of this material, an entry for each TextureFrame in turn.
	// Each has this one's Kind, Transparency and Style, and Holes if this one has. Any may be a Lamp.
	Animation []Material
	// Camera is what a Monitor shows, in each repeat of its texture.
	Camera *Camera
}

// Kind is what a surface does with light.
type Kind uint8

// The kinds.
const (
	// Plain lets light straight through its clear share.
	Plain Kind = iota
	// Pane is thin glass: its clear share reflects as two surfaces do, and bends nothing.
	// In a OneSided model it needs a face for each side.
	Pane
	// Glass bounds a solid of refractive index 1.5, and Liquid one of 1.33. Each face stands once, with
	// its front to the air, and is seen from both sides.
	Glass
	Liquid
	// Mirror reflects sharply, in its Color.
	Mirror
	// Monitor shows the view of a Camera.
	Monitor
	// Opening shows the sky and needs no texture. Its Emission lights the world, unseen.
	Opening
	// HiddenLamp gives the light of its Glow and Emission. No ray meets it.
	HiddenLamp
)
