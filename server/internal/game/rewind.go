package game

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// lateCommands is how late a command may run and still be judged as of its own time.
const lateCommands = 2 * sharedgame.Tick

// Trail holds, for each of the latest ticks, where the creatures that moved in it stood before.
type Trail [(sharedgame.MaxLag+lateCommands)/sharedgame.Tick + 1][]Footprint

// Footprint is where a living creature has stood at the end of a tick.
type Footprint struct {
	Who        Handle
	Teleports  uint8
	Origin     mgl32.Vec3
	Box        sharedgame.Box
	Ground     Handle // a mover that it stood on
	GroundPose sharedgame.Pose
}

// past is the creatures as a shooter has seen them.
type past struct {
	stood []Footprint // at the end of the last tick, by slot
	slots []sharedgame.EntityNumber

	at, madeAt sharedgame.Time
	seen       [][2]Footprint // by slot, in the snapshots before and after at
}

func (t *Trail) of(tick int64) *[]Footprint { return &t[uint64(tick)%uint64(len(t))] }

func (f *Footprint) continues(other *Footprint) bool {
	return f.Who == other.Who && f.Teleports == other.Teleports
}

// leaveFootprints notes where all creatures are, and adds to a trail where those were that have moved.
func (w *World) leaveFootprints(trail []Footprint) []Footprint {
	p := &w.past
	p.stood, p.slots = append(p.stood, make([]Footprint, max(len(w.slots)-len(p.stood), 0))...), p.slots[:0]
	for i := range w.slots {
		e, stood := w.slots[i].entity, &p.stood[i]
		if !e.IsCreature() || e.Status != Alive {
			stood.Who = Handle{}
			continue
		}
		now := Footprint{Who: e.Handle(), Teleports: e.State.Teleports, Origin: e.State.Origin, Box: e.State.Box}
		if ground := w.Entity(e.Ground); ground != nil && ground.State.Motion.Exists() {
			now.Ground, now.GroundPose = e.Ground, ground.Pose()
		}
		if stood.continues(&now) && *stood != now {
			trail = append(trail, *stood)
		}
		*stood, p.slots = now, append(p.slots, e.State.Number)
	}
	return trail
}

// SeenAt returns the time as of which the shots of a command that ends at some time are judged, or 0 for the present.
func (w *World) SeenAt(end sharedgame.Time, command sharedgame.Command) sharedgame.Time {
	if command.Lag == 0 {
		return 0
	}
	return max(end, w.Time()-lateCommands) - min(sharedgame.Time(command.Lag), sharedgame.MaxLag)
}

// TraceAsSeen is Trace, for a command of this tick, with the living creatures where clients have drawn them at a time
// of SeenAt's. Nothing is moved. One that has died or been teleported since is met where it is now.
func (w *World) TraceAsSeen(at sharedgame.Time, start, end mgl32.Vec3, box sharedgame.Box, mask bsp.Contents, except *Entity) collide.Hit {
	if at <= 0 {
		return w.Trace(start, end, box, mask, except)
	}
	at = min(at, w.Time()-sharedgame.Tick)
	w.rewind(at)
	reach := box.Swept(start, end).Grown(1)
	w.gather(&start, &end, &box, mask, except)
	w.scene.Bodies = slices.DeleteFunc(w.scene.Bodies, func(b collide.Body) bool { return w.hasPast(b.Entity) })
	share := float32((at+sharedgame.Tick-1)%sharedgame.Tick+1) / float32(sharedgame.Tick)
	for _, slot := range w.past.slots {
		if e := w.slots[slot].entity; e != except && w.hasPast(slot) {
			seen := &w.past.seen[slot]
			from, to := w.carried(&seen[0]), w.carried(&seen[1])
			body := collide.Body{Entity: slot, Origin: from.Add(to.Sub(from).Mul(share)), Box: seen[1].Box, Contents: e.State.Contents}
			if bounds := body.Box.At(body.Origin); bounds.Touches(&reach) {
				w.scene.Bodies = append(w.scene.Bodies, body)
			}
		}
	}
	return w.scene.Trace(start, end, box, mask)
}

func (w *World) hasPast(slot sharedgame.EntityNumber) bool {
	e := w.slots[slot].entity
	return e != nil && int(slot) < len(w.past.stood) && e.Status == Alive && e.State.Solid == sharedgame.SolidBox &&
		w.past.stood[slot].continues(&Footprint{Who: e.Handle(), Teleports: e.State.Teleports})
}

// carried takes a footprint along with its mover, since clients draw movers at their own time.
func (w *World) carried(f *Footprint) mgl32.Vec3 {
	if ground := w.Entity(f.Ground); ground != nil && f.Ground != (Handle{}) {
		return f.GroundPose.Carry(f.Origin, ground.Pose())
	}
	return f.Origin
}

// rewind follows the trail back to the two ticks around a time.
func (w *World) rewind(at sharedgame.Time) {
	p := &w.past
	if p.at == at && p.madeAt == w.Time() {
		return
	}
	p.at, p.madeAt, p.seen = at, w.Time(), slices.Grow(p.seen[:0], len(p.stood))[:len(p.stood)]
	for _, slot := range p.slots {
		p.seen[slot] = [2]Footprint{p.stood[slot], p.stood[slot]}
	}
	after := int64((at + sharedgame.Tick - 1) / sharedgame.Tick)
	for tick := w.Tick - 1; tick >= after; tick-- {
		for _, f := range *w.Trail.of(tick) {
			if slot := f.Who.Slot; int(slot) < len(p.stood) && p.stood[slot].continues(&f) {
				if p.seen[slot][0] = f; tick > after {
					p.seen[slot][1] = f
				}
			}
		}
	}
}
