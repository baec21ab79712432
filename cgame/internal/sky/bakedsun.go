package sky

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
)

// irradiancePerUnit is that of each unit of a light compiler's keys.
const irradiancePerUnit = 0.0005

const maxSunLight = 1e6

// bakedSun is the sun that a map's author gave the light compiler.
type bakedSun struct {
	direction  mgl32.Vec3 // toward it
	irradiance mgl32.Vec3 // zero if there is none
	blur       float32    // the degrees that soft shadows add to its radius
	ambient    mgl32.Vec3 // the radiance that sky faces add
}

func (b bakedSun) shines() bool { return b.irradiance != mgl32.Vec3{} }

// isMoon tells night by a weak, bluish sun.
func (b bakedSun) isMoon() bool {
	const brightestMoon = 200 * irradiancePerUnit
	return b.irradiance.Z() > b.irradiance.X() && b.irradiance.Z() <= brightestMoon
}

// bakedSun reads the keys of ArghRad, and their spellings in ericw-tools.
func (k keys) bakedSun(entities []bsp.Entity) bakedSun {
	strength := k.number(k.spelling("_sun_light", "_sunlight"), 0, 0, maxSunLight)
	color := hue(k.color(k.spelling("_sun_color", "_sunlight_color"), mgl32.Vec3{}))
	sun := bakedSun{direction: k.sunTravel(entities).Mul(-1), irradiance: color.Mul(strength * irradiancePerUnit)}

	// The compiler's diffuse light is a glow around the edges of shadows.
	const fullBlur, widestBlur = 2, 6
	diffuse, fade := k.number("_sun_diffuse", 0, 0, maxSunLight), k.number(k.spelling("_sun_diffade", "_sun_difwait"), 1, 0, 1000)
	sun.blur = min(fullBlur*min(diffuse/max(strength, 1), 1)/max(fade, 0.01), widestBlur)

	switch ambient := k.numbers(k.spelling("_sun_ambient", "_sunlight2"), "one number or three", 1, 3); len(ambient) {
	case 1:
		sun.ambient = color.Mul(ambient[0])
	case 3:
		sun.ambient = mgl32.Vec3(ambient)
	}
	for i, units := range sun.ambient {
		sun.ambient[i] = mgl32.Clamp(units, 0, maxSunLight) * irradiancePerUnit / math.Pi
	}
	return sun
}

// sunTravel returns the way that the light goes.
func (k keys) sunTravel(entities []bsp.Entity) mgl32.Vec3 {
	if key := k.spelling("_sun_target", "_sun"); k.has(key) {
		if travel := aim(entities, k.Get(key)); travel.Len() > 0 {
			return travel
		}
		k.refuse(key, "the target of one entity and the targetname of another")
	}
	if angles := k.numbers(k.spelling("_sun_angle", "_sun_mangle", "_sunlight_mangle"), "a yaw and a pitch", 2, 3); angles != nil {
		return sharedgame.Rotation(mgl32.Vec3{-angles[1], angles[0], 0}).Col(0)
	}
	if travel := k.direction("_sun_vector"); travel.Len() > 0 {
		return travel
	}
	return mgl32.Vec3{0, 0, -1}
}

// aim returns the direction to the entity of a name from the one that targets it, or zero.
func aim(entities []bsp.Entity, name string) mgl32.Vec3 {
	var ends [2]mgl32.Vec3
	for end, key := range []string{"target", "targetname"} {
		i := slices.IndexFunc(entities, func(e bsp.Entity) bool { return e.Get(key) == name })
		if i < 0 {
			return mgl32.Vec3{}
		}
		var err error
		if ends[end], err = entities[i].Vector("origin", mgl32.Vec3{}); err != nil || !sharedgame.InWorld(ends[end]) {
			return mgl32.Vec3{}
		}
	}
	return unit(ends[1].Sub(ends[0]))
}
