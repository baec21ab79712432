package mat

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"glint/assets/internal/gamepath"
	"glint/assets/text"
)

// A name may hold a #, so only one that starts a word begins a comment.
var comment = regexp.MustCompile(`(^|[\s\x{FEFF}])#.*`)

func isName(line string) bool { return strings.HasSuffix(line, ",") || strings.HasSuffix(line, ":") }

// Limits of a file.
const (
	maxLine     = 1024    // bytes, without its comment
	maxSettings = 1 << 17 // names, and keys for each name of their group
	maxProblems = 100
)

// Parse returns a file's entries by name. Of two with one name the later holds.
// It goes on after a line that it cannot read, and returns an error for each. At a limit it stops.
func Parse(source string) (materials map[string]Material, problems []error) {
	materials = map[string]Material{}
	var group []string
	listing, number, settings := false, 0, 0
	for line := range strings.Lines(text.UnifyLineEnds(source)) {
		number++
		if strings.Contains(line, "#") {
			line = comment.ReplaceAllString(line, "")
		}
		var err error
		switch line = strings.TrimFunc(line, isBlank); {
		case line == "":
		case len(line) > maxLine:
			err = fmt.Errorf("it is longer than %d bytes", maxLine)
		case settings >= maxSettings:
			return materials, append(problems, fmt.Errorf("line %d: the rest is left out: a file may have %d names and settings", number, maxSettings))
		case isName(line):
			if !listing {
				group = nil
			}
			name := gamepath.Fold(strings.TrimSpace(line[:len(line)-1]))
			group, listing = append(group, name), strings.HasSuffix(line, ",")
			materials[name] = Default()
			settings++
		default:
			listing, settings, err = false, settings+len(group), apply(materials, group, line)
		}
		if err == nil {
			continue
		}
		if len(problems) == maxProblems {
			return materials, append(problems, fmt.Errorf("line %d: the rest is left out, after %d faults", number, maxProblems))
		}
		problems = append(problems, fmt.Errorf("line %d: %w", number, err))
	}
	return materials, problems
}

// isBlank includes the byte order marks that joining files leaves in mid-text.
func isBlank(r rune) bool { return r <= ' ' || unicode.IsSpace(r) || r == '\uFEFF' }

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
