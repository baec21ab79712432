package triggers

import (
	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"trigger_hurt"}, Brushes: true,
		Help: "Hurts all that is in it, ten times a second.",
		New:  func() game.Actor { return &hurt{Damage: 5} },
	})
}

type hurt struct {
	Volume
	Damage   int  `key:"dmg" help:"each time"`
	Off      bool `flag:"1" help:"starts off, until it is used"`
	Toggles  bool `flag:"2" help:"each use switches it"`
	Silent   bool `flag:"4" help:"makes no sound"`
	Ruthless bool `flag:"8" help:"hurts in god mode too"`
	Slow     bool `flag:"16" help:"hurts once a second"`

	Ready, NextSound sharedgame.Time
}

func (h *hurt) Spawn(w *game.World) error { return h.setUp(w, !h.Off) }

func (h *hurt) Use(w *game.World, use game.Use) { h.obey(w, use, h.Toggles) }

func (h *hurt) Harms() bool { return h.isOn() }

// Touch hurts all who are inside at once, so that the first does not shield the others.
func (h *hurt) Touch(w *game.World, touch game.Touch) {
	if touch.Other.TakeDamage == game.DamageNo || w.Time() < h.Ready {
		return
	}
	if h.Ready = w.Time() + sharedgame.Second/10; h.Slow {
		h.Ready = w.Time() + sharedgame.Second
	}
	if !h.Silent && w.Time() >= h.NextSound {
		h.NextSound = w.Time() + sharedgame.Second
		w.Sound(touch.Other, sharedgame.ChannelAuto, "world/electro.wav")
	}
	blow := game.Hurt(h, h.Damage, game.MeansTriggerHurt)
	if h.Ruthless {
		blow.Flags = game.DamageNoProtection
	}
	for e := range w.InBox(h.Bounds.Grown(1)) {
		if e == touch.Other || e.State.Solid == sharedgame.SolidBox && (!h.Exact || w.Overlaps(&h.Entity, e)) {
			w.Damage(e, blow)
		}
	}
}
