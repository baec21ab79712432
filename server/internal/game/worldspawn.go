package game

import (
	"math"

	"glint/sharedgame/protocol"
)

func init() {
	Register(Class{
		Names: []string{"worldspawn"},
		Help:  "The level itself. Its dialect key, q2 or xp, overrides the detection.",
		New:   func() Actor { return new(worldspawn) },
	})
}

type worldspawn struct {
	Entity
	Title   string  `key:"message" help:"the level's name"`
	Sky     string  `key:"sky" help:"the sky box: env/NAMErt, lf, bk, ft, up and dn"`
	Gravity float32 `key:"gravity" help:"in units a second squared; without it, sv_gravity"`
}

func (s *worldspawn) Spawn(w *World) error {
	w.SetConfigstring(protocol.ConfigTitle, s.Title)
	w.SetConfigstring(protocol.ConfigSky, s.Sky)
	if s.Gravity != 0 {
		w.Gravity = int(min(max(s.Gravity, math.MinInt16), math.MaxInt16))
	}
	return nil
}
