package game

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// Noise is something that monsters may hear.
type Noise struct {
	Maker    Handle
	At       mgl32.Vec3
	Loudness float32 // how far it carries
	Time     sharedgame.Time
}

const (
	noiseMemory = 500 * sharedgame.Millisecond
	maxNoises   = 32
	// Noises of one maker and tick that are nearer than this, such as a shotgun's pellets, are one.
	sameNoise = 128
)

// MakeNoise adds to State.Noises, and forgets those older than half a second.
func (w *World) MakeNoise(maker *Entity, at mgl32.Vec3, loudness float32) {
	now := w.Time()
	w.Noises = slices.DeleteFunc(w.Noises, func(n Noise) bool { return n.Time < now-noiseMemory })
	for i := range w.Noises {
		if n := &w.Noises[i]; n.Time == now && n.Maker == maker.Handle() && n.At.Sub(at).Len() < sameNoise {
			n.Loudness = max(n.Loudness, loudness)
			return
		}
	}
	if len(w.Noises) == maxNoises {
		w.Noises = slices.Delete(w.Noises, 0, 1)
	}
	w.Noises = append(w.Noises, Noise{maker.Handle(), at, loudness, now})
}
