package sandbox

import (
	"errors"
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/script/sandbox/rawtable"
)

// Restore replaces the machine's state with snapshot, and runs no Lua. The host must have registered its
// functions and kinds of handle. After an error the machine is as it was.
func (m *Machine) Restore(snapshot *Snapshot) error {
	if m.nesting > 0 {
		return errRunning
	}
	r := restorer{m: m, in: snapshot, state: newState()}
	if err := r.restore(); err != nil {
		return fmt.Errorf("saved Lua state: %w", err)
	}
	m.state = r.state
	m.stringMeta.RawSetString("__index", m.stringMethods)
	m.meter.kept, m.meter.fresh = int(snapshot.Kept), int(snapshot.Fresh)
	return nil
}

type restorer struct {
	m  *Machine
	in *Snapshot
	state
	sources  []*source
	objects  [kindHandle + 1][]lua.LValue // by Kind
	upvalues []*lua.Upvalue
	err      error // of the last bad value
}

func (r *restorer) restore() error {
	if err := r.createObjects(); err != nil {
		return err
	}
	for i, saved := range r.in.Tables {
		if err := r.fillTable(r.objects[kindTable][i].(*lua.LTable), saved); err != nil {
			return fmt.Errorf("table %d: %w", i, err)
		}
	}
	for i, saved := range r.in.Upvalues {
		r.upvalues[i].SetValue(r.value(saved))
	}
	for _, held := range r.in.Held {
		if held.Ref == 0 || held.Ref > r.in.LastRef {
			return fmt.Errorf("reference %d was never given out", held.Ref)
		}
		r.held[held.Ref] = r.value(held.Value)
	}
	r.lastRef, r.lastLabel, r.baseline = r.in.LastRef, r.in.LastLabel, r.in.Baseline
	return r.err
}

// createObjects makes all that a value can refer to, still empty.
func (r *restorer) createObjects() error {
	add := func(kind Kind, object lua.LValue, label uint64) {
		r.objects[kind] = append(r.objects[kind], object)
		if label != 0 {
			r.labels[object] = label
		}
	}
	r.objects[kindNil], r.objects[kindBool] = []lua.LValue{lua.LNil}, []lua.LValue{lua.LFalse, lua.LTrue}
	for _, saved := range r.in.Sources {
		source, err := r.addSource(string(saved.Path), string(saved.Text), &r.m.hooks)
		if err != nil {
			return err
		}
		r.sources = append(r.sources, source)
	}
	for _, text := range r.in.Strings {
		add(kindString, lua.LString(text), 0)
	}
	for _, saved := range r.in.Handles {
		kind := r.m.kinds[saved.Kind]
		if kind == nil {
			return fmt.Errorf("unknown kind of handle %q", saved.Kind)
		}
		add(kindHandle, kind.Value(saved.ID), 0)
	}
	roots := []**lua.LTable{&r.globals, &r.loaded, &r.stringMethods}
	if len(r.in.Tables) < len(roots) {
		return errors.New("the globals are missing")
	}
	for i, saved := range r.in.Tables {
		table := rawtable.New()
		add(kindTable, table, saved.Label)
		if i < len(roots) {
			*roots[i] = table
		}
	}
	for range r.in.Upvalues {
		r.upvalues = append(r.upvalues, new(lua.Upvalue))
	}
	for i, saved := range r.in.Closures {
		function, err := r.closure(saved)
		if err != nil {
			return fmt.Errorf("function %d: %w", i, err)
		}
		add(kindClosure, function, saved.Label)
	}
	return nil
}

func (r *restorer) closure(saved Closure) (*lua.LFunction, error) {
	function := &lua.LFunction{Env: r.globals}
	for _, i := range saved.Upvalues {
		if int(i) >= len(r.upvalues) {
			return nil, fmt.Errorf("there is no upvalue %d", i)
		}
		function.Upvalues = append(function.Upvalues, r.upvalues[i])
	}
	if saved.Host != "" {
		original := r.m.functions[saved.Host]
		switch {
		case original == nil:
			return nil, fmt.Errorf("unknown host function %q", saved.Host)
		case len(saved.Upvalues) == 0:
			return original, nil
		case saved.Host != matchIterator:
			return nil, fmt.Errorf("host function %q has upvalues", saved.Host)
		}
		function.IsG, function.GFunction = true, original.GFunction
		return function, nil
	}
	if int(saved.Source) >= len(r.sources) || int(saved.Function) >= len(r.sources[saved.Source].protos) {
		return nil, fmt.Errorf("there is no function %d in source %d", saved.Function, saved.Source)
	}
	function.Proto = r.sources[saved.Source].protos[saved.Function]
	if want := int(function.Proto.NumUpvalues); len(saved.Upvalues) != want {
		return nil, fmt.Errorf("%d upvalues instead of %d", len(saved.Upvalues), want)
	}
	return function, nil
}

func (r *restorer) fillTable(table *lua.LTable, saved Table) error {
	switch {
	case saved.Metatable.Kind != kindNil && saved.Metatable.Kind != kindTable:
		return errors.New("its metatable is no table")
	case len(saved.Array) >= rawtable.ArrayLimit:
		return errors.New("its array is too long")
	case len(saved.Keys) != len(saved.Values):
		return fmt.Errorf("%d keys for %d values", len(saved.Keys), len(saved.Values))
	}
	t := rawtable.Of(table)
	t.Metatable = r.value(saved.Metatable)
	t.Array = make([]lua.LValue, len(saved.Array))
	for i, value := range saved.Array {
		t.Array[i] = r.value(value)
	}
	for i, savedKey := range saved.Keys {
		key := r.value(savedKey)
		_, repeated := t.Places[key]
		if _, inArray := rawtable.ArrayIndex(key); inArray || repeated || !validKey(key) {
			return fmt.Errorf("key %d is invalid", i)
		}
		t.AddKey(key)
		table.RawSetH(key, r.value(saved.Values[i]))
	}
	return nil
}

func (r *restorer) value(saved Value) lua.LValue {
	if saved.Kind == kindNumber {
		return lua.LNumber(math.Float64frombits(saved.Data))
	}
	if int(saved.Kind) >= len(r.objects) || saved.Data >= uint64(len(r.objects[saved.Kind])) {
		r.err = fmt.Errorf("there is no value %d of kind %d", saved.Data, saved.Kind)
		return lua.LNil
	}
	return r.objects[saved.Kind][saved.Data]
}
