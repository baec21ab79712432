package sandbox

import (
	"sort"

	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/script/sandbox/rawtable"
)

func (m *Machine) openTable() {
	m.standardLibrary("table", Functions{
		"concat": m.concatElements,
		"getn":   func(L *lua.LState) int { return give(L, lua.LNumber(m.length(L.CheckTable(1)))) },
		"insert": m.insert,
		"maxn":   m.largestIndex,
		"remove": m.remove,
		"sort":   m.sort,
		"unpack": m.unpack,
	})
}

func (m *Machine) concatElements(L *lua.LState) int {
	table, separator := L.CheckTable(1), ""
	if L.Get(2) != lua.LNil {
		separator = CheckText(L, 2)
	}
	var parts []string
	for i, last := m.integerOr(L, 3, 1), m.integerOr(L, 4, m.length(table)); i <= last; i++ {
		m.Spend(2)
		text, ok := AsText(element(table, i))
		if !ok {
			m.Raise("invalid value (at index %d) in table for 'concat'", i)
		}
		parts = append(parts, text)
	}
	return give(L, m.join(parts, separator))
}

func (m *Machine) insert(L *lua.LState) int {
	table := L.CheckTable(1)
	end := m.length(table) + 1
	place := end
	switch L.GetTop() {
	case 2:
	case 3:
		if place = m.integer(L, 2); place < 1 {
			L.ArgError(2, "position out of bounds")
		}
	default:
		m.Raise("wrong number of arguments to 'insert'")
	}
	m.Spend(max(end-place, 0))
	for i := end; i > place; i-- {
		m.rawSet(table, lua.LNumber(i), element(table, i-1))
	}
	m.rawSet(table, lua.LNumber(place), L.Get(-1))
	return 0
}

func (m *Machine) remove(L *lua.LState) int {
	table := L.CheckTable(1)
	last := m.length(table)
	place := m.integerOr(L, 2, last)
	if place < 1 || place > last {
		return give(L, lua.LNil)
	}
	removed := element(table, place)
	m.Spend(last - place)
	for i := place; i <= last; i++ {
		m.rawSet(table, lua.LNumber(i), element(table, i+1))
	}
	return give(L, removed)
}

func (m *Machine) largestIndex(L *lua.LState) int {
	table := L.CheckTable(1)
	largest := lua.LNumber(table.Len())
	m.Spend(len(rawtable.Of(table).Keys))
	for key := range rawtable.Of(table).Others {
		if n, ok := key.(lua.LNumber); ok {
			largest = max(largest, n)
		}
	}
	return give(L, largest)
}

// sort is stable, so that the order of equal elements does not depend on Go's algorithm.
func (m *Machine) sort(L *lua.LState) int {
	table, less := L.CheckTable(1), L.OptFunction(2, nil)
	count := m.length(table)
	m.Allocate(slotSize * count)
	values := make([]lua.LValue, count)
	for i := range values {
		values[i] = element(table, i+1)
	}
	sort.SliceStable(values, func(i, j int) bool {
		a, b := values[i], values[j]
		s, _ := a.(lua.LString)
		m.Spend(2 + len(s)/bytesPerStep)
		if less == nil {
			return L.LessThan(a, b)
		}
		return lua.LVAsBool(invoke(L, less, a, b))
	})
	for i, value := range values {
		m.rawSet(table, lua.LNumber(i+1), value)
	}
	return 0
}

func (m *Machine) unpack(L *lua.LState) int {
	table := L.CheckTable(1)
	first, last := m.integerOr(L, 2, 1), m.integerOr(L, 3, m.length(table))
	count := max(last-first+1, 0)
	m.Spend(count)
	for i := range count {
		L.Push(element(table, first+i))
	}
	return count
}
