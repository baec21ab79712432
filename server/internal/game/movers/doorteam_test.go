package movers_test

import (
	"testing"

	"glint/server/internal/game/gametest"
)

func TestATeamGoesOnWorkingWithoutItsMaster(t *testing.T) {
	leaf := func(y float32) gametest.Thing {
		return gametest.Brush("func_door", vec{200, y, 0}, vec{216, y + 64, 96}, "team", "pair", "angle", "-1", "wait", "1")
	}
	g := gametest.Q2(t, leaf(0), leaf(64))
	master := g.OfClass("func_door")
	heir := g.Entity(master.TeamChain)
	for range 2 {
		g.Stand(vec{160, 64, 25}, 0)
		g.Run(1.25)
		g.WantNear("the open leaf", heir.State.Origin, open)
		g.Stand(vec{0, 0, 25}, 0)
		g.Remove(master)
		g.Run(3)
		g.WantNear("the shut leaf", heir.State.Origin, shut)
	}
}

func TestADoorSensesWhereItsTrainHasPutIt(t *testing.T) {
	g := gametest.Q2(t, gametest.Brush("func_train", vec{0, 500, 200}, vec{16, 516, 216}, "targetname", "train", "target", "corner"),
		gametest.Point("path_corner", "targetname", "corner", "origin", "0 0 200"),
		gametest.Brush("func_door", vec{40, 468, 0}, vec{56, 532, 96}, "angle", "-1", "movewith", "train"))
	g.Run(1.5)
	g.WantNear("the door", g.OfClass("func_door").State.Origin, open.Add(vec{0, -500, 0}))
}

func TestTwoMembersOfOneNameToggleTheirTeamOnce(t *testing.T) {
	leaf := gate("team", "a", "spawnflags", "128")
	g := gametest.XP(t, gametest.Brush("func_door", vec{200, 0, 0}, vec{216, 64, 96}, "team", "a", "spawnflags", "128"), leaf, leaf)
	g.Trigger("gate")
	g.Run(1)
	g.WantAt("gate", open)
}
