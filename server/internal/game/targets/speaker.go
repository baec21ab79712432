package targets

import (
	"cmp"
	"path"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"target_speaker"}, Needs: []string{"noise"},
		Help: "Plays a sound when used, or has a use switch a looping one.",
		New:  func() game.Actor { return &speaker{Volume: 1} },
	})
}

type speaker struct {
	game.Entity
	Noise       string  `key:"noise" help:"a file under sound/; .wav may be left out"`
	Volume      float32 `key:"volume" help:"from 0 to 1; on a q2 map a loop is always at 1"`
	Attenuation float32 `key:"attenuation" help:"how fast it fades with distance, from 1 to 3; -1 is not at all. Without it a sound has 1 and a loop 3, as every loop of a q2 map has"`
	LoopsOn     bool    `flag:"1" help:"loops, and starts on"`
	LoopsOff    bool    `flag:"2" help:"loops, and starts off"`
	Reliable    bool    `flag:"4" help:"is sent to every player, whatever lies between"`

	Sound sharedgame.SoundIndex
}

func (s *speaker) Spawn(w *game.World) error {
	if path.Ext(s.Noise) == "" {
		s.Noise += ".wav"
	}
	s.Sound = w.SoundIndex(s.Noise)
	if w.Dialect == sharedgame.DialectXP && (s.LoopsOn || s.LoopsOff) {
		s.State.LoopVolume, s.State.LoopAttenuation = s.Volume, s.Attenuation
	}
	s.loop(s.LoopsOn)
	return nil
}

func (s *speaker) loop(on bool) {
	if s.State.Type, s.State.Loop = sharedgame.EntityGeneral, 0; on {
		s.State.Type, s.State.Loop = sharedgame.EntitySpeaker, s.Sound
	}
}

func (s *speaker) Use(w *game.World, use game.Use) {
	if s.LoopsOn || s.LoopsOff {
		s.loop(use.Switch(s.State.Loop != 0))
		return
	}
	sound := sharedgame.Sound{Index: s.Sound, Channel: sharedgame.ChannelVoice, Volume: s.Volume, Attenuation: max(cmp.Or(s.Attenuation, sharedgame.AttenuationNormal), 0)}
	if s.Reliable {
		sound.Channel |= sharedgame.ChannelEverywhere
	}
	w.Play(s, sound)
}
