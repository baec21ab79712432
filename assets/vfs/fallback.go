package vfs

import (
	"fmt"
	"maps"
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

// Fallbacks returns what WithFallback has been given.
func (f *FS) Fallbacks() map[string]string {
	paths := map[string]string{}
	for _, l := range slices.Backward(f.below) {
		if below, ok := l.(*fallback); ok {
			maps.Copy(paths, below.paths)
		}
	}
	return paths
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
	data, err := ReadPath(onDisk)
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

// dated is a fallback whose files are as old as they are on disk, and go when they are deleted.
type dated struct{ *fallback }

func (d dated) changed(name string) (time.Time, bool) {
	if onDisk, ok := d.paths[strings.ToLower(name)]; ok {
		if info, err := os.Stat(onDisk); err == nil {
			return info.ModTime(), true
		}
	}
	return time.Time{}, false
}

func (d dated) read(name string) ([]byte, error) {
	if _, ok := d.changed(name); !ok {
		return nil, errAbsent
	}
	return d.fallback.read(name)
}
