package props

import (
	"cmp"
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"light"},
		Help: "A point light or a spot. A use switches it by its type, and in xp it then fires; in a q2 deathmatch it is always on. " +
			"One without a targetname, luaName or customLightStyle takes no entity slot.",
		New:   func() game.Actor { return new(Light) },
		Notes: map[string]string{"target": "makes it a spot that points at this entity"},
	})
}

// Quake II's compilers number the styles of named lights from here.
const firstSwitchedStyle = 32

// Light is a light entity that can change.
type Light struct {
	game.Entity
	Strength float32    `key:"light" help:"about how far it reaches; 300 without it"`
	Color    mgl32.Vec3 `key:"_color" help:"red, green and blue, on any scale; white without it"`
	Cone     float32    `key:"_cone" help:"the angle from a spot's axis to its edge; 10 without it"`
	Style    int        `key:"style" help:"1 to 11 flicker or pulse; a named light switches all of its style if that is 32 or above, or the map is xp"`
	Letters  string     `key:"customLightStyle" help:"what it does while on: letters from a (dark) over m to z, ten a second"`
	Off      bool       `flag:"1" help:"a named light starts off"`

	Shine      sharedgame.Light        // at the letter m
	Lit, Shown sharedgame.LightPattern // while it is on, and now
}

// Spawn turns it on or off.
func (l *Light) Spawn(w *game.World) error {
	l.Shine = sharedgame.NewLight(l.Strength, l.Color)
	var badStyle, badTarget, badPattern error
	l.Shine.Style, badStyle = sharedgame.LightStyleOf(l.Style)
	// A named light's target may be what it fires, but compilers aim at it all the same.
	if l.Target != "" {
		l.Shine, l.State.Angles, badTarget = l.Shine.Spot(l.State.Origin, l.Target, l.Cone, w.Level.Map.Entities)
	}
	l.Lit, badPattern = sharedgame.ParseLightPattern(l.Letters)
	if err := errors.Join(badStyle, badTarget, badPattern); err != nil {
		w.WarnOnce(l, l.Target, "%v", err)
	}
	l.State.Type, l.Lit, l.Off = sharedgame.EntityLight, cmp.Or(l.Lit, sharedgame.LightOn), l.Off && !isAlwaysOn(w)
	l.turn(w, !l.Off)
	return nil
}

func isAlwaysOn(w *game.World) bool {
	return w.Dialect == sharedgame.DialectQ2 && w.Rules.Mode.IsDeathmatch()
}

// Use switches it.
func (l *Light) Use(w *game.World, use game.Use) {
	on := use.Switch(!l.Off)
	if isAlwaysOn(w) || use.Type == game.UseSet && on != l.Off { // a held key repeats its set
		return
	}
	if l.turn(w, on); w.Dialect == sharedgame.DialectXP {
		w.UseTargets(l, game.Toggle(use.Activator))
	}
}

func (l *Light) turn(w *game.World, on bool) {
	if on {
		l.show(w, l.Lit)
	} else {
		l.show(w, sharedgame.LightOff)
	}
	l.Off = !on
}

// show gives a pattern to its whole style, or if it may not change that, to itself alone.
func (l *Light) show(w *game.World, pattern sharedgame.LightPattern) {
	l.Shown, l.Off, l.State.Light = pattern, pattern == sharedgame.LightOff, l.Shine
	if style := l.Shine.Style; style >= firstSwitchedStyle || style > 0 && w.Dialect == sharedgame.DialectXP {
		w.SetLightStyle(style, pattern)
	} else {
		l.Think(w)
	}
}

// Think steps through a pattern that is its own.
func (l *Light) Think(w *game.World) {
	const step = sharedgame.LightStyleStep
	l.State.Light = sharedgame.Light{}
	if level := l.Shown.Level(int64(w.Time() / step)); level > 0 {
		l.State.Light = l.Shine
		l.State.Light.Strength *= float32(math.Cbrt(float64(level))) // its output grows with the cube of this
	}
	if len(l.Shown) > 1 {
		w.ThinkIn(l, step-w.Time()%step)
	}
}
