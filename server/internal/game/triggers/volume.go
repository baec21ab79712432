package triggers

import (
	"glint/server/internal/game"
	"glint/sharedgame"
)

// Volume is what the triggers that are made of brushes embed.
type Volume struct {
	game.Entity
	Exact bool `flag:"xp=32" help:"is touched by the shape of its brushes, not by the box around them"`
}

// setUp makes the brushes a trigger. Take a direction from the angles first.
func (v *Volume) setUp(w *game.World, on bool) error {
	v.TakeDirection()
	v.Flags.Set(game.FlagHull, v.Exact)
	err := w.SetBrushes(v, sharedgame.SolidTrigger)
	v.turn(w, on)
	return err
}

func (v *Volume) isOn() bool { return v.State.Solid == sharedgame.SolidTrigger }

func (v *Volume) turn(w *game.World, on bool) {
	if v.State.Solid = sharedgame.SolidNot; on {
		v.State.Solid = sharedgame.SolidTrigger
	}
	w.Link(v)
}

// obey answers a use: one that toggles is switched, and any other can only be turned on.
func (v *Volume) obey(w *game.World, use game.Use, toggles bool) {
	if on := use.Switch(v.isOn()); on || toggles {
		v.turn(w, on)
	}
}
