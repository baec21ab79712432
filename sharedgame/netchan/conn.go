// Package netchan carries reliable and unreliable messages over datagrams that may be lost,
// repeated or reordered. It reads no clock: time is an argument. See docs/protocol.md.
package netchan

import "errors"

// MaxDatagram is the size of the largest datagram. With DTLS, UDP and IPv6 around it, it stays under 1,400 bytes.
const MaxDatagram = 1200

const (
	// wireOverhead is what DTLS, UDP and IPv4 add to a datagram.
	wireOverhead = 37 + 8 + 20
	// SinglePayload is the size of the largest payload that needs only one datagram.
	SinglePayload = pieceSize
	// PayloadOverhead is what such a payload costs on the wire besides itself, while no chunk is missing.
	PayloadOverhead = wireOverhead + fixedHeaderSize + 3
)

var (
	// ErrClosed says that one end has closed the connection.
	ErrClosed = errors.New("the connection is closed")
	// ErrTooLarge says that a datagram, message or payload is over its limit.
	ErrTooLarge = errors.New("too large for the connection")
	// errBacklog says that the peer has left too many reliable bytes unacknowledged.
	errBacklog = errors.New("the peer is too far behind")
)

// Conn is one end of a transport of datagrams. No call blocks.
type Conn interface {
	// Send sends a datagram of 1 to MaxDatagram bytes, and does not keep the slice.
	// A datagram that is lost, even to a peer that has closed, is no error.
	Send(datagram []byte) error
	// Receive copies the next datagram into buf, cut to fit. It returns 0, nil when none waits,
	// and ErrClosed once the peer has closed and all that it sent has been received.
	Receive(buf []byte) (n int, err error)
	// Close ends the connection. It may be called again.
	Close() error
}
