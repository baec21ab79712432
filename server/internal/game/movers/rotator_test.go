package movers_test

import (
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/movers"
)

// fan is a bar that reaches 100 along +X from its hub at 200 0 100.
func fan(pairs ...string) gametest.Thing {
	return gametest.Brush("func_rotating", vec{0, -4, -4}, vec{100, 4, 4}, append([]string{"targetname", "fan", "origin", "200 0 100"}, pairs...)...)
}

// turnIn plays for a time, and returns how far the fan turns in it.
func turnIn(g *gametest.Game, seconds float64) vec {
	before := g.The("fan").State.Angles
	g.Run(seconds)
	return g.The("fan").State.Angles.Sub(before)
}

func TestARotatorSpinsAboutTheAxisOfItsDialect(t *testing.T) {
	for want, flags := range map[vec][2]string{{0, 100, 0}: {"1", "1"}, {0, -100, 0}: {"3", "3"}, {0, 0, 100}: {"5", "9"}, {100, 0, 0}: {"9", "17"}, {}: {"0", "0"}} {
		for _, g := range []*gametest.Game{gametest.Q2(t, fan("spawnflags", flags[0])), gametest.XP(t, fan("spawnflags", flags[1]))} {
			g.WantNear("the turn in "+g.Dialect.String(), turnIn(g, 1), want)
		}
	}
}

func TestEachUseFlipsAQ2RotatorAtOnce(t *testing.T) {
	g := gametest.Q2(t, fan("accel", "1", "target", "lamp"))
	target := lamp(g)
	for _, want := range []float32{100, 0, 100} {
		g.Trigger("fan")
		g.WantNear("its turn", turnIn(g, 1), vec{0, want, 0})
	}
	wantUses(t, target, "")
}

func TestAnXPRotatorGathersSpeedAndFiresAtEachEnd(t *testing.T) {
	g := gametest.XP(t, fan("spawnflags", "4", "speed", "40", "decel", "2", "target", "lamp", "sounds", "1"))
	target := lamp(g)
	g.Trigger("fan") // a toggle of 0 stops it
	g.WantNear("its turn", turnIn(g, 1), vec{})
	g.Use(g.The("fan"), game.Use{Type: game.UseToggle, Value: 1})
	g.WantNear("its turn", turnIn(g, 1), vec{0, 20, 0})
	if wantUses(t, target, "on 1;"); position(g, "fan") != movers.AtTop || g.The("fan").State.Loop == 0 {
		t.Error("at full speed it is not at the top, or is silent")
	}
	g.Use(g.The("fan"), game.Use{Type: game.UseOff, Value: 1})
	g.WantNear("its turn", turnIn(g, 1), vec{0, 10, 0})
	if wantUses(t, target, "on 1;off 0;"); g.The("fan").Moving || g.The("fan").State.Loop != 0 {
		t.Error("at rest it moves, or is heard")
	}
}

func TestALockHoldsARotatorsSpeed(t *testing.T) {
	g := gametest.XP(t, fan("speed", "80", "accel", "1", "target", "lamp"))
	target := lamp(g)
	g.Send("fan", "Accelerate")
	g.Run(1)
	g.Send("fan", "Lock")
	g.Send("fan", "Decelerate")
	g.WantNear("its turn", turnIn(g, 2), vec{0, 80, 0})
	wantUses(t, target, "")
	g.Send("fan", "LockToggle")
	g.WantNear("its turn", turnIn(g, 1), vec{0, 60, 0})
	wantUses(t, target, "on 1;")
}

func TestARotatorShovesStopsOrHurts(t *testing.T) {
	for _, c := range []struct {
		flags         string
		shoves, hurts bool
	}{{"1", true, false}, {"65", false, true}} {
		g := gametest.XP(t, fan("spawnflags", c.flags, "origin", "200 0 40"))
		start := vec{250, 50, 36.03}
		g.Stand(start, 0)
		g.Run(1)
		if moved, yaw := g.Player.State.Origin.Sub(start).Len(), g.The("fan").State.Angles[1]; (moved > 20) != c.shoves || (yaw > 99) != c.shoves || (g.Player.Health < 100) != c.hurts {
			t.Errorf("%+v: it has turned to %v, and moved the player by %v, who has %d health", c, yaw, moved, g.Player.Health)
		}
	}
	g := gametest.Q2(t, gametest.Brush("func_rotating", vec{-64, -64, 0}, vec{64, 64, 8}, "targetname", "fan", "spawnflags", "16"))
	g.Stand(vec{0, 0, 32.1}, 0)
	g.Run(1)
	g.Trigger("fan")
	if g.Run(1); g.Player.Health != 80 {
		t.Errorf("a second on it leaves %d health", g.Player.Health)
	}
}
