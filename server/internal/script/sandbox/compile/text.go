package compile

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

var (
	// What normalize must see or step over: long brackets, comments, strings, and functions that are assigned.
	landmark = regexp.MustCompile(`(?s)(?:--)?\[=*\[|--[^\n]*|"(?:[^"\\\n]|\\z\s*|\\.)*"?|'(?:[^'\\\n]|\\z\s*|\\.)*'?|[=~<>]=|=\s*function\b`)
	escape   = regexp.MustCompile(`(?s)\\(?:x[[:xdigit:]]{2}|u\{[[:xdigit:]]+\}|z\s*|\d{1,3}|.)`)
	newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// normalize respells what gopher-lua's parser would misread. Every statement stays on its line.
func normalize(text string) string {
	text = newlines.Replace(strings.TrimPrefix(text, "\ufeff"))
	if strings.HasPrefix(text, "#") { // a line for the shell
		text = "--" + text
	}
	var out strings.Builder
	for at := 0; ; {
		span := landmark.FindStringIndex(text[at:])
		if span == nil {
			return out.String() + text[at:]
		}
		start, end := at+span[0], at+span[1]
		out.WriteString(text[at:start])
		token := text[start:end]
		level := strings.Count(token, "=")
		switch {
		case strings.TrimPrefix(token, "--") == "["+strings.Repeat("=", level)+"[":
			_, rest, _ := strings.Cut(text[end:], "]"+strings.Repeat("=", level)+"]")
			end = len(text) - len(rest)
			token = text[start:end]
		case token[0] == '"' || token[0] == '\'':
			respelled, err := respell(token)
			if err != nil {
				panic(fault{lineAt(text, start), err.Error()})
			}
			token = respelled
		case token[0] == '=' && token != "==":
			// The parser takes `local f = function` for `local function f`, in whose body f means itself.
			token = "= nil or " + token[1:]
		}
		out.WriteString(token)
		at = end
	}
}

// respell turns the escapes of later Luas in a quoted string into decimal ones.
func respell(quoted string) (respelled string, err error) {
	skippedLines := 0
	respelled = escape.ReplaceAllStringFunc(quoted, func(e string) string {
		switch kind := e[1]; {
		case kind == 'z':
			skippedLines += strings.Count(e, "\n")
			return ""
		case kind == 'x' && len(e) > 2:
			b, _ := strconv.ParseUint(e[2:], 16, 8) // the pattern has checked it
			return decimal(byte(b))
		case kind == 'u' && len(e) > 2:
			if r, err := strconv.ParseInt(e[3:len(e)-1], 16, 32); err == nil && utf8.ValidRune(rune(r)) {
				return decimal(utf8.AppendRune(nil, rune(r))...)
			}
		case kind >= '0' && kind <= '9':
			if b, err := strconv.ParseUint(e[1:], 10, 8); err == nil {
				return decimal(byte(b))
			}
		case strings.IndexByte("abfnrtv\\\"'\n", kind) >= 0:
			return e
		}
		err = fmt.Errorf("invalid escape sequence '%.20s'", e)
		return e
	})
	return respelled + strings.Repeat("\n", skippedLines), err
}

func decimal(bytes ...byte) (escapes string) {
	for _, b := range bytes {
		escapes += fmt.Sprintf(`\%03d`, b)
	}
	return escapes
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }
