package udp

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"net/netip"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"glint/sharedgame/netchan"
)

const (
	loopback = "127.0.0.1"
	// patience only keeps a failing test from hanging.
	patience = 20 * time.Second
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func trustAll(Fingerprint) error { return nil }

func newIdentity(t testing.TB) Identity {
	return must(LoadIdentity(filepath.Join(t.TempDir(), "key")))
}

func serve(t testing.TB, limits limits) *Listener {
	l := must(listen(loopback, 0, newIdentity(t), limits))
	t.Cleanup(func() { l.Close() })
	return l
}

func accept(t testing.TB, l *Listener) *Conn {
	t.Helper()
	select {
	case conn := <-l.Accepted():
		return conn
	case <-time.After(patience):
		t.Fatal("no connection was accepted")
		return nil
	}
}

func join(t testing.TB, l *Listener, address netip.AddrPort) (client, server *Conn) {
	t.Helper()
	client, err := Dial(t.Context(), address.String(), trustAll)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { client.Close() })
	return client, accept(t, l)
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for start := time.Now(); !holds(); time.Sleep(time.Millisecond) {
		if time.Since(start) > patience {
			t.Fatalf("never happened: %s", what)
		}
	}
}

// carry sends a message until it has arrived.
func carry(t testing.TB, from, to netchan.Conn, message []byte) {
	t.Helper()
	buf := make([]byte, netchan.MaxDatagram)
	eventually(t, "a datagram arrives", func() bool {
		if err := from.Send(message); err != nil {
			t.Fatal(err)
		}
		for n := must(to.Receive(buf)); n > 0; n = must(to.Receive(buf)) {
			if bytes.Equal(buf[:n], message) {
				return true
			}
		}
		return false
	})
}

func awaitClosed(t testing.TB, conn *Conn) {
	t.Helper()
	eventually(t, "the connection ends", func() bool {
		_, err := conn.Receive(nil)
		return errors.Is(err, netchan.ErrClosed)
	})
}

func briefly(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), 250*time.Millisecond)
	t.Cleanup(cancel)
	return ctx
}

func socketAt(t testing.TB, ip string) *socket {
	s := must(openSocket(netip.MustParseAddr(ip), 0))
	t.Cleanup(func() { s.Close() })
	return s
}

// fate returns the delay of each copy of a datagram.
type fate func(datagram []byte, inward bool) []time.Duration

func unharmed([]byte, bool) []time.Duration { return []time.Duration{0} }

// badNetwork has a round trip of 300 ms, and each way 20% loss, 10% duplicates and reordering.
func badNetwork(seed uint64) fate {
	chance := rand.New(rand.NewPCG(seed, 0))
	return func([]byte, bool) (delays []time.Duration) {
		for again := 0.8; chance.Float64() < again; again = 0.1 {
			delays = append(delays, time.Duration(90+chance.IntN(120))*time.Millisecond)
		}
		return delays
	}
}

// relay is a path to a server for one client at a time. The server sees the address of back.
type relay struct {
	front, back *socket
	lock        sync.Mutex
	client      netip.AddrPort
	seen        [][]byte
}

func newRelay(t testing.TB, server netip.AddrPort, fate fate) *relay {
	r := &relay{front: socketAt(t, loopback), back: socketAt(t, loopback)}
	pass := func(out *socket, inward bool) func([]byte, netip.AddrPort) {
		return func(datagram []byte, from netip.AddrPort) {
			r.lock.Lock()
			defer r.lock.Unlock()
			datagram, to := bytes.Clone(datagram), r.client
			if inward {
				r.client, to = from, server
			}
			r.seen = append(r.seen, datagram)
			for _, delay := range fate(datagram, inward) {
				if delay == 0 {
					out.send(datagram, to)
				} else {
					time.AfterFunc(delay, func() { out.send(datagram, to) })
				}
			}
		}
	}
	go r.front.readAll(pass(r.back, true))
	go r.back.readAll(pass(r.front, false))
	return r
}

func (r *relay) traffic() [][]byte {
	r.lock.Lock()
	defer r.lock.Unlock()
	return r.seen
}
