package game

import (
	"iter"
	"slices"

	"glint/sharedgame"
)

// groups are the entities that move as one: a team, and all that moves with any of it.
type groups struct {
	stale   bool
	mounted []*Entity // those that move with another
	moved   []moved   // by the group that is moving
	loads   []load    // of the mover that is pushing
}

// Member is an entity that needs to know of its team.
type Member interface {
	// Joined comes once it has its team and its parent, if any, and before the script hears of it.
	Joined(w *World)
	// Succeed tells it that it is the master now, in place of one that is being removed.
	Succeed(w *World, master Actor)
}

// maxMounts is the longest chain of entities that move with each other.
const maxMounts = 16

// Master returns the first of an entity's team, or the entity itself.
func (w *World) Master(actor Actor) Actor {
	e := actor.Core()
	if master := w.Get(e.TeamMaster); master != nil {
		return master
	}
	return w.Get(e.Handle())
}

// Team yields an entity's team from its master on, or the entity alone. The loop may remove members.
func (w *World) Team(actor Actor) iter.Seq[Actor] {
	return func(yield func(Actor) bool) {
		for member := w.Master(actor); member != nil && yield(member); {
			member = w.Get(member.Core().TeamChain)
		}
	}
}

func (w *World) joinTeam(e *Entity) {
	if e.Team == "" {
		return
	}
	e.TeamMaster, w.stale = e.Handle(), true
	for last := range w.Where(func(o *Entity) bool {
		return o != e && o.TeamMaster != Handle{} && o.TeamChain == Handle{} && sameName(o.Team, e.Team)
	}) {
		last.Core().TeamChain, e.TeamMaster = e.Handle(), last.Core().TeamMaster
		e.Flags |= FlagTeamSlave
		return
	}
}

func (w *World) joinParent(e *Entity) {
	if parent := w.FirstNamed(e.MoveWith); parent != nil {
		w.Mount(e, parent)
	} else if e.MoveWith != "" {
		w.WarnOnce(e, "movewith", "nothing is named %q, which it should move with", e.MoveWith)
	}
}

func (w *World) announceJoined(e *Entity) {
	if member, ok := w.Get(e.Handle()).(Member); ok {
		member.Joined(w)
	}
}

// Mount makes an entity follow another's origin from now on, besides any motion of its own.
func (w *World) Mount(child, parent Actor) {
	e, depth := child.Core(), 0
	for p := parent.Core(); p != nil; p = w.Entity(p.Parent) {
		if depth++; p == e || depth > maxMounts {
			w.WarnOnce(e, "movewith", "it would move with itself, or through more than %d others", maxMounts)
			return
		}
	}
	e.Parent, e.Anchor, w.stale = parent.Core().Handle(), parent.Core().State.Origin, true
	w.motionOf(e).Mount = sharedgame.Trajectory{Kind: sharedgame.TrajectoryGlide}
	w.Link(e)
}

func (w *World) leaveGroup(e *Entity) {
	s := &w.slots[e.State.Number]
	w.stale = w.stale || s.leader != 0 || s.follower != 0 || e.Parent != Handle{}
	if e.TeamMaster == (Handle{}) {
		return
	}
	heir := e.TeamMaster
	if heir == e.Handle() {
		heir = e.TeamChain
		if member, ok := w.Get(heir).(Member); ok {
			member.Succeed(w, w.Get(e.Handle()))
		}
	}
	for actor := range w.Team(e) {
		if member := actor.Core(); member != e {
			if member.TeamChain == e.Handle() {
				member.TeamChain = e.TeamChain
			}
			member.TeamMaster = heir
			member.Flags.Set(FlagTeamSlave, member.Handle() != heir)
		}
	}
}

// leaderOf returns the entity that e's group is moved with.
func (w *World) leaderOf(e *Entity) *Entity {
	for range 2 * maxMounts {
		next := w.Entity(e.Parent)
		if next == nil {
			next = w.Entity(e.TeamMaster)
		}
		if next == nil || next == e || next.State.Number == sharedgame.WorldEntity {
			break
		}
		e = next
	}
	return e
}

func (w *World) regroup() {
	if !w.stale {
		return
	}
	w.stale, w.mounted = false, w.mounted[:0]
	for i := range w.slots {
		w.slots[i].leader, w.slots[i].follower = 0, 0
	}
	for i := len(w.slots) - 1; i > 0; i-- {
		s := &w.slots[i]
		if s.entity == nil {
			continue
		}
		if s.entity.Parent != (Handle{}) {
			w.mounted = append(w.mounted, s.entity)
		}
		// A team's master that moves with one of its own slaves leads nowhere, and each then moves alone.
		if leader := w.leaderOf(s.entity); leader != s.entity && w.leaderOf(leader) == leader && !w.follows(leader) {
			head := &w.slots[leader.State.Number]
			s.leader, s.follower, head.follower = leader.State.Number, head.follower, sharedgame.EntityNumber(i)
		}
	}
	slices.Reverse(w.mounted)
}

func (w *World) follows(e *Entity) bool {
	return w.Entity(e.Parent) != nil || e.Flags.Has(FlagTeamSlave)
}

// group yields the members of an entity's group, the leader first. The loop must not add or remove entities.
func (w *World) group(e *Entity) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) {
		n := e.State.Number
		if leader := w.slots[n].leader; leader != 0 {
			n = leader
		}
		for n != 0 && yield(w.slots[n].entity) {
			n = w.slots[n].follower
		}
	}
}

func (w *World) mountAll() {
	w.regroup()
	for _, e := range w.mounted {
		w.mount(e)
	}
}

// mount gives an entity its parent's trajectory, so that a client can predict the two alike.
// A parent that has none, or a mount of its own, is followed a tick at a time.
func (w *World) mount(e *Entity) {
	parent, now, own := w.Entity(e.Parent), w.Time(), &e.State.Motion.Mount
	next := sharedgame.Rest(own.At(now))
	switch {
	case parent == nil:
	case parent.State.Motion.Exists() && parent.Parent == Handle{}:
		next = parent.State.Motion.Travel
		next.Base, next.Goal = next.Base.Sub(e.Anchor), next.Goal.Sub(e.Anchor)
	default:
		origin := parent.State.Origin
		if parent.State.Motion.Exists() {
			w.mount(parent)
			origin = parent.State.Motion.At(now).Origin
		}
		if goal := origin.Sub(e.Anchor); goal != next.Goal {
			next.Start, next.Length, next.Base, next.Goal = now-sharedgame.Tick, int32(sharedgame.Tick), own.At(now-sharedgame.Tick), goal
		} else {
			next = *own
		}
	}
	if next != *own {
		*own, e.Moving = next, true
		w.Link(e)
	}
}

// Unmount frees an entity from what it moves with and from any motion of its own, so that physics can move it.
func (w *World) Unmount(actor Actor) {
	e := actor.Core()
	w.stale = w.stale || e.Parent != Handle{}
	e.Parent, e.State.Motion, e.Moving, e.Arriving = Handle{}, sharedgame.Motion{}, false, false
	w.Link(e)
}
