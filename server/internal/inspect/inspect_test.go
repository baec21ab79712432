package inspect_test

import (
	"slices"
	"strings"
	"testing"

	"glint/server/internal/game/gametest"
	"glint/server/internal/inspect"
	"glint/sharedgame"
)

type vec = gametest.Vec

func wiredHall(t *testing.T) *gametest.Game {
	return gametest.XP(t,
		gametest.Brush("trigger_multiple", vec{100, -32, 0}, vec{132, 32, 96}, "targetname", "mat", "target", "Gate"),
		gametest.Brush("func_door", vec{200, -32, 0}, vec{216, 32, 96}, "targetname", "gate", "angle", "-1", "spawnflags", "32",
			"OnOpened", "relay Use", "pathtarget", "relay", "_note", "mine"),
		gametest.Point("trigger_relay", "targetname", "relay", "origin", "300 0 50"),
		gametest.Point("info_notnull", "targetname", "outside", "origin", "1100 0 50"))
}

func TestPickTakesTheNearestWhetherSolidOrNot(t *testing.T) {
	g := wiredHall(t)
	g.Run(0.1)
	for _, c := range []struct {
		x, heading float32
		want       string
	}{{0, 1, "mat"}, {110, 1, "gate"}, {110, -1, "mat"}, {150, 1, "gate"}, {250, 1, "relay"}, {400, -1, "relay"}, {400, 1, ""}, {0, -1, ""}} {
		var got string
		if e := inspect.Pick(g.World, inspect.Eye{Origin: vec{c.x, 0, 50}, Forward: vec{c.heading, 0, 0}, Player: &g.Player.Entity}); e != nil {
			got = e.String()
		}
		if c.want == "" && got != "" || !strings.Contains(got, c.want) {
			t.Errorf("from x = %v toward %v it picks %q, want %q", c.x, c.heading, got, c.want)
		}
	}
}

func TestLookTellsLinksKeysAndState(t *testing.T) {
	g := wiredHall(t)
	g.Trigger("mat")
	in := inspect.Look(g.World, inspect.Eye{Origin: vec{150, 0, 50}, Forward: vec{1, 0, 0}}, true)
	for _, want := range []string{`<- trigger_multiple "mat" #3: target`, `-> trigger_relay "relay" #5: pathtarget, OnOpened Use`, "_note mine", "speed 100", "Position = going up"} {
		if !slices.ContainsFunc(in.Lines, func(line string) bool { return strings.HasPrefix(line, want) }) {
			t.Errorf("%q is not among %q", want, in.Lines)
		}
	}
	var roles []sharedgame.MarkRole
	for _, mark := range in.Marks {
		roles = append(roles, mark.Role)
	}
	if !slices.Equal(roles[:4], []sharedgame.MarkRole{sharedgame.MarkSubject, sharedgame.MarkSource, sharedgame.MarkTarget, sharedgame.MarkNearby}) ||
		in.Marks[1].Bounds != (sharedgame.Box{Mins: vec{100, -32, 0}, Maxs: vec{132, 32, 96}}) {
		t.Errorf("the marks are %+v", in.Marks)
	}
	if !slices.Contains(in.Log, "0.000 mat #3 -> gate #4: toggle") {
		t.Errorf("the log is %q", in.Log)
	}
}
