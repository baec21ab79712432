package udp

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"github.com/pion/dtls/v3/pkg/protocol"
)

// maxFlights is how many handshake datagrams a caller may send: all that a client does until it gives up, twice.
const maxFlights = int(2 * handshakeTimeout / resendInterval)

type callerID struct {
	address netip.AddrPort
	nonce   nonce
}

// caller is a client as a listener knows it from its first flight on.
type caller struct {
	callerID
	socket port
	wire   *flightWire
	began  time.Time
	cancel context.CancelFunc
	conn   *Conn // once the handshake is over

	lock    sync.Mutex
	flights int
	credit  int    // bytes received, less those sent
	latest  []byte // the datagram of the newest flight
}

func newCaller(socket port, id callerID, now time.Time, cancel context.CancelFunc) *caller {
	c := &caller{callerID: id, socket: socket, began: now, cancel: cancel}
	c.wire = newFlightWire(c.sendFlight)
	return c
}

func (c *caller) shakeHands(ctx context.Context, identity Identity) (*records, error) {
	session, err := newServer(c.wire, identity)
	if err != nil {
		return nil, err
	}
	state, err := shakeHands(ctx, session, c.wire)
	if err != nil {
		return nil, err
	}
	return takeOver(state)
}

// pay credits a datagram of the handshake, and says whether it is to be heeded.
func (c *caller) pay(size int) bool {
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.flights == maxFlights {
		return false
	}
	c.flights++
	c.credit += size
	return true
}

// sendFlight holds back the last flight for the listener, or else the client's first record could come before its connection.
func (c *caller) sendFlight(flight []byte) {
	c.lock.Lock()
	c.latest = envelope{kind: kindServerFlight, nonce: c.nonce, payload: flight}.encode()
	c.lock.Unlock()
	if flight[0] != byte(protocol.ContentTypeChangeCipherSpec) {
		c.repeatFlight()
	}
}

// repeatFlight sends the newest flight, if the caller has paid for it.
func (c *caller) repeatFlight() {
	c.lock.Lock()
	defer c.lock.Unlock()
	if len(c.latest) <= c.credit {
		c.credit -= len(c.latest)
		c.socket.send(c.latest, c.address)
	}
}
