package assets

import (
	"errors"
	"fmt"
	"io/fs"
	"path"

	"glint/assets/internal/gamepath"
	"glint/assets/internal/mat"
	"glint/assets/text"
)

// Material is an entry of a .mat file.
type Material = mat.Material

// Materials is the entries that hold in one level.
type Materials struct{ byName map[string]Material }

// Materials reads all of materials/*.mat, and then the map's own file.
// What cannot be read is left out, with an error for each such file or line.
func (l *Library) Materials(mapName string) (Materials, []error) {
	var names []string
	for _, file := range l.files.List("materials") {
		if path.Ext(file) == ".mat" {
			names = append(names, "materials/"+file)
		}
	}
	all := Materials{map[string]Material{}}
	var problems []error
	for _, name := range append(names, "maps/"+mapName+".mat") {
		data, err := l.files.ReadFile(name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			problems = append(problems, err)
		}
		for _, problem := range mat.Parse(text.Decode(data), all.byName) {
			problems = append(problems, fmt.Errorf("%s: %w", name, problem))
		}
	}
	return all, problems
}

// Find returns the entry for a picture's name, whose extension does not matter.
func (m Materials) Find(name string) (Material, bool) {
	stem, _ := pictureStem(gamepath.Fold(name))
	material, ok := m.byName[stem]
	return material, ok
}
