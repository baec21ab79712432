package game

import (
	"slices"
	"strings"

	"glint/assets/bsp"
)

// This file warns of what looks like a slip of the mapper's.

// silentKeys are kept without a warning on any entity.
var silentKeys = strings.Fields(
	// The games that maps come from accept these everywhere.
	`random pausetime speed accel decel lip distance height dmg count style sounds noise volume attenuation
	light customlightstyle map item move_origin move_angles usetype usevalue gravity combattarget ` +
		// Only editors and compilers read these.
		`mapversion wad worldtype comment solid mangle color ambient minlight sunlight sun_mangle
	radius fade falloff cone cap phong gridsize blocksize`)

// warnOfKeys reports each unknown key of a class once, and wires that nothing would set off.
func (w *World) warnOfKeys(e *Entity, class *Class) {
	w.warnOfUnknownKeys(e.Classname, e.Custom, e.String)
	for _, wire := range e.Wires {
		if e.LuaName == "" && !sameName(wire.On, firedEvent) && !containsFold(class.Reports, wire.On) {
			w.WarnOnce(e, wire.On, "it never reports %s", wire.On)
		}
	}
}

func (w *World) warnOfUnknownKeys(class string, keys bsp.Entity, entity func() string) {
	for _, pair := range keys {
		key := strings.ToLower(pair.Key)
		if !strings.HasPrefix(key, "_") && !classes[class].reads(key) && !slices.Contains(silentKeys, key) {
			w.WarnOfLevel(class+" "+key, "%s: unknown key %q; start a key of your own with _", entity(), pair.Key)
		}
	}
}

// checkTargets finds the names that lead nowhere, long before a player sets their senders off.
func (w *World) checkTargets() {
	known := map[string]bool{"": true}
	for _, keys := range w.Level.Map.Entities {
		known[strings.ToLower(keys.Get("targetname"))] = true
	}
	for actor := range w.All() {
		known[strings.ToLower(actor.Core().Targetname)] = true
	}
	for actor := range w.All() {
		e := actor.Core()
		check := func(name string) {
			if !known[strings.ToLower(name)] {
				w.warnOfMissing(e, name)
			}
		}
		if classes[e.Classname].Notes["target"] == "" {
			check(e.Target)
		}
		check(e.Killtarget)
		check(e.Deathtarget)
		check(e.Pathtarget)
		for _, wire := range e.Wires {
			if !strings.HasPrefix(wire.Target, "!") {
				check(wire.Target)
				w.checkWire(e, wire)
			}
		}
	}
}

func (w *World) checkWire(from *Entity, wire Wire) {
	receivers := slices.Collect(w.Named(wire.Target))
	if len(receivers) > 0 && !slices.ContainsFunc(receivers, func(to Actor) bool { return to.Core().mayAccept(wire.Signal) }) {
		w.WarnOnce(from, wire.Signal, "nothing named %q accepts the signal %s", wire.Target, wire.Signal)
	}
}

func (e *Entity) mayAccept(signal string) bool {
	class := classes[e.Classname]
	return class.Internal || e.LuaName != "" || len(e.Listeners) > 0 ||
		containsFold(class.Accepts, signal) || containsFold(CommonSignals(), signal) ||
		slices.ContainsFunc(e.Wires, func(wire Wire) bool { return sameName(wire.On, signal) })
}

// warnOfMissing keeps quiet about a name that the map has: its entities have been removed or filtered out.
func (w *World) warnOfMissing(e *Entity, name string) {
	if w.firstTime(e.Handle(), name) &&
		!slices.ContainsFunc(w.Level.Map.Entities, func(keys bsp.Entity) bool { return sameName(keys.Get("targetname"), name) }) {
		w.Warnf("%v: nothing is named %q, its target", e, name)
	}
}

// Sought returns the first entity of a name that another needs, or with a warning nil.
func (w *World) Sought(by Actor, name string) Actor {
	found := w.FirstNamed(name)
	if found == nil {
		w.WarnOnce(by, name, "nothing is named %q, its target", name)
	}
	return found
}

func containsFold(names []string, name string) bool {
	return slices.ContainsFunc(names, func(n string) bool { return sameName(n, name) })
}
