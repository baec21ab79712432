package server

import (
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"
	"time"

	"glint/assets/assettest"
	"glint/assets/cputime"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

func withSlots(mode sharedgame.Mode, slots int) Settings {
	with := settings()
	with.Mode, with.MaxClients, with.MaxEntities = mode, slots, sharedgame.MaxEntities
	return with
}

func (tb *table) botNames() (names []string) {
	for p := range player.All(tb.world) {
		if p.Bot {
			names = append(names, p.Name)
		}
	}
	return names
}

func (tb *table) wantBots(when string, names ...string) {
	if got := tb.botNames(); !slices.Equal(got, names) {
		tb.t.Helper()
		tb.t.Errorf("%s the bots are %q, want %q", when, got, names)
	}
}

func TestAnOperatorAddsAndRemovesBots(t *testing.T) {
	tb := serve(t, hall(start()), withSlots(sharedgame.ModeDeathmatch, 5))
	host := tb.join()
	for _, step := range []struct {
		line, fault string
		bots        []string
	}{
		{"removebot", "there is no bot", nil},
		{"addbot", "", []string{"Anvil"}},
		{"addbot 2 4", "", []string{"Anvil", "Bolt", "Cinder"}},
		{"god", "", []string{"Anvil", "Bolt", "Cinder"}},
		{"removebot BOLT", "", []string{"Anvil", "Cinder"}},
		{"removebot player", `no bot is named "player"`, []string{"Anvil", "Cinder"}},
		{"addbot 0", "COUNT is a whole number from 1", []string{"Anvil", "Cinder"}},
		{"addbot 1 5", "SKILL is a whole number from 0 to 4", []string{"Anvil", "Cinder"}},
		{"addbot 1 1 1", "usage: addbot", []string{"Anvil", "Cinder"}},
		{"addbot 3", "2 of 3 bots have joined: all 5 player slots are taken", []string{"Anvil", "Bolt", "Cinder", "Dynamo"}},
		{"removebot", "", []string{"Anvil", "Bolt", "Cinder"}},
		{"removebot all", "", nil},
	} {
		if reply := host.ask(step.line); reply.Failed != (step.fault != "") || !strings.Contains(reply.Text, step.fault) {
			t.Errorf("%s is answered by %+v, want the fault %q", step.line, reply, step.fault)
		}
		tb.wantBots("after "+step.line, step.bots...)
	}
}

func TestNoBotJoinsASinglePlayer(t *testing.T) {
	with := settings()
	with.Bots.Fill = 2
	tb := serve(t, hall(start()), with)
	if reply := tb.join().ask("addbot"); !strings.Contains(reply.Text, "set gamemode") {
		t.Errorf("addbot is answered by %+v", reply)
	}
	tb.wantBots("in single player")
}

func TestBotsHaveDistinctNamesAndVariedSkins(t *testing.T) {
	tb := serve(t, hall(start()), withSlots(sharedgame.ModeDeathmatch, 71))
	tb.join().mustAsk("addbot 70")
	names, skins := map[string]bool{}, map[string]bool{}
	for _, seat := range tb.bots.seats {
		names[seat.player.Name], skins[seat.player.Skin] = true, true
	}
	if len(names) != 70 || len(skins) < 4 {
		t.Errorf("70 bots have %d names and %d skins", len(names), len(skins))
	}
}

func TestBotsFillAGameAndMakeRoomForPeople(t *testing.T) {
	tb := serve(t, hall(start()), withSlots(sharedgame.ModeTeam, 5))
	tb.join().mustAsk("addbot")
	tb.SetBots(BotSettings{Fill: 4})
	tb.run(5)
	tb.wantBots("with one person", "Anvil", "Bolt", "Cinder")
	tb.join()
	tb.run(5)
	tb.wantBots("with two, and red the larger team,", "Anvil", "Cinder")
	tb.SetBots(BotSettings{})
	tb.run(5)
	tb.wantBots("without a fill", "Anvil")
	if !tb.evictBot() || tb.evictBot() {
		t.Error("the one bot does not give up its slot just once")
	}
}

func TestBotsFollowTheGameFromLevelToLevel(t *testing.T) {
	for mode, keeps := range map[sharedgame.Mode]bool{sharedgame.ModeCoop: true, sharedgame.ModeDeathmatch: false} {
		tb, host := campaign(t, withSlots(mode, 4), assettest.Files{})
		host.mustAsk("addbot 2")
		tb.bots.seats[0].player.Give(tb.world, sharedgame.ItemRailgun, 0)
		host.travel("b")
		host.travel("a")
		tb.wantBots("back in the first level", "Anvil", "Bolt")
		if armed := tb.bots.seats[0].player.Inventory.Stock[sharedgame.ItemRailgun] > 0; armed != keeps {
			t.Errorf("in mode %d a bot has kept its weapon: %v", mode, armed)
		}
		tb.restart()
		tb.wantBots("after a restart", "Anvil", "Bolt")
		if tb.run(2); tb.bots.seats[1].player.Clock != tb.world.Time() {
			t.Errorf("in mode %d a bot has stopped giving commands", mode)
		}
	}
}

func TestBotsComeAlongToANewGameUnlessItAddsItsOwn(t *testing.T) {
	tb := serve(t, hall(start()), withSlots(sharedgame.ModeTeam, 5))
	host := tb.join()
	host.mustAsk("addbot 3")
	anew := func() {
		tb.Disconnect()
		tb.peers = nil
		tb.Load(tb.world.Level, withSlots(sharedgame.ModeDeathmatch, 5))
		host = tb.join()
	}
	anew()
	tb.wantBots("in the new game", "Cinder", "Bolt", "Anvil")
	for p := range player.All(tb.world) {
		if p.Side != sharedgame.TeamNone || p.Bot == (p.State.Number == 1) {
			t.Errorf("in a deathmatch %s has slot %d and the team %v", p.Name, p.State.Number, p.Side)
		}
	}
	host.mustAsk("addbot")
	host.mustAsk("addbot")
	tb.wantBots("when it has added two at once", "Anvil", "Bolt")
	anew()
	tb.run(11 * 40)
	host.mustAsk("addbot")
	tb.wantBots("when it has added one later", "Cinder", "Bolt", "Anvil")
	if host.mustAsk("addbot 3"); len(tb.botNames()) != 4 {
		t.Errorf("when it has filled the server the bots are %q", tb.botNames())
	}
}

// BenchmarkBots times a tick of the whole server, with one client who stands still and bots for the other players.
func BenchmarkBots(b *testing.B) {
	var ofEight time.Duration
	for _, players := range []int{8, 64, sharedgame.MaxClients} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			tb := &table{t: b}
			tb.Server = New(assettest.Files{}.Library(b, assettest.BuiltIn(b), assettest.Corpus(b, "aqtion")), log.New(&tb.log, "", 0))
			level, err := tb.library.Level("terminal")
			tb.must(err)
			tb.Load(level, withSlots(sharedgame.ModeDeathmatch, max(players, 64)))
			c := &crowded{table: tb, client: tb.join(), moves: protocol.Moves{Commands: make([]sharedgame.Command, 5)}}
			c.client.mustAsk(fmt.Sprint("addbot ", players-1))
			for range 400 {
				c.play()
			}
			b.ReportAllocs()
			var total, worst time.Duration
			for b.Loop() {
				began := cputime.Used()
				c.play()
				took := cputime.Used() - began
				total, worst = total+took, max(worst, took)
			}
			mean := total / time.Duration(b.N)
			b.ReportMetric(float64(mean), "ns/op")
			b.ReportMetric(100*mean.Seconds()/sharedgame.Tick.Seconds(), "%tick")
			b.ReportMetric(float64(worst.Microseconds()), "worst-µs")
			if players == 8 {
				ofEight = mean
			} else if ofEight > 0 {
				b.ReportMetric(float64(mean)/float64(ofEight), "x-8-players")
			}
		})
	}
}
