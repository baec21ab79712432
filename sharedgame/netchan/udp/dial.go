package udp

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/netip"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// errNoAnswer says that no server answered at an address.
var errNoAnswer = errors.New("no answer")

// clientInbox is how many bytes may wait for a client's Receive.
const clientInbox = 2 << 20

// Dial connects to "host", "host:port", "[v6]:port" or a bare IPv6 address. It gives up when ctx ends, or after 10 s
// without an answer. Once the server has proved that it holds its key, and before any data is sent, trust is asked
// about that key; its error is Dial's.
func Dial(ctx context.Context, address string, trust func(Fingerprint) error) (*Conn, error) {
	host, err := parseEndpoint(address)
	if err != nil {
		return nil, err
	}
	peers, err := host.resolve(ctx)
	if err != nil {
		return nil, err
	}
	a, err := knock(ctx, peers)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("%w from %s: no server runs there, or a firewall is in the way", errNoAnswer, host)
	} else if err != nil {
		return nil, fmt.Errorf("connecting to %s: %w", host, err)
	}
	conn, key, err := a.connect(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("%s answered, but did not finish the handshake: it is overloaded, or the network loses too much", host)
	} else if err != nil {
		return nil, fmt.Errorf("connecting to %s: %w", host, err)
	}
	if err := trust(key); err != nil {
		_ = conn.Close()
		return nil, err
	}
	return conn, nil
}

// attempt is a client's way to one address, from the knock to the connection.
type attempt struct {
	socket *socket
	peer   netip.AddrPort
	nonce  nonce
	cookie cookie // set once, before the attempt is reported as answered
	wire   *flightWire
	conn   atomic.Pointer[Conn]
}

// startAttempt opens a socket, and sends the attempt to answered once it has a cookie.
func startAttempt(peer netip.AddrPort, answered chan<- *attempt) (*attempt, error) {
	socket, err := openSocketFor(peer.Addr())
	if err != nil {
		return nil, err
	}
	a := &attempt{socket: socket, peer: peer}
	rand.Read(a.nonce[:])
	a.wire = newFlightWire(func(flight []byte) {
		socket.send(envelope{kindClientFlight, a.nonce, a.cookie, flight}.encode(), peer)
	})
	hasCookie := false
	go socket.readAll(func(datagram []byte, _ netip.AddrPort) {
		if conn := a.conn.Load(); conn != nil {
			conn.deliver(datagram)
			return
		}
		switch e, ok := parseEnvelope(datagram); {
		case !ok || e.nonce != a.nonce:
		case e.kind == kindCookie && !hasCookie:
			a.cookie, hasCookie = e.cookie, true
			answered <- a
		case e.kind == kindServerFlight:
			a.wire.deliver(e.payload)
		}
	})
	return a, nil
}

// knock asks all of a host's addresses for a cookie, and returns the attempt that gets one first.
func knock(ctx context.Context, peers []netip.AddrPort) (winner *attempt, err error) {
	ctx, cancel := context.WithTimeout(ctx, handshakeTimeout)
	defer cancel()
	answered := make(chan *attempt, len(peers))
	var attempts []*attempt
	for _, peer := range peers {
		var a *attempt
		if a, err = startAttempt(peer, answered); err == nil {
			attempts = append(attempts, a)
		}
	}
	if len(attempts) == 0 {
		return nil, err
	}
	defer func() {
		for _, a := range attempts {
			if a != winner {
				a.socket.Close()
			}
		}
	}()
	for {
		for _, a := range attempts {
			a.socket.send(envelope{kind: kindKnock, nonce: a.nonce}.encode(), a.peer)
		}
		select {
		case a := <-answered:
			return a, nil
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(resendInterval):
		}
	}
}

// connect shakes hands. The socket is then the connection's, or closed.
func (a *attempt) connect(ctx context.Context) (conn *Conn, key Fingerprint, err error) {
	ctx, cancel := context.WithTimeout(ctx, handshakeTimeout)
	defer cancel()
	defer func() {
		if err != nil {
			a.socket.Close()
		}
	}()
	session, err := newClient(a.wire)
	if err != nil {
		return nil, key, err
	}
	state, err := shakeHands(ctx, session, a.wire)
	if err != nil {
		return nil, key, err
	}
	if len(state.PeerCertificates) == 0 {
		return nil, key, errors.New("the server showed no key")
	}
	if key, err = fingerprintOf(state.PeerCertificates[0]); err != nil {
		return nil, key, err
	}
	records, err := takeOver(state)
	if err != nil {
		return nil, key, err
	}
	conn = &Conn{
		socket: a.socket, peer: a.peer, records: records,
		intake: rate.NewLimiter(rate.Inf, 0), capacity: clientInbox, release: func() { a.socket.Close() },
	}
	a.conn.Store(conn)
	return conn, key, nil
}
