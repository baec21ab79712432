package movers

import (
	"slices"

	"glint/server/internal/game"
)

func init() {
	game.Register(game.Class{
		Names: []string{"func_areaportal"}, Brushes: true,
		Help: "Hides the entities beyond it while it is shut. It is open while any door that targets it is; any other use flips it.",
		New:  func() game.Actor { return new(areaPortal) },
	})
}

type areaPortal struct {
	game.Entity
	Number int `key:"style" help:"set by the compiler"`

	Doors []game.Handle // that hold it open
}

func (p *areaPortal) IsPortal() {}

func (p *areaPortal) Use(w *game.World, use game.Use) {
	if !use.Repeated {
		w.SetPortal(p.Number, !w.PortalOpen(p.Number))
	}
}

// holdPortals opens the portals among a door's targets, or shuts those that no other door holds open.
func (m *Mover) holdPortals(w *game.World, open bool) {
	for target := range w.Named(m.Target) {
		if p, ok := target.(*areaPortal); ok {
			if p.Doors = slices.DeleteFunc(p.Doors, func(door game.Handle) bool { return door == m.Handle() }); open {
				p.Doors = append(p.Doors, m.Handle())
			}
			w.SetPortal(p.Number, len(p.Doors) > 0)
		}
	}
}
