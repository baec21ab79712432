package game

import (
	"errors"
	"fmt"

	"glint/sharedgame"
)

// Checker is a class with state that not every value suits, such as an index.
type Checker interface {
	// Check says what is wrong with an entity that has been restored. It may use the world's State and entities only.
	Check(w *World) error
}

func (image *Image) checkSize() error {
	rules, slots := &image.State.Rules, len(image.Slots)
	if rules.MaxClients < 1 || rules.MaxClients > sharedgame.MaxClients || rules.MaxEntities > sharedgame.MaxEntities ||
		slots <= rules.MaxClients || slots > rules.MaxEntities {
		return fmt.Errorf("%d slots do not make a world of %d entities and %d clients", slots, rules.MaxEntities, rules.MaxClients)
	}
	return nil
}

// check finds in a restored world what the rest of the game takes for impossible.
func (w *World) check() error {
	const maxTick = 1 << 32 // over three years
	switch {
	case w.At(sharedgame.WorldEntity) == nil:
		return errors.New("it has no worldspawn")
	case w.Tick < 0 || w.Tick > maxTick:
		return fmt.Errorf("its tick is %d", w.Tick)
	case w.Dialect > sharedgame.DialectXP || int(w.Rules.Mode) >= len(sharedgame.ModeNames()):
		return fmt.Errorf("its dialect is %d and its mode %d", uint8(w.Dialect), uint8(w.Rules.Mode))
	case len(w.Pending) > maxPending:
		return fmt.Errorf("%d delays are running", len(w.Pending))
	}
	for i := range w.slots {
		if s := &w.slots[i]; s.actor != nil {
			if err := w.checkEntity(s, sharedgame.EntityNumber(i)); err != nil {
				return fmt.Errorf("entity %d (%.80s): %w", i, s.entity.Classname, err)
			}
		}
	}
	return nil
}

func (w *World) checkEntity(s *slot, number sharedgame.EntityNumber) error {
	e := s.entity
	_, isWorld := s.actor.(*worldspawn)
	switch {
	case e.Handle() != Handle{number, s.generation} || s.generation == 0 || isWorld != (number == sharedgame.WorldEntity):
		return errors.New("it does not fit its slot")
	case classes[e.Classname] == nil:
		return errors.New("there is no such class")
	case e.State.Model >= sharedgame.MaxModels || e.State.Model != 0 && w.ModelName(e.State.Model) == "":
		return fmt.Errorf("there is no model %d", e.State.Model)
	case w.loops(e, func(e *Entity) Handle { return e.TeamChain }), w.loops(e, func(e *Entity) Handle { return e.Parent }):
		return errors.New("its team, or what it moves with, goes round in a circle")
	}
	if checker, ok := s.actor.(Checker); ok {
		return checker.Check(w)
	}
	return nil
}

// UnknownBehaviour returns the name of one that an entity has and that is not registered, or "".
func (e *Entity) UnknownBehaviour() string {
	for _, o := range e.Overrides {
		if o.Behaviour != "" && behaviourSet[o.Behaviour] == nil {
			return o.Behaviour
		}
	}
	for _, l := range e.Listeners {
		if behaviourSet[l.Behaviour] == nil {
			return l.Behaviour
		}
	}
	return ""
}

// loops reports whether following a link from an entity leads back to it.
func (w *World) loops(from *Entity, link func(*Entity) Handle) bool {
	e := from
	for range w.slots {
		if e = w.Entity(link(e)); e == nil || e == from {
			break
		}
	}
	return e == from
}
