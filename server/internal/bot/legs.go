package bot

import (
	"glint/server/internal/nav"
	"glint/sharedgame"
	"glint/sharedgame/pmove"
)

// legs are a bot's progress along a route.
type legs struct {
	route     nav.Route
	from      vec // where the present step began
	nextPlan  sharedgame.Time
	teleports uint8
	feat
	headway
}

// setOut forgets the way to an earlier goal.
func (b *Bot) setOut() {
	b.route.Count, b.nextPlan, b.feat = 0, 0, feat{}
	b.shortest, b.gainedAt = 0, b.now
}

// travel returns what a tick of the errand takes.
func (b *Bot) travel() (will intent) {
	if b.teleports != b.self.State.Teleports {
		b.teleports = b.self.State.Teleports
		b.setOut()
	}
	b.catchThrow()
	if !b.inFeat() {
		b.plan()
		for b.route.Count > 0 && !b.inFeat() && b.reached(b.route.Steps[0].To) {
			b.from = b.route.Steps[0].To
			b.route.Advance()
			b.beginFeat()
		}
	}
	switch step, button := b.route.Next(), b.buttonAtHand(); {
	case button != nil:
		centre := button.Bounds.Centre()
		will = b.work(button, unit(level(between(b.feet, centre))), between(b.eye, centre))
	case b.inFeat():
		will = b.perform(step)
	case step != nil && (b.route.Length > b.errand.gap || b.afloat()):
		will = b.walk(step)
	default:
		will = b.arrive()
	}
	if b.self.Move.Flags&sharedgame.MoveOnLadder != 0 && !b.afloat() && (!b.inFeat() || b.route.Steps[0].Move != nav.Climb) {
		will = b.climbDown()
	}
	b.pushOn(&will)
	b.mindBreath(&will)
	return will
}

// plan renews the route: often if a field has it, and seldom if it takes a search.
func (b *Bot) plan() {
	const followed, searched = 300 * sharedgame.Millisecond, 800 * sharedgame.Millisecond
	e, a := &b.errand, b.atlas
	if due := b.now >= b.nextPlan || b.route.Count == 0 && b.route.Cut; !due || e.purpose == idle || !b.onGround() && !b.afloat() {
		return
	}
	switch {
	case e.field != nil:
		b.route, b.nextPlan = a.Follow(a.Locate(b.feet, &a.who), e.field, &a.who), b.now+followed
	case b.crew.searches > 0:
		b.crew.searches--
		b.route, b.nextPlan = a.Find(b.feet, e.feet, &a.who), b.now+searched
	default:
		return
	}
	b.from = b.feet
	if !b.route.Reaches && (e.purpose != onDuty || e.field != nil) || b.routeKills() {
		b.giveUp()
		return
	}
	b.noteHeadway()
}

// reached is the stricter the slower the bot goes, so that one who has caught on a corner goes right to it.
func (b *Bot) reached(to vec) bool {
	const least, nearly = 2, 20
	left := level(between(b.feet, to))
	far := length(left)
	return far < least+length(level(b.self.State.Velocity))*tickSeconds || far < nearly && dot(left, between(b.from, to)) < 0
}

func (b *Bot) walk(step *nav.Step) intent {
	const braking = 72 // units before a feat, in which it slows down
	way := between(b.feet, step.To)
	speed, look := float32(pmove.RunSpeed), level(way)
	if far := length(look); b.route.Count > 1 && far < braking {
		next := &b.route.Steps[1]
		if look = level(between(b.feet, next.To)); next.Move != nav.Go && !b.takesAtARun(way, next) {
			speed *= 0.35 + 0.65*far/braking
		}
	}
	will := intent{move: b.steer(unit(level(way)), speed), look: look}
	if b.afloat() {
		will.buttons = stroke(way[2])
	}
	return will
}

// stroke returns the button that takes a swimmer to a height above its own.
func stroke(rise float32) sharedgame.Buttons {
	const slack = 12
	switch {
	case rise > 0:
		return sharedgame.ButtonJump
	case rise < -slack:
		return sharedgame.ButtonCrouch
	}
	return 0
}

// steer returns the push that gives a speed along a direction, and takes away any across it.
func (b *Bot) steer(direction vec, speed float32) vec {
	const grip, tooFast = 1.2, 60
	velocity := level(b.self.State.Velocity)
	if speed < pmove.RunSpeed && b.onGround() && dot(velocity, direction) > speed+tooFast {
		return unit(velocity).Mul(-1)
	}
	across := ahead(velocity, direction, -dot(velocity, direction))
	return ahead(vec{}, unit(ahead(direction, across, -grip/pmove.RunSpeed)), speed/pmove.RunSpeed)
}

// arrive is for a bot at the end of its route, or without one.
func (b *Bot) arrive() (will intent) {
	const overhead = 48
	thing := b.world.Entity(b.errand.thing)
	if b.errand.purpose == toSite {
		thing = b.world.Entity(b.atlas.sites[b.errand.site].entity)
	}
	switch {
	case b.errand.purpose == idle:
		return b.wander()
	case b.errand.gap > 0:
		will.move, will.look = b.makeRoom(), b.keepWatch()
	case thing != nil && !thing.IsCreature() && distance(level(b.feet), level(thing.State.Origin)) < overhead:
		way := between(b.feet, feetOf(thing))
		if will.move = ahead(vec{}, level(way), 1.0/overhead); way[2] > overhead {
			will.buttons = b.tap(sharedgame.ButtonJump)
		}
	case b.errand.purpose == onDuty:
		will.look = b.keepWatch()
	}
	return will
}

// keepWatch returns a direction to look in, which changes now and then to one with a long view.
func (b *Bot) keepWatch() vec {
	const view = 200
	if b.now >= b.roamUntil {
		if way := unit(vec{b.random.Signed(), b.random.Signed(), 0}); b.clearTo(ahead(b.eye, way, view)) {
			b.roam, b.roamUntil = way, b.now+b.within(sharedgame.Second, 2*sharedgame.Second)
		}
	}
	return b.roam
}

// wander is for a bot that knows no way to anywhere. It tries its luck, at last even over ledges.
func (b *Bot) wander() intent {
	const patience = 5 * sharedgame.Second
	if !b.onGround() && !b.afloat() {
		return intent{}
	}
	if b.lostAt == 0 {
		b.lostAt = b.now
	}
	lost := b.now > b.lostAt+patience
	if b.now >= b.roamUntil || !lost && !b.canStep(b.roam) {
		b.roam, b.roamUntil = unit(vec{b.random.Signed(), b.random.Signed(), 0}), b.now+b.within(500, 1500)
	}
	if _, onMesh := b.atlas.Ground(b.feet, &b.atlas.who); onMesh && !lost && !b.canStep(b.roam) {
		return intent{}
	}
	will := intent{move: b.roam, look: b.roam}
	if b.afloat() {
		will.buttons = sharedgame.ButtonJump
	}
	return will
}

// canStep reports whether there is room and firm, safe ground a little way along a direction.
func (b *Bot) canStep(direction vec) bool {
	const stride, skid = 36, 0.08 // units, and seconds
	return b.isFirm(ahead(ahead(b.feet, direction, stride), level(b.self.State.Velocity), skid))
}

func (b *Bot) isFirm(feet vec) bool {
	terrain, safe := b.atlas.Ground(feet, &b.atlas.who)
	return safe && terrain&(nav.Brink|nav.Low) == 0
}

// mindBreath takes a diver up while there is time.
func (b *Bot) mindBreath(will *intent) {
	const reserve, ceiling = 4 * sharedgame.Second, 1024
	if b.self.Move.WaterLevel != sharedgame.WaterHead || b.self.AirUntil-b.now > reserve {
		return
	}
	top := b.world.Collision().Trace(b.eye, raised(b.eye, ceiling), sharedgame.Box{}, sharedgame.MaskDeadSolid).End
	if b.world.Collision().Contents(top)&sharedgame.MaskWater == 0 { // in a tunnel the way on is the way out
		will.move, will.buttons = vec{}, sharedgame.ButtonJump
	}
}
