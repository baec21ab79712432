package script

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"glint/assets/text"
	"glint/server/internal/script/sandbox/compile"
)

// Files is where scripts are read from. The error for a missing file wraps fs.ErrNotExist.
type Files interface {
	ReadFile(path string) ([]byte, error)
}

// Sources are the contents of script files, by path.
type Sources map[string][]byte

// What the scripts of one map may load.
const (
	maxFiles     = 256
	maxFileBytes = 4 << 20
)

const scriptFolder = "maps/scripts/"

// modules stand in for the files of those names that a game lacks.
//
//go:embed modules
var modules embed.FS

// files reads each script once, so that a script sees one version of each until it is reloaded.
type files struct {
	from    Files
	sources Sources
	wanted  map[string]bool // looked for, without becoming a source
}

func newFiles(from Files) files {
	return files{from: from, sources: Sources{}, wanted: map[string]bool{}}
}

func (f *files) read(path string) (string, error) {
	data, known := f.sources[path]
	if known {
		return text.Decode(data), nil
	}
	size := 0
	for _, source := range f.sources {
		size += len(source)
	}
	if len(f.sources) >= maxFiles || size >= maxFileBytes {
		return "", fmt.Errorf("a map's scripts may load %d files and %d MiB", maxFiles, maxFileBytes>>20)
	}
	data, err := f.fetch(path)
	if err != nil {
		if len(f.wanted) < maxFiles {
			f.wanted[path] = true
		}
		return "", err
	}
	f.sources[path] = data
	return text.Decode(data), nil
}

// fetch returns a file as it is now. Of one that is too long it keeps enough to be refused, even as UTF-16.
func (f *files) fetch(path string) ([]byte, error) {
	data, err := f.from.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if builtIn, absent := modules.ReadFile("modules/" + strings.TrimPrefix(path, scriptFolder)); absent == nil {
			return builtIn, nil
		}
	}
	return slices.Clone(data[:min(len(data), 2*compile.MaxSource+4)]), err
}

// Sources returns the files that the script has been made of, built-in modules among them. Restore needs them.
func (h *Host) Sources() Sources { return maps.Clone(h.files.sources) }

// Watched returns the paths, in order, whose change calls for Reload: those of Sources,
// and those that were looked for in vain, such as the script of a map that has none.
func (h *Host) Watched() []string {
	paths := slices.AppendSeq(slices.Collect(maps.Keys(h.files.sources)), maps.Keys(h.files.wanted))
	slices.Sort(paths)
	return slices.Compact(paths)
}
