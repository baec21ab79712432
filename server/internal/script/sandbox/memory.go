package sandbox

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/script/sandbox/rawtable"
)

// About what gopher-lua's objects take, in bytes.
const (
	slotSize    = 16
	elementSize = 32 // a slot in an array, with room to grow
	entrySize   = 128
	objectSize  = 96
	hashSize    = 640 // the maps of a table that has any entry
	upvalueSize = 64
)

// shallowSize is the size of value without the values that it refers to.
func shallowSize(value lua.LValue) int {
	switch v := value.(type) {
	case lua.LString:
		return slotSize + len(v)
	case *lua.LTable:
		t := rawtable.Of(v)
		return objectSize + elementSize*len(t.Array) + entrySize*len(t.Keys) + hashSize*min(len(t.Keys), 1)
	case *lua.LFunction:
		return objectSize + upvalueSize*len(v.Upvalues)
	case *lua.LUserData:
		return objectSize
	}
	return 0
}

// census returns the size of all that scripts can reach. A string counts once for each place that holds it,
// because whether two places share their bytes does not survive a save.
func (m *Machine) census() int {
	size := entrySize * len(m.held)
	seen := m.walk(func(value lua.LValue) { size += shallowSize(value) })
	maps.DeleteFunc(m.labels, func(object lua.LValue, _ uint64) bool { return !seen[object] })
	return size
}

// walk visits all that scripts can reach, in a fixed order, and returns the tables and functions.
// Those are visited once, and before what they hold is read; other values once for each place.
func (m *Machine) walk(each func(lua.LValue)) map[lua.LValue]bool {
	seen := map[lua.LValue]bool{}
	var pending []lua.LValue
	visit := func(values ...lua.LValue) {
		for _, value := range values {
			switch value.(type) {
			case *lua.LTable, *lua.LFunction:
				if seen[value] {
					continue
				}
				seen[value] = true
				pending = append(pending, value)
			}
			each(value)
		}
	}
	visit(m.globals, m.loaded, m.stringMethods)
	for _, ref := range slices.Sorted(maps.Keys(m.held)) {
		visit(m.held[ref])
	}
	for len(pending) > 0 {
		object := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch v := object.(type) {
		case *lua.LTable:
			visit(v.Metatable)
			visit(rawtable.Of(v).Array...)
			for _, key := range rawtable.Of(v).Keys {
				visit(key, v.RawGetH(key))
			}
		case *lua.LFunction:
			for _, upvalue := range v.Upvalues {
				visit(upvalue.Value())
			}
		}
	}
	return seen
}
