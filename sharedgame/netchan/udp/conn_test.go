package udp

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"glint/sharedgame/netchan"
)

func TestFreeRunningConnectionKeepsTheContract(t *testing.T) {
	for _, ip := range []string{loopback, "::1"} {
		t.Run(ip, func(t *testing.T) {
			l, err := Listen(ip, 0, newIdentity(t))
			if err != nil && ip != loopback {
				t.Skip("no IPv6 here:", err)
			}
			defer l.Close()
			client, server := join(t, l, l.Addr())
			if client.RemoteAddr() != l.Addr() || server.RemoteAddr() != client.socket.address() {
				t.Errorf("the ends see %v and %v", client.RemoteAddr(), server.RemoteAddr())
			}
			carry(t, client, server, []byte{1})
			carry(t, server, client, bytes.Repeat([]byte{2}, netchan.MaxDatagram))
			if err := client.Send(make([]byte, netchan.MaxDatagram+1)); !errors.Is(err, netchan.ErrTooLarge) {
				t.Errorf("an oversized datagram: %v", err)
			}

			if err := errors.Join(client.Send([]byte("last words")), client.Close(), client.Close()); err != nil {
				t.Fatal(err)
			}
			var last string
			eventually(t, "the server hears of the end", func() bool {
				var buf [4]byte
				n, err := server.Receive(buf[:])
				if n > 0 {
					last = string(buf[:n])
				}
				return errors.Is(err, netchan.ErrClosed)
			})
			if last != "last" {
				t.Errorf("the last datagram, cut to fit, is %q", last)
			}
			if toGone, closed := server.Send([]byte{1}), client.Send([]byte{1}); toGone != nil || !errors.Is(closed, netchan.ErrClosed) {
				t.Errorf("sending to a closed peer: %v; on a closed end: %v", toGone, closed)
			}
		})
	}
}

func TestFreeRunningClosedListenerTellsClientsAndFreesItsPort(t *testing.T) {
	l := serve(t, defaultLimits())
	client, server := join(t, l, l.Addr())
	if _, err := Listen(loopback, int(l.Addr().Port()), l.identity); err == nil || !strings.Contains(err.Error(), fmt.Sprint("port ", l.Addr().Port())) {
		t.Errorf("a port in use: %v", err)
	}
	if err := l.Close(); err != nil {
		t.Fatal(err)
	}
	awaitClosed(t, client)
	awaitClosed(t, server)
	must(Listen(loopback, int(l.Addr().Port()), l.identity)).Close()
}

func TestFreeRunningHandshakesCrossABadNetwork(t *testing.T) {
	t.Parallel()
	l := serve(t, defaultLimits())
	relays, clients := make([]*relay, 16), make([]*Conn, 16)
	var dialling sync.WaitGroup
	for i := range relays {
		relays[i] = newRelay(t, l.Addr(), badNetwork(uint64(i)))
		dialling.Go(func() { clients[i] = must(Dial(t.Context(), relays[i].front.address().String(), trustAll)) })
	}
	dialling.Wait()
	servers := map[netip.AddrPort]*Conn{}
	for range relays {
		conn := accept(t, l)
		servers[conn.RemoteAddr()] = conn
	}
	secret := bytes.Repeat([]byte("password"), netchan.MaxDatagram/8)
	carry(t, clients[0], servers[relays[0].back.address()], secret)
	carry(t, servers[relays[1].back.address()], clients[1], secret)
	for i, r := range relays {
		clients[i].Close()
		for _, datagram := range r.traffic() {
			// IPv6 and UDP add 48 bytes.
			if len(datagram)+48 > 1400 || bytes.Contains(datagram, []byte("password")) {
				t.Fatalf("on the wire, %d bytes: %q", len(datagram), datagram)
			}
		}
	}
	if len(l.Accepted()) != 0 {
		t.Error("a duplicate made a second connection")
	}
}

func TestFreeRunningHandshakeSurvivesTheLossOfEachDatagram(t *testing.T) {
	t.Parallel()
	for lost := range 6 {
		l, count := serve(t, defaultLimits()), 0
		r := newRelay(t, l.Addr(), func([]byte, bool) []time.Duration {
			if count++; count == lost+1 {
				return nil
			}
			return []time.Duration{0}
		})
		client, server := join(t, l, r.front.address())
		carry(t, server, client, []byte("hello"))
	}
}

func TestFreeRunningRestartedClientGetsInAgain(t *testing.T) {
	l := serve(t, defaultLimits())
	r := newRelay(t, l.Addr(), unharmed)
	vanished, old := join(t, l, r.front.address())
	vanished.socket.Close()
	client, server := join(t, l, r.front.address())
	if old.RemoteAddr() != server.RemoteAddr() {
		t.Fatal("the relay did not keep its address")
	}
	awaitClosed(t, old)
	old.Close()
	carry(t, client, server, []byte("again"))
	carry(t, server, client, []byte("welcome"))
}

func TestFreeRunningCrowdBehindOneAddressGetsIn(t *testing.T) {
	l := serve(t, defaultLimits())
	var dialling sync.WaitGroup
	for range 64 {
		dialling.Go(func() {
			conn := must(Dial(t.Context(), l.Addr().String(), trustAll))
			must(0, conn.Send([]byte("first")))
			t.Cleanup(func() { conn.Close() })
		})
	}
	dialling.Wait()
	ports := map[netip.AddrPort]bool{}
	for range 64 {
		conn := accept(t, l)
		ports[conn.RemoteAddr()] = true
		eventually(t, "the very first datagram arrives", func() bool { return must(conn.Receive(make([]byte, 1))) > 0 })
	}
	if len(ports) != 64 {
		t.Errorf("%d clients got in", len(ports))
	}
}

func TestKnockTakesTheAddressThatAnswers(t *testing.T) {
	l := serve(t, defaultLimits())
	a := must(knock(t.Context(), []netip.AddrPort{socketAt(t, loopback).address(), l.Addr()}))
	defer a.socket.Close()
	if a.peer != l.Addr() {
		t.Errorf("took %v, not %v", a.peer, l.Addr())
	}
}

func TestDialSaysWhatWentWrong(t *testing.T) {
	t.Parallel()
	silent := socketAt(t, loopback).address().String()
	if _, err := Dial(briefly(t), silent, trustAll); !errors.Is(err, errNoAnswer) || !strings.Contains(err.Error(), "no answer from "+silent) {
		t.Errorf("a silent port: %v", err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Dial(cancelled, silent, trustAll); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	if _, err := Dial(t.Context(), "two words", trustAll); err == nil || !strings.Contains(err.Error(), `"two words" is not an address`) {
		t.Errorf("a bad name: %v", err)
	}
}

func TestServerCannotPoseWithAnothersCertificate(t *testing.T) {
	stolen := newIdentity(t)
	stolen.certificate.PrivateKey = newIdentity(t).certificate.PrivateKey
	l := must(Listen(loopback, 0, stolen))
	defer l.Close()
	_, err := Dial(t.Context(), l.Addr().String(), func(Fingerprint) error {
		t.Error("asked to trust a key that the server does not hold")
		return nil
	})
	if err == nil || !strings.Contains(err.Error(), "signature") {
		t.Errorf("got %v", err)
	}
}
