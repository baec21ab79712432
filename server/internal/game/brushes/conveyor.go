package brushes

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"func_conveyor"}, Brushes: true,
		Help: "A belt that carries whatever stands on it along angle. A use switches it. " +
			"If its brushes have current contents, those alone carry, as on any brush: players only, always, and at 100.",
		New: func() game.Actor { return &conveyor{Speed: 100} },
	})
}

type conveyor struct {
	game.Entity
	Speed   float32 `key:"speed" help:"in units a second"`
	On      bool    `flag:"1" help:"starts on"`
	Toggles bool    `flag:"2" help:"heeds every use, and not only the first"`

	Direction mgl32.Vec3
	Spent     bool // it has had its one use
}

func (c *conveyor) Spawn(w *game.World) error {
	c.Direction = c.TakeDirection()
	if err := w.SetBrushes(c, sharedgame.SolidBrush); err != nil {
		return err
	}
	if w.BrushContents(c)&sharedgame.MaskCurrent != 0 {
		c.Direction = mgl32.Vec3{}
	}
	c.run(w)
	return nil
}

func (c *conveyor) run(w *game.World) {
	var velocity mgl32.Vec3
	if c.On {
		velocity = c.Direction.Mul(c.Speed)
	}
	w.SetBelt(c, velocity)
}

func (c *conveyor) Use(w *game.World, use game.Use) {
	if on := use.Switch(c.On); on != c.On && !c.Spent {
		c.On, c.Spent = on, !c.Toggles
		c.run(w)
	}
}
