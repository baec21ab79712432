// Package quake2 finds the player's own copies of Quake II.
package quake2

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"glint/assets/listfile"
	"glint/assets/vfs"
)

// Installation is a folder that holds Quake II's baseq2.
type Installation struct {
	Path  string
	Store string // "Steam", "GOG", or "" for one that was put there by hand
}

// places are where to look.
type places struct {
	steams []string // Steam's own folders
	gog    []string // folders of games
	others []string // likewise
}

// Find looks in the usual folders of Steam and GOG. It reads a few dozen folders, and no pack.
func Find() []Installation { return usualPlaces().search() }

func (p places) search() (found []Installation) {
	var seen []os.FileInfo // Steam is reached through several links
	look := func(store string, shelves []string) {
		for _, shelf := range shelves {
			for _, path := range quakesIn(shelf) {
				info, err := os.Stat(path)
				if err == nil && !slices.ContainsFunc(seen, func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
					seen, found = append(seen, info), append(found, Installation{path, store})
				}
			}
		}
	}
	for _, steam := range p.steams {
		for _, library := range steamLibraries(steam) {
			look("Steam", []string{filepath.Join(library, "steamapps", "common"), filepath.Join(library, "SteamApps", "common")})
		}
	}
	look("GOG", p.gog)
	look("", p.others)
	return found
}

// quakesIn goes by the folders' names, which the stores and their launchers spell in many ways.
func quakesIn(shelf string) (paths []string) {
	entries, _ := os.ReadDir(shelf) // most places do not exist
	named := regexp.MustCompile(`(?i)quake[ _-]?(2|ii)([^i]|$)`)
	for _, entry := range entries {
		if !named.MatchString(entry.Name()) {
			continue
		}
		game := filepath.Join(shelf, entry.Name())
		// Lutris gives each game a Wine prefix of its own.
		paths = append(paths, quakesIn(filepath.Join(game, "drive_c", "GOG Games"))...)
		for _, path := range []string{game, filepath.Join(game, "game")} {
			if vfs.IsInstallation(path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// steamLibraries returns Steam's folder and those that its libraryfolders.vdf adds.
func steamLibraries(steam string) []string {
	libraries := []string{steam}
	for _, folder := range []string{"steamapps", "config"} {
		lines, _ := listfile.Read(filepath.Join(steam, folder, "libraryfolders.vdf")) // it is Steam's to mend
		libraries = addLibraries(libraries, lines)
	}
	return libraries
}

const maxLibraries = 256

// libraryEntry fits the present form of the file, and that before 2021.
var libraryEntry = regexp.MustCompile(`(?i)"(?:path|\d+)"[ \t]+"((?:[^"\\]|\\.)+)"`)

// addLibraries appends the folders that the lines of a libraryfolders.vdf name, each once.
func addLibraries(libraries, lines []string) []string {
	unescape := strings.NewReplacer(`\\`, `\`, `\"`, `"`)
	for _, line := range lines {
		for _, match := range libraryEntry.FindAllStringSubmatch(line, -1) {
			if path := unescape.Replace(match[1]); filepath.IsAbs(path) && len(libraries) < maxLibraries && !slices.Contains(libraries, path) {
				libraries = append(libraries, path)
			}
		}
	}
	return libraries
}

func under(root string, folders ...string) (paths []string) {
	for _, folder := range folders {
		if root != "" {
			paths = append(paths, filepath.Join(root, filepath.FromSlash(folder)))
		}
	}
	return paths
}
