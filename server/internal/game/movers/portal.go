package movers

import "glint/server/internal/game"

func init() {
	game.Register(game.Class{
		Names: []string{"func_areaportal"}, Brushes: true,
		Help: "Hides the entities beyond it while it is shut. A door that targets it opens and shuts it; any other use flips it.",
		New:  func() game.Actor { return new(areaPortal) },
	})
}

type areaPortal struct {
	game.Entity
	Number int `key:"style" help:"set by the compiler"`
}

func (p *areaPortal) PortalNumber() int { return p.Number }

func (p *areaPortal) Use(w *game.World, _ game.Use) { w.SetPortal(p.Number, !w.PortalOpen(p.Number)) }
