package console

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// maxCommand is in bytes, before and after expansion. It stops a script that doubles a value over and over.
const maxCommand = 16 << 10

// expand replaces the $ references outside quotes. What they give is not searched again.
// aliasWords is the call of the alias that the text belongs to, if any.
func (c *Console) expand(text string, aliasWords []string) (string, error) {
	if !strings.Contains(text, "$") {
		return text, nil
	}
	var expanded strings.Builder
	for {
		at := strings.IndexAny(text, `$"`)
		if at < 0 {
			return expanded.String() + text, nil
		}
		if text[at] == '"' {
			at += quotedLength(text[at:])
			expanded.WriteString(text[:at])
			text = text[at:]
			continue
		}
		name, rest, err := cutReference(text[at+1:])
		if err != nil {
			return "", err
		}
		expanded.WriteString(text[:at])
		expanded.WriteString(c.lookUp(name, aliasWords))
		if expanded.Len() > maxCommand {
			return "", fmt.Errorf("expands to more than %d bytes", maxCommand)
		}
		text = rest
	}
}

// cutReference takes the name from what follows a $. The name of "$$" is empty.
func cutReference(s string) (name, rest string, err error) {
	if braced, ok := strings.CutPrefix(s, "{"); ok {
		name, rest, closed := strings.Cut(braced, "}")
		if !closed {
			return "", "", errors.New("unclosed ${")
		}
		return strings.TrimSpace(name), rest, nil
	}
	end := strings.IndexFunc(s, func(r rune) bool { return r == '$' || r == '"' || isSpace(r) })
	if end < 0 {
		return s, "", nil
	}
	return s[:end], strings.TrimPrefix(s[end:], "$"), nil
}

func (c *Console) lookUp(name string, aliasWords []string) string {
	name = fold(name)
	switch name {
	case "":
		return "$"
	case "qt":
		return `"`
	case "sc":
		return ";"
	case "@":
		name = "1-"
	}
	number, onwards := strings.CutSuffix(name, "-")
	if i, err := strconv.Atoi(number); err == nil && 0 <= i && i < len(aliasWords) {
		if onwards {
			return strings.Join(aliasWords[i:], " ")
		}
		return aliasWords[i]
	}
	if v, ok := c.cvars[name]; ok {
		return v.text
	}
	return ""
}
