package physical

import "math"

const (
	starCount = 5000
	// faintestStar is its irradiance. Real stars would be lost in texels this large.
	faintestStar = 5e-9
)

// addStars adds them where the sky shows through by a share.
func (c *canvas) addStars(night float32, through []float32) {
	texelAngle := 2 * math.Pi / float32(c.width)
	for i := range starCount {
		z := hash(i, 0, 1)
		row := int(math.Acos(float64(z)) / float64(texelAngle))
		at := min(row, c.height/2-1)*c.width + int(hash(i, 0, 2)*float32(c.width))
		// Each magnitude has about three times the stars of the one before.
		irradiance := faintestStar * night * night * pow(hash(i, 0, 3)+0.004, -0.8) * ramp(z, 0.02, 0.3)
		colour := rgb{1, 0.8, 0.6}.mix(rgb{0.7, 0.85, 1.2}, sqrt(hash(i, 0, 4)))
		c.add(at, colour.scale(irradiance*through[at]/(texelAngle*texelAngle*max(cosineToSine(z), 0.5))))
	}
}

// milkyWay returns the radiance of a mottled band around a great circle.
func (v *vapour) milkyWay(view vec) rgb {
	off := view.dot(vec{0.62, -0.6, 0.5})
	band := decay(off * off * 45)
	mottle := v.wisps.at(view.x*130+view.z*60, view.y*130-view.z*90)
	return rgb{0.9, 0.85, 1}.scale(0.0009 * band * (0.3 + mottle*mottle) * ramp(view.z, 0, 0.4))
}
