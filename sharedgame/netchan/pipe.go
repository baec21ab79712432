package netchan

import (
	"bytes"
	"encoding/binary"
	"sync"
)

// pipeCapacity is how many bytes may wait in each direction of a pipe.
const pipeCapacity = 2 << 20

// Pipe returns the two ends of an in-memory transport, safe for concurrent use.
// It keeps the order of datagrams, and drops one only when 2 MB already wait.
func Pipe() (a, b Conn) {
	var lock sync.Mutex
	left, right := &pipeEnd{lock: &lock}, &pipeEnd{lock: &lock}
	left.peer, right.peer = right, left
	return left, right
}

type pipeEnd struct {
	lock   *sync.Mutex // shared with the peer
	peer   *pipeEnd
	inbox  bytes.Buffer // datagrams, each after its 16-bit length
	closed bool
}

func (p *pipeEnd) Send(datagram []byte) error {
	if len(datagram) > MaxDatagram {
		return ErrTooLarge
	}
	p.lock.Lock()
	defer p.lock.Unlock()
	if p.closed {
		return ErrClosed
	}
	if len(datagram) == 0 || p.peer.closed || p.peer.inbox.Len() >= pipeCapacity {
		return nil
	}
	var length [2]byte
	binary.LittleEndian.PutUint16(length[:], uint16(len(datagram)))
	p.peer.inbox.Write(length[:])
	p.peer.inbox.Write(datagram)
	return nil
}

func (p *pipeEnd) Receive(buf []byte) (int, error) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if p.inbox.Len() > 0 {
		length := binary.LittleEndian.Uint16(p.inbox.Next(2))
		return copy(buf, p.inbox.Next(int(length))), nil
	}
	if p.closed || p.peer.closed {
		return 0, ErrClosed
	}
	return 0, nil
}

func (p *pipeEnd) Close() error {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.closed = true
	p.inbox = bytes.Buffer{}
	return nil
}
