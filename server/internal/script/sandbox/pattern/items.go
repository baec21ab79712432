package pattern

import "strings"

// cutItem splits off what matches one byte: a literal, a dot, a class or a set.
func (m *Matcher) cutItem(pattern string) (item, rest string) {
	size := 1
	switch pattern[0] {
	case '%':
		if size = 2; len(pattern) < size {
			m.Meter.Fail("malformed pattern (ends with '%')")
		}
	case '[':
		if strings.HasPrefix(pattern, "[^") {
			size++
		}
		for first := size; size < len(pattern) && (size == first || pattern[size] != ']'); size++ {
			if pattern[size] == '%' {
				size++
			}
		}
		if size++; size > len(pattern) {
			m.Meter.Fail("malformed pattern (missing ']')")
		}
		m.Meter.Spend(size / 4)
	}
	return pattern[:size], pattern[size:]
}

func (m *Matcher) accepts(item string, at int) bool {
	m.Meter.Spend(1 + len(item)/4)
	if at >= len(m.Subject) {
		return false
	}
	switch c := m.Subject[at]; item[0] {
	case '.':
		return true
	case '%':
		return inClass(item[1], c)
	case '[':
		return inSet(item, c)
	default:
		return item[0] == c
	}
}

func inSet(set string, c byte) bool {
	members, negated := strings.CutPrefix(set[1:len(set)-1], "^")
	for found := false; members != ""; {
		switch {
		case members[0] == '%' && len(members) > 1:
			found, members = inClass(members[1], c), members[2:]
		case len(members) > 2 && members[1] == '-':
			found, members = members[0] <= c && c <= members[2], members[3:]
		default:
			found, members = members[0] == c, members[1:]
		}
		if found {
			return !negated
		}
	}
	return negated
}

func inClass(class, c byte) bool {
	if !isLetter(class) {
		return class == c
	}
	var in bool
	switch class | ' ' {
	case 'a':
		in = isLetter(c)
	case 'c':
		in = c < ' ' || c == 0x7f
	case 'd':
		in = isDigit(c)
	case 'g':
		in = c > ' ' && c <= '~'
	case 'l':
		in = c >= 'a' && c <= 'z'
	case 'p':
		in = c > ' ' && c <= '~' && !isLetter(c) && !isDigit(c)
	case 's':
		in = c == ' ' || c >= '\t' && c <= '\r'
	case 'u':
		in = c >= 'A' && c <= 'Z'
	case 'w':
		in = isLetter(c) || isDigit(c)
	case 'x':
		in = isDigit(c) || isLetter(c) && c|' ' <= 'f'
	case 'z':
		in = c == 0
	default:
		return class == c
	}
	return in == (class >= 'a')
}

func isLetter(c byte) bool { return c|' ' >= 'a' && c|' ' <= 'z' }
func isDigit(c byte) bool  { return c >= '0' && c <= '9' }
