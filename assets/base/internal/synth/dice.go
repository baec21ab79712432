package synth

import (
	"hash/fnv"
	"math"
	"math/rand/v2"
)

// Dice makes what is left to chance, the same each time.
type Dice struct{ *rand.Rand }

// NewDice returns the dice of a name.
func NewDice(name string) Dice {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return Dice{rand.New(rand.NewPCG(hash.Sum64(), 0))}
}

// Between returns a number from low to high, with each octave as likely as the next.
func (d Dice) Between(low, high float64) float64 { return low * math.Pow(high/low, d.Float64()) }

// Near returns a value that is off by up to a share.
func (d Dice) Near(value, share float64) float64 { return value * (1 + share*(2*d.Float64()-1)) }

// Noise returns white noise.
func (d Dice) Noise(seconds float64) Wave {
	w := make(Wave, Frames(seconds))
	for i := range w {
		w[i] = d.Float32() - d.Float32()
	}
	return w
}

// Pink returns noise with the same energy in each octave.
func (d Dice) Pink(seconds float64) (pink Wave) {
	white := d.Noise(seconds)
	for hertz := 40.0; hertz < Rate/2; hertz *= 4 {
		pink.Add(white.Soften(hertz), 0, math.Sqrt(40/hertz))
	}
	return pink
}

// Wander strays about 1 by up to some depth, turning some times a second. It repeats after a period.
func (d Dice) Wander(period, turns, depth float64) Curve {
	knots := make([]float64, max(int(period*turns), 2))
	for i := range knots {
		knots[i] = d.Near(1, depth)
	}
	return func(t float64) float64 {
		whole, part := math.Modf(t / period * float64(len(knots)))
		from, to := knots[int(whole)%len(knots)], knots[int(whole+1)%len(knots)]
		return from + (to-from)*smooth(part)
	}
}

// Scatter strews grains over some time, at a rate a second. Most are faint, and a few stand out.
func (d Dice) Scatter(seconds float64, rate Curve, grain func() Wave) (w Wave) {
	const step = 0.0005
	for at := 0.0; at < seconds; at += step {
		if d.Float64() < rate(at)*step {
			w.Add(grain().Level(1), at+step*d.Float64(), d.Between(0.12, 1))
		}
	}
	return w
}
