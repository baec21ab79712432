package game

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"

	"glint/sharedgame"
)

// journalLength is how many records are kept.
const journalLength = 128

// journal is a ring of the latest uses and signals, for developers. It is not saved.
type journal struct {
	records [journalLength]Record
	count   int
}

// Record says what fired what.
type Record struct {
	At               sharedgame.Time
	From, To         Handle
	FromName, ToName string // a targetname, or else a classname; "" for a sender that is gone
	What             string // a use's type, a signal's name, or "remove"
}

func (r Record) String() string {
	if r.From == r.To {
		return fmt.Sprintf("%.3f %s #%d: %s", r.At.Seconds(), r.ToName, r.To.Slot, r.What)
	}
	return fmt.Sprintf("%.3f %s #%d -> %s #%d: %s", r.At.Seconds(), cmp.Or(r.FromName, "?"), r.From.Slot, r.ToName, r.To.Slot, r.What)
}

func (w *World) record(from Handle, to *Entity, what string) {
	r := Record{At: w.Time(), From: from, To: to.Handle(), ToName: cmp.Or(to.Targetname, to.Classname), What: what}
	if sender := w.Entity(from); sender != nil {
		r.FromName = cmp.Or(sender.Targetname, sender.Classname)
	}
	w.journal.records[w.journal.count%journalLength] = r
	w.journal.count++
}

// Journal returns the latest uses and signals, the oldest first.
func (w *World) Journal() []Record {
	var records []Record
	for i := max(w.journal.count-journalLength, 0); i < w.journal.count; i++ {
		records = append(records, w.journal.records[i%journalLength])
	}
	return records
}

// Describe returns an entity's name, and then a line for each key, flag and wire that it has.
func (w *World) Describe(e *Entity) string {
	var text strings.Builder
	fmt.Fprintln(&text, e)
	class, fields := classes[e.Classname], reflect.ValueOf(w.Get(e.Handle())).Elem()
	shown := map[string]bool{"classname": true, "targetname": true}
	for _, key := range class.keys {
		if value := w.Key(e, key.name); value != "" && !shown[key.name] {
			shown[key.name] = true
			fmt.Fprintf(&text, "  %s %s\n", key.name, value)
		}
	}
	for _, flag := range class.flags {
		if fields.FieldByIndex(flag.index).Bool() {
			fmt.Fprintf(&text, "  %s\n", flag.Name)
		}
	}
	for _, pair := range e.Custom {
		fmt.Fprintf(&text, "  %s %s\n", pair.Key, pair.Value)
	}
	for _, wire := range e.Wires {
		fmt.Fprintf(&text, "  %s: %s %s %g\n", wire.On, wire.Target, wire.Signal, wire.Delay.Seconds())
	}
	return text.String()
}
