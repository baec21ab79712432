package physical

import "math"

// atmosphere follows Hillaire 2020, "A Scalable and Production Ready Sky and Atmosphere Rendering Technique".
// Its radiances are for a sun of irradiance 1 in space.
type atmosphere struct {
	planet
	clearness table // the transmittance to space
	rescatter table // the logarithm of Ψms, the mean radiance of light that has scattered before
}

func newAtmosphere(p planet) *atmosphere {
	a := &atmosphere{planet: p}
	// The squares put the cells where things change fastest: near the ground and the horizon.
	a.clearness = newTable(48, 24, func(u, v float32) rgb {
		height := v * v * airHeight
		return p.opticalDepth(ray{height, mix(horizon(height), 1, u*u)}).transmittance()
	})
	a.rescatter = newTable(28, 8, func(u, v float32) rgb {
		s := 2*u - 1
		light := a.multipleScattering(v*v*(airHeight-1)+0.01, s*max(s, -s))
		log := func(x float32) float32 { return float32(math.Log(float64(x) + 1e-12)) }
		return rgb{log(light.r), log(light.g), log(light.b)}
	})
	return a
}

// segment returns the middle and the length of one of n pieces of a ray, which grow from its start.
func segment(i, n int, length float32) (middle, size float32) {
	from, to := float32(i*i)/float32(n*n)*length, float32((i+1)*(i+1))/float32(n*n)*length
	return (from + to) / 2, to - from
}

func (p *planet) opticalDepth(r ray) (depth rgb) {
	const steps = 32
	length := r.reach(airHeight)
	for i := range steps {
		distance, size := segment(i, steps, length)
		_, _, extinction := p.air(r.heightAt(distance))
		depth = depth.add(extinction.scale(size))
	}
	return depth
}

// sunlight returns the share of the sun that arrives at a height. It fades as the disc sets.
func (a *atmosphere) sunlight(height, muSun float32) rgb {
	const discRadius = 0.008
	edge := horizon(height)
	if muSun < edge-discRadius {
		return rgb{}
	}
	clear := a.clearness.at(sqrt(saturate((muSun-edge)/(1-edge))), sqrt(height/airHeight))
	return clear.scale(ramp(muSun-edge, -discRadius, discRadius))
}

// rescattered is kept as a logarithm because twilight falls by orders of magnitude from cell to cell.
func (a *atmosphere) rescattered(height, muSun float32) rgb {
	s := float32(math.Copysign(math.Sqrt(math.Abs(float64(muSun))), float64(muSun)))
	return a.rescatter.at(s/2+0.5, sqrt(height/airHeight)).scale(-1).transmittance()
}

// march visits the pieces of a ray, each with the share of light that its gas and its dust scatter to the start.
func (a *atmosphere) march(r ray, length float32, steps int, visit func(distance, height float32, gas, dust rgb)) (through rgb) {
	through = grey(1)
	for i := range steps {
		distance, size := segment(i, steps, length)
		height := r.heightAt(distance)
		gas, dust, extinction := a.air(height)
		left := extinction.scale(size).transmittance()
		weight := through.mul(left.complement()).div(extinction)
		visit(distance, height, gas.mul(weight), dust.mul(weight))
		through = through.mul(left)
	}
	return through
}

// multipleScattering sums all orders as a geometric series, taking them to be isotropic (section 5.5).
func (a *atmosphere) multipleScattering(height, muSun float32) rgb {
	const rings, spokes, steps = 12, 3, 12
	var second, returned rgb
	for ring := range rings {
		// The rings crowd at the horizon, where the air is longest.
		s := (float32(ring)+0.5)/rings*2 - 1
		r, share := ray{height, s * max(s, -s)}, 2*max(s, -s)/rings
		var cosines [spokes]float32
		for i := range cosines {
			cosines[i] = r.mu*muSun + cosineToSine(r.mu)*cosineToSine(muSun)*direction(0, (float32(i)+0.5)*180/spokes).x
		}
		length, grounded := r.length()
		through := a.march(r, length, steps, func(distance, height float32, gas, dust rgb) {
			scattered := gas.add(dust).scale(share)
			returned = returned.add(scattered)
			for _, cosine := range cosines {
				second = second.add(scattered.mul(a.sunlight(height, r.sunAt(distance, muSun, cosine))).scale(1 / (4 * math.Pi * spokes)))
			}
		})
		if grounded {
			second = second.add(through.mul(a.ground).mul(a.sunlight(0, muSun)).scale(share * max(muSun, 0) / math.Pi))
		}
	}
	return second.div(returned.complement())
}

// scattering returns the radiance along a ray from the eye. That of the dust lacks its phase function,
// which is too sharp for a small table.
func (a *atmosphere) scattering(mu, muSun, cosine float32) (smooth, dusty rgb) {
	const steps = 24
	r := ray{eyeHeight, mu}
	a.march(r, r.reach(airHeight), steps, func(distance, height float32, gas, dust rgb) {
		muThere := r.sunAt(distance, muSun, cosine)
		sun := a.sunlight(height, muThere)
		smooth = smooth.add(gas.mul(sun).scale(rayleighPhase(cosine))).add(gas.add(dust).mul(a.rescattered(height, muThere)))
		dusty = dusty.add(dust.mul(sun))
	})
	return smooth, dusty
}
