package bot

import (
	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/pmove"
)

const (
	sightRange = 3000
	sightCone  = 0.5 // the cosine of half the field of view, which is 120°
	// stepsHeard is how near a runner is heard, from any side.
	stepsHeard = 200
	// foeMemory is how long a foe that is out of sight is still expected where it was.
	foeMemory = 3 * sharedgame.Second
)

// senses are what a bot has noticed.
type senses struct {
	foe      game.Handle
	inSight  bool
	foeAt    vec // its feet, when it was last seen
	seenAt   sharedgame.Time
	reactsAt sharedgame.Time

	// alarm is where a noise or a blow has come from. The bot looks there between two times.
	alarm                 vec
	alarmFrom, alarmUntil sharedgame.Time

	turnToSee int // which creature is looked for next, besides the nearest
}

// feel turns a bot to what has hurt it, and ends a fight with a foe who is dead.
func (b *Bot) feel() {
	const guess = 300 // it knows the direction only
	if from := b.self.Tidings.Hurt.From; b.self.HurtAt >= b.now-sharedgame.Tick && from != (vec{}) && !b.inSight {
		b.startle(ahead(b.eye, from, guess))
	}
	if b.inSight && !isAlive(b.world.Entity(b.foe)) {
		b.foe, b.inSight = game.Handle{}, false
	}
}

func (b *Bot) startle(at vec) {
	const glance = 700 * sharedgame.Millisecond
	if b.now >= b.alarmUntil {
		b.alarm, b.alarmFrom = at, b.now+b.talent.reaction/2
		b.alarmUntil = b.alarmFrom + glance
	}
}

// fights returns the foe, if that is in sight and the bot has had time to react.
func (b *Bot) fights() *game.Entity {
	if !b.inSight || b.now < b.reactsAt {
		return nil
	}
	return b.world.Entity(b.foe)
}

// lookRound spends a few rays: on the foe, on the nearest other who may be in view, and on one more in turn.
func (b *Bot) lookRound() {
	foe := b.world.Entity(b.foe)
	b.inSight = isAlive(foe) && b.isHostile(foe) && b.faces(&foe.State.Origin) && b.sees(foe)
	nearest, next := b.candidates(foe)
	for _, e := range [...]*game.Entity{nearest, next} {
		const loyalty = 0.5 // another has to be so much nearer
		if e != nil && (!b.inSight || b.remoteness(e) < loyalty*b.remoteness(foe)) && b.sees(e) {
			foe = e
			b.notice(e)
		}
	}
	switch {
	case b.inSight:
		if b.now-b.seenAt > foeMemory/2 { // it has to be made out anew
			b.reactsAt = max(b.reactsAt, b.now+b.talent.reaction/2)
		}
		b.foeAt, b.seenAt = feetOf(foe), b.now
	case b.now-b.seenAt > foeMemory:
		b.foe = game.Handle{}
		fallthrough
	default:
		b.listen()
	}
	b.watchMissiles()
	b.watchFlags()
}

func (b *Bot) notice(e *game.Entity) {
	b.foe, b.inSight, b.seenAt = e.Handle(), true, b.now
	b.reactsAt = b.now + b.within(b.talent.reaction*3/4, b.talent.reaction*5/4)
	b.takeAim()
}

func (b *Bot) candidates(except *game.Entity) (nearest, next *game.Entity) {
	sets := &b.world.Level.Map.Visibility
	if cluster := b.world.Collision().Leaf(b.eye).Cluster; cluster != b.cluster {
		if b.cluster = cluster; cluster != bsp.None {
			sets.VisibleFrom(int(cluster), b.visible)
		}
	}
	creatures, least := b.crew.creatures, float32(sightRange)
	at := b.turnToSee%max(len(creatures), 1) - 1
	for range creatures {
		if at++; at == len(creatures) {
			at = 0
		}
		c := &creatures[at]
		hidden := b.cluster != bsp.None && c.cluster != bsp.None && int(c.cluster>>3) < len(b.visible) && b.visible[c.cluster>>3]&(1<<(c.cluster&7)) == 0
		if hidden || c.Entity == except || !b.faces(&c.origin) {
			continue
		}
		far := b.remoteness(c.Entity)
		if next != nil && far >= least || !b.isHostile(c.Entity) {
			continue
		}
		if next == nil {
			next, b.turnToSee = c.Entity, at+1
		}
		if far < least {
			nearest, least = c.Entity, far
		}
	}
	if next == nearest {
		next = nil
	}
	return nearest, next
}

// faces reports whether a point is within the field of view.
func (b *Bot) faces(point *vec) bool {
	const touching = 48
	x, y, z := point[0]-b.eye[0], point[1]-b.eye[1], point[2]-b.eye[2] // spelled out, since each bot asks this of every creature
	squared, along := x*x+y*y+z*z, x*b.facing[0]+y*b.facing[1]+z*b.facing[2]
	return along > 0 && along*along > sightCone*sightCone*squared && squared < sightRange*sightRange || squared < touching*touching
}

func (b *Bot) sees(e *game.Entity) bool { return b.clearTo(chestOf(e)) }

// clearTo reports whether nothing hides a point, or would stop a shot at it, but for creatures.
func (b *Bot) clearTo(point vec) bool {
	const mask = sharedgame.MaskSolid | sharedgame.MaskOpaque
	return b.world.Collision().Trace(b.eye, point, sharedgame.Box{}, mask).Fraction == 1 &&
		(len(b.world.Fixtures) == 0 || b.world.Ray(b.eye, point, mask, nil).Fraction == 1)
}

// listen turns to the nearest of a foe's shots and footsteps.
func (b *Bot) listen() {
	const rest = sharedgame.Second // between glances, or it would never look where it goes
	if b.alarmUntil != 0 && b.now < b.alarmUntil+rest {
		return
	}
	heard, least := vec{}, float32(sightRange)
	for i := range b.world.Noises {
		n := &b.world.Noises[i]
		if far := distance(b.eye, n.At); far < min(n.Loudness, least) && b.now-n.Time <= lookPeriod*sharedgame.Tick {
			if maker := b.world.Entity(n.Maker); maker.IsCreature() && b.isHostile(maker) {
				heard, least = n.At, far
			}
		}
	}
	for _, c := range b.crew.creatures {
		if far := distance(b.eye, c.origin); far < min(stepsHeard, least) && length(c.State.Velocity) > pmove.FootstepSpeed && b.isHostile(c.Entity) {
			heard, least = c.State.Origin, far
		}
	}
	if least < sightRange {
		b.startle(heard)
	}
}
