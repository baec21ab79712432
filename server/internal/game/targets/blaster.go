package targets

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"target_blaster"},
		Help:  "Shoots a bolt along angle when used.",
		New:   func() game.Actor { return &blaster{Damage: 15, Speed: 1000} },
	})
	game.Register(game.Class{
		Names: []string{"bolt"}, Internal: true,
		Help: "Flies straight, and hurts what it hits.",
		New:  func() game.Actor { return new(bolt) },
	})
}

const (
	boltLife   = 2 * sharedgame.Second
	boltLength = 24
)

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
	shot := &bolt{Damage: b.Damage, Direction: b.Direction}
	shot.Owner, shot.State.Origin, shot.State.Velocity = b.Handle(), b.State.Origin, b.Direction.Mul(b.Speed)
	if err := w.Add(shot); err != nil {
		w.WarnOnce(b, "shot", "it cannot shoot: %v", err)
		return
	}
	w.Sound(b, sharedgame.ChannelVoice, "weapons/laser2.wav")
}

// bolt is seen as a short beam, so it needs no model.
type bolt struct {
	game.Entity
	Damage    int
	Direction mgl32.Vec3
}

func (b *bolt) Spawn(w *game.World) error {
	b.MoveType, b.Flags = game.MoveFlyMissile, game.FlagProjectile
	b.State.Type, b.State.Beam = sharedgame.EntityBeam, sharedgame.Beam{End: b.State.Origin, Color: 0xffc830, Width: 3}
	b.State.Loop = w.SoundIndex("misc/lasfly.wav")
	w.RemoveIn(b, boltLife)
	return nil
}

// PostThink draws its tail after it.
func (b *bolt) PostThink(*game.World) {
	if tail := &b.State.Beam.End; tail.Sub(b.State.Origin).Len() > boltLength {
		*tail = b.State.Origin.Sub(b.Direction.Mul(boltLength))
	}
}

func (b *bolt) Touch(w *game.World, touch game.Touch) {
	w.Remove(b)
	switch {
	case touch.Sky:
	case touch.Other.TakeDamage == game.DamageNo:
		w.Effect(sharedgame.Effect{Kind: sharedgame.EffectSparks, Origin: b.State.Origin, Direction: touch.Normal, Count: 16})
	default:
		w.Damage(touch.Other, game.Damage{
			Amount: b.Damage, Knockback: 1, Inflictor: b.Handle(), Attacker: b.Owner,
			Direction: b.Direction, Point: b.State.Origin, Flags: game.DamageEnergy, Means: game.MeansBlaster,
		})
	}
}
