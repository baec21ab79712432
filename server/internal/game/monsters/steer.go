package monsters

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/nav"
	"glint/sharedgame"
)

const (
	lookAhead  = 40
	swerveStep = 30 // degrees
	swerves    = 4  // to each side
	yieldTime  = 300 * sharedgame.Millisecond
	queueTime  = 100 * sharedgame.Millisecond
	detourTime = 600 * sharedgame.Millisecond

	// After so many strides that got nowhere it feels for a way round, and then it tries anything.
	caught, stuck = 2, 10
)

// steer goes towards a step of its route, round whatever the mesh does not know of.
func (b *brain) steer(to mgl32.Vec3, g gait) {
	way := b.wayTo(to)
	switch {
	case b.Stalls >= stuck:
		b.struggle(to)
	case b.Stalls == caught:
		b.sidle(way)
	}
	if aside := b.wayTo(b.Detour); b.now < b.DetourUntil && aside.Len() > g.speed*tickSeconds {
		b.move(aside.Normalize(), g)
		return
	}
	b.DetourUntil = 0
	if b.Leaping || b.now < b.WaitUntil || way.Len() == 0 {
		return
	}
	direction := way.Normalize()
	if b.onBeat(quickBeat) && b.queues(to) {
		b.WaitUntil, b.Swerve = b.now+queueTime, 0
		b.Queued++
		b.stand()
		return
	}
	if (b.onBeat(quickBeat) || b.Bumped && b.Stalls == 1) && !b.pickSwerve(direction, min(way.Len(), lookAhead)) {
		b.yield(direction)
		return
	}
	if b.Swerve != 0 {
		direction = turned(direction, b.Swerve)
	}
	b.move(direction, g)
}

// queues reports whether another is nearer to a passage that takes one at a time. Were all to press on, none would get through.
func (b *brain) queues(mouth mgl32.Vec3) bool {
	const patience, zone = 60, 2.5
	width, distance := b.State.Box.Size()[0], b.wayTo(mouth).Len()
	if !b.Route.Steps[0].Narrow || distance > zone*width || b.Queued > patience {
		return false
	}
	for e := range b.w.InBox(sharedgame.Box{}.At(mouth).Grown(distance + 1)) {
		other, ok := b.w.Get(e.Handle()).(*Monster)
		if ok && other != b.Monster && other.Route.Count > 0 && (other.Going || other.WaitUntil >= b.now) &&
			other.Route.Steps[0].To.Sub(mouth).Len() < width && other.feet().Sub(other.Route.Steps[0].To).Vec2().Len() < distance {
			return true
		}
	}
	return false
}

// yield waits for others to pass. If that has not helped it makes room, since two who wait for each other jam a doorway.
func (b *brain) yield(direction mgl32.Vec3) {
	const patience, bearings = 2, 8
	b.WaitUntil = b.now + b.within(yieldTime, 2*yieldTime)
	b.stand()
	if b.Yields++; b.Yields <= patience || b.foe != nil && b.gapTo(b.foe) < tooNear {
		return
	}
	b.Yields = uint8(b.w.Random.IntN(patience))
	for _, distance := range [...]float32{lookAhead, lookAhead / 4} {
		for i := range bearings {
			// Straight back first, and then ever more to either side.
			by := turned(direction, 180+b.Side*float32((i+1)/2*(1-2*(i%2)))*360/bearings).Mul(distance)
			if b.canGo(by, sharedgame.MaskMonsterSolid) {
				b.Detour, b.DetourUntil, b.WaitUntil = b.feet().Add(by), b.now+detourTime, b.WaitUntil+detourTime
				return
			}
		}
	}
}

// crowd is the bodies near a monster, each grown by its box, so that it is a point among them.
type crowd struct {
	boxes [12]sharedgame.Box
	count int
}

func (c *crowd) blocks(from, direction mgl32.Vec3, reach float32) bool {
	for i := range c.count {
		if depth, meets := c.boxes[i].Entry(from, direction); meets && depth < reach {
			return true
		}
	}
	return false
}

func (b *brain) gatherCrowd(c *crowd, direction mgl32.Vec3, reach float32) {
	const tailing = 12 // it follows as close as this behind one who goes its way
	own := &b.State.Box
	for e := range b.w.InBox(b.Bounds.Grown(reach)) {
		if e == &b.Entity || e == b.foe || e.Handle() == b.Goal || e.State.Solid != sharedgame.SolidBox ||
			e.State.Contents&sharedgame.MaskMonsterSolid == 0 || e.Bounds.Touches(&b.Bounds) {
			continue
		}
		if other, ok := b.w.Get(e.Handle()).(*Monster); ok && other.Going && other.Stalls == 0 &&
			b.gapTo(e) > tailing && headingOf(other.Heading).Dot(direction) > 0.7 {
			continue
		}
		c.boxes[c.count] = sharedgame.Box{Mins: e.Bounds.Mins.Sub(own.Maxs), Maxs: e.Bounds.Maxs.Sub(own.Mins)}
		if c.count++; c.count == len(c.boxes) {
			return
		}
	}
}

// pickSwerve finds the least turn that passes the bodies ahead, and reports whether there is one.
// It keeps to the side that it has taken, or it would dither in front of a wide obstacle.
func (b *brain) pickSwerve(direction mgl32.Vec3, reach float32) bool {
	var c crowd
	b.gatherCrowd(&c, direction, reach)
	committed := b.Swerve != 0
	if b.Swerve = 0; !c.blocks(b.State.Origin, direction, reach) {
		b.Yields, b.Queued = 0, 0
		return true
	}
	for i := range 2 * swerves {
		size, side := i/2+1, b.Side*float32(1-2*(i%2))
		if committed {
			size, side = i%swerves+1, b.Side*float32(1-2*(i/swerves))
		}
		swerve := side * float32(size) * swerveStep
		if aside := turned(direction, swerve); !c.blocks(b.State.Origin, aside, reach) && b.canGo(aside.Mul(lookAhead/2), walls) {
			b.Swerve, b.Side = swerve, side
			return true
		}
	}
	return !c.blocks(b.State.Origin, direction, lookAhead/4)
}

// sidle feels to both sides, and above and below if it can go there, for a place from which the way is open.
func (b *brain) sidle(way mgl32.Vec3) {
	const probe = 16
	ahead, left := atMost(way, probe), headingOf(yawOf(way)+90*b.Side)
	sides := []mgl32.Vec3{left, left.Mul(-1), {0, 0, 1}, {0, 0, -1}}
	if b.breed.medium == nav.Ground {
		sides = sides[:2]
	}
	for _, distance := range [...]float32{8, 16, 32} {
		for _, side := range sides {
			by := side.Mul(distance)
			from := b.State.Origin.Add(by)
			if b.canGo(by, sharedgame.MaskMonsterSolid) && b.clearBetween(from, from.Add(ahead), sharedgame.MaskMonsterSolid) &&
				b.safeAt(by.Add(ahead), nav.StepHeight+b.State.Box.Maxs[0]) {
				b.Detour, b.DetourUntil = b.feet().Add(by.Mul(1.25)), b.now+detourTime
				return
			}
		}
	}
}

// struggle jumps down from what it is stranded on, or else sets off anywhere, and plans anew.
func (b *brain) struggle(to mgl32.Vec3) {
	width := b.State.Box.Size()[0]
	b.Stalls, b.NextPlan = 0, 0
	if off := atMost(b.wayTo(to).Mul(width), width); b.breed.medium == nav.Ground && !b.Bumped &&
		to[2] < b.Bounds.Mins[2]-nav.StepHeight && b.safeAt(off, b.breed.maxDrop) {
		b.hop(b.feet().Add(off))
		return
	}
	if b.w.Trace(b.State.Origin, b.State.Origin, b.State.Box, sharedgame.MaskMonsterSolid, &b.Entity).StartSolid && b.findRoom(sharedgame.MaskMonsterSolid) {
		b.Ground = game.Handle{}
		b.w.Link(b.Monster)
		return
	}
	by := headingOf(180 * b.w.Random.Signed()).Mul(width)
	if b.breed.medium != nav.Ground {
		by[2] = width * b.w.Random.Signed()
	}
	b.Detour, b.DetourUntil = b.feet().Add(by), b.now+detourTime
}
