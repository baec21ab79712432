package props

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"light_spotlight"},
		Help:  "A spot that shines along its angles. Any use flips it.",
		New: func() game.Actor {
			return &spotlight{Color: mgl32.Vec3{255, 255, 255}, Intensity: 100, Width: 45, Falloff: 15}
		},
	})
}

const (
	// strengthAtUnitIntensity makes an intensity of 100 about as bright as a light of 320,
	// which is the white sphere of radius 10 and radiance 8 that the key stands for.
	strengthAtUnitIntensity = 68.5
	// patternIntensity is that of the letter m.
	patternIntensity = 300
)

type spotlight struct {
	game.Entity
	Color     mgl32.Vec3 `key:"rgb" help:"red, green and blue, on any scale; white without it"`
	Intensity float32    `key:"intensity,zero" help:"100 is about a light of 320"`
	Width     float32    `key:"angle_width" help:"the angle from its axis to its edge"`
	Falloff   float32    `key:"angle_falloff,zero" help:"the angle at which it starts to fade"`
	Letters   string     `key:"customLightStyle" help:"its intensity, a letter a tick: 0 for a, and 25 more for each letter up to y"`
	Off       bool       `flag:"1" help:"starts off"`

	Pattern sharedgame.LightPattern
}

func (s *spotlight) Spawn(w *game.World) error {
	var err error
	if s.Pattern, err = sharedgame.ParseLightPattern(s.Letters); err != nil {
		w.WarnOnce(s, "keys", "%v", err)
	}
	s.State.Type = sharedgame.EntityLight
	if !s.Off {
		s.Think(w)
	}
	return nil
}

func (s *spotlight) IsOn() bool { return !s.Off }

func (s *spotlight) Use(w *game.World, use game.Use) {
	if s.Off = !use.Flip(!s.Off); s.Off {
		s.State.Light, s.NextThink = sharedgame.Light{}, 0
	} else {
		s.Think(w)
	}
}

func (s *spotlight) Think(w *game.World) {
	intensity := s.Intensity
	if s.Pattern != "" {
		intensity, s.NextThink = patternIntensity*s.Pattern.Level(w.Tick), w.Time()+sharedgame.Tick
	}
	// A light's output grows with the cube of its strength.
	light := sharedgame.NewLight(strengthAtUnitIntensity*float32(math.Cbrt(float64(intensity))), s.Color)
	if intensity == 0 {
		light.Strength = 0
	}
	// Even a spot that is told to fade beyond its edge has a soft one.
	const fullShare = 0.9
	light.Outer = mgl32.Clamp(s.Width, 1, 180)
	light.Inner = mgl32.Clamp(s.Falloff, 0, fullShare*light.Outer)
	s.State.Light = light
}
