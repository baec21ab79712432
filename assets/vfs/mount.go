package vfs

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Mounts are what a running game adds to the folders that its search path was opened with.
type Mounts struct {
	// Paths are installations, game folders and packs, the last on top. They lie below the opened folders.
	Paths []string
	// Mod names a folder of any installation, which is laid over that installation.
	Mod string
	// Visited is a map's or demo's file anywhere on disk. If it lies in "maps" or "demos" of a game folder, that is searched too.
	// A map is found in "maps" before all else, with the files of its name beside it.
	Visited string
}

// Mount replaces the earlier Mounts, and reads all packs anew. It waits for the reads in progress.
// After an error the search path is as it was.
func (f *FS) Mount(mounts Mounts) error {
	var next stack
	if f.builtIn != nil {
		next.layers = append(next.layers, f.builtIn)
	}
	if err := next.addAll(f.dirs, mounts); err != nil {
		return errors.Join(err, next.close())
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	_ = f.close() // they were only read
	f.stack, f.mounted = next, slices.Clone(mounts.Paths)
	return nil
}

func (s *stack) addAll(dirs []string, mounts Mounts) error {
	var mod []string
	if mounts.Mod != "" {
		mod = append(mod, mounts.Mod)
	}
	paths := slices.Concat(mounts.Paths, gameFoldersOf(mounts.Visited))
	// An installation lies below what is made for it, whichever was mounted first.
	for _, names := range [][]string{baseFolders[:], mod} {
		for _, path := range paths {
			if err := s.addWithin(path, names...); err != nil {
				return err
			}
		}
	}
	for _, path := range paths {
		if err := s.addMount(path); err != nil {
			return err
		}
	}
	for _, dir := range dirs {
		if err := errors.Join(s.addInstallation(dir), s.addWithin(dir, mod...)); err != nil {
			return err
		}
	}
	if IsMap(mounts.Visited) {
		s.addMaps(filepath.Dir(mounts.Visited), []string{filepath.Base(mounts.Visited)})
	}
	return nil
}

// gameFoldersOf returns the installation and the game folder that a map or demo belongs to, as far as it has them.
func gameFoldersOf(file string) []string {
	dir := filepath.Dir(file)
	if name := strings.ToLower(filepath.Base(dir)); name != "maps" && name != "demos" || !is(file, fs.FileMode.IsRegular) {
		return nil
	}
	game := filepath.Dir(dir)
	if installation := filepath.Dir(game); IsInstallation(installation) {
		return []string{installation, game}
	}
	return []string{game}
}

func (s *stack) addMount(path string) error {
	if is(path, fs.FileMode.IsRegular) {
		return s.addPack(path)
	}
	s.addMaps(path, mapsIn(path))
	return s.addFolder(path)
}

// addMaps puts some maps of a folder in "maps", and with them their entities, scripts and materials.
func (s *stack) addMaps(dir string, maps []string) {
	stems := map[string]bool{}
	for _, name := range maps {
		stems[stem(name)] = true
	}
	paths := map[string]string{}
	for _, name := range namesIn(dir, fs.FileMode.IsRegular) {
		if stems[stem(name)] {
			paths["maps/"+name] = filepath.Join(dir, name)
		}
	}
	if len(paths) > 0 {
		s.layers = append(s.layers, dated{newFallback(paths)})
	}
}

// stem is a file's name without its extension and the checksum of an entity file.
func stem(name string) string {
	name, _, _ = strings.Cut(strings.TrimSuffix(name, filepath.Ext(name)), "@")
	return strings.ToLower(name)
}

// IsMap reports whether a file is named as a map or its source is.
func IsMap(path string) bool {
	return strings.EqualFold(filepath.Ext(path), ".bsp") || strings.EqualFold(filepath.Ext(path), ".map")
}

func mapsIn(dir string) []string {
	return slices.DeleteFunc(namesIn(dir, fs.FileMode.IsRegular), func(name string) bool { return !IsMap(name) })
}

// namesIn lists a folder's entries of one kind, in order. One that cannot be read is empty.
func namesIn(dir string, wanted func(fs.FileMode) bool) (names []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") && is(filepath.Join(dir, entry.Name()), wanted) {
			names = append(names, entry.Name())
		}
	}
	return names
}

// Check returns an error unless a path could be one of the Paths of Mounts, and has something for a game.
func Check(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.IsDir() && !IsInstallation(path) && !isGameFolder(path) && len(mapsIn(path)) == 0 && len(modsIn(path)) == 0 {
		return fmt.Errorf("%s holds no game files: no baseq2, no .pak or .pkz, no maps and no textures", path)
	}
	var trial stack
	return errors.Join(trial.addAll(nil, Mounts{Paths: []string{path}}), trial.close())
}

// IsInstallation reports whether a folder has a base game with something in it.
func IsInstallation(dir string) bool {
	return slices.ContainsFunc(namesIn(dir, fs.FileMode.IsDir), func(name string) bool {
		return isBase(name) && isGameFolder(filepath.Join(dir, name))
	})
}

// modsIn lists the game folders in a folder, but for the base game's, in lower case.
func modsIn(dir string) (mods []string) {
	for _, name := range namesIn(dir, fs.FileMode.IsDir) {
		if !isBase(name) && !isContent(name) && !strings.EqualFold(name, "cache") && isGameFolder(filepath.Join(dir, name)) {
			mods = append(mods, strings.ToLower(name))
		}
	}
	slices.Sort(mods)
	return mods
}

// Mods lists the values for the Mod of Mounts that the search path has a folder for.
func (f *FS) Mods() (mods []string) {
	f.mutex.RLock()
	defer f.mutex.RUnlock()
	for _, root := range slices.Concat(f.dirs, f.mounted) {
		mods = append(mods, modsIn(root)...)
	}
	slices.Sort(mods)
	return slices.Compact(mods)
}

// ModName returns the one spelling of a mod's name, which for the base game is empty, or false if it is no folder's name.
func ModName(name string) (string, bool) {
	if name = strings.ToLower(strings.TrimSpace(name)); isBase(name) {
		return "", true
	}
	return name, !strings.ContainsAny(name, `/\:`) && !strings.HasPrefix(name, ".")
}

func isBase(name string) bool { return slices.Contains(baseFolders[:], strings.ToLower(name)) }

func isGameFolder(dir string) bool {
	packs, _ := packsIn(dir)
	return len(packs) > 0 || slices.ContainsFunc(namesIn(dir, fs.FileMode.IsDir), isContent)
}

func isContent(folder string) bool {
	return slices.Contains([]string{
		"maps", "textures", "overrides", "materials", "models", "players", "sprites", "pics", "env", "sound", "music", "demos", "saves",
	}, strings.ToLower(folder))
}
