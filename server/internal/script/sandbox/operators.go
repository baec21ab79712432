package sandbox

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/script/sandbox/compile"
	"glint/server/internal/script/sandbox/rawtable"
)

func (m *Machine) openOperators() {
	m.hooks = compile.Hooks{
		compile.Concat: goFunction(m.concat),
		compile.Set:    goFunction(m.set),
		compile.Length: goFunction(m.lengthOf),
		compile.Key: goFunction(func(L *lua.LState) int {
			m.checkKey(L.Get(1))
			m.Spend(hashCost(L.Get(1)))
			return 1
		}),
		compile.Modulo: goFunction(m.arithmetic("__mod", m.modulo)),
		compile.Bound: goFunction(func(L *lua.LState) int {
			if s, isText := L.Get(1).(lua.LString); isText {
				if n, ok := m.AsNumber(s); ok {
					return giveNumber(L, n)
				}
			}
			return 1
		}),
		compile.Created: goFunction(m.created),
		compile.Values: goFunction(func(L *lua.LState) int {
			m.payForArguments(L)
			return L.GetTop()
		}),
	}

	// The interpreter would convert a string of any length for the price of one instruction.
	m.stringMeta = fill(rawtable.New(), "string:", Functions{
		"__add": m.arithmetic("__add", func(a, b float64) float64 { return a + b }),
		"__sub": m.arithmetic("__sub", func(a, b float64) float64 { return a - b }),
		"__mul": m.arithmetic("__mul", func(a, b float64) float64 { return a * b }),
		"__div": m.arithmetic("__div", func(a, b float64) float64 { return a / b }),
		"__pow": m.arithmetic("__pow", math.Pow),
		"__unm": m.arithmetic("__unm", func(a, _ float64) float64 { return -a }),
	}, m.register)
	m.stringMeta.RawSetString("__metatable", lua.LFalse)
	m.threads[0].SetMetatable(lua.LString(""), m.stringMeta)
}

func (m *Machine) arithmetic(event string, operation func(a, b float64) float64) lua.LGFunction {
	return func(L *lua.LState) int {
		left, right := L.Get(1), L.Get(L.GetTop())
		a, leftOK := m.AsNumber(left)
		b, rightOK := m.AsNumber(right)
		if leftOK && rightOK {
			return give(L, lua.LNumber(operation(a, b)))
		}
		for _, operand := range [...]lua.LValue{left, right} {
			if handler := L.GetMetaField(operand, event); handler != lua.LNil && operand.Type() != lua.LTString {
				return give(L, invoke(L, handler, left, right))
			}
		}
		m.Raise("attempt to perform arithmetic on a %s and a %s", left.Type(), right.Type())
		return 0
	}
}

// invoke calls function, unprotected, for one result.
func invoke(L *lua.LState, function lua.LValue, args ...lua.LValue) lua.LValue {
	L.Push(function)
	L.Call(give(L, args...), 1)
	result := L.Get(-1)
	L.Pop(1)
	return result
}

func (m *Machine) created(L *lua.LState) int {
	object := L.Get(1)
	m.Allocate(shallowSize(object))
	if table, ok := object.(*lua.LTable); ok {
		rawtable.Of(table).Trim()
	}
	return 1
}

func (m *Machine) set(L *lua.LState) int {
	object, key, value := L.Get(1), L.Get(2), L.Get(3)
	for range lua.MaxTableGetLoop {
		table, isTable := object.(*lua.LTable)
		handler := L.GetMetaField(object, "__newindex")
		switch {
		case isTable && (handler == lua.LNil || table.RawGet(key) != lua.LNil):
			m.rawSet(table, key, value)
			return 0
		case handler == lua.LNil:
			m.Raise("attempt to set '%.40s' in a %s value", m.plainText(key), object.Type())
		case handler.Type() == lua.LTFunction:
			invoke(L, handler, object, key, value)
			return 0
		}
		m.Spend(hashCost(key))
		object = handler
	}
	m.Raise("'__newindex' chain is too long")
	return 0
}

func (m *Machine) lengthOf(L *lua.LState) int {
	value := L.Get(1)
	if s, ok := value.(lua.LString); ok {
		return give(L, lua.LNumber(len(s)))
	}
	if handler := L.GetMetaField(value, "__len"); handler != lua.LNil {
		return give(L, invoke(L, handler, value))
	}
	table, ok := value.(*lua.LTable)
	if !ok {
		m.Raise("attempt to get the length of a %s value", value.Type())
	}
	return give(L, lua.LNumber(m.length(table)))
}

// concat folds its arguments from the right, each run of strings and numbers at once.
func (m *Machine) concat(L *lua.LState) int {
	for top := L.GetTop(); top > 1; top = L.GetTop() {
		first := top + 1
		for first > 1 && lua.LVCanConvToString(L.Get(first-1)) {
			first--
		}
		var result lua.LValue
		if first < top {
			parts := make([]string, 0, 8)
			for i := first; i <= top; i++ {
				text, _ := AsText(L.Get(i))
				parts = append(parts, text)
			}
			result = m.join(parts, "")
		} else {
			first = top - 1
			result = m.concatObjects(L, L.Get(first), L.Get(top))
		}
		L.SetTop(first)
		L.Replace(first, result)
	}
	return 1
}

func (m *Machine) concatObjects(L *lua.LState, left, right lua.LValue) lua.LValue {
	handler := L.GetMetaField(left, "__concat")
	if handler == lua.LNil {
		handler = L.GetMetaField(right, "__concat")
	}
	if handler == lua.LNil {
		if lua.LVCanConvToString(left) {
			left = right
		}
		m.Raise("attempt to concatenate a %s value", left.Type())
	}
	return invoke(L, handler, left, right)
}

func (m *Machine) join(parts []string, separator string) lua.LString {
	length := len(separator) * max(len(parts)-1, 0)
	for _, part := range parts {
		length += len(part)
	}
	m.Spend(2 * len(parts))
	m.allocateString(length)
	return lua.LString(strings.Join(parts, separator))
}
