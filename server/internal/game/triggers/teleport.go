package triggers

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/pmove"
)

func init() {
	const arrival = " They appear 10 above its target, at rest and facing as that does, and kill what is there."
	notes := map[string]string{"target": "the destination"}
	game.Register(game.Class{
		Names: []string{"trigger_teleport"}, Brushes: true, Needs: []string{"target"}, Notes: notes, Reports: []string{"OnTeleport"},
		Help: "Teleports the players and monsters that touch it." + arrival + " With a targetname, each use switches it.",
		New:  func() game.Actor { return new(gate) },
	})
	game.Register(game.Class{
		Names: []string{"misc_teleporter"}, Box: player.PadBox(), Needs: []string{"target"}, Notes: notes, Reports: []string{"OnTeleport"},
		Help: "A pad that teleports the players who step on it." + arrival + " Without Quake II's model it is only a blue glow.",
		New:  func() game.Actor { return new(sendingPad) },
	})
	game.Register(game.Class{
		Names: []string{"misc_teleporter_dest"}, Box: player.PadBox(),
		Help: "A pad to arrive on. Without Quake II's model it is only a point.",
		New:  func() game.Actor { return new(receivingPad) },
	})
	game.Register(game.Class{
		Names: []string{"info_teleport_destination"}, Box: player.StartBox(),
		Help: "A point to arrive at.",
		New:  func() game.Actor { return new(destination) },
	})
	game.Register(game.Class{
		Names: []string{"teleporter_field"}, Internal: true,
		Help: "The trigger above a misc_teleporter.",
		New:  func() game.Actor { return new(padField) },
	})
}

// Field teleports to its Goal. It is sent to the clients, which predict it by pmove's Stage.Trigger.
type Field struct {
	game.Entity
	OnlyPlayers bool `flag:"1" help:"monsters pass through it"`
	Silent      bool `flag:"2" help:"shows no effect"`

	Aimed sharedgame.Pose // of the goal
}

// aim works out where a player arrives, and reports whether there is such a place.
func (f *Field) aim(w *game.World) bool {
	goal := w.Entity(f.Goal)
	if goal == nil {
		f.State.Type = sharedgame.EntityGeneral
		return false
	}
	f.State.Type, f.Aimed = sharedgame.EntityTeleportTrigger, goal.Pose()
	f.State.Beam.End = arrivalAt(w, goal, pmove.Hull(&sharedgame.MoveState{Dialect: w.Dialect}))
	pitch := sharedgame.AngleOf(goal.State.Angles[sharedgame.Pitch]).Degrees()
	f.State.Angles = mgl32.Vec3{mgl32.Clamp(pitch, -sharedgame.MaxPitch, sharedgame.MaxPitch), goal.State.Angles[sharedgame.Yaw], 0}
	return true
}

// arrivalAt lifts a box that is taller than Quake II's player clear of the pad or the floor.
func arrivalAt(w *game.World, goal *game.Entity, box sharedgame.Box) mgl32.Vec3 {
	const usualLift, liftStep, maxLift = 10, 12, 46
	for lift := float32(usualLift); lift <= maxLift; lift += liftStep {
		at := goal.State.Origin.Add(mgl32.Vec3{0, 0, lift})
		space := box.At(at)
		inPad := goal.State.Solid == sharedgame.SolidBox && space.Touches(&goal.Bounds)
		if !inPad && !w.Trace(at, at, box, sharedgame.MaskDeadSolid, nil).StartSolid {
			return at
		}
	}
	return goal.State.Origin.Add(mgl32.Vec3{0, 0, usualLift})
}

// PostSpawn finds the destination.
func (f *Field) PostSpawn(w *game.World) {
	if goal := w.Sought(f, f.Target); goal != nil {
		f.Goal = goal.Core().Handle()
	}
	f.aim(w)
}

// PostThink keeps the clients from predicting a teleport whose pad or destination has moved or is gone.
func (f *Field) PostThink(w *game.World) {
	switch goal := w.Entity(f.Goal); {
	case f.Owner != game.Handle{} && w.Get(f.Owner) == nil:
		w.Remove(f)
	case goal == nil || goal.Pose() != f.Aimed:
		f.aim(w)
	}
}

// Touch teleports.
func (f *Field) Touch(w *game.World, touch game.Touch) {
	e := touch.Other
	if !e.IsPlayer() && (f.OnlyPlayers || !e.IsMonster()) || e.Status != game.Alive {
		return
	}
	if w.Entity(f.Goal) == nil { // it may have been spawned since
		f.PostSpawn(w)
	}
	if !f.aim(w) {
		return
	}
	from, to := e.State.Origin, sharedgame.Pose{Origin: f.State.Beam.End, Angles: f.State.Angles}
	if !e.IsPlayer() {
		to.Origin, to.Angles[sharedgame.Pitch] = arrivalAt(w, w.Entity(f.Goal), e.State.Box), 0
	}
	w.Teleport(e, to)
	if w.KillBox(e); !f.Silent {
		w.Effect(sharedgame.Effect{Kind: sharedgame.EffectTeleport, Origin: from})
		e.Raise(sharedgame.EventTeleport, 0)
	}
	reporter := &f.Entity
	if pad := w.Entity(f.Owner); pad != nil {
		reporter = pad
	}
	w.Report(reporter, "OnTeleport", e.Handle())
}

type gate struct {
	Field
	On bool `flag:"8" help:"starts on although it has a targetname"`
}

func (g *gate) Spawn(w *game.World) error {
	g.TakeDirection()
	err := w.SetBrushes(g, sharedgame.SolidTrigger)
	g.State.Model = 0 // so that its angles, which are those of the arrival, do not turn its box
	g.Flags &^= game.FlagNoClient
	g.turn(w, g.On || g.Targetname == "")
	return err
}

func (g *gate) Use(w *game.World, use game.Use) { g.turn(w, use.Switch(g.On)) }

func (g *gate) turn(w *game.World, on bool) {
	if g.On, g.State.Solid = on, sharedgame.SolidNot; on {
		g.State.Solid = sharedgame.SolidTrigger
	}
	w.Link(g)
}

type sendingPad struct{ game.Entity }

func (p *sendingPad) Spawn(w *game.World) error {
	if !player.MakePad(w, &p.Entity, 1) {
		p.State.Type, p.State.Light = sharedgame.EntityLight, sharedgame.NewLight(120, mgl32.Vec3{0.2, 0.5, 1})
	}
	p.State.Effects, p.State.Loop = sharedgame.EffectsTeleporter, w.SoundIndex("world/amb10.wav")
	return nil
}

func (p *sendingPad) PostSpawn(w *game.World) {
	if w.Sought(p, p.Target) == nil {
		return
	}
	field := new(padField)
	field.Owner, field.Target, field.MoveWith, field.OnlyPlayers = p.Handle(), p.Target, p.MoveWith, true
	field.State.Origin, field.State.Solid = p.State.Origin, sharedgame.SolidTrigger
	// It reaches down to the pad, so that a player who crouches is in it too.
	field.State.Box = sharedgame.Box{Mins: mgl32.Vec3{-8, -8, -8}, Maxs: mgl32.Vec3{8, 8, 24}}
	if err := w.Add(field); err != nil {
		w.WarnOnce(p, "field", "it teleports nobody: %v", err)
		return
	}
	field.PostSpawn(w) // while the map loads, nobody else would call it on a slot that was free
}

type padField struct{ Field }

type receivingPad struct{ game.Entity }

func (p *receivingPad) Spawn(w *game.World) error {
	player.MakePad(w, &p.Entity, 0)
	return nil
}

type destination struct{ game.Entity }
