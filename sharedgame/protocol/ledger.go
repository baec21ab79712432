package protocol

import (
	"slices"

	"glint/sharedgame"
)

// Ledger is the recent past of a level's entities. A server keeps one, and every client's Feed reads it,
// so that a state is stored once, and each delta is worked out once, however many clients there are.
type Ledger struct {
	baselines []entity
	tick      int64
	horizon   int64
	pages     []page // by entity number
	spare     []version
	effects   []notedEffect // of this tick
}

// page is what one slot has held.
type page struct {
	since    int64   // of the latest version
	latest   *entity // its state
	answer   answer
	versions []version // the oldest first
	baseline delta
}

// answer is what deltaFrom has last given. Clients with the same round trip ask the same.
type answer struct {
	at, from int64 // ticks
	code     *bitWriter
	based    bool
}

// version is a state that an entity has had from some tick on. The state lies apart, since most readers need only the rest.
type version struct {
	since int64
	delta delta
	state *entity
}

// delta is the way from some state to the version that began at a tick.
type delta struct {
	to   int64
	code bitWriter
}

// notedEffect keeps the code that it was last asked for. Clients mostly get the same effects, and so need the same.
type notedEffect struct {
	effect
	after int // the index of the effect that the code starts from, or none
	code  bitWriter
}

const noEffect, noCode = -1, -2

// NewLedger returns the ledger of a level whose gamestates have these baselines.
func NewLedger(baselines []sharedgame.EntityState) *Ledger { return &Ledger{baselines: baselines} }

// Begin starts a later tick, and lets go of what only the ticks before horizon had.
func (l *Ledger) Begin(tick, horizon int64) {
	l.tick, l.horizon = tick, max(horizon, tick-HistoryLength)
	l.effects = l.effects[:0]
}

// Latest returns the state that was last put in a slot, or nil.
func (l *Ledger) Latest(number sharedgame.EntityNumber) *sharedgame.EntityState {
	if int(number) >= len(l.pages) {
		return nil
	}
	return l.pages[number].latest
}

// Put enters an entity as it is at this tick.
func (l *Ledger) Put(state *sharedgame.EntityState) {
	if missing := int(state.Number) + 1 - len(l.pages); missing > 0 {
		l.pages = append(l.pages, make([]page, missing)...)
	}
	p := &l.pages[state.Number]
	spent := 0
	for spent+1 < len(p.versions) && p.versions[spent+1].since <= l.horizon {
		spent++
	}
	if spent > 0 {
		l.spare, p.versions = append(l.spare, p.versions[:spent]...), slices.Delete(p.versions, 0, spent)
	}
	if p.latest != nil && same(p.latest, state) {
		return
	}
	if len(l.spare) == 0 {
		const usualDelta = 128 // bytes
		l.spare = append(l.spare, version{state: new(entity), delta: delta{code: bitWriter{buf: make([]byte, 0, usualDelta)}}})
	}
	v := l.spare[len(l.spare)-1]
	p.latest = v.state
	p.since, v.since, *v.state, v.delta.to = l.tick, l.tick, *state, 0
	l.spare, p.versions = l.spare[:len(l.spare)-1], append(p.versions, v)
}

// PutEffect enters an effect for this tick's snapshots. They count from 0.
func (l *Ledger) PutEffect(e *sharedgame.Effect) {
	l.effects = slices.Grow(l.effects, 1)[:len(l.effects)+1]
	noted := &l.effects[len(l.effects)-1]
	noted.effect, noted.after = *e, noCode
}

func (l *Ledger) effectAfter(previous, index int) *bitWriter {
	e := &l.effects[index]
	if e.after != previous {
		from := &effectTable.zero
		if previous != noEffect {
			from = &l.effects[previous].effect
		}
		e.after, e.code = previous, bitWriter{buf: e.code.buf[:0]}
		e.code.flag(true)
		effectTable.write(&e.code, from, &e.effect)
	}
	return &e.code
}

// deltaFrom returns the code that leads to an entity's latest state from the one at a tick,
// or, if that is 0 or forgotten, from its baseline.
func (l *Ledger) deltaFrom(number sharedgame.EntityNumber, tick int64) (code *bitWriter, based bool) {
	p := &l.pages[number]
	if a := &p.answer; a.at == l.tick && a.from == tick && a.code != nil {
		return a.code, a.based
	}
	d := &p.baseline
	var from *entity
	for i := len(p.versions) - 1; i >= 0 && from == nil && tick > 0; i-- {
		if v := &p.versions[i]; v.since <= tick {
			from, d, based = v.state, &v.delta, true
		}
	}
	if d.to != p.since {
		if !based {
			from = baseline(entityTable, l.baselines, number)
		}
		d.to, d.code = p.since, bitWriter{buf: d.code.buf[:0]}
		entityTable.write(&d.code, from, p.latest)
	}
	p.answer = answer{l.tick, tick, &d.code, based}
	return &d.code, based
}
