package movers_test

import (
	"slices"
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

// corpusLevel plays one of Q2RTXPerimental's maps, until its player can move.
func corpusLevel(t *testing.T, name string) *gametest.Game {
	g := gametest.Setup{Rules: game.Rules{Skill: 1}}.CorpusLevel(t, "q2rtxp-src", "q2rtxp_"+name)
	g.Run(0.5)
	return g
}

// useAt has the player, who stands at a place, look at a point and press the use key.
func useAt(g *gametest.Game, stand, point vec, hint sharedgame.UseHint) {
	g.T.Helper()
	g.Stand(stand, 0)
	g.LookAt(point)
	if g.Ticks(1); g.Player.Hint != hint {
		g.T.Errorf("at %v the hint is %d, want %d", g.Player.State.Origin, g.Player.Hint, hint)
	}
	g.Press(sharedgame.ButtonUseTarget)
}

// walk runs the player from a place along a yaw, and returns how far that gets.
func walk(g *gametest.Game, from vec, yaw float32, seconds float64) float32 {
	g.Stand(from, yaw)
	g.Forward(seconds)
	return g.Player.State.Origin.Sub(from).Len()
}

func TestTheCorpusMapOfDoors(t *testing.T) {
	for _, door := range []struct {
		name, message string
		before        vec // 40 from its middle
		yaw           float32
		opened        sharedgame.Pose
	}{
		{"door_a", "Door A", vec{-196, 40, 36.1}, -90, sharedgame.Pose{Origin: vec{46, 0, 0}}},
		{"door_b", "Door B", vec{-40, 188, 36.1}, 0, sharedgame.Pose{Origin: vec{0, 46, 0}}},
		{"door_c", "Door C", vec{196, -40, 36.1}, 90, sharedgame.Pose{Angles: vec{0, 90, 0}}},
	} {
		g := corpusLevel(t, "dev_doors_areaportal")
		e := g.The(door.name)
		shut, middle := e.Pose(), e.Bounds.Centre()
		if way := walk(g, door.before, door.yaw, 1); way > 17 {
			t.Errorf("the player gets %v through %s, which is shut", way, door.name)
		}
		useAt(g, door.before, middle, sharedgame.HintOpen)
		g.Run(5)
		g.WantNear(door.name, e.State.Origin.Sub(shut.Origin), door.opened.Origin)
		g.WantNear("its angles", e.State.Angles, door.opened.Angles)
		if way := walk(g, door.before, door.yaw, 0.5); way < 100 || !slices.Equal(g.Prints, []string{door.message}) {
			t.Errorf("the player gets %v through %s, and reads %q", way, door.name, g.Prints)
		}
		g.Stand(vec{-192, 200, 37}, 0)
		g.Trigger(door.name)
		if g.Run(2); e.Pose() != shut {
			t.Errorf("%s closes to %v", door.name, e.Pose())
		}
		g.WantWarnings()
	}
}

func wantFeetAt(g *gametest.Game, z float32) {
	g.T.Helper()
	g.WantNear("the player's height", vec{0, 0, g.Player.Bounds.Mins[2]}, vec{0, 0, z})
}

func TestTheCorpusMapOfLifts(t *testing.T) {
	g := corpusLevel(t, "dev_func_plat")
	walk(g, vec{-260, 0, 37}, 0, 0.8)
	g.Run(4)
	wantFeetAt(g, 16) // the first lift ignores its triggers

	useAt(g, vec{-256, 224, 37}, vec{-226, 224, 48}, sharedgame.HintActivate)
	walk(g, vec{-200, 0, 37}, 0, 0.6) // the button's delay leaves time for this
	g.Run(12)
	wantFeetAt(g, 608)
	useAt(g, vec{-256, 224, 613}, vec{-226, 224, 624}, sharedgame.HintActivate)
	walk(g, vec{-200, 0, 629}, 0, 0.6)
	g.Run(12)
	wantFeetAt(g, 16)

	// The second goes for whoever steps on, and comes back once its wait of 3 s is over.
	walk(g, vec{900, 0, 613}, 0, 0.7)
	g.Run(8)
	wantFeetAt(g, 16)
	g.Run(8)
	if wantFeetAt(g, 608); g.Player.Health != 100 {
		t.Errorf("the rides leave %d health", g.Player.Health)
	}
}

func TestTheCorpusMapOfTheOffice(t *testing.T) {
	g := corpusLevel(t, "dm_office")
	barrel := g.The("misc_explo01")
	if g.Forward(1.5); barrel.State.Origin[1] < -672+20 {
		t.Errorf("the player pushes the barrel to %v", barrel.State.Origin)
	}
	useAt(g, vec{226, -408, 37}, vec{253, -408, 48}, sharedgame.HintActivate)
	if g.Run(8); len(g.Shown(sharedgame.EffectQuake)) != 50 {
		t.Errorf("the quake has %d jolts", len(g.Shown(sharedgame.EffectQuake)))
	}
	useAt(g, vec{120, -290, 37}, vec{120, -255, 66}, sharedgame.HintOpen) // the second leaf of the team
	g.Run(6)
	west := g.The("door00")
	g.WantNear("the west leaf", west.State.Origin, vec{-52, 0, 0})
	g.WantNear("the east leaf", g.Entity(west.TeamChain).State.Origin, vec{52, 0, 0})
	if way := walk(g, vec{96, -290, 37}, 90, 0.5); way < 100 {
		t.Errorf("the player gets %v through the doors", way)
	}
	g.WantWarnings()
}

func TestTheCorpusMapOfMaterials(t *testing.T) {
	g := corpusLevel(t, "dev_cm_materials")
	wantFeetAt(g, 112)
	g.Forward(2.5) // down its ramp
	wantFeetAt(g, 0)
	g.WantWarnings()
}
