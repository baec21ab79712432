package game

import (
	"slices"
	"sort"

	"glint/sharedgame"
)

// Pending is a firing, a use or a signal that waits for its time.
type Pending struct {
	At     sharedgame.Time
	Kind   PendingKind
	To     Handle // the receiver of a use or a signal
	Firing Firing
	Signal Signal
}

// PendingKind says what waits.
type PendingKind uint8

// The kinds of Pending.
const (
	PendingFiring PendingKind = iota
	PendingUse
	PendingSignal
)

// The limits that keep a map's loops from stalling the server.
const (
	maxPending     = 4096
	crowded        = maxPending * 3 / 4 // from here on, no entity gets more than its share
	pendingShare   = 8
	maxChainDepth  = 64    // uses and signals within each other
	maxChainLength = 16384 // uses and signals that one sets off at once
)

func (w *World) postpone(about *Entity, p Pending, delay sharedgame.Time) Outcome {
	if len(w.Pending) >= maxPending || len(w.Pending) >= crowded && w.hasItsShare(about) {
		w.WarnOfLevel("pending", "%v: %d delays are running, so more of its own are dropped; is there a loop of triggers?", about, len(w.Pending))
		return Failed
	}
	p.At = w.Time() + delay
	w.Pending = slices.Insert(w.Pending, sort.Search(len(w.Pending), func(i int) bool { return w.Pending[i].At > p.At }), p)
	return Postponed
}

// hasItsShare keeps a loop that multiplies from taking the delays of the rest of the level.
func (w *World) hasItsShare(e *Entity) bool {
	count := 0
	for i := len(w.Pending) - 1; i >= 0 && count < pendingShare; i-- {
		if p := &w.Pending[i]; p.To == e.Handle() || p.Kind == PendingFiring && p.Firing.Use.Other == e.Handle() {
			count++
		}
	}
	return count == pendingShare
}

// runPending does all that has waited for this tick.
func (w *World) runPending() {
	// What these postpone in turn is later than now, and so goes in after them.
	due := 0
	for ; due < len(w.Pending) && w.Pending[due].At <= w.Time(); due++ {
		p := w.Pending[due]
		switch to := w.Entity(p.To); {
		case p.Kind == PendingFiring:
			w.fire(&p.Firing, true)
		case to == nil:
		case p.Kind == PendingUse:
			w.useEntity(to, &p.Firing)
		default:
			w.deliver(to, p.Signal)
		}
	}
	w.Pending = slices.Delete(w.Pending, 0, due)
}

// chain is the uses and signals that are in progress.
type chain struct {
	firing        []Handle
	depth, length int
	cut           bool
}

// enter begins a use or a signal, and reports whether it may go on. If so, leave must end it.
func (w *World) enter(e *Entity) bool {
	c := &w.chain
	if c.depth == 0 {
		c.length, c.cut = 0, false
	}
	if !c.cut && (c.depth == maxChainDepth || c.length == maxChainLength) {
		c.cut = true
		w.WarnOnce(e, "loop", "it is in a loop of uses or signals, which stops here")
	}
	if c.cut || !w.Exists(e) {
		return false
	}
	c.depth++
	c.length++
	return true
}

func (w *World) leave() { w.chain.depth-- }
