package monsters

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

const (
	wakeRange  = 1200 // it notices a player no further off
	sightRange = 2400 // and keeps one in sight no further
	halfView   = 70   // degrees
	// Whichever way it faces, it feels a player this near, and hears one who runs.
	touchRange, stepRange, runningSpeed = 24, 160, 200
	// muffling is what a wall leaves of a noise's reach.
	muffling  = 0.4
	callRange = 512

	orderedScent = 60 * sharedgame.Second
	huntTime     = 20 * sharedgame.Second // after the scent is gone
)

// fair reports whether an entity, which may be nil, can be an enemy.
func fair(e *game.Entity) bool {
	return e != nil && e.Health > 0 && e.TakeDamage != game.DamageNo && !e.Flags.Has(game.FlagNoTarget)
}

func (b *brain) sense() {
	if b.breed.harmless() || !b.alive() {
		return
	}
	if b.Enemy != (game.Handle{}) && !fair(b.foe) {
		b.forgetEnemy()
	}
	saw := b.Sees
	if b.Sees = b.foe != nil && b.sees(b.foe, sightRange); b.Sees {
		b.track(b.temper.scent)
		if !saw && b.breed.tactic != charge { // whose roar is warning enough
			b.NextAttack = max(b.NextAttack, b.now+b.temper.reaction+b.within(0, b.temper.reaction))
		}
		return
	}
	if !b.onBeat(slowBeat) || b.foe != nil && !b.foe.IsPlayer() && b.now < b.Scent {
		return
	}
	if player := b.noticed(); player != nil {
		b.engage(player)
		b.callOthers()
	} else if !b.Ambush || b.Mood != Calm {
		b.listen()
	}
}

// inLine reports whether nothing opaque is between its eye and a point of something, which may be nil.
func (b *brain) inLine(point mgl32.Vec3, of *game.Entity) bool {
	hit := b.w.Ray(eyeOf(&b.Entity), point, sharedgame.MaskOpaque, &b.Entity)
	return hit.Fraction == 1 || of != nil && hit.Entity == of.State.Number
}

func (b *brain) sees(e *game.Entity, reach float32) bool {
	return b.gapTo(e) <= reach && b.inLine(eyeOf(e), e)
}

// noticed returns the nearest player who is in its view or too near to miss, or nil.
func (b *brain) noticed() (nearest *game.Entity) {
	least := float32(wakeRange)
	for actor := range b.w.Players() {
		e := actor.Core()
		if gap := b.gapTo(e); fair(e) && gap <= least {
			heard := !b.Ambush && gap <= stepRange && e.Ground != game.Handle{} && e.State.Velocity.Len() > runningSpeed
			if (heard || gap <= touchRange || b.faces(e.State.Origin, halfView)) && b.sees(e, least) {
				nearest, least = e, gap
			}
		}
	}
	return nearest
}

// listen sends it to look into the plainest of the noises since it last listened.
func (b *brain) listen() {
	var plainest *game.Noise
	var most float32
	for i := range b.w.Noises {
		if noise := &b.w.Noises[i]; noise.Time >= b.now-slowBeat*sharedgame.Tick && fair(b.w.Entity(noise.Maker)) {
			if margin := b.hears(noise); margin > most {
				plainest, most = noise, margin
			}
		}
	}
	switch {
	case plainest == nil:
	case b.Mood != Hunting:
		b.beginSearch(plainest.At)
	case plainest.Maker == b.Enemy:
		b.LastSeen, b.Until = plainest.At, max(b.Until, b.now+huntTime)
	}
}

// hears returns how much further than its ear a noise would carry. Shut area portals stop any.
func (b *brain) hears(noise *game.Noise) float32 {
	world, ear := b.w.Collision(), eyeOf(&b.Entity)
	distance := noise.At.Sub(ear).Len()
	if distance > noise.Loudness {
		return 0
	}
	if here, there := world.Leaf(ear).Area, world.Leaf(noise.At).Area; here != 0 && there != 0 && !b.w.AreasConnected(here, there) {
		return 0
	}
	if !b.inLine(noise.At, nil) {
		return muffling*noise.Loudness - distance
	}
	return noise.Loudness - distance
}

// track notes where its enemy is, and lets it know that for a while longer.
func (b *brain) track(scent sharedgame.Time) {
	b.Mood, b.LastSeen, b.Scent, b.Until = Hunting, feetOf(b.foe), b.now+scent, b.now+scent+huntTime
}

// engage makes an entity its enemy. A player whom it turns from is remembered.
func (b *brain) engage(e *game.Entity) {
	fresh := b.foe == nil
	if b.foe != e {
		if b.foe.IsPlayer() {
			b.OldEnemy = b.Enemy
		}
		b.foe, b.Enemy, b.Sees = e, e.Handle(), false
	}
	if b.track(b.temper.scent); !fresh {
		return
	}
	b.say(crySight)
	if b.CombatTarget != "" {
		if point := b.w.Sought(b.Monster, b.CombatTarget); point != nil {
			b.MoveTarget = point.Core().Handle()
		}
		b.CombatTarget = ""
	}
	b.w.Report(b.Monster, "OnAlert", b.Enemy)
}

// order sends it after an entity that it need not have seen, and reports whether it goes.
func (b *brain) order(e *game.Entity) bool {
	if b.breed.harmless() || !fair(e) || e == &b.Entity {
		return false
	}
	if b.engage(e); b.foe == e {
		b.track(orderedScent)
	}
	return true
}

// callOthers sets the monsters that it can see on its enemy.
func (b *brain) callOthers() {
	for e := range b.w.InBox(b.Bounds.Grown(callRange)) {
		other, ok := b.w.Get(e.Handle()).(*Monster)
		if ok && other.Status == game.Alive && other.Mood != Hunting && !other.Ambush && fair(b.foe) {
			if mate := other.brain(b.w); !mate.breed.harmless() && b.sees(e, callRange) {
				mate.engage(b.foe)
			}
		}
	}
}

func (b *brain) forgetEnemy() {
	old := b.w.Entity(b.OldEnemy)
	b.foe, b.Enemy, b.OldEnemy, b.Sees, b.Mood = nil, game.Handle{}, game.Handle{}, false, Calm
	if b.RestUntil = b.now + b.within(sharedgame.Second, 3*sharedgame.Second); fair(old) {
		b.foe, b.Enemy = old, old.Handle()
		b.track(b.temper.scent)
	}
}

// retaliate turns it on who has hurt it, but never on its own kind, nor from a player in sight to another.
func (b *brain) retaliate(attacker *game.Entity) {
	if !attacker.IsCreature() || !fair(attacker) || b.breed.harmless() || b.kin(attacker) || attacker != b.foe && attacker.IsPlayer() && b.foe.IsPlayer() && b.Sees {
		return
	}
	calm := b.Mood != Hunting
	if b.engage(attacker); calm && attacker.IsPlayer() {
		b.callOthers()
	}
}

func (b *brain) kin(e *game.Entity) bool {
	other := breeds[e.Classname]
	return other != nil && other.kind == b.breed.kind && e != b.foe
}

// FindEnemy returns its enemy, or else the player whom it would notice now, or nil.
func (m *Monster) FindEnemy(w *game.World) *game.Entity {
	switch b := m.brain(w); {
	case m.Status != game.Alive || m.Mood == Unborn:
		return nil
	case fair(b.foe):
		return b.foe
	default:
		return b.noticed()
	}
}

// AttackEnemy has it hunt anything that can be hurt, and reports whether it will.
func (m *Monster) AttackEnemy(w *game.World, enemy *game.Entity) bool {
	b := m.brain(w)
	return m.Status == game.Alive && m.Mood != Unborn && b.order(enemy)
}
