// Package pattern matches Lua's string patterns, and reports its work as it goes so that it can be stopped.
package pattern

import "strings"

const (
	maxCaptures = 32
	maxDepth    = 200
)

// A Meter watches over a match.
type Meter interface {
	// Spend is told of steps of work, and may panic to end the match.
	Spend(steps int)
	// Fail is told what is wrong with the pattern, and must panic.
	Fail(reason string)
}

// A Capture is a part of the subject, or only a place in it for "()".
type Capture struct {
	Start, End int
	IsPosition bool
	open       bool
}

// A Matcher looks for one pattern in one subject.
type Matcher struct {
	Subject, Pattern string
	Meter            Meter
	Captures         []Capture // of the last match
}

// MatchAt returns the end of a match that begins at start, or -1. Anchoring with ^ is the caller's job.
func (m *Matcher) MatchAt(start int) int {
	m.Captures = m.Captures[:0]
	return m.match(start, m.Pattern, 0)
}

func (m *Matcher) match(at int, pattern string, depth int) int {
	if depth > maxDepth {
		m.Meter.Fail("pattern too complex")
	}
	for at >= 0 {
		m.Meter.Spend(1)
		switch {
		case pattern == "":
			if m.lastOpen() >= 0 {
				m.Meter.Fail("unfinished capture")
			}
			return at
		case pattern == "$":
			if at != len(m.Subject) {
				return -1
			}
			pattern = ""
		case pattern[0] == '(':
			return m.openCapture(at, pattern[1:], depth+1)
		case pattern[0] == ')':
			return m.closeCapture(at, pattern[1:], depth+1)
		case strings.HasPrefix(pattern, "%b"):
			if len(pattern) < 4 {
				m.Meter.Fail("malformed pattern (missing arguments to '%b')")
			}
			at, pattern = m.balanced(at, pattern[2], pattern[3]), pattern[4:]
		case strings.HasPrefix(pattern, "%f"):
			if !strings.HasPrefix(pattern, "%f[") {
				m.Meter.Fail("missing '[' after '%f' in pattern")
			}
			var set string
			set, pattern = m.cutItem(pattern[2:])
			if inSet(set, m.byteOrZero(at-1)) || !inSet(set, m.byteOrZero(at)) {
				return -1
			}
		case len(pattern) > 1 && pattern[0] == '%' && isDigit(pattern[1]):
			at, pattern = m.repeatCapture(at, int(pattern[1])-'1'), pattern[2:]
		default:
			item, rest := m.cutItem(pattern)
			if rest != "" && strings.IndexByte("*+-?", rest[0]) >= 0 {
				return m.repetition(at, item, rest[0], rest[1:], depth+1)
			}
			if !m.accepts(item, at) {
				return -1
			}
			at, pattern = at+1, rest
		}
	}
	return -1
}

func (m *Matcher) repetition(at int, item string, kind byte, rest string, depth int) int {
	if kind == '-' {
		for ; ; at++ {
			if end := m.match(at, rest, depth); end >= 0 || !m.accepts(item, at) {
				return end
			}
		}
	}
	longest := at
	for (kind != '?' || longest == at) && m.accepts(item, longest) {
		longest++
	}
	if kind == '+' {
		at++
	}
	for ; longest >= at; longest-- {
		if end := m.match(longest, rest, depth); end >= 0 {
			return end
		}
	}
	return -1
}

func (m *Matcher) openCapture(at int, rest string, depth int) int {
	count := len(m.Captures)
	if count == maxCaptures {
		m.Meter.Fail("too many captures")
	}
	rest, isPosition := strings.CutPrefix(rest, ")")
	m.Captures = append(m.Captures, Capture{Start: at, End: at, IsPosition: isPosition, open: !isPosition})
	end := m.match(at, rest, depth)
	if end < 0 {
		m.Captures = m.Captures[:count]
	}
	return end
}

func (m *Matcher) closeCapture(at int, rest string, depth int) int {
	i := m.lastOpen()
	if i < 0 {
		m.Meter.Fail("invalid pattern capture")
	}
	m.Captures[i].End, m.Captures[i].open = at, false
	end := m.match(at, rest, depth)
	m.Captures[i].open = end < 0
	return end
}

func (m *Matcher) lastOpen() int {
	i := len(m.Captures) - 1
	for i >= 0 && !m.Captures[i].open {
		i--
	}
	return i
}

func (m *Matcher) repeatCapture(at, i int) int {
	if i < 0 || i >= len(m.Captures) || m.Captures[i].open {
		m.Meter.Fail("invalid capture index")
	}
	text := m.Subject[m.Captures[i].Start:m.Captures[i].End]
	m.Meter.Spend(len(text) / 32)
	if !strings.HasPrefix(m.Subject[at:], text) {
		return -1
	}
	return at + len(text)
}

func (m *Matcher) balanced(at int, opener, closer byte) int {
	if at >= len(m.Subject) || m.Subject[at] != opener {
		return -1
	}
	for open := 1; at+1 < len(m.Subject); {
		m.Meter.Spend(1)
		at++
		switch m.Subject[at] {
		case closer:
			if open--; open == 0 {
				return at + 1
			}
		case opener:
			open++
		}
	}
	return -1
}

func (m *Matcher) byteOrZero(at int) byte {
	if at < 0 || at >= len(m.Subject) {
		return 0
	}
	return m.Subject[at]
}
