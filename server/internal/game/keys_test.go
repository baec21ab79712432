package game_test

import (
	"slices"
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

type keyed struct {
	game.Entity
	Text   string          `key:"text"`
	Whole  int             `key:"whole"`
	Real   float32         `key:"real"`
	Zeroed float32         `key:"zeroed,zero"`
	Vector vec             `key:"vector"`
	Time   sharedgame.Time `key:"time"`
}

func init() {
	game.Register(game.Class{Names: []string{"test_keyed"}, New: func() game.Actor {
		return &keyed{Text: "usual", Whole: 1, Real: 2, Zeroed: 3, Vector: vec{4, 5, 6}, Time: 7}
	}})
}

func TestAnglesLoseTheirWholeTurns(t *testing.T) {
	g := gametest.XP(t, gametest.Point("test_keyed", "targetname", "turned", "angles", "-750 3377699720527872 360"))
	g.WantNear("its angles", g.The("turned").State.Angles, vec{-30, 192, 360}) // 3 × 2^50 is 192 more than a multiple of 360
}

func TestKeysAreTypedAndKeepTheirDefaults(t *testing.T) {
	thing := func(name string, pairs ...string) gametest.Thing {
		return gametest.Point("test_keyed", append(pairs, "targetname", name)...)
	}
	g := gametest.XP(t,
		thing("given", "text", "0", "whole", "-90.0", "real", ".5", "zeroed", "9", "vector", "1 -2 3.5", "time", "0.25", "_mine", "yes"),
		thing("zero", "whole", "0", "real", "0.000", "zeroed", "0", "time", ""),
		thing("bad", "whole", "many", "real", "NaN", "vector", "1 2"))
	for name, want := range map[string][]string{
		"given": {"0", "-90", "0.5", "9", "1 -2 3.5", "0.25", "yes"},
		"zero":  {"usual", "1", "2", "", "4 5 6", "0.007", ""},
		"bad":   {"usual", "1", "2", "3", "4 5 6", "0.007", ""},
	} {
		var got []string
		for _, key := range []string{"text", "whole", "real", "zeroed", "vector", "time", "_mine"} {
			got = append(got, g.Key(g.The(name), key))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s has %q, want %q", name, got, want)
		}
	}
	g.WantWarnings(`entity 2 "bad": test_keyed: key "whole"`)
}

func TestWorldspawnsKeys(t *testing.T) {
	g := gametest.Q2(t, gametest.Point("worldspawn", "message", `Two\nlines`, "sky", "unit1_", "gravity", "200", "nextmap", "next", "sounds", "6", "mapversion", "220"))
	text := func(index protocol.ConfigIndex) string { return g.Configstrings.Get(index) }
	if g.WantWarnings(); text(protocol.ConfigTitle) != "Two\nlines" || text(protocol.ConfigSky) != "unit1_" || text(protocol.ConfigMusic) != "6" ||
		g.NextMap != "next" || g.Player.Move.Gravity != 200 {
		t.Errorf("got %+v and %+v", g.State, g.Configstrings)
	}
}

func TestNamesThatLeadNowhereAreFoundOnceAtTheStart(t *testing.T) {
	g := gametest.XP(t, relay("a", "target", "t", "killtarget", "k", "OnFire", "w Use; b Opne; b TurnOn; !activator Anything"),
		relay("b", "target", "filtered", "killtarget", "weapon"), relay("filtered", "spawnflags", "4194304"), gametest.Point("no_such", "targetname", "weapon", "origin", "1 2 3"))
	want := []string{`entity 3 "weapon" at 1 2 3 and all like it`, `named "t"`, `named "k"`, `named "w"`, `"a" (entity 3 at 0 0 0): nothing named "b" accepts the signal Opne`}
	g.Ticks(1)
	g.WantWarnings(want...)
	g.Trigger("a")
	g.WantWarnings(want...)
}

func TestAFullPoolLeavesOutTheRestOfAMapWithOneWarning(t *testing.T) {
	g := gametest.Setup{Rules: game.Rules{MaxEntities: 5}}.Start(t, gametest.Point("info_player_start", "origin", "0 0 40"), relay("a"), relay("b"), relay("c"), relay("d"))
	if g.WantWarnings(`entity 2 "b" and those after it are left out: trigger_relay: all 5 entity slots are in use`); g.FirstNamed("a") == nil || g.FirstNamed("d") != nil {
		t.Error("the wrong ones are left out")
	}
}
