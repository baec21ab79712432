package renderer

import "math"

// The textbook's formulas, from which the tests take their right answers.

func radians(degrees float64) float64 { return degrees * math.Pi / 180 }

// squareFormFactor is that from a point to a parallel square centred above it.
func squareFormFactor(half, height float64) float64 {
	k := half / math.Hypot(half, height)
	return 4 / math.Pi * k * math.Atan(k)
}

// fresnelReflectance is the mean of Fresnel's sine and tangent laws, for an angle above 0.
func fresnelReflectance(incidence, index float64) float64 {
	if math.Sin(incidence) >= index {
		return 1
	}
	bent := math.Asin(math.Sin(incidence) / index)
	s, p := math.Sin(incidence-bent)/math.Sin(incidence+bent), math.Tan(incidence-bent)/math.Tan(incidence+bent)
	return (s*s + p*p) / 2
}

// brdf is that of the floor at the origin, toward one eye.
type brdf func(wi vec) float64

func lambert(albedo float64) brdf { return func(vec) float64 { return albedo / math.Pi } }

// whiteGGX has no Fresnel term, and height-correlated masking (Heitz 2014).
func whiteGGX(wo vec, roughness float64) brdf {
	alpha2 := math.Pow(roughness, 4)
	tan2 := func(w vec) float64 { return float64(w.Vec2().LenSqr() / (w[2] * w[2])) }
	lambda := func(w vec) float64 { return (math.Sqrt(1+alpha2*tan2(w)) - 1) / 2 }
	return func(wi vec) float64 {
		wm := wo.Add(wi).Normalize()
		d := 1 / (math.Pi * alpha2 * math.Pow(float64(wm[2]), 4) * math.Pow(1+tan2(wm)/alpha2, 2))
		return d / (1 + lambda(wo) + lambda(wi)) / float64(4*wo[2]*wi[2])
	}
}

const quadratureSteps = 200

// integral is the mean of f over the square from -1 to 1.
func integral(f func(s, t float32) float64) (sum float64) {
	at := func(i int) float32 { return (2*float32(i)+1)/quadratureSteps - 1 }
	for i := range quadratureSteps * quadratureSteps {
		sum += f(at(i%quadratureSteps), at(i/quadratureSteps))
	}
	return sum / (quadratureSteps * quadratureSteps)
}

// reflected is the floor's radiance under a source whose own is 1.
func reflected(source panel, f brdf) float64 {
	area := source.u.Cross(source.v).Mul(4)
	return integral(func(s, t float32) float64 {
		p := source.centre.Add(source.u.Mul(s)).Add(source.v.Mul(t))
		wi := p.Normalize()
		return f(wi) * float64(wi[2]*-wi.Dot(area)/p.LenSqr())
	})
}

// directionalAlbedo is the floor's radiance under an even sky of 1.
func directionalAlbedo(f brdf) float64 {
	return 2 * math.Pi * integral(func(s, t float32) float64 {
		cos := float64(s+1) / 2
		y, x := math.Sincos(math.Pi * float64(t))
		sin := math.Sqrt(1 - cos*cos)
		return cos * f(vec{float32(sin * x), float32(sin * y), float32(cos)})
	})
}
