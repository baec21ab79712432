package game_test

import (
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

func TestRadiusDamageFadesThrowsAndNeedsAClearLine(t *testing.T) {
	g := gametest.Setup{Brushes: []assettest.Brush{{Mins: vec{440, -64, 0}, Maxs: vec{450, 64, 128}}}}.Start(t)
	near, hidden := g.Probe("", vec{600, 0, 20}, game.MoveToss), g.Probe("", vec{400, 0, 20}, game.MoveToss)
	g.RadiusDamage(vec{500, 0, 20}, 160, game.Damage{Amount: 120}, nil)
	if g.WantNear("the velocity", near.State.Velocity, vec{350, 0, 0}); near.Health != 30 || hidden.Health != 100 {
		t.Errorf("they have %d and %d health", near.Health, hidden.Health)
	}
}

func TestSkillAndGodModeProtectAPlayer(t *testing.T) {
	g := gametest.Setup{}.Start(t)
	g.Damage(g.Player, game.Damage{Amount: 21})
	g.Player.Flags |= game.FlagGod
	if g.Damage(g.Player, game.Damage{Amount: 50}); g.Player.Health != 90 {
		t.Errorf("the player has %d health", g.Player.Health)
	}
	if g.KillBox(g.Probe("", vec{0, 0, 40}, game.MoveNone)); g.Player.Health != -999 || g.Player.Status != game.Gibbed {
		t.Errorf("a telefrag leaves %+v", g.Player.Life)
	}
}

func TestLiquidsAndFallsHurt(t *testing.T) {
	for _, c := range []struct {
		liquid          bsp.Contents
		height, seconds float32
		health          int
	}{
		{bsp.ContentsLava, 24.1, 1, 10}, {bsp.ContentsSlime, 24.1, 1, 70}, {bsp.ContentsWater, 24.1, 12, 100},
		{bsp.ContentsWater, 24.1, 14.5, 100 - 4 - 6 - 8},
		{bsp.ContentsMist, 430, 2, 83}, // a fall of 406 ends at 806 units a second
	} {
		g := gametest.Setup{
			Rules:   game.Rules{Skill: 1, Dialect: "q2"},
			Brushes: []assettest.Brush{{Mins: vec{-99, -99, 0}, Maxs: vec{99, 99, 200}, Contents: c.liquid}},
		}.Start(t)
		g.Stand(vec{0, 0, c.height}, 0)
		if g.Run(float64(c.seconds)); g.Player.Health != c.health {
			t.Errorf("%+v: the player has %d health", c, g.Player.Health)
		}
	}
}

func TestADeadPlayerComesBackInCoop(t *testing.T) {
	g := gametest.Setup{Rules: game.Rules{Mode: sharedgame.ModeCoop}}.Start(t)
	g.Player.Kill(g.World)
	for _, want := range []game.LifeStatus{game.Dead, game.Alive} {
		if g.Press(sharedgame.ButtonAttack); g.Player.Status != want {
			t.Errorf("at %v the player has %+v", g.Time(), g.Player.Life)
		}
		g.Run(1)
	}
}

func TestAHitShowsWhatWasHit(t *testing.T) {
	for _, c := range []struct {
		body   game.Flags
		blow   game.DamageFlags
		health int
		want   sharedgame.EffectKind
	}{
		{0, 0, 6, sharedgame.EffectSparks}, {0, game.DamageBullet, 6, sharedgame.EffectBulletSparks},
		{game.FlagMonster, game.DamageBullet, 6, sharedgame.EffectBlood}, {game.FlagDeadMonster, 0, 0, sharedgame.EffectBlood},
		{game.FlagMonster, 0, 5, sharedgame.EffectMoreBlood}, {game.FlagMonster | game.FlagMechanical, 0, 5, sharedgame.EffectSparks},
	} {
		g := gametest.Setup{}.Start(t)
		p := g.Probe("", vec{200, 0, 40}, game.MoveNone)
		p.Flags, p.TakeDamage, p.Health = c.body, game.DamageYes, c.health
		g.Damage(p, game.Damage{Amount: 5, Point: vec{192, 0, 40}, Direction: vec{1, 0, 0}, Flags: c.blow})
		if g.Ticks(1); len(g.Effects) != 1 || g.Effects[0].Kind != c.want || g.Effects[0].Direction != (vec{-1, 0, 0}) {
			t.Errorf("%+v shows as %+v", c, g.Effects)
		}
	}
}
