package bot

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/server/internal/nav"
	"glint/sharedgame"
	"glint/sharedgame/pmove"
)

// feat is a step of a route that is more than a walk. Once begun it is seen through.
type feat struct {
	deadline sharedgame.Time // or 0 outside a feat
	began    sharedgame.Time
	start    nav.Place
	aloft    bool // it has left the ground
	rungs    vec  // the way to face a ladder
	hold     vec  // the ladder's foot
}

func (b *Bot) inFeat() bool { return b.deadline != 0 }

// routeKills reports whether the route has a fall that the bot would hardly survive.
func (b *Bot) routeKills() bool {
	const reserve = 5 // of its health
	for i := 1; i < int(b.route.Count); i++ {
		if step := &b.route.Steps[i]; step.Move == nav.Drop || step.Move == nav.Leap {
			damage := nav.FallDamage(b.route.Steps[i-1].To[2]-step.To[2], b.gravity())
			if damage > 0 && damage+reserve > float32(b.self.Health) && b.world.Contents(step.To)&sharedgame.MaskWater == 0 {
				return true
			}
		}
	}
	return false
}

// nearsFeat reports whether one is under way, or about to be.
func (b *Bot) nearsFeat() bool {
	const near = 96
	return b.inFeat() || b.route.Count > 1 && b.route.Steps[1].Move != nav.Go && distance(b.feet, b.route.Steps[0].To) < near
}

// beginFeat does so if the route's first step is one.
func (b *Bot) beginFeat() {
	step := b.route.Next()
	if step == nil || step.Move == nav.Go {
		return
	}
	const slowest, grace, liftWait = 100, 2 * sharedgame.Second, 6 * sharedgame.Second
	limit := grace + sharedgame.Seconds(float64(distance(b.from, step.To)/slowest))
	if step.Move == nav.Board || step.Move == nav.Ride {
		limit += liftWait
	}
	b.feat = feat{deadline: b.now + limit, began: b.now, start: b.atlas.Locate(b.from, &b.atlas.who)}
	if step.Move == nav.Climb {
		const jumped = 34
		var found bool
		if b.hold, b.rungs, found = b.atlas.Rungs(b.from); !found {
			b.hold, b.rungs, _ = b.atlas.Rungs(raised(b.from, jumped))
		}
	}
}

func (b *Bot) isThrown() bool { return length(b.self.State.Velocity) > 1.25*pmove.RunSpeed }

// catchThrow goes on to the flight of a jump pad that has caught the bot before its route said so.
func (b *Bot) catchThrow() {
	const near = 128
	if b.inFeat() || !b.isThrown() {
		return
	}
	for i := 1; i < int(b.route.Count); i++ {
		if pad := b.route.Steps[i-1].To; b.route.Steps[i].Move == nav.Fly && distance(b.feet, pad) < near {
			for range i {
				b.route.Advance()
			}
			b.from = pad
			b.beginFeat()
			return
		}
	}
}

// takesAtARun reports whether a feat can be begun at full speed by one who comes along a way.
func (b *Bot) takesAtARun(way vec, next *nav.Step) bool {
	const straight = 0.8
	start := b.route.Steps[0].To
	switch next.Move {
	case nav.Leap:
		return dot(unit(level(way)), unit(level(between(start, next.To)))) > straight
	case nav.Drop:
		return b.landsSafely(start, next.To)
	case nav.Hop:
		return dot(unit(level(way)), unit(level(between(start, next.To)))) > straight && b.hasRoom(next.To, way)
	default:
		return next.Move == nav.Fly
	}
}

// landsSafely reports whether there is ground where a run off a ledge would end.
func (b *Bot) landsSafely(ledge, below vec) bool {
	seconds := nav.Airtime(0, below[2]-ledge[2], b.gravity())
	return b.isFirm(ahead(below, unit(level(between(ledge, below))), pmove.RunSpeed*seconds*0.7))
}

// hasRoom reports whether there is ground where a running jump onto a ledge would end.
func (b *Bot) hasRoom(ledge, way vec) bool {
	const flight = 150
	return b.isFirm(ahead(ledge, unit(level(way)), flight))
}

func (b *Bot) gravity() float32 { return max(float32(b.self.Move.Gravity), 1) }

// perform returns what a tick of a feat takes, and ends one that is over.
func (b *Bot) perform(step *nav.Step) (will intent) {
	way, landed := between(b.feet, step.To), b.onGround() || b.afloat()
	if step.Move == nav.Fly && b.isThrown() { // a pad may also send it along the ground
		landed = false
	}
	over := b.aloft && landed
	b.aloft = b.aloft || !landed
	will.look = level(between(b.from, step.To))
	switch step.Move {
	case nav.Drop:
		will.move = b.drop(step.To)
		over = landed && (way[2] > -nav.StepHeight || over && b.feet[2] < b.from[2]-nav.StepHeight)
	case nav.Hop:
		will.move, will.buttons = b.hop(step.To)
		will.needsView, over = b.afloat(), b.onGround() && (way[2] < nav.StepHeight/2 || b.feet[2] < b.from[2]-nav.StepHeight && !b.afloat())
	case nav.Leap:
		will.move, will.buttons = b.leap(step.To)
	case nav.Fly:
		if will.move = b.glide(step.To); !b.aloft {
			will.move = unit(level(between(b.feet, b.from)))
		}
	case nav.Climb:
		will, over = b.climb(step.To), b.onGround() && way[2] < nav.StepHeight
	case nav.Swim:
		will.move, will.buttons = ahead(vec{}, level(way), 1.0/64), stroke(way[2]+8)
		over = mgl32.Abs(way[2]) < nav.StepHeight || !b.afloat()
	case nav.Board:
		if b.liftAwaits(step) {
			will.move = unit(level(way))
		}
		over = b.reached(step.To) || b.aloft && landed
	case nav.Ride:
		will.move, over = b.ride(step), mgl32.Abs(way[2]) < nav.StepHeight/2
	case nav.Go:
	}
	if over || b.now > b.deadline {
		b.endFeat(step, over)
	}
	return will
}

func (b *Bot) endFeat(step *nav.Step, over bool) {
	const missed = 32
	if below := step.To[2] - b.feet[2]; (!over || below > missed || below < -missed && step.Move == nav.Drop && b.onGround()) && b.self.HurtAt < b.began { // or else a blow may have spoilt it
		b.blame(b.start)
	}
	b.feat, b.route.Count, b.nextPlan, b.anchoredAt = feat{}, 0, 0, b.now
}

func (b *Bot) drop(to vec) vec {
	const careful, wary, landing = 110, 50, 32
	off := unit(level(between(b.from, to)))
	switch {
	case b.afloat():
		return off
	case b.landsSafely(b.from, to):
		return b.steer(off, pmove.RunSpeed)
	case b.onGround() && b.isFirm(ahead(to, off, landing)):
		return b.steer(off, careful)
	case b.onGround():
		return b.steer(off, wary)
	}
	return b.glide(ahead(to, off, 4))
}

// hop presses against a ledge until it is above that.
func (b *Bot) hop(to vec) (move vec, buttons sharedgame.Buttons) {
	const careful = 130
	way, velocity := between(b.feet, to), level(b.self.State.Velocity)
	onto := unit(level(between(b.from, to)))
	switch {
	case b.afloat():
		return unit(level(way)), sharedgame.ButtonJump
	case length(velocity) > careful && b.hasRoom(to, velocity) && dot(velocity, onto) > 0:
		return onto, b.tap(sharedgame.ButtonJump)
	case !b.onGround() && (way[2] < 0 || length(velocity) > careful):
		return b.glide(to), 0
	case length(velocity) > careful:
		return unit(velocity).Mul(-1), 0
	}
	return unit(level(way)), b.tap(sharedgame.ButtonJump)
}

// glide returns the push that brings a flight down on a place.
func (b *Bot) glide(to vec) vec {
	const slack = 4
	velocity := b.self.State.Velocity
	miss := level(between(ahead(b.feet, velocity, nav.Airtime(velocity[2], to[2]-b.feet[2], b.gravity())), to))
	if length(miss) < slack {
		return vec{}
	}
	return unit(miss)
}

// leap runs at the speed that the gap takes, and jumps from the last of the ground.
func (b *Bot) leap(to vec) (move vec, buttons sharedgame.Buttons) {
	const runUp, burning = 32, bsp.ContentsLava | bsp.ContentsSlime
	if !b.onGround() {
		return b.glide(to), 0
	}
	way := between(b.feet, to)
	direction, gap := unit(level(way)), length(level(way))-max(runUp-distance(b.from, b.feet), 0)
	speed := min(1.1*gap/nav.Airtime(pmove.JumpSpeed, way[2], b.gravity()), pmove.RunSpeed)
	next := ahead(ahead(b.self.State.Origin, level(b.self.State.Velocity), tickSeconds), direction, 2)
	floor := b.world.Trace(raised(next, 1), raised(next, -nav.StepHeight), b.self.State.Box, sharedgame.MaskDeadSolid|burning, &b.self.Entity)
	if floor.Fraction == 1 || floor.Contents&burning != 0 || floor.Normal[2] < 0.7 && !floor.StartSolid {
		buttons = sharedgame.ButtonJump
	}
	return b.steer(direction, speed), buttons
}

func (b *Bot) climb(to vec) intent {
	const upward, width = 0.7, 12
	will := intent{needsView: true}
	if way := between(b.feet, to); way[2] < 0 {
		will.move, will.look = unit(level(way)), unit(ahead(unit(level(way)), b.rungs, 0.5))
		return will
	}
	side := rightOf(b.rungs)
	will.look, will.move = raised(b.rungs, upward), ahead(b.rungs, side, mgl32.Clamp(dot(between(b.feet, b.hold), side)/width, -1, 1))
	if b.hold[2] > b.feet[2]+nav.StepHeight && b.onGround() && dot(unit(level(b.facing)), b.rungs) > 0.9 {
		will.buttons = b.tap(sharedgame.ButtonJump)
	}
	return will
}

// climbDown is for a bot that has caught hold of a ladder in passing.
func (b *Bot) climbDown() intent {
	const downward = -3
	facing := unit(level(b.facing))
	return intent{move: facing, look: raised(facing, downward), buttons: sharedgame.ButtonCrouch, needsView: true}
}

// liftAwaits reports whether to step onto a lift. One that stays away may be waiting for just that.
func (b *Bot) liftAwaits(step *nav.Step) bool {
	const patience = 4 * sharedgame.Second
	stop := &b.world.Fixtures[step.Stop]
	lift := b.world.Entity(stop.Entity)
	return lift == nil || lift.State.Origin == stop.Body.Origin || !lift.Arriving && b.now > b.began+patience
}

func (b *Bot) ride(step *nav.Step) vec {
	const slack = 8
	if way := level(between(b.feet, step.To)); length(way) > slack {
		return ahead(vec{}, unit(way), 0.4)
	}
	return vec{}
}
