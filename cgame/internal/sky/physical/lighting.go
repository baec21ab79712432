package physical

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	// spaceIrradiance is the sun's, in the renderer's units.
	spaceIrradiance = 2.1
	moonIrradiance  = 0.045
	// compression is the power that daylight is raised to. Dusk is some 10⁴ times darker than noon, and lamps are not.
	compression = 0.33
	maxGain     = 8000
	// Below these elevations the moon begins to count, and the sun no longer does.
	moonrise, nightfall = -3, -14
)

// source is the sun or the moon.
type source struct {
	*dome
	irradiance rgb // in space
}

// lighting is the light at one time of day.
type lighting struct {
	sources []source
	night   float32 // from 0 by day to 1
	glow    rgb     // of the night sky by itself

	// The light that casts shadows, at the ground.
	key           vec
	keyIrradiance rgb

	// The light on the clouds: its direction, its irradiance in space, and the sky's mean radiance.
	toward          vec
	direct, ambient rgb
}

// Light returns the direction of the sun, or by night of the moon.
func (c Conditions) Light() mgl32.Vec3 { return c.light().vec3() }

func (c Conditions) light() vec {
	if c.Moon || c.Elevation >= moonrise {
		return direction(c.Elevation, c.Azimuth)
	}
	// A full moon keeps across from the sun, at a height that casts good shadows.
	return direction(22-c.Elevation/5, c.Azimuth+150)
}

func (a *atmosphere) lighting(c Conditions) *lighting {
	l := new(lighting)
	if c.Moon {
		l.addMoon(a, c.light(), 1)
		return l
	}
	if c.Elevation > nightfall {
		l.addSun(a, c.Elevation, c.Azimuth)
	}
	if c.Elevation < moonrise {
		l.addMoon(a, c.light(), ramp(c.Elevation, moonrise, -10))
	}
	return l
}

func (l *lighting) addSun(a *atmosphere, elevation, azimuth float32) {
	sun := direction(elevation, azimuth)
	dome, direct := a.dome(sun), a.sunlight(eyeHeight, sun.z)
	sky := dome.irradiance()
	gain := min(pow(direct.add(sky).luminance(), compression-1), maxGain) * ramp(elevation, nightfall, -8)
	space := grey(spaceIrradiance * gain)
	l.sources = append(l.sources, source{dome, space})
	gold := a.gold(elevation)
	for i, cell := range dome.dusty.cells {
		dome.dusty.cells[i] = cell.mul(gold)
	}
	l.key, l.keyIrradiance, l.ambient = sun, direct.mul(space).mul(gold), sky.mul(space).scale(1/math.Pi)

	// Clouds this low lose the sun minutes after it sets. These keep its last colours through twilight,
	// in proportion to the sky.
	l.toward, l.direct = sun, space.mul(gold)
	if elevation < 0 {
		l.toward = direction(elevation*0.2, azimuth)
		l.direct = space.scale(sky.luminance() / a.dome(direction(0, 0)).irradiance().luminance() * ramp(elevation, -9, -5))
	}
}

// gold is a tint that lengthens the golden hour, as if a low sun's light had come twice as far.
// Without it an evening at 15° looks like any other hour.
func (a *atmosphere) gold(elevation float32) rgb {
	loss := a.sunlight(eyeHeight, direction(max(elevation, 12), 0).z).div(a.sunlight(eyeHeight, 1))
	return grey(1).mix(loss.scale(1/loss.luminance()), ramp(elevation, -2, 10))
}

func (l *lighting) addMoon(a *atmosphere, moon vec, share float32) {
	dome, space := a.dome(moon), a.moon.scale(moonIrradiance*share)
	l.sources = append(l.sources, source{dome, space})
	l.night, l.glow = share, a.gas.scale(0.0008*share/max(a.gas.r, a.gas.b)).add(grey(0.0002*share))
	l.key, l.keyIrradiance = moon, a.sunlight(eyeHeight, moon.z).mul(space)
	l.ambient = l.ambient.add(dome.irradiance().mul(space).scale(1 / math.Pi)).add(l.glow)
	if l.direct == (rgb{}) {
		l.toward, l.direct = moon, space.scale(0.5*ramp(share, 0.93, 1))
	}
}

// clear returns the radiance of the sky without clouds or stars.
func (l *lighting) clear(view vec) rgb {
	sum := l.glow.scale(1.6 - view.z)
	for _, s := range l.sources {
		sum = sum.add(s.radiance(view).mul(s.irradiance))
	}
	return sum
}
