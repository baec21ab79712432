package sandbox

import (
	"iter"
	"math"

	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/script/sandbox/rawtable"
)

// rawSet is the one way in which scripts change a table, globals apart.
func (m *Machine) rawSet(table *lua.LTable, key, value lua.LValue) {
	t := rawtable.Of(table)
	if i, ok := rawtable.ArrayIndex(key); ok {
		if i > len(t.Array) {
			if value == lua.LNil {
				return
			}
			m.Allocate(elementSize * (i - len(t.Array)))
			for len(t.Array) < i {
				t.Array = append(t.Array, lua.LNil)
			}
		}
		if t.Array[i-1] = value; value == lua.LNil {
			t.Trim()
		}
		return
	}
	m.checkKey(key)
	m.Spend(hashCost(key))
	if _, known := t.Places[key]; !known {
		if value == lua.LNil {
			return
		}
		rawtable.Sweep(table)
		if len(t.Keys) == 0 {
			m.Allocate(hashSize)
		}
		m.Allocate(entrySize)
		t.AddKey(key)
	}
	table.RawSetH(key, value)
}

// Put adds a key that table lacks. The script pays when the table is handed to it.
func Put(table *lua.LTable, key, value lua.LValue) {
	if _, inArray := rawtable.ArrayIndex(key); !inArray {
		rawtable.Of(table).AddKey(key)
	}
	table.RawSet(key, value)
}

// Pairs yields what pairs would, at the running script's cost. The loop must not add keys.
func (m *Machine) Pairs(table *lua.LTable) iter.Seq2[lua.LValue, lua.LValue] {
	return func(yield func(key, value lua.LValue) bool) {
		t := rawtable.Of(table)
		m.Spend(len(t.Array) + len(t.Keys))
		for i, value := range t.Array {
			if value != lua.LNil && !yield(lua.LNumber(i+1), value) {
				return
			}
		}
		for _, key := range t.Keys {
			if value := table.RawGetH(key); value != lua.LNil && !yield(key, value) {
				return
			}
		}
	}
}

func (m *Machine) checkKey(key lua.LValue) {
	if !validKey(key) {
		m.Raise("table index is nil or NaN")
	}
}

func validKey(key lua.LValue) bool {
	n, isNumber := key.(lua.LNumber)
	return orNil(key) != lua.LNil && (!isNumber || !math.IsNaN(float64(n)))
}

func element(table *lua.LTable, i int) lua.LValue {
	if i >= 1 && i < rawtable.ArrayLimit {
		return table.RawGetInt(i)
	}
	return table.RawGetH(lua.LNumber(i))
}

// length returns a border of table, which may lie beyond its array.
func (m *Machine) length(table *lua.LTable) int {
	rawtable.Of(table).Trim()
	present := len(rawtable.Of(table).Array)
	if present < rawtable.ArrayLimit-1 {
		return present
	}
	absent := present + 1 + len(rawtable.Of(table).Others)
	if element(table, absent) != lua.LNil {
		return m.firstGap(table, present)
	}
	for absent-present > 1 {
		m.Spend(1)
		if middle := (present + absent) / 2; element(table, middle) == lua.LNil {
			absent = middle
		} else {
			present = middle
		}
	}
	return present
}

// firstGap returns the last index of the run of elements that follows from.
func (m *Machine) firstGap(table *lua.LTable, from int) int {
	for ; element(table, from+1) != lua.LNil; from++ {
		m.Spend(1)
	}
	return from
}

// next walks the array, and then the other keys in the order of their first use.
func (m *Machine) next(L *lua.LState) int {
	table, key := L.CheckTable(1), L.Get(2)
	t := rawtable.Of(table)
	place := 0
	if i, inArray := rawtable.ArrayIndex(key); inArray || key == lua.LNil {
		for ; i < len(t.Array); i++ {
			if t.Array[i] != lua.LNil {
				return give(L, lua.LNumber(i+1), t.Array[i])
			}
			m.Spend(1)
		}
	} else if last, known := t.Places[key]; known {
		place = last + 1
	} else {
		m.Raise("invalid key to 'next'")
	}
	for _, key := range t.Keys[place:] {
		m.Spend(hashCost(key))
		if value := table.RawGetH(key); value != lua.LNil {
			return give(L, key, value)
		}
	}
	return give(L, lua.LNil)
}

func hashCost(key lua.LValue) int {
	s, _ := key.(lua.LString)
	return 1 + len(s)/(16*bytesPerStep)
}
