package game

import (
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/pmove"
)

// space is what answers questions about places.
type space struct {
	index      index
	scene      collide.Scene // its bodies are those near the last trace
	stage      pmove.Stage
	vicinities []collide.Vicinity        // by a player's slot
	numbers    []sharedgame.EntityNumber // of the last search
	visits     []Handle                  // a stack, of the searches whose results are being visited
}

// Link tells the world that an entity's place, box, model, solidity, move type or flags have changed.
func (w *World) Link(actor Actor) {
	e := actor.Core()
	if !w.Exists(e) {
		return
	}
	if e.State.Solid == sharedgame.SolidBox {
		e.State.Contents = e.contents()
	}
	w.measure(e)
	w.enlist(e)
}

// enlist puts an entity in the index as it was last measured, and changes nothing of it.
func (w *World) enlist(e *Entity) {
	var roles role
	switch e.State.Solid {
	case sharedgame.SolidTrigger:
		roles = roleTrigger
	case sharedgame.SolidBox:
		roles = roleBox
	case sharedgame.SolidBrush:
		roles = roleBrush
	case sharedgame.SolidNot:
	}
	span := e.Bounds
	w.slots[e.State.Number].hasMotion = e.State.Motion.Exists()
	if e.State.Motion.Exists() {
		span = w.sweepOf(e)
	} else if e.MoveType.loose() && e.MoveType != MoveNoclip {
		roles |= roleLoose
	}
	w.index.put(e.State.Number, &span, roles)
}

// boxContents is all that a solid box can be filled with.
const boxContents = bsp.ContentsDeadMonster | bsp.ContentsProjectile | bsp.ContentsPlayer | bsp.ContentsMonster

func (e *Entity) contents() bsp.Contents {
	switch {
	case e.Flags.Has(FlagDeadMonster):
		return bsp.ContentsDeadMonster
	case e.isProjectile():
		return bsp.ContentsProjectile
	case e.IsPlayer():
		return bsp.ContentsPlayer
	}
	return bsp.ContentsMonster
}

func (w *World) measure(e *Entity) {
	if e.State.Angles != (mgl32.Vec3{}) && w.modelOf(e).brush > 0 {
		e.Bounds = w.scene.Map.Bounds(w.shapeOf(e))
	} else {
		e.Bounds = e.State.Box.At(e.State.Origin)
	}
}

// shapeOf returns an entity's brushes, or else its box, whether or not it is solid.
func (w *World) shapeOf(e *Entity) collide.Body {
	s := &e.State
	return collide.Body{Entity: s.Number, Model: w.modelOf(e).brush, Origin: s.Origin, Angles: s.Angles, Box: s.Box, Contents: s.Contents}
}

// sweepOf returns all the space that a mover takes at any time of its motion. With that in the index,
// a command finds it whatever the command's time, and the index needs no news of its progress.
func (w *World) sweepOf(e *Entity) sharedgame.Box {
	m, box := &e.State.Motion, e.State.Box
	if model := w.modelOf(e); model.brush > 0 && (m.Turn.Kind == sharedgame.TrajectorySpin || m.Turn.Base != mgl32.Vec3{} || m.Turn.Goal != mgl32.Vec3{}) {
		box = sharedgame.Box{}.Grown(model.reach)
	}
	return box.Swept(m.Travel.Base, m.Travel.Goal).Swept(m.Mount.Base, m.Mount.Goal).Union(e.Bounds).Grown(1)
}

// SeenBounds returns the space that an entity can be seen in.
func (w *World) SeenBounds(e *Entity) sharedgame.Box {
	if e.State.Type == sharedgame.EntityBeam {
		return sharedgame.Box{}.Swept(e.State.Origin, e.State.Beam.End).Grown(float32(e.State.Beam.Width))
	}
	return e.Bounds.Grown(w.modelOf(e).reach)
}

// InBox yields, in slot order, the entities whose bounds touch a box and that are solid, triggers, or moved by physics.
// The loop may do anything to the world.
func (w *World) InBox(box sharedgame.Box) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) { w.visitBox(&box, anyRole, yield) }
}

func (w *World) visitBox(box *sharedgame.Box, roles role, yield func(*Entity) bool) {
	first := len(w.visits)
	w.numbers = w.index.search(w.numbers[:0], box, roles)
	for _, number := range w.numbers {
		w.visits = append(w.visits, Handle{number, w.slots[number].generation})
	}
	for i, end := first, len(w.visits); i < end; i++ {
		if e := w.Entity(w.visits[i]); e != nil && e.Bounds.Touches(box) && !yield(e) {
			break
		}
	}
	w.visits = w.visits[:first]
}

// Collision returns the map's own geometry.
func (w *World) Collision() *collide.Map { return w.scene.Map }

// Trace sweeps a box through the map and the solid entities. It passes through except, which may be nil,
// and through its owner and what it owns. EntityHit names what it met.
func (w *World) Trace(start, end mgl32.Vec3, box sharedgame.Box, mask bsp.Contents, except *Entity) collide.Hit {
	w.gather(&start, &end, &box, mask, except)
	return w.scene.Trace(start, end, box, mask)
}

// Ray is Trace for a point.
func (w *World) Ray(start, end mgl32.Vec3, mask bsp.Contents, except *Entity) collide.Hit {
	return w.Trace(start, end, sharedgame.Box{}, mask, except)
}

// EntityHit returns what the latest trace hit or started in, which may be the world, or nil.
func (w *World) EntityHit(hit *collide.Hit) *Entity {
	if hit.Fraction == 1 && !hit.StartSolid {
		return nil
	}
	return w.slots[hit.Entity].entity
}

// Contents returns all that fills a point, of the map and of solid entities.
func (w *World) Contents(point mgl32.Vec3) bsp.Contents {
	w.gather(&point, &point, &sharedgame.Box{}, sharedgame.MaskAll, nil)
	return w.scene.Contents(point)
}

func (w *World) liquidAt(point mgl32.Vec3) bsp.Contents {
	w.gather(&point, &point, &sharedgame.Box{}, sharedgame.MaskWater, nil)
	return w.scene.LiquidAt(point) & sharedgame.MaskWater
}

// gather puts in the scene the bodies that a sweep may meet. It works through pointers since Go copies arrays slowly.
func (w *World) gather(start, end *mgl32.Vec3, box *sharedgame.Box, mask bsp.Contents, except *Entity) {
	roles := roleSolid
	if mask&boxContents == 0 {
		roles = roleBrush
	}
	var reach sharedgame.Box
	for i := range start {
		low, high := start[i], end[i]
		if low > high {
			low, high = high, low
		}
		reach.Mins[i], reach.Maxs[i] = box.Mins[i]+low-1, box.Maxs[i]+high+1
	}
	w.scene.Bodies = w.scene.Bodies[:0]
	w.numbers = w.index.searchAlong(w.numbers[:0], &reach, end[0]-start[0], end[1]-start[1], roles)
	for _, number := range w.numbers {
		e := w.slots[number].entity
		if except != nil && (e == except || e.Owner == except.Handle() || except.Owner == e.Handle()) {
			continue
		}
		w.scene.Add(&e.State, w.modelOf(e).brush)
	}
}

// Stage returns a player's surroundings for one command. They are valid until the next call.
func (w *World) Stage(player *Entity) *pmove.Stage {
	const commandReach = 128 // no command moves a player further, or looks further
	w.stage.Clear()
	w.stage.Scene.Map, w.stage.Scene.Frictions, w.stage.Scene.Vicinity = w.scene.Map, w.scene.Frictions, w.vicinityOf(player.State.Number)
	near := player.Bounds.Grown(commandReach)
	if ground := w.Entity(player.Ground); ground != nil && ground.State.Motion.Exists() && !near.Touches(&ground.Bounds) {
		near = near.Union(ground.Bounds.Grown(commandReach)) // it has jumped, and takes the player along
	}
	if !w.findFewNear(player, near) {
		w.numbers = w.index.search(w.numbers[:0], &near, roleSolid)
	}
	for _, number := range w.numbers {
		if e := w.slots[number].entity; e != player {
			w.stage.Add(&e.State, w.modelOf(e).brush)
		}
	}
	return &w.stage
}

func (w *World) vicinityOf(player sharedgame.EntityNumber) *collide.Vicinity {
	if missing := int(player) + 1 - len(w.vicinities); missing > 0 {
		w.vicinities = append(w.vicinities, make([]collide.Vicinity, missing)...)
	}
	return &w.vicinities[player]
}

// findFewNear searches only the middle of a player's surroundings, and reports whether that is enough.
// It is for most commands: those of a player whom no mover takes along or shoves, and who has not been flung.
func (w *World) findFewNear(player *Entity, near sharedgame.Box) bool {
	const spared, flung = 64, 2000
	v := &player.State.Velocity
	if player.Ground.Slot != sharedgame.WorldEntity || !(v[0]*v[0]+v[1]*v[1]+v[2]*v[2] < flung*flung) {
		return false
	}
	near.Mins[0], near.Mins[1], near.Maxs[0], near.Maxs[1] = near.Mins[0]+spared, near.Mins[1]+spared, near.Maxs[0]-spared, near.Maxs[1]-spared
	w.numbers = w.index.search(w.numbers[:0], &near, roleSolid)
	return !slices.ContainsFunc(w.numbers, func(number sharedgame.EntityNumber) bool { return w.slots[number].hasMotion })
}

// Overlaps reports whether an entity's box is inside another's brushes, or failing those its box.
func (w *World) Overlaps(shape, e *Entity) bool {
	if w.modelOf(shape).brush == 0 {
		return shape.Bounds.Touches(&e.Bounds)
	}
	body := w.shapeOf(shape)
	return w.scene.Map.Overlaps(&body, e.State.Origin, e.State.Box, sharedgame.MaskAll)
}

// TouchTriggers calls Touch on each trigger that an entity is in.
func (w *World) TouchTriggers(e *Entity) {
	box, teleports := e.Bounds.Grown(1), e.State.Teleports
	w.visitBox(&box, roleTrigger, func(trigger *Entity) bool {
		if trigger != e && trigger.State.Solid == sharedgame.SolidTrigger && (!trigger.Flags.Has(FlagHull) || w.Overlaps(trigger, e)) {
			w.callTouch(trigger, Touch{Other: e})
		}
		return w.Exists(e) && e.State.Teleports == teleports
	})
}

// Bump calls Touch on an entity that has run into touch.Other, and then on that.
func (w *World) Bump(e *Entity, touch Touch) {
	w.callTouch(e, touch)
	if w.Exists(e) {
		w.callTouch(touch.Other, Touch{Other: e, Normal: touch.Normal.Mul(-1)})
	}
}

func (w *World) bodyOf(e *Entity) (collide.Body, bool) {
	return collide.BodyOf(&e.State, w.modelOf(e).brush)
}
