package sandbox

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (m *Machine) openString() {
	m.register(matchIterator, m.nextMatch)
	m.stringMethods = m.standardLibrary("string", Functions{
		"byte":    m.bytesOf,
		"char":    m.fromBytes,
		"find":    func(L *lua.LState) int { return m.find(L, true) },
		"format":  m.format,
		"gmatch":  m.gmatch,
		"gsub":    m.gsub,
		"len":     func(L *lua.LState) int { return give(L, lua.LNumber(len(CheckText(L, 1)))) },
		"lower":   m.transform(func(b []byte) { swapCase(b, 'A', 'Z') }),
		"match":   func(L *lua.LState) int { return m.find(L, false) },
		"rep":     m.repeat,
		"reverse": m.transform(slices.Reverse),
		"sub": func(L *lua.LState) int {
			return give(L, m.newString(substring(CheckText(L, 1), m.integer(L, 2), m.integerOr(L, 3, -1))))
		},
		"upper": m.transform(func(b []byte) { swapCase(b, 'a', 'z') }),
	})
	m.stringMeta.RawSetString("__index", m.stringMethods)
}

// position counts a negative i from the end of s.
func position(s string, i int) int {
	if i < 0 {
		return len(s) + i + 1
	}
	return i
}

func substring(s string, first, last int) string {
	first, last = max(position(s, first), 1), min(position(s, last), len(s))
	if first > last {
		return ""
	}
	return s[first-1 : last]
}

func (m *Machine) bytesOf(L *lua.LState) int {
	first := m.integerOr(L, 2, 1)
	part := substring(CheckText(L, 1), first, m.integerOr(L, 3, first))
	m.Spend(len(part))
	for _, b := range []byte(part) {
		L.Push(lua.LNumber(b))
	}
	return len(part)
}

func (m *Machine) fromBytes(L *lua.LState) int {
	bytes := make([]byte, L.GetTop())
	for i := range bytes {
		code := m.integer(L, i+1)
		if code < 0 || code > 255 {
			L.ArgError(i+1, "value out of range")
		}
		bytes[i] = byte(code)
	}
	return give(L, m.newString(string(bytes)))
}

func (m *Machine) transform(change func([]byte)) lua.LGFunction {
	return func(L *lua.LState) int {
		bytes := []byte(CheckText(L, 1))
		m.allocateString(len(bytes))
		change(bytes)
		return give(L, lua.LString(bytes))
	}
}

func swapCase(bytes []byte, first, last byte) {
	for i, b := range bytes {
		if b >= first && b <= last {
			bytes[i] ^= 'a' ^ 'A'
		}
	}
}

func (m *Machine) repeat(L *lua.LState) int {
	text, count, separator := CheckText(L, 1), min(m.integer(L, 2), MaxString+2), L.OptString(3, "")
	if count <= 0 {
		return give(L, lua.LString(""))
	}
	m.allocateString(count*len(text) + (count-1)*len(separator))
	return give(L, lua.LString(strings.Repeat(text+separator, count-1)+text))
}

// builder makes a string of a length that is not known beforehand.
type builder struct {
	m    *Machine
	text strings.Builder
}

func (b *builder) add(part string) {
	b.m.checkLength(b.text.Len() + len(part))
	b.m.Spend(1 + len(part)/bytesPerStep)
	b.text.WriteString(part)
}

func (b *builder) finish() lua.LString { return b.m.newString(b.text.String()) }
