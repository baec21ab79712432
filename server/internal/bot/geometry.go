package bot

import (
	"math"

	"glint/server/internal/game"
	"glint/sharedgame"
)

const tickSeconds = float32(sharedgame.Tick) / float32(sharedgame.Second)

func feetOf(e *game.Entity) vec { return vec{e.State.Origin[0], e.State.Origin[1], e.Bounds.Mins[2]} }

// chestOf is what a shot is aimed at.
func chestOf(e *game.Entity) vec { return heightOf(e, 0.6) }

func eyeOf(e *game.Entity) vec { return heightOf(e, 0.85) }

func heightOf(e *game.Entity, share float32) vec {
	return vec{e.State.Origin[0], e.State.Origin[1], e.Bounds.Mins[2] + share*(e.Bounds.Maxs[2]-e.Bounds.Mins[2])}
}

// The helpers below are spelled out, since Vec3's methods copy their arrays through memory.

func between(from, to vec) vec { return vec{to[0] - from[0], to[1] - from[1], to[2] - from[2]} }

// ahead returns the place some lengths of a way from another.
func ahead(from, way vec, lengths float32) vec {
	return vec{from[0] + way[0]*lengths, from[1] + way[1]*lengths, from[2] + way[2]*lengths}
}

func dot(a, b vec) float32 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

func length(v vec) float32 { return sqrt(dot(v, v)) }

func distance(a, b vec) float32 { return length(between(a, b)) }

func level(v vec) vec { return vec{v[0], v[1], 0} }

func raised(v vec, by float32) vec { return vec{v[0], v[1], v[2] + by} }

// unit returns a direction, or zero for zero.
func unit(v vec) vec { return ahead(vec{}, v, 1/(length(v)+1e-6)) }

func rightOf(v vec) vec { return vec{v[1], -v[0], 0} }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// headingOf returns the level direction of a yaw in degrees.
func headingOf(yaw float32) vec {
	sin, cos := math.Sincos(float64(yaw) * (math.Pi / 180))
	return vec{float32(cos), float32(sin), 0}
}

// directionOf returns the way that a pitch and a yaw in degrees face.
func directionOf(angles vec) vec {
	heading, pitch := headingOf(angles[sharedgame.Yaw]), headingOf(angles[sharedgame.Pitch])
	return vec{heading[0] * pitch[0], heading[1] * pitch[0], -pitch[1]}
}
