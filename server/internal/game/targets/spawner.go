package targets

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/nav"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"target_spawner"}, Needs: []string{"target"},
		Help:  "Spawns an entity when used, with its own origin and angles, and kills what is in the way of that.",
		New:   func() game.Actor { return new(spawner) },
		Notes: map[string]string{"target": "the classname of the new entity", "model": "is handed on to it"},
	})
}

type spawner struct {
	game.Entity
	Speed float32 `key:"speed" help:"throws it along angle instead of turning it, in units a second"`

	Throw mgl32.Vec3
}

func (s *spawner) Spawn(*game.World) error {
	s.Target = strings.ToLower(s.Target)
	if s.Speed != 0 {
		s.Throw = s.TakeDirection().Mul(s.Speed)
	}
	return nil
}

// Hull is that of what it spawns, so that the first one does not hold play up.
func (s *spawner) Hull(w *game.World) (hull nav.Hull, moves bool) {
	class := game.ClassNamed(s.Target)
	if class == nil || w.Rules.Mode.IsDeathmatch() {
		return hull, false
	}
	sample := class.New()
	if navigator, ok := sample.(game.Navigator); ok {
		sample.Core().Classname = s.Target
		return navigator.Hull(w)
	}
	return hull, false
}

func (s *spawner) Use(w *game.World, _ game.Use) {
	text := func(v mgl32.Vec3) string { return fmt.Sprint(v[0], v[1], v[2]) }
	keys := bsp.Entity{{Key: "classname", Value: s.Target}, {Key: "origin", Value: text(s.State.Origin)}, {Key: "angles", Value: text(s.State.Angles)}}
	if s.Model != "" {
		keys = append(keys, bsp.Pair{Key: "model", Value: s.Model})
	}
	actor, err := w.Spawn(keys, nil)
	if err != nil {
		if !errors.Is(err, game.ErrAbsent) {
			w.WarnOnce(s, "spawn", "it spawns nothing: %v", err)
		}
		return
	}
	e := actor.Core()
	if e.State.Solid == sharedgame.SolidBox {
		w.KillBox(e)
	}
	if s.Speed != 0 {
		e.State.Velocity = s.Throw
	}
}
