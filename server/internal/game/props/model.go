// Package props holds the classes that are only there to be seen.
package props

import (
	"math"
	"slices"
	"strings"

	"glint/assets/model"
	"glint/assets/sprite"
	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"misc_model"},
		Help:  "Shows a model. With the key solid set to 1, the compiler makes the place where it stands solid.",
		New:   func() game.Actor { return new(miscModel) },
		Notes: map[string]string{"model": "an MD2, MD3 or IQM file, or an .sp2 or .spj sprite", "target": "the first path_corner of a path that it walks"},
	})
}

type miscModel struct {
	game.Entity
	Skin      int     `key:"skin" help:"which of the model's skins it wears, from 0"`
	Frame     int     `key:"frame" help:"the frame that it stands in, from 0"`
	Animation string  `key:"animation" help:"a clip that it plays over and over instead; with any word a sprite plays all its frames, ten a second"`
	Speed     float32 `key:"speed" help:"along the path, in units a second; 56 without it"`

	Walk Walk
}

const (
	defaultSpeed = 56
	maxSpeed     = 2000
)

func (m *miscModel) Spawn(w *game.World) error {
	file, err := w.SetModel(&m.Entity, m.Model)
	if err != nil {
		return err
	}
	m.State.Skin = uint8(min(max(m.Skin, 0), math.MaxUint8))
	if m.Speed <= 0 {
		m.Speed = defaultSpeed
	}
	if m.Target != "" {
		m.NextThink = w.Time() + sharedgame.Tick // by then its corners have spawned
	}
	if sprite.Named(m.Model) {
		if m.State.Frame = uint16(min(max(m.Frame, 0), math.MaxUint16)); m.Animation != "" {
			m.State.Effects |= sharedgame.EffectsAnimAllFast
		}
	}
	if file == nil {
		return nil
	}
	frames := min(max(len(file.Frames), len(file.Poses)), math.MaxUint16)
	if m.Frame < 0 || m.Frame >= frames {
		w.WarnOnce(m, "frame", "%s has no frame %d, only 0 to %d", m.Model, m.Frame, frames-1)
	} else {
		m.State.Frame = uint16(m.Frame)
	}
	if m.Animation != "" {
		m.play(w, file.Clips)
	}
	return nil
}

func (m *miscModel) Think(w *game.World) {
	if m.Target != "" {
		m.Walk.headFor(w, &m.Entity, m.Target)
		m.Target = ""
	}
	if m.Walk.step(w, &m.Entity, min(m.Speed, maxSpeed)) {
		m.NextThink = w.Time() + sharedgame.Tick
	}
}

func (m *miscModel) play(w *game.World, clips []model.Clip) {
	clip := slices.IndexFunc(clips, func(c model.Clip) bool { return strings.EqualFold(c.Name, m.Animation) })
	if other, found := w.Figure(m).Clip(m.Animation); clip < 0 && found {
		clip = int(other)
	}
	if clip >= 0 {
		m.State.Layers[0] = sharedgame.Layer{Clip: uint16(clip), Weight: math.MaxUint8, Start: w.Time()}
		return
	}
	names := make([]string, len(clips))
	for i, c := range clips {
		names[i] = c.Name
	}
	w.WarnOnce(m, "animation", "%s has no animation %q, only %q", m.Model, m.Animation, names)
}
