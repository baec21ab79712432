package movers

import (
	"glint/server/internal/game"
	"glint/sharedgame"
)

// NextTravel returns the glide that will follow the present one, and changes nothing.
// It returns none where the path forks, jumps or ends, or the vehicle is held up.
func (v *Vehicle) NextTravel(w *game.World) (none sharedgame.Trajectory) {
	corner, travel := w.Entity(v.Corner), &v.State.Motion.Travel
	if corner == nil || corner.Wait < 0 || !v.Running || travel.HeldAt != 0 {
		return none
	}
	var next *game.Entity
	for actor := range w.Named(v.Target) {
		if next != nil {
			return none
		}
		next = actor.Core()
	}
	if next == nil || next.Spawnflags&cornerJump != 0 {
		return none
	}
	future := *v
	if w.Dialect == sharedgame.DialectXP {
		future.takePace(w, next)
	}
	wait := (corner.Wait + sharedgame.Tick - 1) / sharedgame.Tick * sharedgame.Tick
	return sharedgame.Glide(travel.Goal, next.State.Origin.Add(v.Offset), travel.End()+wait, future.pace())
}
