package rig

import (
	"math"
	"slices"
)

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
	return to.after(from, Wrap(phase-from.Phase)/span)
}

// Track is a value keyed over a clip that plays once. Its keys are in order, in phases or in seconds.
type Track []Key

// At returns the value at a phase. Before its first key and after its last, a track stands still.
func (t Track) At(phase float32) float32 {
	next := slices.IndexFunc(t, func(key Key) bool { return key.Phase > phase })
	switch next {
	case 0:
		return t[0].Value
	case -1:
		return t[len(t)-1].Value
	}
	from, to := t[next-1], t[next]
	return to.after(from, (phase-from.Phase)/(to.Phase-from.Phase))
}

// after returns the value at a share of the way from an earlier key to this one.
func (k Key) after(from Key, share float32) float32 {
	if k.Ease == nil {
		k.Ease = Smooth
	}
	return from.Value + (k.Value-from.Value)*k.Ease(share)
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
