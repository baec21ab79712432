package looks

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/renderer/scene"
	"glint/sharedgame"
)

// radiancePerValue is the radiance of a white texel for each unit of a light face's value.
const radiancePerValue = 0.001

// irradiancePerUnit is that of each unit of a light key. It is half of what a face's value gives,
// since a light compiler takes a lamp's texture for about twice as bright as it is in linear light.
const irradiancePerUnit = radiancePerValue / 2

// bulbRadius softens the shadows of light entities.
const bulbRadius = 3

// Light returns the light of an entity. Only a spot heeds the angles.
//
// Maps were lit for an irradiance of strength − distance. This inverse square agrees with that at half
// the reach, and its softening keeps a light beside a wall from burning a spot into it.
func Light(position, angles mgl32.Vec3, light sharedgame.Light) scene.Light {
	half, softening := light.Strength/2, light.Strength/4
	intensity := half * irradiancePerUnit * (half*half + softening*softening)
	result := scene.Light{Position: position, Intensity: light.Color.Mul(intensity), Softening: softening, Radius: bulbRadius, Style: uint8(light.Style)}
	if light.Outer > 0 {
		result.Direction, result.Outer = sharedgame.Rotation(angles).Col(0), min(light.Outer, 180)
		result.Inner = mgl32.Clamp(light.Inner, 0, result.Outer)
	}
	return result
}

func (l *Looks) fixedLights() []scene.Light {
	var lights []scene.Light
	for i, keys := range l.level.Map.Entities {
		if !sharedgame.IsFixedLight(keys) {
			continue
		}
		light, err := l.fixedLight(keys)
		if err != nil {
			l.warn(fmt.Errorf("map %s: entity %d (light): %w", l.level.Name, i, err))
		}
		if sharedgame.InWorld(light.Position) && light.Intensity != (mgl32.Vec3{}) {
			lights = append(lights, light)
		}
	}
	return lights
}

// fixedLight goes on with the default of a key that it cannot read.
func (l *Looks) fixedLight(keys bsp.Entity) (scene.Light, error) {
	origin, badOrigin := keys.Vector("origin", mgl32.Vec3{})
	strength, badStrength := keys.Float("light", 0)
	color, badColor := keys.Vector("_color", mgl32.Vec3{})
	cone, badCone := keys.Float("_cone", 0)
	style, badNumber := keys.Int("style", 0)

	light := sharedgame.NewLight(strength, color)
	var angles mgl32.Vec3
	var badStyle, badTarget error
	light.Style, badStyle = sharedgame.LightStyleOf(style)
	if target := keys.Get("target"); target != "" {
		light, angles, badTarget = light.Spot(origin, target, cone, l.level.Map.Entities)
	}
	return Light(origin, angles, light), errors.Join(badOrigin, badStrength, badColor, badCone, badNumber, badStyle, badTarget)
}
