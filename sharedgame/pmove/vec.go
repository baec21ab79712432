package pmove

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// vec is the package's working vector. Unlike mgl32's it stays in registers and never fuses.
type vec struct{ x, y, z float32 }

func vecOf(v mgl32.Vec3) vec { return vec{v[0], v[1], v[2]} }

func (v vec) array() mgl32.Vec3 { return mgl32.Vec3{v.x, v.y, v.z} }
func (v vec) add(w vec) vec     { return vec{v.x + w.x, v.y + w.y, v.z + w.z} }
func (v vec) sub(w vec) vec     { return vec{v.x - w.x, v.y - w.y, v.z - w.z} }
func (v vec) level() vec        { return vec{v.x, v.y, 0} }
func (v vec) rightward() vec    { return vec{v.y, -v.x, 0} }
func (v vec) length() float32   { return float32(math.Sqrt(float64(v.dot(v)))) }

func (v vec) scale(s float32) vec { return vec{float32(v.x * s), float32(v.y * s), float32(v.z * s)} }

func (v vec) dot(w vec) float32 { return float32(v.x*w.x) + float32(v.y*w.y) + float32(v.z*w.z) }

func (v vec) cross(w vec) vec {
	return vec{
		float32(v.y*w.z) - float32(v.z*w.y),
		float32(v.z*w.x) - float32(v.x*w.z),
		float32(v.x*w.y) - float32(v.y*w.x),
	}
}

// withLength returns the zero vector if v has no direction.
func (v vec) withLength(length float32) vec {
	own := v.length()
	if own < 1e-6 {
		return vec{}
	}
	return vec{v.x / own, v.y / own, v.z / own}.scale(length)
}

// onto returns the part of v that lies in a plane.
func (v vec) onto(normal vec) vec { return v.sub(normal.scale(v.dot(normal))) }

// alongCrease returns the part of v that lies in two planes.
func (v vec) alongCrease(a, b vec) vec {
	crease := a.cross(b).withLength(1)
	return crease.scale(v.dot(crease))
}

// tilted turns v up or down into a floor's plane, and keeps its heading and its length.
func (v vec) tilted(floor vec) vec {
	if v.z == 0 && floor.x == 0 && floor.y == 0 {
		return v
	}
	return vec{v.x, v.y, -v.level().dot(floor) / floor.z}.withLength(v.length())
}

func (v vec) axial() bool { return v.x == 0 && (v.y == 0 || v.z == 0) || v.y == 0 && v.z == 0 }

// limit clamps each component, and makes 0 of one that is no number.
func (v vec) limit(bound float32) vec {
	return vec{clamp(v.x, bound), clamp(v.y, bound), clamp(v.z, bound)}
}

func clamp(value, bound float32) float32 {
	switch {
	case value > bound:
		return bound
	case value >= -bound:
		return value
	case value < -bound:
		return -bound
	}
	return 0
}

// direction returns the unit vector of a view. It is exact along the axes.
func direction(pitch, yaw sharedgame.Angle) vec {
	sinYaw, cosYaw := sincos(yaw)
	if pitch == 0 {
		return vec{cosYaw, sinYaw, 0}
	}
	sinPitch, cosPitch := sincos(pitch)
	return vec{float32(cosPitch * cosYaw), float32(cosPitch * sinYaw), -sinPitch}
}

// sincos sums Taylor's series, since package math's last bits depend on the processor.
func sincos(angle sharedgame.Angle) (sin, cos float32) {
	const quarter = 1 << 14
	quadrant := (angle + quarter/2) / quarter
	x := float32(int16(angle-quadrant*quarter)) * (math.Pi / 2 / quarter)
	square := float32(x * x)
	nest := func(divisor, inner float32) float32 { return 1 - float32(square/divisor*inner) }
	sin = float32(x * nest(2*3, nest(4*5, nest(6*7, nest(8*9, 1)))))
	cos = nest(1*2, nest(3*4, nest(5*6, nest(7*8, 1))))
	for range quadrant {
		sin, cos = cos, -sin
	}
	return sin, cos
}
