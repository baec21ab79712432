package movers

import (
	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"mover_sensor"}, Internal: true,
		Help: "Tells a door or a lift of the living who are in it.",
		New:  func() game.Actor { return new(sensor) },
	})
}

type sensor struct{ game.Entity }

type sensing interface {
	sense(w *game.World, s *sensor, visitor *game.Entity)
}

// addSensor gives a mover that is sensing a box to watch, which moves with the mover's parent.
func (m *Mover) addSensor(w *game.World, box sharedgame.Box) game.Handle {
	s := new(sensor)
	s.Owner, s.State.Solid, s.State.Box = m.Handle(), sharedgame.SolidTrigger, box
	if err := w.Add(s); err != nil {
		w.WarnOnce(m, "sensor", "it will not move by itself: %v", err)
	} else if parent := w.FirstNamed(m.MoveWith); parent != nil {
		w.Mount(s, parent)
	}
	return s.Handle()
}

func (s *sensor) Touch(w *game.World, touch game.Touch) {
	if owner, ok := w.Get(s.Owner).(sensing); !ok {
		w.Remove(s)
	} else if touch.Other.IsCreature() && touch.Other.Health > 0 {
		owner.sense(w, s, touch.Other)
	}
}
