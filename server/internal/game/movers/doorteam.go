package movers

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

// eachDoor visits the doors of its team.
func (d *Door) eachDoor(w *game.World, visit func(*Door)) {
	for member := range w.Team(d) {
		if door, ok := member.(anyDoor); ok {
			visit(door.asDoor())
		}
	}
}

func (d *Door) master(w *game.World) *Door {
	if door, ok := w.Master(d).(anyDoor); ok {
		return door.asDoor()
	}
	return d
}

// followsNamesake reports whether an earlier door of its team has its name.
func (d *Door) followsNamesake(w *game.World) bool {
	for member := range w.Team(d) {
		if door, ok := member.(anyDoor); ok && strings.EqualFold(member.Core().Targetname, d.Targetname) {
			return door.asDoor() != d && d.Targetname != ""
		}
	}
	return false
}

// Joined opens the portals of a door that starts open, and gives a master the sensor of its team.
func (d *Door) Joined(w *game.World) {
	if d.Options.StartOpen {
		d.holdPortals(w, true)
	}
	if d.Options.Proximity && d.master(w) == d {
		reach, box := mgl32.Vec3{60, 60, 0}, d.Bounds
		d.eachDoor(w, func(door *Door) { box = box.Union(door.Bounds) })
		d.Sensor = d.addSensor(w, box.Swept(reach.Mul(-1), reach))
	}
}

// Succeed takes over the sensor of the team, and the time at which it closes.
func (d *Door) Succeed(w *game.World, master game.Actor) {
	if door, ok := master.(anyDoor); ok {
		d.Sensor, d.NextThink = door.asDoor().Sensor, door.asDoor().NextThink
		if sensor := w.Entity(d.Sensor); sensor != nil {
			sensor.Owner = d.Handle()
		}
	}
}

func (d *Door) sense(w *game.World, s *sensor, visitor *game.Entity) {
	// A monster never shuts a door that toggles, least of all on itself.
	if w.Time() >= d.NextSense && (!visitor.IsMonster() || !d.Options.NoMonsters && (!d.Options.Toggles || !d.raised())) {
		d.NextSense = w.Time() + sharedgame.Second
		w.Use(d, game.Use{Other: s.Handle(), Activator: visitor.Handle(), Type: game.UseToggle})
	}
}
