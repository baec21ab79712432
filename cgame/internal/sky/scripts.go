package sky

import (
	"errors"
	"io/fs"
	"strings"

	"glint/assets"
	"glint/assets/bsp"
	"glint/assets/text"
)

// scriptKeys reads the cvars that Quake II RTX's scripts for a map set, as keys.
// The scripts come with downloads, so nothing in them is run.
func scriptKeys(files assets.FileReader, level string, warn func(error)) (found bsp.Entity) {
	for _, name := range []string{"default", level} {
		data, err := files.ReadFile("maps/" + name + ".cfg")
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			warn(err)
		}
		for line := range strings.Lines(text.Decode(data)) {
			line, _, _ = strings.Cut(strings.ToLower(line), "//")
			for statement := range strings.SplitSeq(strings.ReplaceAll(line, `"`, " "), ";") {
				if pair := assignment(strings.Fields(statement)); strings.HasPrefix(pair.Key, "sun_") || strings.HasPrefix(pair.Key, "physical_sky") {
					found = append(found, pair)
				}
			}
		}
	}
	return found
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
