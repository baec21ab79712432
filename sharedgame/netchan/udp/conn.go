package udp

import (
	"bytes"
	"encoding/binary"
	"net/netip"
	"sync"

	"github.com/pion/dtls/v3/pkg/protocol"
	"github.com/pion/dtls/v3/pkg/protocol/alert"
	"golang.org/x/time/rate"

	"glint/sharedgame/netchan"
)

// farewells is how many times Close tells the peer, since nothing acknowledges it.
const farewells = 3

// Conn is an encrypted connection, safe for concurrent use. It implements netchan.Conn, and never times out by itself.
type Conn struct {
	socket   port
	peer     netip.AddrPort
	records  *records
	intake   *rate.Limiter // of authentic datagrams
	capacity int           // of the inbox, in bytes
	release  func()        // called once, by Close

	lock       sync.Mutex
	inbox      bytes.Buffer // datagrams, each after its 16-bit length
	closed     bool
	peerClosed bool
}

// RemoteAddr returns the peer's address. That of IPv4 is never mapped into IPv6.
func (c *Conn) RemoteAddr() netip.AddrPort { return c.peer }

// Send encrypts a datagram and hands it to the system.
func (c *Conn) Send(datagram []byte) error {
	if len(datagram) > netchan.MaxDatagram {
		return netchan.ErrTooLarge
	}
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.closed {
		return netchan.ErrClosed
	}
	if len(datagram) == 0 || c.peerClosed {
		return nil
	}
	return c.sendRecord(protocol.ContentTypeApplicationData, datagram)
}

func (c *Conn) sendRecord(content protocol.ContentType, payload []byte) error {
	record, err := c.records.seal(content, payload)
	if err == nil {
		c.socket.send(record, c.peer)
	}
	return err
}

// Receive copies the next datagram into buf, cut to fit. It returns 0, nil when none waits.
func (c *Conn) Receive(buf []byte) (int, error) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.inbox.Len() > 0 {
		length := binary.LittleEndian.Uint16(c.inbox.Next(2))
		return copy(buf, c.inbox.Next(int(length))), nil
	}
	if c.closed || c.peerClosed {
		return 0, netchan.ErrClosed
	}
	return 0, nil
}

// Close tells the peer, and frees the connection. It is needed also after the peer has closed.
func (c *Conn) Close() error {
	c.lock.Lock()
	wasOpen := !c.closed
	if wasOpen && !c.peerClosed {
		for range farewells {
			// Without sequence numbers left, the peer has to time out.
			_ = c.sendRecord(protocol.ContentTypeAlert, []byte{byte(alert.Warning), byte(alert.CloseNotify)})
		}
	}
	c.closed, c.inbox = true, bytes.Buffer{}
	c.lock.Unlock()
	if wasOpen {
		c.release()
	}
	return nil
}

// deliver takes a datagram from the socket's reader. Only an authentic one counts against the connection's limits.
func (c *Conn) deliver(datagram []byte) {
	content, payload, ok := c.records.open(datagram)
	if !ok {
		return
	}
	if content == protocol.ContentTypeAlert {
		c.losePeer()
		return
	}
	if len(payload) == 0 || len(payload) > netchan.MaxDatagram || !c.intake.Allow() {
		return
	}
	c.lock.Lock()
	defer c.lock.Unlock()
	if !c.closed && !c.peerClosed && c.inbox.Len() < c.capacity {
		var length [2]byte
		binary.LittleEndian.PutUint16(length[:], uint16(len(payload)))
		c.inbox.Write(length[:])
		c.inbox.Write(payload)
	}
}

func (c *Conn) losePeer() {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.peerClosed = true
}
