package game

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"glint/sharedgame"
)

// nameIndex holds the slots of each targetname in order, so that a firing costs the same in a map of any size.
type nameIndex map[nameKey][]sharedgame.EntityNumber

// nameKey is a hash that ignores letter case. Only "" has the key 0.
type nameKey uint32

func keyOf(name string) nameKey {
	const prime = 16777619 // FNV-1a's
	var key nameKey
	for _, letter := range name {
		key = (key^nameKey(unicode.ToLower(unicode.ToUpper(letter))))*prime | 1<<31
	}
	return key
}

func sameName(a, b string) bool { return strings.EqualFold(a, b) }

// file moves an entity's slot to the list of a name.
func (p *pool) file(e *Entity, name string) {
	number := e.State.Number
	s := &p.slots[number]
	if at, found := slices.BinarySearch(p.names[s.name], number); found {
		if p.names[s.name] = slices.Delete(p.names[s.name], at, at+1); len(p.names[s.name]) == 0 {
			delete(p.names, s.name)
		}
	}
	if s.name = keyOf(name); s.name != 0 {
		at, _ := slices.BinarySearch(p.names[s.name], number)
		p.names[s.name] = slices.Insert(p.names[s.name], at, number)
	}
}

// Rename gives an entity another targetname.
func (p *pool) Rename(actor Actor, name string) {
	e := actor.Core()
	if e.Targetname = name; p.Exists(e) {
		p.file(e, name)
	}
}

// Named yields the entities with a targetname, in any letter case and in slot order. None has the name "".
// The loop may add, remove and rename entities.
func (p *pool) Named(name string) iter.Seq[Actor] {
	return func(yield func(Actor) bool) { p.visitNamed(name, yield) }
}

func (p *pool) visitNamed(name string, yield func(Actor) bool) {
	for key, next := keyOf(name), sharedgame.EntityNumber(0); key != 0; {
		list := p.names[key]
		at, _ := slices.BinarySearch(list, next)
		if at == len(list) {
			return
		}
		next = list[at] + 1
		if s := &p.slots[list[at]]; sameName(s.entity.Targetname, name) && !yield(s.actor) {
			return
		}
	}
}

// FirstNamed returns the first entity with a targetname, or nil.
func (p *pool) FirstNamed(name string) Actor {
	for actor := range p.Named(name) {
		return actor
	}
	return nil
}

// AnyNamed returns one of the first eight entities of a name, at random, or nil. It is how a path forks.
func (w *World) AnyNamed(name string) *Entity {
	var forks [8]*Entity
	count := 0
	for actor := range w.Named(name) {
		if forks[count], count = actor.Core(), count+1; count == len(forks) {
			break
		}
	}
	if count > 1 {
		return forks[w.Random.IntN(count)]
	}
	return forks[0]
}
