package movers

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names:   []string{"func_door"},
		Help:    "Slides along angle, with -1 up and -2 down, by its own size. It fires its targets as it starts to open.",
		New:     func() game.Actor { return &slidingDoor{Door: newDoor(), Lip: 8} },
		Notes:   doorNotes,
		Accepts: doorAccepts, Reports: doorReports, Brushes: true,
	})
}

type slidingDoor struct {
	Door
	DoorOptions
	Lip          float32 `key:"lip" help:"how much of it stays in the opening"`
	Reverse      bool    `flag:"xp=4" help:"slides the other way"`
	AnimatedFast bool    `flag:"xp=512,q2=64" help:"cycles its textures fast"`
}

func (d *slidingDoor) Spawn(w *game.World) error {
	direction := d.TakeDirection()
	if d.Reverse {
		direction = direction.Mul(-1)
	}
	if err := d.setUp(w); err != nil {
		return err
	}
	if w.Dialect == sharedgame.DialectQ2 && w.Rules.Mode.IsDeathmatch() {
		d.Speed *= 2
	}
	d.Top.Origin = d.Bottom.Origin.Add(d.slide(direction, d.Lip))
	d.CycleTextures(false, d.AnimatedFast)
	d.hangAsMapped(w, d.DoorOptions)
	return nil
}

// slide returns a move by the mover's own extent along a direction, less a lip.
func (m *Mover) slide(direction mgl32.Vec3, lip float32) mgl32.Vec3 {
	extent := float32(0)
	for i, side := range m.State.Box.Size() {
		extent += mgl32.Abs(direction[i]) * side
	}
	return direction.Mul(extent - lip)
}
