package game_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
)

func TestANameFindsWhatASearchOfAllWould(t *testing.T) {
	g := gametest.XP(t)
	names := rapid.SampledFrom([]string{"", "door", "DOOR", "door2", "Tür", "TÜR"})
	rapid.Check(t, func(t *rapid.T) {
		for actor := range g.Named(names.Draw(t, "changed")) {
			switch rapid.IntRange(0, 3).Draw(t, "change") {
			case 0:
				g.Remove(actor)
			case 1:
				g.Rename(actor, names.Draw(t, "new name"))
			case 2:
				g.Rebuild()
			}
		}
		g.Probe(names.Draw(t, "added"), vec{}, game.MoveNone)
		name := names.Draw(t, "sought")
		want := slices.Collect(g.Where(func(e *game.Entity) bool { return name != "" && strings.EqualFold(e.Targetname, name) }))
		if got := slices.Collect(g.Named(name)); !slices.Equal(got, want) {
			t.Fatalf("%q finds %v, want %v", name, got, want)
		}
	})
}

func TestLetterCaseCountsInNoName(t *testing.T) {
	wall := func(name, team string, x float32) gametest.Thing {
		return gametest.Brush("func_wall", vec{x, 0, 0}, vec{x + 16, 16, 16}, "targetname", name, "team", team)
	}
	g := gametest.XP(t, wall("a", "Pair", 200), wall("b", "PAIR", 300),
		relay("gift", "onfire", "!Activator give item=Badge"),
		gametest.Point("trigger_key", "targetname", "lock", "item", "BADGE", "target", "maker"),
		gametest.Point("target_spawner", "targetname", "maker", "target", "Item_Health", "origin", "400 0 32"))
	if g.The("b").TeamMaster != g.The("a").Handle() {
		t.Error("the two walls are no team")
	}
	g.Trigger("gift")
	g.Trigger("lock")
	g.OfClass("item_health")
	if _, err := g.Spawn(gametest.Point("INFO_NOTNULL").Keys, nil); err != nil {
		t.Error(err)
	}
	g.OfClass("info_notnull")
	g.Ticks(2)
	g.WantWarnings()
}
