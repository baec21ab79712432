package targets

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"target_explosion"},
		Help:  "Explodes when used, and then fires.",
		New:   func() game.Actor { return new(explosion) },
		Notes: map[string]string{"delay": "seconds from the use to the explosion"},
	})
	game.Register(game.Class{
		Names: []string{"target_splash"},
		Help:  "Sprays particles along angle when used.",
		New:   func() game.Actor { return &splash{Count: 32} },
	})
	game.Register(game.Class{
		Names: []string{"target_temp_entity"},
		Help:  "Shows an effect when used.",
		New:   func() game.Actor { return new(tempEntity) },
	})
}

type explosion struct {
	game.Entity
	Damage int `key:"dmg" help:"at its centre; it reaches 40 units further than this"`
}

func (x *explosion) Use(w *game.World, use game.Use) {
	if x.Activator = use.Activator; x.Delay > 0 {
		w.ThinkIn(x, x.Delay)
	} else {
		x.Think(w)
	}
}

func (x *explosion) Think(w *game.World) {
	w.Explode(x, x.Damage, x.Activator, game.MeansExplosive)
	w.Fire(x, x.Firing(game.Toggle(x.Activator)), 0)
}

type splash struct {
	game.Entity
	Count  int `key:"count" help:"the particles"`
	Matter int `key:"sounds" help:"1 sparks, 2 blue water, 3 brown water, 4 slime, 5 lava, 6 blood"`
	Damage int `key:"dmg" help:"at its centre; it reaches 40 units further than this"`

	Direction mgl32.Vec3
}

func (s *splash) Spawn(*game.World) error {
	if s.Direction = s.TakeDirection(); s.Matter < 0 || s.Matter > 6 {
		return fmt.Errorf("its sounds %d is not from 0 to 6", s.Matter)
	}
	return nil
}

func (s *splash) Use(w *game.World, use game.Use) {
	w.Effect(sharedgame.Effect{
		Kind: sharedgame.EffectSplash, Origin: s.State.Origin, Direction: s.Direction,
		Count: uint16(min(max(s.Count, 0), math.MaxUint8)), Style: uint8(s.Matter),
	})
	w.Blast(s, s.Damage, use.Activator, game.MeansSplash)
}

type tempEntity struct {
	game.Entity
	Style int `key:"style" help:"Quake II's number of the effect: 0 gunshot, 1 blood, 2 blaster, 5 explosion, 9 sparks, 10 splash, 12 power screen, 13 power shield, 14 bullet sparks, 15 laser sparks, 20 BFG burn, 21 BFG blast, 22 teleport, 42 more blood; its other impacts and explosions show the nearest of these"`

	Kind      sharedgame.EffectKind
	Variety   uint8 // the effect's own Style
	Direction mgl32.Vec3
}

func (t *tempEntity) Spawn(*game.World) error {
	t.Direction = t.TakeDirection()
	switch t.Style {
	case 0, 4:
		t.Kind = sharedgame.EffectGunshot
	case 1, 26:
		t.Kind = sharedgame.EffectBlood
	case 42:
		t.Kind = sharedgame.EffectMoreBlood
	case 2:
		t.Kind = sharedgame.EffectBoltHit
	case 12:
		t.Kind, t.Variety = sharedgame.EffectShield, uint8(sharedgame.ItemPowerScreen)
	case 13:
		t.Kind = sharedgame.EffectShield
	case 20:
		t.Kind = sharedgame.EffectBFGBurn
	case 21:
		t.Kind, t.Variety = sharedgame.EffectExplosion, uint8(sharedgame.MissileBFG)
	case 9, 25, 46:
		t.Kind = sharedgame.EffectSparks
	case 10:
		t.Kind, t.Variety = sharedgame.EffectSplash, sharedgame.SplashBlueWater
	case 14:
		t.Kind = sharedgame.EffectBulletSparks
	case 15:
		t.Kind = sharedgame.EffectLaserSparks
	case 5, 6, 7, 8, 17, 18, 35:
		t.Kind = sharedgame.EffectExplosion
	case 22, 48:
		t.Kind = sharedgame.EffectTeleport
	default:
		return fmt.Errorf("no effect has the style %d", t.Style)
	}
	return nil
}

func (t *tempEntity) Use(w *game.World, _ game.Use) {
	w.Effect(sharedgame.Effect{Kind: t.Kind, Origin: t.State.Origin, Direction: t.Direction, Count: 16, Style: t.Variety})
}
