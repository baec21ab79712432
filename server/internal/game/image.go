package game

import (
	"log"

	"glint/assets"
	"glint/sharedgame/protocol"
)

// Image is all of a world between two ticks, as plain data. A world restored from it goes on exactly as the original.
type Image struct {
	State         State
	Configstrings []Configstring
	Slots         []SlotImage // by number
}

// Configstring is one that is not empty.
type Configstring struct {
	Index protocol.ConfigIndex
	Text  string
}

// SlotImage is a slot of the pool. A free one keeps its counts, so that stale handles stay stale.
type SlotImage struct {
	Generation uint32
	Teleports  uint8
	// Actor is nil in a free slot. ClassNamed(Classname).New() has the same type, but holds defaults, not zeros.
	Actor Actor
}

// Image returns the world's image, which shares the entities and slices with it: encode it before the next Step.
func (w *World) Image() Image {
	image := Image{State: w.State, Slots: make([]SlotImage, len(w.slots))}
	for _, index := range w.Configstrings.Indices() {
		image.Configstrings = append(image.Configstrings, Configstring{index, w.Configstrings.Get(index)})
	}
	for i, s := range w.slots {
		image.Slots[i] = SlotImage{s.generation, s.teleports, s.actor}
	}
	return image
}

// Restore makes a world of an image of that level, and keeps the image's memory. No callback runs.
// It refuses an image that no play leads to.
func Restore(level *assets.Level, image Image, library *assets.Library, logger *log.Logger) (*World, error) {
	rules := image.State.Rules
	if err := image.checkSize(); err != nil {
		return nil, err
	}
	w := emptyWorld(level, rules, library, logger)
	w.State, w.slots = image.State, make([]slot, len(image.Slots))
	for _, c := range image.Configstrings {
		w.Configstrings.Set(c.Index, c.Text)
	}
	for i, saved := range image.Slots {
		w.slots[i] = slot{generation: saved.Generation, teleports: saved.Teleports}
		if saved.Actor != nil {
			w.slots[i].fill(saved.Actor)
		}
	}
	if err := w.check(); err != nil {
		return nil, err
	}
	w.Rebuild()
	return w, nil
}

// Rebuild makes all that is derived anew, from State, the configstrings and the entities.
func (w *World) Rebuild() {
	w.rebuildMedia()
	w.scene.Frictions = w.Configstrings.Frictions(w.Level.Map)
	w.areas = w.scene.Map.NewAreas()
	for _, portal := range w.OpenPortals {
		w.areas.SetPortal(portal, true)
	}
	w.index, w.groups = newIndex(w.limit), groups{stale: true}
	for actor := range w.All() {
		w.file(actor.Core(), actor.Core().Targetname)
		w.enlist(actor.Core())
	}
	w.past = past{}
	w.leaveFootprints(nil)
	w.rebuildNavigation()
}
