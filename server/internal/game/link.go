package game

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// Link tells the world that an entity's place, model or solidity has changed.
func (w *World) Link(e *Entity) {
	s := &e.State
	m := &w.models[s.Model]
	reach := mgl32.Vec3{m.reach, m.reach, m.reach}
	e.Bounds = sharedgame.Box{Mins: s.Origin.Add(s.Box.Mins).Sub(reach), Maxs: s.Origin.Add(s.Box.Maxs).Add(reach)}

	bodies := w.solids.Bodies // in slot order
	at, had := slices.BinarySearchFunc(bodies, s.Number, func(b collide.Body, n sharedgame.EntityNumber) int {
		return int(b.Entity) - int(n)
	})
	switch body, solid := collide.BodyOf(s, m.brush); {
	case solid && had:
		bodies[at] = body
	case solid:
		w.solids.Bodies = slices.Insert(bodies, at, body)
	case had:
		w.solids.Bodies = slices.Delete(bodies, at, at+1)
	}
}

// Solids returns all that can block an entity, which is everything solid but itself.
// The result is valid until the next call.
func (w *World) Solids(except sharedgame.EntityNumber) *collide.Scene {
	w.solids.Ignore = except
	return &w.solids
}

// Collision returns the map's own geometry.
func (w *World) Collision() *collide.Map { return w.solids.Map }
