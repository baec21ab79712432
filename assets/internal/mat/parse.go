package mat

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"glint/assets/internal/gamepath"
)

// A name may hold a #, so only one that starts a word begins a comment.
var comment = regexp.MustCompile(`(^|\s)#.*`)

func isName(line string) bool { return strings.HasSuffix(line, ",") || strings.HasSuffix(line, ":") }

// Parse returns a file's entries by name. Of two with one name the later holds.
// It goes on after a line that it cannot read, and returns an error for each.
func Parse(text string) (materials map[string]Material, problems []error) {
	materials = map[string]Material{}
	var group []string
	listing, number := false, 0
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)) {
		number++
		line = strings.TrimSpace(comment.ReplaceAllString(line, ""))
		switch {
		case line == "":
		case isName(line):
			if !listing {
				group = nil
			}
			name := gamepath.Fold(strings.TrimSpace(line[:len(line)-1]))
			group, listing = append(group, name), strings.HasSuffix(line, ",")
			materials[name] = Default()
		default:
			listing = false
			if err := apply(materials, group, line); err != nil {
				problems = append(problems, fmt.Errorf("line %d: %w", number, err))
			}
		}
	}
	return materials, problems
}

func apply(materials map[string]Material, group []string, line string) error {
	if len(group) == 0 {
		return errors.New(`a key comes before any name; a name ends with ":"`)
	}
	key := strings.Fields(line)[0]
	for _, name := range group {
		m := materials[name]
		if err := m.Set(name, key, line[len(key):]); err != nil {
			return err
		}
		materials[name] = m
	}
	return nil
}
