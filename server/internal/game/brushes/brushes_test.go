package brushes_test

import (
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

type vec = gametest.Vec

// block is a cube of 64 that stands 200 ahead of the player.
func block(class string, pairs ...string) gametest.Thing {
	return gametest.Brush(class, vec{200, -32, 0}, vec{264, 32, 64}, append([]string{"targetname", "block"}, pairs...)...)
}

// stands reports whether the block stops a ray, and fails the test if it is not seen just then.
func stands(g *gametest.Game) bool {
	solid := g.Ray(vec{100, 0, 32}, vec{300, 0, 32}, sharedgame.MaskSolid, nil).Fraction < 1
	e := g.FirstNamed("block")
	if g.T.Helper(); solid != (e != nil && !e.Core().Flags.Has(game.FlagNoClient)) {
		g.T.Errorf("it is solid: %v, but not seen so", solid)
	}
	return solid
}

func TestAWallIsSwitchedAsItsFlagsSay(t *testing.T) {
	const on, off, flip = game.UseOn, game.UseOff, game.UseToggle
	for flags, want := range map[string]string{"0": "#####", "8": "#####", "1": "..###", "2": "..##.", "4": "#.##."} {
		g, got := gametest.XP(t, block("func_wall", "spawnflags", flags)), ""
		look := func() { got += map[bool]string{true: "#", false: "."}[stands(g)] }
		look()
		for _, use := range []game.UseType{off, on, on, flip} {
			g.Use(g.The("block"), game.Use{Type: use})
			look()
		}
		if got != want {
			t.Errorf("with flags %s it goes %s, want %s", flags, got, want)
		}
	}
}

func TestAWallObeysSignalsAndKillsAsItAppears(t *testing.T) {
	g := gametest.XP(t, block("func_wall", "spawnflags", "20"))
	for _, step := range []struct {
		signal string
		want   bool
	}{{"Show", true}, {"Hide", false}, {"Toggle", true}, {"Toggle", false}} {
		if g.Send("block", step.signal); stands(g) != step.want {
			t.Errorf("after %s it stands: %v", step.signal, !step.want)
		}
	}
	g.Stand(vec{232, 0, 37}, 0)
	if g.Send("block", "Show"); g.Player.Health > 0 || g.The("block").State.Effects != sharedgame.EffectsAnimAllFast {
		t.Errorf("the player has %d health, and the wall the effects %b", g.Player.Health, g.The("block").State.Effects)
	}
}

func TestWhatLiesOnAWallFallsWhenThatGoes(t *testing.T) {
	g := gametest.Q2(t, block("func_wall", "spawnflags", "6"))
	g.Probe("crate", vec{232, 0, 80}, game.MoveToss)
	g.Run(1)
	g.WantAt("crate", vec{232, 0, 72})
	g.Trigger("block")
	g.Run(1)
	g.WantAt("crate", vec{232, 0, 8})
}

func TestAKillBoxKillsEvenAGodButOnlyInside(t *testing.T) {
	g := gametest.Q2(t, block("func_killbox"))
	outside := g.Probe("outside", vec{300, 0, 9}, game.MoveNone)
	g.Player.Flags |= game.FlagGod
	g.Stand(vec{232, 0, 25}, 0)
	if g.Run(0.5); g.Player.Health != 100 || stands(g) {
		t.Error("it acts before it is used")
	}
	if g.Trigger("block"); g.Player.Health > 0 || outside.Health != 100 {
		t.Errorf("the player has %d health, and the other %d", g.Player.Health, outside.Health)
	}
}

func TestAKillBoxBreaksWhatIsInItButNotWhatIsFlushWithIt(t *testing.T) {
	pane := func(name string, x float32) gametest.Thing {
		return gametest.Brush("func_breakable", vec{x, 0, 0}, vec{x + 8, 32, 32}, "targetname", name, "health", "50")
	}
	g := gametest.XP(t, gametest.Brush("func_killbox", vec{200, 0, 0}, vec{300, 64, 64}, "targetname", "box"), pane("inside", 240), pane("flush", 300))
	g.Trigger("box")
	g.WantGot("inside", "OnBreak")
	g.WantGot("flush", "")
}

func TestAnObjectFallsWhenItsFlagsLetIt(t *testing.T) {
	shaft := []assettest.Brush{{Mins: vec{264, -32, 0}, Maxs: vec{280, 32, 400}}} // flush with it
	for _, c := range []struct {
		dialect, flags string
		waits, hidden  bool
	}{{"xp", "0", false, false}, {"xp", "256", false, false}, {"xp", "1", true, false}, {"xp", "2", true, true}, {"q2", "0", false, false}, {"q2", "2", true, true}} {
		g := gametest.Setup{Rules: game.Rules{Dialect: c.dialect}, Brushes: shaft}.Start(t, block("func_object", "origin", "0 0 200", "spawnflags", c.flags))
		if g.Run(1); (g.The("block").State.Origin[2] == 200) != c.waits || g.The("block").Flags.Has(game.FlagNoClient) != c.hidden {
			t.Errorf("%+v: before a use it is at %v, with flags %b", c, g.The("block").State.Origin, g.The("block").Flags)
		}
		g.Trigger("block")
		g.Run(1)
		if g.WantAt("block", vec{}); !stands(g) {
			t.Errorf("%+v: it is not solid", c)
		}
	}
}

func TestAnObjectHurtsWhatItLandsOnAndIgnoresMonstersIfTold(t *testing.T) {
	g := gametest.XP(t, block("func_object", "origin", "0 0 200", "spawnflags", "17", "dmg", "30"))
	monster := g.Probe("monster", vec{-200, 0, 9}, game.MoveStep)
	monster.Flags |= game.FlagMonster
	g.Stand(vec{232, 0, 37}, 0)
	g.Use(g.The("block"), game.Toggle(monster.Handle()))
	g.Run(1)
	g.WantAt("block", vec{0, 0, 200})
	g.Trigger("block")
	g.Run(2)
	if g.WantAt("block", vec{0, 0, 72}); g.Player.Health != 70 {
		t.Errorf("the player has %d health", g.Player.Health)
	}
}

func belt(pairs ...string) gametest.Thing {
	return gametest.Brush("func_conveyor", vec{100, -200, 0}, vec{300, 200, 16}, append([]string{"targetname", "belt", "angle", "90"}, pairs...)...)
}

func TestAConveyorCarriesThingsOffItsEnd(t *testing.T) {
	g := gametest.Q2(t, belt("spawnflags", "2", "speed", "80"))
	g.Probe("tossed", vec{150, 0, 25}, game.MoveToss)
	g.Probe("walker", vec{250, 0, 25}, game.MoveStep)
	g.Run(0.5)
	for _, y := range []float32{80, 80, 160} {
		g.Trigger("belt")
		g.Run(1)
		g.WantAt("tossed", vec{150, y, 24})
		g.WantAt("walker", vec{250, y, 24})
	}
	g.Run(2)
	g.WantAt("tossed", vec{150, 210, 8})
}

func TestAConveyorWithoutTheToggleFlagIsSwitchedOnce(t *testing.T) {
	g := gametest.XP(t, belt("spawnflags", "1"))
	g.WantNear("its surface", g.The("belt").State.Velocity, vec{0, 100, 0})
	g.Trigger("belt")
	g.Trigger("belt")
	g.WantNear("its surface", g.The("belt").State.Velocity, vec{})
}

func TestAConveyorOfCurrentBrushesGoesTheirWay(t *testing.T) {
	painted := belt("spawnflags", "1")
	painted.Brushes[0].Contents = bsp.ContentsSolid | bsp.ContentsCurrent180
	g := gametest.Q2(t, painted)
	g.Stand(vec{280, 0, 40.1}, 0)
	if g.Run(1); g.Player.State.Origin[0] > 200 || g.Player.State.Origin[1] != 0 {
		t.Errorf("the player is at %v", g.Player.State.Origin)
	}
}
