package game

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/pmove"
)

// moved is where an entity was before the group that is moving took it along.
type moved struct {
	entity *Entity
	was    sharedgame.Pose
}

// load is an entity that a mover has to take along or out of its way.
type load struct {
	entity          *Entity
	rides, inTheWay bool
}

func (w *World) moveMovers() {
	for i := 1; i < len(w.slots); i++ {
		if s := &w.slots[i]; s.leader == 0 && (s.follower != 0 || s.hasMotion && s.entity.Moving) {
			w.moveGroup(s.entity)
			w.regroup()
		}
	}
}

// moveGroup takes a group to the present, or leaves it and all that it pushed as they were.
// The players' commands have met it already.
func (w *World) moveGroup(leader *Entity) {
	loads, free := w.advance(leader)
	if !free {
		return
	}
	now := w.Time()
	for e := range w.group(leader) {
		m := &e.State.Motion
		e.Moving = e.Moving && (!m.Travel.Done(now) || !m.Turn.Done(now) || !m.Mount.Done(now) ||
			m.Turn.Kind == sharedgame.TrajectorySpin && m.Turn.Goal != mgl32.Vec3{})
	}
	for _, pushed := range loads {
		if w.Exists(pushed.entity) {
			w.TouchTriggers(pushed.entity)
		}
	}
}

// holdStalled tries the way of the groups that were blocked in the last tick, before any player meets them.
// Otherwise one who rides or leans on a stalled mover would follow it each tick, and be left inside it.
func (w *World) holdStalled() {
	stalled := len(w.Held)
	for i := range stalled {
		// Once for each group: if it is blocked even while held, each try would add all its members again.
		if e := w.Entity(w.Held[i]); e != nil && !slices.Contains(w.Held[stalled:], w.Held[i]) {
			w.regroup()
			w.advance(e)
			w.rollBack()
		}
	}
	w.Held = slices.Delete(w.Held, 0, stalled)
}

// advance moves an entity's group, and returns all else that has moved with it. If its way is not free, it blocks the group.
func (w *World) advance(member *Entity) (loads []moved, free bool) {
	now := w.Time()
	w.moved = w.moved[:0]
	for e := range w.group(member) {
		if !e.Moving {
			continue
		}
		if pose := e.State.Motion.At(now); pose != e.Pose() {
			w.moved = append(w.moved, moved{e, e.Pose()})
			e.State.Origin, e.State.Angles = pose.Origin, pose.Angles
			w.measure(e)
		}
	}
	members := len(w.moved)
	for i := range members {
		mover := w.moved[i]
		if obstacle := w.push(mover.entity, mover.was); obstacle != nil {
			w.rollBack()
			w.Block(mover.entity, obstacle, now-sharedgame.Tick)
			return nil, false
		}
	}
	return w.moved[members:], true
}

func (w *World) rollBack() {
	for i := len(w.moved) - 1; i >= 0; i-- {
		e, was := w.moved[i].entity, w.moved[i].was
		e.State.Origin, e.State.Angles = was.Origin, was.Angles
		w.Link(e)
	}
	w.moved = w.moved[:0]
}

// push takes a mover's riders along and clears its way. It returns what would not yield, or nil.
func (w *World) push(mover *Entity, was sharedgame.Pose) (obstacle *Entity) {
	if !w.gatherLoads(mover, was) {
		return nil
	}
	now, loads := mover.Pose(), w.loads
	yields := func(l load) bool { return l.rides || mover.MoveType != MoveStop }
	// One load may stand where another must go, so those that fail try again for as long as any succeeds.
	for left := -1; left != len(loads); {
		left = len(loads)
		loads = slices.DeleteFunc(loads, func(l load) bool { return yields(l) && w.displace(l, was.Carry(l.entity.State.Origin, now), was, now) })
		slices.Reverse(loads)
	}
	for _, l := range loads {
		// What nothing can touch, such as a gib or a hidden item, is passed over if it has no room.
		if l.inTheWay && (!yields(l) || !w.squeeze(l, was, now)) && l.entity.State.Solid != sharedgame.SolidNot {
			return l.entity
		}
	}
	return nil
}

// gatherLoads lists what a mover that has left a pose now overlaps, its riders, and all that is stacked on those.
func (w *World) gatherLoads(mover *Entity, was sharedgame.Pose) (found bool) {
	body, solid := w.bodyOf(mover)
	if !solid {
		return false
	}
	box := mover.Bounds.Swept(mgl32.Vec3{}, was.Origin.Sub(mover.State.Origin)).Grown(1)
	if was.Angles != mover.State.Angles {
		box = w.index.entries[mover.State.Number].box.Union(box)
	}
	w.loads = w.loads[:0]
	w.visitBox(&box, roleLoose, func(e *Entity) bool {
		if l := (load{e, e.Ground == mover.Handle(), w.scene.Map.Overlaps(&body, e.State.Origin, e.State.Box, e.clipMask())}); l.rides || l.inTheWay {
			w.loads = append(w.loads, l)
		}
		return true
	})
	for i := 0; i < len(w.loads); i++ {
		if base := w.loads[i]; base.rides {
			box = base.entity.Bounds.Grown(1)
			w.visitBox(&box, roleLoose|roleSolid, func(e *Entity) bool {
				w.stack(e, base.entity)
				return true
			})
		}
	}
	return len(w.loads) > 0
}

// stack makes e a rider if it stands on one. That goes for a player too, whose commands know only of the mover itself.
func (w *World) stack(e, rider *Entity) {
	if e.Ground != rider.Handle() || e.State.Motion.Exists() || !e.MoveType.loose() && !e.IsPlayer() {
		return
	}
	if i := slices.IndexFunc(w.loads, func(l load) bool { return l.entity == e }); i >= 0 {
		w.loads[i].rides = true
	} else {
		w.loads = append(w.loads, load{entity: e, rides: true})
	}
}

// squeeze tries the places beside that which a load would keep on the mover.
func (w *World) squeeze(l load, was, now sharedgame.Pose) bool {
	for _, goal := range pmove.Escapes(l.entity.State.Origin, was, now) {
		if w.displace(l, goal, was, now) {
			return true
		}
	}
	return false
}

// displace puts a load somewhere, if there is room, and turns a rider as its mover has turned.
func (w *World) displace(l load, goal mgl32.Vec3, was, now sharedgame.Pose) bool {
	e := l.entity
	if w.Trace(goal, goal, e.State.Box, e.clipMask(), e).StartSolid {
		return false
	}
	w.moved = append(w.moved, moved{e, e.Pose()})
	if e.State.Origin = goal; !l.rides {
		e.Ground = Handle{}
	} else if yaw := &e.State.Angles[sharedgame.Yaw]; e.State.Solid != sharedgame.SolidBrush { // its box would no longer fit it
		*yaw = wrapDegrees(*yaw + now.Angles[sharedgame.Yaw] - was.Angles[sharedgame.Yaw])
	}
	w.Link(e)
	return true
}
