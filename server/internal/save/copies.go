package save

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"glint/assets"
	"glint/assets/atomicfile"
	"glint/assets/vfs"
)

func (g *Game) levels() []*Level {
	levels := []*Level{&g.Current}
	for i := range g.Unit {
		levels = append(levels, &g.Unit[i])
	}
	return levels
}

// copyPath stays inside the folder, whatever a save gives as an ID.
func (f Folder) copyPath(kind, id, extension string) string {
	return filepath.Join(string(f), kind, filepath.Base(id+extension))
}

func (f Folder) mapFiles(id string) (bspFile, entFile string) {
	return f.copyPath("maps", id, ".bsp"), f.copyPath("maps", id, ".ent")
}

func (f Folder) sourceFile(id string) string { return f.copyPath("scripts", id, ".lua") }

// copies returns the files that a game depends on, by path, with their contents if it has those.
func (f Folder) copies(g *Game) map[string][]byte {
	files := map[string][]byte{}
	for _, level := range g.levels() {
		bspFile, entFile := f.mapFiles(level.ID)
		if files[bspFile], files[entFile] = nil, nil; level.Map != nil {
			files[bspFile], files[entFile] = level.Map.BSP, level.Map.Ent
		}
		for _, source := range level.Sources {
			files[f.sourceFile(source.ID)] = source.Data
		}
	}
	return files
}

func (f Folder) keepCopies(g *Game) error {
	for path, data := range f.copies(g) {
		if info, err := os.Stat(path); len(data) == 0 || err == nil && info.Size() == int64(len(data)) {
			continue
		}
		if err := atomicfile.Write(path, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// readCopy takes a missing file for an empty one, which is not written. The hash tells the two apart.
func readCopy(path string) ([]byte, error) {
	data, err := vfs.ReadPath(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// findMapOnce lets levels of one ID share their map, so that a small save cannot ask for many times a large one.
func (f Folder) findMapOnce(level *Level, library *assets.Library, found map[string]*assets.Level) error {
	if same := found[level.ID]; same != nil {
		renamed := *same
		renamed.Name, level.Map = level.Name, &renamed
		return nil
	}
	err := f.findMap(level, library)
	found[level.ID] = level.Map
	return err
}

func (f Folder) findMap(level *Level, library *assets.Library) (err error) {
	bspFile, entFile := f.mapFiles(level.ID)
	bspData, badBSP := readCopy(bspFile)
	entData, badEnt := readCopy(entFile)
	if err := errors.Join(badBSP, badEnt); err != nil {
		return err
	}
	if level.Map, err = assets.DecodeLevel(level.Name, bspData, entData); err == nil && level.Map.ID() == level.ID {
		return nil
	}
	if level.Map, err = library.LevelWithID(level.Name, level.ID); err != nil {
		return fmt.Errorf("%w, and its copy is lost: %s", err, bspFile)
	}
	return nil
}

func (f Folder) findSources(level *Level, library *assets.Library) (err error) {
	room := maxSourceBytes
	for i := range level.Sources {
		source := &level.Sources[i]
		if source.Data, err = readCopy(f.sourceFile(source.ID)); err != nil {
			return err
		}
		if sourceID(source.Data) != source.ID {
			if source.Data, err = library.Files().ReadFile(source.Path); err != nil || sourceID(source.Data) != source.ID {
				return fmt.Errorf("%s is missing or has changed, and its copy is lost: %s", source.Path, f.sourceFile(source.ID))
			}
		}
		if room -= len(source.Data); room < 0 {
			return level.blame(fmt.Errorf("its script files may have %d MiB together", maxSourceBytes>>20))
		}
	}
	return nil
}
