package player_test

import (
	"testing"

	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

type vec = gametest.Vec

func startAt(kind, x, name string) gametest.Thing {
	return gametest.Point("info_player_"+kind, "origin", x+" 0 24", "targetname", name)
}

var starts = []gametest.Thing{
	startAt("start", "100", "east"), startAt("start", "200", ""), startAt("coop", "300", ""), startAt("coop", "400", "east"),
	startAt("deathmatch", "500", "arena"), startAt("deathmatch", "600", ""),
}

func TestEachPlayersStart(t *testing.T) {
	for _, c := range []struct {
		point         string
		first, second float32
		warnings      []string
	}{{"", 200, 300, nil}, {"EAST", 100, 400, nil}, {"west", 200, 300, []string{`no player start is named "west"`}}} {
		g := gametest.Setup{Rules: game.Rules{Mode: sharedgame.ModeCoop, SpawnPoint: c.point}}.Start(t, starts...)
		second := player.New()
		if err := second.Enter(g.World, 2); err != nil {
			t.Fatal(err)
		}
		g.WantNear("the first player", g.Player.State.Origin, vec{c.first, 0, 36})
		g.WantNear("the second", second.State.Origin, vec{c.second, 0, 36})
		if g.WantWarnings(c.warnings...); g.FirstNamed("arena") != nil {
			t.Error("a deathmatch's start is there")
		}
	}
}

func TestADeathmatchStartsOnAnyOfItsPads(t *testing.T) {
	pad := assettest.Files{"models/objects/dmspot/tris.md2": assettest.ReadCorpus(t, "aqtion/models/items/band/tris.md2")}
	taken := map[float32]bool{}
	for seed := range uint64(8) {
		g := gametest.Setup{Rules: game.Rules{Mode: sharedgame.ModeDeathmatch, Seed: seed}, Files: pad}.Start(t, starts...)
		at := g.Player.State.Origin
		g.WantNear("the player", at, vec{at[0], 0, 8 + 36})
		taken[at[0]] = true
	}
	if len(taken) != 2 || !taken[500] || !taken[600] {
		t.Errorf("players start at %v", taken)
	}
}

func TestAStartingPlayerKillsWhatIsInTheWayButSparesPlayers(t *testing.T) {
	g := gametest.XP(t, starts[1], startAt("start", "100", ""))
	second := player.New()
	monster := g.Probe("", vec{100, 0, 30}, game.MoveNone)
	monster.State.Box = player.StartBox()
	g.Link(monster)
	if err := second.Enter(g.World, 2); err != nil {
		t.Fatal(err)
	}
	if g.WantNear("the second player", second.State.Origin, vec{100, 0, 36}); len(monster.Deaths) != 1 || g.Player.Health != 100 {
		t.Errorf("they have %d and %d health", monster.Health, g.Player.Health)
	}
}

func TestAnIntermissionPointTakesThePlayer(t *testing.T) {
	g := gametest.XP(t, gametest.Point("info_player_intermission", "targetname", "view", "origin", "9 99 300", "angles", "25 35 0"))
	g.Trigger("view")
	g.WantNear("the player", g.Player.State.Origin, vec{9, 99, 300})
	g.WantNear("the view", g.Player.State.Angles, vec{25, 35, 0})
}

func TestALiftUnderAStartCarriesAPlayerWhoseFirstCommandIsLate(t *testing.T) {
	g := gametest.XP(t, gametest.Point("info_player_start", "origin", "0 0 56"),
		gametest.Brush("func_door", vec{-128, -128, 0}, vec{128, 128, 16}, "targetname", "lift", "angle", "-1", "lip", "-84", "speed", "50", "wait", "-1"))
	g.Trigger("lift")
	for range 4 {
		g.Step(func() {})
	}
	g.Run(3)
	g.WantAt("lift", vec{0, 0, 100})
	if g.WantNear("the player", g.Player.State.Origin, vec{0, 0, 152}); g.Player.Health != 100 {
		t.Errorf("the player has %d health", g.Player.Health)
	}
}
