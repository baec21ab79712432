package vfs

import (
	"fmt"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"glint/assets/internal/gamepath"
)

// WithFallback returns a search path that has, below all of f, some files given by name and path on disk.
// f stays as it is. The result follows f's changes, lasts as long as f does, and needs no Close.
func (f *FS) WithFallback(paths map[string]string) *FS {
	return &FS{shared: f.shared, below: append(slices.Clip(f.below), newFallback(paths))}
}

func newFallback(paths map[string]string) *fallback {
	below := &fallback{paths: map[string]string{}, folders: map[string][]string{}}
	for name, onDisk := range paths {
		name = gamepath.Fold(name)
		below.paths[name] = onDisk
		below.folders[path.Dir(name)] = append(below.folders[path.Dir(name)], path.Base(name))
	}
	return below
}

// fallback is a layer of files that lie on disk under other names.
type fallback struct {
	paths   map[string]string
	folders map[string][]string
}

func (f *fallback) read(name string) ([]byte, error) {
	onDisk, ok := f.paths[strings.ToLower(name)]
	if !ok {
		return nil, errAbsent
	}
	file, err := os.Open(onDisk)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	data, err := readAndClose(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return data, nil
}

func (f *fallback) changed(name string) (time.Time, bool) {
	_, ok := f.paths[strings.ToLower(name)]
	return time.Time{}, ok
}

func (f *fallback) list(dir string) []string { return f.folders[strings.ToLower(dir)] }
