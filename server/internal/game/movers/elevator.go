package movers

import "glint/server/internal/game"

func init() {
	game.Register(game.Class{
		Names: []string{"trigger_elevator"},
		Help:  "Sends a train that is standing to the path_corner that the pathtarget of its user names. Give those corners a wait of -1.",
		New:   func() game.Actor { return new(elevator) },
		Notes: map[string]string{"target": "a func_train"},
	})
}

type elevator struct{ game.Entity }

func (e *elevator) Use(w *game.World, use game.Use) {
	target, isTrain := w.FirstNamed(e.Target).(anyVehicle)
	caller := w.Entity(use.Other)
	switch {
	case !isTrain:
		w.WarnOnce(e, e.Target, "no train is named %q, its target", e.Target)
	case caller == nil || caller.Pathtarget == "":
		w.WarnOnce(e, "pathtarget", "whatever uses it needs a pathtarget")
	default:
		v := target.asVehicle()
		if v.Position != AtBottom || v.NextThink != 0 {
			return
		}
		if corner := v.pickCorner(w, caller.Pathtarget); corner != nil {
			v.Running, v.Activator = true, use.Activator
			v.headFor(w, corner)
		}
	}
}
