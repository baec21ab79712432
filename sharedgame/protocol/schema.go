package protocol

import (
	"fmt"
	"math"
	"slices"
)

// The limits of a schema.
const (
	maxFields    = 1024 // in a table
	maxFieldName = 128
)

// hasSteps marks the kind of a field whose steps follow.
const hasSteps = 0x80

// AppendSchema appends the names and kinds of the fields of an entity, a player and an effect, in the order in which
// this release writes them. Kept with recorded messages, it lets other releases read those.
func AppendSchema(buf []byte) []byte {
	w := bitWriter{buf: buf}
	entityTable.writeSchema(&w)
	playerTable.writeSchema(&w)
	effectTable.writeSchema(&w)
	return w.finish()
}

// NewRecordedStream returns a stream for the messages of the release whose AppendSchema gave schema, whatever
// its Version. Fields are matched by name and kind: unknown ones are skipped, and missing ones are zero.
func NewRecordedStream(schema []byte) (*Stream, error) {
	r := bitReader{data: schema}
	s := &Stream{recorded: true}
	s.entityTable = entityTable.readSchema(&r)
	s.playerTable = playerTable.readSchema(&r)
	if r.left() >= 8 { // more than padding
		s.effectTable = effectTable.readSchema(&r)
	}
	if err := r.finish(); err != nil {
		return nil, fmt.Errorf("field tables: %w", err)
	}
	return s, nil
}

func (t *table[T]) writeSchema(w *bitWriter) {
	w.unsigned(int64(len(t.fields)))
	for _, f := range t.fields {
		w.text(f.name)
		if f.steps.size == 0 {
			w.bits(uint64(f.kind), 8)
			continue
		}
		w.bits(uint64(f.kind)|hasSteps, 8)
		w.float(math.Float32bits(f.steps.size))
		w.unsigned(int64(f.steps.order))
	}
}

// readSchema returns a table that reads into a T what the recorded table wrote.
func (t *table[T]) readSchema(r *bitReader) *table[T] {
	recorded := &table[T]{}
	for range r.unsigned("the number of fields", maxFields) {
		name := r.text(maxFieldName)
		kind, code := readKind(r)
		if recorded.find(name) >= 0 {
			r.fail(fmt.Sprintf("field %q comes twice", name))
			break
		}
		f := field[T]{name: name, kind: kind}
		if i := t.find(name); i >= 0 && t.fields[i].kind == kind {
			f = t.fields[i]
		}
		f.steps = code
		recorded.fields = append(recorded.fields, f)
	}
	return recorded
}

func readKind(r *bitReader) (kind fieldKind, code steps) {
	const maxStep, maxOrder = 1 << 15, 8
	written := r.bits(8)
	kind = fieldKind(r.within("a field's kind", int64(written&^hasSteps), int64(kindInteger), int64(kindFloat)))
	if written&hasSteps != 0 {
		code = steps{math.Float32frombits(r.float("a field's step")), int(r.unsigned("the order of a field's code", maxOrder))}
		if code.size <= 0 || code.size > maxStep {
			r.fail(fmt.Sprintf("a field's step is %v", code.size))
		}
	}
	return kind, code
}

func (t *table[T]) find(name string) int {
	return slices.IndexFunc(t.fields, func(f field[T]) bool { return f.name == name })
}
