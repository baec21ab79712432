// Package looks turns a level's content into what the renderer draws.
// What is missing or broken gets a stand-in and one warning.
package looks

import (
	"fmt"
	"log"
	"slices"

	"glint/assets"
	"glint/assets/bsp"
	"glint/cgame/internal/sky"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/skeleton"
)

// Looks holds the drawable form of one level's content, made on first use.
type Looks struct {
	// World is the level's fixed part.
	World *scene.World
	// Sky is what the map says of its sky, sun and fog.
	Sky *sky.Site
	// YellowTeam makes Model dress the red team in yellow.
	YellowTeam bool

	library   *assets.Library
	level     *assets.Level
	space     *collide.Map
	materials assets.Materials
	log       *log.Logger
	warned    map[string]bool
	windows   windows

	standIn, white, black scene.Texture
	pictures              map[string]loadedPicture // by assets.MaterialName
	skins                 map[skinKey]string       // their material names
	figures               map[string]*skeleton.Figure
	sprites               map[string][]SpriteFrame
	holes                 map[scene.Picture]scene.Picture
	bright                map[brightKey]scene.Picture

	expected         []Expected
	expectedTextures []scene.Texture

	// These depend on the materials' entries.
	models   map[modelKey]*scene.Model
	worn     map[*scene.Model][][]string // the material names, by mesh and texture frame
	twins    map[twinKey]*scene.Model
	liquids  map[*bsp.Brush]scene.Volume
	hasLamps bool
}

type skinKey struct {
	modelKey
	firstTriangle int
}

type modelKey struct {
	name   string
	skin   uint8
	custom bool
}

// New loads a level's world, with the named sky box.
func New(library *assets.Library, level *assets.Level, space *collide.Map, skyName string, logger *log.Logger) *Looks {
	l := &Looks{
		library: library, level: level, space: space, log: logger, warned: map[string]bool{},
		standIn: standInTexture(), white: flat(255), black: flat(0),
		pictures: map[string]loadedPicture{}, skins: map[skinKey]string{}, sprites: map[string][]SpriteFrame{},
		holes: map[scene.Picture]scene.Picture{}, bright: map[brightKey]scene.Picture{},
		twins: map[twinKey]*scene.Model{}, figures: map[string]*skeleton.Figure{},
		models: map[modelKey]*scene.Model{}, worn: map[*scene.Model][][]string{}, liquids: map[*bsp.Brush]scene.Volume{},
	}
	var problems []error
	l.materials, problems = library.Materials(level.Name)
	for _, problem := range problems {
		l.warn(problem)
	}
	l.Sky, l.windows = sky.NewSite(library, level, skyName, l.warn), l.findWindows()
	l.decodeWorld()
	l.World = &scene.World{Model: l.brushModel(0), Lights: l.fixedLights()}
	l.World.HasLiquids = slices.ContainsFunc(level.Map.Brushes, func(b bsp.Brush) bool { return b.Contents&sharedgame.MaskWater != 0 })
	return l
}

// Unlit reports whether nothing of the map that has been loaded shines.
func (l *Looks) Unlit() bool { return !l.Sky.IsOpen() && len(l.World.Lights) == 0 && !l.hasLamps }

// Model returns a model file in one of its skins, or a model of the map.
func (l *Looks) Model(name string, skin uint8) *scene.Model {
	key := modelKey{name: name, skin: skin}
	m, ok := l.models[key]
	if !ok {
		if n, brush := sharedgame.BrushModel(name); brush && n < len(l.level.Map.Models) {
			m = l.brushModel(n)
		} else {
			m = l.fileModel(name, int(skin))
		}
		l.models[key] = m
	}
	if l.YellowTeam {
		return l.yellowed(m)
	}
	return m
}

func (l *Looks) fileModel(name string, skin int) *scene.Model {
	geometry, err := l.library.Model(name)
	if err != nil {
		l.warnStandIn(err)
		return standInModel()
	}
	m := &scene.Model{Geometry: geometry}
	for _, mesh := range geometry.Meshes {
		material, names := l.skinMaterial(name, mesh, skin)
		m.Materials, l.worn[m] = append(m.Materials, material), append(l.worn[m], names)
	}
	return m
}

func (l *Looks) warnStandIn(err error) { l.warn(fmt.Errorf("%w; using a stand-in", err)) }

func (l *Looks) warn(err error) {
	if text := err.Error(); !l.warned[text] {
		l.warned[text] = true
		l.log.Printf("warning: %s", text)
	}
}
