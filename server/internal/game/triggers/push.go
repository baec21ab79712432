package triggers

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"trigger_push"}, Brushes: true,
		Help: "Throws the living along angle. In xp it also fires, at most once in 1.5 s.",
		New:  func() game.Actor { return &push{Speed: 1000} },
	})
}

const (
	gustPeriod   = 1500 * sharedgame.Millisecond
	maxPushSpeed = 100_000
)

// push is sent to the clients, which predict it by pmove's Stage.Trigger.
type push struct {
	Volume
	Speed float32 `key:"speed" help:"times 40 in xp, and times 10 in q2, gives units a second"`
	Once  bool    `flag:"1" help:"is removed after one push"`

	NextGust sharedgame.Time
}

func (p *push) Spawn(w *game.World) error {
	scale := float32(40)
	if w.Dialect == sharedgame.DialectQ2 {
		scale = 10
	}
	p.State.Velocity = p.TakeDirection().Mul(mgl32.Clamp(p.Speed*scale, -maxPushSpeed, maxPushSpeed))
	err := p.setUp(w, true)
	if p.State.Type = sharedgame.EntityPushTrigger; !p.Exact {
		p.State.Model = 0
	}
	p.Flags &^= game.FlagNoClient
	return err
}

func (p *push) Touch(w *game.World, touch game.Touch) {
	e := touch.Other
	if e.Health <= 0 {
		return
	}
	if e.State.Velocity = p.State.Velocity; p.Once {
		p.turn(w, false)
		w.Retire(p)
	}
	if e.IsPlayer() && w.Time() >= p.NextGust {
		p.NextGust = w.Time() + gustPeriod
		if w.Sound(e, sharedgame.ChannelAuto, "misc/windfly.wav"); w.Dialect == sharedgame.DialectXP {
			w.UseTargets(p, game.Toggle(e.Handle()))
		}
	}
}
