package udp

import (
	"bytes"
	"context"
	"errors"
	"net"
	"os"
	"sync"
	"time"

	"github.com/pion/dtls/v3"
	"github.com/pion/dtls/v3/pkg/crypto/elliptic"
	"github.com/pion/transport/v5/deadline"
)

const (
	// resendInterval is the wait before an unanswered knock or flight goes again. It never grows.
	resendInterval = 100 * time.Millisecond
	// handshakeTimeout ends a handshake on either side, and the knocking before it.
	handshakeTimeout = 10 * time.Second
	// maxHandshakeInput bounds what pion is given to parse and keep for one handshake, in bytes.
	maxHandshakeInput = 64 << 10
)

func commonOptions() []dtls.Option {
	return []dtls.Option{
		dtls.WithCipherSuites(suite),
		dtls.WithEllipticCurves(elliptic.X25519),
		dtls.WithExtendedMasterSecret(dtls.RequireExtendedMasterSecret),
		dtls.WithFlightInterval(resendInterval),
		dtls.WithDisableRetransmitBackoff(true),
		dtls.WithMTU(paddedSize - envelopeHeader),
	}
}

func newClient(wire net.PacketConn) (*dtls.Conn, error) {
	// No authority vouches for a server. Its signature is still checked, and then Dial asks about the key.
	options := []dtls.ClientOption{dtls.WithInsecureSkipVerify(true)}
	for _, option := range commonOptions() {
		options = append(options, option)
	}
	return dtls.ClientWithOptions(wire, &net.UDPAddr{}, options...)
}

func newServer(wire net.PacketConn, identity Identity) (*dtls.Conn, error) {
	// pion keeps state for its cookies, so the listener has checked one of its own.
	options := []dtls.ServerOption{dtls.WithCertificates(identity.certificate), dtls.WithInsecureSkipVerifyHello(true)}
	for _, option := range commonOptions() {
		options = append(options, option)
	}
	return dtls.ServerWithOptions(wire, &net.UDPAddr{}, options...)
}

// shakeHands runs a handshake to its end, and closes session and the wire under it.
func shakeHands(ctx context.Context, session *dtls.Conn, wire *flightWire) (dtls.State, error) {
	defer session.Close()
	err := session.HandshakeContext(ctx)
	// Before the state is read, so that its sequence number is past every record that was sent.
	_ = wire.Close()
	if err != nil {
		return dtls.State{}, err
	}
	state, ok := session.ConnectionState()
	if !ok {
		return dtls.State{}, errors.New("the handshake left no state")
	}
	return state, nil
}

// flightWire is the net.PacketConn over which pion shakes hands with one peer.
type flightWire struct {
	inbox    chan []byte
	deadline *deadline.Deadline
	taken    int // bytes, counted by the goroutine that delivers

	lock   sync.Mutex
	send   func(flight []byte)
	closed bool
}

func newFlightWire(send func(flight []byte)) *flightWire {
	return &flightWire{inbox: make(chan []byte, 8), deadline: deadline.New(), send: send}
}

// deliver queues a copy of a flight for pion, or drops it.
func (w *flightWire) deliver(flight []byte) {
	if w.taken += envelopeHeader + len(flight); w.taken > maxHandshakeInput {
		return
	}
	select {
	case w.inbox <- bytes.Clone(flight):
	default:
	}
}

func (w *flightWire) ReadFrom(buf []byte) (int, net.Addr, error) {
	select {
	case flight := <-w.inbox:
		return copy(buf, flight), w.LocalAddr(), nil
	case <-w.deadline.Done():
		return 0, nil, os.ErrDeadlineExceeded
	}
}

func (w *flightWire) WriteTo(flight []byte, _ net.Addr) (int, error) {
	w.lock.Lock()
	defer w.lock.Unlock()
	if w.closed {
		return 0, net.ErrClosed
	}
	w.send(flight)
	return len(flight), nil
}

// Close lets nothing more out. pion ends its own read, by a deadline.
func (w *flightWire) Close() error {
	w.lock.Lock()
	defer w.lock.Unlock()
	w.closed = true
	return nil
}

func (w *flightWire) SetReadDeadline(t time.Time) error {
	w.deadline.Set(t)
	return nil
}

func (w *flightWire) SetDeadline(t time.Time) error    { return w.SetReadDeadline(t) }
func (w *flightWire) SetWriteDeadline(time.Time) error { return nil }
func (w *flightWire) LocalAddr() net.Addr              { return &net.UDPAddr{} }
