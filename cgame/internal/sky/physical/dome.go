package physical

import "math"

// dome is the clear sky above the horizon under one light of irradiance 1 in space.
type dome struct {
	light         vec
	forward       float32
	smooth, dusty table // by the sine of half the azimuth from the light, and the root of the height
}

func (a *atmosphere) dome(light vec) *dome {
	const width, height = 20, 32
	d := &dome{light: light, forward: a.dustForward, dusty: table{width: width, height: height}}
	d.smooth = newTable(width, height, func(u, v float32) rgb {
		mu := v * v
		smooth, dusty := a.scattering(mu, light.z, mu*light.z+cosineToSine(mu)*cosineToSine(light.z)*(1-2*u*u))
		d.dusty.cells = append(d.dusty.cells, dusty)
		return smooth
	})
	return d
}

func (d *dome) radiance(view vec) rgb {
	level := view.x*d.light.x + view.y*d.light.y
	lengths := sqrt((view.x*view.x+view.y*view.y)*(d.light.x*d.light.x+d.light.y*d.light.y)) + 1e-12
	u, v := sqrt(saturate(0.5-0.5*level/lengths)), sqrt(view.z)
	return d.smooth.at(u, v).add(d.dusty.at(u, v).scale(miePhase(view.dot(d.light), d.forward)))
}

// irradiance returns that of level ground.
func (d *dome) irradiance() (sum rgb) {
	const samples, goldenAngle = 256, 137.50776
	for i := range samples {
		view := direction(0, float32(i)*goldenAngle).scale(sqrt((float32(i) + 0.5) / samples))
		view.z = sqrt(1 - view.dot(view))
		sum = sum.add(d.radiance(view))
	}
	return sum.scale(math.Pi / samples)
}
