package synth

import "math"

// Curve is a pitch or a gain that changes with time.
type Curve func(seconds float64) float64

// each calls do for some samples. The curve itself is asked only every third of a millisecond.
func (c Curve) each(frames int, do func(i int, value float64)) {
	const stride = 16
	for start, from := 0, c(0); start < frames; start += stride {
		to := c(float64(start+stride) / Rate)
		for i := range min(stride, frames-start) {
			do(start+i, from+(to-from)*float64(i)/stride)
		}
		from = to
	}
}

// smooth rises from 0 to 1 as x does, with no corner.
func smooth(x float64) float64 {
	x = min(max(x, 0), 1)
	return x * x * (3 - 2*x)
}

// Steady never changes.
func Steady(value float64) Curve { return func(float64) float64 { return value } }

// Glide goes from one value toward another, and has gone about two thirds of the way after some time.
func Glide(from, to, seconds float64) Curve {
	return func(t float64) float64 { return to + (from-to)*math.Exp(-t/seconds) }
}

// Path goes smoothly through pairs of a time and a value.
func Path(points ...float64) Curve {
	return func(t float64) float64 {
		for i := 2; i < len(points); i += 2 {
			if t < points[i] {
				return points[i-1] + (points[i+1]-points[i-1])*smooth((t-points[i-2])/(points[i]-points[i-2]))
			}
		}
		return points[len(points)-1]
	}
}

// Sway swings about 1 by some depth.
func Sway(hertz, depth float64) Curve {
	return func(t float64) float64 { return 1 + depth*math.Sin(2*math.Pi*hertz*t) }
}

// Times returns the product of two curves.
func (c Curve) Times(other Curve) Curve { return func(t float64) float64 { return c(t) * other(t) } }

// Scale multiplies the curve.
func (c Curve) Scale(by float64) Curve { return c.Times(Steady(by)) }

// Power raises the curve to a power, which sharpens its peaks.
func (c Curve) Power(exponent float64) Curve {
	return func(t float64) float64 { return math.Pow(max(c(t), 0), exponent) }
}
