package hosting

import (
	"io"
	"log"
	"testing"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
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
