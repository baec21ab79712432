package game

import (
	"fmt"
	"iter"

	"glint/sharedgame"
)

// pool is the entities by slot: the world, the clients, and then all others.
type pool struct {
	slots    []slot
	limit    int
	reserved int // the slots of the world and the clients
	search   int // no unreserved slot below this is free
	names    nameIndex
	spares   spares // has no bearing on play, so it is not saved
}

type slot struct {
	actor      Actor
	entity     *Entity
	generation uint32
	name       nameKey // under which it is in the index
	teleports  uint8   // of its last entity, so that the next is told apart from it
	everyTick  bool    // its class has PreThink or PostThink
	hasMotion  bool    // as of its last Link, so that the search for movers need not touch every entity
	// The group that it moves in: the slots of its first member and of the next, or 0.
	leader, follower sharedgame.EntityNumber
}

func newPool(limit, clients int) pool {
	return pool{slots: make([]slot, 1+clients), limit: limit, reserved: 1 + clients, search: 1 + clients, names: nameIndex{}}
}

// freeSlot returns the lowest slot that is free and not reserved.
func (p *pool) freeSlot() (sharedgame.EntityNumber, error) {
	for p.search < len(p.slots) && p.slots[p.search].actor != nil {
		p.search++
	}
	if p.search >= p.limit {
		return 0, fmt.Errorf("all %d entity slots are in use (maxentities)", p.limit)
	}
	if p.search == len(p.slots) {
		p.slots = append(p.slots, slot{})
	}
	return sharedgame.EntityNumber(p.search), nil
}

func (p *pool) put(number sharedgame.EntityNumber, actor Actor) {
	s, e := &p.slots[number], actor.Core()
	s.generation++
	e.State.Number, e.State.Teleports, e.Generation = number, s.teleports+1, s.generation
	s.fill(actor)
	p.file(e, e.Targetname)
}

func (s *slot) fill(actor Actor) {
	_, before := actor.(PreThinker)
	_, after := actor.(PostThinker)
	s.actor, s.entity, s.everyTick = actor, actor.Core(), before || after
}

func (p *pool) remove(e *Entity) {
	if e.Flags.Has(FlagProjectile) {
		p.spares.recent = append(p.spares.recent, p.At(e.State.Number))
	}
	p.file(e, "")
	p.slots[e.State.Number] = slot{generation: e.Generation, teleports: e.State.Teleports}
	p.search = max(min(p.search, int(e.State.Number)), p.reserved)
}

// At returns the entity in a slot, or nil.
func (p *pool) At(number sharedgame.EntityNumber) Actor {
	if int(number) >= len(p.slots) {
		return nil
	}
	return p.slots[number].actor
}

// Get returns the entity that a handle refers to, or nil once that is gone.
func (p *pool) Get(h Handle) Actor {
	if int(h.Slot) >= len(p.slots) || p.slots[h.Slot].generation != h.Generation {
		return nil
	}
	return p.slots[h.Slot].actor
}

// Entity is Get for the core alone.
func (p *pool) Entity(h Handle) *Entity {
	if p.Get(h) == nil {
		return nil
	}
	return p.slots[h.Slot].entity
}

// Exists reports whether an entity has not been removed.
func (p *pool) Exists(actor Actor) bool { return p.Get(actor.Core().Handle()) != nil }

// All yields the entities in slot order.
func (p *pool) All() iter.Seq[Actor] {
	return p.Where(func(*Entity) bool { return true })
}

// Where yields the entities that pass a test, in slot order. The loop may add and remove entities.
func (p *pool) Where(test func(*Entity) bool) iter.Seq[Actor] {
	return func(yield func(Actor) bool) { p.visit(test, yield) }
}

func (p *pool) visit(test func(*Entity) bool, yield func(Actor) bool) {
	for i := 0; i < len(p.slots); i++ {
		if s := &p.slots[i]; s.actor != nil && test(s.entity) && !yield(s.actor) {
			return
		}
	}
}

// Players yields the clients' entities.
func (p *pool) Players() iter.Seq[Actor] {
	return func(yield func(Actor) bool) {
		for i := 1; i < p.reserved; i++ {
			if actor := p.slots[i].actor; actor != nil && !yield(actor) {
				return
			}
		}
	}
}
