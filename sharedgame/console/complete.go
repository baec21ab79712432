package console

import (
	"slices"
	"strings"
	"unicode"
)

// Complete extends the word that a typed line ends with: the name of a command, alias or cvar,
// or the first argument. It returns the line, extended as far as all candidates agree
// and with a space if there is only one, and those candidates, sorted.
func (c *Console) Complete(line string) (completed string, candidates []string) {
	start := strings.LastIndexAny(line, " \t;") + 1
	head, partial := line[:start], fold(line[start:])
	if strings.Count(head, `"`)%2 != 0 {
		return line, nil
	}
	for _, candidate := range c.wordsAfter(head) {
		if strings.HasPrefix(fold(candidate), partial) {
			candidates = append(candidates, candidate)
		}
	}
	slices.Sort(candidates)
	switch candidates = slices.Compact(candidates); len(candidates) {
	case 0:
		return line, nil
	case 1:
		return head + word(candidates[0]) + " ", candidates
	}
	// Only a whole word can be quoted, so stop before a space.
	prefix, _, _ := strings.Cut(commonPrefix(candidates), " ")
	return head + prefix, candidates
}

// wordsAfter lists the words that may follow head.
func (c *Console) wordsAfter(head string) []string {
	// A stand-in for the next word shows which statement that belongs to.
	statements := split(head + "_")
	if len(statements) == 0 {
		return nil
	}
	words, _ := tokenize(statements[len(statements)-1].text) // malformed text has no words
	switch len(words) {
	case 1:
		return c.names()
	case 2:
		if command := c.commands[fold(words[0])]; command.Complete != nil {
			return command.Complete()
		}
		if v, ok := c.cvars[fold(words[0])]; ok {
			return v.domain.choices
		}
	}
	return nil
}

// commonPrefix ignores case, and is spelled as in the first word.
func commonPrefix(words []string) string {
	prefix := []rune(words[0])
	for _, w := range words[1:] {
		shared := 0
		for _, r := range w {
			if shared == len(prefix) || unicode.ToLower(r) != unicode.ToLower(prefix[shared]) {
				break
			}
			shared++
		}
		prefix = prefix[:shared]
	}
	return string(prefix)
}
