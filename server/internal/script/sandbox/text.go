package sandbox

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// AsText returns a string, or a number as Lua writes it.
func AsText(value lua.LValue) (string, bool) {
	switch v := value.(type) {
	case lua.LString:
		return string(v), true
	case lua.LNumber:
		switch n := float64(v); {
		case isWhole(n):
			return strconv.FormatInt(int64(n), 10), true
		case math.IsInf(n, 0) || math.IsNaN(n):
			return strings.ToLower(strings.TrimPrefix(fmt.Sprint(n), "+")), true
		default:
			return strconv.FormatFloat(n, 'g', 14, 64), true
		}
	}
	return "", false
}

// CheckText returns argument i of a host function, which must be a string or a number.
func CheckText(L *lua.LState, i int) string {
	text, ok := AsText(L.Get(i))
	if !ok {
		L.TypeError(i, lua.LTString)
	}
	return text
}

func (m *Machine) toText(L *lua.LState, value lua.LValue) string {
	handler := L.GetMetaField(value, "__tostring")
	if handler == lua.LNil {
		return m.plainText(value)
	}
	text, ok := AsText(invoke(L, handler, value))
	if !ok {
		m.Raise("'__tostring' must return a string")
	}
	return text
}

// plainText numbers tables and functions in the order in which they are first shown.
func (m *Machine) plainText(value lua.LValue) string {
	if text, ok := AsText(value); ok {
		return text
	}
	if h, ok := handleOf(value); ok {
		return fmt.Sprintf("%s: %d", h.kind.name, h.id)
	}
	if value == lua.LNil || value.Type() == lua.LTBool {
		return value.String()
	}
	if m.labels[value] == 0 {
		m.Allocate(entrySize)
		m.lastLabel++
		m.labels[value] = m.lastLabel
	}
	return fmt.Sprintf("%s: %d", value.Type(), m.labels[value])
}

// newString pays for a copy of text, which then keeps no larger string alive.
func (m *Machine) newString(text string) lua.LString {
	m.allocateString(len(text))
	return lua.LString(strings.Clone(text))
}
