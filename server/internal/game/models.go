package game

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
	"glint/assets/sprite"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/protocol"
	"glint/sharedgame/skeleton"
)

// standInReach bounds what a client draws in place of a model that is missing.
const standInReach = 32

type modelEntry struct {
	name   string
	brush  int              // the model of the map, or 0
	file   *model.Model     // nil for a brush model, and for one that cannot be read
	figure *skeleton.Figure // nil for a brush model
	lacks  [][2]string      // the kinds and names of what has been missed in it
	reach  float32          // no part of it is further from the entity's origin, however that turns
	asset  sharedgame.Asset // that it has been picked for
}

// ModelIndex returns the index of a model, which is a file or a model of the map.
func (w *World) ModelIndex(name string) (sharedgame.ModelIndex, error) {
	index := slices.IndexFunc(w.models, func(m modelEntry) bool { return m.name == name })
	switch {
	case name == "":
		return 0, errors.New("it has no model")
	case index < 0:
		entry, err := w.loadModel(name)
		if err != nil {
			return 0, err
		}
		index, w.models = len(w.models), append(w.models, entry)
		w.SetConfigstring(protocol.ConfigModel(sharedgame.ModelIndex(index)), name)
	}
	return sharedgame.ModelIndex(index), nil
}

// ModelName returns what an index stands for, or "".
func (w *World) ModelName(index sharedgame.ModelIndex) string {
	return w.Configstrings.Get(protocol.ConfigModel(index))
}

// SetModel gives an entity a model.
// It returns the file's contents, or nil: the client warns of a missing file, and shows a stand-in.
func (w *World) SetModel(actor Actor, name string) (*model.Model, error) {
	index, err := w.ModelIndex(name)
	if err != nil {
		return nil, err
	}
	e, m := actor.Core(), &w.models[index]
	e.Model, e.State.Model = name, index
	if m.brush > 0 {
		e.State.Box = w.scene.Map.Bounds(collide.Body{Model: m.brush})
	}
	w.Link(e)
	return m.file, nil
}

// WearAsset is SetModel for whichever of an asset's models the player's data has. Only the first call for an asset allocates.
func (w *World) WearAsset(actor Actor, asset sharedgame.Asset) error {
	if index := slices.IndexFunc(w.models, func(m modelEntry) bool { return m.asset == asset }); index >= 0 {
		_, err := w.SetModel(actor, w.models[index].name)
		return err
	}
	_, err := w.SetModel(actor, asset.Pick(w.HasModel))
	if err == nil {
		w.modelOf(actor.Core()).asset = asset
	}
	return err
}

// HasModel reports whether a model's file can be read.
func (w *World) HasModel(name string) bool {
	_, err := w.library.Model(name)
	return err == nil
}

// FilesIn lists the files of a folder of the game, in lower case.
func (w *World) FilesIn(folder string) []string { return w.library.Files().List(folder) }

// HasSound reports whether there is a file of a name under sound/.
func (w *World) HasSound(name string) bool {
	_, exists := w.library.Files().Changed("sound/" + name)
	return exists
}

// SetBrushes gives an entity the brushes of its model key, and their bounds as its box.
// As a SolidTrigger it is not sent to the clients.
func (w *World) SetBrushes(actor Actor, solid sharedgame.Solid) error {
	e := actor.Core()
	if _, ok := sharedgame.BrushModel(e.Model); !ok {
		return errors.New(`it has no brushes: its model key is not "*" and a number`)
	}
	e.State.Type, e.State.Solid = sharedgame.EntityPusher, solid
	e.Flags.Set(FlagNoClient, solid == sharedgame.SolidTrigger)
	_, err := w.SetModel(e, e.Model)
	return err
}

// modelOf returns the entry of an entity's model. An index that names none gives the empty one.
func (w *World) modelOf(e *Entity) *modelEntry {
	if int(e.State.Model) >= len(w.models) {
		return &w.models[0]
	}
	return &w.models[e.State.Model]
}

func (w *World) loadModel(name string) (modelEntry, error) {
	entry := modelEntry{name: name, reach: standInReach}
	switch {
	case len(w.models) == sharedgame.MaxModels:
		return entry, fmt.Errorf("a level holds at most %d models", sharedgame.MaxModels-1)
	case len(name) > protocol.MaxConfigstring:
		return entry, fmt.Errorf("a model's name is at most %d bytes long", protocol.MaxConfigstring)
	case name[0] == '*':
		n, ok := sharedgame.BrushModel(name)
		if !ok || n >= len(w.Level.Map.Models) {
			return entry, fmt.Errorf("the map has no model %s", name)
		}
		bounds := w.scene.Map.Bounds(collide.Body{Model: n})
		entry.brush, entry.reach = n, reach(bounds.Mins, bounds.Maxs)
	default:
		if file, err := w.library.Model(name); err == nil {
			entry.file, entry.reach = file, reach(file.Mins, file.Maxs)
		} else if sprite.Named(name) {
			frames, _ := w.library.Sprite(name) // the client tells of one that is broken
			for _, f := range frames {
				entry.reach = max(entry.reach, reach(mgl32.Vec3{-f.OriginX, -f.OriginY}, mgl32.Vec3{f.Width - f.OriginX, f.Height - f.OriginY}))
			}
		}
		entry.figure = w.loadFigure(name, entry.file)
	}
	return entry, nil
}

func reach(mins, maxs mgl32.Vec3) float32 {
	var corner mgl32.Vec3
	for i := range corner {
		corner[i] = max(-mins[i], maxs[i])
	}
	return corner.Len()
}

// SoundIndex returns the index of a sound, which is a file under sound/.
// It is 0 for "", and with a warning once the level has too many.
func (w *World) SoundIndex(name string) sharedgame.SoundIndex {
	index, known := w.sounds[name]
	switch {
	case known || name == "":
	case len(w.sounds) == sharedgame.MaxSounds-1 || len(name) > protocol.MaxConfigstring:
		w.WarnOfLevel("sounds", "%.80s is not played: a level holds %d sounds, named in %d bytes", name, sharedgame.MaxSounds-1, protocol.MaxConfigstring)
	default:
		index = sharedgame.SoundIndex(len(w.sounds) + 1)
		w.sounds[name] = index
		w.SetConfigstring(protocol.ConfigSound(index), name)
	}
	return index
}

func (w *World) rebuildMedia() {
	w.models, w.sounds = make([]modelEntry, 1), map[string]sharedgame.SoundIndex{}
	for index := sharedgame.ModelIndex(1); index < sharedgame.MaxModels && w.ModelName(index) != ""; index++ {
		entry, _ := w.loadModel(w.ModelName(index)) // it loaded when it got its index
		w.models = append(w.models, entry)
	}
	for index := sharedgame.SoundIndex(1); index < sharedgame.MaxSounds; index++ {
		if name := w.Configstrings.Get(protocol.ConfigSound(index)); name != "" {
			w.sounds[name] = index
		}
	}
}
