package looks

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/console"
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

// sun reads worldspawn's keys, of which _sun_angle is the yaw and the rise of the light's travel.
func (l *Looks) sun() scene.Sun {
	if l.sky == nil || len(l.level.Map.Entities) == 0 {
		return scene.Sun{}
	}
	keys := l.level.Map.Entities[0]
	strength, badStrength := keys.Float("_sun_light", 0)
	color, badColor := keys.Vector("_sun_color", mgl32.Vec3{})
	angles, badAngles := console.ParseFloats(strings.Fields(cmp.Or(keys.Get("_sun_angle"), "0 -90")))
	if badAngles != nil || len(angles) < 2 {
		angles, badAngles = []float32{0, -90}, fmt.Errorf("_sun_angle %q is not a yaw and a pitch", keys.Get("_sun_angle"))
	}
	if err := errors.Join(badStrength, badColor, badAngles); err != nil {
		l.warn(fmt.Errorf("map %s: worldspawn: %w", l.level.Name, err))
	}
	if strength <= 0 {
		return scene.Sun{}
	}
	light, travel := sharedgame.NewLight(strength, color), sharedgame.Rotation(mgl32.Vec3{-angles[1], angles[0], 0}).Col(0)
	return scene.Sun{Direction: travel.Mul(-1), Irradiance: light.Color.Mul(light.Strength * irradiancePerUnit)}
}
