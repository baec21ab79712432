package movers

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names:   []string{"func_door_rotating"},
		Help:    "Turns about its origin, which an origin brush gives. It fires its targets as it starts to open.",
		New:     func() game.Actor { return &rotatingDoor{Door: newDoor(), Distance: 90} },
		Notes:   doorNotes,
		Accepts: doorAccepts, Reports: doorReports, Brushes: true,
	})
}

type rotatingDoor struct {
	Door
	DoorOptions
	Distance     float32 `key:"distance" help:"the degrees that it turns; may be negative"`
	Reverse      bool    `flag:"xp=4,q2=2" help:"turns the other way"`
	AnimatedFast bool    `flag:"xp=512" help:"cycles its textures fast"`
	XAxis        bool    `flag:"xp=1024,q2=64" help:"rolls, about the X axis"`
	YAxis        bool    `flag:"xp=2048,q2=128" help:"pitches, about the Y axis"`
	BothWays     bool    `flag:"xp=4096" help:"swings away from whoever opens it"`
}

func (d *rotatingDoor) Spawn(w *game.World) error {
	d.State.Angles = mgl32.Vec3{}
	if err := d.setUp(w); err != nil {
		return err
	}
	d.Top.Angles = axis(d.XAxis, d.YAxis, d.Reverse).Mul(d.Distance)
	d.SwingsAway = d.BothWays
	d.CycleTextures(false, d.AnimatedFast)
	d.hangAsMapped(w, d.DoorOptions)
	return nil
}

// axis returns the change of angles for one degree of turn.
func axis(x, y, reverse bool) (turn mgl32.Vec3) {
	switch {
	case x:
		turn[sharedgame.Roll] = 1
	case y:
		turn[sharedgame.Pitch] = 1
	default:
		turn[sharedgame.Yaw] = 1
	}
	if reverse {
		return mgl32.Vec3{}.Sub(turn)
	}
	return turn
}

// swingAway picks the side to which a shut door opens, by the way that its centre would set off.
func (d *Door) swingAway(user *game.Entity) {
	centre, swing, ajar := d.Bounds.Centre(), d.Top.Angles.Sub(d.Bottom.Angles), d.Pose()
	ajar.Angles = ajar.Angles.Add(swing.Normalize())
	if d.Pose().Carry(centre, ajar).Sub(centre).Dot(user.Bounds.Centre().Sub(centre)) > 0 {
		d.Top.Angles = d.Bottom.Angles.Sub(swing)
	}
}
