package sky

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"glint/assets"
	"glint/assets/bsp"
	"glint/assets/text"
)

const maxScriptMebibytes = 1

// scriptKeys reads the cvars that Quake II RTX's scripts for a map set, as keys.
// The scripts come with downloads, so nothing in them is run.
func scriptKeys(files assets.FileReader, level string, warn func(error)) (found bsp.Entity) {
	for _, name := range []string{"default", level} {
		file := "maps/" + name + ".cfg"
		data, err := files.ReadFile(file)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			warn(err)
		}
		source, err := text.DecodeWithin(data, maxScriptMebibytes)
		if err != nil {
			warn(fmt.Errorf("%s: %w", file, err))
		}
		keys, doubt := skyAssignments(source)
		if found = append(found, keys...); doubt != nil {
			warn(fmt.Errorf("%s: %w", file, doubt))
		}
	}
	return found
}

var comments = regexp.MustCompile(`//.*|/\*(?s:.*?)(?:\*/|$)`)

// skyAssignments leaves out values with a decimal comma, and tells of the first.
func skyAssignments(source string) (found bsp.Entity, doubt error) {
	if err := text.CheckScript(source); err != nil {
		return nil, fmt.Errorf("it is %w", err)
	}
	source = comments.ReplaceAllStringFunc(strings.ReplaceAll(source, "\uFEFF", " "), func(comment string) string {
		return " " + strings.Repeat("\n", strings.Count(comment, "\n"))
	})
	number := 0
	for line := range strings.Lines(strings.ToLower(source)) {
		number++
		for statement := range strings.SplitSeq(strings.ReplaceAll(line, `"`, " "), ";") {
			pair := assignment(strings.Fields(statement))
			if !strings.HasPrefix(pair.Key, "sun_") && !strings.HasPrefix(pair.Key, "physical_sky") {
				continue
			}
			if err := pair.CheckDecimalMark(); err == nil {
				found = append(found, pair)
			} else if doubt == nil {
				doubt = fmt.Errorf("line %d: %w", number, err)
			}
		}
	}
	return found, doubt
}

func assignment(words []string) bsp.Pair {
	switch {
	case len(words) == 2 && words[0] == "reset":
		return bsp.Pair{Key: words[1]}
	case len(words) == 2:
		return bsp.Pair{Key: words[0], Value: words[1]}
	case len(words) >= 3 && (words[0] == "set" || words[0] == "seta"):
		return bsp.Pair{Key: words[1], Value: words[2]}
	}
	return bsp.Pair{}
}
