package monsters

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/game/combat"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// arm is what an attack deals its damage with.
type arm uint8

const (
	armBlow arm = iota
	armStomp
	armBullets
	armBolt
	armRocket
	armGrenade
	armRail
)

// attack is a clip in which some shots are fired.
type attack struct {
	arm       arm
	clip      string
	near, far float32 // the gaps between the two boxes at which it is used

	damage, shots, pellets int
	gap                    sharedgame.Time // between shots that the clip has no moments for
	speed                  float32
	spread                 mgl32.Vec2 // as for combat.Bullets
	rest                   sharedgame.Time
}

const (
	usualRange = 1000
	heavyClip  = "attack2"
)

var (
	butt   = attack{arm: armBlow, clip: skeleton.Melee, far: 24, damage: 8, shots: 1, rest: 600}
	cleave = attack{arm: armBlow, clip: skeleton.Melee, far: 48, damage: 25, shots: 1, rest: 700}
	maul   = attack{arm: armBlow, clip: skeleton.Melee, far: 32, damage: 16, shots: 1, rest: 300}
	bite   = attack{arm: armBlow, clip: skeleton.Attack, far: 36, damage: 10, shots: 1, rest: 1600}
	stomp  = attack{arm: armStomp, clip: skeleton.Melee, far: 72, damage: 25, shots: 1, rest: 700}

	shotgun   = attack{arm: armBullets, clip: skeleton.Attack, far: usualRange, damage: 2, shots: 1, pellets: 7, spread: mgl32.Vec2{700, 400}, rest: 1300}
	burst     = attack{arm: armBullets, clip: skeleton.Attack, far: usualRange, damage: 3, shots: 4, gap: 100, spread: mgl32.Vec2{400, 300}, rest: 1300}
	longBurst = attack{arm: armBullets, clip: skeleton.Attack, far: usualRange, damage: 3, shots: 7, gap: 100, spread: mgl32.Vec2{450, 350}, rest: 1400}
	chaingun  = attack{arm: armBullets, clip: skeleton.Attack, far: 1400, damage: 4, shots: 14, gap: 75, spread: mgl32.Vec2{500, 400}, rest: 1500}

	blaster      = attack{arm: armBolt, clip: skeleton.Attack, far: usualRange, damage: 8, shots: 1, speed: 600, rest: 900}
	twinBolts    = attack{arm: armBolt, clip: skeleton.Attack, far: 700, damage: 5, shots: 2, gap: 150, speed: 650, rest: 1600}
	hyperblaster = attack{arm: armBolt, clip: skeleton.Attack, far: usualRange, damage: 4, shots: 6, gap: 100, speed: 750, rest: 1500}
	cannon       = attack{arm: armBolt, clip: skeleton.Attack, far: usualRange, damage: 20, shots: 2, gap: 400, speed: 700, rest: 1400}

	rocket   = attack{arm: armRocket, clip: skeleton.Attack, near: 140, far: 1200, damage: 45, shots: 1, speed: 500, rest: 1600}
	salvo    = attack{arm: armRocket, clip: heavyClip, near: 220, far: 1400, damage: 40, shots: 3, gap: 400, speed: 520, rest: 2000}
	grenades = attack{arm: armGrenade, clip: skeleton.Attack, near: 200, far: 600, damage: 45, shots: 2, gap: 400, speed: 520, rest: 1800}
	railgun  = attack{arm: armRail, clip: skeleton.Attack, near: 64, far: 1600, damage: 45, shots: 1, rest: 2000}
)

func (a *attack) melee() bool { return a.arm == armBlow || a.arm == armStomp }

// fire lets off one shot of an attack, from an attachment.
func (b *brain) fire(a *attack, at string) {
	switch a.arm {
	case armBlow:
		b.strike(a)
		return
	case armStomp:
		b.stomp(a)
		return
	default:
	}
	shot := combat.Shot{By: &b.Entity, From: b.muzzle(at), Damage: a.damage, Knockback: min(a.damage, 10)}
	shot.Direction = b.aim(a, shot.From)
	sound := cryAttack
	switch a.arm {
	case armBullets:
		if shot.Weapon = sharedgame.ItemMachinegun; a.pellets > 1 {
			shot.Weapon = sharedgame.ItemShotgun
		}
		combat.Bullets(b.w, shot, max(a.pellets, 1), a.spread)
	case armBolt:
		shot.Weapon = sharedgame.ItemBlaster
		combat.Launch(b.w, shot, combat.Flight{Kind: sharedgame.MissileBolt, Velocity: shot.Direction.Mul(a.speed)})
	case armRocket:
		shot.Weapon, sound = sharedgame.ItemRocketLauncher, cryRocket
		combat.Launch(b.w, shot, combat.Flight{Kind: sharedgame.MissileRocket, Velocity: shot.Direction.Mul(a.speed)})
	case armGrenade:
		shot.Weapon, sound = sharedgame.ItemGrenadeLauncher, cryHeavy
		seconds := b.LastSeen.Sub(shot.From).Len() / a.speed
		lob := raised(shot.Direction.Mul(a.speed), float32(b.w.Gravity)*seconds/2)
		combat.Launch(b.w, shot, combat.Flight{Kind: sharedgame.MissileGrenade, Velocity: lob})
	case armRail:
		shot.Weapon, sound = sharedgame.ItemRailgun, cryHeavy
		combat.Rail(b.w, shot, sharedgame.Deed{})
	case armBlow, armStomp:
	}
	combat.Flash(b.w, shot)
	b.say(sound)
}

// muzzle returns where a shot leaves, which is never beyond a wall that its gun pokes through.
func (b *brain) muzzle(attachment string) mgl32.Vec3 {
	if attachment == "" {
		attachment = skeleton.Muzzle
	}
	muzzle, _ := b.w.Attachment(b.Monster, attachment)
	chest := b.chest()
	if b.w.Ray(chest, muzzle, sharedgame.MaskShot, &b.Entity).Fraction < 1 || !b.lineOfFire(muzzle) && b.lineOfFire(chest) {
		return chest
	}
	return muzzle
}

func (b *brain) chest() mgl32.Vec3 { return raised(b.Bounds.Centre(), b.State.Box.Size()[2]/4) }

// mark returns the point of its enemy that it aims for: the middle, or the head if that is all that shows.
func (b *brain) mark(from mgl32.Vec3) mgl32.Vec3 {
	if b.foe == nil || !b.Sees {
		return raised(b.LastSeen, b.State.Box.Size()[2]/2)
	}
	middle := b.foe.Bounds.Centre()
	if hit := b.w.Ray(from, middle, sharedgame.MaskSolid, &b.Entity); hit.Fraction < 1 && hit.Entity != b.foe.State.Number {
		return eyeOf(b.foe)
	}
	return middle
}

// lineOfFire reports whether a shot from a point would reach the enemy, and not a friend or a pane of glass.
func (b *brain) lineOfFire(from mgl32.Vec3) bool {
	hit := b.w.Ray(from, b.mark(from), sharedgame.MaskShot, &b.Entity)
	return hit.Fraction == 1 || b.foe != nil && hit.Entity == b.foe.State.Number
}

// friendInLine reports whether a monster has stepped in front of its enemy.
func (b *brain) friendInLine() bool {
	hit := b.w.Ray(b.chest(), b.mark(b.chest()), sharedgame.MaskShot, &b.Entity)
	met := b.w.EntityHit(&hit)
	return met.IsMonster() && met != b.foe
}

// aim lags behind a moving enemy with what hits at once, so that moving is a defence. Projectiles can be dodged anyway.
func (b *brain) aim(a *attack, from mgl32.Vec3) mgl32.Vec3 {
	const widest = 60 // degrees off its front
	mark := b.mark(from)
	if b.foe != nil && b.Sees {
		seconds := -b.temper.lag
		if a.speed > 0 {
			lead := b.temper.lead
			if a.arm == armRocket && a.shots > 1 {
				lead = float32(b.Act.Fired) / float32(a.shots-1) // a salvo walks into its path
			}
			seconds = lead * mark.Sub(from).Len() / a.speed
		}
		mark = mark.Add(b.foe.State.Velocity.Vec2().Mul(seconds).Vec3(0))
	}
	angles := sharedgame.AnglesOf(mark.Sub(from))
	angles[sharedgame.Yaw] = b.yaw() + mgl32.Clamp(wrap(angles[sharedgame.Yaw]-b.yaw()), -widest, widest)
	return sharedgame.Rotation(angles).Col(0)
}

// strike lands a blow, unless the enemy has used the wind-up to get away.
func (b *brain) strike(a *attack) {
	const followThrough, arc, knockback = 16, 60, 4
	if b.say(cryMelee); b.foe == nil || b.gapTo(b.foe) > a.far+followThrough || !b.faces(b.foe.Bounds.Centre(), arc) && b.gapTo(b.foe) > 1 {
		return
	}
	from := b.Bounds.Centre()
	if way := b.foe.Bounds.Centre().Sub(from); way.Len() > 0 {
		shot := combat.Shot{By: &b.Entity, From: from, Direction: way.Normalize(), Damage: a.damage, Knockback: knockback * a.damage}
		combat.Strike(b.w, shot, way.Len())
	}
}

// stomp throws all who stand near it. A jump avoids it.
func (b *brain) stomp(a *attack) {
	const margin, knockback, jolt = 24, 170, 120
	if b.say(cryMelee); b.foe.IsPlayer() {
		b.w.Effect(sharedgame.Effect{Kind: sharedgame.EffectQuake, Origin: b.feet(), Count: jolt})
	}
	for e := range b.w.InBox(b.Bounds.Grown(a.far + margin)) {
		shaken := e.IsCreature() && e.Ground != game.Handle{} && !b.kin(e) || e == b.foe && !e.IsCreature()
		if !shaken || e == &b.Entity || b.gapTo(e) > a.far+margin {
			continue
		}
		if hit := b.w.Ray(b.Bounds.Centre(), e.Bounds.Centre(), sharedgame.MaskSolid, &b.Entity); hit.Fraction == 1 || hit.Entity == e.State.Number {
			blow := game.Hurt(b.Monster, a.damage, game.MeansMelee)
			blow.Knockback, blow.Direction = knockback, raised(headingOf(yawOf(e.State.Origin.Sub(b.State.Origin))), 0.6)
			b.w.Damage(e, blow)
		}
	}
}
