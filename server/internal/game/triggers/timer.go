package triggers

import (
	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"func_timer"},
		Help:  "Fires over and over while it is on. A use switches it.",
		New:   func() game.Actor { return &timer{Entity: game.Entity{Wait: sharedgame.Second}} },
		Notes: map[string]string{"wait": "seconds between two firings", "delay": "seconds before the first firing, each time that it is turned on"},
	})
}

type timer struct {
	game.Entity
	Spread sharedgame.Time `key:"random" help:"the most seconds by which a wait is longer or shorter"`
	Pause  sharedgame.Time `key:"pausetime" help:"more seconds before the first firing of one that starts on"`
	On     bool            `flag:"1" help:"starts on, and first fires after a second, its pausetime, its delay and one wait"`
}

func (t *timer) Spawn(w *game.World) error {
	if t.Activator = t.Handle(); t.On {
		w.ThinkIn(t, sharedgame.Second+t.Pause+t.Delay+t.period(w))
	}
	return nil
}

func (t *timer) period(w *game.World) sharedgame.Time {
	return t.Wait + sharedgame.Time(float64(w.Random.Signed())*float64(min(t.Spread, t.Wait)))
}

func (t *timer) Use(w *game.World, use game.Use) {
	was := t.On
	switch t.On, t.Activator = use.Switch(was), use.Activator; {
	case !t.On:
		t.NextThink = 0
	case was:
	case t.Delay > 0:
		w.ThinkIn(t, t.Delay)
	default:
		t.Think(w)
	}
}

func (t *timer) Think(w *game.World) {
	w.ThinkIn(t, t.period(w)) // first, since a target may turn it off
	w.Fire(t, t.Firing(game.Toggle(t.Activator)), 0)
}
