package triggers

import (
	"fmt"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"trigger_counter"}, Brushes: true,
		Help:  "Fires when it has been used a number of times, and is removed. It needs brushes only to be touched.",
		New:   func() game.Actor { return &counter{Volume: Volume{Entity: game.Entity{Wait: usualWait}}, Count: 2} },
		Notes: map[string]string{"wait": "seconds between two touches that count"},
	})
}

type counter struct {
	Volume
	Count   int  `key:"count" help:"the uses that it takes"`
	Quiet   bool `flag:"1" help:"does not tell the activator how many remain"`
	Touched bool `flag:"xp=64" help:"a player's touches count too"`

	Ready sharedgame.Time
}

func (c *counter) Spawn(w *game.World) error {
	if c.Touched {
		return c.setUp(w, true)
	}
	return nil
}

func (c *counter) Touch(w *game.World, touch game.Touch) {
	if touch.Other.IsPlayer() && touch.Other.Status == game.Alive && w.Time() >= c.Ready {
		c.Ready = w.Time() + max(c.Wait, sharedgame.Tick)
		c.Use(w, game.Toggle(touch.Other.Handle()))
	}
}

func (c *counter) Use(w *game.World, use game.Use) {
	c.Count--
	if activator := w.Entity(use.Activator); activator.IsPlayer() && !c.Quiet {
		news := "Sequence complete"
		if c.Count > 0 {
			news = fmt.Sprint(c.Count, " more to go")
		}
		w.Tell(activator, news)
	}
	if c.Count <= 0 {
		w.Retire(c)
		w.UseTargets(c, game.Toggle(use.Activator))
	}
}
