package netchan

import (
	"bytes"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"glint/sharedgame"
)

// noise returns bytes that depend on the seed alone.
func noise(seed, size int) []byte {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{byte(seed), byte(seed >> 8)}).Read(data)
	return data
}

func receiveAll(t rapid.TB, c *Channel, now sharedgame.Time) (messages []Message) {
	t.Helper()
	for {
		m, ok, err := c.Receive(now)
		if err != nil {
			t.Fatal(err)
		}
		if !ok {
			return messages
		}
		messages = append(messages, Message{m.Reliable, bytes.Clone(m.Data)})
	}
}

func wantMessages(t *testing.T, got []Message, want ...Message) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(a, b Message) bool { return a.Reliable == b.Reliable && bytes.Equal(a.Data, b.Data) }) {
		t.Fatalf("got %d messages, want %d:\n%.20v\n%.20v", len(got), len(want), got, want)
	}
}

// tapped is a channel whose datagrams the test carries itself.
type tapped struct {
	*Channel
	wire Conn
}

func newTapped() tapped {
	own, wire := Pipe()
	return tapped{New(own), wire}
}

func (c tapped) send(t testing.TB, now sharedgame.Time, payload []byte) [][]byte {
	t.Helper()
	must(t, c.Send(now, payload))
	datagrams, err := drain(c.wire)
	must(t, err)
	return datagrams
}

func (c tapped) receive(t testing.TB, now sharedgame.Time, datagrams ...[]byte) []Message {
	t.Helper()
	for _, datagram := range datagrams {
		must(t, c.wire.Send(datagram))
	}
	return receiveAll(t, c.Channel, now)
}

func TestDatagramLayout(t *testing.T) {
	c := newTapped()
	must(t, c.Queue([]byte("hi")))
	want := []byte{
		1, 0, 0, 0, 0x34, 0x12, 0x34, 0x12, 0, 0, 0, 0, 0, 1, // sequence, stamp, echo, ack, flags, chunks
		0, 0, 0, 0, 3, 0, 2, 'h', 'i', // chunk 0, of 3 bytes: a message of 2
		1, 0, '!', // fragment 0 of a payload of 1 byte
	}
	if got := c.send(t, 0x1234, []byte("!")); len(got) != 1 || !bytes.Equal(got[0], want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOneSendCarriesAGamestateAndThenItsPayload(t *testing.T) {
	a, b := Pipe()
	sender, receiver := New(a), New(b)
	want := []Message{{true, noise(1, 250_000)}, {true, nil}}
	for i := range 1000 {
		want = append(want, Message{true, noise(i, 20)})
	}
	for _, m := range want {
		must(t, sender.Queue(m.Data))
	}
	want = append(want, Message{false, noise(2, maxPayload)})
	must(t, sender.Send(0, want[len(want)-1].Data))
	wantMessages(t, receiveAll(t, receiver, 0), want...)
}

func TestOnlyLostChunksAreResent(t *testing.T) {
	a, b := newTapped(), newTapped()
	message := noise(1, 50_000)
	must(t, a.Queue(message))
	datagrams := a.send(t, 0, nil)
	wantMessages(t, b.receive(t, 10, slices.Concat(datagrams[:3], datagrams[4:20], datagrams[21:])...))
	a.receive(t, 20, b.send(t, 10, nil)...)

	if early := a.send(t, 40, nil); len(early) != 1 || len(early[0]) != 14 {
		t.Fatalf("before the timeout went %d datagrams, the first of %d bytes", len(early), len(early[0]))
	}
	resent := a.send(t, 150, nil)
	if len(resent) != 2 {
		t.Fatalf("%d datagrams went for the 2 that were lost", len(resent))
	}
	wantMessages(t, b.receive(t, 160, resent...), Message{true, message})
	wantMessages(t, b.receive(t, 170, datagrams...))
}

func TestResendsToASilentPeerSlowDown(t *testing.T) {
	c := newTapped()
	must(t, c.Queue([]byte("anyone?")))
	var times []sharedgame.Time
	for now := sharedgame.Time(0); now < 6000; now += 25 {
		if bytes.Contains(c.send(t, now, nil)[0], []byte("anyone?")) {
			times = append(times, now)
		}
	}
	if want := []sharedgame.Time{0, 250, 750, 1750, 3750, 5750}; !slices.Equal(times, want) {
		t.Errorf("sent at %v, want %v", times, want)
	}
}

func TestStaleAndRepeatedPayloadsAreDropped(t *testing.T) {
	a, b := newTapped(), newTapped()
	old, fresh := a.send(t, 0, []byte("old")), a.send(t, 0, []byte("fresh"))
	wantMessages(t, b.receive(t, 0, fresh[0], old[0], fresh[0]), Message{false, []byte("fresh")})
}

func TestInterleavedFragmentsAreJoined(t *testing.T) {
	a, b := newTapped(), newTapped()
	lossy, x, y := a.send(t, 0, noise(0, 3000)), a.send(t, 0, noise(1, 3000)), a.send(t, 0, noise(2, 3000))
	got := b.receive(t, 0, lossy[0], y[2], x[1], y[2], x[2], y[0], lossy[1], x[0], y[1], lossy[2])
	wantMessages(t, got, Message{false, noise(1, 3000)}, Message{false, noise(2, 3000)})
}

func TestRoundTripLeavesOutThePeersWait(t *testing.T) {
	a, b := newTapped(), newTapped()
	const peerClock = 1_000_003
	for now := sharedgame.Time(0); now < 70_000; now += 500 { // long enough for the stamps to wrap
		b.receive(t, peerClock+now+30, a.send(t, now, nil)...)
		a.receive(t, now+180, b.send(t, peerClock+now+130, nil)...)
		if got := a.RoundTrip(); got != 80 {
			t.Fatalf("at %d ms the round trip is %d, want 30 + 50", now, got)
		}
	}
}

func TestLimits(t *testing.T) {
	a, b := Pipe()
	sender, receiver := New(a), New(b)
	if err := sender.Queue(make([]byte, maxMessage+1)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("an oversized message: %v", err)
	}
	if err := sender.Send(0, make([]byte, maxPayload+1)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("an oversized payload: %v", err)
	}
	largest := noise(1, maxMessage)
	must(t, sender.Queue(largest))
	if err := sender.Queue(largest); !errors.Is(err, errBacklog) {
		t.Errorf("a second largest message: %v", err)
	}
	var got []Message
	for range 15 {
		must(t, sender.Send(0, nil))
		got = append(got, receiveAll(t, receiver, 0)...)
		must(t, receiver.Send(0, nil))
		receiveAll(t, sender, 0)
	}
	wantMessages(t, got, Message{true, largest})
	must(t, sender.Queue(largest))
}

func TestMalformedDatagramsAreDroppedWhole(t *testing.T) {
	header := func(ack, flags, chunks byte) []byte {
		return []byte{1, 0, 0, 0, 0, 0, 0, 0, ack, 0, 0, 0, flags, chunks}
	}
	good := []byte{0, 0, 0, 0, 2, 0, 1, 'm'}
	c := newTapped()
	for name, datagram := range map[string][]byte{
		"a cut header":             header(0, 0, 0)[:13],
		"a cut mask":               header(0, 5, 0),
		"an oversized mask":        slices.Concat(header(0, 33, 1), make([]byte, 33), good),
		"an ack of the unsent":     slices.Concat(header(1, 0, 1), good),
		"a missing chunk":          slices.Concat(header(0, 0, 2), good),
		"a cut chunk":              slices.Concat(header(0, 0, 1), good[:7]),
		"a fragment past its end":  slices.Concat(header(0, 0, 1), good, []byte{1, 1, 'p'}),
		"a fragment of wrong size": slices.Concat(header(0, 0, 1), good, []byte{2, 0, 'p'}),
		"an oversized payload":     slices.Concat(header(0, 0, 1), good, []byte{0xff, 0xff, 0x7f, 0}, make([]byte, pieceSize)),
	} {
		if got := c.receive(t, 0, datagram); len(got) != 0 {
			t.Errorf("%s gave %v", name, got)
		}
	}
	got := c.receive(t, 0, slices.Concat(header(0, 0, 1), good, []byte{1, 0, 'p'}))
	wantMessages(t, got, Message{true, []byte("m")}, Message{false, []byte("p")})

	must(t, c.wire.Send(slices.Concat(header(0, 0, 1), []byte{1, 0, 0, 0, 4, 0, 0xff, 0xff, 0xff, 0x7f})))
	if _, _, err := c.Receive(0); !errors.Is(err, ErrTooLarge) {
		t.Errorf("a message that claims 256 MB: %v", err)
	}
}

func TestDeliveryOverABadNetwork(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var now sharedgame.Time
		a, b := Pipe()
		ends := [2]*Channel{New(a), New(Impair(b, Faults{
			Delay:     sharedgame.Time(rapid.IntRange(0, 150).Draw(t, "delay")),
			Jitter:    sharedgame.Time(rapid.IntRange(0, 100).Draw(t, "jitter")),
			Loss:      float64(rapid.IntRange(0, 30).Draw(t, "loss")) / 100,
			Duplicate: 0.1,
			Seed:      rapid.Uint64().Draw(t, "seed"),
		}, func() sharedgame.Time { return now }))}
		// Every count wraps around during the test.
		for _, c := range ends {
			const start = math.MaxUint32 - 5
			c.header.sequence, c.assembler.delivered = start, start
			c.outbox.first, c.outbox.next, c.inbox.next = start, start, start
			for i := range c.assembler.partials {
				c.assembler.partials[i].sequence = start
			}
		}
		sizes := rapid.SliceOfN(rapid.OneOf(rapid.IntRange(0, 3000), rapid.IntRange(0, 400_000)), 1, 12).Draw(t, "sizes")
		payload := func(step int) []byte { return append([]byte{byte(step), byte(step >> 8)}, noise(step, step%4*900)...) }

		var received [2]int
		newest := [2]int{-1, -1}
		for step := 0; min(received[0], received[1]) < len(sizes) || step < 60; step++ {
			if now += sharedgame.Tick; now > 120*sharedgame.Second {
				t.Fatalf("only %v of %d messages came", received, len(sizes))
			}
			for side, c := range ends {
				if step < len(sizes) {
					if err := c.Queue(noise(step, sizes[step])); err != nil {
						t.Fatal(err)
					}
				}
				if err := c.Send(now, payload(step)); err != nil {
					t.Fatal(err)
				}
				for _, m := range receiveAll(t, c, now) {
					if i := received[side]; m.Reliable {
						if i == len(sizes) || !bytes.Equal(m.Data, noise(i, sizes[i])) {
							t.Fatalf("message %d is wrong", i)
						}
						received[side]++
						continue
					}
					sent := int(m.Data[0]) | int(m.Data[1])<<8
					if sent <= newest[side] || !bytes.Equal(m.Data, payload(sent)) {
						t.Fatalf("payload %d, after %d, is stale or wrong", sent, newest[side])
					}
					newest[side] = sent
				}
			}
		}
		if min(newest[0], newest[1]) < 10 {
			t.Fatalf("payloads stopped at %v", newest)
		}
	})
}

// exchange returns a function that runs a tick of traffic both ways.
func exchange(t testing.TB, faults Faults, payloadSize int) func() {
	var now sharedgame.Time
	a, b := Pipe()
	if faults != (Faults{}) {
		b = Impair(b, faults, func() sharedgame.Time { return now })
	}
	ends, data := [2]*Channel{New(a), New(b)}, noise(1, payloadSize)
	return func() {
		now += sharedgame.Tick
		for _, c := range ends {
			err := errors.Join(c.Queue(data[:50]), c.Send(now, data))
			for more := true; more && err == nil; {
				_, more, err = c.Receive(now)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestSteadyTrafficDoesNotAllocate(t *testing.T) {
	for _, faults := range []Faults{{}, {Delay: 75, Jitter: 30, Loss: 0.1, Duplicate: 0.1}} {
		tick := exchange(t, faults, 3000)
		for range 5000 {
			tick()
		}
		if allocs := testing.AllocsPerRun(1000, tick); allocs != 0 {
			t.Errorf("with %+v a tick allocates %v times", faults, allocs)
		}
	}
}

func BenchmarkExchange(b *testing.B) {
	tick := exchange(b, Faults{}, 300)
	b.ReportAllocs()
	for b.Loop() {
		tick()
	}
}

func FuzzReceive(f *testing.F) {
	peer := newTapped()
	must(f, peer.Queue(noise(1, 1500)))
	seeds := peer.send(f, 0, noise(2, 1500))
	f.Add(seeds[1], seeds[0])
	f.Add(seeds[2], seeds[3])
	f.Add(peer.send(f, 0, []byte("payload"))[0], []byte{9, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0x81, 0, 2})
	f.Fuzz(func(t *testing.T, first, second []byte) {
		c := newTapped()
		must(t, c.Queue(make([]byte, 4000)))
		c.send(t, 0, nil)
		sent, delivered := 0, 0
		for _, datagram := range [][]byte{first, second} {
			must(t, c.wire.Send(datagram[:min(len(datagram), MaxDatagram)]))
			sent += len(datagram)
			for m, ok, _ := c.Receive(10); ok; m, ok, _ = c.Receive(10) {
				delivered += len(m.Data)
			}
		}
		if delivered > sent {
			t.Errorf("%d bytes came of %d", delivered, sent)
		}
		for _, answer := range c.send(t, 100_000, nil) {
			if !new(datagram).parse(answer) {
				t.Errorf("the answer %v is malformed", answer)
			}
		}
	})
}

func TestAPeerThatNeverAnswersIsSentLittleAgain(t *testing.T) {
	c := newTapped()
	must(t, c.Queue(noise(1, 250<<10)))
	first := len(c.send(t, 0, nil))
	if again := len(c.send(t, sharedgame.Second, nil)); first < 200 || again != 4 {
		t.Errorf("%d datagrams, and then %d", first, again)
	}
}
