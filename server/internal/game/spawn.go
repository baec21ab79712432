package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
)

// ErrAbsent is what Spawn returns for an entity that has no place in this game, such as a barrel in a deathmatch.
var ErrAbsent = errors.New("it is absent from this kind of game")

// filters are the spawnflags that keep an entity out of some games.
type filters struct {
	deathmatch, coop int
	skill            [3]int
}

func filtersOf(dialect sharedgame.Dialect) filters {
	if dialect == sharedgame.DialectXP {
		return filters{1 << 19, 1 << 20, [3]int{1 << 21, 1 << 22, 1 << 23}}
	}
	return filters{2048, 4096, [3]int{256, 512, 1024}}
}

func (f filters) all() int { return f.deathmatch | f.coop | f.skill[0] | f.skill[1] | f.skill[2] }

func (w *World) filtersOut(keys bsp.Entity) bool {
	flags, _ := keys.Int("spawnflags", 0) // a bad value is reported when the entity spawns
	f := filtersOf(w.Dialect)
	switch mode := w.Rules.Mode; {
	case mode.IsDeathmatch():
		return flags&f.deathmatch != 0
	case mode == sharedgame.ModeCoop && w.Dialect == sharedgame.DialectXP && flags&f.coop != 0: // Quake II never tests its bit
		return true
	}
	return flags&f.skill[min(max(w.Rules.Skill, 0), 2)] != 0
}

func (w *World) spawnMap(entities []bsp.Entity) {
	w.loading = true
	for _, doubt := range w.Level.Doubts {
		w.Warnf("%v", doubt)
	}
	for i, keys := range entities {
		class := keys.Get("classname")
		switch {
		case class != "worldspawn" && w.filtersOut(keys):
		case classes[class] == nil || classes[class].Internal:
			w.leaveOutUnknown(i, keys)
		case sharedgame.IsFixedLight(keys), isClientClass(class):
			w.warnOfUnknownKeys(class, keys, func() string { return mapEntityName(i, keys) + ": " + class })
		default:
			_, err := w.Spawn(keys, func(problem error) error {
				w.Warnf("%s: %s: %s", mapEntityName(i, keys), class, strings.ReplaceAll(problem.Error(), "\n", "; "))
				return nil
			})
			if _, full := w.freeSlot(); err != nil && full != nil {
				w.WarnOfLevel("pool", "%s and those after it are left out: %v", mapEntityName(i, keys), err)
			} else if err != nil && !errors.Is(err, ErrAbsent) {
				w.Warnf("%s is left out: %v", mapEntityName(i, keys), err)
			}
		}
	}
	slices.Sort(w.UnknownClasses)
	if w.At(sharedgame.WorldEntity) == nil {
		_ = w.Put(sharedgame.WorldEntity, new(worldspawn)) // the slot is free, and this class never refuses
	}
	for actor := range w.All() {
		call(w, actor.Core(), CallPostSpawn, PostSpawner.PostSpawn)
	}
	w.loading = false
	for actor := range w.All() {
		w.joinTeam(actor.Core())
	}
	for actor := range w.All() {
		w.joinParent(actor.Core())
	}
	for actor := range w.All() {
		w.announceJoined(actor.Core())
	}
}

const maxUnknownClasses = 256

func (w *World) leaveOutUnknown(index int, keys bsp.Entity) {
	switch class := keys.Get("classname"); {
	case slices.Contains(w.UnknownClasses, class):
	case len(w.UnknownClasses) == maxUnknownClasses:
		w.WarnOfLevel("classes", "more than %d classes are unknown; the others are left out in silence", maxUnknownClasses)
	default:
		w.UnknownClasses = append(w.UnknownClasses, class)
		w.Warnf("%s and all like it are left out: there is no class %q", mapEntityName(index, keys), class)
	}
}

// isClientClass reports whether the client builds a class from the map, so that the server has no part in it.
func isClientClass(name string) bool { return strings.HasPrefix(name, "client_") }

// mapEntityName names an entity that has no slot, so that a mapper can find it.
func mapEntityName(index int, keys bsp.Entity) string {
	name := fmt.Sprint("entity ", index)
	if keys.Get("targetname") != "" {
		name += fmt.Sprintf(" %q", keys.Get("targetname"))
	}
	if at, err := keys.Vector("origin", mgl32.Vec3{}); err == nil && keys.Has("origin") {
		name += fmt.Sprintf(" at %.0f %.0f %.0f", at[0], at[1], at[2])
	}
	return name
}

// Spawn makes the entity that keys describe. If some cannot be read, badKeys decides:
// it returns nil to go on with their defaults. A nil badKeys refuses.
func (w *World) Spawn(keys bsp.Entity, badKeys func(error) error) (Actor, error) {
	name := strings.ToLower(keys.Get("classname"))
	class := classes[name]
	switch {
	case class == nil || class.Internal:
		return nil, fmt.Errorf("no such class: %q", name)
	case isClientClass(name):
		return nil, fmt.Errorf("%s: only a map can place it, since the client runs it", name)
	}
	for _, key := range class.Needs {
		if keys.Get(key) == "" {
			return nil, fmt.Errorf("%s: it needs the key %q", name, key)
		}
	}
	actor := class.New()
	err := class.read(actor, keys, w.Dialect)
	actor.Core().Classname = name
	if err != nil && badKeys != nil {
		err = badKeys(err)
	}
	if err == nil {
		err = w.Add(actor)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	w.warnOfKeys(actor.Core(), class)
	return actor, nil
}

// Add spawns an entity of a registered type in the lowest free slot. A full pool refuses it.
func (w *World) Add(actor Actor) error {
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
	nameClass(actor)
	w.put(number, actor)
	e.Timestamp = w.Time()
	if e.GravityScale == 0 {
		e.GravityScale = 1
	}
	w.Link(e) // so that a warning can say where it is
	call(w, e, CallPreSpawn, PreSpawner.PreSpawn)
	if err := w.callSpawn(actor); err != nil {
		w.Remove(e)
		return err
	}
	if e.MaxHealth == 0 {
		e.MaxHealth = e.Health
	}
	e.Armor = e.ArmorWithin(e.Armor)
	w.Link(e)
	if !w.loading {
		w.introduce(e)
	}
	return nil
}

// introduce does for a late entity what spawnMap does for all at once.
func (w *World) introduce(e *Entity) {
	call(w, e, CallPostSpawn, PostSpawner.PostSpawn)
	if !w.Exists(e) {
		return
	}
	w.joinTeam(e)
	w.joinParent(e)
	w.announceJoined(e)
	if w.Script != nil {
		w.Script.Spawned(e)
	}
}

// Remove ends an entity and frees its slot. It leaves alone the world, the players and what is gone already.
func (w *World) Remove(actor Actor) {
	if int(actor.Core().State.Number) >= w.reserved {
		w.Dismiss(actor)
	}
}

// Retire ends an entity that has fired for the last time. It answers no more uses or touches,
// and stays only until its delay is over, so that its wires and its script still hear of that firing.
func (w *World) Retire(actor Actor) {
	e := actor.Core()
	e.ClearCallback(CallUse)
	e.ClearCallback(CallTouch)
	w.RemoveIn(e, e.Delay)
}

// Dismiss is Remove for a player too.
func (w *World) Dismiss(actor Actor) {
	if e := actor.Core(); w.Exists(e) {
		w.leaveGroup(e)
		w.index.remove(e.State.Number)
		w.remove(e)
	}
}
