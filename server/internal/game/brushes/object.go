package brushes

import (
	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"func_object"}, Brushes: true,
		Help: "A brush model that falls, as the box around it, when nothing holds it up.",
		New:  func() game.Actor { return &object{Damage: 100} },
	})
}

type object struct {
	game.Entity
	Damage int `key:"dmg" help:"to what it lands on"`

	Hangs        bool `flag:"xp=1" help:"falls only once it is used"`
	Hidden       bool `flag:"xp=2,q2=1" help:"appears and falls when it is used; in q2 any flag has this effect"`
	NoMonsters   bool `flag:"xp=16" help:"monsters cannot release it"`
	Animated     bool `flag:"xp=256,q2=2" help:"cycles its textures"`
	AnimatedFast bool `flag:"xp=512,q2=4" help:"cycles its textures fast"`
}

func (o *object) Spawn(w *game.World) error {
	o.TakeDirection()
	if err := w.SetBrushes(o, sharedgame.SolidBrush); err != nil {
		return err
	}
	o.State.Box, o.ClipMask = o.State.Box.Grown(-clearance), sharedgame.MaskMonsterSolid
	o.CycleTextures(o.Animated, o.AnimatedFast)
	switch {
	case o.Hidden || w.Dialect == sharedgame.DialectQ2 && o.Spawnflags != 0:
		hide(w, &o.Entity)
	case !o.Hangs:
		o.MoveType = game.MoveToss
	}
	return nil
}

func (o *object) Use(w *game.World, use game.Use) {
	if o.MoveType == game.MoveNone && (!o.NoMonsters || !w.Entity(use.Activator).IsMonster()) {
		o.MoveType = game.MoveToss
		w.Unmount(o)
		show(w, &o.Entity)
	}
}

func (o *object) Touch(w *game.World, touch game.Touch) {
	if touch.Normal[2] > 0 && o.Ground == touch.Other.Handle() {
		w.Damage(touch.Other, game.Hurt(o, o.Damage, game.MeansCrush))
	}
}
