package movers_test

import (
	"testing"

	"glint/assets/bsp"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

// flood lies under the floor, and rises by 100 in 4 s.
func flood(flags string) gametest.Thing {
	water := gametest.Brush("func_water", vec{-200, -200, -100}, vec{200, 200, 0}, "targetname", "flood", "angle", "-1", "spawnflags", flags, "sounds", "1")
	water.Brushes[0].Contents = bsp.ContentsWater
	return water
}

func TestWaterRisesAroundAPlayerAndStaysUntilItIsUsed(t *testing.T) {
	for _, g := range []*gametest.Game{gametest.Q2(t, flood("0")), gametest.XP(t, flood("0"))} {
		for _, want := range []sharedgame.WaterLevel{sharedgame.WaterHead, sharedgame.WaterNone} {
			g.Trigger("flood")
			if g.Run(10); g.Player.WaterLevel != want || g.Player.State.Origin[2] > 37 {
				t.Errorf("in %v the player is at %v, at water level %d", g.Dialect, g.Player.State.Origin, g.Player.WaterLevel)
			}
		}
		if g.Heard("world/stp_watr.wav") != 2 {
			t.Errorf("its sounds are %v", g.Effects)
		}
	}
}

func TestWaterThatStartsOpenDrains(t *testing.T) {
	for _, g := range []*gametest.Game{gametest.Q2(t, flood("1")), gametest.XP(t, flood("1")), gametest.XP(t, flood("2"))} {
		g.WantAt("flood", vec{0, 0, 100})
		g.Trigger("flood")
		g.Run(2)
		g.WantAt("flood", vec{0, 0, 50})
	}
}
