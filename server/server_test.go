package server

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/sharedgame"
	"glint/sharedgame/netchan"
	"glint/sharedgame/protocol"
)

func TestFortyTicksASecondHoweverTimeArrives(t *testing.T) {
	tb := serve(t, hall(start()), settings())
	for _, step := range []sharedgame.Time{7, 0, 18, 24, 200, 1, 250, 250, 250} {
		tb.Step(step)
	}
	if tick := tb.Report().Tick; tick != 40 {
		t.Errorf("a second has %d ticks", tick)
	}
}

func TestCommandsAheadOfTheClockWait(t *testing.T) {
	tb := serve(t, hall(start()), settings())
	p := tb.join()
	p.send(forward, 100)
	tb.run(2)
	if s := p.Snapshots.Newest(); s.LastCommand != 15 || s.NewestCommand != 105 {
		t.Errorf("at tick %d it has run command %d and holds %d, want 15 and 105", s.Tick, s.LastCommand, s.NewestCommand)
	}
}

func TestCommandsFromLongAgoAreConfirmedButNotRun(t *testing.T) {
	tb := serve(t, hall(start()), settings())
	p := tb.join()
	tb.Step(5 * sharedgame.Second)
	p.send(forward, 100)
	tb.run(1)
	if s := p.Snapshots.Newest(); s.LastCommand != 0 || s.NewestCommand != 105 {
		t.Errorf("it has run command %d and confirms %d, want none and 105", s.LastCommand, s.NewestCommand)
	}
}

func TestARepeatedCommandRunsOnce(t *testing.T) {
	var ends []vec
	for _, copies := range []int{1, 3} {
		tb := serve(t, hall(start()), settings())
		p := tb.join()
		for range 20 {
			for range copies {
				p.send(forward, 5)
			}
			tb.run(1)
		}
		ends = append(ends, p.move().Origin)
	}
	if ends[0] != ends[1] || ends[0][0] < 50 {
		t.Errorf("the runs end at %v", ends)
	}
}

func TestBrushEntitiesAndPlayersBlock(t *testing.T) {
	for _, c := range []struct {
		class, flags string
		solid        bool
	}{{"func_wall", "0", true}, {"func_wall", "1", false}, {"func_wall", "5", true}, {"func_door", "0", true}, {"trigger_once", "0", false}} {
		// A mover's angle is no turn.
		angle := map[bool]string{true: "90", false: "0"}[c.class == "func_door"]
		p := serve(t, hall(start(), entity(c.class, "model", "*1", "spawnflags", c.flags, "angle", angle, "targetname", "shut")), settings()).join()
		p.play(forward, 40)
		if x := p.move().Origin[0]; mgl32.FloatEqualThreshold(x, 84, 0.01) != c.solid || (p.sees("*1") != nil) != c.solid {
			t.Errorf("%+v: the player gets to x = %v and sees %v", c, x, p.sees("*1"))
		}
	}

	tb := serve(t, hall(start(), entity("info_player_start", "origin", "200 0 24")), settings())
	first, _ := tb.join(), tb.join()
	first.play(forward, 60)
	if x := first.move().Origin[0]; !mgl32.FloatEqualThreshold(x, 168, 0.01) {
		t.Errorf("a player runs to x = %v, with another standing at 200", x)
	}
}

func TestSnapshotsAreDeltasOnceOneIsAcknowledged(t *testing.T) {
	tb := serve(t, hall(start()), settings())
	p := tb.join()
	full := 0
	for range 20 {
		p.mustAsk("ent_create misc_model 10.5 20.5 30.5 model m.md2")
		full += p.bytes
	}
	p.play(sharedgame.Command{}, 10)
	if p.bytes*10 > full || len(p.Snapshots.Newest().Entities) != 21 {
		t.Errorf("%d entities take %d bytes whole and %d unchanged", len(p.Snapshots.Newest().Entities), full, p.bytes)
	}
	tb.run(100) // the acknowledged one leaves the history
	if p.Snapshots.Newest().Tick != tb.Report().Tick {
		t.Errorf("the client is left at tick %d", p.Snapshots.Newest().Tick)
	}
}

func TestClientsComeAndGo(t *testing.T) {
	tb := serve(t, hall(start(), entity("info_player_start", "origin", "200 0 24")), settings())
	first, second := tb.join(), tb.join()
	if _, far := netchan.Pipe(); tb.Connect(far) == nil {
		t.Error("a third client joins a server for two")
	}
	tb.must(first.channel.Send(0, []byte{0xff, 0xff, 0xff}))
	tb.run(1)
	if !strings.Contains(first.dropped, "malformed") || len(second.Snapshots.Newest().Entities) != 1 {
		t.Errorf("after junk the sender is told %q and the other sees %v", first.dropped, second.Snapshots.Newest().Entities)
	}
	if third := tb.join(); third.Gamestate.Player != 1 {
		t.Errorf("the next client has slot %d", third.Gamestate.Player)
	}
	tb.Unload()
	if second.receive(); second.dropped == "" || tb.Report() != nil {
		t.Error("the server goes on after Unload")
	}
}

func TestANewLevelKeepsItsClientsAndIfAskedTheirPlaces(t *testing.T) {
	for keep, wantX := range map[bool]float32{false: 0, true: -300} {
		tb := serve(t, hall(start()), settings())
		p := tb.join()
		p.mustAsk("setpos -300 0 25 10 90")
		next := settings()
		next.KeepPlaces = keep
		tb.Load(&assets.Level{Name: "next", Map: hall(start())}, next)
		tb.run(1)
		p.play(sharedgame.Command{}, 2)
		if move := p.move(); p.Gamestate.Level != 2 || move.Origin[0] != wantX || (move.ViewAngles[sharedgame.Yaw].Degrees() == 90) != keep {
			t.Errorf("keeping places %v: level %d, %+v", keep, p.Gamestate.Level, move)
		}
	}
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	tb := serve(t, hall(start(), entity("func_wall", "model", "*1"), entity("path_corner", "targetname", "a", "target", "a", "origin", "0 300 0"),
		entity("misc_model", "model", "m.md2", "target", "a")), settings())
	p := tb.join()
	p.play(forward, 200)
	tb.run(protocol.HistoryLength) // the client falls silent, so the server comes to keep all its snapshots
	if allocations := testing.AllocsPerRun(50, func() { tb.run(1) }); allocations != 0 {
		t.Errorf("a tick allocates %v times", allocations)
	}
}
