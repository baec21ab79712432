package monsters

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/nav"
	"glint/sharedgame"
)

const burning = bsp.ContentsLava | bsp.ContentsSlime

func raised(p mgl32.Vec3, by float32) mgl32.Vec3 { return mgl32.Vec3{p[0], p[1], p[2] + by} }

// hostile reports whether the map's liquids would hurt it, or fail to bear it, with its feet at a place.
func (b *brain) hostile(feet mgl32.Vec3) bool {
	world, height := b.w.Collision(), b.State.Box.Size()[2]
	switch b.breed.medium {
	case nav.Air:
		return world.Contents(feet)&sharedgame.MaskWater != 0
	case nav.Water:
		return world.Contents(raised(feet, height*0.6))&bsp.ContentsWater == 0
	case nav.Ground:
	}
	liquid := world.Contents(raised(feet, 1))
	return liquid&burning != 0 || liquid&bsp.ContentsWater != 0 && world.Contents(raised(feet, height-1))&bsp.ContentsWater != 0
}

// harms reports whether a short move would take it from safety into harm.
func (b *brain) harms(by mgl32.Vec3) bool {
	if there := b.Bounds.At(by).Grown(2); b.w.Harmful(&there) {
		here := b.Bounds.Grown(2)
		return !b.w.Harmful(&here)
	}
	feet := b.feet()
	to := feet.Add(by)
	if b.breed.medium == nav.Ground {
		if !b.hostile(to) && !b.hostile(raised(to, -nav.StepHeight)) && !b.hostile(raised(to, -2)) {
			return false
		}
		// Its box may still rest on the bank.
		from := raised(b.State.Origin.Add(by), 1)
		floor := b.w.Trace(from, raised(from, -nav.StepHeight-1), b.State.Box, sharedgame.MaskMonsterSolid, &b.Entity)
		if floor.StartSolid {
			return false
		}
		to[2] = floor.End[2] + b.State.Box.Mins[2]
	}
	return b.hostile(to) && !b.hostile(feet)
}

// clearBetween reports whether its box gets from one origin to another, over any stair.
func (b *brain) clearBetween(from, to mgl32.Vec3, mask bsp.Contents) bool {
	box := b.State.Box
	if b.breed.medium == nav.Ground {
		box.Mins[2] += nav.StepHeight
	}
	return b.w.Trace(from, to, box, mask, &b.Entity).Fraction == 1
}

// walls is what stops a monster, but for bodies.
const walls = sharedgame.MaskSolid | bsp.ContentsMonsterClip

// canGo reports whether it can leave its route for a short way: there is room, and a safe place at the end.
func (b *brain) canGo(by mgl32.Vec3, mask bsp.Contents) bool {
	return b.clearBetween(b.State.Origin, b.State.Origin.Add(by), mask) && b.safeAt(by, nav.StepHeight+b.State.Box.Maxs[0])
}

// safeAt reports whether it could stay at some distance from where it is. A walker needs a floor under its middle, within a depth.
func (b *brain) safeAt(by mgl32.Vec3, depth float32) bool {
	feet := b.feet()
	to := feet.Add(by)
	if b.breed.medium == nav.Ground {
		floor := b.w.Ray(raised(to, nav.StepHeight), raised(to, -depth), walls, &b.Entity)
		if to = floor.End; floor.Fraction == 1 {
			return false
		}
	}
	there := b.Bounds.At(to.Sub(feet))
	return !b.hostile(to) && !b.w.Harmful(&there)
}

// hop throws it a little up, and towards a place that it then steers for in the air.
func (b *brain) hop(to mgl32.Vec3) {
	const lift = 130
	b.Leaping, b.Landing, b.Ground, b.State.Velocity[2] = true, to, game.Handle{}, lift
	b.steerFall()
}

func (b *brain) steerFall() {
	const eagerness, fastest = 7, 170
	way := b.Landing.Sub(b.feet()).Vec2().Vec3(0)
	b.State.Velocity = raised(atMost(way.Mul(eagerness), fastest), b.State.Velocity[2])
}

// offItsFeet takes over while a walker is in the air, or on someone's head.
func (b *brain) offItsFeet() bool {
	if b.breed.medium != nav.Ground || b.MoveType != game.MoveRootMotion {
		return false
	}
	switch ground := b.w.Entity(b.Ground); {
	case ground == nil && b.Leaping:
		b.steerFall()
	case ground == nil:
	case ground.IsCreature():
		by := headingOf(b.yaw() + 90*b.w.Random.Signed()).Mul(b.State.Box.Size()[0] + ground.State.Box.Size()[0])
		b.hop(b.feet().Add(by))
	default:
		if b.Leaping {
			b.Leaping, b.NextPlan = false, 0
			b.tread()
		}
		return false
	}
	return true
}
