package targets

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/game/combat"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"target_blaster"},
		Help:  "Shoots a bolt along angle when used.",
		New:   func() game.Actor { return &blaster{Damage: 15, Speed: 1000} },
	})
}

type blaster struct {
	game.Entity
	Damage int     `key:"dmg" help:"to what the bolt hits"`
	Speed  float32 `key:"speed" help:"of the bolt, in units a second; it flies for two"`

	Direction mgl32.Vec3
}

func (b *blaster) Spawn(*game.World) error {
	b.Direction = b.TakeDirection()
	return nil
}

func (b *blaster) Use(w *game.World, _ game.Use) {
	shot := combat.Shot{By: &b.Entity, From: b.State.Origin, Direction: b.Direction, Damage: b.Damage, Knockback: 1, Weapon: sharedgame.ItemBlaster}
	if combat.Launch(w, shot, combat.Flight{Kind: sharedgame.MissileBolt, Velocity: b.Direction.Mul(b.Speed)}) != nil {
		w.Sound(b, sharedgame.ChannelVoice, "weapons/laser2.wav")
	}
}
