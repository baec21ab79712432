package assets

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"glint/assets/internal/gamepath"
	"glint/assets/internal/mat"
	"glint/assets/text"
)

type (
	// Material is an entry of a .mat file.
	Material = mat.Material
	// MaterialKind is the value of its key kind, or "" without one.
	MaterialKind = mat.Kind
)

// The kinds of material.
const (
	MaterialRegular   = mat.Regular
	MaterialChrome    = mat.Chrome
	MaterialGlass     = mat.Glass
	MaterialWater     = mat.Water
	MaterialSlime     = mat.Slime
	MaterialLava      = mat.Lava
	MaterialSky       = mat.Sky
	MaterialInvisible = mat.Invisible
	MaterialScreen    = mat.Screen
	MaterialCamera    = mat.Camera
	MaterialUnlit     = mat.Unlit
)

// DefaultMaterial returns an entry without keys.
func DefaultMaterial() Material { return mat.Default() }

// MaterialKeys returns the keys that an entry can have.
func MaterialKeys() []string { return mat.Keys() }

// MaterialName returns the name of the entry for a picture, whose extension does not matter.
func MaterialName(picture string) string {
	stem, _ := pictureStem(gamepath.Fold(picture))
	return stem
}

// MaxMaterialBytes is the most that the .mat files of a level may have together.
const MaxMaterialBytes = 4 << 20

// Materials is the entries that hold in one level, by MaterialName.
type Materials struct {
	byName map[string]Material
	files  map[string]string
	edited map[string]Material
}

// Materials reads all of materials/*.mat, and then the map's own file.
// What cannot be read is left out, with an error for each such file or line.
func (l *Library) Materials(mapName string) (Materials, []error) {
	var files []string
	for _, file := range l.files.List("materials") {
		if path.Ext(file) == ".mat" {
			files = append(files, "materials/"+file)
		}
	}
	all := Materials{map[string]Material{}, map[string]string{}, map[string]Material{}}
	var problems []error
	room := MaxMaterialBytes
	for _, file := range append(files, "maps/"+mapName+".mat") {
		data, err := l.files.ReadFile(file)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			problems = append(problems, err)
		}
		if room -= len(data); room < 0 {
			return all, append(problems, fmt.Errorf("%s and those after it are left out: a level's .mat files may have %d MiB together", file, MaxMaterialBytes>>20))
		}
		entries, faults := mat.Parse(text.Decode(data))
		for _, fault := range faults {
			problems = append(problems, fmt.Errorf("%s: %w", file, fault))
		}
		for name, entry := range entries {
			all.byName[name], all.files[name] = entry, file
		}
	}
	return all, problems
}

// Find returns the entry of a name.
func (m Materials) Find(name string) (Material, bool) {
	material, ok := m.byName[name]
	return material, ok
}

// Source returns the file that an entry was read from, or "", and whether it has been edited since.
func (m Materials) Source(name string) (file string, edited bool) {
	_, edited = m.edited[name]
	return m.files[name], edited
}

// Edit replaces or adds the entry of a name.
func (m Materials) Edit(name string, entry Material) { m.byName[name], m.edited[name] = entry, entry }

// Edits returns how many entries have been edited.
func (m Materials) Edits() int { return len(m.edited) }

// AppendEdits returns the text of a .mat file with the edited entries at its end, but for those that it holds already.
// So all that its author wrote stays, comments too.
func (m Materials) AppendEdits(file []byte) string {
	result := text.Decode(file)
	held, _ := mat.Parse(result)
	for _, name := range slices.Sorted(maps.Keys(m.edited)) {
		if entry := m.edited[name]; held[name] != entry {
			if result != "" {
				result += "\n"
			}
			result += entry.Format(name)
		}
	}
	return result
}
