package server

import (
	"fmt"
	"log"
	"testing"

	"glint/assets/assettest"
	"glint/server/internal/game/items"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// brawl is a match of armed bots on a map, and one more player who is so many ticks away.
type brawl struct {
	*table
	watcher *peer
	lag     int64
}

// serveLevel starts a deathmatch, in the hall or on a map of some folders.
func serveLevel(t testing.TB, name string, players int, folders ...string) *table {
	tb := &table{t: t}
	tb.Server = New(assettest.Files{"maps/hall.bsp": assettest.Encode(t, hall(start()))}.Library(t, folders...), log.New(&tb.log, "", 0))
	t.Cleanup(tb.Unload)
	level, err := tb.library.Level(name)
	tb.must(err)
	tb.Load(level, withSlots(sharedgame.ModeDeathmatch, players))
	return tb
}

func newBrawl(t testing.TB, name string, players int, lag int64, policy Policy, folders ...string) *brawl {
	tb := serveLevel(t, name, players, folders...)
	tb.SetPolicy(policy)
	b := &brawl{tb, tb.visit(home, "", ""), lag}
	_, err := tb.Command("addbot", []string{fmt.Sprint(players - 1)})
	tb.must(err)
	return b
}

// play runs a tick in which the watcher runs in circles and fires, and returns the bytes that it has got.
func (b *brawl) play() int64 {
	p, tick := b.watcher, b.world.Tick
	moves := protocol.Moves{Level: b.level, AckedTick: max(tick-b.lag, 0), First: 5*tick + 1}
	for i := range int64(5) {
		moves.Commands = append(moves.Commands, sharedgame.Command{
			Forward: sharedgame.FullMove, Angles: [2]sharedgame.Angle{0, sharedgame.Angle(90 * (5*tick + i))}, Buttons: sharedgame.ButtonAttack * sharedgame.Buttons(tick/20%2),
		})
	}
	before := p.channel.Traffic().Received
	b.must(p.channel.Send(b.now, protocol.AppendMoves(nil, &moves)))
	b.run(1)
	return p.channel.Traffic().Received - before
}

func TestSixteenPlayersInOneRoomFitTheRate(t *testing.T) {
	const seconds = 15
	b := newBrawl(t, "hall", 16, 6, Policy{}, assettest.BuiltIn(t))
	arms := [...]sharedgame.Item{sharedgame.ItemMachinegun, sharedgame.ItemHyperblaster, sharedgame.ItemShotgun, sharedgame.ItemRocketLauncher}
	var bytes int64
	effects := 0
	for tick := range (1 + seconds) * 40 {
		for p := range player.All(b.world) {
			if p.Bot && tick%40 == 0 {
				p.Give(b.world, arms[p.State.Number%4], 0)
			}
		}
		if got := b.play(); tick >= 40 {
			bytes += got
		}
		snapshot := b.watcher.Snapshots.Newest()
		effects += len(snapshot.Effects)
		for p := range player.All(b.world) {
			if seen := snapshot.Entity(p.State.Number); seen == nil || seen.Origin.Sub(p.State.Origin).Len() > 0.25 {
				t.Fatalf("at tick %d the player at %v is sent as %+v", snapshot.Tick, p.State.Origin, seen)
			}
		}
	}
	if bytes > 12000*seconds || effects < 20*seconds {
		t.Errorf("%d bytes and %d effects a second", bytes/seconds, effects/seconds)
	}
}

// BenchmarkRate measures what a client receives at 150 ms with 16 players: by default, and with no limit.
func BenchmarkRate(b *testing.B) {
	for _, name := range []string{"coolant", "terminal"} {
		for _, limit := range []int{0, 1 << 20} {
			b.Run(fmt.Sprint(name, "/", limit), func(b *testing.B) {
				match := newBrawl(b, name, 16, 6, Policy{MaxRate: limit}, assettest.BuiltIn(b), assettest.Corpus(b, "aqtion"))
				var bytes, ticks, effects int64
				for ; b.Loop(); ticks++ {
					bytes += match.play()
					effects += int64(len(match.watcher.Snapshots.Newest().Effects))
				}
				b.ReportMetric(float64(40*bytes/ticks), "B/s")
				b.ReportMetric(float64(40*effects/ticks), "effects/s")
			})
		}
	}
}

func TestAStraightFlightIsSentOnceAndFollowedExactly(t *testing.T) {
	tb := serve(t, hall(start()), withSlots(sharedgame.ModeDeathmatch, 1))
	p := tb.join()
	for _, line := range []string{"setpos -1000 -400 100 0 23", "noclip", "give all", "use weapon_rocketlauncher"} {
		p.mustAsk(line)
	}
	p.play(sharedgame.Command{}, 80)
	p.play(sharedgame.Command{Buttons: sharedgame.ButtonAttack}, 2)
	states, ticks := map[sharedgame.EntityState]bool{}, 0
	for range 80 {
		p.play(sharedgame.Command{}, 1)
		s := p.Snapshots.Newest()
		for _, e := range s.Entities {
			if e.Type != sharedgame.EntityMissile {
				continue
			}
			states[e], ticks = true, ticks+1
			if at, truth := e.OriginAt(s.Time().Duration()), tb.world.At(e.Number).Core().State.Origin; at.Sub(truth).Len() > 2.5 {
				t.Fatalf("the rocket at %v is told to be at %v", truth, at)
			}
		}
	}
	if ticks < 70 || len(states) > 1 {
		t.Errorf("in %d ticks of flight it has %d states", ticks, len(states))
	}
}

func TestACrowdLeavesOnlySoMuchLyingAboutFreeRunning(t *testing.T) {
	tb := serveLevel(t, "hall", 40, assettest.BuiltIn(t))
	for range 40 {
		tb.join()
	}
	tb.settings.Cheats = true
	for i, p := range tb.peers {
		p.mustAsk(fmt.Sprint("setpos ", 48*i-950, " 450 40"))
		p.mustAsk("kill")
		_, err := items.Drop(tb.world, tb.world.At(p.Gamestate.Player).Core(), "item_health")
		tb.must(err)
	}
	tb.run(41)
	for _, p := range tb.peers {
		p.play(sharedgame.Command{Buttons: sharedgame.ButtonJump}, 1)
	}
	counts := map[sharedgame.EntityType]int{}
	for _, e := range tb.peers[39].Snapshots.Newest().Entities {
		counts[e.Type]++
	}
	if counts[sharedgame.EntityPlayer] != 40 || counts[sharedgame.EntityPlayerCorpse] != 16 || counts[sharedgame.EntityItem] != 32 {
		t.Errorf("the last client sees %v", counts)
	}
}
