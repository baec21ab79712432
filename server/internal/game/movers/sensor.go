package movers

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"door_sensor"}, Internal: true,
		Help: "Opens its owner for the living who come near.",
		New:  func() game.Actor { return new(sensor) },
	})
}

const sensorReach = 60

type sensor struct {
	game.Entity
	Ready sharedgame.Time
}

func addSensor(w *game.World, d *Door) {
	box := d.Bounds
	d.eachDoor(w, func(door *Door) { box = box.Union(door.Bounds) })
	reach := mgl32.Vec3{sensorReach, sensorReach, 0}
	s := new(sensor)
	s.Owner, s.State.Solid, s.State.Box = d.Handle(), sharedgame.SolidTrigger, box.Swept(reach.Mul(-1), reach)
	if err := w.Add(s); err != nil {
		w.WarnOnce(d, "sensor", "it will not open by itself: %v", err)
	} else if parent := w.Get(d.Parent); parent != nil {
		w.Mount(s, parent)
	}
}

func (s *sensor) Touch(w *game.World, touch game.Touch) {
	switch door := w.Get(s.Owner); {
	case door == nil:
		w.Remove(s)
	case touch.Other.IsCreature() && touch.Other.Health > 0 && w.Time() >= s.Ready:
		s.Ready = w.Time() + sharedgame.Second
		w.Use(door, game.Use{Other: s.Handle(), Activator: touch.Other.Handle(), Type: game.UseToggle})
	}
}
