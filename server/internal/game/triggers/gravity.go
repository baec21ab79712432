package triggers

import "glint/server/internal/game"

func init() {
	game.Register(game.Class{
		Names: []string{"trigger_gravity"}, Brushes: true, Needs: []string{"gravity"},
		Help: "Changes the gravity of what touches it, until another does.",
		New:  func() game.Actor { return new(gravity) },
	})
}

type gravity struct {
	Volume
	Scale   float32 `key:"gravity,zero" help:"1 is the level's own, 0 is none, and less pulls up"`
	Toggles bool    `flag:"8" help:"each use switches it"`
	Off     bool    `flag:"16" help:"starts off, until it is used"`
}

func (g *gravity) Spawn(w *game.World) error { return g.setUp(w, !g.Off) }

func (g *gravity) Use(w *game.World, use game.Use) { g.obey(w, use, g.Toggles) }

func (g *gravity) Touch(_ *game.World, touch game.Touch) { touch.Other.GravityScale = g.Scale }
