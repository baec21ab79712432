package bot

import (
	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/pmove"
	"glint/sharedgame/weapon"
)

// reachOf returns the distance beyond which a shot is a waste.
func reachOf(which sharedgame.Item) float32 {
	if attack := &weapon.Of(which).First; attack.Mode == weapon.Strike || weapon.MissileOf(attack.Missile).Lobbed {
		return 1.25 * weapon.Of(which).Use.Far
	}
	return 4 * weapon.Of(which).Use.Far
}

// worthAt returns a weapon's worth at a distance. Too near, it would hurt its holder.
func worthAt(which sharedgame.Item, distance float32) float32 {
	u := weapon.Of(which).Use
	if distance < u.Near || distance > reachOf(which) {
		return u.Worth / 100
	}
	return u.Worth * min(u.Far/distance, 1)
}

func (b *Bot) armedWith(which sharedgame.Item) bool {
	// A BFG burns all who are anywhere near its ball, and a grenade goes off wherever it has rolled.
	missile := weapon.Of(which).First.Missile
	spares := missile != sharedgame.MissileBFG && !weapon.MissileOf(missile).Lobbed
	return (spares || !b.hasMates()) && weapon.Armed(&b.self.Arms, &b.self.Inventory.Stock, which)
}

func (b *Bot) chooseWeapon() {
	const usualDistance, habit = 400, 1.35 // a change takes time
	far, best := float32(usualDistance), float32(0)
	if b.foe != (game.Handle{}) {
		far = distance(b.feet, b.foeAt)
	}
	held := b.weapon
	b.best = weapon.Use{}
	for which, spec := range weapon.All() {
		if b.self.Inventory.Stock[which] == 0 || !b.armedWith(which) {
			continue
		}
		if spec.Use.Worth > b.best.Worth {
			b.best = spec.Use
		}
		worth := worthAt(which, far)
		if which == held {
			worth *= habit
		}
		if worth > best {
			b.weapon, best = which, worth
		}
	}
	if foe := b.fights(); foe != nil && weapon.Of(b.weapon).First.Missile == sharedgame.MissileRocket {
		b.aimsLow = b.clearTo(raised(feetOf(foe), 8))
	}
}

// mayFire reports whether a shot along the view could reach a foe, and would hurt neither the bot nor a friend.
func (b *Bot) mayFire(foe *game.Entity, spec *weapon.Spec, far float32) bool {
	arms := &b.self.Arms
	if far > reachOf(arms.Held) || !b.armedWith(arms.Held) {
		return false
	}
	if left := spec.Length(arms.Phase) - sharedgame.Time(arms.Elapsed); left > sharedgame.Tick && !spec.Spins {
		return false
	}
	blast := weapon.MissileOf(spec.First.Missile).Radius
	if blast > 0 {
		const margin, girth = 40, 6
		closing := max(dot(between(foe.State.Velocity, b.self.State.Velocity), b.facing), 0)
		safe := min(blast, spec.Use.Near) + margin + closing/5
		if b.world.Trace(b.eye, ahead(b.eye, b.facing, safe), sharedgame.Box{}.Grown(girth), sharedgame.MaskShot, &b.self.Entity).Fraction < 1 || far < safe {
			return false
		}
	}
	return !b.hasMates() || !b.endangersMate(spec, blast)
}

// endangersMate reports whether a friend is near the line of fire, or may be by the time that the shot passes.
func (b *Bot) endangersMate(spec *weapon.Spec, blast float32) bool {
	const girth = 56
	reach := float32(-1)
	spread := weapon.Spread(&b.self.Arms, &b.self.Move).Len()/weapon.Range + spec.First.Fan/50 + b.talent.turnRate*tickSeconds/300
	for _, c := range b.crew.creatures {
		if !c.IsPlayer() || c.Entity == &b.self.Entity || b.isHostile(c.Entity) {
			continue
		}
		way := between(b.eye, chestOf(c.Entity))
		along := dot(way, b.facing)
		clearance := girth + blast + spread*along
		if spec.First.Mode == weapon.Launch {
			pace := length(c.State.Velocity)
			if b.world.Rules.Match.FriendlyFire { // then it takes no chance on one who stands
				pace = max(pace, pmove.RunSpeed)
			}
			clearance += pace * along / weapon.MissileOf(spec.First.Missile).Speed
		}
		if along < 0 || length(ahead(way, b.facing, -along)) > clearance {
			continue
		}
		if reach < 0 {
			reach = weapon.Range * b.world.Collision().Trace(b.eye, ahead(b.eye, b.facing, weapon.Range), sharedgame.Box{}, sharedgame.MaskSolid).Fraction
		}
		if along < reach+girth+blast || b.sees(c.Entity) {
			return true
		}
	}
	return false
}
