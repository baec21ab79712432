package source

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// scanner cuts a source into words. After its first error it behaves as if the text had ended.
type scanner struct {
	rest  string
	place Place
	err   error
}

func (s *scanner) fail(problem string) {
	if s.err == nil {
		s.err = fmt.Errorf("%v: %s", s.place, problem)
	}
	s.rest = ""
}

// failAt reports that the next word is not what it should be.
func (s *scanner) failAt(wanted string) {
	found := "the end of the file"
	if s.peek() != 0 {
		found = fmt.Sprintf("%.40q", s.rest[:wordLength(s.rest, "")])
	}
	s.fail("found " + found + " where " + wanted + " should be")
}

// isBlank includes the byte order marks that joining files leaves in mid-text.
func isBlank(r rune) bool {
	return r <= ' ' || r > unicode.MaxASCII && (unicode.IsSpace(r) || r == '\uFEFF')
}

// peek skips blanks and comments, and returns the next byte, or 0 at the end.
func (s *scanner) peek() byte {
	for s.rest != "" {
		r, size := utf8.DecodeRuneInString(s.rest)
		switch {
		case isBlank(r):
			if r == '\n' {
				s.place.Line++
			}
			s.rest = s.rest[size:]
		case r == '/' && strings.HasPrefix(s.rest, "//"):
			s.rest = s.rest[len(firstLine(s.rest)):]
		case r == '/' && strings.HasPrefix(s.rest, "/*"):
			comment, after, closed := strings.Cut(s.rest[2:], "*/")
			if !closed {
				s.fail("the comment has no closing */")
			}
			s.place.Line += strings.Count(comment, "\n")
			s.rest = after
		default:
			return s.rest[0]
		}
	}
	return 0
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// take passes a mark, if that comes next.
func (s *scanner) take(mark byte) bool {
	if s.peek() != mark {
		return false
	}
	s.rest = s.rest[1:]
	return true
}

func (s *scanner) expect(mark byte) {
	if !s.take(mark) {
		s.failAt(string(mark))
	}
}

func wordLength(text, stops string) int {
	for i, r := range text {
		if isBlank(r) || (r < '+' || r > '9' || r == '/') && strings.ContainsRune(stops, r) {
			return i
		}
	}
	return len(text)
}

// name reads a texture's name, which may hold any mark, and needs quotes only around blanks.
func (s *scanner) name() string {
	if s.peek() == '"' {
		return s.quoted()
	}
	name := s.rest[:wordLength(s.rest, "")]
	s.rest = s.rest[len(name):]
	return name
}

// quoted reads a string. A backslash is an ordinary character, but TrenchBroom writes \" for a quote
// inside the text. A compiled map cannot hold that, so it becomes an apostrophe.
func (s *scanner) quoted() string {
	if !s.take('"') {
		s.failAt(`a text in straight double quotes`)
	}
	for i := 0; i < len(s.rest) && s.rest[i] != '\n' && s.rest[i] != 0; i++ {
		if s.rest[i] == '"' && (i == 0 || s.rest[i-1] != '\\' || followsText(s.rest[i+1:])) {
			text := s.rest[:i]
			s.rest = s.rest[i+1:]
			return strings.ReplaceAll(text, `\"`, `'`)
		}
	}
	s.fail("a closing quote is missing")
	return ""
}

// followsText reports whether rest is what comes after a string, not more of one.
func followsText(rest string) bool {
	next := strings.TrimLeft(rest, " \t")
	return next == "" || next[0] == '\n' || next[0] == '}' || strings.HasPrefix(next, "//") || next[0] == '"' && next != rest
}

func (s *scanner) number() float64 {
	const limit = math.MaxUint32
	line := s.place.Line
	s.peek()
	length := wordLength(s.rest, "()[]{}/")
	x, err := strconv.ParseFloat(s.rest[:length], 64)
	if err != nil || math.IsNaN(x) || math.Abs(x) > limit {
		if line < s.place.Line && length == 0 {
			s.place.Line = line
			s.fail("the line ends where a number should be")
		}
		s.failAt("a number")
		return 0
	}
	s.rest = s.rest[length:]
	return x
}

// bits reads a number of 32 bits, signed or not.
func (s *scanner) bits() uint32 { return uint32(int64(s.number())) }
