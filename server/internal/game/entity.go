// Package game is the core of the server's game: entities, their pool and their classes.
// The classes themselves are in its sub-packages, one for each family.
package game

import "glint/sharedgame"

// Entity is what every class has. A class embeds it, and adds only the state that it needs.
type Entity struct {
	State      sharedgame.EntityState
	Classname  string
	Targetname string
	Health     int
	// NextThink is when a Thinker next thinks. 0 is never.
	NextThink sharedgame.Time

	// Bounds is the space that the entity is seen in, as of the last World.Link.
	Bounds sharedgame.Box

	generation uint32
}

// Core returns e. It makes any struct that embeds an Entity an Actor.
func (e *Entity) Core() *Entity { return e }

// Handle returns a reference to e that outlives it safely.
func (e *Entity) Handle() Handle { return Handle{e.State.Number, e.generation} }

// Actor is an entity of some class.
type Actor interface {
	Core() *Entity
}

// Spawner is an Actor that sets itself up, once it has its slot and its keys.
// An error removes it again.
type Spawner interface {
	Spawn(w *World) error
}

// Thinker is an Actor that acts by itself, once each time that its NextThink comes.
type Thinker interface {
	Think(w *World)
}

// Handle refers to an entity. It goes stale when the entity is removed, even if its slot is used again.
// The zero Handle refers to nothing.
type Handle struct {
	Slot       sharedgame.EntityNumber
	Generation uint32
}
