package probe

import (
	"math"

	"glint/renderer/internal/lighttree"
)

// receiver is a point of a surface, or with the normal 0 one in the air, which faces every way.
type receiver struct{ p, n vec3 }

func (r receiver) cosine(wi vec3) float64 {
	if r.n == (vec3{}) {
		return 1
	}
	return max(wi.Dot(r.n), 0)
}

// irradiance is the luminous one from emitters with nothing in between.
func (r receiver) irradiance(emitters ...lighttree.Emitter) (sum float64) {
	for _, e := range emitters {
		if e.Softening > 0 {
			sum += luminance(widen(e.Light)) * r.bulbFactor(e)
		} else {
			sum += luminance(widen(e.Light)) * r.projectedSolidAngle(widen(e.A).Sub(r.p), widen(e.B).Sub(r.p), widen(e.C).Sub(r.p))
		}
	}
	return sum
}

// bulbFactor is the softened inverse square law, for a bulb whose radius is small beside its distance.
func (r receiver) bulbFactor(e lighttree.Emitter) float64 {
	offset := widen(e.A).Sub(r.p)
	wi, inner, outer := offset.Normalize(), float64(e.C[0]), float64(e.C[1])
	x := min(max((-wi.Dot(widen(e.B))-outer)/(inner-outer), 0), 1)
	return x * x * (3 - 2*x) * r.cosine(wi) / (offset.LenSqr() + float64(e.Softening*e.Softening))
}

// projectedSolidAngle is Lambert's formula for what a one-sided triangle has above the horizon: π times its form factor.
func (r receiver) projectedSolidAngle(corners ...vec3) float64 {
	if corners[0].Dot(corners[1].Cross(corners[2])) >= 0 {
		return 0
	}
	if r.n == (vec3{}) {
		return sphericalArea(corners...)
	}
	var above []vec3
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		a, b := from.Dot(r.n), to.Dot(r.n)
		if a >= 0 {
			above = append(above, from)
		}
		if a*b < 0 {
			above = append(above, from.Add(to.Sub(from).Mul(a/(a-b))))
		}
	}
	sum := 0.0
	for i, from := range above {
		to := above[(i+1)%len(above)]
		sum += angleBetween(from, to) * from.Cross(to).Normalize().Dot(r.n)
	}
	return math.Abs(sum) / 2
}
