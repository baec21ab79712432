package movers

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"func_door_secret"}, Brushes: true,
		Help: "Slides back by its own depth, which is to the right of angle, rests for a second, and slides aside along angle. " +
			"A shot opens it unless it has a targetname. It opens the area portals that it targets, and fires nothing.",
		New: func() game.Actor {
			return &secretDoor{Mover: Mover{Entity: game.Entity{Wait: 5 * sharedgame.Second}, Speed: 50, Damage: 2}}
		},
		Notes:   map[string]string{"wait": doorNotes["wait"], "message": "shown to whoever touches it, if it has a targetname"},
		Accepts: []string{"Open"}, Reports: []string{"OnOpen", "OnOpened", "OnClose", "OnClosed"},
	})
}

type secretDoor struct {
	Mover
	Shootable bool `flag:"1" help:"a shot opens it even if it has a targetname"`
	LeftFirst bool `flag:"2" help:"its first move is to the left"`
	DownFirst bool `flag:"4" help:"its first move is down"`

	Bend   mgl32.Vec3 // where its two moves meet
	ToBend bool       // it is on the first of them, either way
}

func (d *secretDoor) Spawn(w *game.World) error {
	axes := sharedgame.Rotation(d.State.Angles)
	d.State.Angles = mgl32.Vec3{}
	if err := d.setUp(w); err != nil {
		return err
	}
	first := axes.Col(1).Mul(-1)
	if d.DownFirst {
		first = axes.Col(2).Mul(-1)
	} else if d.LeftFirst {
		first = axes.Col(1)
	}
	d.Bend = d.Bottom.Origin.Add(d.slide(first, 0))
	d.Top.Origin, d.Voice = d.Bend.Add(d.slide(axes.Col(0), 0)), doorVoice
	d.Shootable = d.Shootable || d.Targetname == ""
	d.arm()
	return nil
}

func (d *secretDoor) arm() {
	if d.Shootable {
		d.Health = max(d.MaxHealth, d.Health, 1)
		d.TakeDamage = game.DamageYes
	}
}

func (d *secretDoor) open(w *game.World, activator game.Handle) {
	if d.Position == AtBottom {
		d.Activator, d.TakeDamage = activator, game.DamageNo
		d.holdPortals(w, true)
		d.begin(w, GoingUp, "OnOpen")
	}
}

func (d *secretDoor) begin(w *game.World, way Position, event string) {
	d.Position, d.ToBend = way, true
	d.glideTo(w, d.Bend)
	w.Report(d, event, d.Activator)
}

func (d *secretDoor) Use(w *game.World, use game.Use) { d.open(w, use.Activator) }

func (d *secretDoor) Die(w *game.World, damage game.Damage) { d.open(w, damage.Attacker) }

func (d *secretDoor) OnSignal(w *game.World, signal game.Signal) {
	if signal.Is("Open") {
		d.open(w, signal.Activator)
	}
}

func (d *secretDoor) Think(w *game.World) {
	switch d.Position {
	case GoingUp:
		d.glideTo(w, d.Top.Origin)
	case AtTop:
		d.begin(w, GoingDown, "OnClose")
	case GoingDown:
		d.glideTo(w, d.Bottom.Origin)
	case AtBottom:
	}
}

func (d *secretDoor) Arrived(w *game.World) {
	switch {
	case d.ToBend:
		d.ToBend = false
		d.stopSound(w)
		w.ThinkIn(d, sharedgame.Second)
	case d.raised():
		if d.settle(w); d.Wait >= 0 {
			w.ThinkIn(d, d.Wait)
		}
		w.Report(d, "OnOpened", d.Activator)
	default:
		d.settle(w)
		d.arm()
		d.holdPortals(w, false)
		w.Report(d, "OnClosed", d.Activator)
	}
}

func (d *secretDoor) Blocked(w *game.World, by *game.Entity) { d.crush(w, by, slowHurtPeriod) }

func (d *secretDoor) Touch(w *game.World, touch game.Touch) {
	if d.Position == AtBottom {
		d.explain(w, touch.Other)
	}
}
