package movers

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

// Vehicle is a mover that follows path_corners. Its Target names the corner after the one that it is bound for.
// It is GoingUp while it moves, and otherwise AtBottom.
type Vehicle struct {
	Mover
	Running bool `flag:"1" help:"starts by itself, as it also does without a targetname"`
	Toggles bool `flag:"2" help:"a use stops it again, and starts it from a corner whose wait is -1"`

	Corner  game.Handle // where it is bound
	Offset  mgl32.Vec3  // from a corner to its origin
	Flies   bool        // it starts on its first corner in either dialect
	Located bool        // it has found its path
}

const cornerJump = 1 // the spawnflag

type anyVehicle interface{ asVehicle() *Vehicle }

func (v *Vehicle) asVehicle() *Vehicle { return v }

// prepare ends the spawning. It looks for its path a tick later, when all that moves with it has been mounted.
func (v *Vehicle) prepare(w *game.World) {
	v.Running = v.Running || v.Targetname == ""
	w.ThinkIn(v, 0)
}

// pickCorner returns an entity of a name, or nil.
func (v *Vehicle) pickCorner(w *game.World, name string) *game.Entity {
	corner := w.AnyNamed(name)
	if corner == nil && name != "" {
		w.WarnOnce(v, name, "nothing is named %q, its next corner", name)
	}
	return corner
}

func (v *Vehicle) poseAt(w *game.World, corner *game.Entity) sharedgame.Pose {
	return sharedgame.Pose{Origin: corner.State.Origin.Add(v.Offset), Angles: w.OwnPose(v).Angles}
}

func (v *Vehicle) findPath(w *game.World) {
	const aligned = 2 // editors and compilers round a brush's bounds differently
	v.Located = true
	first := v.pickCorner(w, v.Target)
	switch {
	case v.Target == "":
		w.WarnOnce(v, "target", "it has no target, and so no path")
	case first == nil:
	case w.Dialect == sharedgame.DialectQ2 || v.Flies:
		w.Place(v, v.poseAt(w, first))
		fallthrough
	case v.poseAt(w, first).Origin.Sub(w.OwnPose(v).Origin).Len() < aligned:
		v.Target = first.Target
	}
}

// Think ends the wait for its path, or at a corner.
func (v *Vehicle) Think(w *game.World) {
	if !v.Located {
		v.findPath(w)
	}
	if v.Running {
		v.goOn(w)
	}
}

// goOn sets off for the corner that it was bound for, or else for the next.
func (v *Vehicle) goOn(w *game.World) {
	corner := w.Entity(v.Corner)
	for jumps := 0; corner == nil; jumps++ {
		if corner = v.pickCorner(w, v.Target); corner == nil {
			v.rest(w)
			return
		}
		if corner.Spawnflags&cornerJump == 0 {
			break
		}
		if jumps > 0 {
			w.WarnOnce(corner, "jump", "it is a jump straight after another, so %v stops there", v)
			v.rest(w)
			return
		}
		w.Place(v, v.poseAt(w, corner))
		v.Target, corner = corner.Target, nil
	}
	v.headFor(w, corner)
}

func (v *Vehicle) headFor(w *game.World, corner *game.Entity) {
	if w.Dialect == sharedgame.DialectXP {
		v.takePace(w, corner)
	}
	v.Corner, v.Target = corner.Handle(), corner.Target
	w.GlideTo(v, v.poseAt(w, corner).Origin, v.pace())
	if v.Position != GoingUp {
		v.Position = GoingUp
		v.startSound(w)
	}
}

func (v *Vehicle) takePace(w *game.World, corner *game.Entity) {
	take := func(key string, into *float32) {
		if value, err := corner.Custom.Float(key, 0); err != nil {
			w.WarnOnce(corner, key, "%v", err)
		} else if value > 0 {
			*into = value
		}
	}
	take("speed", &v.Speed)
	take("accel", &v.Accel)
	take("decel", &v.Decel)
}

func (v *Vehicle) rest(w *game.World) {
	if v.Position != AtBottom {
		v.Position = AtBottom
		v.stopSound(w)
	}
}

// Arrived goes on, waits or parks, and then fires the corner's pathtarget, which may overrule that.
func (v *Vehicle) Arrived(w *game.World) {
	corner := w.Entity(v.Corner)
	switch v.Corner = (game.Handle{}); {
	case corner == nil || corner.Wait == 0:
		v.goOn(w)
	case corner.Wait > 0:
		v.rest(w)
		w.ThinkIn(v, corner.Wait)
	default:
		v.rest(w)
		v.Running = !v.Toggles
	}
	if corner != nil && corner.Pathtarget != "" {
		w.UsePathtarget(corner, v.Activator)
	}
}

// Use starts it, or stops one that toggles.
func (v *Vehicle) Use(w *game.World, use game.Use) {
	run := !v.Toggles || !v.Running
	if v.Toggles && w.Dialect == sharedgame.DialectXP {
		run = use.Type == game.UseOn || use.Type != game.UseOff && use.Value != 0
	}
	if run == v.Running {
		return
	}
	switch v.Running, v.Activator = run, use.Activator; {
	case !v.Located:
	case run:
		v.goOn(w)
	default:
		v.NextThink = 0
		w.Halt(v)
		v.rest(w)
	}
}
