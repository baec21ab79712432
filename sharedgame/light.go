package sharedgame

import (
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
)

// defaultLightStrength is that of a light entity without a light key.
const defaultLightStrength = 300

const maxLightStrength = 100_000

// NewLight returns the light that an entity's light and _color keys describe.
// Only the colour's hue counts, so it may run to 1 or to 255. Black is white, and 0 the default.
func NewLight(strength float32, color mgl32.Vec3) Light {
	if strength == 0 {
		strength = defaultLightStrength
	}
	light := Light{Color: mgl32.Vec3{1, 1, 1}, Strength: mgl32.Clamp(strength, 0, maxLightStrength)}
	if brightest := max(color[0], color[1], color[2]); brightest > 0 {
		for i := range color {
			light.Color[i] = max(color[i], 0) / brightest
		}
	}
	return light
}

// Spot returns l as a spot at a place, and the angles that aim it at the entity of a map which has the name target.
// The cone is the angle from its axis at which it is half as bright, or 0 for the default.
func (l Light) Spot(at mgl32.Vec3, target string, cone float32, entities []bsp.Entity) (Light, mgl32.Vec3, error) {
	const defaultCone, fade = 10, 0.2
	if cone <= 0 {
		cone = defaultCone
	}
	for _, keys := range entities {
		if !strings.EqualFold(keys.Get("targetname"), target) {
			continue
		}
		goal, err := keys.Vector("origin", mgl32.Vec3{})
		if err != nil {
			return l, mgl32.Vec3{}, fmt.Errorf("its target %q: %w", target, err)
		}
		l.Inner, l.Outer = min(cone, 180)*(1-fade), min(cone*(1+fade), 180)
		return l, AnglesOf(goal.Sub(at)), nil
	}
	return l, mgl32.Vec3{}, fmt.Errorf("nothing is named %q, its target, so it shines every way", target)
}

// IsFixedLight reports whether a map's entity is a light that nothing can switch.
// The client takes those from the map, and the server leaves them out.
func IsFixedLight(keys bsp.Entity) bool {
	return keys.Get("classname") == "light" && keys.Get("targetname") == "" && keys.Get("luaName") == "" && keys.Get("customLightStyle") == ""
}
