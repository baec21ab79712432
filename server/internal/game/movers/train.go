package movers

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
)

func init() {
	game.Register(game.Class{
		Names: []string{"func_train"}, Brushes: true,
		Help: "Takes its lowest corner from path_corner to path_corner. In q2 it starts on the first; in xp it starts where it is drawn. " +
			"At a corner it fires that corner's pathtarget and stays for its wait. It jumps to a corner with spawnflag 1. " +
			"In xp, a corner's speed, accel and decel are the train's from when it sets off for that corner, " +
			"and a train that toggles is started by on or a value of 1, and stopped by off or a value of 0.",
		New:   func() game.Actor { return &train{Vehicle: Vehicle{Mover: Mover{Speed: 100, Damage: 100}}} },
		Notes: map[string]string{"target": "its first path_corner", "dmg": "to what blocks it, twice a second"},
	})
}

type train struct {
	Vehicle
	Noise    string `key:"noise" help:"a sound that loops while it moves"`
	Harmless bool   `flag:"4" help:"waits for a player or monster that blocks it, and deals no damage"`
	Shifted  bool   `flag:"xp=8" help:"runs 1 unit lower on each axis"`
	ByOrigin bool   `flag:"xp=16" help:"takes its origin to the corners"`
}

func (t *train) Spawn(w *game.World) error {
	t.TakeDirection()
	if err := t.setUp(w); err != nil {
		return err
	}
	if !t.ByOrigin {
		t.Offset = t.Offset.Sub(t.State.Box.Mins)
	}
	if t.Shifted {
		t.Offset = t.Offset.Sub(mgl32.Vec3{1, 1, 1})
	}
	if t.Harmless {
		t.Damage = 0
	}
	t.Voice.Loop = t.Noise
	t.prepare(w)
	return nil
}

func (t *train) Blocked(w *game.World, by *game.Entity) { t.crush(w, by, slowHurtPeriod) }
