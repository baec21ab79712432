package movers_test

import (
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
)

// panel is 25 deep along X, 50 wide and 75 high, and slides aside along +Y.
func panel(pairs ...string) gametest.Thing {
	return gametest.Brush("func_door_secret", vec{200, 0, 100}, vec{225, 50, 175}, append([]string{"targetname", "panel", "angle", "90"}, pairs...)...)
}

func TestASecretDoorGoesBackAsideAndReturns(t *testing.T) {
	g := gametest.Q2(t, panel("target", "portal", "wait", "2"), gametest.Point("func_areaportal", "targetname", "portal", "style", "1"))
	g.Damage(g.The("panel"), game.Hurt(g.Player, 5, game.MeansUnknown))
	g.Run(1)
	for _, want := range []vec{{25, 0, 0}, {25, 25, 0}, {25, 50, 0}, {25, 50, 0}, {25, 25, 0}, {25, 0, 0}} {
		g.Trigger("panel")
		g.Run(1)
		if g.WantAt("panel", want); !g.PortalOpen(1) {
			t.Error("its portal is shut")
		}
	}
	g.Run(1)
	if g.WantAt("panel", vec{}); g.PortalOpen(1) {
		t.Error("its portal is open")
	}
}

func TestAShotOpensASecretDoorEachTime(t *testing.T) {
	for flags, want := range map[string]vec{"3": {-25, 50, 0}, "5": {0, 50, -75}} {
		g := gametest.XP(t, panel("spawnflags", flags))
		for range 2 {
			g.Damage(g.The("panel"), game.Hurt(g.Player, 1, game.MeansUnknown))
			g.Run(4)
			g.WantAt("panel", want)
			g.Run(9)
			g.WantAt("panel", vec{})
		}
	}
}
