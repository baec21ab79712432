package targets

import (
	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

func init() {
	game.Register(game.Class{
		Names: []string{"target_secret", "target_goal"},
		Help:  "When used, counts as one of the level's secrets or goals, fires and is removed. Absent in deathmatch.",
		New:   func() game.Actor { return &find{Noise: "misc/secret.wav"} },
	})
	game.Register(game.Class{
		Names: []string{"target_help"}, Needs: []string{"message"},
		Help:  "Sets the players' objective when used. Absent in deathmatch.",
		New:   func() game.Actor { return new(help) },
		Notes: map[string]string{"message": "the objective"},
	})
}

type find struct {
	game.Entity
	Noise string `key:"noise" help:"the sound that it plays"`
}

func (f *find) tally(w *game.World) *game.Tally {
	if f.Classname == "target_goal" {
		return &w.Goals
	}
	return &w.Secrets
}

func (f *find) Spawn(w *game.World) error {
	if w.Rules.Mode.IsDeathmatch() {
		return game.ErrAbsent
	}
	f.tally(w).Total++
	return nil
}

func (f *find) Use(w *game.World, use game.Use) {
	f.tally(w).Found++
	w.Sound(f, sharedgame.ChannelVoice, f.Noise)
	w.Retire(f)
	w.UseTargets(f, game.Toggle(use.Activator))
}

type help struct{ game.Entity }

func (h *help) Spawn(w *game.World) error {
	if w.Rules.Mode.IsDeathmatch() {
		return game.ErrAbsent
	}
	return nil
}

func (h *help) Use(w *game.World, _ game.Use) { w.SetConfigstring(protocol.ConfigObjective, h.Message) }
