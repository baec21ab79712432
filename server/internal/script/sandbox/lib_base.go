package sandbox

import (
	"io"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (m *Machine) openBase() {
	m.SetGlobal("_G", m.globals)
	m.SetGlobal("_VERSION", lua.LString(lua.LuaVersion))
	nextElement := m.register("ipairs:next", func(L *lua.LState) int {
		i := m.integer(L, 2) + 1
		if value := element(L.CheckTable(1), i); value != lua.LNil {
			return give(L, lua.LNumber(i), value)
		}
		return 0
	})
	fill(m.globals, "", Functions{
		"assert":       m.assert,
		"error":        m.throw,
		"getmetatable": func(L *lua.LState) int { return give(L, L.GetMetatable(L.CheckAny(1))) },
		"ipairs":       func(L *lua.LState) int { return give(L, nextElement, L.CheckTable(1), lua.LNumber(0)) },
		"next":         m.next,
		"pairs":        func(L *lua.LState) int { return give(L, m.functions["next"], L.CheckTable(1), lua.LNil) },
		"pcall":        func(L *lua.LState) int { return m.try(L, L.CheckAny(1), nil, arguments(L, 2)) },
		"print":        m.print,
		"rawequal":     func(L *lua.LState) int { return give(L, lua.LBool(L.CheckAny(1) == L.CheckAny(2))) },
		"rawget":       func(L *lua.LState) int { return give(L, L.CheckTable(1).RawGet(L.CheckAny(2))) },
		"rawset": func(L *lua.LState) int {
			m.rawSet(L.CheckTable(1), L.CheckAny(2), L.CheckAny(3))
			return give(L, L.Get(1))
		},
		"select":       m.selectArguments,
		"setmetatable": m.setMetatable,
		"tonumber":     m.toNumber,
		"tostring":     func(L *lua.LState) int { return give(L, m.newString(m.toText(L, L.CheckAny(1)))) },
		"type":         func(L *lua.LState) int { return give(L, lua.LString(L.CheckAny(1).Type().String())) },
		"unpack":       m.unpack,
		"xpcall":       func(L *lua.LState) int { return m.try(L, L.CheckAny(1), L.CheckFunction(2), arguments(L, 3)) },
	}, m.register)
}

func arguments(L *lua.LState, first int) []lua.LValue {
	values := make([]lua.LValue, max(L.GetTop()-first+1, 0))
	for i := range values {
		values[i] = L.Get(first + i)
	}
	return values
}

func (m *Machine) try(L *lua.LState, function lua.LValue, handler *lua.LFunction, args []lua.LValue) int {
	T, thrown := m.protect(function, args)
	succeeded := thrown == nil
	if !succeeded && handler != nil && m.meter.overrun == nil {
		T, thrown = m.protect(handler, []lua.LValue{thrown})
	}
	m.Spend(1) // passes an overrun on
	if thrown != nil {
		return give(L, lua.LFalse, thrown)
	}
	results := arguments(T, 1)
	T.SetTop(0)
	return give(L, lua.LBool(succeeded)) + give(L, results...)
}

func (m *Machine) assert(L *lua.LState) int {
	if !lua.LVAsBool(L.CheckAny(1)) {
		if L.Get(2) == lua.LNil {
			m.Raise("assertion failed!")
		}
		m.throwOwn(L, L.Get(2))
	}
	return L.GetTop()
}

func (m *Machine) throw(L *lua.LState) int {
	value := L.Get(1)
	if message, ok := value.(lua.LString); ok {
		place, _ := placeAt(L, max(m.integerOr(L, 2, 1), 0))
		value = lua.LString(place) + message
	}
	m.throwOwn(L, value)
	return 0
}

// throwOwn keeps a script's message from being taken for one of the interpreter's.
func (m *Machine) throwOwn(L *lua.LState, value lua.LValue) {
	m.own = value
	L.Error(value, 0)
}

func (m *Machine) print(L *lua.LState) int {
	const lineCost = 500 // keeps one call from flooding the console
	var parts []string
	for _, value := range arguments(L, 1) {
		parts = append(parts, m.toText(L, value))
	}
	m.Spend(lineCost)
	_, _ = io.WriteString(m.config.Output, string(m.join(parts, "\t"))+"\n") // a script must not depend on the console
	return 0
}

func (m *Machine) selectArguments(L *lua.LState) int {
	count := L.GetTop() - 1
	if L.Get(1) == lua.LString("#") {
		return give(L, lua.LNumber(count))
	}
	i := m.integer(L, 1)
	if i < 0 {
		i += count + 1
	}
	if i < 1 {
		L.ArgError(1, "index out of range")
	}
	return max(count-i+1, 0)
}

func (m *Machine) setMetatable(L *lua.LState) int {
	table := L.CheckTable(1)
	L.CheckTypes(2, lua.LTNil, lua.LTTable)
	if L.GetMetaField(table, "__metatable") != lua.LNil {
		m.Raise("cannot change a protected metatable")
	}
	table.Metatable = L.Get(2)
	return give(L, table)
}

func (m *Machine) toNumber(L *lua.LState) int {
	if base := m.integerOr(L, 2, 10); base != 10 {
		if base < 2 || base > 36 {
			L.ArgError(2, "base out of range")
		}
		digits := strings.Trim(CheckText(L, 1), whitespace)
		if base == 16 {
			digits = strings.TrimPrefix(strings.ToLower(digits), "0x")
		}
		if n, err := strconv.ParseInt(digits, base, 64); err == nil {
			return give(L, lua.LNumber(n))
		}
	} else if n, ok := m.AsNumber(L.CheckAny(1)); ok {
		return give(L, lua.LNumber(n))
	}
	return give(L, lua.LNil)
}
