package monsters

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// This file holds how the flyer and the swimmer move between their attacks.

const (
	flyerRadius, flyerHeight = 260, 90
	swimmerRadius            = 130
)

// circle flies round the enemy and a little above it, facing it.
func (b *brain) circle() {
	if b.Blocked || b.gapTo(b.foe) > 2*flyerRadius {
		b.runOrStand(raised(b.LastSeen, flyerHeight/2))
		return
	}
	if !b.Moved && b.w.Random.IntN(2) == 0 {
		b.Side = -b.Side
	}
	b.Moved = true
	b.turnTo(b.LastSeen)
	b.glide(b.orbit(flyerRadius+b.State.Box.Size()[0], flyerHeight).Mul(b.breed.run*0.7), skeleton.Walk)
}

// lunge darts at the enemy when it is ready to bite. Until then, or if that is out of the water, it swims round it.
func (b *brain) lunge() {
	const dash = 200 * sharedgame.Millisecond
	if b.now+dash >= b.NextAttack && (b.foe.WaterLevel != sharedgame.WaterNone || b.gapTo(b.foe) > 2*swimmerRadius) &&
		b.travel(b.foe.Bounds.Centre().Sub(mgl32.Vec3{0, 0, b.State.Box.Size()[2] / 2}), b.running()) {
		return
	}
	if way := b.orbit(swimmerRadius, 0); way.Len() > 0 {
		b.move(way.Normalize(), gait{skeleton.Walk, b.breed.run * 0.7})
	}
}

// orbit returns a direction, of at most unit length, that leads round the enemy at a distance and height. It turns back at obstacles.
func (b *brain) orbit(radius, height float32) mgl32.Vec3 {
	const slack, probe = 96, 48
	in := b.LastSeen.Sub(b.feet())
	climb := mgl32.Clamp((in[2]+height)/slack, -1, 1)
	approach := mgl32.Clamp((in.Vec2().Len()-radius)/slack, -1, 1)
	if b.onBeat(slowBeat) {
		by := b.aside().Mul(probe)
		if !b.canGo(by, sharedgame.MaskMonsterSolid) || b.Sees && !b.lineOfFire(b.chest().Add(by)) {
			b.Side = -b.Side
		}
	}
	return atMost(raised(b.aside().Add(headingOf(yawOf(in)).Mul(approach)), climb), 1)
}
