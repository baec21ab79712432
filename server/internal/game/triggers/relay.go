// Package triggers holds the classes that fire others.
package triggers

import "glint/server/internal/game"

func init() {
	game.Register(game.Class{
		Names: []string{"trigger_relay"},
		Help:  "Fires its targets when used, with the type and value that it got.",
		New:   func() game.Actor { return new(relay) },
	})
}

type relay struct{ game.Entity }

func (r *relay) Use(w *game.World, use game.Use) { w.UseTargets(r, use) }
