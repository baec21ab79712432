package hosting

import (
	"io"
	"log"
	"testing"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/server"
	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/netchan"
	"glint/sharedgame/protocol"
)

func TestLimitsReachTheClientsAtTheStartAndInMidMatch(t *testing.T) {
	con := console.New(console.Options{Out: io.Discard, OnError: func(err error) { t.Error(err) }})
	set := func(name, value string) {
		if err := con.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	set("fraglimit", "7") // as the command line does, before there is such a cvar
	h := New(assettest.Files{}.Library(t), con, log.New(io.Discard, "", 0), t.TempDir())
	set("gamemode", "deathmatch")
	set("net_port", "0")
	set("net_ip", "127.0.0.1")
	room := assettest.BoxMap([]bsp.Entity{assettest.Entity("info_player_start")}, assettest.Room([3]float32{-99, -99, -99}, [3]float32{99, 99, 99}))
	conn, err := h.Start(&assets.Level{Name: "room", Map: room})
	if err != nil {
		t.Fatal(err)
	}
	defer h.Stop()
	channel, stream := netchan.New(conn), protocol.NewStream()
	wantTerms := func(want sharedgame.Terms) {
		h.Step(2 * sharedgame.Tick)
		for message, ok, _ := channel.Receive(0); ok; message, ok, _ = channel.Receive(0) {
			if _, err := stream.Read(message.Data); err != nil {
				t.Fatal(err)
			}
		}
		if got := stream.Gamestate.Configstrings.Match().Terms; got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	wantTerms(sharedgame.Terms{ScoreLimit: 7, TimeLimit: 900_000})
	set("timelimit", "0.5")
	wantTerms(sharedgame.Terms{ScoreLimit: 7, TimeLimit: 30_000})
}

func TestEachSettingOfAMatchChangesItsOwnRule(t *testing.T) {
	con := console.New(console.Options{Out: io.Discard})
	h := New(assettest.Files{}.Library(t), con, log.New(io.Discard, "", 0), t.TempDir())
	want := server.MatchRules{FragLimit: 30, CaptureLimit: 5, TimeLimit: 900_000, EvenTeams: true}
	for _, c := range []struct {
		name, value string
		change      func()
	}{
		{"sv_friendlyfire", "1", func() { want.FriendlyFire = true }}, {"sv_weaponsstay", "1", func() { want.WeaponsStay = true }},
		{"sv_eventeams", "0", func() { want.EvenTeams = false }}, {"sv_allowexit", "1", func() { want.AllowExit = true }},
		{"sv_forcerespawn", "2.5", func() { want.ForceRespawn = 2500 }}, {"capturelimit", "3", func() { want.CaptureLimit = 3 }},
	} {
		c.change()
		if err := con.Set(c.name, c.value); err != nil || h.settings().Match != want {
			t.Errorf("%s %s gives %+v, %v", c.name, c.value, h.settings().Match, err)
		}
	}
	if err := con.Set("sv_gravity", "200"); err != nil || h.settings().Gravity != 200 {
		t.Errorf("sv_gravity 200 gives %d, %v", h.settings().Gravity, err)
	}
}
