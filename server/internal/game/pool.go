package game

import (
	"fmt"
	"iter"
	"strings"

	"glint/sharedgame"
)

// pool is the entities by slot: the world, the clients, and then all others.
type pool struct {
	slots    []slot
	limit    int
	reserved int // the slots of the world and the clients
	search   int // no unreserved slot below this is free
}

type slot struct {
	actor      Actor
	generation uint32
	teleports  uint8 // of its last entity, so that the next is told apart from it
}

func newPool(limit, clients int) pool {
	return pool{slots: make([]slot, 1+clients), limit: limit, reserved: 1 + clients, search: 1 + clients}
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
	s.actor = actor
	s.generation++
	e.State.Number, e.State.Teleports, e.generation = number, s.teleports+1, s.generation
}

func (p *pool) remove(e *Entity) {
	s := &p.slots[e.State.Number]
	s.actor, s.teleports = nil, e.State.Teleports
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
	if actor := p.At(h.Slot); actor != nil && actor.Core().generation == h.Generation {
		return actor
	}
	return nil
}

// All yields the entities in slot order.
func (p *pool) All() iter.Seq[Actor] {
	return func(yield func(Actor) bool) {
		for i := 0; i < len(p.slots); i++ {
			if actor := p.slots[i].actor; actor != nil && !yield(actor) {
				return
			}
		}
	}
}

// Named yields the entities with a targetname, in any letter case, in slot order.
func (p *pool) Named(name string) iter.Seq[Actor] {
	return func(yield func(Actor) bool) {
		for actor := range p.All() {
			if strings.EqualFold(actor.Core().Targetname, name) && !yield(actor) {
				return
			}
		}
	}
}
