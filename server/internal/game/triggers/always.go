package triggers

import (
	"fmt"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"trigger_always"},
		Help:  "Fires once, as the level starts.",
		New:   func() game.Actor { return &always{Type: int(game.UseToggle)} },
		Notes: map[string]string{"delay": "seconds until then; 1 without it in xp, and at least 0.2 in q2"},
	})
}

type always struct {
	game.Entity
	Type  int `key:"useType,zero" help:"what it fires: 0 off, 1 on, 2 set, 3 toggle"`
	Value int `key:"useValue" help:"the value of that use"`
}

func (a *always) Spawn(w *game.World) error {
	switch {
	case a.Type < int(game.UseOff) || a.Type > int(game.UseToggle):
		return fmt.Errorf("its useType %d is not from 0 to 3", a.Type)
	case w.Dialect == sharedgame.DialectQ2:
		a.Delay = max(a.Delay, 200*sharedgame.Millisecond)
	case a.Delay <= 0:
		a.Delay = sharedgame.Second
	}
	w.ThinkIn(a, a.Delay)
	return nil
}

func (a *always) Think(w *game.World) {
	w.Fire(a, a.Firing(game.Use{Activator: a.Handle(), Type: game.UseType(a.Type), Value: a.Value}), 0)
}
