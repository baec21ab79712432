package looks

import (
	"slices"

	"glint/assets/sprite"
	"glint/renderer/scene"
)

// maxSkins is as many of a model's as are loaded before any is worn.
const maxSkins = 8

// Expected is a model or a sprite that the level is likely to show.
type Expected struct {
	Name string
	Skin uint8
	// Custom is for Reskinned, and EverySkin for a model that may turn up in any of its own.
	Custom, EverySkin bool
	ViewWeapon        bool
}

// Expect loads some content ahead of its first sight, and makes it the World's repertoire.
// It is for a World that has not been drawn.
func (l *Looks) Expect(expected []Expected, textures []scene.Texture) {
	l.expected, l.expectedTextures = expected, textures
	l.decodeModels(expected)
	repertoire := scene.Repertoire{Textures: slices.Clone(textures)}
	listed := map[*scene.Model]bool{}
	for _, e := range expected {
		if l.Figure(e.Name); sprite.Named(e.Name) {
			for _, frame := range l.Sprite(e.Name) {
				repertoire.Textures = append(repertoire.Textures, frame.Texture)
			}
			continue
		}
		for _, m := range l.modelsOf(e) {
			if e.ViewWeapon {
				repertoire.ViewWeapons = append(repertoire.ViewWeapons, m)
			} else if !listed[m] {
				repertoire.Models, listed[m] = append(repertoire.Models, m), true
			}
		}
	}
	l.World.Repertoire = repertoire
}

// Has reports whether a model has been loaded.
func (l *Looks) Has(name string) bool { return l.models[modelKey{name: name}] != nil }

func (l *Looks) modelsOf(e Expected) []*scene.Model {
	if e.Custom {
		return []*scene.Model{l.Reskinned(e.Name, e.Skin)}
	}
	models := []*scene.Model{l.Model(e.Name, e.Skin)}
	// A model shows its first skin for a number that it lacks.
	for skin := uint8(1); e.EverySkin && skin < maxSkins; skin++ {
		m := l.Model(e.Name, skin)
		if slices.EqualFunc(l.worn[m], l.worn[l.Model(e.Name, 0)], slices.Equal) {
			break
		}
		models = append(models, m)
	}
	return models
}
