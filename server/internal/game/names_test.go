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
