package physical

// Planet names an atmosphere and what lies under it.
type Planet uint8

// The planets.
const (
	Earth Planet = iota
	Stroggos
)

// Lengths are in kilometres.
const (
	planetRadius = 6360
	airHeight    = 80
	eyeHeight    = 0.1
	gasHeight    = 8 // over which the gas thins to 1/e
	ozoneMiddle  = 25
	ozoneSpread  = 15
)

// planet has coefficients per kilometre, where each part of the air is densest.
type planet struct {
	gas         rgb // scattering
	dust        rgb // scattering
	dustAbsorbs rgb
	dustHeight  float32
	dustForward float32 // the mean cosine of its scattering
	ozone       rgb     // absorption

	ground, cloud rgb // albedos
	hasSea        bool
	moon          rgb // the colour of its light, as the eye sees it at night
}

func (p Planet) describe() planet {
	if p == Stroggos {
		return planet{
			gas:  rgb{0.009, 0.005, 0.005},
			dust: rgb{0.058, 0.024, 0.013}, dustAbsorbs: rgb{0.003, 0.062, 0.094}, dustHeight: 4, dustForward: 0.62,
			ozone:  rgb{0.0006, 0.0004, 0},
			ground: rgb{0.12, 0.07, 0.05}, cloud: rgb{0.72, 0.5, 0.42}, moon: rgb{1, 0.8, 0.8},
		}
	}
	// Green is 550 nm, as in table 1 of Hillaire 2020. Red and blue are nearer the display's primaries than
	// the 680 and 440 nm there, which turn twilight magenta. The dust is a clear day's.
	return planet{
		gas:  rgb{0.0068, 0.013558, 0.029},
		dust: rgb{0.024, 0.031, 0.04}, dustAbsorbs: grey(0.002), dustHeight: 1.2, dustForward: 0.76,
		ozone:  rgb{0.0017, 0.001881, 0.00015},
		ground: rgb{0.012, 0.035, 0.055}, cloud: grey(1), hasSea: true, moon: rgb{0.56, 0.76, 1.1},
	}
}

// air returns the coefficients at a height.
func (p *planet) air(height float32) (gas, dust, extinction rgb) {
	dustShare := exp(-height / p.dustHeight)
	gas, dust = p.gas.scale(exp(-height/gasHeight)), p.dust.scale(dustShare)
	ozone := p.ozone.scale(saturate(1 - max(height-ozoneMiddle, ozoneMiddle-height)/ozoneSpread))
	return gas, dust, gas.add(dust).add(p.dustAbsorbs.scale(dustShare)).add(ozone)
}

// ray starts at a height, with the cosine mu to the zenith.
type ray struct{ height, mu float32 }

// horizon returns the mu of the horizon from a height.
func horizon(height float32) float32 {
	return -sqrt(height*(2*planetRadius+height)) / (planetRadius + height)
}

// heightAt is arranged so that float32 does not lose the height beside the radius.
func (r ray) heightAt(distance float32) float32 {
	radius := planetRadius + r.height
	gain := distance * (distance + 2*radius*r.mu)
	return max(r.height+gain/(radius+sqrt(radius*radius+gain)), 0)
}

// reach returns the distance at which the ray comes up to a greater height.
func (r ray) reach(height float32) float32 {
	b := (planetRadius + r.height) * r.mu
	return sqrt(b*b+(height-r.height)*(2*planetRadius+height+r.height)) - b
}

// length returns the distance to the ground or to space.
func (r ray) length() (distance float32, grounded bool) {
	if r.mu >= horizon(r.height) {
		return r.reach(airHeight), false
	}
	b := (planetRadius + r.height) * r.mu
	return -b - sqrt(max(b*b-r.height*(2*planetRadius+r.height), 0)), true
}

// sunAt returns the cosine of a light to the zenith at a distance, from that at the start and that to the ray.
func (r ray) sunAt(distance, muSun, cosine float32) float32 {
	return ((planetRadius+r.height)*muSun + distance*cosine) / (planetRadius + r.heightAt(distance))
}
