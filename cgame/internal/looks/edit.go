package looks

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"glint/assets"
	"glint/renderer/scene"
)

// Surface is a material as some mesh wears it.
type Surface struct {
	Name string
	// Entry is its .mat entry, or one with which it would look the same.
	Entry assets.Material
	// File is where the entry was read, or "" if there was none. Edited says that it has changed since.
	File   string
	Edited bool
}

// SurfaceOf returns what a mesh of one of the present models shows at a texture frame.
func (l *Looks) SurfaceOf(m *scene.Model, mesh, textureFrame int) (Surface, error) {
	if mesh >= len(l.worn[m]) || len(l.worn[m][mesh]) == 0 {
		return Surface{}, errors.New("that is a stand-in for a missing model or skin, and has no material")
	}
	names := l.worn[m][mesh]
	s := Surface{Name: names[textureFrame%len(names)]}
	s.File, s.Edited = l.materials.Source(s.Name)
	var written bool
	s.Entry, written = l.entry(s.Name)
	if kind := m.Materials[mesh].Kind; !written && (kind == scene.Pane || kind == scene.Glass) {
		s.Entry.Kind = assets.MaterialGlass
	}
	return s, nil
}

// Edit sets a key of a surface's entry. The World and all models are made anew, from the pictures that are loaded.
func (l *Looks) Edit(s Surface, key, value string) error {
	entry := s.Entry
	if err := entry.Set(s.Name, key, value); err != nil {
		return err
	}
	if strings.HasPrefix(strings.ToLower(key), "texture_") {
		before := []string{s.Entry.Base, s.Entry.Normals, s.Entry.Emissive, s.Entry.Mask}
		for _, name := range []string{entry.Base, entry.Normals, entry.Emissive, entry.Mask} {
			if slices.Contains(before, name) {
				continue
			}
			delete(l.pictures, assets.MaterialName(name)) // it may have been painted since it was last looked for
			if err := l.loadPicture(name).err; err != nil {
				return fmt.Errorf("%s: %w", key, err)
			}
		}
	}
	l.materials.Edit(s.Name, entry)
	clear(l.models)
	clear(l.twins)
	clear(l.worn)
	clear(l.liquids)
	l.hasLamps = false
	world := *l.World
	world.Model = l.brushModel(0)
	l.World = &world
	l.Expect(l.expected, l.expectedTextures)
	return nil
}

// Materials returns the level's entries, with the edits.
func (l *Looks) Materials() assets.Materials { return l.materials }
