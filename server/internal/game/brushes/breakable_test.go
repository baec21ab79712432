package brushes_test

import (
	"fmt"
	"slices"
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

func shoot(g *gametest.Game, e game.Actor, amount int) {
	g.Damage(e, game.Hurt(g.Player, amount, game.MeansUnknown))
}

func count(g *gametest.Game, kind sharedgame.EffectKind) int {
	return len(slices.DeleteFunc(slices.Clone(g.Effects), func(e sharedgame.Effect) bool { return e.Kind != kind }))
}

func TestAnExplosiveBreaksByDamageUnlessItIsNamed(t *testing.T) {
	for name, shootable := range map[string]bool{"": true, "block": false} {
		g := gametest.Q2(t, block("func_explosive", "targetname", name, "target", "near", "dmg", "120"))
		near, e := g.Probe("near", vec{332, 0, 32}, game.MoveNone), g.At(3)
		if shoot(g, e, 99); !g.Exists(e) {
			t.Fatal("99 breaks it")
		}
		if shoot(g, e, 1); g.Exists(e) == shootable {
			t.Errorf("named %q, damage breaks it: %v", name, !shootable)
		}
		g.Use(e, game.Toggle(g.Player.Handle()))
		g.Ticks(1)
		if stands(g) || near.Health != 30 || len(near.Uses) != 1 || near.Pains[0].Attacker != g.Player.Handle() ||
			count(g, sharedgame.EffectExplosion) != 1 || count(g, sharedgame.EffectDebris) != 1 {
			t.Errorf("named %q, it leaves its neighbour with %d health and %d uses, and shows %v", name, near.Health, len(near.Uses), g.Effects)
		}
	}
}

func TestAnExplosiveAppearsAndCanThenBeShot(t *testing.T) {
	g := gametest.Q2(t, block("func_explosive", "spawnflags", "1"))
	shoot(g, g.The("block"), 500)
	before := stands(g)
	g.Trigger("block")
	g.Trigger("block")
	between := stands(g)
	if shoot(g, g.The("block"), 100); before || !between || stands(g) {
		t.Errorf("it stands: %v, %v, %v", before, between, stands(g))
	}
}

func TestWhatBreaksIsAbsentFromADeathmatch(t *testing.T) {
	g := gametest.Setup{Rules: game.Rules{Mode: sharedgame.ModeDeathmatch}}.Start(t,
		block("func_explosive"), block("func_breakable"), gametest.Point("misc_explobox", "targetname", "block"))
	if g.WantWarnings(); g.FirstNamed("block") != nil {
		t.Errorf("there is %v", g.The("block"))
	}
}

func TestABreakableReportsAndIsRevived(t *testing.T) {
	g := gametest.XP(t, block("func_breakable", "health", "20", "spawnflags", "1", "OnPain", "near Ouch", "OnExplode", "near Boom"))
	near := g.Probe("near", vec{292, 0, 32}, game.MoveNone)
	g.Trigger("block")
	shoot(g, g.The("block"), 15)
	if shoot(g, g.The("block"), 15); stands(g) {
		t.Error("30 has not broken it")
	}
	g.Send("block", "Explode") // there is nothing left to
	if g.Send("block", "Revive", game.NumberArg("health", 7)); !stands(g) || g.The("block").Health != 7 {
		t.Errorf("it is revived with %+v", g.The("block").Life)
	}
	g.Send("block", "Explode", game.NumberArg("damage", 50))
	g.WantGot("block", "toggle OnTriggerSpawned OnPain OnBreak Explode Revive Explode OnExplode")
	if near.Health != 80 || len(near.Signals) != 2 || near.Signals[0].Number("damage", 0) != 15 || near.Signals[1].Number("damage", 0) != 50 {
		t.Errorf("its neighbour has %d health, and has heard %v", near.Health, near.Signals)
	}
}

func TestARemovedBreakableStillReportsAfterItsDelay(t *testing.T) {
	for _, delay := range []string{"0", "1"} {
		g := gametest.XP(t, block("func_breakable", "spawnflags", "2", "delay", delay))
		g.Trigger("block")
		g.Run(1)
		if g.WantGot("block", "toggle OnBreak"); g.FirstNamed("block") != nil {
			t.Errorf("with a delay of %s it is left", delay)
		}
	}
}

func barrel(name string, x, z int, pairs ...string) gametest.Thing {
	return gametest.Point("misc_explobox", append([]string{"targetname", name, "origin", fmt.Sprint(x, 0, z)}, pairs...)...)
}

func TestBarrelsExplodeInAChain(t *testing.T) {
	g := gametest.XP(t, barrel("a", 300, 0), barrel("b", 450, 50), barrel("c", 600, 0), barrel("far", 850, 0))
	beyond := g.Probe("beyond", vec{600, 100, 20}, game.MoveNone)
	g.Run(0.5)
	g.WantAt("b", vec{450, 0, 0})
	shoot(g, g.The("a"), 10)
	for i, name := range []string{"a", "b", "c"} {
		g.The(name)
		if g.Run(0.1); g.FirstNamed(name) != nil || count(g, sharedgame.EffectExplosion) != i+1 {
			t.Errorf("%s is not the next to go, after %d explosions", name, count(g, sharedgame.EffectExplosion))
		}
	}
	g.Run(1)
	if blows := append(beyond.Pains, beyond.Deaths...); g.The("far").Health != 10 || len(blows) == 0 || blows[0].Attacker != g.Player.Handle() || blows[0].Means != game.MeansBarrel {
		t.Errorf("the far one has %d health, and a bystander has taken %+v", g.The("far").Health, blows)
	}
}

func TestAPlayerPushesALightBarrelFasterButNoneFromAbove(t *testing.T) {
	pushed := func(mass string, from vec) float32 {
		g := gametest.XP(t, barrel("barrel", 40, 0, "mass", mass))
		g.Stand(from, 0)
		g.Run(0.25)
		g.Forward(2)
		return g.The("barrel").State.Origin[0] - 40
	}
	heavy, light, above := pushed("400", vec{0, 0, 37}), pushed("100", vec{0, 0, 37}), pushed("100", vec{30, 0, 77})
	if heavy < 60 || light < 2*heavy || above != 0 {
		t.Errorf("they go %v, %v and %v", heavy, light, above)
	}
}

func TestBarrelsThatStandFlushAreFree(t *testing.T) {
	g := gametest.XP(t, barrel("wall", 1008, 100), barrel("next", 976, 100), barrel("top", 976, 140))
	g.Run(2)
	g.WantAt("wall", vec{1008, 0, 0})
	g.WantAt("next", vec{976, 0, 0})
	if z := g.The("top").State.Origin[2]; z < 39.5 || z > 40 {
		t.Errorf("the top one is at %v", z)
	}
}
