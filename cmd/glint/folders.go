package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"glint/assets/base"
	"glint/assets/vfs"
)

// userFolders returns where the user's files and the caches go, by default where the system says.
func userFolders(chosen string) (home, cache string, err error) {
	if chosen != "" {
		return chosen, filepath.Join(chosen, "cache"), nil
	}
	data, noData := userDataDir()
	caches, noCaches := os.UserCacheDir()
	if err := errors.Join(noData, noCaches); err != nil {
		return "", "", fmt.Errorf("%w; name one with --home", err)
	}
	return filepath.Join(data, "glint"), filepath.Join(caches, "glint"), nil
}

// makeHome returns the folders to search. The game starts without a home folder that cannot be made or read, and says so.
func makeHome(data []string, home string) (dirs []string, lack error) {
	if lack = os.MkdirAll(home, 0o755); lack == nil {
		_, lack = os.ReadDir(home)
	}
	if lack != nil {
		return data, fmt.Errorf("nothing can be saved without the home folder: %w; name another with --home", lack)
	}
	return append(slices.Clip(data), home), nil
}

// openFiles lays folders over the built-in game, the last on top.
func openFiles(dirs ...string) (*vfs.FS, error) { return vfs.OpenOver(base.Files(), dirs...) }

// mountMod gives a dedicated server the mod of +set game. A client has a cvar for it.
func mountMod(files *vfs.FS, settings [][2]string) error {
	for _, setting := range settings {
		if !strings.EqualFold(setting[0], "game") {
			continue
		}
		mod, ok := vfs.ModName(setting[1])
		if !ok || mod != "" && !slices.Contains(files.Mods(), mod) {
			return fmt.Errorf("game: no --data folder has a mod %q", setting[1])
		}
		if err := files.Mount(vfs.Mounts{Mod: mod}); err != nil {
			return err
		}
	}
	return nil
}
