package sharedgame

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// The components of a set of angles. Positive pitch looks down, and positive yaw turns left.
const (
	Pitch = iota
	Yaw
	Roll
)

// MaxPitch is how far a player can look up or down, in degrees.
const MaxPitch = 89

// Angle is an angle in 65,536ths of a turn. Sums wrap around as angles do.
type Angle uint16

// AngleOf returns the Angle nearest to so many degrees.
func AngleOf(degrees float32) Angle {
	return Angle(int32(math.Round(math.Remainder(float64(degrees), 360) * (65536.0 / 360))))
}

// Degrees returns a in degrees, from -180 up to 180.
func (a Angle) Degrees() float32 { return float32(int16(a)) * (360.0 / 65536) }

// Rotation returns the matrix whose columns are the forward, left and up axes
// of something turned by pitch, yaw and roll in degrees.
func Rotation(angles mgl32.Vec3) mgl32.Mat3 {
	sp, cp := sincos(angles[Pitch])
	sy, cy := sincos(angles[Yaw])
	sr, cr := sincos(angles[Roll])
	// The conversions keep the compiler from fusing products into sums on some processors.
	return mgl32.Mat3{
		cp * cy, cp * sy, -sp,
		float32(sr*sp*cy) - float32(cr*sy), float32(sr*sp*sy) + float32(cr*cy), sr * cp,
		float32(cr*sp*cy) + float32(sr*sy), float32(cr*sp*sy) - float32(sr*cy), cr * cp,
	}
}

func sincos(degrees float32) (sin, cos float32) {
	s, c := math.Sincos(float64(degrees) * (math.Pi / 180))
	return float32(s), float32(c)
}

// Degrees returns a view's pitch and yaw as pitch, yaw and roll in degrees.
func Degrees(view [2]Angle) mgl32.Vec3 {
	return mgl32.Vec3{view[Pitch].Degrees(), view[Yaw].Degrees(), 0}
}

// AnglesOf returns the pitch and yaw of something that faces in a direction.
func AnglesOf(direction mgl32.Vec3) mgl32.Vec3 {
	x, y, z := float64(direction[0]), float64(direction[1]), float64(direction[2])
	return mgl32.Vec3{float32(math.Atan2(-z, math.Hypot(x, y)) * (180 / math.Pi)), float32(math.Atan2(y, x) * (180 / math.Pi)), 0}
}
