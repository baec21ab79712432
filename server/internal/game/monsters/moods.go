package monsters

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/nav"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

const (
	searchTime  = 12 * sharedgame.Second
	searchRange = 256
	cornerJump  = 1 // the spawnflag of a path_corner
)

// hunt fights the enemy if that is in sight, and otherwise goes after it.
func (b *brain) hunt() {
	if b.Sees || b.now < b.Scent {
		b.LastSeen = feetOf(b.foe)
	}
	switch {
	case b.takePosition():
	case b.Sees:
		b.fight()
	case !b.runOrStand(b.LastSeen) && b.now >= b.Scent, b.now >= b.Until:
		b.beginSearch(b.LastSeen)
	}
}

// takePosition runs to its point_combat, if it has one. That clears MoveTarget unless it is to be held.
func (b *brain) takePosition() bool {
	point := b.w.Entity(b.MoveTarget)
	switch {
	case point == nil:
		return false
	case b.gapTo(point) <= 1:
		if !b.Sees || !b.tryAttack() {
			b.standFacing(b.LastSeen)
		}
	case !b.runOrStand(b.placeAt(point)):
		b.MoveTarget = game.Handle{}
	}
	return true
}

func (b *brain) fight() {
	if b.tryAttack() {
		return
	}
	switch b.breed.tactic {
	case skirmish:
		b.skirmish()
	case advance:
		b.advance()
	case charge:
		b.stalk()
	case circle:
		b.circle()
	case lunge:
		b.lunge()
	case follow, flee:
	}
}

// placeAt returns where its feet are when it is at a point of the map.
func (b *brain) placeAt(point *game.Entity) mgl32.Vec3 {
	place := point.State.Origin
	if b.breed.medium != nav.Ground {
		place[2] += b.State.Box.Mins[2]
	}
	return place
}

func (b *brain) beginSearch(around mgl32.Vec3) {
	if b.Mood != Searching {
		b.say(crySearch)
	}
	b.Mood, b.LastSeen, b.Spot, b.Until, b.RestUntil = Searching, around, around, b.now+searchTime, 0
}

// search hurries to the place, and then walks from spot to spot near it.
func (b *brain) search() {
	gait := b.walking()
	if b.Spot == b.LastSeen {
		gait = b.running()
	}
	switch {
	case b.now >= b.Until:
		b.OldEnemy = game.Handle{}
		b.forgetEnemy()
	case b.now < b.RestUntil || b.MoveTarget != game.Handle{}:
		b.lookTo(b.Spot)
	case !b.travel(b.Spot, gait):
		b.Spot = b.LastSeen.Add(headingOf(180 * b.w.Random.Signed()).Mul(searchRange))
		b.RestUntil = b.now + b.within(sharedgame.Second, 2*sharedgame.Second)
	}
}

// passTime is what a calm monster does.
func (b *brain) passTime() {
	const strayed = 48
	corner := b.w.Entity(b.Corner)
	switch {
	case b.now < b.RestUntil:
		b.stand()
	case corner != nil:
		b.patrol(corner)
	case b.wanders():
		b.stroll()
	case b.MoveTarget != game.Handle{} || b.breed.harmless() || b.feet().Sub(b.Post).Vec2().Len() < strayed:
		b.lookTo(b.State.Origin.Add(headingOf(b.PostYaw).Mul(searchRange)))
	case !b.travel(b.Post, b.walking()):
		b.Post = b.feet() // it cannot get back
	}
	if b.now >= b.NextCry && !b.Ambush && b.alive() {
		b.NextCry = b.now + b.within(10*sharedgame.Second, 25*sharedgame.Second)
		if b.say(cryIdle); corner == nil && !b.Going {
			b.begin(Fidgeting, b.w.Animate(b.Monster, skeleton.Fidget, skeleton.How{Once: true}))
		}
	}
}

func (b *brain) wanders() bool {
	return b.Wander > 0 && b.Mood == Calm && b.Corner == game.Handle{} && b.MoveTarget == game.Handle{} &&
		(b.breed.tactic != follow || b.Goal == game.Handle{})
}

// stroll walks to a spot near its post, rests there, and picks another.
func (b *brain) stroll() {
	const furthest = 1024
	radius := min(b.Wander, furthest)
	if b.Spot.Sub(b.Post).Len() > radius || !b.travel(b.Spot, b.walking()) {
		b.Spot = b.Post.Add(headingOf(180 * b.w.Random.Signed()).Mul(radius * float32(b.w.Random.Float())))
		b.RestUntil = b.now + b.within(sharedgame.Second, 4*sharedgame.Second)
	}
}

func (b *brain) patrol(corner *game.Entity) {
	const reach, detour = 8, sharedgame.Second
	// A walker passes under a corner that is a little too high.
	way, size := corner.State.Origin.Sub(b.Bounds.Centre()), b.State.Box.Size()
	if way.Vec2().Len() > size[0]/2+reach || mgl32.Abs(way[2]) > size[2] {
		if !b.travel(b.placeAt(corner), b.walking()) {
			b.RestUntil = b.now + detour
			b.leaveCorner(corner)
		}
		return
	}
	b.RestUntil = b.now + corner.Wait
	if b.leaveCorner(corner); corner.Wait < 0 {
		b.Corner = game.Handle{}
	}
	if corner.Pathtarget != "" {
		b.w.UsePathtarget(corner, b.Handle())
	}
}

func (b *brain) leaveCorner(corner *game.Entity) {
	next := b.w.AnyNamed(corner.Target)
	if next != nil && next.Spawnflags&cornerJump != 0 {
		there := next.State.Origin.Add(mgl32.Vec3{0, 0, max(0, -8-b.State.Box.Mins[2]) + 1})
		if !b.w.Trace(there, there, b.State.Box, sharedgame.MaskMonsterSolid, &b.Entity).StartSolid {
			b.w.Teleport(b.Monster, sharedgame.Pose{Origin: there, Angles: b.State.Angles})
		}
	}
	if b.Corner, b.Post, b.PostYaw = (game.Handle{}), b.feet(), b.yaw(); next != nil {
		b.Corner = next.Handle()
	} else if corner.Target != "" {
		b.w.WarnOnce(corner, corner.Target, "nothing is named %q, its target", corner.Target)
	}
}
