package netchan

import "glint/sharedgame"

const (
	// allowedQueue is for how long a bulk transfer may fill the queue of the slowest link, besides the peer's ackDelay.
	allowedQueue = 25 * sharedgame.Millisecond
	// leastWindow is always allowed, so that a transfer starts, and grows again after a stall.
	leastWindow = 2 * pieceSize
	// shortestRound is the least time over which a rate is measured.
	shortestRound = 4 * sharedgame.Tick
)

// pacing finds how many bytes of a bulk transfer may be on their way: what the peer has lately taken in during the
// round trip of an idle link and a little more. That grows until the bytes wait in a queue, as in FAST TCP.
// Loss is no sign to it, or a lossy link would carry next to nothing.
type pacing struct {
	window    int // beyond leastWindow
	since     sharedgame.Time
	delivered int64 // bytes by then
}

// Room returns how many more bytes a bulk transfer may Queue now, so as not to delay what else uses the link. Call it before each Send.
func (c *Channel) Room(now sharedgame.Time) int {
	p, idle, onTheirWay := &c.pacing, sharedgame.Time(c.roundTrip.least), c.outbox.missing()
	if round := now - p.since; round >= max(c.RoundTrip(), shortestRound) {
		delivered := c.outbox.streamStart + int64(c.Backlog()-onTheirWay)
		wanted := int((delivered - p.delivered) * int64(idle+ackDelay+allowedQueue) / int64(round))
		*p = pacing{window: (p.window + wanted) / 2, since: now, delivered: delivered}
	}
	return min(leastWindow+p.window-onTheirWay, window*pieceSize-c.Backlog())
}
