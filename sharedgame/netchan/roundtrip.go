package netchan

import (
	"math"

	"glint/sharedgame"
)

const (
	// firstTimeout is the wait before a resend while the round trip is unknown.
	firstTimeout = 250 * sharedgame.Millisecond
	// ackDelay allows for the peer's wait until its next Send, which a round trip leaves out.
	ackDelay = 2 * sharedgame.Tick
)

// roundTrip measures the round trip from the stamps that each end echoes, with the smoothing of RFC 6298.
type roundTrip struct {
	heard       bool
	sequence    uint32 // of the newest datagram heard
	clockOffset uint16 // that datagram's stamp, less our clock when it came

	measured        bool
	mean, deviation float64 // milliseconds
	least           float64 // of the means
}

// stamp fills in the times of an outgoing header.
func (r *roundTrip) stamp(h *header, now sharedgame.Time) {
	h.stamp = uint16(now)
	h.echo, h.hasEcho = h.stamp+r.clockOffset, r.heard
}

// hear takes in the times of an incoming header.
func (r *roundTrip) hear(h *header, now sharedgame.Time) {
	if r.heard && !after(h.sequence, r.sequence) {
		return
	}
	r.heard, r.sequence, r.clockOffset = true, h.sequence, h.stamp-uint16(now)
	if !h.hasEcho {
		return
	}
	// Clocks that run at different rates can make a short trip look negative.
	sample := float64(max(int16(uint16(now)-h.echo), 0))
	if !r.measured {
		r.measured, r.mean, r.deviation, r.least = true, sample, sample/2, sample
		return
	}
	r.deviation += (math.Abs(sample-r.mean) - r.deviation) / 4
	r.mean += (sample - r.mean) / 8
	r.least = min(r.least, r.mean)
}

// timeout returns how long a chunk may go unacknowledged before it counts as lost.
func (r *roundTrip) timeout() sharedgame.Time {
	if !r.measured {
		return firstTimeout
	}
	return sharedgame.Time(r.mean+4*r.deviation) + ackDelay
}
