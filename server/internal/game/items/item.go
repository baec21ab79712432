// Package items holds the weapons, ammunition, health, armour, power-ups and keys that lie in a level.
package items

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/item"
)

func init() {
	for which, spec := range item.All() {
		game.Register(game.Class{
			Names: []string{spec.Class}, Help: describe(which), Box: boxOf(spec, false), Model: spec.Model.BuiltIn, Reports: []string{"OnPickedUp"},
			Notes: map[string]string{"team": "of the items of a team one is there at a time, chosen at random", "model": "replaces the item's own"},
			New:   func() game.Actor { return new(Item) },
		})
	}
}

const (
	floorReach = 128
	// droppedTime is how long a dropped item lies in a deathmatch, and dropperWait how long its dropper cannot take it back.
	droppedTime = 30 * sharedgame.Second
	dropperWait = sharedgame.Second
)

// Item is one that lies in the level.
type Item struct {
	game.Entity
	Count     int  `key:"count" help:"the amount of ammunition or health, in place of the usual"`
	Hidden    bool `flag:"1" help:"appears when it is used"`
	Exhibit   bool `flag:"2" help:"is solid, and cannot be taken"`
	Suspended bool `flag:"4" help:"floats where it is put"`

	Is      sharedgame.Item
	Dropped bool
	Dropper game.Handle
	Bare    bool // a weapon without its ammunition
	Present bool
	Fired   bool
	Takers  []game.Handle // who have had it, where it is shared
}

// Offer is what an item holds out to a Collector.
type Offer struct {
	Item  sharedgame.Item
	Count int // 0 is the usual amount
	Bare  bool
	// Stays is set if the item remains for others, and so is only for those who have none.
	Stays bool
}

// Collector is an entity that picks items up.
type Collector interface {
	// Collect reports whether it has taken the offer.
	Collect(w *game.World, offer Offer) bool
}

func boxOf(spec *item.Spec, classic bool) sharedgame.Box {
	if spec.Kind == item.Ammo && !classic {
		return sharedgame.Box{}.Grown(8)
	}
	return sharedgame.Box{}.Grown(16)
}

// Spawn gives it its looks.
func (it *Item) Spawn(w *game.World) error {
	it.Is = item.Named(it.Classname)
	spec := item.Of(it.Is)
	model := spec.Model.Pick(w.HasModel)
	it.State.Type, it.State.Box = sharedgame.EntityItem, boxOf(spec, model != spec.Model.BuiltIn)
	it.Count, it.State.Render = max(it.Count, 0), sharedgame.RenderGlow
	if spec.Spins() && !it.Exhibit {
		it.State.Effects = sharedgame.EffectsRotate
	}
	w.SoundIndex(spec.Sound)
	if model = cmp.Or(it.Model, model); model == "" {
		return nil
	}
	_, err := w.SetModel(it, model)
	return err
}

// Check refuses a restored item that is none.
func (it *Item) Check(*game.World) error {
	if it.Is >= sharedgame.Items || item.Of(it.Is).Kind == 0 {
		return errors.New("it is no item")
	}
	return nil
}

// PostSpawn sets it down, now that the doors and lifts are there.
func (it *Item) PostSpawn(w *game.World) {
	if !it.Dropped && !it.settle(w) {
		w.WarnOnce(it, "wall", "it is in a wall, and is left out")
		w.Remove(it)
		return
	}
	it.show(w, !it.Hidden && it.Team == "")
	if it.Team != "" {
		w.ThinkIn(it, 0) // by when the team is linked
	}
}

// settle forgives a box that reaches into the floor or a wall, as maps for smaller boxes have them.
func (it *Item) settle(w *game.World) bool {
	s := &it.State
	if it.Suspended || it.MoveWith != "" {
		return w.Contents(s.Origin)&sharedgame.MaskSolid == 0
	}
	it.MoveType = game.MoveToss
	for _, width := range []float32{s.Box.Maxs[0], s.Box.Maxs[0] - 2, 4} {
		box := sharedgame.Box{Mins: mgl32.Vec3{-width, -width, s.Box.Mins[2]}, Maxs: mgl32.Vec3{width, width, width}}
		for _, lift := range []float32{0, 1, 9, 17} {
			from := s.Origin.Add(mgl32.Vec3{0, 0, lift})
			if hit := w.Trace(from, s.Origin.Sub(mgl32.Vec3{0, 0, floorReach}), box, sharedgame.MaskSolid, &it.Entity); !hit.StartSolid {
				s.Origin, s.Box = hit.End, box
				return true
			}
		}
	}
	return false
}

func (it *Item) show(w *game.World, present bool) {
	it.Present, it.State.Solid = present, sharedgame.SolidNot
	it.Flags.Set(game.FlagNoClient, !present)
	if present && it.Exhibit {
		it.State.Solid = sharedgame.SolidBox
	} else if present {
		it.State.Solid = sharedgame.SolidTrigger
	}
	w.Link(it)
}

// Use brings out a hidden item.
func (it *Item) Use(w *game.World, _ game.Use) {
	if it.Hidden {
		it.Hidden = false
		it.show(w, true)
	}
}

// Think brings it back, or one of its team. The first time, that is the master's task.
func (it *Item) Think(w *game.World) {
	respawns := it.Flags.Has(game.FlagRespawn)
	if !respawns && it.Flags.Has(game.FlagTeamSlave) {
		return
	}
	chosen, seen := it, 0
	for member := range w.Team(it) {
		if other, ok := member.(*Item); ok && !other.Hidden {
			if seen++; w.Random.IntN(seen) == 0 {
				chosen = other
			}
		}
	}
	it.Flags &^= game.FlagRespawn
	if chosen.show(w, !chosen.Hidden); respawns {
		chosen.Raise(sharedgame.EventItemRespawn, 0)
	}
}

// Collectable reports whether it is there to be taken.
func (it *Item) Collectable() bool { return it.Present && !it.Exhibit }

// Touch offers it to whoever walks into it.
func (it *Item) Touch(w *game.World, touch game.Touch) {
	if touch.Other.Handle() != it.Dropper || w.Time() >= it.Timestamp+dropperWait {
		it.OfferTo(w, touch.Other)
	}
}

// OfferTo reports whether an entity has taken it. Its targets fire at the first offer, taken or not.
func (it *Item) OfferTo(w *game.World, e *game.Entity) bool {
	collector, ok := w.Get(e.Handle()).(Collector)
	if !ok || e.Status != game.Alive || !it.Collectable() {
		return false
	}
	supply := it.supply(w)
	taken := !slices.Contains(it.Takers, e.Handle()) &&
		collector.Collect(w, Offer{Item: it.Is, Count: it.Count, Bare: it.Bare, Stays: supply == game.SupplyStays})
	if taken && supply == game.SupplyShared {
		it.Takers = append(slices.DeleteFunc(it.Takers, func(h game.Handle) bool { return w.Get(h) == nil }), e.Handle())
	}
	switch {
	case !taken, supply == game.SupplyStays, supply == game.SupplyShared && it.isOwed(w):
	case supply == game.SupplyReturns:
		it.show(w, false)
		it.Flags |= game.FlagRespawn
		w.ThinkIn(it, item.Of(it.Is).Respawn)
	default:
		it.show(w, false)
		w.Retire(it)
	}
	if !it.Fired {
		it.Fired = true
		w.UseTargets(it, game.Toggle(e.Handle()))
	}
	if taken {
		w.Report(it, "OnPickedUp", e.Handle())
	}
	return taken
}

// supply is the mode's, but what has been dropped never returns, and a player's gift is for one.
func (it *Item) supply(w *game.World) game.Supply {
	supply := w.Mode().Supply(w, it.Is)
	switch {
	case !it.Dropped:
		return supply
	case supply == game.SupplyShared && int(it.Dropper.Slot) > w.Rules.MaxClients:
		return supply
	}
	return game.SupplyOnce
}

// isOwed reports whether a player is yet to take a shared item. A key waits for those who join later too.
func (it *Item) isOwed(w *game.World) bool {
	for actor := range w.Players() {
		if e := actor.Core(); e.Status != game.Bodiless && !slices.Contains(it.Takers, e.Handle()) {
			return true
		}
	}
	return item.Of(it.Is).Kind == item.Key
}

// Spend removes one shared item of a kind that has been taken, and still lies there for the other players.
func Spend(w *game.World, which sharedgame.Item) {
	for actor := range w.All() {
		if it, ok := actor.(*Item); ok && it.Is == which && it.Present && len(it.Takers) > 0 {
			it.show(w, false)
			w.Retire(it)
			return
		}
	}
}

// Drop tosses the item of a classname ahead of an entity.
func Drop(w *game.World, from *game.Entity, class string) (*Item, error) {
	const speed, lift = 140, 220
	which := item.Named(class)
	if which == sharedgame.ItemNone {
		return nil, fmt.Errorf("there is no item %q", class)
	}
	it := &Item{Dropped: true, Dropper: from.Handle()}
	s := &it.State
	it.Classname, it.MoveType, s.Origin = item.Of(which).Class, game.MoveToss, from.Bounds.Centre()
	s.Angles[sharedgame.Yaw] = from.State.Angles[sharedgame.Yaw]
	s.Velocity = sharedgame.Rotation(s.Angles).Mul3x1(mgl32.Vec3{speed, 0, lift})
	if err := w.Add(it); err != nil {
		return nil, err
	}
	// It starts on its dropper's floor, however low that one lies.
	s.Origin[2] = max(s.Origin[2], from.Bounds.Mins[2]-s.Box.Mins[2])
	s.Box.Maxs[2] = mgl32.Clamp(from.Bounds.Maxs[2]-s.Origin[2], 0, s.Box.Maxs[2])
	if w.Link(it); w.Rules.Mode.IsDeathmatch() {
		const maxDropped = 32
		w.RemoveIn(it, droppedTime)
		game.Thin(w, maxDropped, func(other *Item) bool { return other.Dropped })
	}
	return it, nil
}
