package netchan

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"glint/sharedgame"
)

// maxDelayed is how many datagrams may be held back in each direction. More are lost.
const maxDelayed = 4096

// Faults describes a bad network. Each fault applies to each direction by itself.
type Faults struct {
	Delay     sharedgame.Time // every datagram takes this long
	Jitter    sharedgame.Time // and up to this much longer, which reorders them
	Loss      float64         // the chance that a datagram is lost
	Duplicate float64         // the chance that one that is not lost arrives twice
	Seed      uint64
}

// Impair returns c with faults in both directions. Datagrams that are due move on at each Send and
// Receive, and Close sends those still held back. The result is not safe for concurrent use.
func Impair(c Conn, faults Faults, now func() sharedgame.Time) *Impaired {
	return &Impaired{
		conn:     c,
		now:      now,
		outgoing: delayLine{faults: faults, random: rand.New(rand.NewPCG(faults.Seed, 0))},
		incoming: delayLine{faults: faults, random: rand.New(rand.NewPCG(faults.Seed, 1))},
	}
}

// Impaired is a Conn with faults.
type Impaired struct {
	conn               Conn
	now                func() sharedgame.Time
	outgoing, incoming delayLine
	closed             bool
	buf                [MaxDatagram]byte
}

// SetFaults changes the faults, but for their Seed.
func (c *Impaired) SetFaults(faults Faults) { c.outgoing.faults, c.incoming.faults = faults, faults }

// Send implements Conn.
func (c *Impaired) Send(datagram []byte) error {
	switch {
	case len(datagram) > MaxDatagram:
		return ErrTooLarge
	case c.closed:
		return ErrClosed
	}
	now := c.now()
	c.outgoing.put(now, datagram)
	return c.flush(now)
}

// Receive implements Conn.
func (c *Impaired) Receive(buf []byte) (int, error) {
	if c.closed {
		return 0, ErrClosed
	}
	now := c.now()
	if err := c.flush(now); err != nil {
		return 0, err
	}
	n, err := c.conn.Receive(c.buf[:])
	for ; n > 0; n, err = c.conn.Receive(c.buf[:]) {
		c.incoming.put(now, c.buf[:n])
	}
	if len(c.incoming.held) > 0 {
		// What is on its way arrives before the news that the peer has closed.
		return copy(buf, c.incoming.take(now)), nil
	}
	return 0, err
}

// Close implements Conn.
func (c *Impaired) Close() error {
	c.closed = true
	return errors.Join(c.flush(math.MaxInt64), c.conn.Close())
}

func (c *Impaired) flush(now sharedgame.Time) error {
	for datagram := c.outgoing.take(now); datagram != nil; datagram = c.outgoing.take(now) {
		if err := c.conn.Send(datagram); err != nil {
			return err
		}
	}
	return nil
}

// delayLine is one direction of a bad network.
type delayLine struct {
	faults Faults
	random *rand.Rand
	held   []delayed // the earliest first
	spare  [][]byte
}

type delayed struct {
	due  sharedgame.Time
	data []byte
}

func (l *delayLine) put(now sharedgame.Time, datagram []byte) {
	if len(datagram) == 0 || l.random.Float64() < l.faults.Loss {
		return
	}
	l.hold(now, datagram)
	if l.random.Float64() < l.faults.Duplicate {
		l.hold(now, datagram)
	}
}

func (l *delayLine) hold(now sharedgame.Time, datagram []byte) {
	if len(l.held) == maxDelayed {
		return
	}
	due := now + l.faults.Delay
	if l.faults.Jitter > 0 {
		due += sharedgame.Time(l.random.Uint64N(uint64(l.faults.Jitter) + 1))
	}
	var data []byte
	if last := len(l.spare) - 1; last >= 0 {
		data, l.spare = l.spare[last], l.spare[:last]
	} else {
		data = make([]byte, 0, MaxDatagram)
	}
	at := len(l.held)
	for at > 0 && l.held[at-1].due > due {
		at--
	}
	l.held = slices.Insert(l.held, at, delayed{due, append(data, datagram...)})
}

// take returns the next datagram that is due, valid until the next put, or nil.
func (l *delayLine) take(now sharedgame.Time) []byte {
	if len(l.held) == 0 || l.held[0].due > now {
		return nil
	}
	data := l.held[0].data
	l.held = slices.Delete(l.held, 0, 1)
	l.spare = append(l.spare, data[:0])
	return data
}
