// Package brushes holds the classes that are made of a map's brushes.
package brushes

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"func_wall"},
		Help:  "A solid brush model.",
		New:   func() game.Actor { return new(wall) },
	})
	game.Register(game.Class{
		Names: []string{
			"func_door_secret", "func_plat", "func_train",
			"func_rotating", "func_water", "func_conveyor", "func_object", "func_explosive", "func_breakable",
		},
		Help: "A solid brush model that stands where it was drawn, and does not move or break.",
		New:  func() game.Actor { return new(still) },
	})
}

type wall struct {
	game.Entity
	Switchable bool `flag:"1" help:"is hidden"`
	Toggles    bool `flag:"2" help:"is hidden"`
	StartsOn   bool `flag:"4" help:"is there all the same"`
}

func (b *wall) Spawn(w *game.World) error {
	if (b.Switchable || b.Toggles) && !b.StartsOn {
		return nil
	}
	return w.SetBrushes(b, sharedgame.SolidBrush)
}

type still struct{ game.Entity }

func (b *still) Spawn(w *game.World) error {
	b.State.Angles = mgl32.Vec3{} // on a mover they give the direction of travel
	return w.SetBrushes(b, sharedgame.SolidBrush)
}
