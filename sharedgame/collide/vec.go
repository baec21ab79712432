package collide

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// vec is the package's working vector. Unlike mgl64's it stays in registers and never fuses.
// Its precision keeps distances exact to well within gap, however far from the origin.
type vec struct{ x, y, z float64 }

func widen(v *mgl32.Vec3) vec { return vec{float64(v[0]), float64(v[1]), float64(v[2])} }

func (v vec) narrow() mgl32.Vec3 { return mgl32.Vec3{float32(v.x), float32(v.y), float32(v.z)} }
func (v vec) array() [3]float64  { return [3]float64{v.x, v.y, v.z} }
func (v vec) add(w vec) vec      { return vec{v.x + w.x, v.y + w.y, v.z + w.z} }
func (v vec) sub(w vec) vec      { return vec{v.x - w.x, v.y - w.y, v.z - w.z} }
func (v vec) abs() vec           { return vec{math.Abs(v.x), math.Abs(v.y), math.Abs(v.z)} }
func (v vec) min(w vec) vec      { return vec{min(v.x, w.x), min(v.y, w.y), min(v.z, w.z)} }
func (v vec) max(w vec) vec      { return vec{max(v.x, w.x), max(v.y, w.y), max(v.z, w.z)} }
func (v vec) length() float64    { return math.Sqrt(v.dot(v)) }

func (v vec) store(to *mgl32.Vec3) { to[0], to[1], to[2] = float32(v.x), float32(v.y), float32(v.z) }

func (v vec) scale(s float64) vec { return vec{float64(v.x * s), float64(v.y * s), float64(v.z * s)} }

func (v vec) dot(w vec) float64 { return float64(v.x*w.x) + float64(v.y*w.y) + float64(v.z*w.z) }

func (v vec) cross(w vec) vec {
	return vec{
		float64(v.y*w.z) - float64(v.z*w.y),
		float64(v.z*w.x) - float64(v.x*w.z),
		float64(v.x*w.y) - float64(v.y*w.x),
	}
}

func centreAndHalf(box *sharedgame.Box) (centre, half vec) {
	mins, maxs := widen(&box.Mins), widen(&box.Maxs)
	return mins.add(maxs).scale(0.5), maxs.sub(mins).scale(0.5)
}

// plane bounds the points p with normal·p ≤ dist.
type plane struct {
	normal vec
	dist   float64
}

// axialNormals are those of a box's sides: for each axis the low side, then the high one.
var axialNormals = [6]vec{{x: -1}, {x: 1}, {y: -1}, {y: 1}, {z: -1}, {z: 1}}

// rotation holds a body's forward, left and up axes.
type rotation [3]vec

func rotationOf(angles mgl32.Vec3) rotation {
	m := sharedgame.Rotation(angles)
	forward, left, up := m.Cols()
	return rotation{widen(&forward), widen(&left), widen(&up)}
}

func (r *rotation) toWorld(v vec) vec {
	return r[0].scale(v.x).add(r[1].scale(v.y)).add(r[2].scale(v.z))
}

func (r *rotation) toLocal(v vec) vec { return vec{r[0].dot(v), r[1].dot(v), r[2].dot(v)} }

// abs returns the matrix that maps a box's half size to that of the bounds of the turned box.
func (r *rotation) abs() rotation { return rotation{r[0].abs(), r[1].abs(), r[2].abs()} }
