package physical

import "math"

// below returns the radiance of the sea or the land. above is the sky in the mirrored direction, and haze the horizon's.
func (c *clouds) below(view vec, above, haze rgb) rgb {
	down := -view.z
	distance := eyeHeight / down
	x, y := view.x*distance, view.y*distance
	sun := c.keyIrradiance.scale(1 - overcast(c.cover))
	seen := c.ambient.add(sun.scale(max(c.key.z, 0) / math.Pi)).mul(c.air.ground)
	if c.air.hasSea {
		swell := (c.wisps.at(x*1500+y*500, y*3000) - 0.5) * ramp(down, 0, 0.12)
		// Waves tilt toward the eye, so even the far sea is no perfect mirror.
		seen = seen.mix(above, fresnel(saturate(down+0.14+0.07*swell))).add(sun.scale(glitter(view, c.key) * (1 + swell)))
	} else {
		seen = seen.scale(0.6 + 0.8*mix(0.5, c.heaps.at(x*90, y*90), ramp(down, 0, 0.1)))
	}
	return haze.mix(seen, decay(distance/14))
}

// fresnel is Schlick's, for water.
func fresnel(cosine float32) float32 {
	m := 1 - cosine
	return 0.02 + 0.98*m*m*m*m*m
}

// glitter returns the radiance of the sun's path on the sea for each unit of irradiance, by Cox and Munk 1954.
func glitter(view, sun vec) float32 {
	const slopeVariance = 0.03 // in a wind of 5 m/s
	half := sun.step(view, -1)
	length2 := half.dot(half)
	cos2 := half.z * half.z / length2
	if !(cos2 > 0.7) {
		return 0
	}
	slopes := exp(-(1/cos2-1)/slopeVariance) / (math.Pi * slopeVariance * cos2 * cos2)
	// The constant stands for waves that hide each other; and the whole is dimmed, as it lights the map from below.
	return 0.3 * fresnel(sqrt(length2)/2) * slopes / (4 * (0.2 - view.z))
}
