// Package vfs lays game folders and their packs over one another as one tree of files.
// Names ignore case, take either kind of slash, and cannot lead out of the tree.
package vfs

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"glint/assets/internal/gamepath"
)

// MaxFileSize is the most bytes that ReadFile returns, from a folder or out of a pack.
const MaxFileSize = 256 << 20

// limitOf is lower for the text beside maps and models: a level names thousands of such files, and a pack makes each cheap.
// Their readers have limits of their own, which are no higher.
func limitOf(name string) int64 {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".cfg", ".ent", ".json", ".lua", ".mat", ".skc", ".spj", ".wal_json":
		return 16 << 20
	}
	return MaxFileSize
}

// FS is a search path. It is safe for concurrent use.
type FS struct {
	*shared
	below []layer // its fallbacks
}

// shared is the part of an FS that Mount changes.
type shared struct {
	builtIn layer    // one of the layers, or nil
	dirs    []string // as opened

	mutex sync.RWMutex // held through every read, so that no pack is closed under it
	stack
	mounted []string
}

// layer is a folder's loose files, or one pack. It takes names as gamepath.Clean gives them.
type layer interface {
	// read returns errAbsent for a file that the layer does not have.
	read(name string) ([]byte, error)
	// list returns the files directly in a folder, in lower case.
	list(dir string) []string
	// changed returns when a file was last written, if the layer has it.
	changed(name string) (time.Time, bool)
}

var errAbsent = errors.New("not in this layer")

// Open makes a search path of dirs, from lowest to highest priority.
// Each is a game folder, or an installation that holds one. Loose files are found whenever they appear;
// packs are those that are there now.
func Open(dirs ...string) (*FS, error) { return OpenOver(nil, dirs...) }

// OpenOver is Open with a built-in game, whose names are in lower case, below all the dirs.
func OpenOver(builtIn fs.FS, dirs ...string) (*FS, error) {
	f := &FS{shared: &shared{dirs: slices.Clone(dirs)}}
	if builtIn != nil {
		f.builtIn = &pack{path: "the built-in game", files: builtIn}
	}
	if err := f.Mount(Mounts{}); err != nil {
		return nil, err
	}
	return f, nil
}

// all yields the layers from the highest priority down. They stay open until the loop ends.
func (f *FS) all(yield func(layer) bool) {
	f.mutex.RLock()
	defer f.mutex.RUnlock()
	for _, l := range slices.Backward(f.layers) {
		if !yield(l) {
			return
		}
	}
	for _, l := range f.below {
		if !yield(l) {
			return
		}
	}
}

// ReadFile returns a file from the highest layer that has it. If none has, the error wraps fs.ErrNotExist.
func (f *FS) ReadFile(name string) ([]byte, error) {
	name = gamepath.Clean(name)
	for l := range f.all {
		if data, err := l.read(name); !errors.Is(err, errAbsent) {
			return data, err
		}
	}
	return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
}

// ReadNamed reads a file that the user names: by its full path, or from the search path.
func (f *FS) ReadNamed(name string) ([]byte, error) {
	if filepath.IsAbs(name) {
		return ReadPath(name)
	}
	return f.ReadFile(name)
}

// Changed returns when the file that ReadFile would read was last written, if there is one.
// A packed file is as old as its pack, and a built-in one older than all.
func (f *FS) Changed(name string) (time.Time, bool) {
	name = gamepath.Clean(name)
	for l := range f.all {
		if when, ok := l.changed(name); ok {
			return when, true
		}
	}
	return time.Time{}, false
}

// Existing returns those of some names that ReadFile would find, in their order. For names
// that share their folders, as the formats of one picture do, it is quicker than asking for each.
func (f *FS) Existing(names []string) (found []string) {
	exists := make([]bool, len(names))
	for l := range f.all {
		has := func(name string) bool { _, ok := l.changed(name); return ok }
		if loose, ok := l.(*folder); ok {
			has = loose.finder()
		}
		for i, name := range names {
			exists[i] = exists[i] || has(gamepath.Clean(name))
		}
	}
	for i, name := range names {
		if exists[i] {
			found = append(found, name)
		}
	}
	return found
}

// IsBuiltIn reports whether ReadFile would read a file of the built-in game.
func (f *FS) IsBuiltIn(name string) bool {
	name = gamepath.Clean(name)
	for l := range f.all {
		if _, ok := l.changed(name); ok {
			return l == f.builtIn
		}
	}
	return false
}

// List returns the names of the files directly in a folder, over all layers, in lower case and sorted.
func (f *FS) List(dir string) []string {
	dir = gamepath.Clean(dir)
	var names []string
	for l := range f.all {
		names = append(names, l.list(dir)...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Searched returns the absolute paths of the folders searched, highest priority first.
func (f *FS) Searched() []string {
	f.mutex.RLock()
	defer f.mutex.RUnlock()
	folders := slices.Clone(f.folders)
	slices.Reverse(folders)
	return folders
}

// Close closes the packs. Reading from one afterwards is an error.
func (f *FS) Close() error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.close()
}

// ReadPath is os.ReadFile for a plain file within the limit of its kind.
func ReadPath(path string) ([]byte, error) { return ReadPathWithin(path, limitOf(path)) }

// ReadPathWithin is ReadPath with a limit of its own, in bytes. A message rounds it to MiB.
func ReadPathWithin(path string, limit int64) ([]byte, error) {
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a plain file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := readAndClose(file, limit)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, nil
}

// readAndClose reads a whole file, and never more than the size that the file claims.
func readAndClose(file fs.File, limit int64) (data []byte, err error) {
	defer func() { err = errors.Join(err, file.Close()) }()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, errAbsent
	}
	if info.Size() > limit {
		return nil, fmt.Errorf("%d bytes pass the limit of %d MiB a file", info.Size(), limit>>20)
	}
	data = make([]byte, info.Size())
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, err
	}
	// A ZIP checks its length and checksum only when it is read to its end.
	if _, err := file.Read(make([]byte, 1)); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	return data, nil
}
