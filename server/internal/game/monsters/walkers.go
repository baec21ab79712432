package monsters

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// This file holds how the soldier and the tank move between their attacks.

const (
	// A soldier likes the gap to its enemy to be between these.
	tooNear, tooFar = 96, 400

	sidestepSpeed = 110
	sidestepTime  = 800 * sharedgame.Millisecond
	footingAhead  = 24
)

// skirmish closes to a good distance, and changes its place once after each attack.
func (b *brain) skirmish() {
	gap := b.gapTo(b.foe)
	switch {
	case b.Blocked && gap < tooFar && !b.Moved && b.beginSidestep():
	case b.Blocked || gap > tooFar || b.Stride > 0 && b.Moved && gap > tooFar-tooNear:
		b.Moved = true
		b.runOrStand(b.LastSeen)
	case gap < tooNear && gap > butt.far && b.faces(b.LastSeen, halfView) && b.canGo(headingOf(b.yaw()).Mul(-footingAhead), sharedgame.MaskMonsterSolid):
		b.turnTo(b.LastSeen)
		b.w.AnimateGait(b.Monster, skeleton.Walk, -b.breed.walk)
	case !b.Moved && b.beginSidestep():
	default:
		b.standFacing(b.LastSeen)
	}
}

// aside returns the direction that takes it round its enemy, on its Side.
func (b *brain) aside() mgl32.Vec3 {
	return headingOf(yawOf(b.LastSeen.Sub(b.State.Origin)) + 90*b.Side)
}

func (b *brain) beginSidestep() bool {
	b.Moved = true
	if b.w.Random.IntN(2) == 0 {
		b.Side = -b.Side
	}
	for range 2 {
		if by := b.aside().Mul(2 * footingAhead); b.canGo(by, sharedgame.MaskMonsterSolid) && (b.Blocked || b.lineOfFire(b.chest().Add(by))) {
			length := b.within(sidestepTime*3/4, sidestepTime*5/4)
			if !b.Blocked {
				length = min(length, max(b.NextAttack-b.now, sidestepTime/2))
			}
			b.begin(Sidestepping, length)
			return b.sidestep()
		}
		b.Side = -b.Side
	}
	return false
}

// sidestep keeps its front to the enemy if its model can, and reports whether there is room to go on.
func (b *brain) sidestep() bool {
	aside, clip := b.aside(), "strafe_left"
	if b.onBeat(quickBeat) && !b.canGo(aside.Mul(footingAhead), sharedgame.MaskMonsterSolid) {
		return false
	}
	if b.Side < 0 {
		clip = "strafe_right"
	}
	if b.w.Figure(b.Monster).Has(clip) {
		b.turnTo(b.LastSeen)
		b.w.AnimateGait(b.Monster, clip, sidestepSpeed)
	} else {
		b.move(aside, gait{skeleton.Run, sidestepSpeed})
	}
	return true
}

// advance walks straight at the enemy, and never gives ground.
func (b *brain) advance() {
	const widest = 45
	switch gap := b.gapTo(b.foe); {
	case b.now >= b.NextAttack && !b.Blocked && !b.faces(b.LastSeen, widest), gap < stomp.far/2:
		b.standFacing(b.LastSeen)
	case b.Blocked || gap > tooFar:
		b.runOrStand(b.LastSeen)
	case !b.travel(b.LastSeen, b.walking()):
		b.turnTo(b.LastSeen)
	}
}
