package game_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

func TestMoveTypes(t *testing.T) {
	// Each starts 216 before the wall, which it meets after 0.54 s, and would land after 0.8 s.
	for moves, want := range map[game.MoveType][2]float32{
		game.MoveNone: {800, 264}, game.MoveNoclip: {1200, 264}, game.MoveFly: {1016, 264}, game.MoveFlyMissile: {1016, 264},
		game.MoveToss: {1016, 8}, game.MoveStep: {1016, 8}, game.MoveWallBounce: {832, 264}, game.MoveBounce: {926, 51},
	} {
		g := gametest.XP(t)
		p := g.Probe("p", vec{800, 0, 264}, moves)
		p.State.Velocity = vec{400, 0, 0}
		g.Run(1)
		if p.State.Origin.Sub(vec{want[0], 0, want[1]}).Len() > 6 || (p.Touches > 0) != (moves > game.MoveNoclip) {
			t.Errorf("move type %d ends at %v after %d touches, want %v", moves, p.State.Origin, p.Touches, want)
		}
	}
}

func TestAWalkerClimbsStairsButNoWallAndKeepsOffLedges(t *testing.T) {
	g := gametest.Setup{Brushes: []assettest.Brush{
		{Mins: vec{100, -64, 0}, Maxs: vec{200, 64, 16}}, {Mins: vec{150, -64, 0}, Maxs: vec{200, 64, 32}},
	}}.Start(t)
	up, walled := g.Probe("up", vec{60, 0, 9}, game.MoveStep), g.Probe("walled", vec{250, 40, 9}, game.MoveStep)
	g.Run(0.2)
	for range 50 {
		g.Walk(up, vec{5, 0, 0})
		g.Walk(walled, vec{-5, 0, 0})
	}
	g.WantAt("up", vec{205, 0, 40})
	g.WantAt("walled", vec{210, 40, 8})
}

func TestFrictionComesFromTheMaterial(t *testing.T) {
	g := gametest.Setup{
		Brushes: []assettest.Brush{{Mins: vec{-900, -900, 0}, Maxs: vec{900, 900, 1}, Texture: "Ice"}},
		Files:   assettest.Files{"textures/ice.wal_json": []byte("\xef\xbb\xbf{\"physical_friction\": 2}")},
	}.Start(t)
	crate := g.Probe("crate", vec{0, 100, 10}, game.MoveStep)
	g.Run(0.5)
	crate.State.Velocity, g.Player.State.Velocity = vec{300, 0, 0}, vec{300, 0, 0}
	g.Run(0.25)
	for _, e := range []*game.Entity{&crate.Entity, &g.Player.Entity} {
		if speed := e.State.Velocity[0]; speed < 178 || speed > 184 { // 300 / √e is 182
			t.Errorf("%v slides at %v", e, speed)
		}
	}
}

func TestTheIndexFindsWhatASearchOfAllWould(t *testing.T) {
	g := gametest.XP(t)
	var probes []*gametest.Probe
	for range 40 {
		probes = append(probes, g.Probe("", vec{}, game.MoveNone))
	}
	box := rapid.Custom(func(t *rapid.T) (b sharedgame.Box) {
		scale := rapid.SampledFrom([]float32{1, 10, 1000}).Draw(t, "scale")
		for i := range b.Mins {
			b.Mins[i] = scale * float32(rapid.IntRange(-60, 60).Draw(t, "place"))
			b.Maxs[i] = b.Mins[i] + scale*float32(rapid.IntRange(0, 70).Draw(t, "size"))
		}
		return b
	})
	rapid.Check(t, func(t *rapid.T) {
		for _, p := range probes {
			p.State.Box = box.Draw(t, "box")
			g.Link(p)
		}
		search := box.Draw(t, "search")
		var want []*game.Entity
		for actor := range g.Where(func(e *game.Entity) bool { return e.State.Solid != sharedgame.SolidNot && e.Bounds.Touches(&search) }) {
			want = append(want, actor.Core())
		}
		if got := slices.Collect(g.InBox(search)); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
