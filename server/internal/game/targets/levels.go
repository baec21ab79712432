// Package targets holds the classes that do something when they are fired.
package targets

import (
	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"target_changelevel"}, Needs: []string{"map"},
		Help: "Ends the level when used. In a match it kills the player who tries instead, unless sv_allowexit is set.",
		New:  func() game.Actor { return new(exit) },
	})
	game.Register(game.Class{
		Names: []string{"target_crosslevel_trigger"},
		Help:  "When used, sets its flags for the rest of the unit's levels, fires toggle 1 and is removed.",
		New:   func() game.Actor { return new(crossTrigger) },
	})
	game.Register(game.Class{
		Names: []string{"target_crosslevel_target"},
		Help:  "Fires toggle 1 and is removed, if all of its flags are set when players have entered the level.",
		New:   func() game.Actor { return &crossTarget{Entity: game.Entity{Delay: sharedgame.Second}} },
		Notes: map[string]string{"delay": "seconds after they enter"},
	})
}

type exit struct {
	game.Entity
	Map string `key:"map" help:"the next level, as NAME or NAME$START; a * before it begins a new unit, which clears the cross-level flags"`
}

func (x *exit) Use(w *game.World, use game.Use) {
	if w.Exit == "" {
		w.Mode().Exit(w, x, use.Activator, x.Map)
	}
}

// CrossFlags names the cross-level flags for an editor. The classes read them from Spawnflags.
type CrossFlags struct {
	Flag1 bool `flag:"1" help:"cross-level flag 1"`
	Flag2 bool `flag:"2" help:"cross-level flag 2"`
	Flag3 bool `flag:"4" help:"cross-level flag 3"`
	Flag4 bool `flag:"8" help:"cross-level flag 4"`
	Flag5 bool `flag:"16" help:"cross-level flag 5"`
	Flag6 bool `flag:"32" help:"cross-level flag 6"`
	Flag7 bool `flag:"64" help:"cross-level flag 7"`
	Flag8 bool `flag:"128" help:"cross-level flag 8"`
}

const crossMask = 255

type crossTrigger struct {
	game.Entity
	CrossFlags
}

func (t *crossTrigger) Use(w *game.World, use game.Use) {
	w.CrossLevel |= t.Spawnflags & crossMask
	w.Retire(t)
	w.UseTargets(t, game.Use{Activator: use.Activator, Type: game.UseToggle, Value: 1})
}

type crossTarget struct {
	game.Entity
	CrossFlags
}

func (t *crossTarget) Spawn(w *game.World) error {
	t.Revisit(w)
	return nil
}

// Revisit has it look at the flags again, when players come back to its level.
func (t *crossTarget) Revisit(w *game.World) { w.ThinkIn(t, t.Delay) }

func (t *crossTarget) Think(w *game.World) {
	if t.Spawnflags&crossMask&^w.CrossLevel == 0 {
		w.Fire(t, t.Firing(game.Use{Activator: t.Handle(), Type: game.UseToggle, Value: 1}), 0)
		w.Remove(t)
	}
}
