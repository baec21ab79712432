package game

import (
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"

	"glint/assets"
	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/protocol"
)

// Rules are the settings that a level starts with.
type Rules struct {
	MaxClients  int
	MaxEntities int
	Gravity     int    // unless the map has its own
	Dialect     string // "" leaves it to the map
}

// World is one level being played.
type World struct {
	pool
	Level   *assets.Level
	Dialect sharedgame.Dialect
	Gravity int
	Tick    int64

	Configstrings protocol.Configstrings
	// Changed lists the configstrings set since the server last emptied it.
	Changed []protocol.ConfigIndex
	// UnknownClasses lists what the map asks for and no class answers to.
	UnknownClasses []string

	library *assets.Library
	log     *log.Logger
	solids  collide.Scene
	models  []modelEntry // by sharedgame.ModelIndex
}

var errUnknownClass = errors.New("no such class")

// NewWorld spawns a level's entities. What is wrong with one of them is a warning.
func NewWorld(level *assets.Level, rules Rules, library *assets.Library, logger *log.Logger) *World {
	w := &World{
		pool:  newPool(rules.MaxEntities, rules.MaxClients),
		Level: level, Gravity: rules.Gravity,
		library: library, log: logger,
		solids: collide.Scene{Map: collide.New(level.Map)},
		models: make([]modelEntry, 1),
	}
	var err error
	if w.Dialect, err = chooseDialect(rules.Dialect, level.Map.Entities); err != nil {
		w.Warnf("%v", err)
	}
	w.SetConfigstring(protocol.ConfigMap, level.Name)
	w.SetConfigstring(protocol.ConfigMapHash, level.ID())
	w.SetConfigstring(protocol.ConfigDialect, w.Dialect.String())
	for style, pattern := range standardLightStyles {
		w.SetLightStyle(sharedgame.LightStyle(style), pattern)
	}
	w.spawnMap(level.Map.Entities)
	return w
}

func (w *World) spawnMap(entities []bsp.Entity) {
	for i, keys := range entities {
		class := keys.Get("classname")
		if sharedgame.IsFixedLight(keys) {
			continue
		}
		_, err := w.Spawn(keys, func(problem error) error {
			w.Warnf("entity %d (%s): %v", i, class, problem)
			return nil
		})
		switch {
		case errors.Is(err, errUnknownClass):
			w.UnknownClasses = append(w.UnknownClasses, class)
		case err != nil:
			w.Warnf("entity %d is left out: %v", i, err)
		}
	}
	slices.Sort(w.UnknownClasses)
	if w.UnknownClasses = slices.Compact(w.UnknownClasses); len(w.UnknownClasses) > 0 {
		w.Warnf("unknown classes are left out: %s", strings.Join(w.UnknownClasses, ", "))
	}
}

// Spawn makes the entity that keys describe. If some cannot be read,
// badKeys decides: it returns nil to go on with their defaults.
func (w *World) Spawn(keys bsp.Entity, badKeys func(error) error) (Actor, error) {
	name := keys.Get("classname")
	class := classes[name]
	if class == nil {
		return nil, fmt.Errorf("%w: %q", errUnknownClass, name)
	}
	actor := class.New()
	err := readKeys(actor, keys)
	if err != nil {
		err = badKeys(err)
	}
	if err == nil {
		err = w.add(actor)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return actor, nil
}

func (w *World) add(actor Actor) error {
	if _, ok := actor.(*worldspawn); ok {
		return w.Put(sharedgame.WorldEntity, actor)
	}
	number, err := w.freeSlot()
	if err != nil {
		return err
	}
	return w.Put(number, actor)
}

// Put spawns an entity in a given slot, such as a client's.
func (w *World) Put(number sharedgame.EntityNumber, actor Actor) error {
	e := actor.Core()
	switch {
	case w.At(number) != nil:
		return fmt.Errorf("slot %d is taken", number)
	case !sharedgame.InWorld(e.State.Origin):
		return fmt.Errorf("its origin is more than %d from the centre of the world", sharedgame.WorldExtent)
	}
	w.put(number, actor)
	if spawner, ok := actor.(Spawner); ok {
		if err := spawner.Spawn(w); err != nil {
			w.Remove(e)
			return err
		}
	}
	w.Link(e)
	return nil
}

// Remove ends an entity and frees its slot.
func (w *World) Remove(e *Entity) {
	e.State.Solid = sharedgame.SolidNot
	w.Link(e)
	w.remove(e)
}

// Think runs the entities whose time has come, in slot order.
func (w *World) Think() {
	for actor := range w.All() {
		if e := actor.Core(); e.NextThink != 0 && e.NextThink <= w.Time() {
			e.NextThink = 0
			if thinker, ok := actor.(Thinker); ok {
				thinker.Think(w)
			}
		}
	}
}

// Time returns the moment of the latest tick.
func (w *World) Time() sharedgame.Time { return sharedgame.Time(w.Tick) * sharedgame.Tick }

// SetConfigstring changes a text that every client is told.
func (w *World) SetConfigstring(index protocol.ConfigIndex, text string) {
	w.Configstrings.Set(index, text)
	w.Changed = append(w.Changed, index)
}

// Warnf logs a fault of the level that play survives.
func (w *World) Warnf(format string, args ...any) {
	w.log.Printf("warning: map %s: %s", w.Level.Name, fmt.Sprintf(format, args...))
}
