package netchan

import (
	"slices"
	"testing"

	"glint/sharedgame"
)

// bottleneck is a link that carries so many bytes a second, behind a queue that drops what would wait too long.
type bottleneck struct {
	rate  float64
	queue float64 // milliseconds
	now   *sharedgame.Time

	freeAt float64
	held   []delayed
}

// enter returns when a datagram will have crossed, unless it is dropped.
func (l *bottleneck) enter(size int) (crossed sharedgame.Time, ok bool) {
	now := float64(*l.now)
	if l.freeAt-now > l.queue {
		return 0, false
	}
	l.freeAt = max(l.freeAt, now) + float64(size+wireOverhead)*1000/l.rate
	return sharedgame.Time(l.freeAt), true
}

// narrowed is a Conn that sends through a bottleneck.
type narrowed struct {
	Conn
	*bottleneck
}

func (n narrowed) Send(datagram []byte) error {
	if crossed, ok := n.enter(len(datagram)); ok {
		n.held = append(n.held, delayed{crossed, slices.Clone(datagram)})
	}
	return nil
}

func (n narrowed) pass(t *testing.T) {
	for ; len(n.held) > 0 && n.held[0].due <= *n.now; n.held = n.held[1:] {
		must(t, n.Conn.Send(n.held[0].data))
	}
}

// A server offers 1,000 kB a second to one client, over a link that also carries a player's snapshots.
func TestABulkTransferFillsALinkAndLeavesRoomForOthers(t *testing.T) {
	const length, offered, snapshot = 20 * sharedgame.Second, 1_000_000, 200
	for _, c := range []struct {
		name        string
		rate, queue float64
		faults      Faults
		acksEach    sharedgame.Time
		leastRate   int
	}{
		{"slow", 32_000, 1000, Faults{Delay: 40}, 15, 15_000},
		{"a home's uplink", 250_000, 500, Faults{Delay: 20}, 15, 200_000},
		{"a short queue", 250_000, 100, Faults{Delay: 20}, 15, 200_000},
		{"few acknowledgements", 250_000, 500, Faults{Delay: 20}, 50, 200_000},
		{"fast and near", 10e6, 100, Faults{}, 15, 900_000},
		{"fast and far", 10e6, 100, Faults{Delay: 75, Jitter: 10}, 15, 700_000},
		{"lossy", 250_000, 500, Faults{Delay: 75, Jitter: 30, Loss: 0.05}, 15, 100_000},
		{"very lossy", 250_000, 500, Faults{Delay: 150, Jitter: 30, Loss: 0.2}, 15, 10_000},
	} {
		var now sharedgame.Time
		a, b := Pipe()
		link := narrowed{a, &bottleneck{rate: c.rate, queue: c.queue, now: &now}}
		server, client := New(link), New(Impair(b, c.faults, func() sharedgame.Time { return now }))
		piece := make([]byte, offered*sharedgame.Tick/sharedgame.Second)
		var waits []sharedgame.Time
		received, lost := 0, 0
		for ; now < length; now += 5 {
			link.pass(t)
			for _, m := range receiveAll(t, client, now) {
				received += len(m.Data)
			}
			if now%c.acksEach == 0 {
				must(t, client.Send(now, nil))
			}
			if now%sharedgame.Tick != 0 {
				continue
			}
			receiveAll(t, server, now)
			if room := min(server.Room(now), len(piece)); room > 0 && now > sharedgame.Second/2 {
				must(t, server.Queue(piece[:room]))
			}
			must(t, server.Send(now, nil))
			if crossed, ok := link.enter(snapshot); ok {
				waits = append(waits, crossed-now)
			} else {
				lost++
			}
		}
		slices.Sort(waits)
		rate, wait := received/int(length/sharedgame.Second), waits[len(waits)*95/100]
		t.Logf("%s: %d kB/s; snapshots wait %d ms, and %d are lost", c.name, rate/1000, wait, lost)
		if rate < c.leastRate || wait > 250 || lost > 0 {
			t.Errorf("%s: want %d kB/s, 250 ms and none", c.name, c.leastRate/1000)
		}
	}
}
