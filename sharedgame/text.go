package sharedgame

import (
	"strings"
	"unicode"
)

// CleanText makes one line of at most so many characters from what a stranger has typed. It leaves out all that
// could steer a terminal, turn the text around or hide in it, and has single spaces between words.
func CleanText(text string, limit int) string {
	const maxMarks = 2 // more accents on one letter only smear the lines around it
	var kept []rune
	marks := 0
	for _, r := range strings.Join(strings.Fields(strings.ToValidUTF8(text, "")), " ") {
		if !unicode.IsPrint(r) || r == ' ' && (len(kept) == 0 || kept[len(kept)-1] == ' ') {
			continue
		}
		if marks++; !unicode.IsMark(r) {
			marks = 0
		}
		if marks <= maxMarks && len(kept) < limit {
			kept = append(kept, r)
		}
	}
	return strings.TrimSpace(string(kept))
}

// Printable returns a stranger's text with its lines and columns, but without what could steer a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, text)
}
