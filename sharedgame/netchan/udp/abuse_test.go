package udp

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/pion/dtls/v3"
	"github.com/pion/dtls/v3/pkg/protocol"

	"glint/sharedgame/netchan"
)

// stranger hands datagrams straight to a listener, whose own reader must be idle, and reads the answers from its socket.
type stranger struct {
	*socket
	l *Listener
}

func strangerAt(t testing.TB, l *Listener, ip string) stranger { return stranger{socketAt(t, ip), l} }

func (s stranger) say(e envelope) { s.l.handle(e.encode(), s.address()) }

// heard returns the datagrams that the listener has sent so far.
func (s stranger) heard() (datagrams [][]byte) {
	const end = "end"
	s.l.socket.send([]byte(end), s.address())
	must(0, s.SetReadDeadline(time.Now().Add(patience)))
	for {
		buf := make([]byte, maxWire)
		if buf = buf[:must(s.Read(buf))]; string(buf) == end {
			return datagrams
		}
		datagrams = append(datagrams, buf)
	}
}

// begin starts a handshake that it never finishes.
func (s stranger) begin(n nonce, flight []byte) {
	s.say(envelope{kindClientFlight, n, s.l.baker.bake(time.Now(), s.address(), n), flight})
}

func (l *Listener) pendingOrigins() map[string]int {
	l.lock.Lock()
	defer l.lock.Unlock()
	origins := map[string]int{}
	for id := range l.pending {
		origins[id.address.Addr().String()]++
	}
	return origins
}

func clientHello(t testing.TB) []byte {
	flights := make(chan []byte, maxFlights)
	wire := newFlightWire(func(flight []byte) { flights <- bytes.Clone(flight) })
	go func() { _, _ = shakeHands(t.Context(), must(newClient(wire)), wire) }()
	return <-flights
}

func junk(count int) (datagrams [][]byte) {
	chance := rand.NewChaCha8([32]byte{})
	starts := []string{"", "\xff\xff\xff\xff", "\x16\xfe\xfd", "\x15\xfe\xfd\x00\x00", "\x15\xfe\xfd\x00\x01", "\x17\xfe\xfd\x00\x01", "\x14\xfe\xfd\x00\x01", magic + "\x03"}
	for i := range count {
		tail := make([]byte, chance.Uint64()%1390)
		must(chance.Read(tail))
		datagrams = append(datagrams, append([]byte(starts[i%len(starts)]), tail...))
	}
	return datagrams
}

func TestJunkGetsNoAnswerAndAllocatesNothing(t *testing.T) {
	l := serve(t, defaultLimits())
	l.SetInfo(Info{})
	s := strangerAt(t, l, loopback)
	forged := envelope{kindClientFlight, nonce{1}, cookie{2}, []byte("hello")}.encode()
	datagrams, from := append(junk(400), nil, forged, envelope{kind: kindQuery}.encode()[:paddedSize-1]), s.address()
	allocations := testing.AllocsPerRun(50, func() {
		for _, datagram := range datagrams {
			l.handle(datagram, from)
		}
	})
	if heard := s.heard(); allocations > 0 || len(heard) > 0 || len(l.pendingOrigins()) > 0 {
		t.Errorf("%v allocations, %d answers, handshakes of %v", allocations, len(heard), l.pendingOrigins())
	}
}

func TestCookieIsForOneAddressOneAttemptAndAMinute(t *testing.T) {
	b, from := newBaker(), netip.MustParseAddrPort("127.0.0.1:1")
	made := b.start.Add(29 * time.Second)
	c := b.bake(made, from, nonce{1})
	if !b.baked(made, from, nonce{1}, c) || !b.baked(made.Add(30*time.Second), from, nonce{1}, c) {
		t.Error("a good cookie is refused")
	}
	for what, taken := range map[string]bool{
		"time":    b.baked(made.Add(time.Minute), from, nonce{1}, c),
		"port":    b.baked(made, netip.MustParseAddrPort("127.0.0.1:2"), nonce{1}, c),
		"address": b.baked(made, netip.MustParseAddrPort("127.0.0.2:1"), nonce{1}, c),
		"attempt": b.baked(made, from, nonce{2}, c),
		"server":  newBaker().baked(made, from, nonce{1}, c),
	} {
		if taken {
			t.Errorf("it is taken for another %s", what)
		}
	}
}

func TestAnswersNeverOutweighTheirRequests(t *testing.T) {
	t.Parallel()
	limits := defaultLimits()
	limits.timeout = 6 * resendInterval
	l := serve(t, limits)
	s := strangerAt(t, l, loopback)
	knock := envelope{kind: kindKnock}
	s.say(knock)
	if heard := s.heard(); len(heard) != 1 || len(heard[0]) > len(knock.encode()) || len(l.pendingOrigins()) > 0 {
		t.Errorf("a knock gets %q, and begins %v", heard, l.pendingOrigins())
	}
	s.begin(nonce{}, clientHello(t))
	eventually(t, "the handshake times out", func() bool { return len(l.pendingOrigins()) == 0 })
	if size := len(slices.Concat(s.heard()...)); size == 0 || size > paddedSize {
		t.Errorf("a hello of %d bytes gets %d", paddedSize, size)
	}
}

func TestRatesAreLimited(t *testing.T) {
	limits := defaultLimits()
	limits.cookiesPerOrigin, limits.answersPerOrigin, limits.keysPerOrigin = allowance{0, 3}, allowance{0, 4}, allowance{0, 5}
	l := serve(t, limits)
	l.SetInfo(Info{})
	s := strangerAt(t, l, loopback)
	for i := range byte(20) {
		s.say(envelope{kind: kindKnock})
		s.say(envelope{kind: kindQuery})
		s.begin(nonce{i}, nil)
	}
	if answers, handshakes := len(s.heard()), l.pendingOrigins()[loopback]; answers != 3+4 || handshakes != 5 {
		t.Errorf("%d answers, %d handshakes", answers, handshakes)
	}
}

func TestThrottleLimitsAllOriginsButSparesThemOnesFlood(t *testing.T) {
	throttle, now, allowed := newThrottle(allowance{1, 1}, allowance{1, 10}), time.Now(), 0
	from := func(host byte) netip.AddrPort {
		return netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, host}), 1)
	}
	for range 100 {
		throttle.allow(now, from(0))
	}
	for host := range byte(200) {
		if throttle.allow(now, from(host)) {
			allowed++
		}
	}
	if allowed != 9 || !throttle.allow(now.Add(time.Second), from(0)) {
		t.Errorf("%d allowed after the flood", allowed)
	}
}

func TestFreeRunningHandshakeFloodLeavesRoomForOthers(t *testing.T) {
	limits := defaultLimits()
	limits.handshakes, limits.handshakesPerOrigin = 8, 5
	l := serve(t, limits)
	client, server := join(t, l, l.Addr())
	hello := clientHello(t)
	for _, ip := range []string{"127.0.0.2", "127.0.0.3"} {
		s := socketAt(t, ip)
		for i := range byte(20) {
			s.send(envelope{kind: kindKnock, nonce: nonce{i}}.encode(), l.Addr())
			for buf := make([]byte, maxWire); ; {
				if e, _ := parseEnvelope(buf[:must(s.Read(buf))]); e.kind == kindCookie {
					s.send(envelope{kindClientFlight, e.nonce, e.cookie, hello}.encode(), l.Addr())
					break
				}
			}
		}
		carry(t, client, server, []byte(ip))
		if held := l.pendingOrigins(); held[ip] > 5 || held["127.0.0.2"]+held["127.0.0.3"] > 8 {
			t.Errorf("handshakes: %v", held)
		}
	}
	if held := l.pendingOrigins(); held["127.0.0.2"] != 4 || held["127.0.0.3"] != 4 {
		t.Errorf("the table is not full and fairly shared: %v", held)
	}
	late, lateServer := join(t, l, l.Addr())
	carry(t, late, lateServer, []byte("in"))
}

func TestConnectionsOfOneAddressAreLimited(t *testing.T) {
	t.Parallel()
	limits := defaultLimits()
	limits.connsPerOrigin = 1
	l := serve(t, limits)
	_, first := join(t, l, l.Addr())
	if _, err := Dial(briefly(t), l.Addr().String(), trustAll); err == nil {
		t.Error("a second connection got in")
	}
	first.Close()
	join(t, l, l.Addr())
}

func TestFreeRunningForgeriesAndReplaysChangeNothing(t *testing.T) {
	limits := defaultLimits()
	limits.intake = allowance{0, 2}
	l := serve(t, limits)
	r := newRelay(t, l.Addr(), unharmed)
	client, server := join(t, l, r.front.address())
	next := func(conn *Conn) string {
		var buf [16]byte
		n := 0
		eventually(t, "a datagram arrives", func() bool { n = must(conn.Receive(buf[:])); return n > 0 })
		return string(buf[:n])
	}
	must(0, errors.Join(client.Send([]byte("first")), server.Send([]byte("first"))))
	got := []string{next(server), next(client)}
	plainClose := []byte("\x15\xfe\xfd\x00\x00\x00\x00\x00\x00\x00\x09\x00\x02\x01\x00")
	for _, datagram := range slices.Concat(r.traffic(), junk(40), [][]byte{plainClose}) {
		r.back.send(datagram, l.Addr())
		r.front.send(datagram, client.socket.address())
	}
	must(0, errors.Join(client.Send([]byte("second")), server.Send([]byte("second"))))
	if got = append(got, next(server), next(client)); !slices.Equal(got, []string{"first", "first", "second", "second"}) || len(l.Accepted()) > 0 {
		t.Errorf("received %q", got)
	}
}

func TestFloodOnAConnectionIsBounded(t *testing.T) {
	for name, change := range map[string]func(*limits){
		"rate":  func(l *limits) { l.intake = allowance{0, 10} },
		"queue": func(l *limits) { l.inbox = 10 * 100 },
	} {
		limits := defaultLimits()
		change(&limits)
		l := serve(t, limits)
		flooder, flooded := join(t, l, l.Addr())
		client, server := join(t, l, l.Addr())
		for range 100 {
			must(0, flooder.Send(make([]byte, 100)))
		}
		carry(t, client, server, []byte("after the flood"))
		waiting := 0
		for buf := make([]byte, netchan.MaxDatagram); must(flooded.Receive(buf)) > 0; {
			waiting++
		}
		if waiting != 10 {
			t.Errorf("%s: %d datagrams wait", name, waiting)
		}
	}
}

// Both ends of the package could agree on records that are not DTLS, so one end here is pion's own.
func TestRecordsAreThoseOfPion(t *testing.T) {
	for _, oursIsClient := range []bool{false, true} {
		var ourWire, theirWire *flightWire
		sent := make(chan []byte, maxFlights)
		ourWire = newFlightWire(func(flight []byte) { theirWire.deliver(flight) })
		theirWire = newFlightWire(func(datagram []byte) {
			if isRecord(datagram) {
				sent <- bytes.Clone(datagram)
			} else {
				ourWire.deliver(datagram)
			}
		})
		open := func(wire net.PacketConn, isClient bool) *dtls.Conn {
			if isClient {
				return must(newClient(wire))
			}
			return must(newServer(wire, newIdentity(t)))
		}
		theirs := open(theirWire, !oursIsClient)
		go func() { _, _ = theirs.Write([]byte("from pion")) }()
		ours := must(takeOver(must(shakeHands(t.Context(), open(ourWire, oursIsClient), ourWire))))
		if _, payload, _ := ours.open(<-sent); string(payload) != "from pion" {
			t.Errorf("opened %q", payload)
		}
		// pion would drop a record that had the number, and so the nonce, of our Finished.
		theirWire.deliver(must(ours.seal(protocol.ContentTypeApplicationData, []byte("to pion"))))
		must(0, theirs.SetReadDeadline(time.Now().Add(patience)))
		if buf := make([]byte, 16); string(buf[:must(theirs.Read(buf))]) != "to pion" {
			t.Errorf("pion read %q", buf)
		}
		theirs.Close()
	}
}
