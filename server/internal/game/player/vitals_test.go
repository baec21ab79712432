package player_test

import (
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

func pool(t *testing.T, liquid bsp.Contents, depth float32) *gametest.Game {
	return gametest.Setup{
		Rules: game.Rules{Skill: 1}, Brushes: []assettest.Brush{{Mins: vec{-99, -99, 0}, Maxs: vec{99, 99, depth}, Contents: liquid}},
	}.Start(t)
}

func TestLiquidsInXP(t *testing.T) {
	for _, c := range []struct {
		liquid  bsp.Contents
		depth   float32
		flags   game.Flags
		seconds float64
		health  int
	}{
		{bsp.ContentsLava, 8, 0, 1, 70}, {bsp.ContentsLava, 45, 0, 1, 40}, {bsp.ContentsSlime, 8, 0, 1, 90},
		{bsp.ContentsLava, 99, game.FlagImmuneLava, 1, 100}, {bsp.ContentsSlime, 99, game.FlagImmuneSlime, 1, 100},
		{bsp.ContentsWater, 200, 0, 14.5, 83}, {bsp.ContentsWater, 200, 0, 17.5, 23},
		{bsp.ContentsWater, 45, 0, 15, 100}, {bsp.ContentsWater, 200, game.FlagMechanical, 15, 100},
	} {
		g := pool(t, c.liquid, c.depth)
		g.Player.Flags |= c.flags
		if g.Run(c.seconds); g.Player.Health != c.health {
			t.Errorf("%+v: the player has %d health", c, g.Player.Health)
		}
	}
}

func TestABreathRestoresTheAir(t *testing.T) {
	g := pool(t, bsp.ContentsWater, 200)
	for _, x := range []float32{0, 300, 0} {
		g.Stand(vec{x, 0, 37}, 0)
		g.Run(11)
		// 11 s of 12 are 234 of 255.
		if spent := g.Player.OwnState().Breathless; x == 0 && (spent < 233 || spent > 235) || x != 0 && spent != 0 {
			t.Errorf("at x = %v the client is told that %d of a breath are spent", x, spent)
		}
	}
	if g.Player.Health != 100 {
		t.Errorf("the player has %d health", g.Player.Health)
	}
}

func TestFallsInXP(t *testing.T) {
	// The severity of a fall of h is 2 × 800 × h / 10,000.
	for _, c := range []struct {
		height, water float32
		buttons       sharedgame.Buttons
		health        int
	}{{180, 0, 0, 100}, {206, 0, 0, 99}, {409, 0, 0, 83}, {409, 0, sharedgame.ButtonCrouch, 50}, {409, 8, 0, 99}, {409, 99, 0, 100}} {
		g := pool(t, bsp.ContentsWater, max(c.water, 0.5))
		g.Input.Buttons = c.buttons
		g.Run(0.5)
		g.Stand(vec{0, 0, 36 + c.height}, 0)
		if g.Run(2); g.Player.Health != c.health {
			t.Errorf("%+v: the player has %d health", c, g.Player.Health)
		}
	}
}

func TestHintsFollowTheKeyAndAHoldEndsOnLookingAway(t *testing.T) {
	for mode, want := range map[game.UseMode][2]sharedgame.UseHint{
		game.UseByPress: {5, 6}, game.UseByToggle: {7, 8}, game.UseByHold: {9, 10},
		game.UseByHold | game.UseByPress: {5, 6}, game.UseByHold | game.UseDisabled: {0, 0},
	} {
		g := gametest.XP(t)
		p := g.Probe("p", vec{57, 0, 66}, game.MoveNone)
		p.UseKey.Mode = mode
		if g.Ticks(1); g.Player.Hint != sharedgame.HintNone {
			t.Errorf("mode %d: it is in reach from 49", mode)
		}
		g.Stand(vec{2, 0, 36.1}, 0)
		g.Ticks(1)
		before := g.Player.Hint
		g.Input.Buttons = sharedgame.ButtonUseTarget
		if g.Ticks(3); [2]sharedgame.UseHint{before, g.Player.Hint} != want {
			t.Errorf("mode %d: the hints are %d and %d", mode, before, g.Player.Hint)
		}
		g.Input.Angles[sharedgame.Yaw] = sharedgame.AngleOf(90)
		g.Ticks(3)
		letGo := game.Use{Other: g.Player.Handle(), Activator: g.Player.Handle(), Type: game.UseSet}
		if mode == game.UseByHold && (len(p.Uses) < 4 || p.Uses[len(p.Uses)-1] != letGo || p.Uses[len(p.Uses)-2].Value != 1) {
			t.Errorf("it has got %+v", p.Uses)
		}
	}
}

func TestASwimmerClimbsOutByAWaterJump(t *testing.T) {
	g := gametest.Setup{Rules: game.Rules{Dialect: "q2"}, Brushes: []assettest.Brush{
		{Mins: vec{-200, -200, 0}, Maxs: vec{100, 200, 200}, Contents: bsp.ContentsWater}, {Mins: vec{100, -200, 0}, Maxs: vec{900, 200, 208}},
	}}.Start(t)
	g.Run(0.2)
	g.Stand(vec{70, 0, 195}, 0)
	if g.Forward(0.15); !g.Player.Flags.Has(game.FlagWaterJump) {
		t.Errorf("at %v the player makes no water jump", g.Player.State.Origin)
	}
	if g.Forward(1.5); g.Player.Flags.Has(game.FlagWaterJump|game.FlagInWater) || g.Player.State.Origin[0] < 100 {
		t.Errorf("the player ends at %v, with the flags %b", g.Player.State.Origin, g.Player.Flags)
	}
}
