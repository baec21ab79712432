package movers_test

import (
	"fmt"
	"testing"

	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

// cart is drawn about its origin at 100 100 20, so with its lowest corner at 68 68 20.
func cart(pairs ...string) gametest.Thing {
	return gametest.Brush("func_train", vec{-32, -32, 0}, vec{32, 32, 8}, append([]string{"targetname", "cart", "target", "a", "origin", "100 100 20"}, pairs...)...)
}

// corner is at y = 100 and z = 20.
func corner(name string, x int, next string, pairs ...string) gametest.Thing {
	return gametest.Point("path_corner", append([]string{"targetname", name, "origin", fmt.Sprint(x, 100, 20), "target", next}, pairs...)...)
}

func wantCart(g *gametest.Game, x float32) {
	g.T.Helper()
	g.WantAt("cart", vec{x, 100, 20})
}

func TestWhereATrainStarts(t *testing.T) {
	for _, c := range []struct {
		dialect, flags string
		first, later   vec
	}{
		{"q2", "0", vec{332, 132, 20}, vec{332, 132, 20}}, {"xp", "0", vec{100, 100, 20}, vec{332, 132, 20}},
		{"xp", "8", vec{100, 100, 20}, vec{331, 131, 19}}, {"xp", "16", vec{100, 100, 20}, vec{300, 100, 20}},
	} {
		g := gametest.Setup{Rules: game.Rules{Dialect: c.dialect}}.Start(t, cart("spawnflags", c.flags), corner("a", 300, ""))
		g.Run(1)
		g.WantAt("cart", c.first)
		g.Trigger("cart")
		g.Run(3)
		g.WantAt("cart", c.later)
		g.WantWarnings()
	}
}

func TestATrainWaitsFiresChangesSpeedAndJumps(t *testing.T) {
	g := gametest.XP(t, cart("spawnflags", "17", "noise", "hum.wav"),
		corner("a", 100, "b"), corner("b", 200, "c", "wait", "1", "pathtarget", "lamp"), corner("c", 400, "d", "speed", "200"), corner("d", 0, "a", "spawnflags", "1"))
	target := g.Probe("lamp", vec{-900, 0, 0}, game.MoveNone)
	g.Ticks(1)
	g.Stand(vec{100, 100, 64.1}, 0)
	for i, x := range []float32{150, 200, 200, 200, 300, 0, 100} {
		g.Run(0.5)
		if wantCart(g, x); (g.The("cart").State.Loop == 0) != (i == 1 || i == 2) {
			t.Errorf("at step %d its loop is %d", i, g.The("cart").State.Loop)
		}
	}
	wantUses(t, target, "toggle 0;")
	if rider := g.Player.State.Origin; rider.Sub(vec{100, 100, 64}).Len() > 1 {
		t.Errorf("its rider is at %v", rider)
	}
}

func TestATogglingTrainStopsResumesAndParks(t *testing.T) {
	path := []gametest.Thing{corner("a", 68, "b", "wait", "-1"), corner("b", 268, "a", "wait", "-1")}
	for _, g := range []*gametest.Game{gametest.Q2(t, append(path, cart("spawnflags", "2"))...), gametest.XP(t, append(path, cart("spawnflags", "2", "origin", "100 132 20"))...)} {
		g.Ticks(1)
		for _, step := range []struct {
			value   int
			seconds float64
			x       float32
		}{{1, 1, 200}, {0, 1, 200}, {1, 5, 300}, {1, 0.5, 250}} {
			g.Use(g.The("cart"), game.Use{Type: game.UseToggle, Value: step.value})
			g.Run(step.seconds)
			g.WantAt("cart", vec{step.x, 132, 20})
		}
	}
}

func TestATrainPicksAmongTheFirstEightForks(t *testing.T) {
	things := []gametest.Thing{cart("spawnflags", "17", "speed", "99999"), corner("a", 100, "fork")}
	for i := range 10 {
		things = append(things, corner("fork", 200+10*i, "a"))
	}
	g, seen := gametest.XP(t, things...), map[float32]bool{}
	for range 400 {
		g.Ticks(1)
		seen[g.The("cart").State.Origin[0]] = true
	}
	if len(seen) != 9 || seen[280] || seen[290] {
		t.Errorf("it has been to %v", seen)
	}
}

func TestATrainCrushesUnlessItIsHarmless(t *testing.T) {
	for flags, health := range map[string]int{"17": 40, "21": 100} {
		g := gametest.Setup{Rules: game.Rules{Skill: 1}, Brushes: []assettest.Brush{{Mins: vec{164, 0, 0}, Maxs: vec{180, 200, 99}}}}.Start(t,
			cart("spawnflags", flags, "dmg", "20"), corner("a", 400, ""))
		g.Stand(vec{147.9, 100, 36.1}, 0)
		g.Run(0.1)
		g.Stand(vec{147.9, 100, 36.1}, 0)
		if g.Run(1.1); g.Player.Health != health {
			t.Errorf("with flags %s the player has %d health", flags, g.Player.Health)
		}
	}
}

func TestABadPathWarnsOnceAndStopsTheTrain(t *testing.T) {
	g := gametest.XP(t, cart("spawnflags", "17"), corner("a", 100, "b"), corner("b", 200, "c", "spawnflags", "1"), corner("c", 300, "b", "spawnflags", "1"))
	g.Run(2)
	wantCart(g, 200)
	g.WantWarnings(`path_corner "c"`)
	g = gametest.XP(t, cart("spawnflags", "17"), corner("a", 150, "nowhere"))
	g.Run(2)
	wantCart(g, 150)
	g.WantWarnings(`"nowhere"`)
}

func TestAnElevatorGoesToTheFloorOfItsCaller(t *testing.T) {
	g := gametest.XP(t, cart("spawnflags", "16"), corner("a", 100, "", "wait", "-1"), corner("b", 200, "", "wait", "-1"), corner("c", 400, "", "wait", "-1"),
		gametest.Point("trigger_elevator", "targetname", "shaft", "target", "cart"),
		gametest.Point("trigger_relay", "targetname", "to b", "target", "shaft", "pathtarget", "b"),
		gametest.Point("trigger_relay", "targetname", "to c", "target", "shaft", "pathtarget", "c"))
	g.Ticks(1)
	for _, x := range []float32{400, 200} { // the first call to b finds it busy
		g.Trigger(map[float32]string{400: "to c", 200: "to b"}[x])
		g.Run(0.5)
		g.Trigger("to b")
		g.Run(4)
		wantCart(g, x)
	}
	g.Trigger("shaft")
	g.WantWarnings("needs a pathtarget")
}

func TestAShootableDoorRidesATrain(t *testing.T) {
	g := gametest.XP(t, leaf("movewith", "cart", "spawnflags", "64", "health", "10", "wait", "1", "speed", "180"),
		cart("spawnflags", "17"), corner("a", 100, "b"), corner("b", 200, "c"), corner("c", 900, ""))
	g.Ticks(1)
	g.Run(0.75)
	hit := g.Ray(vec{600, 32, 50}, vec{0, 32, 50}, sharedgame.MaskShot, nil)
	g.WantNear("the shot", hit.End, vec{277, 32, 50})
	g.Damage(g.EntityHit(&hit), game.Hurt(g.Player, 10, game.MeansUnknown))
	g.Run(1)
	g.WantNear("the open door's middle", g.The("leaf").Bounds.Centre(), vec{343, 0, 48.5})
	g.Run(1.25)
	g.WantNear("the shut door's middle", g.The("leaf").Bounds.Centre(), vec{500, 32, 48.5})
	g.WantGot("leaf", "OnKilled OnOpen OnOpened OnClose OnClosed")
}

func TestAShipAppearsFliesAndDropsItsBomb(t *testing.T) {
	for _, class := range []string{"misc_viper", "misc_strogg_ship"} {
		g := gametest.Q2(t, gametest.Point(class, "targetname", "ship", "target", "a"),
			corner("a", -900, "b", "origin", "-916 484 400"), corner("b", 900, "", "origin", "884 484 400"),
			gametest.Point("misc_viper_bomb", "targetname", "bomb", "origin", "0 500 408", "dmg", "100", "target", "lamp"))
		target := g.Probe("lamp", vec{300, 540, 8}, game.MoveNone)
		if g.Run(1); !g.The("ship").Flags.Has(game.FlagNoClient) || !g.The("bomb").Flags.Has(game.FlagNoClient) {
			t.Error("they are seen before they are used")
		}
		g.Trigger("ship")
		g.Run(3)
		g.WantAt("ship", vec{0, 500, 400})
		g.Trigger("bomb")
		g.Run(1.1) // it falls for 1 s
		wantUses(t, target, "toggle 0;")
		if want := map[string]int{"misc_viper": 20, "misc_strogg_ship": 100}[class]; target.Health < want || target.Health > want+1 || g.FirstNamed("bomb") != nil || g.The("ship").Flags.Has(game.FlagNoClient) {
			t.Errorf("after a %s the target has %d health", class, target.Health)
		}
	}
}
