package server

import (
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"glint/assets/assettest"
	"glint/assets/cputime"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/netchan"
	"glint/sharedgame/netchan/udp"
	"glint/sharedgame/protocol"
)

// fighter is a client that runs about and fires at the nearest player. It acknowledges snapshots unread, 100 ms late.
type fighter struct {
	channel *netchan.Channel
	client  *client
	course  sharedgame.Angle
	moves   protocol.Moves
	packet  []byte
}

func (tb *table) dial(listener *udp.Listener) *fighter {
	near, err := udp.Dial(tb.t.Context(), listener.Addr().String(), func(udp.Fingerprint) error { return nil })
	tb.must(err)
	tb.t.Cleanup(func() { near.Close() })
	far := <-listener.Accepted()
	tb.Admit(far, far.RemoteAddr())
	f := &fighter{channel: netchan.New(near), client: tb.guests[0], moves: protocol.Moves{Commands: make([]sharedgame.Command, 25)}}
	until := func(message []byte, done func() bool) {
		for tb.must(f.channel.Queue(message)); !done(); time.Sleep(time.Millisecond) {
			tb.must(f.channel.Send(tb.now, nil))
			tb.Step(0)
		}
	}
	until(protocol.AppendHello(nil, protocol.Hello{}), func() bool { return f.client.remote.offered != 0 })
	until(protocol.AppendReady(nil, tb.level), func() bool { return f.client.world != nil })
	return f
}

func (f *fighter) play(tb *table, random *rand.Rand) {
	for more := true; more; {
		_, more, _ = f.channel.Receive(tb.now)
	}
	self, tick := f.client.entity(), tb.world.Tick
	if arm := sharedgame.ItemShotgun + sharedgame.Item(self.State.Number%8); self.Health > 0 && tick%40 == 0 {
		self.Give(tb.world, arm, 0)
	}
	nearest := vec{1e5}
	for other := range player.All(tb.world) {
		if way := other.State.Origin.Sub(self.State.Origin); other != self && other.Health > 0 && way.Len() < nearest.Len() {
			nearest = way
		}
	}
	if random.IntN(20) == 0 {
		f.course = sharedgame.Angle(random.Uint32())
	}
	aim := sharedgame.AnglesOf(nearest)
	command := sharedgame.Command{
		Angles:  [2]sharedgame.Angle{sharedgame.AngleOf(aim[0]) - self.Move.DeltaAngles[0], sharedgame.AngleOf(aim[1]) - self.Move.DeltaAngles[1]},
		Forward: int8(f.course>>8) | 1, Right: int8(f.course) | 1, Lag: 150,
	}
	if tick%16 != 0 {
		command.Buttons = sharedgame.ButtonAttack
	}
	f.moves.Level, f.moves.AckedTick, f.moves.First = tb.level, max(tick-4, 0), max(5*tick-19, 0)
	f.moves.Commands = append(slices.Delete(f.moves.Commands, 0, 5), command, command, command, command, command)
	f.packet = protocol.AppendMoves(f.packet[:0], &f.moves)
	for range 1 + tick%2 { // 60 a second
		tb.must(f.channel.Send(tb.now, f.packet))
	}
}

// BenchmarkNetworkedPlayers runs 64 players over DTLS on loopback in real time. It reports the server's step by the wall
// clock, and the processor time and memory of the whole process, in which the clients' ends count too.
func BenchmarkNetworkedPlayers(b *testing.B) {
	for _, name := range []string{"coolant", "terminal"} {
		b.Run(name, func(b *testing.B) {
			tb := serveLevel(b, name, 64, assettest.BuiltIn(b), assettest.Corpus(b, "aqtion"))
			identity, err := udp.LoadIdentity(filepath.Join(b.TempDir(), "key"))
			tb.must(err)
			listener, err := udp.Listen("127.0.0.1", 0, identity)
			tb.must(err)
			defer listener.Close()
			var fighters []*fighter
			for range 64 {
				fighters = append(fighters, tb.dial(listener))
			}
			random, ticker := rand.New(rand.NewPCG(1, 2)), time.NewTicker(sharedgame.Tick.Duration())
			defer ticker.Stop()
			var steps []time.Duration
			var total time.Duration
			used := cputime.Used()
			for b.Loop() {
				for range 400 { // the fight takes seconds to get going
					for _, f := range fighters {
						f.play(tb, random)
					}
					<-ticker.C
					began := time.Now()
					tb.Step(sharedgame.Tick)
					steps = append(steps, time.Since(began))
					total += steps[len(steps)-1]
				}
			}
			b.ReportMetric(float64(cputime.Used()-used)/float64(len(steps)), "ns/op")
			slices.Sort(steps)
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			deaths := 0
			for p := range player.All(tb.world) {
				deaths += p.Deaths
			}
			b.ReportMetric(float64(total.Microseconds())/float64(len(steps)), "step-µs")
			b.ReportMetric(float64(steps[len(steps)*99/100].Microseconds()), "p99-µs")
			b.ReportMetric(float64(memory.Sys)/1e6, "MB")
			b.ReportMetric(float64(deaths)/tb.world.Time().Seconds(), "deaths/s")
			b.ReportMetric(float64(fighters[0].channel.Traffic().Received)/tb.world.Time().Seconds(), "B/s")
		})
	}
}
