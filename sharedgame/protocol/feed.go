package protocol

import (
	"cmp"
	"math"
	"slices"

	"glint/sharedgame"
)

// Vital is the weight of an entity whose every change is sent at once, whatever the room.
const Vital = math.MaxFloat32

const (
	// changeBits is about what an entity's change costs besides its delta, and a base of its own as much again.
	changeBits = 8
	// Repeats is in how many more snapshots a client that loses some is told of a change or an effect.
	Repeats = 2
	// leastBits is the room for changes that the vital ones always leave.
	leastBits = 8 * 16
)

// Feed makes one client's snapshots from a Ledger. It sends an entity until the client has acknowledged its present
// state, as a delta against the last that it has. What does not fit waits, and gains in priority meanwhile.
type Feed struct {
	// Lossy says that the client has been losing snapshots.
	Lossy bool

	ledger *Ledger
	level  uint32
	acked  int64
	known  []knowledge // by entity number
	sent   [HistoryLength]sentSnapshot

	changes []change // of the snapshot being made, by number
	ranked  []*change
	noticed []int // effects of the ledger
	effects bitWriter
}

// knowledge is what a client has of one entity.
type knowledge struct {
	shownAt  int64 // the last tick at which the client was to have it
	present  bool  // as of the last snapshot
	since    int64 // the tick from which on the client is to have it so, or not at all
	listedAt int64 // the last snapshot that told of it
	ackedAt  int64 // the last snapshot in which the client is sure to have had it right
	held     bool  // and it was present there
	weight   float32
	priority float32
}

type sentSnapshot struct {
	tick    int64
	player  player
	changes []listing
}

type listing struct {
	number  sharedgame.EntityNumber
	present bool
}

type change struct {
	listing
	code     *bitWriter // nil for an entity that leaves
	base     int64      // the tick that the code starts from, or 0 for the baseline
	priority float32
	bits     int
	chosen   bool
}

// NewFeed returns the feed of a client that has been sent the gamestate of a level, and nothing else.
func NewFeed(ledger *Ledger, level uint32) *Feed { return &Feed{ledger: ledger, level: level} }

// Acked returns the newest tick that the client is known to have, or 0.
func (f *Feed) Acked() int64 { return f.acked }

// Acknowledge notes that the client has the snapshot of a tick. One that was not sent lately is ignored.
func (f *Feed) Acknowledge(tick int64) {
	sent := &f.sent[uint64(tick)%HistoryLength]
	if tick <= f.acked || sent.tick != tick {
		return
	}
	f.acked = tick
	for _, l := range sent.changes {
		f.known[l.number].ackedAt, f.known[l.number].held = tick, l.present
	}
}

// Show has the next snapshot hold an entity that has been put in the ledger at this tick. Its weight is above 0.
func (f *Feed) Show(number sharedgame.EntityNumber, weight float32) {
	if missing := int(number) + 1 - len(f.known); missing > 0 {
		f.known = append(f.known, make([]knowledge, missing)...)
	}
	f.known[number].shownAt, f.known[number].weight = f.ledger.tick, weight
}

// ShowEffect has the next snapshot hold an effect of the ledger's, if there is room after those shown before it.
func (f *Feed) ShowEffect(index int) { f.noticed = append(f.noticed, index) }

// Append appends the snapshot of the ledger's tick, in about room bytes. It takes from s the commands and the player.
// The message may travel unreliably.
func (f *Feed) Append(buf []byte, s *Snapshot, room int) []byte {
	s.Tick = f.ledger.tick
	base, basePlayer := int64(0), &playerTable.zero
	if f.acked > 0 && s.Tick-f.acked < HistoryLength {
		base, basePlayer = f.acked, &f.sent[f.acked%HistoryLength].player
	}
	w := beginMessage(buf, messageChanges)
	s.writeHead(&w, f.level, base, basePlayer)

	vital, wanted := f.listChanges()
	free := max(8*(room+len(buf))-w.len()-vital, leastBits)
	f.writeEffects(max(free-wanted, free/2))
	f.choose(wanted, free-f.effects.len())

	sent := &f.sent[s.Tick%HistoryLength]
	sent.tick, sent.player, sent.changes = s.Tick, s.Player, sent.changes[:0]
	f.writeChanges(&w, sent, base)
	w.append(&f.effects)
	return w.finish()
}

// writeEffects codes as many as fit in some bits, and at least one.
func (f *Feed) writeEffects(bits int) {
	f.effects = bitWriter{buf: f.effects.buf[:0]}
	previous := noEffect
	for _, index := range f.noticed[:min(len(f.noticed), maxEffects)] {
		code := f.ledger.effectAfter(previous, index)
		if previous != noEffect && f.effects.len()+code.len() > bits {
			break
		}
		f.effects.append(code)
		previous = index
	}
	f.effects.flag(false)
	f.noticed = f.noticed[:0]
}

// listChanges finds what the client lacks, and returns the bits of what must go now and of the rest.
func (f *Feed) listChanges() (vital, wanted int) {
	now := f.ledger.tick
	f.changes = f.changes[:0]
	for i := range f.known {
		k := &f.known[i]
		if present := k.shownAt == now; present != k.present {
			k.present, k.since = present, now
		} else if present {
			k.since = max(k.since, f.ledger.pages[i].since)
		}
		if k.ackedAt >= k.since {
			k.ackedAt = f.acked // every later snapshot has it the same
			continue
		}
		// The first snapshots may all come before the gamestate, and the first that counts should lack nothing.
		if onItsWay := k.listedAt >= k.since && k.listedAt > f.acked && f.acked > 0; onItsWay && (!f.Lossy || now-k.since > Repeats) {
			continue
		}
		k.priority += k.weight
		c := change{listing: listing{sharedgame.EntityNumber(i), k.present}, priority: k.priority, bits: changeBits}
		if c.present {
			if k.held && now-k.ackedAt < HistoryLength {
				c.base = k.ackedAt
			}
			var based bool
			if c.code, based = f.ledger.deltaFrom(c.number, c.base); !based {
				c.base = 0
			}
			if c.bits += c.code.len(); c.base != f.acked {
				c.bits += changeBits
			}
		}
		if c.chosen = !c.present || k.weight == Vital; c.chosen {
			vital += c.bits
		} else {
			wanted += c.bits
		}
		f.changes = append(f.changes, c)
	}
	return vital, wanted
}

// choose takes the most pressing changes that fit. The first of them always does, so that none starves.
func (f *Feed) choose(wanted, free int) {
	f.ranked = f.ranked[:0]
	for i := range f.changes {
		if c := &f.changes[i]; !c.chosen {
			f.ranked = append(f.ranked, c)
		}
	}
	if wanted > free {
		slices.SortFunc(f.ranked, func(a, b *change) int { return cmp.Compare(b.priority, a.priority) })
	}
	for i, c := range f.ranked {
		if c.chosen = c.bits <= free || i == 0; c.chosen {
			free -= c.bits
		}
	}
}

func (f *Feed) writeChanges(w *bitWriter, sent *sentSnapshot, base int64) {
	next := 0
	for i := range f.changes {
		c := &f.changes[i]
		if !c.chosen {
			continue
		}
		k := &f.known[c.number]
		k.listedAt, k.priority, sent.changes = sent.tick, 0, append(sent.changes, c.listing)
		w.flag(true)
		w.gap(int(c.number) - next)
		next = int(c.number) + 1
		if w.flag(c.present); !c.present {
			continue
		}
		if w.flag(c.base != base); c.base != base {
			w.unsigned(ageOf(c.base, sent.tick))
		}
		w.append(c.code)
	}
	w.flag(false)
}

// readChanges appends to list the entities of the newest snapshot, with the changes of one whose base has some age.
// It reports false if it lacks a state that a change starts from.
func (s *Stream) readChanges(r *bitReader, tick, age int64, list []entity) ([]entity, bool) {
	var kept []entity
	if newest := s.Snapshots.Newest(); newest != nil {
		kept = newest.Entities
	}
	for next := 0; r.flag(); {
		number := sharedgame.EntityNumber(r.next("an entity's number", next, sharedgame.MaxEntities))
		next = int(number) + 1
		if list, kept, _ = keepUntil(number, list, kept); !r.flag() {
			continue
		}
		own := age
		if r.flag() {
			own = r.unsigned("the age of an entity's base", tick-1)
		}
		var from *entity
		if own == 0 {
			from = baseline(s.entityTable, s.Gamestate.Baselines, number)
		} else if base := s.Snapshots.Get(tick - own); base != nil {
			from = base.find(number)
		}
		if from == nil {
			return list, false
		}
		list = readEntity(r, s.entityTable, number, from, list)
	}
	return append(list, kept...), true
}
