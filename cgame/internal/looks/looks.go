// Package looks turns a level's content into what the renderer draws.
// What is missing or broken gets a stand-in and one warning.
package looks

import (
	"image"
	"log"
	"strings"

	"glint/assets"
	"glint/renderer/scene"
	"glint/sharedgame"
)

// Looks holds the drawable form of one level's content, made on first use.
type Looks struct {
	// World is the level's fixed part.
	World *scene.World
	// Unlit says that the map itself has nothing that shines.
	Unlit bool

	library *assets.Library
	level   *assets.Level
	log     *log.Logger

	sky      *scene.Sky
	skyName  string
	standIn  *scene.Texture
	textures map[string]wallTexture    // by lower-case name
	skins    map[string]*scene.Texture // by file
	models   map[modelKey]*scene.Model
	warned   map[string]bool
}

type wallTexture struct {
	*scene.Texture
	size image.Point // that the map's coordinates divide by
}

type modelKey struct {
	name string
	skin uint8
}

// New loads a level's world, with the named sky box.
func New(library *assets.Library, level *assets.Level, sky string, logger *log.Logger) *Looks {
	l := &Looks{
		library: library, level: level, log: logger, skyName: sky, standIn: standInTexture(),
		textures: map[string]wallTexture{}, skins: map[string]*scene.Texture{},
		models: map[modelKey]*scene.Model{}, warned: map[string]bool{},
	}
	l.World = &scene.World{Model: l.brushModel(0), Lights: l.fixedLights()}
	l.World.Sky = l.sky
	l.Unlit = l.sky == nil && len(l.World.Lights) == 0 && !hasLightFaces(level.Map)
	return l
}

// Model returns a model file in one of its skins, or a model of the map.
func (l *Looks) Model(name string, skin uint8) *scene.Model {
	key := modelKey{name, skin}
	m, ok := l.models[key]
	if !ok {
		if n, brush := sharedgame.BrushModel(name); brush && n < len(l.level.Map.Models) {
			m = l.brushModel(n)
		} else {
			m = l.fileModel(name, int(skin))
		}
		l.models[key] = m
	}
	return m
}

func (l *Looks) fileModel(name string, skin int) *scene.Model {
	geometry, err := l.library.Model(name)
	if err != nil {
		l.warn(err)
		return standInModel()
	}
	m := &scene.Model{Geometry: geometry, Materials: make([]scene.Material, len(geometry.Meshes))}
	for i, mesh := range geometry.Meshes {
		picture, err := l.library.Skin(name, mesh, skin)
		if err != nil {
			l.warn(err)
			m.Materials[i].Texture = l.standIn
			continue
		}
		if l.skins[picture.Name] == nil {
			l.skins[picture.Name] = &scene.Texture{Image: picture.Image}
		}
		m.Materials[i].Texture = l.skins[picture.Name]
	}
	return m
}

func (l *Looks) wallTexture(name string) wallTexture {
	name = strings.ToLower(name)
	texture, ok := l.textures[name]
	if !ok {
		texture = wallTexture{l.standIn, l.standIn.Image.Rect.Size()}
		if picture, err := l.library.Picture("textures/" + name + ".wal"); err != nil {
			l.warn(err)
		} else {
			texture = wallTexture{&scene.Texture{Image: picture.Image}, image.Pt(picture.Width, picture.Height)}
		}
		l.textures[name] = texture
	}
	return texture
}

func (l *Looks) warn(err error) {
	if text := err.Error(); !l.warned[text] {
		l.warned[text] = true
		l.log.Printf("warning: %s; using a stand-in", text)
	}
}
