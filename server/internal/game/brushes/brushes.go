// Package brushes holds the classes that are made of a map's brushes.
package brushes

import (
	"errors"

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
			"func_door", "func_door_rotating", "func_door_secret", "func_button", "func_plat", "func_train",
			"func_rotating", "func_water", "func_conveyor", "func_object", "func_explosive", "func_breakable",
		},
		Help: "A solid brush model that stands where it was drawn, and does not move or break.",
		New:  func() game.Actor { return new(still) },
	})
}

// The spawnflags of a func_wall, which both dialects share.
const (
	wallSwitchable = 1 << iota
	wallToggles
	wallStartsOn
)

type wall struct {
	game.Entity
	Model string `key:"model" help:"set by the compiler"`
	Flags int    `key:"spawnflags" help:"1 or 2 hides it, unless 4 is set too"`
}

func (b *wall) Spawn(w *game.World) error {
	if b.Flags&(wallSwitchable|wallToggles) != 0 && b.Flags&wallStartsOn == 0 {
		return nil
	}
	return makeSolid(w, &b.Entity, b.Model)
}

type still struct {
	game.Entity
	Model string `key:"model" help:"set by the compiler"`
}

func (b *still) Spawn(w *game.World) error {
	b.State.Angles = mgl32.Vec3{} // on a mover they give the direction of travel
	return makeSolid(w, &b.Entity, b.Model)
}

func makeSolid(w *game.World, e *game.Entity, model string) error {
	if _, ok := sharedgame.BrushModel(model); !ok {
		return errors.New(`it has no brushes: its model key is not "*" and a number`)
	}
	e.State.Type, e.State.Solid = sharedgame.EntityPusher, sharedgame.SolidBrush
	_, err := w.SetModel(e, model)
	return err
}
