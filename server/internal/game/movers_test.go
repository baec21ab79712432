package game_test

import (
	"testing"

	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
	"glint/sharedgame/pmove"
)

type vec = gametest.Vec

// deck is a platform, 16 high, under the player.
func deck(pairs ...string) gametest.Thing {
	return gametest.Brush("func_wall", vec{-128, -128, 0}, vec{128, 128, 16}, append([]string{"targetname", "deck"}, pairs...)...)
}

func TestRidersGoAlongAndTurn(t *testing.T) {
	g := gametest.XP(t, deck())
	g.Stand(vec{100, 0, 52.1}, 0)
	crate := g.Probe("crate", vec{0, 100, 25}, game.MoveToss)
	g.Run(0.5)
	g.GlideTo(g.The("deck"), vec{200, 0, 100}, sharedgame.Pace{Speed: 200, Accel: 400, Decel: 400})
	g.TurnTo(g.The("deck"), vec{0, 90, 0}, sharedgame.Pace{Speed: 90})
	g.Run(2)
	g.WantNear("the player", g.Player.State.Origin, vec{200, 100, 152})
	g.WantNear("the player's view", g.Player.State.Angles, vec{0, 90, 0})
	g.WantAt("crate", vec{100, 0, 124})
	g.WantNear("the crate's angles", crate.State.Angles, vec{0, 90, 0})
}

func TestAClientPredictsARideExactly(t *testing.T) {
	g := gametest.XP(t, deck(), gametest.Brush("func_wall", vec{-64, -64, 16}, vec{64, 64, 24}, "targetname", "upper", "movewith", "deck"))
	g.Stand(vec{20, 0, 60.1}, 0)
	g.Run(0.5)
	g.GlideTo(g.The("deck"), vec{300, 100, 200}, sharedgame.Pace{Speed: 170, Accel: 300})
	g.SpinAt(g.The("upper"), vec{0, 50, 0}, sharedgame.Second)
	g.Ticks(1)

	var stage pmove.Stage
	stage.Scene.Map = g.Collision()
	for brush, name := range []string{"deck", "upper"} {
		stage.Add(&g.The(name).State, brush+1)
	}
	predicted := g.Player.Move
	for tick := range 120 {
		g.Input.Forward = int8(tick / 100 * 30)
		for n := range int64(5) {
			stage.Run(&predicted, g.Input, g.Time()+sharedgame.CommandEnd(n+1))
		}
		g.Ticks(1)
		if height := predicted.Origin[2] - g.The("upper").State.Origin[2]; predicted != g.Player.Move || height < 60 || height > 60.1 {
			t.Fatalf("at tick %d, %v above the deck:\n%+v\n%+v", tick, height, predicted, g.Player.Move)
		}
	}
	g.WantAt("upper", vec{300, 100, 200})
}

func TestABlockedTeamRollsBackAsOne(t *testing.T) {
	g := gametest.Setup{Brushes: []assettest.Brush{{Mins: vec{300, -32, 60}, Maxs: vec{364, 32, 70}}}}.Start(t,
		gametest.Brush("func_wall", vec{200, -32, 0}, vec{264, 32, 16}, "targetname", "a", "team", "t"),
		gametest.Brush("func_wall", vec{300, -32, 0}, vec{364, 32, 16}, "targetname", "b", "team", "t"))
	g.Probe("free", vec{232, 0, 25}, game.MoveToss)
	stuck := g.Probe("stuck", vec{332, 0, 25}, game.MoveStep)
	g.Run(0.5)
	for _, name := range []string{"a", "b"} {
		g.GlideTo(g.The(name), vec{0, 0, 100}, sharedgame.Pace{Speed: 200})
	}
	g.Run(1)
	g.WantAt("a", vec{0, 0, 25}) // the last step of 5 that leaves room
	g.WantAt("free", vec{232, 0, 49})
	g.Remove(stuck)
	g.Ticks(2)
	g.WantAt("a", vec{0, 0, 35})
}

func TestATeamThatCannotJumpIsTriedOnceATick(t *testing.T) {
	g := gametest.Setup{Brushes: []assettest.Brush{{Mins: vec{200, -200, 40}, Maxs: vec{500, 200, 200}}}}.Start(t,
		gametest.Brush("func_wall", vec{100, -32, 0}, vec{164, 32, 16}, "targetname", "a", "team", "t"),
		gametest.Brush("func_wall", vec{200, -200, 0}, vec{500, 200, 16}, "targetname", "b", "team", "t"))
	g.Probe("stuck", vec{332, 0, 25}, game.MoveStep)
	g.Run(0.5)
	for _, name := range []string{"a", "b"} {
		g.GlideTo(g.The(name), vec{0, 0, 10}, sharedgame.Pace{Speed: 200})
		g.The(name).State.Motion.Travel = sharedgame.Rest(vec{0, 0, 10})
	}
	g.Ticks(8)
	// Each is held before the players move, and after.
	if g.WantAt("a", vec{}); len(g.Held) != 4 {
		t.Errorf("two walls are held %d times", len(g.Held))
	}
}

func TestTracesMeetATurnedBrush(t *testing.T) {
	g := gametest.XP(t, gametest.Brush("func_wall", vec{0, -4, 0}, vec{200, 4, 64}, "targetname", "arm", "origin", "300 0 0"))
	crate := g.Probe("crate", vec{400, 40, 9}, game.MoveStep)
	g.TurnTo(g.The("arm"), vec{0, 90, 0}, sharedgame.Pace{Speed: 90})
	g.Run(1.5)
	g.WantNear("the ray's end", g.Ray(vec{500, 190, 60}, vec{0, 190, 60}, sharedgame.MaskSolid, nil).End, vec{304, 190, 60})
	if x := crate.State.Origin[0]; x > 288.1 || g.Contents(vec{400, 0, 30}) != 0 {
		t.Errorf("the arm has swept the crate to x = %v, or is still where it was", x)
	}
}

func TestAStackAndATightRowRideWithoutSlipping(t *testing.T) {
	for _, goal := range []vec{{0, 0, 200}, {300, 0, 0}, {-300, 0, 0}} {
		g := gametest.XP(t, deck())
		g.Stand(vec{0, 500, 37}, 0)
		starts := map[*gametest.Probe]vec{}
		for _, at := range []vec{{0, 0, 24.1}, {17, 0, 24.1}, {-17, 0, 24.1}, {0, 0, 40.2}, {0, 0, 56.3}} {
			starts[g.Probe("", at, game.MoveStep)] = at
		}
		g.Run(0.5)
		for p := range starts {
			starts[p] = p.State.Origin
		}
		g.GlideTo(g.The("deck"), goal, sharedgame.Pace{Speed: 300})
		g.Run(1)
		for p, start := range starts {
			g.WantNear("a crate", p.State.Origin, start.Add(goal))
		}
	}
}

func TestAPlayerRidesOnARider(t *testing.T) {
	for _, goal := range []vec{{0, 0, 200}, {300, 0, 0}} {
		g := gametest.XP(t, deck())
		g.Stand(vec{0, 0, 70}, 0)
		g.Probe("crate", vec{0, 0, 24.1}, game.MoveStep)
		g.Run(0.5)
		for _, goal := range []vec{goal, {}} {
			g.GlideTo(g.The("deck"), goal, sharedgame.Pace{Speed: 300})
			g.Run(1)
			g.WantAt("deck", goal)
			g.WantNear("the player", g.Player.State.Origin, goal.Add(vec{0, 0, 68.05}))
		}
	}
}

func TestARiderOfAStalledMoverStandsStill(t *testing.T) {
	g := gametest.Setup{Brushes: []assettest.Brush{{Mins: vec{80, 80, 60}, Maxs: vec{120, 120, 70}}}}.Start(t, deck())
	g.Stand(vec{0, 0, 53}, 0)
	stuck := g.Probe("stuck", vec{100, 100, 25}, game.MoveStep)
	g.Run(0.5)
	g.GlideTo(g.The("deck"), vec{0, 0, 100}, sharedgame.Pace{Speed: 200})
	g.Run(0.5)
	for range 10 {
		g.Ticks(1)
		g.WantNear("the player", g.Player.State.Origin, vec{0, 0, 25 + 52})
	}
	g.Remove(stuck)
	g.Run(1)
	g.WantNear("the player", g.Player.State.Origin, vec{0, 0, 100 + 52})
}

func TestAWallScrapesARiderOffWithoutStoppingTheMover(t *testing.T) {
	g := gametest.Setup{Brushes: []assettest.Brush{{Mins: vec{100, 50, 20}, Maxs: vec{110, 128, 60}}}}.Start(t, deck())
	g.Probe("crate", vec{0, 100, 25}, game.MoveToss)
	g.Run(0.5)
	g.GlideTo(g.The("deck"), vec{400, 0, 0}, sharedgame.Pace{Speed: 200})
	g.Run(2.5)
	g.WantAt("deck", vec{400, 0, 0})
	g.WantAt("crate", vec{90, 100, 8})
}

func TestAPusherShovesWhatAStopperWaitsFor(t *testing.T) {
	for moves, want := range map[game.MoveType][2]float32{game.MovePush: {200, 340}, game.MoveStop: {60, 200}} {
		g := gametest.XP(t, deck())
		g.Stand(vec{0, 500, 37}, 0)
		g.Probe("crate", vec{200, 0, 8.1}, game.MoveToss)
		g.The("deck").MoveType = moves
		g.GlideTo(g.The("deck"), vec{200, 0, 0}, sharedgame.Pace{Speed: 200})
		g.Run(1.5)
		g.WantAt("deck", vec{want[0], 0, 0})
		g.WantAt("crate", vec{want[1], 0, 8})
	}
}

func TestABlockedChildHoldsItsParent(t *testing.T) {
	g := gametest.Setup{Brushes: []assettest.Brush{{Mins: vec{300, -32, 60}, Maxs: vec{364, 32, 70}}}}.Start(t, deck(),
		gametest.Brush("func_wall", vec{300, -32, 0}, vec{364, 32, 16}, "targetname", "child", "movewith", "deck"),
		gametest.Brush("func_wall", vec{400, -32, 0}, vec{464, 32, 16}, "targetname", "grandchild", "movewith", "child"))
	g.Stand(vec{0, 500, 37}, 0)
	stuck := g.Probe("stuck", vec{332, 0, 25}, game.MoveStep)
	g.Run(0.5)
	g.GlideTo(g.The("deck"), vec{0, 0, 100}, sharedgame.Pace{Speed: 200})
	for _, z := range []float32{25, 100} {
		g.Run(1)
		for _, name := range []string{"deck", "child", "grandchild"} {
			g.WantAt(name, vec{0, 0, z})
		}
		g.Remove(stuck)
	}
}

func TestAChildStaysWhereItsParentIsRemovedAndALoopWarns(t *testing.T) {
	g := gametest.XP(t, deck("movewith", "child"), gametest.Brush("func_wall", vec{300, 0, 0}, vec{364, 32, 16}, "targetname", "child", "movewith", "deck"))
	g.WantWarnings("move with itself")
	g.GlideTo(g.The("child"), vec{0, 0, 200}, sharedgame.Pace{Speed: 100})
	g.RemoveIn(g.The("child"), sharedgame.Second)
	g.Run(2)
	g.WantAt("deck", vec{0, 0, 100})
}
