// Package rawtable opens the storage of gopher-lua's tables. What a table costs, and the order in which it is
// walked, depend on private fields, so neither can be metered or saved through the library's own methods.
package rawtable

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// ArrayLimit is the first whole key that is hashed. The library fills the gap below any smaller one with nils.
const ArrayLimit = 1 << 13

func init() { lua.MaxArrayIndex = ArrayLimit }

// Table has the layout of lua.LTable; a test holds the two together.
type Table struct {
	Metatable lua.LValue
	Array     []lua.LValue
	Others    map[lua.LValue]lua.LValue
	Strings   map[string]lua.LValue
	Keys      []lua.LValue       // hashed keys in order of first use, with the deleted ones
	Places    map[lua.LValue]int // the inverse of Keys
}

// Of returns the storage of t.
func Of(t *lua.LTable) *Table { return (*Table)(unsafe.Pointer(t)) }

// New returns an empty table.
func New() *lua.LTable { return &lua.LTable{Metatable: lua.LNil} }

// ArrayIndex tells whether key belongs in the array, and at which index, counted from 1.
func ArrayIndex(key lua.LValue) (int, bool) {
	n, ok := key.(lua.LNumber)
	if !ok || !(n >= 1 && n < ArrayLimit) {
		return 0, false
	}
	return int(n), lua.LNumber(int(n)) == n
}

// Trim drops the nils that end the array, and the room that they leave.
func (t *Table) Trim() {
	n := len(t.Array)
	for n > 0 && t.Array[n-1] == lua.LNil {
		n--
	}
	t.Array = t.Array[:n]
	if cap(t.Array) > 4*n+8 {
		t.Array = append(make([]lua.LValue, 0, 2*n), t.Array...)
	}
}

// AddKey gives a new hashed key the last place in the order.
func (t *Table) AddKey(key lua.LValue) {
	if t.Places == nil {
		t.Places = map[lua.LValue]int{}
	}
	// Left to itself, the library would start with room for 32.
	if t.Strings == nil {
		t.Strings = map[string]lua.LValue{}
	}
	if t.Others == nil {
		t.Others = map[lua.LValue]lua.LValue{}
	}
	t.Places[key] = len(t.Keys)
	t.Keys = append(t.Keys, key)
}

// Sweep forgets the deleted keys of table once they outnumber the others.
func Sweep(table *lua.LTable) {
	t := Of(table)
	if len(t.Keys) <= 2*(len(t.Strings)+len(t.Others))+8 {
		return
	}
	old := *table
	*t = Table{Metatable: t.Metatable, Array: t.Array}
	for _, key := range Of(&old).Keys {
		if value := old.RawGetH(key); value != lua.LNil {
			t.AddKey(key)
			table.RawSetH(key, value)
		}
	}
}
