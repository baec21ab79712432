package targets

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"target_earthquake"},
		Help:  "When used, shakes every view in xp, and in q2 throws about the players who stand on something.",
		New:   func() game.Actor { return &earthquake{Length: 5 * sharedgame.Second, Strength: 200} },
	})
}

const (
	joltPeriod   = 100 * sharedgame.Millisecond
	rumblePeriod = 500 * sharedgame.Millisecond
)

type earthquake struct {
	game.Entity
	Length   sharedgame.Time `key:"count" help:"seconds that it lasts"`
	Strength float32         `key:"speed" help:"how hard it shakes"`
	Toggles  bool            `flag:"xp=2" help:"lasts until it is used again"`
	OneJolt  bool            `flag:"xp=8" help:"is a single jolt"`

	Until, NextRumble sharedgame.Time
}

func (q *earthquake) Use(w *game.World, use game.Use) {
	shaking := q.NextThink != 0
	if q.Toggles && !use.Switch(shaking) {
		q.NextThink = 0
		return
	}
	if q.Until = w.Time() + q.Length; !shaking {
		q.Think(w)
	}
}

func (q *earthquake) Think(w *game.World) {
	if !q.OneJolt && (q.Toggles || w.Time()+joltPeriod < q.Until) {
		w.ThinkIn(q, joltPeriod)
	}
	if w.Time() >= q.NextRumble {
		q.NextRumble = w.Time() + rumblePeriod
		w.Play(q, sharedgame.Sound{Index: w.SoundIndex("world/quake.wav"), Volume: 1, Attenuation: sharedgame.AttenuationNone})
	}
	strength := mgl32.Clamp(q.Strength, 0, math.MaxUint16)
	if w.Dialect == sharedgame.DialectXP {
		w.Effect(sharedgame.Effect{Kind: sharedgame.EffectQuake, Origin: q.State.Origin, Count: uint16(strength)})
		return
	}
	const sideways, usualMass = 150, 100
	for player := range w.Players() {
		if e := player.Core(); e.Ground != (game.Handle{}) {
			aside := mgl32.Vec2{w.Random.Signed(), w.Random.Signed()}.Mul(sideways)
			e.State.Velocity = e.State.Velocity.Vec2().Add(aside).Vec3(strength * usualMass / float32(max(e.Mass, 1)))
		}
	}
}
