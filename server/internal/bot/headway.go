package bot

import (
	"slices"

	"glint/server/internal/game"
	"glint/server/internal/nav"
	"glint/sharedgame"
)

// headway is how a bot finds out that it is stuck, and gets free.
type headway struct {
	anchor     vec // a place that it has not got far from since
	anchoredAt sharedgame.Time
	stalls     int // in a row
	stalledAt  sharedgame.Time

	shortest float32 // the least that has been left of the way
	gainedAt sharedgame.Time
	lostAt   sharedgame.Time // since when it has had no way to anywhere, or 0

	roam                   vec // a direction of its own, apart from any route
	roamUntil, swerveUntil sharedgame.Time
	crouchUntil            sharedgame.Time
}

// noteHeadway gives up a way that has not got shorter for long, as one that leads round in a circle.
func (b *Bot) noteHeadway() {
	const gain, patience = 32, 8 * sharedgame.Second
	if b.route.Reaches {
		b.lostAt = 0
		if b.errand.purpose == onDuty { // its friends are where it is
			b.maroonedAt = 0
		}
	}
	switch left := b.route.Length; {
	case b.shortest == 0 || left < b.shortest-gain || b.inSight || b.errand.purpose == onDuty:
		b.shortest, b.gainedAt = left, b.now
	case b.now > b.gainedAt+patience:
		b.giveUp()
	}
}

// pushOn deals with whatever keeps a bot from moving as it means to.
func (b *Bot) pushOn(will *intent) {
	const leash, patience, slow = 40, 900 * sharedgame.Millisecond, 60
	if b.now < b.crouchUntil {
		will.buttons |= sharedgame.ButtonCrouch
	}
	switch far := distance(b.feet, b.anchor); {
	case b.now < b.swerveUntil:
		will.move = b.roam
	case far > leash || length(will.move) < 0.1 || b.now < b.weavesUntil:
		if b.now > b.stalledAt+2*patience {
			b.stalls = 0
		}
		b.anchor, b.anchoredAt = b.feet, b.now
	case b.now > b.anchoredAt+patience:
		b.breakFree(will)
	case b.onGround() && b.now > b.anchoredAt+2*sharedgame.Tick && length(b.self.State.Velocity) < slow:
		b.meetObstacle(will)
	}
}

// obstacle returns what is just ahead along a move: an entity, the world, or nil; and the normal of its side.
func (b *Bot) obstacle(move vec) (*game.Entity, vec) {
	const reach = 12
	from := b.self.State.Origin
	hit := b.world.Trace(from, ahead(from, unit(move), reach), b.self.State.Box, sharedgame.MaskPlayerSolid, &b.self.Entity)
	return b.world.EntityHit(&hit), hit.Normal
}

func (b *Bot) meetObstacle(will *intent) {
	const stoop, reach = 400 * sharedgame.Millisecond, 20
	way := unit(will.move)
	switch e, side := b.obstacle(way); {
	case e == nil:
	case e.State.Solid == sharedgame.SolidBox:
		// All keep to the right, so two who meet pass each other.
		for _, aside := range [...]vec{rightOf(way), rightOf(way).Mul(-1)} {
			if b.canStep(aside) {
				b.swerve(aside, 150*sharedgame.Millisecond)
				break
			}
		}
	case b.isShut(e) && e.TakesUseKey():
		*will = b.work(e, will.move, level(side).Mul(-1))
	case b.isShut(e) && b.seekButton(e):
	default:
		if terrain, _ := b.atlas.Ground(ahead(b.feet, way, reach), &b.atlas.who); terrain&nav.Low != 0 {
			b.crouchUntil = b.now + stoop
		} else if along := level(ahead(way, side, -dot(way, side))); !b.inFeat() && length(along) > 0.01 {
			// It has caught on a corner, too squarely to slide off.
			will.move = unit(ahead(way, unit(along), 1))
		}
	}
}

// isShut reports whether an entity is a door at rest where it is closed.
func (b *Bot) isShut(e *game.Entity) bool {
	door, ok := b.world.Get(e.Handle()).(game.Passage)
	if !ok {
		return false
	}
	ends, lift := door.Ends()
	return !lift && !e.Arriving && e.Pose() == ends[0]
}

func (b *Bot) swerve(direction vec, length sharedgame.Time) {
	b.roam, b.swerveUntil = direction, b.now+length
	b.nextPlan = b.swerveUntil
}

// breakFree tries a jump, then a crouch, each with a step aside. After that it blames the way, and at last the errand.
func (b *Bot) breakFree(will *intent) {
	const blameAfter, giveUpAfter, tries = 2, 4, 6
	b.anchoredAt, b.stalledAt, b.stalls = b.now, b.now, b.stalls+1
	b.noteSnag()
	if b.stalls%2 == 0 {
		b.crouchUntil = b.now + sharedgame.Second/2
	} else if b.canStep(unit(will.move)) || b.stalls > blameAfter {
		will.buttons |= sharedgame.ButtonJump
	}
	if b.stalls >= blameAfter {
		b.blame(b.atlas.Locate(b.feet, &b.atlas.who))
	}
	if b.stalls%giveUpAfter == 0 {
		b.giveUp()
	}
	if b.inFeat() {
		return
	}
	for try := range tries {
		if way := unit(vec{b.random.Signed(), b.random.Signed(), 0}); b.canStep(way) || try == tries-1 && b.stalls > blameAfter {
			b.swerve(way, b.within(150, 400))
			return
		}
	}
}

// blame puts a failure down to the way from a place, unless somebody is near enough to have caused it.
func (b *Bot) blame(from nav.Place) {
	const jostling = 72
	jostled := slices.ContainsFunc(b.crew.creatures, func(c creature) bool {
		return c.Entity != &b.self.Entity && distance(c.State.Origin, b.self.State.Origin) < jostling
	})
	if b.errand.field != nil && !jostled {
		b.atlas.doubt(from, b.errand.field)
	}
}
