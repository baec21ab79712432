package monsters

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/nav"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// Legs is how a monster moves. A thought sets it, and the next tick's physics acts on it.
type Legs struct {
	// Going is set while it makes for a place. Its clip's stride then goes along Heading, scaled by Throttle.
	Going             bool
	Heading, Throttle float32
	// What flies or swims has a velocity that eases towards the one that it wants.
	Drift, Want mgl32.Vec3
	Pivoting    bool // a clip turns it on the spot

	// Its last stride: where from, how long it was meant to be, and whether something stopped it.
	Was    mgl32.Vec3
	Stride float32
	Bumped bool

	Journey
}

const tickSeconds = float32(sharedgame.Tick) / float32(sharedgame.Second)

// gait is a clip, and the speed at which it is played.
type gait struct {
	clip  string
	speed float32
}

func (b *brain) walking() gait { return gait{skeleton.Walk, b.breed.walk} }
func (b *brain) running() gait { return gait{skeleton.Run, b.breed.run} }

// wrap brings degrees to between -180 and 180.
func wrap(degrees float32) float32 {
	if degrees >= -180 && degrees <= 180 {
		return degrees
	}
	return float32(math.Remainder(float64(degrees), 360))
}

func headingOf(yaw float32) mgl32.Vec3 {
	sin, cos := math.Sincos(float64(mgl32.DegToRad(yaw)))
	return mgl32.Vec3{float32(cos), float32(sin), 0}
}

func yawOf(way mgl32.Vec3) float32 {
	return mgl32.RadToDeg(float32(math.Atan2(float64(way[1]), float64(way[0]))))
}

// turned returns a vector turned about the vertical.
func turned(v mgl32.Vec3, degrees float32) mgl32.Vec3 {
	h := headingOf(degrees)
	return mgl32.Vec3{v[0]*h[0] - v[1]*h[1], v[0]*h[1] + v[1]*h[0], v[2]}
}

// atMost shortens a vector that is longer than a length.
func atMost(v mgl32.Vec3, length float32) mgl32.Vec3 {
	if own := v.Len(); own > length {
		return v.Mul(length / own)
	}
	return v
}

func (m *Monster) yaw() float32 { return m.State.Angles[sharedgame.Yaw] }

// offBy returns how far to its left a point lies, in degrees.
func (m *Monster) offBy(point mgl32.Vec3) float32 {
	return wrap(yawOf(point.Sub(m.State.Origin)) - m.yaw())
}

func (m *Monster) faces(point mgl32.Vec3, within float32) bool {
	return mgl32.Abs(m.offBy(point)) <= within
}

// turn turns it by some degrees, or by as many as a rate allows in a tick.
func (m *Monster) turn(degrees, rate float32) {
	m.State.Angles[sharedgame.Yaw] = wrap(m.yaw() + mgl32.Clamp(degrees, -rate*tickSeconds, rate*tickSeconds))
}

func (b *brain) turnTo(point mgl32.Vec3) { b.turn(b.offBy(point), b.breed.turnRate) }

// relax ends the last thought's moving, and notes how that went.
func (b *brain) relax() {
	if gone := b.State.Origin.Sub(b.Was).Len(); b.Stride > 0.2 && gone < b.Stride/4 {
		b.Stalls = min(b.Stalls+1, math.MaxUint8-1)
	} else if b.Stride > 0.2 {
		b.Stalls = 0
	}
	b.Going, b.Want = false, mgl32.Vec3{}
}

func (b *brain) stand() {
	b.Pivoting = false
	b.w.Animate(b.Monster, skeleton.Stand, skeleton.How{})
}

func (b *brain) standFacing(point mgl32.Vec3) {
	b.stand()
	b.turnTo(point)
}

// lookTo turns it at leisure, with its feet if its model has clips for that.
func (b *brain) lookTo(point mgl32.Vec3) {
	const near, far, leisure = 10, 50, 120
	off, clip := b.offBy(point), "turn_left"
	if off < 0 {
		clip = "turn_right"
	}
	switch off = mgl32.Abs(off); {
	case b.Pivoting && off > near && b.w.ClipLeft(b.Monster) > 0:
	case off > far && b.w.Figure(b.Monster).Has(clip) && b.MoveType == game.MoveRootMotion:
		b.Pivoting = true
		b.w.Animate(b.Monster, clip, skeleton.How{Once: true})
	default:
		b.stand()
		b.turn(b.offBy(point), leisure)
	}
}

// move takes it along a direction of unit length, and turns it that way. It slows for as long as it faces another.
func (b *brain) move(direction mgl32.Vec3, g gait) {
	const crab = 0.35 // lets it edge sideways
	b.Going, b.Pivoting, b.Heading = true, false, b.yaw()
	if direction.Vec2().Len() > 0.1 {
		b.Heading = yawOf(direction)
	}
	b.turn(wrap(b.Heading-b.yaw()), b.breed.turnRate)
	b.Throttle = mgl32.Clamp(headingOf(b.Heading - b.yaw())[0]+crab, 0, 1)
	if b.breed.medium == nav.Ground {
		b.w.AnimateGait(b.Monster, g.clip, g.speed)
	} else {
		b.glide(direction.Mul(g.speed), g.clip)
	}
}

// glide gives what flies or swims a velocity, without turning it.
func (b *brain) glide(velocity mgl32.Vec3, clip string) {
	b.Want = velocity
	b.w.Animate(b.Monster, clip, skeleton.How{})
}

// RootMotion returns its clips' stride, or its drift, unless that would take it into harm.
func (m *Monster) RootMotion(w *game.World) (stride mgl32.Vec3, yaw float32) {
	b := m.brain(w)
	if b.breed.medium == nav.Ground {
		if stride, yaw = w.ClipMotion(m); m.Going {
			stride = turned(stride, m.Heading-m.yaw()).Mul(m.Throttle)
		}
	} else if m.Status == game.Alive {
		stride = turned(b.drift(), -m.yaw())
	}
	m.Was, m.Stride, m.Bumped = m.State.Origin, stride.Len(), false
	if m.Stride > 0 && m.Status == game.Alive && b.harms(turned(stride, m.yaw())) {
		stride, m.Drift = mgl32.Vec3{}, mgl32.Vec3{}
	}
	return stride, yaw
}

// drift eases its velocity and leans it into that, and returns a tick's way.
func (b *brain) drift() mgl32.Vec3 {
	const acceleration, bank, dive, leanRate = 1100, 22, 35, 0.2
	b.Drift = b.Drift.Add(atMost(b.Want.Sub(b.Drift), acceleration*tickSeconds))
	way := b.Drift.Mul(tickSeconds)
	if way[2] != 0 && b.harms(mgl32.Vec3{0, 0, way[2]}) {
		way[2], b.Drift[2] = 0, 0 // it skims along the surface
	}
	own := turned(b.Drift, -b.yaw()).Mul(1 / b.breed.run)
	pitch, roll := own[0]*bank/2, -own[1]*bank
	if b.breed.medium == nav.Water {
		pitch = -own[2] * dive
	}
	angles := &b.State.Angles
	angles[sharedgame.Pitch] += (pitch - angles[sharedgame.Pitch]) * leanRate
	angles[sharedgame.Roll] += (roll - angles[sharedgame.Roll]) * leanRate
	return way
}

// Touch opens the doors that it walks into, and ends a charge.
func (m *Monster) Touch(w *game.World, touch game.Touch) {
	if m.Status != game.Alive || touch.Normal[2] > 0.7 && !m.Flags.Has(game.FlagFly|game.FlagSwim) {
		return
	}
	b := m.brain(w)
	m.Bumped = true
	m.Drift = m.Drift.Sub(touch.Normal.Mul(min(m.Drift.Dot(touch.Normal), 0)))
	if m.Act.Kind == Charging {
		b.collide(touch)
	} else if door, ok := w.Get(touch.Other.Handle()).(game.Passage); ok && m.Going {
		b.knock(door, touch.Other)
	}
}
