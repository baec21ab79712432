package save

import (
	"maps"
	"reflect"
	"slices"

	"glint/server/internal/game"
	"glint/server/internal/script"
)

// Draft is a level that has been copied but not yet encoded, which takes far longer. It shares nothing that play changes.
type Draft struct {
	level   Level // without what the rest becomes
	world   world[game.Actor]
	script  *script.Snapshot
	sources script.Sources
}

// Capture copies and encodes a world between two ticks, and its script unless that is nil.
func Capture(w *game.World, host *script.Host) (Level, error) {
	draft, err := Copy(w, host)
	if err != nil {
		return Level{}, err
	}
	return draft.Encode()
}

// Copy is the part of Capture for which the game has to stand still.
func Copy(w *game.World, host *script.Host) (d *Draft, err error) {
	image, cloner := w.Image(), cloner{}
	d = &Draft{
		level: Level{Name: w.Level.Name, ID: w.Level.ID(), Map: w.Level},
		world: world[game.Actor]{image.State, image.Configstrings, make([]slot[game.Actor], len(image.Slots))},
	}
	cloner.detach(reflect.ValueOf(&d.world.State).Elem())
	for i, s := range image.Slots {
		saved := &d.world.Slots[i]
		if saved.Generation, saved.Teleports = s.Generation, s.Teleports; s.Actor != nil {
			saved.Class, saved.Fields = s.Actor.Core().Classname, cloner.clone(s.Actor)
		}
	}
	if host != nil {
		if d.script, err = host.Save(); d.script != nil {
			d.sources = host.Sources()
		}
	}
	return d, err
}

// Encode may run beside the game.
func (d *Draft) Encode() (level Level, err error) {
	level = d.level
	if level.World, err = encoding.Marshal(d.world); err != nil || d.script == nil {
		return level, err
	}
	for _, path := range slices.Sorted(maps.Keys(d.sources)) {
		level.Sources = append(level.Sources, Source{path, sourceID(d.sources[path]), d.sources[path]})
	}
	level.Script, err = encoding.Marshal(d.script)
	return level, err
}
