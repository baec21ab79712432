package brushes

import (
	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"func_wall"}, Brushes: true,
		Help: "A solid brush model. With any of the first three flags it can be switched: on shows it, off hides it, " +
			"and any other use flips it. It kills what is inside it as it appears.",
		New:     func() game.Actor { return new(wall) },
		Accepts: []string{"Show", "Hide", "Toggle"},
	})
}

type wall struct {
	game.Entity
	Switchable   bool `flag:"1" help:"starts hidden, and heeds one use"`
	Toggles      bool `flag:"2" help:"starts hidden, and heeds every use"`
	StartOn      bool `flag:"4" help:"starts shown, and heeds every use"`
	Animated     bool `flag:"8" help:"cycles its textures"`
	AnimatedFast bool `flag:"16" help:"cycles its textures fast"`

	Spent bool // it has had its one use
}

func (b *wall) Spawn(w *game.World) error {
	if err := w.SetBrushes(b, sharedgame.SolidBrush); err != nil {
		return err
	}
	b.CycleTextures(b.Animated, b.AnimatedFast)
	b.Toggles = b.Toggles || b.StartOn
	if b.Switchable = b.Switchable || b.Toggles; b.Switchable && !b.StartOn {
		hide(w, &b.Entity)
	}
	return nil
}

func (b *wall) set(w *game.World, shown bool) {
	if shown {
		show(w, &b.Entity)
	} else {
		hide(w, &b.Entity)
	}
}

func (b *wall) Use(w *game.World, use game.Use) {
	flips := use.Type != game.UseOn && use.Type != game.UseOff || w.Dialect == sharedgame.DialectQ2
	if b.Switchable && !b.Spent && !use.Repeated && (flips || (use.Type == game.UseOn) == hidden(&b.Entity)) {
		b.Spent = !b.Toggles
		b.set(w, hidden(&b.Entity))
	}
}

func (b *wall) OnSignal(w *game.World, signal game.Signal) {
	switch {
	case !b.Switchable:
	case signal.Is("Show"), signal.Is("Hide"):
		b.set(w, signal.Is("Show"))
	case signal.Is("Toggle"):
		b.set(w, hidden(&b.Entity))
	}
}
