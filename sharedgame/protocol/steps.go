package protocol

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// steps is a short code for a field whose value is a whole number of some step: it says by how many the value has moved.
// Any other value still travels exactly, for one bit more. The zero steps is no such code.
type steps struct {
	size  float32 // for an integer, which must be an Angle, a whole number
	order int     // of the Exp-Golomb code
}

// The steps to which a match rounds what is on the move.
var (
	placeSteps     = steps{0.25, 7}
	turnSteps      = steps{360.0 / 256, 4}
	twistSteps     = steps{256, 3}
	speedSteps     = steps{64, 1}
	directionSteps = steps{1.0 / 64, 5}
)

// maxSteps keeps every count of steps exact in a float32.
const maxSteps = 1 << 24

func inSteps[T comparable](s steps, fields []field[T]) []field[T] {
	for i := range fields {
		fields[i].steps = s
	}
	return fields
}

func (s steps) count(v float32) int64 {
	count := float64(v / s.size)
	if !(math.Abs(count) < maxSteps) {
		return int64(math.Copysign(maxSteps, count))
	}
	return int64(count + math.Copysign(0.5, count))
}

func (s steps) round(v float32) float32 { return float32(s.count(v)) * s.size }

func (s steps) roundAll(v *mgl32.Vec3) {
	for i := range v {
		v[i] = s.round(v[i])
	}
}

// between returns how many steps lead from one value of a field to another, if that is a whole number.
func (s steps) between(kind fieldKind, was, is int64) (int64, bool) {
	if kind == kindFloat {
		count := s.count(math.Float32frombits(uint32(is)))
		return count - s.count(math.Float32frombits(uint32(was))), math.Float32bits(float32(count)*s.size) == uint32(is)
	}
	moved := int64(int16(is-was)) / int64(max(s.size, 1))
	return moved, s.after(kind, was, moved) == is
}

func (s steps) after(kind fieldKind, was, moved int64) int64 {
	if kind == kindFloat {
		count := min(max(s.count(math.Float32frombits(uint32(was)))+moved, -maxSteps), maxSteps)
		return int64(math.Float32bits(float32(count) * s.size))
	}
	return int64(uint16(was + moved*int64(s.size)))
}

// Coarsen rounds the pose of an entity to what travels in few bits, and that no eye tells apart from the true one.
// A resting body needs its exact origin, since players' predictions run into it.
func Coarsen(e *sharedgame.EntityState, rests bool) {
	if !rests {
		placeSteps.roundAll(&e.Origin)
	}
	turnSteps.roundAll(&e.Angles)
	for i, angle := range e.Twist {
		e.Twist[i] = sharedgame.Angle(twistSteps.count(float32(angle)) * int64(twistSteps.size))
	}
	switch e.Type {
	case sharedgame.EntityMissile: // clients fly it on by its velocity
		steps{size: 1}.roundAll(&e.Velocity)
	case sharedgame.EntityPlayer: // they have its speed from its origins, and its pitch from the Twist
		e.Velocity, e.Angles[sharedgame.Pitch] = mgl32.Vec3{}, 0
	case sharedgame.EntityGib: // nothing runs into it, and only its fall is heard
		e.Box, e.Velocity = sharedgame.Box{}, mgl32.Vec3{0, 0, speedSteps.round(e.Velocity[2])}
	default:
		rising := e.Velocity[2]
		if speedSteps.roundAll(&e.Velocity); e.Velocity[2] == 0 && rising != 0 { // that tells a jump from a stair
			e.Velocity[2] = float32(math.Copysign(float64(speedSteps.size), float64(rising)))
		}
	}
}

// CoarsenEffect is Coarsen for an effect.
func CoarsenEffect(e *sharedgame.Effect) {
	placeSteps.roundAll(&e.Origin)
	directionSteps.roundAll(&e.Direction)
}
