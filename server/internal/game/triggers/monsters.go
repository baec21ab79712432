package triggers

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

var combatBox = sharedgame.Box{Mins: mgl32.Vec3{-8, -8, -16}, Maxs: mgl32.Vec3{8, 8, 16}}

func init() {
	game.Register(game.Class{
		Names: []string{"trigger_monsterjump"}, Brushes: true,
		Help: "Throws the walking monsters that touch it along angle.",
		New:  func() game.Actor { return &monsterJump{Speed: 200, Height: 200} },
	})
	game.Register(game.Class{
		Names: []string{"point_combat"}, Box: combatBox,
		Help:  "Where a monster runs before it fights. Absent in deathmatch.",
		New:   func() game.Actor { return new(combatPoint) },
		Notes: map[string]string{"target": "the next point to run to", "pathtarget": "is fired when the monster arrives"},
	})
}

type monsterJump struct {
	Volume
	Speed  float32 `key:"speed" help:"forward, in units a second"`
	Height float32 `key:"height" help:"upward, in units a second"`

	Direction mgl32.Vec3
}

func (j *monsterJump) Spawn(w *game.World) error {
	j.Direction = j.TakeDirection()
	return j.setUp(w, true)
}

func (j *monsterJump) Touch(_ *game.World, touch game.Touch) {
	e := touch.Other
	if !e.IsMonster() || e.Status != game.Alive || e.Flags.Has(game.FlagFly|game.FlagSwim) {
		return
	}
	// It is kept going in the air too, to clear the lip of a ledge.
	if e.State.Velocity = j.Direction.Vec2().Mul(j.Speed).Vec3(e.State.Velocity[2]); e.Ground != (game.Handle{}) {
		e.Ground, e.State.Velocity[2] = game.Handle{}, j.Height
	}
}

type combatPoint struct {
	game.Entity
	Hold bool `flag:"1" help:"the monster stays here"`

	Holder game.Handle // has arrived, and keeps this as its MoveTarget
}

func (c *combatPoint) Spawn(w *game.World) error {
	if w.Rules.Mode.IsDeathmatch() {
		return game.ErrAbsent
	}
	c.State.Solid, c.State.Box = sharedgame.SolidTrigger, combatBox
	return nil
}

func (c *combatPoint) Touch(w *game.World, touch game.Touch) {
	monster := touch.Other
	if monster.MoveTarget != c.Handle() || c.Holder == monster.Handle() {
		return
	}
	var next game.Actor
	if c.Target != "" {
		next = w.Sought(c, c.Target)
	}
	switch {
	case next != nil:
		monster.MoveTarget = next.Core().Handle()
	case c.Hold:
		c.Holder = monster.Handle()
	default:
		monster.MoveTarget = game.Handle{}
	}
	activator := monster.Handle()
	if w.Entity(monster.Enemy).IsPlayer() {
		activator = monster.Enemy
	}
	w.UsePathtarget(c, activator)
}
