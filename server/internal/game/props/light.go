package props

import (
	"cmp"
	"errors"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"light"},
		Help:  "A point light or a spot. One of the map's without a targetname, luaName or customLightStyle takes no entity slot.",
		New:   func() game.Actor { return new(light) },
		Notes: map[string]string{"target": "makes it a spot that points at this entity"},
	})
	game.Register(game.Class{
		Names: []string{"info_null"},
		Help:  "A point for a light to aim at, found by its targetname. It is gone after the first tick.",
		New:   func() game.Actor { return new(aimPoint) },
	})
}

// Quake II's compilers number the styles of named lights from here.
const firstSwitchedStyle = 32

type light struct {
	game.Entity
	Strength float32    `key:"light" help:"about how far it reaches; 300 without it"`
	Color    mgl32.Vec3 `key:"_color" help:"red, green and blue, on any scale; white without it"`
	Cone     float32    `key:"_cone" help:"the angle from a spot's axis to its edge; 10 without it"`
	Style    int        `key:"style" help:"1 to 11 flicker or pulse; a named light switches its style if that is 32 or above, or the map is xp"`
	Pattern  string     `key:"customLightStyle" help:"what the style that it switches does while on: letters from a (dark) over m to z, ten a second"`
	Off      bool       `flag:"1" help:"a named light starts off"`
}

func (l *light) Spawn(w *game.World) error {
	shine := sharedgame.NewLight(l.Strength, l.Color)
	var badStyle, badTarget error
	shine.Style, badStyle = sharedgame.LightStyleOf(l.Style)
	// A named light's target may be what it fires, but compilers aim at it all the same.
	if l.Target != "" {
		shine, l.State.Angles, badTarget = shine.Spot(l.State.Origin, l.Target, l.Cone, w.Level.Map.Entities)
	}
	pattern, badPattern := sharedgame.ParseLightPattern(l.Pattern)
	if err := errors.Join(badStyle, badTarget, badPattern); err != nil {
		w.Warnf("the light at %v: %v", l.State.Origin, err)
	}

	switches := shine.Style >= firstSwitchedStyle || shine.Style > 0 && w.Dialect == sharedgame.DialectXP
	switch {
	case switches && l.Off:
		w.SetLightStyle(shine.Style, sharedgame.LightOff)
	case switches:
		w.SetLightStyle(shine.Style, cmp.Or(pattern, sharedgame.LightOn))
	case l.Off:
		shine = sharedgame.Light{}
	}
	l.State.Type, l.State.Light = sharedgame.EntityLight, shine
	return nil
}

type aimPoint struct{ game.Entity }

func (p *aimPoint) Spawn(w *game.World) error {
	p.NextThink = w.Time() + sharedgame.Tick
	return nil
}

func (p *aimPoint) Think(w *game.World) { w.Remove(&p.Entity) }
