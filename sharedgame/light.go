package sharedgame

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
)

// DefaultLightStrength is that of a light entity without a light key.
const DefaultLightStrength = 300

const maxLightStrength = 100_000

// NewLight returns the light that an entity's light and _color keys describe.
// Only the colour's hue counts, so it may run to 1 or to 255. Black is white, and 0 the default.
func NewLight(strength float32, color mgl32.Vec3) Light {
	if strength == 0 {
		strength = DefaultLightStrength
	}
	light := Light{Color: mgl32.Vec3{1, 1, 1}, Strength: mgl32.Clamp(strength, 0, maxLightStrength)}
	if brightest := max(color[0], color[1], color[2]); brightest > 0 {
		for i := range color {
			light.Color[i] = max(color[i], 0) / brightest
		}
	}
	return light
}

// IsFixedLight reports whether a map's entity is a light that nothing can switch.
// The client takes those from the map, and the server leaves them out.
func IsFixedLight(keys bsp.Entity) bool {
	return keys.Get("classname") == "light" && keys.Get("targetname") == "" && keys.Get("luaName") == ""
}
