package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/script/sandbox/pattern"
)

// search is one use of a pattern, at the script's expense.
type search struct {
	*Machine
	pattern.Matcher
	anchored   bool
	start, end int // of the last match
}

func (m *Machine) newSearch(subject, text string) *search {
	s := &search{Machine: m}
	text, s.anchored = strings.CutPrefix(text, "^")
	s.Matcher = pattern.Matcher{Subject: subject, Pattern: text, Meter: s}
	return s
}

func (s *search) Fail(reason string) { s.Raise("%s", reason) }

// advance finds the first match at or after from.
func (s *search) advance(from int) bool {
	for s.start = from; s.start <= len(s.Subject); s.start++ {
		if s.end = s.MatchAt(s.start); s.end >= 0 || s.anchored {
			return s.end >= 0
		}
	}
	return false
}

// resume is where to look for the match after the last one.
func (s *search) resume() int { return max(s.end, s.start+1) }

// captured returns the captures, or the whole match if the pattern has none.
func (s *search) captured() []lua.LValue {
	if len(s.Captures) == 0 {
		return []lua.LValue{s.newString(s.Subject[s.start:s.end])}
	}
	values := make([]lua.LValue, len(s.Captures))
	for i, capture := range s.Captures {
		if capture.IsPosition {
			values[i] = lua.LNumber(capture.Start + 1)
		} else {
			values[i] = s.newString(s.Subject[capture.Start:capture.End])
		}
	}
	return values
}

func (m *Machine) find(L *lua.LState, wantPlace bool) int {
	subject, text := CheckText(L, 1), CheckText(L, 2)
	from := max(position(subject, m.integerOr(L, 3, 1)), 1) - 1
	if from > len(subject) {
		return give(L, lua.LNil)
	}
	if wantPlace && L.ToBool(4) {
		if i := strings.Index(subject[from:], text); i >= 0 {
			return give(L, lua.LNumber(from+i+1), lua.LNumber(from+i+len(text)))
		}
		return give(L, lua.LNil)
	}
	s := m.newSearch(subject, text)
	if !s.advance(from) {
		return give(L, lua.LNil)
	}
	results := 0
	if wantPlace {
		if results = give(L, lua.LNumber(s.start+1), lua.LNumber(s.end)); len(s.Captures) == 0 {
			return results
		}
	}
	return results + give(L, s.captured()...)
}

// The iterator of gmatch keeps its state in upvalues, so that it can be saved. The first is the registered
// function that it is a copy of.
const matchIterator = "string.gmatch:next"

func (m *Machine) gmatch(L *lua.LState) int {
	original, text := m.functions[matchIterator], CheckText(L, 2)
	if strings.HasPrefix(text, "^") {
		text = "%" + text // here it is no anchor
	}
	iterator := L.NewClosure(original.GFunction, original, lua.LString(CheckText(L, 1)), lua.LString(text), lua.LNumber(0))
	m.Allocate(shallowSize(iterator))
	return give(L, iterator)
}

func (m *Machine) nextMatch(L *lua.LState) int {
	subject, text, from := lua.UpvalueIndex(2), lua.UpvalueIndex(3), lua.UpvalueIndex(4)
	s := m.newSearch(CheckText(L, subject), CheckText(L, text))
	if !s.advance(max(m.integer(L, from), 0)) {
		return give(L, lua.LNil)
	}
	L.Replace(from, lua.LNumber(s.resume()))
	return give(L, s.captured()...)
}

func (m *Machine) gsub(L *lua.LState) int {
	s := m.newSearch(CheckText(L, 1), CheckText(L, 2))
	L.CheckTypes(3, lua.LTString, lua.LTNumber, lua.LTTable, lua.LTFunction)
	limit := m.integerOr(L, 4, len(s.Subject)+1)
	if s.anchored {
		limit = min(limit, 1)
	}
	out := builder{m: m}
	count, copied := 0, 0
	for from := 0; count < limit && s.advance(from); from = s.resume() {
		out.add(s.Subject[copied:s.start])
		s.replace(L, &out, L.Get(3))
		count, copied = count+1, s.end
	}
	out.add(s.Subject[copied:])
	return give(L, out.finish(), lua.LNumber(count))
}

func (s *search) replace(L *lua.LState, out *builder, replacement lua.LValue) {
	var value lua.LValue
	switch r := replacement.(type) {
	case *lua.LTable:
		value = L.GetTable(r, s.captured()[0])
	case *lua.LFunction:
		value = invoke(L, r, s.captured()...)
	default:
		s.expand(out, s.plainText(r))
		return
	}
	text, ok := AsText(value)
	if lua.LVIsFalse(value) {
		text = s.Subject[s.start:s.end]
	} else if !ok {
		s.Raise("invalid replacement value (a %s)", value.Type())
	}
	out.add(text)
}

func (s *search) expand(out *builder, template string) {
	for {
		literal, rest, found := strings.Cut(template, "%")
		if out.add(literal); !found {
			return
		}
		switch {
		case rest == "":
			s.Raise("invalid use of '%%' in replacement string")
		case rest[0] == '0':
			out.add(s.Subject[s.start:s.end])
		case rest[0] < '1' || rest[0] > '9':
			out.add(rest[:1])
		case int(rest[0]-'0') > max(len(s.Captures), 1):
			s.Raise("invalid capture index in replacement string")
		default:
			s.Spend(len(s.Captures))
			out.add(s.plainText(s.captured()[rest[0]-'1']))
		}
		template = rest[1:]
	}
}
