package game

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// standInReach bounds what a client draws in place of a model that is missing.
const standInReach = 32

type modelEntry struct {
	name  string
	brush int          // the model of the map, or 0
	file  *model.Model // nil for a brush model, and for one that cannot be read
	reach float32      // no part of it is further from the entity's origin, however that turns
}

// SetModel gives an entity a model, which is a file or a model of the map.
// It returns the file's contents, or nil: the client warns of a missing file, and shows a stand-in.
func (w *World) SetModel(e *Entity, name string) (*model.Model, error) {
	index := slices.IndexFunc(w.models, func(m modelEntry) bool { return m.name == name })
	switch {
	case name == "":
		return nil, errors.New("it has no model")
	case index < 0:
		entry, err := w.loadModel(name)
		if err != nil {
			return nil, err
		}
		index, w.models = len(w.models), append(w.models, entry)
		w.SetConfigstring(protocol.ConfigModel(sharedgame.ModelIndex(index)), name)
	}
	e.State.Model = sharedgame.ModelIndex(index)
	return w.models[index].file, nil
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
		entry.brush, entry.reach = n, reach(w.Level.Map.Models[n].Mins, w.Level.Map.Models[n].Maxs)
	default:
		if file, err := w.library.Model(name); err == nil {
			entry.file, entry.reach = file, reach(file.Mins, file.Maxs)
		}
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
