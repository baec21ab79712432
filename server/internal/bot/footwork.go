package bot

import (
	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/weapon"
)

// footwork is how a bot moves under fire.
type footwork struct {
	leftward    bool
	nextSwitch  sharedgame.Time
	weavesUntil sharedgame.Time // while it does, it is not expected to get anywhere

	threat     game.Handle // the last projectile that it has made up its mind about
	dodge      vec
	dodgeUntil sharedgame.Time
}

// weave adds strafing and dodging to a move, where the ground allows.
func (b *Bot) weave(will *intent) {
	if b.nearsFeat() || !b.onGround() || b.now < b.swerveUntil {
		return
	}
	if b.now < b.dodgeUntil && b.canStep(b.dodge) {
		will.move = b.dodge
		return
	}
	foe := b.fights()
	if foe == nil {
		return
	}
	if b.now >= b.nextSwitch {
		b.leftward, b.nextSwitch = !b.leftward, b.now+b.within(350, 1100)
	}
	way := level(between(b.feet, foe.State.Origin))
	far, toward := length(way), unit(way)
	side := rightOf(toward)
	if b.leftward {
		side = side.Mul(-1)
	}
	u := b.best
	move, holds := ahead(will.move, side, 0.6), false
	if b.carries { // speed counts for more than being hard to hit
		move = ahead(will.move, side, 0.3)
	}
	switch {
	case b.errand.pressing || far > 0.8*min(u.Far, 1000) && will.move != vec{}:
	case far < max(1.5*u.Near, min(u.Far/5, 200)):
		move, holds = ahead(side, toward, -1), true
	default:
		move, holds = ahead(side, will.move, 0.3), true
	}
	if move = unit(move); !b.canStep(move) {
		b.nextSwitch = min(b.nextSwitch, b.now+2*sharedgame.Tick)
		return
	}
	if will.move = move; holds {
		b.weavesUntil = b.now + 2*sharedgame.Tick
	}
}

// watchMissiles steps out of the way of a projectile that it sees coming, or away from a grenade that lies near.
func (b *Bot) watchMissiles() {
	const girth, warning = 40, 0.9 // units, and seconds
	for _, m := range b.crew.missiles {
		way, velocity := between(m.State.Origin, b.self.State.Origin), m.State.Velocity
		spec := weapon.MissileOf(m.State.Missile.Kind)
		seconds := max(dot(way, velocity)/(dot(velocity, velocity)+1), 0)
		miss := ahead(way, velocity, -seconds)
		if reach := girth + min(spec.Radius, 160); seconds > warning || dot(miss, miss) > reach*reach || m.Handle() == b.threat ||
			!spec.Lobbed && (seconds == 0 || m.Owner == b.self.Handle()) || !b.world.Exists(m) || !b.faces(&m.State.Origin) {
			continue
		}
		if b.threat = m.Handle(); b.random.Float() < b.talent.dodges && b.clearTo(m.State.Origin) {
			b.dodge, b.dodgeUntil = unit(level(ahead(miss, unit(rightOf(velocity)), 1))), b.now+400*sharedgame.Millisecond
			if !b.canStep(b.dodge) && !spec.Lobbed {
				b.dodge = b.dodge.Mul(-1)
			}
		}
		return
	}
}
