package movers

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"func_rotating"}, Brushes: true,
		Help: "Spins about its origin, which an origin brush gives. In xp, on starts it and off stops it; set and toggle start it " +
			"unless their value is 0, and it fires on 1 at full speed and off 0 at rest. In q2 each use starts or stops it at once. " +
			"While it is locked it keeps the speed that it has.",
		New: func() game.Actor { return &rotator{Mover: Mover{Speed: 100, Damage: 2}} },
		Notes: map[string]string{
			"speed": "in degrees a second",
			"accel": "in xp, the speed that it gains each tick of 25 ms; without it, it starts at once",
		},
		Accepts: []string{"Accelerate", "Decelerate", "Lock", "Unlock", "LockToggle"},
	})
}

type rotator struct {
	Mover
	Sounds int `key:"sounds" help:"any but 0 makes it heard"`

	On           bool `flag:"1" help:"starts on"`
	Reverse      bool `flag:"2" help:"turns the other way"`
	Accelerated  bool `flag:"xp=4" help:"accel and decel are 1 unless they are given"`
	XAxis        bool `flag:"xp=8,q2=4" help:"rolls, about the X axis"`
	YAxis        bool `flag:"xp=16,q2=8" help:"pitches, about the Y axis"`
	HurtsOnTouch bool `flag:"xp=32,q2=16" help:"deals its damage to whatever touches it while it turns"`
	Stops        bool `flag:"xp=64,q2=32" help:"waits for what is in its way, and does not shove it"`
	Animated     bool `flag:"xp=128,q2=64" help:"cycles its textures"`
	AnimatedFast bool `flag:"xp=256,q2=128" help:"cycles its textures fast"`

	Locked bool
}

func (r *rotator) Spawn(w *game.World) error {
	if err := r.setUp(w); err != nil {
		return err
	}
	if r.Stops {
		r.MoveType = game.MoveStop
	}
	if w.Dialect == sharedgame.DialectQ2 {
		r.Accel, r.Decel = 0, 0
	} else if r.Accelerated {
		r.Accel, r.Decel = cmp.Or(r.Accel, 1), cmp.Or(r.Decel, 1)
	}
	if r.Sounds != 0 {
		r.Voice = Voice{"world/fan_start.wav", "world/fan_loop.wav", "world/fan_end.wav"}
	}
	if r.CycleTextures(r.Animated, r.AnimatedFast); r.On {
		r.ramp(w)
	}
	return nil
}

func (r *rotator) rate(w *game.World) mgl32.Vec3 { return r.State.Motion.Turn.RateAt(w.Time()) }

func (r *rotator) turn(w *game.World, on bool, activator game.Handle) {
	if on != r.On && !r.Locked {
		r.On, r.Activator = on, activator
		r.ramp(w)
	}
}

// ramp takes it from its present speed to the one that On asks for.
func (r *rotator) ramp(w *game.World) {
	if r.Position == AtBottom {
		r.startSound(w)
	}
	goal, perTick, length := mgl32.Vec3{}, r.Decel, sharedgame.Time(0)
	if r.Position = GoingDown; r.On {
		r.Position, goal, perTick = GoingUp, axis(r.XAxis, r.YAxis, r.Reverse).Mul(r.Speed), r.Accel
	}
	if perTick > 0 {
		length = sharedgame.Seconds(min(float64(goal.Sub(r.rate(w)).Len()/perTick), math.MaxInt32) * sharedgame.Tick.Seconds())
	}
	w.SpinAt(r, goal, length)
}

func (r *rotator) Use(w *game.World, use game.Use) {
	on := !r.On
	if w.Dialect == sharedgame.DialectXP {
		on = use.Type == game.UseOn || use.Type != game.UseOff && use.Value != 0
	}
	r.turn(w, on, use.Activator)
}

func (r *rotator) OnSignal(w *game.World, signal game.Signal) {
	wasLocked := r.Locked
	switch {
	case signal.Is("Accelerate"), signal.Is("Decelerate"):
		r.turn(w, signal.Is("Accelerate"), signal.Activator)
	case !workLock(&r.Locked, signal) || r.Locked == wasLocked || r.atRest():
	case r.Locked:
		w.SpinAt(r, r.rate(w), 0)
	default:
		r.ramp(w)
	}
}

func (r *rotator) Arrived(w *game.World) {
	if r.Locked {
		return
	}
	use := game.Use{Activator: r.Activator, Type: game.UseOff}
	if r.On {
		r.Position, use.Type, use.Value = AtTop, game.UseOn, 1
	} else {
		r.settle(w)
	}
	if w.Dialect == sharedgame.DialectXP {
		w.UseTargets(r, use)
	}
}

func (r *rotator) Blocked(w *game.World, by *game.Entity) {
	if !r.clearsLitter(w, by) {
		r.hurt(w, by, hurtPeriod)
	}
}

func (r *rotator) Touch(w *game.World, touch game.Touch) {
	if r.HurtsOnTouch && r.rate(w) != (mgl32.Vec3{}) {
		r.hurt(w, touch.Other, hurtPeriod)
	}
}
