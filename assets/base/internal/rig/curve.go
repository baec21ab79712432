package rig

import "math"

// Curve is a value keyed over a loop. Its keys are in order, with phases from 0 up to but not including 1.
type Curve []Key

// Key is one value of a Curve.
type Key struct {
	Phase, Value float32
	Ease         func(float32) float32 // how the value gets here from the key before; nil is Smooth
}

// At returns the value at any phase. After its last key a curve returns to its first.
func (c Curve) At(phase float32) float32 {
	phase = Wrap(phase)
	from, to := c[len(c)-1], c[0]
	for i, key := range c {
		if key.Phase <= phase {
			from, to = key, c[(i+1)%len(c)]
		}
	}
	span := Wrap(to.Phase - from.Phase)
	if span == 0 {
		return from.Value
	}
	if to.Ease == nil {
		to.Ease = Smooth
	}
	return from.Value + (to.Value-from.Value)*to.Ease(Wrap(phase-from.Phase)/span)
}

// Smooth starts and ends at rest.
func Smooth(t float32) float32 { return t * t * (3 - 2*t) }

// Accelerate starts at rest and ends abruptly, as a fall does.
func Accelerate(t float32) float32 { return t * t }

// Decelerate starts abruptly and ends at rest, as a recoil does.
func Decelerate(t float32) float32 { return t * (2 - t) }

// Wave swings between -1 and 1 once a loop, and peaks at phase 0.
func Wave(phase float32) float32 { return float32(math.Cos(2 * math.Pi * float64(phase))) }

// Wrap brings a phase into the loop from 0 to 1.
func Wrap(phase float32) float32 { return phase - float32(math.Floor(float64(phase))) }
