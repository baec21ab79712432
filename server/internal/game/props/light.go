package props

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"light"},
		Help:  "A point light. One of the map's without a targetname or luaName takes no entity slot.",
		New:   func() game.Actor { return new(light) },
	})
}

const lightStartsOff = 1

type light struct {
	game.Entity
	Strength float32    `key:"light" help:"about how far it reaches; 300 without it"`
	Color    mgl32.Vec3 `key:"_color" help:"red, green and blue, on any scale; white without it"`
	Flags    int        `key:"spawnflags" help:"1 leaves a named light off"`
}

func (l *light) Spawn(*game.World) error {
	l.State.Type = sharedgame.EntityLight
	if l.Flags&lightStartsOff == 0 {
		l.State.Light = sharedgame.NewLight(l.Strength, l.Color)
	}
	return nil
}
