package props

import "glint/server/internal/game"

func init() {
	game.Register(game.Class{
		Names: []string{"info_null"},
		Help:  "A point for a light or a laser to aim at. It is gone after the first tick.",
		New:   func() game.Actor { return new(aimPoint) },
	})
	game.Register(game.Class{
		Names: []string{"info_notnull"},
		Help:  "A point that stays, for others to aim at or arrive at.",
		New:   func() game.Actor { return new(point) },
	})
	game.Register(game.Class{
		Names: []string{"func_group"}, Brushes: true,
		Help: "Brushes that belong together in the editor. The compiler makes them part of the world.",
		New:  func() game.Actor { return new(group) },
	})
}

type aimPoint struct{ game.Entity }

func (p *aimPoint) Spawn(w *game.World) error {
	w.RemoveIn(p, 0)
	return nil
}

type point struct{ game.Entity }

type group struct{ game.Entity }
