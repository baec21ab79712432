package game

import (
	"reflect"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// A class implements those of these interfaces that it needs.
type (
	// PreSpawner adjusts its keys, before Spawn.
	PreSpawner interface{ PreSpawn(w *World) }
	// Spawner sets itself up, once it has its slot and its keys. An error removes it again; ErrAbsent does so silently.
	Spawner interface{ Spawn(w *World) error }
	// PostSpawner looks at other entities, once all of the map's have spawned. Teams are linked afterwards.
	PostSpawner interface{ PostSpawn(w *World) }
	// PreThinker acts each tick, before it moves and thinks.
	PreThinker interface{ PreThink(w *World) }
	// Thinker acts once each time that its NextThink comes.
	Thinker interface{ Think(w *World) }
	// PostThinker acts each tick, after it has moved and thought.
	PostThinker interface{ PostThink(w *World) }
	// Toucher hears of what enters it as a trigger, and of what it bumps into or is bumped by.
	Toucher interface{ Touch(w *World, touch Touch) }
	// Usable can be fired as a target, or by the use key.
	Usable interface{ Use(w *World, use Use) }
	// Blockable is a mover that hears, once a tick, of what it cannot push. It has been held back already.
	Blockable interface{ Blocked(w *World, by *Entity) }
	// Sufferer hears of damage that it survives.
	Sufferer interface{ Pain(w *World, damage Damage) }
	// Mortal hears of all damage that leaves it without health.
	Mortal interface{ Die(w *World, damage Damage) }
	// Receiver handles signals.
	Receiver interface{ OnSignal(w *World, signal Signal) }
)

// Touch is a contact between two entities.
type Touch struct {
	Other  *Entity
	Normal mgl32.Vec3 // of what was hit, where that is known
	Sky    bool
}

// Callback names one of the methods above.
type Callback uint8

// The callbacks.
const (
	CallPreSpawn Callback = iota
	CallSpawn
	CallPostSpawn
	CallPreThink
	CallThink
	CallPostThink
	CallTouch
	CallUse
	CallBlocked
	CallPain
	CallDie
	CallSignal
)

var callbackInterfaces = [...]reflect.Type{
	reflect.TypeFor[PreSpawner](), reflect.TypeFor[Spawner](), reflect.TypeFor[PostSpawner](),
	reflect.TypeFor[PreThinker](), reflect.TypeFor[Thinker](), reflect.TypeFor[PostThinker](),
	reflect.TypeFor[Toucher](), reflect.TypeFor[Usable](), reflect.TypeFor[Blockable](),
	reflect.TypeFor[Sufferer](), reflect.TypeFor[Mortal](), reflect.TypeFor[Receiver](),
}

// Behaviour is a set of callbacks that an entity can take by name, in place of its class's.
// Its fields are in the order of the Callback constants.
type Behaviour struct {
	PreSpawn                              func(w *World, self Actor)
	Spawn                                 func(w *World, self Actor) error
	PostSpawn, PreThink, Think, PostThink func(w *World, self Actor)
	Touch                                 func(w *World, self Actor, touch Touch)
	Use                                   func(w *World, self Actor, use Use)
	Blocked                               func(w *World, self Actor, by *Entity)
	Pain, Die                             func(w *World, self Actor, damage Damage)
	OnSignal                              func(w *World, self Actor, signal Signal)
}

// RegisterBehaviour makes a behaviour known, at start, and returns its name.
func RegisterBehaviour(name string, behaviour Behaviour) string {
	if name == "" || behaviourSet[name] != nil {
		panic("a behaviour needs a name of its own, not " + name)
	}
	behaviourSet[name] = &behaviour
	return name
}

// Removal is the behaviour that removes its entity when that thinks.
var Removal = RegisterBehaviour("remove", Behaviour{Think: func(w *World, self Actor) { w.Remove(self) }})

// Override replaces one callback of an entity's class.
type Override struct {
	Callback  Callback
	Behaviour string // "" does nothing
}

// SetCallback makes e take a callback from a registered behaviour.
func (e *Entity) SetCallback(callback Callback, behaviour string) {
	e.ResetCallback(callback)
	e.Overrides = append(e.Overrides, Override{callback, behaviour})
}

// ClearCallback leaves e without a callback.
func (e *Entity) ClearCallback(callback Callback) { e.SetCallback(callback, "") }

// ResetCallback gives e its class's callback again.
func (e *Entity) ResetCallback(callback Callback) {
	e.Overrides = slices.DeleteFunc(e.Overrides, func(o Override) bool { return o.Callback == callback })
}

// HasCallback reports whether anything would answer a callback of an entity.
func (w *World) HasCallback(actor Actor, callback Callback) bool {
	self := w.Get(actor.Core().Handle())
	if self == nil {
		return false
	}
	if b := self.Core().override(callback); b != nil {
		return !reflect.ValueOf(b).Elem().Field(int(callback)).IsNil()
	}
	return reflect.TypeOf(self).Implements(callbackInterfaces[callback])
}

var noBehaviour Behaviour

// override returns the behaviour that a callback comes from, or nil if that is the class.
func (e *Entity) override(callback Callback) *Behaviour {
	for _, o := range e.Overrides {
		if o.Callback != callback {
			continue
		}
		if b := behaviourSet[o.Behaviour]; b != nil {
			return b
		}
		return &noBehaviour
	}
	return nil
}

// call runs a callback without an argument, of an entity that may be gone, and reports whether it has one.
func call[Method any](w *World, e *Entity, callback Callback, method func(Method, *World)) bool {
	self := w.Get(e.Handle())
	if b := e.override(callback); b != nil && self != nil {
		swapped := [...]func(*World, Actor){
			CallPreSpawn: b.PreSpawn, CallPostSpawn: b.PostSpawn, CallPreThink: b.PreThink, CallThink: b.Think, CallPostThink: b.PostThink,
		}[callback]
		if swapped != nil {
			swapped(w, self)
		}
		return swapped != nil
	}
	native, ok := self.(Method)
	if ok {
		method(native, w)
	}
	return ok
}

// callWith is call for a callback with an argument.
func callWith[Method, Argument any](w *World, e *Entity, callback Callback, argument Argument,
	method func(Method, *World, Argument), pick func(*Behaviour) func(*World, Actor, Argument),
) bool {
	self := w.Get(e.Handle())
	if b := e.override(callback); b != nil && self != nil {
		swapped := pick(b)
		if swapped != nil {
			swapped(w, self, argument)
		}
		return swapped != nil
	}
	native, ok := self.(Method)
	if ok {
		method(native, w, argument)
	}
	return ok
}

func (w *World) callSpawn(self Actor) error {
	if b := self.Core().override(CallSpawn); b != nil && b.Spawn != nil {
		return b.Spawn(w, self)
	} else if spawner, ok := self.(Spawner); ok && b == nil {
		return spawner.Spawn(w)
	}
	return nil
}

func (w *World) callTouch(e *Entity, touch Touch) {
	callWith(w, e, CallTouch, touch, Toucher.Touch, func(b *Behaviour) func(*World, Actor, Touch) { return b.Touch })
}

func (w *World) callUse(e *Entity, use Use) bool {
	return callWith(w, e, CallUse, use, Usable.Use, func(b *Behaviour) func(*World, Actor, Use) { return b.Use })
}

func (w *World) callBlocked(e, by *Entity) {
	callWith(w, e, CallBlocked, by, Blockable.Blocked, func(b *Behaviour) func(*World, Actor, *Entity) { return b.Blocked })
}

func (w *World) callPain(e *Entity, damage Damage) {
	callWith(w, e, CallPain, damage, Sufferer.Pain, func(b *Behaviour) func(*World, Actor, Damage) { return b.Pain })
}

func (w *World) callDie(e *Entity, damage Damage) {
	callWith(w, e, CallDie, damage, Mortal.Die, func(b *Behaviour) func(*World, Actor, Damage) { return b.Die })
}

func (w *World) callSignal(e *Entity, signal Signal) {
	callWith(w, e, CallSignal, signal, Receiver.OnSignal, func(b *Behaviour) func(*World, Actor, Signal) { return b.OnSignal })
}
