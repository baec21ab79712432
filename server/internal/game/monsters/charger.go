package monsters

import (
	"glint/server/internal/game"
	"glint/server/internal/nav"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

const (
	chargeNear, chargeFar = 128, 560
	chargeSpeed           = 420
	chargeTurnRate        = 25 // degrees a second: too little to follow a sidestep
	chargeOverrun         = 160
	chargeDamage          = 25
	chargeKnockback       = 180
	chargeRest            = 1500 * sharedgame.Millisecond

	roarTime = 600 * sharedgame.Millisecond
	stunTime = 2 * sharedgame.Second
)

// stalk runs at the enemy, and charges when there is a straight run.
func (b *brain) stalk() {
	switch gap := b.gapTo(b.foe); {
	case gap >= chargeNear && gap <= chargeFar && b.now >= b.NextAttack && b.onBeat(slowBeat) && b.straightRun():
		b.w.Animate(b.Monster, b.clipOr("windup", skeleton.Stand), skeleton.How{Once: true})
		b.begin(Roaring, roarTime)
		b.say(cryWindUp)
	case gap < maul.far/2:
		b.standFacing(b.LastSeen)
	default:
		b.runOrStand(b.LastSeen)
	}
}

// straightRun reports whether there is room and floor all the way to its enemy.
func (b *brain) straightRun() bool {
	const sample = 48
	way := b.LastSeen.Sub(b.feet())
	if way[2] > 2*nav.StepHeight || way[2] < -2*nav.StepHeight {
		return false
	}
	length := way.Len() - b.State.Box.Size()[0] - b.foe.State.Box.Size()[0]
	for along := float32(sample); along < length; along += sample {
		if !b.safeAt(atMost(way, along), nav.StepHeight) {
			return false
		}
	}
	return b.clearBetween(b.State.Origin, b.State.Origin.Add(atMost(way, max(length, 0))), sharedgame.MaskMonsterSolid)
}

func (b *brain) beginCharge() {
	if b.foe != nil && b.Sees {
		b.LastSeen = feetOf(b.foe)
		b.turn(b.offBy(b.LastSeen), 4*b.breed.turnRate)
	}
	length := sharedgame.Seconds(float64((b.wayTo(b.LastSeen).Len() + chargeOverrun) / chargeSpeed))
	b.begin(Charging, length)
	b.NextAttack = b.now + length + sharedgame.Time(float32(chargeRest)*b.temper.rest)
	b.say(cryAttack)
}

// pressCharge reports whether there is ground to charge on.
func (b *brain) pressCharge() bool {
	const lookDown = 32
	if b.foe != nil && b.faces(b.foe.State.Origin, 90) {
		b.turn(b.offBy(b.foe.State.Origin), chargeTurnRate)
	}
	b.w.AnimateGait(b.Monster, b.clipOr("charge", skeleton.Run), chargeSpeed)
	// A wall ahead has no floor either, but that it must run into.
	ahead := headingOf(b.yaw()).Mul(lookDown)
	return b.safeAt(ahead, nav.StepHeight+b.State.Box.Maxs[0]) || !b.clearBetween(b.State.Origin, b.State.Origin.Add(ahead), walls)
}

// collide ends a charge on what it has met head on.
func (b *brain) collide(touch game.Touch) {
	const headOn, recovery, jolt = 0.6, 400 * sharedgame.Millisecond, 60
	forward, other := headingOf(b.yaw()), touch.Other
	switch {
	case other.TakeDamage != game.DamageNo && forward.Dot(other.Bounds.Centre().Sub(b.State.Origin)) > 0:
		b.stand()
		b.begin(Flinching, recovery)
		if b.NextAttack = b.now + 2*recovery; b.kin(other) {
			return
		}
		blow := game.Hurt(b.Monster, chargeDamage, game.MeansMelee)
		blow.Knockback, blow.Direction, blow.Point = chargeKnockback, raised(forward, 0.4), b.chest().Add(forward.Mul(b.State.Box.Maxs[0]))
		b.say(cryMelee)
		b.w.Damage(other, blow)
	case forward.Dot(touch.Normal) < -headOn:
		b.w.Animate(b.Monster, b.clipOr("stun", skeleton.Pain), skeleton.How{Once: true})
		b.begin(Stunned, stunTime)
		b.say(cryStun)
		b.w.Effect(sharedgame.Effect{Kind: sharedgame.EffectSparks, Origin: b.chest().Add(forward.Mul(b.State.Box.Maxs[0])), Direction: touch.Normal, Count: jolt})
	}
}
