package console

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"glint/assets/text"
)

var (
	errOpenQuote   = errors.New("unmatched quote")
	errOpenComment = errors.New("unclosed /* comment")
)

// statement is one command of a script.
type statement struct {
	text    string   // before expansion
	words   []string // instead of text, when split already
	err     error    // instead of either, where the script is malformed
	then    func()   // instead of all those
	line    int
	own     bool // as in origin
	release bool // lets go of a button
}

// split cuts a script into statements, without comments and with continued lines joined.
func split(script string) []statement {
	script = text.UnifyLineEnds(script)
	var (
		statements []statement
		text       strings.Builder
		line       = 1
		firstLine  int // of the statement in text
		inWord     bool
	)
	finish := func() {
		if text.Len() > 0 {
			statements = append(statements, statement{text: strings.TrimRightFunc(text.String(), isSpace), line: firstLine})
			text.Reset()
		}
	}
	for script != "" {
		r, size := utf8.DecodeRuneInString(script)
		skipped := 0
		if !inWord {
			skipped = ignoredLength(script)
		}
		switch {
		case skipped < 0:
			finish()
			return append(statements, statement{err: errOpenComment, line: line})
		case skipped > 0:
			size = skipped
		case r == '\n' || r == ';':
			finish()
		case text.Len() == 0 && isSpace(r):
		default:
			if r == '"' {
				size = quotedLength(script)
			}
			if text.Len() == 0 {
				firstLine = line
			}
			text.WriteString(script[:size])
		}
		inWord = skipped == 0 && !isSpace(r) && r != ';' && r != '"'
		line += strings.Count(script[:size], "\n")
		script = script[size:]
	}
	finish()
	return statements
}

// ignoredLength measures the comment or line continuation that s begins with.
// It is 0 if there is none, and -1 for a comment that never ends.
func ignoredLength(s string) int {
	switch {
	case strings.HasPrefix(s, "//"):
		comment, _, _ := strings.Cut(s, "\n")
		return len(comment)
	case strings.HasPrefix(s, "/*"):
		comment, _, closed := strings.Cut(s[len("/*"):], "*/")
		if !closed {
			return -1
		}
		return len("/*") + len(comment) + len("*/")
	case s[0] == '\\':
		// With no line to continue on, it is the backslash key, as in "unbind \".
		if next, ok := strings.CutPrefix(strings.TrimLeft(s[1:], " \t"), "\n"); ok && next != "" {
			return len(s) - len(next)
		}
	}
	return 0
}

// quotedLength measures the quotation that s begins with. An unmatched one ends with its line.
func quotedLength(s string) int {
	end := 1 + strings.IndexAny(s[1:], "\"\n")
	switch {
	case end == 0:
		return len(s)
	case s[end] == '"':
		return end + 1
	}
	return end
}

// tokenize cuts a statement into words.
func tokenize(text string) ([]string, error) {
	var words []string
	for {
		bare, rest, opened := strings.Cut(text, `"`)
		words = append(words, strings.FieldsFunc(bare, isSpace)...)
		if !opened {
			return words, nil
		}
		quoted, rest, closed := strings.Cut(rest, `"`)
		if !closed {
			return nil, errOpenQuote
		}
		words, text = append(words, quoted), rest
	}
}

// isSpace includes the control characters, and the marks left inside files that were joined.
func isSpace(r rune) bool {
	return r <= ' ' || unicode.IsSpace(r) || r == '\ufeff'
}

// isQuotable reports whether text comes back unchanged from between quotes in a file.
func isQuotable(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool {
		return r == '"' || r < ' ' && r != '\t'
	})
}

func isName(text string) bool {
	return text != "" && isQuotable(text) && !strings.ContainsFunc(text, isSpace)
}

// quote writes a quotable text as one word.
func quote(text string) string { return `"` + text + `"` }

// word is quote, but leaves bare what has no meaning to the grammar.
func word(text string) string {
	if isName(text) && !strings.ContainsAny(text, `;$\`) && text[0] != '/' {
		return text
	}
	return quote(text)
}
