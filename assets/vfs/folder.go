package vfs

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"glint/assets/internal/gamepath"
)

// settleTime is longer than the coarsest clock of any file system.
// A folder changed more recently could change again without a new time.
const settleTime = 3 * time.Second

// folder is the layer of the loose files under root.
type folder struct {
	root string

	mutex    sync.Mutex
	listings map[string]listing // by path on disk
}

// listing is the contents of one folder on disk.
type listing struct {
	changed   time.Time
	spellings map[string][]string // by lower-case name, the nearest to lower case first
}

func newFolder(root string) *folder {
	return &folder{root: root, listings: map[string]listing{}}
}

// Find returns the path on disk of a plain file under a folder, by a name as the search path takes it.
func Find(dir, name string) (string, bool) {
	paths := newFolder(dir).find(gamepath.Clean(name), fs.FileMode.IsRegular)
	if len(paths) == 0 {
		return "", false
	}
	return paths[0], true
}

func (f *folder) read(name string) ([]byte, error) {
	// Only regular files: opening a pipe would wait for ever.
	paths := f.find(name, fs.FileMode.IsRegular)
	if len(paths) == 0 {
		return nil, errAbsent
	}
	return ReadPath(paths[0])
}

func (f *folder) changed(name string) (time.Time, bool) {
	for _, path := range f.find(name, fs.FileMode.IsRegular) {
		if info, err := os.Stat(path); err == nil {
			return info.ModTime(), true
		}
	}
	return time.Time{}, false
}

func (f *folder) list(dir string) []string {
	var names []string
	for _, path := range f.find(dir, fs.FileMode.IsDir) {
		for name, spellings := range f.spellings(path) {
			if slices.ContainsFunc(spellings, func(s string) bool { return is(filepath.Join(path, s), fs.FileMode.IsRegular) }) {
				names = append(names, name)
			}
		}
	}
	return names
}

// find returns the paths on disk that differ from name only in case and are of the wanted kind.
// The given spelling comes first. Unpacked archives leave both "Maps" and "maps", so every branch counts.
func (f *folder) find(name string, wanted func(fs.FileMode) bool) []string {
	return f.findIn(f.spellings, name, wanted)
}

// finder returns a test of whether there is a file, which looks at each folder on disk only once.
func (f *folder) finder() func(name string) bool {
	seen := map[string]map[string][]string{}
	listed := func(dir string) map[string][]string {
		if _, ok := seen[dir]; !ok {
			seen[dir] = f.spellings(dir)
		}
		return seen[dir]
	}
	return func(name string) bool { return len(f.findIn(listed, name, fs.FileMode.IsRegular)) > 0 }
}

func (f *folder) findIn(listed func(dir string) map[string][]string, name string, wanted func(fs.FileMode) bool) []string {
	paths := []string{f.root}
	if name != "." {
		for part := range strings.SplitSeq(name, "/") {
			var deeper []string
			for _, dir := range paths {
				spellings := listed(dir)[strings.ToLower(part)]
				if slices.Contains(spellings, part) {
					deeper = append(deeper, filepath.Join(dir, part))
				}
				for _, spelling := range spellings {
					if spelling != part {
						deeper = append(deeper, filepath.Join(dir, spelling))
					}
				}
			}
			paths = deeper
		}
	}
	return slices.DeleteFunc(paths, func(path string) bool { return !is(path, wanted) })
}

// spellings lists a folder on disk, from memory while it has not changed. One that cannot be read is empty.
func (f *folder) spellings(dir string) map[string][]string {
	info, err := os.Stat(dir)
	if err != nil || !info.IsDir() {
		return nil
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if known, ok := f.listings[dir]; ok && known.changed.Equal(info.ModTime()) {
		return known.spellings
	}
	settled := time.Since(info.ModTime()) > settleTime
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil
	}
	spellings := make(map[string][]string, len(entries))
	for _, entry := range slices.Backward(entries) {
		folded := strings.ToLower(entry.Name())
		spellings[folded] = append(spellings[folded], entry.Name())
	}
	if settled {
		f.listings[dir] = listing{info.ModTime(), spellings}
	}
	return spellings
}

// is reports whether path, or what it links to, is of the wanted kind.
func is(path string, wanted func(fs.FileMode) bool) bool {
	info, err := os.Stat(path)
	return err == nil && wanted(info.Mode())
}
