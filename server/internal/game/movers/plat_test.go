package movers_test

import (
	"fmt"
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/movers"
	"glint/sharedgame"
)

// lift is drawn with its deck at 208, and takes 1.4 s to or from the bottom: 1 s for 200 units, and 0.4 s lost to its ramps.
func lift(pairs ...string) gametest.Thing {
	return gametest.Brush("func_plat", vec{100, -64, 200}, vec{228, 64, 208}, append([]string{"targetname", "lift", "height", "200"}, pairs...)...)
}

var raised, lowered = vec{}, vec{0, 0, -200}

func position(g *gametest.Game, name string) movers.Position {
	return g.FirstNamed(name).(movers.Positioned).AsMover().Position
}

// callLog is a script that keeps the calls that it gets.
type callLog struct {
	game.Script
	calls string
}

func (*callLog) Frame(game.Phase)                    {}
func (*callLog) Thought(*game.Entity)                {}
func (*callLog) Signalled(*game.Entity, game.Signal) {}

func (c *callLog) Call(_ *game.Entity, callback string, use game.Use) bool {
	c.calls += fmt.Sprintf("%s %v %d;", callback, use.Type, use.Value)
	return true
}

func TestAUseSendsALiftTheOtherWayAndItsScriptHears(t *testing.T) {
	g, script := gametest.XP(t, lift("luaName", "lift")), new(callLog)
	g.Script = script
	g.Trigger("lift")
	g.Run(0.2)
	g.WantAt("lift", vec{0, 0, -10}) // 500 × 0.2² / 2
	if g.Run(1.175); position(g, "lift") != movers.GoingDown {
		t.Error("it is early")
	}
	g.Run(9)
	g.WantAt("lift", lowered)
	g.Send("lift", "Raise")
	g.Run(9)
	g.WantAt("lift", raised)
	if script.calls != "Use toggle 0;OnPlatformHitBottom off 0;OnPlatformHitTop on 1;" || position(g, "lift") != movers.AtTop {
		t.Errorf("its script has had %s", script.calls)
	}
}

func TestAQ2LiftRisesForARiderAndDropsWhenLeft(t *testing.T) {
	for flags, stays := range map[string]vec{"0": raised, "1": lowered} {
		g := gametest.Q2(t, lift("targetname", "", "spawnflags", flags))
		plat := g.At(3).Core()
		g.WantNear("at first it", plat.State.Origin, lowered)
		g.Stand(vec{105, 0, 32.1}, 0) // on its rim
		g.Run(1)
		g.WantNear("under its rim it", plat.State.Origin, lowered)
		g.Stand(vec{164, 0, 32.1}, 0)
		g.Run(4.3)
		g.WantNear("its rider", g.Player.State.Origin, vec{164, 0, 232})
		g.Run(1.525)
		g.WantNear("with flags "+flags+" it", plat.State.Origin, stays)
		g.Stand(vec{0, 0, 25}, 0)
		g.Run(7)
		g.WantNear("left alone it", plat.State.Origin, lowered)
	}
}

func TestANamedQ2LiftWaitsAtTheTopForItsFirstUse(t *testing.T) {
	g := gametest.Q2(t, gametest.Brush("func_plat", vec{100, -64, 0}, vec{228, 64, 208}, "targetname", "lift"))
	g.Stand(vec{164, 0, 232.1}, 0)
	g.Run(5)
	g.Stand(vec{0, 0, 25}, 0)
	g.Run(5)
	g.WantAt("lift", raised)
	for range 7 {
		g.Trigger("lift")
		g.Run(0.2)
	}
	g.WantAt("lift", lowered)
}

func TestTheTriggersOfAnXPLift(t *testing.T) {
	for _, c := range []struct{ flags, wait, want string }{
		{"1", "2", ""}, {"3", "2", ""}, {"15", "2", ""},
		{"5", "2", "OnPlatformHitTop"}, {"7", "0", "OnPlatformHitTop"}, {"7", "9", "OnPlatformHitTop"},
		{"7", "2", "OnPlatformHitTop OnPlatformHitBottom"},
	} {
		g := gametest.XP(t, lift("spawnflags", c.flags, "wait", c.wait))
		g.Stand(vec{164, 0, 44.1}, 0)
		if g.Run(6); g.Got("lift") != c.want {
			t.Errorf("%+v: it has got %q", c, g.Got("lift"))
		}
	}
}

func TestABlockedLiftTurnsBackOrWaits(t *testing.T) {
	for _, c := range []struct {
		flags  string
		height float32
		hurts  bool
	}{{"0", 0, false}, {"16", 0, true}, {"32", -128, false}, {"48", -128, true}} {
		g := gametest.XP(t, lift("spawnflags", c.flags))
		g.Stand(vec{164, 0, 36.1}, 0)
		g.Trigger("lift")
		g.Run(3)
		if z := g.The("lift").State.Origin[2]; z < c.height || z > c.height+1.1 || (g.Player.Health < 100) != c.hurts {
			t.Errorf("%+v: it is at %v, and the player has %d health", c, z, g.Player.Health)
		}
	}
}

func TestWhatIsNotSolidBlocksNoMoverAndSurvivesIt(t *testing.T) {
	for class, pairs := range map[string][]string{"func_plat": {"height", "99"}, "func_door": {"angle", "-2", "lip", "1"}} {
		g := gametest.XP(t, gametest.Brush(class, vec{200, -99, 100}, vec{400, 99, 200}, append(pairs, "targetname", "press", "wait", "1")...))
		litter := g.Probe("litter", vec{300, 0, 9}, game.MoveToss)
		litter.State.Solid = sharedgame.SolidNot
		g.Link(litter)
		g.Trigger("press")
		g.Run(1.5)
		g.WantAt("press", vec{0, 0, -99})
		g.Trigger("press")
		g.Run(3)
		g.WantAt("press", vec{})
		g.WantAt("litter", vec{300, 0, 8})
	}
}

func TestNoCorpseOrItemJamsAHarmlessMover(t *testing.T) {
	for class, pairs := range map[string][]string{"func_plat": {"height", "99"}, "func_button": {"angle", "-2", "lip", "1", "speed", "100", "wait", "-1"}} {
		for _, litter := range []string{"monster_berserk", "ammo_shells"} {
			g := gametest.XP(t, gametest.Brush(class, vec{200, -99, 100}, vec{400, 99, 200}, append(pairs, "targetname", "press")...),
				gametest.Point(litter, "targetname", "litter", "origin", "300 0 25"))
			g.Run(0.1)
			g.Damage(g.The("litter"), game.Damage{Amount: g.The("litter").Health})
			g.Trigger("press")
			g.Run(2)
			g.WantAt("press", vec{0, 0, -99})
		}
	}
}
