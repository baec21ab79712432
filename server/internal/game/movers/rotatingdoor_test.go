package movers_test

import (
	"testing"

	"glint/server/internal/game/gametest"
)

// leaf is hinged at 200 0 0, and reaches 64 along +Y.
func leaf(pairs ...string) gametest.Thing {
	return gametest.Brush("func_door_rotating", vec{-2, 0, 1}, vec{2, 64, 96}, append([]string{"targetname", "leaf", "origin", "200 0 0"}, pairs...)...)
}

func TestARotatingDoorTurnsAsItsDialectSays(t *testing.T) {
	for _, c := range []struct {
		start func(testing.TB, ...gametest.Thing) *gametest.Game
		flags string
		want  vec
	}{
		{gametest.XP, "0", vec{0, 60, 0}}, {gametest.XP, "4", vec{0, -60, 0}}, {gametest.XP, "1024", vec{0, 0, 60}}, {gametest.XP, "2048", vec{60, 0, 0}},
		{gametest.Q2, "2", vec{0, -60, 0}}, {gametest.Q2, "64", vec{0, 0, 60}}, {gametest.Q2, "128", vec{60, 0, 0}},
	} {
		g := c.start(t, leaf("spawnflags", c.flags, "distance", "60", "speed", "30", "angle", "45"))
		g.Trigger("leaf")
		g.Run(1)
		g.WantNear("half way, with flags "+c.flags, g.The("leaf").State.Angles, c.want.Mul(0.5))
		g.Run(3)
		g.WantNear("open", g.The("leaf").State.Angles, c.want)
		g.Run(3.1)
		g.WantNear("shut", g.The("leaf").State.Angles, vec{})
	}
}

func TestADoorSwingsAwayFromItsUser(t *testing.T) {
	g := gametest.XP(t, leaf("spawnflags", "4224"))
	for _, side := range []float32{-1, 1, 1, -1} {
		g.Stand(vec{200 + 40*side, 32, 37}, 0)
		g.Trigger("leaf")
		g.Run(1)
		g.WantNear("its middle", g.The("leaf").Bounds.Centre(), vec{200 - 32*side, 0, 48.5})
		g.Trigger("leaf")
		g.Run(1)
	}
}

func TestAQ2DoorTellsHowItOpensOnlyUntilItHas(t *testing.T) {
	g := gametest.Q2(t, gate("message", "It opens elsewhere.", "wait", "1"))
	g.Forward(1)
	g.Trigger("gate")
	g.Run(6)
	if g.Forward(1); len(g.Prints) != 1 {
		t.Errorf("the player has read %q", g.Prints)
	}
}
