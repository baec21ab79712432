package monsters

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/nav"
	"glint/sharedgame"
)

// Journey is a monster's way to a place.
type Journey struct {
	Route    nav.Route
	Bound    mgl32.Vec3 // the place that the route was planned for
	NextPlan sharedgame.Time

	Swerve      float32    // degrees off the route, to pass somebody
	Detour      mgl32.Vec3 // where it goes first, to get round a corner that it has caught on
	DetourUntil sharedgame.Time
	WaitUntil   sharedgame.Time
	// The times that it has waited, since its way was clear: for its turn at a corner, and for want of room.
	Queued, Yields uint8
	Stalls         uint8 // the strides in a row that got nowhere

	Leaping bool
	Landing mgl32.Vec3

	Escaping   bool
	Refuge     mgl32.Vec3
	NextEscape sharedgame.Time
}

// runOrStand runs to a place, and reports whether it is still on its way. If not, it faces there.
func (b *brain) runOrStand(goal mgl32.Vec3) bool {
	if b.travel(goal, b.running()) {
		return true
	}
	b.turnTo(goal)
	return false
}

// travel takes a tick's way to a place for its feet. It returns false, and stands, once it is as near as it can get.
func (b *brain) travel(goal mgl32.Vec3, g gait) bool {
	if b.MoveType != game.MoveRootMotion {
		b.stand()
		return false
	}
	if b.onMovingLift() {
		b.NextPlan = 0
		b.stand()
		return true
	}
	const nearGoal = 48
	strayed := goal.Sub(b.Bound).Len() > max(nearGoal, b.Route.Length/4)
	if (strayed || b.now >= b.NextPlan) && b.onBeat(quickBeat) || b.Route.Count == 0 && b.Route.Cut {
		b.plan(goal, g.speed)
		strayed = false
	}
	if last := &b.Route.Steps[0]; b.Route.Count <= 1 && b.Route.Reaches && !b.Route.Cut && !strayed && last.Move == nav.Go && goal != b.Bound {
		// The last step follows a goal that moves.
		last.To, b.Route.Count = goal, 1
	}
	for b.Route.Count > 0 && b.reached(g.speed) {
		b.Route.Advance()
	}
	step := b.Route.Next()
	if step == nil {
		b.stand()
		return strayed || b.Route.Cut
	}
	b.take(step, g)
	return true
}

func (b *brain) traveller() nav.Traveller {
	who := nav.Traveller{Shuns: nav.Burning | nav.Deep, MaxDrop: b.breed.maxDrop, Fixtures: b.w}
	if b.wanders() && !b.Escaping {
		who.MaxDrop = 0 // it might not get back
	}
	return who
}

// escape runs out of what burns or drowns it, and reports whether it is doing so.
func (b *brain) escape() bool {
	const retry = sharedgame.Second
	drowns := b.WaterLevel == sharedgame.WaterHead && b.breed.medium == nav.Ground && !b.breed.mechanical
	if b.now >= b.NextEscape && b.MoveType == game.MoveRootMotion && (b.Liquid&burning != 0 || drowns || b.w.Harmful(&b.Bounds)) {
		who := b.traveller()
		b.NextEscape = b.now + retry
		b.Refuge, b.Escaping = b.w.Nav(b.breed.hull()).Refuge(b.feet(), &who)
	}
	if b.Escaping {
		b.Escaping, b.Post = b.travel(b.Refuge, b.running()), b.Refuge
	}
	return b.Escaping
}

func (b *brain) plan(goal mgl32.Vec3, speed float32) {
	const soonest, latest = 400 * sharedgame.Millisecond, 2 * sharedgame.Second
	who := b.traveller()
	b.Route, b.Bound = b.w.Nav(b.breed.hull()).Find(b.feet(), goal, &who), goal
	wait := min(max(sharedgame.Seconds(float64(b.Route.Length/speed/4)), soonest), latest)
	if b.Route.Count == 0 { // it is off the mesh, as on a train
		b.Route.Steps[0], b.Route.Count = nav.Step{To: goal}, 1
	} else if !b.Route.Reaches {
		wait = latest // such a search is the dearest
	}
	b.NextPlan = b.now + b.within(wait*3/4, wait)
}

func (b *brain) onMovingLift() bool {
	if b.Ground.Slot == sharedgame.WorldEntity {
		return false
	}
	passage, ok := b.w.Get(b.Ground).(game.Passage)
	return ok && isLift(passage) && b.w.Entity(b.Ground).Arriving
}

func isLift(p game.Passage) bool {
	_, lift := p.Ends()
	return lift
}

// wayTo returns the way from its feet to a place, which for a walker is level.
func (b *brain) wayTo(place mgl32.Vec3) mgl32.Vec3 {
	way := place.Sub(b.feet())
	if b.breed.medium == nav.Ground {
		way[2] = 0
	}
	return way
}

// reached reports whether the route's first step is done.
func (b *brain) reached(speed float32) bool {
	step, width := &b.Route.Steps[0], b.State.Box.Size()[0]
	distance, reach := b.wayTo(step.To).Len(), 2+speed*tickSeconds
	switch step.Move {
	case nav.Drop:
		return b.Bounds.Mins[2] < step.To[2]+nav.StepHeight
	case nav.Ride:
		return mgl32.Abs(b.Bounds.Mins[2]-step.To[2]) < nav.StepHeight
	case nav.Go, nav.Board:
	}
	if b.breed.medium != nav.Ground {
		reach *= 2
	}
	if distance <= reach || distance > width || b.Route.Count < 2 {
		return distance <= reach
	}
	// A crowd cannot all pass through one point, and a corner looks better rounded.
	switch next := &b.Route.Steps[1]; next.Move {
	case nav.Go:
		ahead := atMost(b.wayTo(next.To), 2*width)
		return b.canGo(ahead, walls) && b.safeAt(ahead.Mul(0.5), nav.StepHeight+width/2)
	case nav.Ride:
		deck := b.w.Entity(b.Ground)
		return deck != nil && deck.State.Number != sharedgame.WorldEntity && holds(&deck.Bounds, &b.Bounds)
	default:
		return distance <= width/2
	}
}

// holds reports whether one box covers another, seen from above.
func holds(outer, inner *sharedgame.Box) bool {
	return outer.Mins[0] < inner.Mins[0] && outer.Mins[1] < inner.Mins[1] && outer.Maxs[0] > inner.Maxs[0] && outer.Maxs[1] > inner.Maxs[1]
}

func (b *brain) take(step *nav.Step, g gait) {
	const overshoot = 3 // so that its box is well clear of the ledge
	way := b.wayTo(step.To)
	switch {
	case step.Move == nav.Ride:
		b.w.Summon(int(step.Stop), &b.Entity)
		b.stand()
	case step.Move == nav.Board && !b.w.Summon(int(step.Stop), &b.Entity), b.now < b.WaitUntil && b.now >= b.DetourUntil:
		b.standFacing(step.To)
	case step.Move == nav.Drop:
		b.turnTo(step.To)
		b.hop(step.To.Add(atMost(way, overshoot)))
	default:
		b.steer(step.To, g)
	}
}

// knock opens a door that is in its way, and waits while that moves.
func (b *brain) knock(door game.Passage, e *game.Entity) {
	const patience = 250 * sharedgame.Millisecond
	if isLift(door) {
		return
	}
	if door.Serve(b.w, 1, &b.Entity); e.Arriving {
		b.WaitUntil, b.Stalls = b.now+patience, 0
	} else {
		b.NextPlan = min(b.NextPlan, b.now+patience)
	}
}

// giveWay backs away from a mover that it has blocked, such as a door that swings towards it.
func (b *brain) giveWay(mover *game.Entity) {
	const distance = 64
	away := yawOf(b.State.Origin.Sub(mover.Bounds.Centre()))
	for _, turn := range [...]float32{0, 45, -45, 90, -90} {
		if by := headingOf(away + turn).Mul(distance); b.canGo(by, sharedgame.MaskMonsterSolid) {
			b.Detour, b.DetourUntil, b.WaitUntil, b.NextPain = b.feet().Add(by), b.now+2*detourTime, 0, b.now+detourTime
			return
		}
	}
}
