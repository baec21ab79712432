package looks

import (
	"maps"
	"slices"

	"glint/assets"
	"glint/assets/bsp"
	"glint/assets/cores"
	"glint/assets/sprite"
	"glint/sharedgame"
)

// Most of loading is decoding pictures. This file does that on every core, before they are asked for in turn.

// decodeWorld loads the pictures of the world's faces. Their faults are told when they are used.
func (l *Looks) decodeWorld() {
	m := l.level.Map
	textures, files := map[string]bool{}, map[string]string{} // the files by assets.MaterialName
	for _, face := range bsp.Slice(m.Faces, m.Models[0].Faces) {
		if info := &m.TexInfos[face.TexInfo]; info.Flags&(unseen|bsp.SurfaceSky) == 0 {
			textures[info.Texture] = true
		}
	}
	for _, texture := range slices.Sorted(maps.Keys(textures)) {
		name := textureName(texture)
		wanted := []string{name, name + "_n", name + "_light"}
		if entry, written := l.materials.Find(name); written {
			wanted = []string{name, entry.Base, entry.Normals, entry.Emissive, entry.Mask}
		}
		for _, file := range wanted {
			if key := assets.MaterialName(file); file != "" && files[key] == "" {
				files[key] = file
			}
		}
	}
	keys := slices.Collect(maps.Keys(files))
	loaded := make([]loadedPicture, len(keys))
	cores.Each(len(keys), func(i int) { loaded[i].picture, loaded[i].err = l.library.Picture(files[keys[i]]) })
	for i, key := range keys {
		l.pictures[key] = loaded[i]
	}
}

func (l *Looks) decodeModels(expected []Expected) {
	var names []string
	for _, e := range expected {
		if _, isBrush := sharedgame.BrushModel(e.Name); !isBrush && !sprite.Named(e.Name) && !l.Has(e.Name) {
			names = append(names, e.Name)
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)
	cores.Each(len(names), func(i int) { l.library.Prefetch(names[i]) })
}
