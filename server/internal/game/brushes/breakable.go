package brushes

import (
	"math"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	defaults := Fragile{Entity: game.Entity{Body: game.Body{Mass: 75}}}
	notes := map[string]string{"health": "the damage that breaks it; 100 without it", "mass": "the more it has, the more pieces fly"}
	game.Register(game.Class{
		Names: []string{"func_explosive"}, Brushes: true, Notes: notes,
		Help: "Breaks when its health is gone, and fires its targets. With a targetname only a use breaks it, " +
			"unless that use makes it appear. It is absent from a deathmatch.",
		New: func() game.Actor { return &explosive{Fragile: defaults} },
	})
	game.Register(game.Class{
		Names: []string{"func_breakable"}, Brushes: true, Notes: notes,
		Help: "A func_explosive that takes signals, and can be made whole again. With a health key, damage breaks it even if it has a targetname. " +
			"Explode takes the argument damage (100), and Revive takes health. OnPain gives kick and damage, and OnExplode gives damage.",
		New:     func() game.Actor { return &breakable{Fragile: defaults} },
		Accepts: []string{"Break", "Explode", "Revive"},
		Reports: []string{"OnPain", "OnBreak", "OnExplode", "OnTriggerSpawned"},
	})
}

// Fragile is what the two classes that break share.
type Fragile struct {
	game.Entity
	Damage  int  `key:"dmg" help:"of the explosion in which it breaks, which reaches 40 further than this"`
	Appears bool `flag:"1" help:"is hidden until it is used"`

	Shootable bool
}

func (f *Fragile) setUp(w *game.World, shootable bool) error {
	if w.Rules.Mode.IsDeathmatch() {
		return game.ErrAbsent
	}
	if err := w.SetBrushes(f, sharedgame.SolidBrush); err != nil {
		return err
	}
	if f.Health <= 0 {
		f.Health = 100
	}
	if f.Shootable = shootable || f.Appears || f.Targetname == ""; f.Appears {
		hide(w, &f.Entity)
	} else {
		f.appear(w)
	}
	return nil
}

func (f *Fragile) appear(w *game.World) {
	if f.Status = game.Alive; f.Shootable {
		f.TakeDamage = game.DamageYes
	}
	show(w, &f.Entity)
}

// shatter breaks it and reports whether it was there to break.
func (f *Fragile) shatter(w *game.World, damage int, activator game.Handle) bool {
	if hidden(&f.Entity) {
		return false
	}
	f.Status, f.TakeDamage = game.Dead, game.DamageNo
	hide(w, &f.Entity)
	if scatter(w, &f.Entity); damage > 0 {
		w.Explode(f, damage, activator, game.MeansExplosive)
	}
	w.UseTargets(f, game.Toggle(activator))
	return true
}

// waiting reports whether it has yet to appear.
func (f *Fragile) waiting() bool { return hidden(&f.Entity) && f.Status == game.Alive }

type explosive struct {
	Fragile
	Animated     bool `flag:"2" help:"cycles its textures"`
	AnimatedFast bool `flag:"4" help:"cycles its textures fast"`
}

func (x *explosive) Spawn(w *game.World) error {
	x.CycleTextures(x.Animated, x.AnimatedFast)
	return x.setUp(w, false)
}

func (x *explosive) Use(w *game.World, use game.Use) {
	if x.waiting() {
		x.appear(w)
	} else if !x.Appears {
		x.Die(w, game.Damage{Attacker: use.Activator})
	}
}

func (x *explosive) Die(w *game.World, damage game.Damage) {
	if x.shatter(w, x.Damage, damage.Attacker) {
		w.Remove(x)
	}
}

type breakable struct {
	Fragile
	Removed      bool `flag:"2" help:"is removed once it is broken, and cannot be revived"`
	Animated     bool `flag:"4" help:"cycles its textures"`
	AnimatedFast bool `flag:"8" help:"cycles its textures fast"`
}

func (b *breakable) Spawn(w *game.World) error {
	b.CycleTextures(b.Animated, b.AnimatedFast)
	return b.setUp(w, b.Health > 0)
}

func (b *breakable) Use(w *game.World, use game.Use) {
	if b.waiting() {
		b.appear(w)
		w.Report(b, "OnTriggerSpawned", use.Activator)
	} else if !b.Appears {
		b.breakUp(w, b.Damage, use.Activator)
	}
}

func (b *breakable) Pain(w *game.World, damage game.Damage) { w.ReportPain(b, damage) }

func (b *breakable) Die(w *game.World, damage game.Damage) { b.breakUp(w, b.Damage, damage.Attacker) }

func (b *breakable) breakUp(w *game.World, damage int, activator game.Handle) {
	switch {
	case !b.shatter(w, damage, activator):
		return
	case damage > 0:
		w.Report(b, "OnExplode", activator, game.NumberArg("damage", float64(damage)))
	default:
		w.Report(b, "OnBreak", activator)
	}
	if b.Removed && b.Delay > 0 {
		w.RemoveIn(b, b.Delay) // its report needs it until then
	} else if b.Removed {
		w.Remove(b)
	}
}

func (b *breakable) OnSignal(w *game.World, signal game.Signal) {
	switch {
	case signal.Is("Break"):
		b.breakUp(w, 0, signal.Activator)
	case signal.Is("Explode"):
		b.breakUp(w, amount(signal, "damage", 100), signal.Activator)
	case signal.Is("Revive") && (!b.Removed || b.Status == game.Alive):
		b.Health = amount(signal, "health", b.MaxHealth)
		b.appear(w)
	}
}

// amount reads an argument that is damage or health, and so at least 1.
func amount(signal game.Signal, key string, fallback int) int {
	if value := signal.Number(key, 0); value >= 1 {
		return int(math.Min(value, game.Lethal))
	}
	return fallback
}
