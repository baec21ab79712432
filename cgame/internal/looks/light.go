package looks

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
	"glint/sharedgame"
)

// radiancePerValue is the radiance of a white texel for each unit of a light face's value.
const radiancePerValue = 0.001

// irradiancePerUnit is that of each unit of a light key. It is half of what a face's value gives,
// since a light compiler takes a lamp's texture for about twice as bright as it is in linear light.
const irradiancePerUnit = radiancePerValue / 2

// PointLight returns the light of a light entity.
//
// Maps were lit for an irradiance of strength − distance. This inverse square agrees with that at half
// the reach, and its softening keeps a light beside a wall from burning a spot into it.
func PointLight(position mgl32.Vec3, light sharedgame.Light) scene.Light {
	half, softening := light.Strength/2, light.Strength/4
	intensity := half * irradiancePerUnit * (half*half + softening*softening)
	return scene.Light{Position: position, Intensity: light.Color.Mul(intensity), Softening: softening}
}

func (l *Looks) fixedLights() []scene.Light {
	var lights []scene.Light
	for i, keys := range l.level.Map.Entities {
		if !sharedgame.IsFixedLight(keys) {
			continue
		}
		origin, badOrigin := keys.Vector("origin", mgl32.Vec3{})
		strength, badStrength := keys.Float("light", 0)
		color, badColor := keys.Vector("_color", mgl32.Vec3{})
		if err := errors.Join(badOrigin, badStrength, badColor); err != nil {
			l.warn(fmt.Errorf("map %s: entity %d (light): %w", l.level.Name, i, err))
		}
		if sharedgame.InWorld(origin) {
			lights = append(lights, PointLight(origin, sharedgame.NewLight(strength, color)))
		}
	}
	return lights
}
