package movers

import "glint/server/internal/game"

func init() {
	game.Register(game.Class{
		Names: []string{"func_water"}, Brushes: true,
		Help: "A body of liquid that slides as a func_door does, and pushes nothing. Its brushes need a liquid's contents.",
		New: func() game.Actor {
			return &water{Door: Door{Mover: Mover{Entity: game.Entity{Wait: forEver}, Speed: 25}}}
		},
		Notes:   map[string]string{"wait": "seconds before it flows back; with -1 it does so at the next use"},
		Accepts: doorAccepts, Reports: []string{"OnOpen", "OnOpened", "OnClose", "OnClosed"},
	})
}

type water struct {
	Door
	Lip         float32 `key:"lip" help:"how much less than its own size it moves"`
	Sounds      int     `key:"sounds" help:"1 or 2 makes it heard"`
	StartOpen   bool    `flag:"1" help:"starts at its far end"`
	StartOpenXP bool    `flag:"xp=2" help:"the same"`
}

func (l *water) Spawn(w *game.World) error {
	direction := l.TakeDirection()
	if err := l.setUp(w); err != nil {
		return err
	}
	if l.Sounds == 1 || l.Sounds == 2 {
		l.Voice = Voice{Start: "world/mov_watr.wav", End: "world/stp_watr.wav"}
	}
	l.Top.Origin = l.Bottom.Origin.Add(l.slide(direction, l.Lip))
	l.hang(w, DoorOptions{StartOpen: l.StartOpen || l.StartOpenXP, Toggles: l.Wait < 0})
	return nil
}
