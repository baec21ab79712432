package vfs

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"glint/assets/internal/archive"
)

// pack is the layer of one .pak or .pkz file.
type pack struct {
	path    string
	files   fs.FS // in lower case
	written time.Time
}

func readPack(file *os.File) (*pack, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	files, err := archive.Read(file, info.Size())
	if err != nil {
		return nil, err
	}
	return &pack{file.Name(), files, info.ModTime()}, nil
}

func (p *pack) read(name string) ([]byte, error) {
	file, err := p.files.Open(strings.ToLower(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errAbsent
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.path, err)
	}
	data, err := readAndClose(file, limitOf(name))
	if err != nil {
		return nil, fmt.Errorf("%s: %s: %w", p.path, name, err)
	}
	return data, nil
}

func (p *pack) changed(name string) (time.Time, bool) {
	info, err := fs.Stat(p.files, strings.ToLower(name))
	return p.written, err == nil && !info.IsDir()
}

func (p *pack) list(dir string) []string {
	entries, err := fs.ReadDir(p.files, strings.ToLower(dir))
	if err != nil {
		return nil
	}
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

// packsIn returns the paths of a folder's packs, from lowest to highest priority.
func packsIn(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var paths []string
	for _, entry := range entries {
		path, extension := filepath.Join(dir, entry.Name()), strings.ToLower(filepath.Ext(entry.Name()))
		// macOS leaves a "._pak0.pak" of attributes beside each file on foreign disks.
		hidden := strings.HasPrefix(entry.Name(), ".")
		if (extension == ".pak" || extension == ".pkz") && !hidden && is(path, fs.FileMode.IsRegular) {
			paths = append(paths, path)
		}
	}
	slices.SortStableFunc(paths, func(a, b string) int {
		a, b = strings.ToLower(filepath.Base(a)), strings.ToLower(filepath.Base(b))
		return cmp.Or(cmp.Compare(packNumber(a), packNumber(b)), strings.Compare(a, b))
	})
	return paths, nil
}

// packNumber returns the N of pakN.pak, and for any other name a number above all those.
func packNumber(name string) uint64 {
	digits, numbered := strings.CutPrefix(strings.TrimSuffix(name, filepath.Ext(name)), "pak")
	if number, err := strconv.ParseUint(digits, 10, 32); numbered && err == nil {
		return number
	}
	return math.MaxUint64
}
