package sandbox

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/fxamacker/cbor/v2"
	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/script/sandbox/rawtable"
)

var errRunning = errors.New("a script is running")

// Save returns the machine's state. Equal states give equal snapshots. It fails during a call, and if scripts
// hold a host function or userdata that was not registered.
func (m *Machine) Save() (*Snapshot, error) {
	if m.nesting > 0 {
		return nil, errRunning
	}
	s := saver{m: m}
	out := &Snapshot{LastRef: m.lastRef, LastLabel: m.lastLabel, Kept: uint32(min(m.meter.kept, MaxMemory)), Fresh: uint32(m.meter.fresh)}
	out.Baseline = m.baseline
	s.values([]lua.LValue{m.globals, m.loaded, m.stringMethods})
	for _, ref := range slices.Sorted(maps.Keys(m.held)) {
		out.Held = append(out.Held, HeldValue{ref, s.value(m.held[ref])})
	}
	// The lists grow while they are walked, so a chain of any length needs no recursion.
	for {
		if i := len(out.Tables); i < len(s.tables.list) {
			out.Tables = append(out.Tables, s.table(s.tables.list[i]))
		} else if i := len(out.Closures); i < len(s.closures.list) {
			out.Closures = append(out.Closures, s.closure(s.closures.list[i]))
		} else if i := len(out.Upvalues); i < len(s.upvalues.list) {
			out.Upvalues = append(out.Upvalues, s.value(s.upvalues.list[i].Value()))
		} else {
			break
		}
	}
	if s.err != nil {
		return nil, s.err
	}
	for _, source := range s.sources.list {
		out.Sources = append(out.Sources, Source{cbor.ByteString(source.path), cbor.ByteString(source.text)})
	}
	out.Strings, out.Handles = s.strings.list, s.handles.list
	return out, nil
}

// numbering numbers things in the order in which they are first met.
type numbering[T comparable] struct {
	list    []T
	numbers map[T]uint64
}

func (n *numbering[T]) number(thing T) uint64 {
	number, known := n.numbers[thing]
	if !known {
		if n.numbers == nil {
			n.numbers = map[T]uint64{}
		}
		number = uint64(len(n.list))
		n.list, n.numbers[thing] = append(n.list, thing), number
	}
	return number
}

type saver struct {
	m        *Machine
	sources  numbering[*source]
	strings  numbering[cbor.ByteString]
	tables   numbering[*lua.LTable]
	closures numbering[*lua.LFunction]
	upvalues numbering[*lua.Upvalue]
	handles  numbering[Handle]
	err      error
}

func (s *saver) value(value lua.LValue) Value {
	switch v := value.(type) {
	case nil, *lua.LNilType:
		return Value{}
	case lua.LBool:
		if v {
			return Value{kindBool, 1}
		}
		return Value{kindBool, 0}
	case lua.LNumber:
		return Value{kindNumber, math.Float64bits(float64(v))}
	case lua.LString:
		return Value{kindString, s.strings.number(cbor.ByteString(v))}
	case *lua.LTable:
		return Value{kindTable, s.tables.number(v)}
	case *lua.LFunction:
		return Value{kindClosure, s.closures.number(v)}
	}
	h, ok := handleOf(value)
	if !ok {
		s.err = fmt.Errorf("scripts hold a %s that is no handle", value.Type())
		return Value{}
	}
	return Value{kindHandle, s.handles.number(Handle{h.kind.name, h.id})}
}

func (s *saver) values(values []lua.LValue) []Value {
	saved := make([]Value, len(values))
	for i, value := range values {
		saved[i] = s.value(value)
	}
	return saved
}

func (s *saver) table(table *lua.LTable) Table {
	t := rawtable.Of(table)
	saved := Table{s.value(t.Metatable), s.values(t.Array), s.values(t.Keys), make([]Value, len(t.Keys)), s.m.labels[table]}
	for i, key := range t.Keys {
		saved.Values[i] = s.value(table.RawGetH(key))
	}
	return saved
}

func (s *saver) closure(function *lua.LFunction) Closure {
	saved := Closure{Label: s.m.labels[function]}
	for _, upvalue := range function.Upvalues {
		saved.Upvalues = append(saved.Upvalues, uint32(s.upvalues.number(upvalue)))
	}
	if origin, ok := s.m.origins[function.Proto]; ok {
		saved.Source, saved.Function = uint32(s.sources.number(origin.source)), uint32(origin.index)
		return saved
	}
	if len(function.Upvalues) > 0 {
		function, _ = function.Upvalues[0].Value().(*lua.LFunction) // see matchIterator
	}
	if saved.Host = s.m.names[function]; saved.Host == "" {
		s.err = errors.New("scripts hold a host function that was not registered")
	}
	return saved
}
