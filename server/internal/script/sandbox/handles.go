package sandbox

import (
	"maps"
	"weak"

	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/script/sandbox/rawtable"
)

// A HandleKind is a type of userdata that is no more than a number to the host, and is saved as that number.
type HandleKind struct {
	name      string
	metatable *lua.LTable
	values    map[uint64]weak.Pointer[lua.LUserData]
	sweepAt   int
}

type handle struct {
	kind *HandleKind
	id   uint64
}

// HandleKind registers a kind of handle with its metamethods, which scripts can neither see nor change.
func (m *Machine) HandleKind(name string, metamethods Functions) *HandleKind {
	kind := &HandleKind{
		name:      name,
		metatable: fill(rawtable.New(), name+":", metamethods, m.Function),
		values:    map[uint64]weak.Pointer[lua.LUserData]{},
	}
	kind.metatable.RawSetString("__metatable", lua.LString(name))
	m.kinds[name] = kind
	return kind
}

// Value returns the one value for id, so that equal handles are equal in Lua and are the same key in a table.
func (k *HandleKind) Value(id uint64) lua.LValue {
	if value := k.values[id].Value(); value != nil {
		return value
	}
	if len(k.values) >= k.sweepAt {
		maps.DeleteFunc(k.values, func(_ uint64, p weak.Pointer[lua.LUserData]) bool { return p.Value() == nil })
		k.sweepAt = 2*len(k.values) + 64
	}
	value := &lua.LUserData{Value: handle{k, id}, Metatable: k.metatable}
	k.values[id] = weak.Make(value)
	return value
}

// ID returns the number of a handle of this kind.
func (k *HandleKind) ID(value lua.LValue) (uint64, bool) {
	if h, ok := handleOf(value); ok && h.kind == k {
		return h.id, true
	}
	return 0, false
}

func handleOf(value lua.LValue) (h handle, ok bool) {
	if data, isData := value.(*lua.LUserData); isData {
		h, ok = data.Value.(handle)
	}
	return h, ok
}
