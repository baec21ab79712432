package assets

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"glint/assets/internal/gamepath"
	"glint/assets/skc"
	"glint/assets/sprite"
)

// Needs gathers the names of the files that some content is loaded from, without decoding a picture.
// What is missing adds nothing, and what is broken only itself.
type Needs struct {
	library   *Library
	materials Materials
	files     map[string]bool
}

// Needs begins with what a level's surfaces need.
func (l *Library) Needs(level *Level) *Needs {
	n := &Needs{library: l, files: map[string]bool{}}
	n.materials, _ = l.Materials(level.Name) // whoever draws tells of the faults
	textures := map[string]bool{}
	for _, info := range level.Map.TexInfos {
		textures["textures/"+info.Texture] = true
	}
	for texture := range textures {
		n.material(MaterialName(texture + ".wal"))
		n.First(texture + ".wal_json")
	}
	return n
}

// Files returns the names so far, in lower case and sorted.
func (n *Needs) Files() []string { return slices.Sorted(maps.Keys(n.files)) }

// First adds the first of some files that exists, and returns its name, or "".
func (n *Needs) First(names ...string) string {
	for _, name := range names {
		name = gamepath.Fold(name)
		if _, exists := n.library.files.Changed(name); exists {
			n.files[name] = true
			return name
		}
	}
	return ""
}

// Picture adds what Library.Picture reads, and reports whether there is such a picture.
func (n *Needs) Picture(name string) bool {
	stem := MaterialName(name)
	found := Picture{Name: n.First(pictureFiles(stem)...)}
	if found.Name == "" {
		return false
	}
	n.First(stem + ".wal")
	if found.Paletted() {
		n.First(paletteFile)
	}
	return true
}

// material adds a picture with its entry and the maps that this names, or else with its companions.
func (n *Needs) material(name string) {
	pictures := []string{name, name + "_n", name + "_light"}
	if entry, written := n.materials.Find(name); written {
		n.First(n.materials.files[name])
		pictures = []string{name, entry.Base, entry.Normals, entry.Emissive, entry.Mask}
	}
	for _, picture := range pictures {
		if picture != "" {
			n.Picture(picture)
		}
	}
}

// Model adds a sprite with its frames, or a model with its .skc and every skin that a number can choose.
func (n *Needs) Model(name string) {
	if sprite.Named(name) {
		n.sprite(name)
		return
	}
	bare, _, _ := strings.Cut(gamepath.Fold(name), wearing)
	if n.First(modelFiles(bare)...) == "" {
		return
	}
	n.First(skc.Beside(bare))
	m, err := n.library.Model(bare)
	if err != nil {
		return
	}
	numbered := []string{"skin"}
	for _, mesh := range m.Meshes {
		for skin := range cmp.Or(len(mesh.Skins), 1) {
			candidates, named := n.library.skinPictures(name, mesh, skin)
			if at := slices.IndexFunc(candidates, n.Picture); at >= 0 {
				n.material(MaterialName(candidates[at]))
			}
			numbered = append(numbered, path.Base(MaterialName(named)))
		}
	}
	for _, file := range n.library.files.List(path.Dir(bare)) {
		stem, isPicture := pictureStem(file)
		if isPicture && slices.ContainsFunc(numbered, func(skin string) bool { return isNumbered(stem, skin) }) {
			n.material(path.Join(path.Dir(bare), stem))
		}
	}
}

func isNumbered(stem, prefix string) bool {
	number, ok := strings.CutPrefix(stem, prefix)
	return ok && number != "" && strings.Trim(number, "0123456789") == ""
}

func (n *Needs) sprite(name string) {
	n.First(name)
	frames, _ := n.library.Sprite(name)
	for _, frame := range frames {
		if !n.Picture(frame.Picture) {
			n.Picture(path.Join(path.Dir(gamepath.Fold(name)), path.Base(gamepath.Fold(frame.Picture))))
		}
	}
}
