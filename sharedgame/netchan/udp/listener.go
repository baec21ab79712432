package udp

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"math"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// limits bound what strangers and peers can cost a server.
type limits struct {
	handshakes, handshakesPerOrigin int // unfinished
	conns, connsPerOrigin           int
	timeout                         time.Duration // of a handshake
	inbox                           int           // bytes that wait for Receive
	intake                          allowance     // datagrams of a connection
	cookies, cookiesPerOrigin       allowance
	keys, keysPerOrigin             allowance // handshakes begun
	answers, answersPerOrigin       allowance // to queries
}

func defaultLimits() limits {
	return limits{
		handshakes: 256, handshakesPerOrigin: 96, conns: 512, connsPerOrigin: 128,
		timeout: handshakeTimeout, inbox: 128 << 10, intake: allowance{1000, 256},
		cookies: allowance{10000, 1000}, cookiesPerOrigin: allowance{1000, 256},
		keys: allowance{100, 128}, keysPerOrigin: allowance{16, 96},
		answers: allowance{200, 200}, answersPerOrigin: allowance{10, 20},
	}
}

// Listener is a server's port. Its methods are safe for concurrent use.
type Listener struct {
	socket   port
	identity Identity
	limits   limits
	accepted chan *Conn
	info     atomic.Pointer[Info]
	instance cookie // tells this server's answers from those of others
	running  sync.WaitGroup

	// For the socket's reader alone.
	baker                  *baker
	cookies, keys, answers *throttle

	lock    sync.Mutex
	closed  bool
	pending map[callerID]*caller
	conns   map[netip.AddrPort]*caller
}

// Listen opens a port. An empty ip is every interface of both families, and port 0 is any free one.
func Listen(ip string, port int, identity Identity) (*Listener, error) {
	return listen(ip, port, identity, defaultLimits())
}

func listen(ip string, number int, identity Identity, limits limits) (*Listener, error) {
	local, err := netip.ParseAddr(ip)
	switch {
	case err != nil && ip != "":
		return nil, fmt.Errorf("cannot listen on %q: it is not an IP address", ip)
	case number < 0 || number > math.MaxUint16:
		return nil, fmt.Errorf("cannot listen on port %d: it must be from 0 to 65535", number)
	case identity.certificate.PrivateKey == nil:
		return nil, errors.New("cannot listen without a key")
	}
	socket, err := openServerPort(local.Unmap(), uint16(number))
	if err != nil {
		return nil, fmt.Errorf("cannot open UDP port %d: %w", number, err)
	}
	l := &Listener{
		socket: socket, identity: identity, limits: limits, accepted: make(chan *Conn, limits.conns),
		baker:   newBaker(),
		cookies: newThrottle(limits.cookiesPerOrigin, limits.cookies),
		keys:    newThrottle(limits.keysPerOrigin, limits.keys),
		answers: newThrottle(limits.answersPerOrigin, limits.answers),
		pending: map[callerID]*caller{}, conns: map[netip.AddrPort]*caller{},
	}
	rand.Read(l.instance[:])
	l.running.Go(func() { socket.readAll(l.handle) })
	return l, nil
}

// Addr returns the address and port that are bound.
func (l *Listener) Addr() netip.AddrPort { return l.socket.address() }

// Accepted yields each connection whose handshake is complete. The taker must close it, also if it stays silent.
// The channel is never closed.
func (l *Listener) Accepted() <-chan *Conn { return l.accepted }

// SetInfo sets what discovery is told. Until the first call, queries get no answer.
func (l *Listener) SetInfo(info Info) { l.info.Store(&info) }

// Close closes every connection, and frees the port. It may be called again.
func (l *Listener) Close() error {
	l.lock.Lock()
	wasClosed := l.closed
	l.closed = true
	for _, c := range l.pending {
		c.cancel()
	}
	established := slices.Collect(maps.Values(l.conns))
	l.lock.Unlock()
	if wasClosed {
		return nil
	}
	for _, c := range established {
		_ = c.conn.Close()
	}
	defer l.running.Wait()
	return l.socket.Close()
}

func (l *Listener) handle(datagram []byte, from netip.AddrPort) {
	if isRecord(datagram) {
		l.lock.Lock()
		c := l.conns[from]
		l.lock.Unlock()
		if c != nil {
			c.conn.deliver(datagram)
		}
		return
	}
	e, ok := parseEnvelope(datagram)
	if !ok {
		return
	}
	now := time.Now()
	switch e.kind {
	case kindKnock:
		if l.cookies.allow(now, from) {
			l.socket.send(envelope{kind: kindCookie, nonce: e.nonce, cookie: l.baker.bake(now, from, e.nonce)}.encode(), from)
		}
	case kindClientFlight:
		if l.baker.baked(now, from, e.nonce, e.cookie) {
			l.takeFlight(now, callerID{from, e.nonce}, e.payload, len(datagram))
		}
	case kindQuery:
		if info := l.info.Load(); info != nil && l.answers.allow(now, from) {
			l.socket.send(envelope{kindAnswer, e.nonce, l.instance, info.encode()}.encode(), from)
		}
	}
}

// takeFlight handles handshake records from an address that has shown its cookie.
func (l *Listener) takeFlight(now time.Time, id callerID, flight []byte, size int) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if c := l.conns[id.address]; c != nil && c.callerID == id {
		// The client has not heard that the handshake is over.
		if c.pay(size) {
			c.repeatFlight()
		}
		return
	}
	c := l.pending[id]
	if c == nil {
		if l.closed || !l.keys.allow(now, id.address) || !l.makeRoom(id.address) {
			return
		}
		ctx, cancel := context.WithTimeout(context.Background(), l.limits.timeout)
		c = newCaller(l.socket, id, now, cancel)
		l.pending[id] = c
		l.running.Go(func() { l.admit(ctx, c) })
	}
	if c.pay(size) {
		c.wire.deliver(flight)
	}
}

// makeRoom says whether another handshake may begin. In a full table, the origin that has most loses its oldest.
func (l *Listener) makeRoom(newcomer netip.AddrPort) bool {
	held := map[netip.Prefix]int{}
	for id := range l.pending {
		held[originOf(id.address)]++
	}
	own := held[originOf(newcomer)]
	if own >= l.limits.handshakesPerOrigin || !l.hasRoomForConn(newcomer) {
		return false
	}
	if len(l.pending) < l.limits.handshakes {
		return true
	}
	var victim *caller
	most := own
	for id, c := range l.pending {
		if n := held[originOf(id.address)]; n > most || n == most && victim != nil && c.began.Before(victim.began) {
			victim, most = c, n
		}
	}
	if victim != nil {
		victim.cancel()
		delete(l.pending, victim.callerID)
	}
	return victim != nil
}

func (l *Listener) hasRoomForConn(newcomer netip.AddrPort) bool {
	if l.conns[newcomer] != nil {
		return true // it takes that one's place
	}
	own := 0
	for address := range l.conns {
		if originOf(address) == originOf(newcomer) {
			own++
		}
	}
	return len(l.conns) < l.limits.conns && own < l.limits.connsPerOrigin
}

// admit runs a caller's handshake, and offers its connection.
func (l *Listener) admit(ctx context.Context, c *caller) {
	defer c.cancel()
	records, err := c.shakeHands(ctx, l.identity)
	if err == nil {
		c.conn = &Conn{
			socket: l.socket, peer: c.address, records: records,
			intake: l.limits.intake.limiter(), capacity: l.limits.inbox, release: func() { l.remove(c) },
		}
	}
	l.settle(c)
}

// settle ends a caller's handshake, and accepts its connection if it has one and there is room.
func (l *Listener) settle(c *caller) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.pending[c.callerID] != c {
		return
	}
	delete(l.pending, c.callerID)
	if c.conn == nil || l.closed || !l.hasRoomForConn(c.address) || len(l.accepted) == cap(l.accepted) {
		return
	}
	if former := l.conns[c.address]; former != nil {
		former.conn.losePeer() // the client has started anew
	}
	l.conns[c.address] = c
	c.repeatFlight()
	l.accepted <- c.conn
}

func (l *Listener) remove(c *caller) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.conns[c.address] == c {
		delete(l.conns, c.address)
	}
}
