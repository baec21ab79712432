package save

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"glint/assets"
	"glint/assets/atomicfile"
	"glint/assets/vfs"
)

const extension = ".sav"

// Folder holds saves, and under maps/ and scripts/ copies of what they were made with.
type Folder string

// Path returns the file of a save. The name may have its extension.
func (f Folder) Path(name string) (string, error) {
	if strings.EqualFold(filepath.Ext(name), extension) {
		name = name[:len(name)-len(extension)]
	}
	if name == "" || name[0] == '.' || strings.ContainsAny(name, `/\`) {
		return "", fmt.Errorf(`%q cannot name a save: a name has no / or \, and no dot in front`, name)
	}
	return filepath.Join(string(f), name+extension), nil
}

// Names lists the saves.
func (f Folder) Names() (names []string) {
	entries, _ := os.ReadDir(string(f)) // without the folder there are none
	for _, entry := range entries {
		if name := entry.Name(); strings.EqualFold(filepath.Ext(name), extension) {
			names = append(names, name[:len(name)-len(extension)])
		}
	}
	return names
}

// Write stores a game. After a failure or a crash, the save that had the name is still whole.
func (f Folder) Write(name string, g *Game) error {
	path, err := f.Path(name)
	if err != nil {
		return err
	}
	file, err := Encode(g)
	if err == nil {
		err = f.keepCopies(g)
	}
	if err == nil {
		err = atomicfile.Write(path, file, 0o644)
	}
	if err != nil {
		return fmt.Errorf("writing %s: %w", path, atomicfile.Cause(err))
	}
	return nil
}

// Replace is Write, and then deletes the copies that only the replaced save needed.
func (f Folder) Replace(name string, g *Game) error {
	old, _ := f.read(name) // one that cannot be read names no copies
	if err := f.Write(name, g); err != nil || old == nil {
		return err
	}
	unused := f.copies(old)
	spare := func(g *Game) {
		for path := range f.copies(g) {
			delete(unused, path)
		}
	}
	spare(g)
	for _, name := range f.Names() {
		if len(unused) == 0 {
			break
		}
		other, err := f.read(name)
		if err != nil {
			return nil // it may need any of them
		}
		spare(other)
	}
	for path := range unused {
		_ = os.Remove(path) // a leftover harms nothing
	}
	return nil
}

// Read returns a game with its maps and scripts: the copies kept here, or failing those the library's if they are the same.
func (f Folder) Read(name string, library *assets.Library) (*Game, error) {
	g, err := f.read(name)
	if err != nil {
		return nil, err
	}
	found := map[string]*assets.Level{}
	for _, level := range g.levels() {
		if err := errors.Join(f.findMapOnce(level, library, found), f.findSources(level, library)); err != nil {
			path, _ := f.Path(name)
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return g, nil
}

func (f Folder) read(name string) (*Game, error) {
	path, err := f.Path(name)
	if err != nil {
		return nil, err
	}
	if spelt, ok := vfs.Find(string(f), filepath.Base(path)); ok {
		path = spelt
	}
	data, err := vfs.ReadPath(path)
	if err != nil {
		return nil, err
	}
	g, err := Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return g, nil
}
