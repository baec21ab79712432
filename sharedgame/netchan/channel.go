package netchan

import (
	"fmt"
	"math"

	"glint/sharedgame"
)

// Channel carries reliable messages and unreliable payloads over a Conn. Each end must call Send and
// Receive regularly, with the times of one steady clock. It is not safe for concurrent use.
type Channel struct {
	conn      Conn
	outbox    outbox
	inbox     inbox
	assembler assembler
	roundTrip roundTrip
	pacing    pacing

	limit   int // of a message or a payload that comes in
	traffic Traffic

	header   header // of the latest Send
	outgoing []byte // the datagram being built

	incoming [MaxDatagram]byte
	parsed   datagram
	payload  []byte // complete, and waiting behind the reliable messages of its datagram
}

// Message is what Receive delivers.
type Message struct {
	Reliable bool
	Data     []byte // valid until the next call of Receive
}

// Traffic is what has gone through a channel.
type Traffic struct {
	Sent, Received int64           // bytes, with the wireOverhead of each datagram
	HeardAt        sharedgame.Time // when the last sound datagram came
}

// New returns a channel over c, which it then owns.
func New(c Conn) *Channel {
	return &Channel{conn: c, limit: maxMessage, outgoing: make([]byte, 0, MaxDatagram)}
}

// Queue copies a message of up to maxMessage bytes, for the next Send. The peer receives queued messages
// in order, each exactly once. With ErrTooLarge or errBacklog, nothing was queued.
func (c *Channel) Queue(message []byte) error { return c.outbox.queue(message) }

// Send sends acknowledgements, the reliable chunks that are due, and then an unreliable payload of up to
// maxPayload bytes, which may be empty. It always sends at least one datagram.
func (c *Channel) Send(now sharedgame.Time, unreliable []byte) error {
	if len(unreliable) > maxPayload {
		return fmt.Errorf("a payload of %d bytes is %w", len(unreliable), ErrTooLarge)
	}
	c.header = header{sequence: c.header.sequence + 1, ack: c.inbox.next, held: c.inbox.held()}
	c.roundTrip.stamp(&c.header, now)
	c.outgoing = appendHeader(c.outgoing[:0], &c.header)

	c.outbox.fillWindow()
	timeout, resendable := c.roundTrip.timeout(), resendsPerSend
	for number := c.outbox.first; number != c.outbox.next; number++ {
		again := c.outbox.flights[number%window].sends > 0
		if again && resendable <= 0 {
			continue
		}
		if due, ok := c.outbox.takeDue(number, now, timeout); ok {
			if again {
				resendable -= len(due.data)
			}
			if err := c.makeRoom(len(due.data)); err != nil {
				return err
			}
			c.outgoing = appendChunk(c.outgoing, due)
		}
	}

	for index := range fragmentCount(len(unreliable)) {
		data := unreliable[index*pieceSize : min((index+1)*pieceSize, len(unreliable))]
		var err error
		if index == 0 {
			err = c.makeRoom(len(data))
		} else {
			err = c.nextDatagram()
		}
		if err != nil {
			return err
		}
		c.outgoing = appendFragment(c.outgoing, fragment{len(unreliable), index, data})
	}
	return c.transmit()
}

func (c *Channel) transmit() error {
	c.traffic.Sent += int64(len(c.outgoing) + wireOverhead)
	return c.conn.Send(c.outgoing)
}

// makeRoom starts another datagram unless this one can take a chunk or fragment of that size.
func (c *Channel) makeRoom(size int) error {
	if len(c.outgoing)+chunkHeaderSize+size <= MaxDatagram {
		return nil
	}
	return c.nextDatagram()
}

func (c *Channel) nextDatagram() error {
	err := c.transmit()
	c.outgoing = appendHeader(c.outgoing[:0], &c.header)
	return err
}

// Receive returns the next message, or false when none waits. An error ends the connection.
//
// The reliable messages of a Send come before its payload, unless the network has lost or delayed them:
// a payload never waits. Malformed datagrams are dropped, and so is a payload no newer than the last.
func (c *Channel) Receive(now sharedgame.Time) (Message, bool, error) {
	for {
		if data, ok, err := c.inbox.take(c.limit); ok || err != nil {
			return Message{Reliable: true, Data: data}, ok, err
		}
		if data := c.payload; data != nil {
			c.payload = nil
			return Message{Data: data}, true, nil
		}
		n, err := c.conn.Receive(c.incoming[:])
		if n == 0 || err != nil {
			return Message{}, false, err
		}
		c.accept(now, c.incoming[:n])
	}
}

func (c *Channel) accept(now sharedgame.Time, bytes []byte) {
	d := &c.parsed
	if !d.parse(bytes) || d.fragment.total > c.limit || !c.outbox.acknowledge(d.ack, d.held) {
		return
	}
	c.traffic.Received, c.traffic.HeardAt = c.traffic.Received+int64(len(bytes)+wireOverhead), now
	c.roundTrip.hear(&d.header, now)
	for _, chunk := range d.chunks {
		c.inbox.add(chunk)
	}
	c.payload = c.assembler.add(d.sequence, d.fragment)
}

// RoundTrip returns the smoothed time from a Send to the peer's Receive and back, or 0 before it is known.
func (c *Channel) RoundTrip() sharedgame.Time { return sharedgame.Time(math.Round(c.roundTrip.mean)) }

// Limit lowers the size of what the peer may send. A longer message ends the connection, and a longer payload is dropped.
func (c *Channel) Limit(bytes int) { c.limit = bytes }

// Traffic returns the counts so far.
func (c *Channel) Traffic() Traffic { return c.traffic }

// Backlog returns how many reliable bytes the peer has yet to acknowledge.
func (c *Channel) Backlog() int { return c.outbox.stream.Len() }

// Close closes the Conn. It sends nothing: a last message needs a Send first.
func (c *Channel) Close() error { return c.conn.Close() }
