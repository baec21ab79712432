package brushes

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"misc_explobox"},
		Help: "A barrel, with its origin at its foot, that players and monsters can push. " +
			"It explodes 0.1 s after its health is gone, and fires its targets. It is absent from a deathmatch.",
		New: func() game.Actor {
			return &barrel{Entity: game.Entity{Body: game.Body{Mass: 400}, Life: game.Life{Health: 10}}, Damage: 150}
		},
		Model: barrelModel,
		Notes: map[string]string{"mass": "the more it has, the slower it is pushed", "model": "replaces the barrel's own"},
	})
}

const (
	barrelModel  = "models/props/barrel/tris.iqm"
	fuse         = 100 * sharedgame.Millisecond
	pushSpeed    = 160 // for a pusher of its own mass
	maxPushSpeed = 240
)

type barrel struct {
	game.Entity
	Damage int `key:"dmg" help:"at the centre of the blast, which reaches 40 further than this"`
}

func (b *barrel) Spawn(w *game.World) error {
	if w.Rules.Mode.IsDeathmatch() {
		return game.ErrAbsent
	}
	b.MoveType, b.TakeDamage, b.State.Solid = game.MoveStep, game.DamageYes, sharedgame.SolidBox
	b.Flags |= game.FlagMechanical
	b.State.Box = sharedgame.Box{Mins: mgl32.Vec3{-16, -16, -clearance}, Maxs: mgl32.Vec3{16, 16, 40 - clearance}}.Grown(-clearance)
	b.State.Origin[2] += clearance // a blast aims at the origin, which must not be in the floor
	model := sharedgame.Asset{Classic: "models/objects/barrels/tris.md2", BuiltIn: barrelModel}
	_, err := w.SetModel(b, cmp.Or(b.Model, model.Pick(w.HasModel)))
	return err
}

func (b *barrel) Touch(_ *game.World, touch game.Touch) {
	pusher := touch.Other
	away := b.State.Origin.Sub(pusher.State.Origin).Vec2()
	if !pusher.IsCreature() || pusher.Ground == (game.Handle{}) || pusher.Ground == b.Handle() || b.Ground == pusher.Handle() || away.Len() == 0 {
		return
	}
	speed := min(pushSpeed*float32(pusher.Mass)/float32(max(b.Mass, 1)), maxPushSpeed)
	b.State.Velocity = away.Normalize().Mul(speed).Vec3(b.State.Velocity[2])
}

func (b *barrel) Die(w *game.World, damage game.Damage) {
	b.Status, b.TakeDamage, b.Activator = game.Dead, game.DamageNo, damage.Attacker
	w.ThinkIn(b, fuse)
}

func (b *barrel) Think(w *game.World) {
	if b.Status == game.Alive {
		return
	}
	scatter(w, &b.Entity)
	w.Explode(b, b.Damage, b.Activator, game.MeansBarrel)
	w.UseTargets(b, game.Toggle(b.Activator))
	w.Remove(b)
}
