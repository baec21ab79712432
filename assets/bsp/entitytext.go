package bsp

import (
	"fmt"
	"strings"
	"unicode"

	"glint/assets/text"
)

// Limits of the entities of a map.
const (
	MaxEntities = 1 << 16
	MaxKeys     = 1 << 10 // of one entity
	MaxAllKeys  = 1 << 20

	maxEntityMebibytes = 16
	maxDoubts          = 20
)

// ParseEntityFile reads entities: keys and values between braces, with // and /* */ comments.
// A backslash is an ordinary character, and a NUL ends the text. Errors give the line.
// The doubts are the first few values with a decimal comma.
func ParseEntityFile(data []byte) (entities []Entity, doubts []error, err error) {
	source, err := text.DecodeWithin(data, maxEntityMebibytes)
	if err != nil {
		return nil, nil, err
	}
	source, _, _ = strings.Cut(source, "\x00")
	s := &scanner{rest: source, line: 1}
	entities, err = s.entities()
	return entities, s.doubts, err
}

func (s *scanner) entities() ([]Entity, error) {
	var entities []Entity
	for {
		first, err := s.next()
		if err != nil {
			return nil, err
		}
		if first.kind == tokenEnd {
			return entities, nil
		}
		if first.kind != tokenOpen {
			return nil, fmt.Errorf("line %d: found %.40q where { should start an entity", first.line, first.text)
		}
		if len(entities) == MaxEntities {
			return nil, fmt.Errorf("line %d: more than %d entities", first.line, MaxEntities)
		}
		entity, err := s.entity(first.line)
		if err != nil {
			return nil, err
		}
		entities = append(entities, entity)
	}
}

type tokenKind int

const (
	tokenEnd tokenKind = iota
	tokenOpen
	tokenClose
	tokenText
)

type token struct {
	kind tokenKind
	text string
	line int
}

type scanner struct {
	rest   string
	line   int
	keys   int // so far
	doubts []error
}

// entity reads up to the brace that closes the one on line start.
func (s *scanner) entity(start int) (Entity, error) {
	var entity Entity
	for {
		key, err := s.next()
		switch {
		case err != nil:
			return nil, err
		case key.kind == tokenClose:
			return entity, nil
		case key.kind == tokenEnd:
			return nil, fmt.Errorf("line %d: the entity has no closing }", start)
		case key.kind == tokenOpen:
			return nil, fmt.Errorf("line %d: found { inside the entity of line %d", key.line, start)
		case len(entity) == MaxKeys:
			return nil, fmt.Errorf("line %d: more than %d keys in one entity", key.line, MaxKeys)
		case s.keys == MaxAllKeys:
			return nil, fmt.Errorf("line %d: more than %d keys in all", key.line, MaxAllKeys)
		}
		s.keys++
		value, err := s.next()
		if err != nil {
			return nil, err
		}
		if value.kind != tokenText {
			return nil, fmt.Errorf("line %d: the key %.40q has no value", key.line, key.text)
		}
		pair := Pair{key.text, value.text}
		if err := pair.CheckDecimalMark(); err != nil && len(s.doubts) < maxDoubts {
			s.doubts = append(s.doubts, fmt.Errorf("line %d: %w", value.line, err))
		}
		entity = append(entity, pair)
	}
}

func (s *scanner) next() (token, error) {
	if err := s.skipBlanks(); err != nil || s.rest == "" {
		return token{}, err
	}
	line := s.line
	switch s.rest[0] {
	case '{':
		return token{tokenOpen, s.advance(1), line}, nil
	case '}':
		return token{tokenClose, s.advance(1), line}, nil
	case '"':
		text, after, closed := strings.Cut(s.rest[1:], `"`)
		// A value may span lines, but a quote with a word right behind it opens the next key.
		if !closed || strings.Contains(text, "\n") && wordLength(after) > 0 {
			return token{}, fmt.Errorf("line %d: a closing quote is missing", line)
		}
		s.advance(len(text) + 2)
		return token{tokenText, text, line}, nil
	}
	word := s.advance(wordLength(s.rest))
	// Curly or single quotes would otherwise become part of a key that nothing reads.
	if word[0] == '\'' || strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII }) {
		return token{}, fmt.Errorf("line %d: %.40q needs straight double quotes around it", line, word)
	}
	return token{tokenText, word, line}, nil
}

func (s *scanner) skipBlanks() error {
	for {
		s.advance(len(s.rest) - len(strings.TrimLeftFunc(s.rest, isBlank)))
		switch {
		case strings.HasPrefix(s.rest, "//"):
			comment, _, _ := strings.Cut(s.rest, "\n")
			s.advance(len(comment))
		case strings.HasPrefix(s.rest, "/*"):
			comment, _, closed := strings.Cut(s.rest[2:], "*/")
			if !closed {
				return fmt.Errorf("line %d: the comment has no closing */", s.line)
			}
			s.advance(len(comment) + 4)
		default:
			return nil
		}
	}
}

func (s *scanner) advance(n int) string {
	passed := s.rest[:n]
	s.rest = s.rest[n:]
	s.line += strings.Count(passed, "\n")
	return passed
}

// isBlank includes the byte order marks that joining files leaves in mid-text.
func isBlank(r rune) bool { return r <= ' ' || unicode.IsSpace(r) || r == '\uFEFF' }

func wordLength(text string) int {
	if end := strings.IndexFunc(text, func(r rune) bool { return isBlank(r) || strings.ContainsRune(`{}"`, r) }); end >= 0 {
		return end
	}
	return len(text)
}

func encodeEntities(entities []Entity) ([]byte, error) {
	var text []byte
	for i, entity := range entities {
		text = append(text, "{\n"...)
		for _, pair := range entity {
			if strings.ContainsAny(pair.Key+pair.Value, "\"\x00") {
				return nil, fmt.Errorf("entity %d, key %q: the format cannot hold a quote or a NUL", i, pair.Key)
			}
			text = append(text, `"`+pair.Key+`" "`+pair.Value+"\"\n"...)
		}
		text = append(text, "}\n"...)
	}
	return append(text, 0), nil
}
