package sharedgame

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Box is an axis-aligned box. The zero Box is a point.
type Box struct{ Mins, Maxs mgl32.Vec3 }

// At returns the box moved to an origin.
func (b Box) At(origin mgl32.Vec3) Box {
	// Spelled out, since Vec3's methods copy their arrays through memory, and a tick does this for each entity.
	x, y, z := origin[0], origin[1], origin[2]
	return Box{mgl32.Vec3{b.Mins[0] + x, b.Mins[1] + y, b.Mins[2] + z}, mgl32.Vec3{b.Maxs[0] + x, b.Maxs[1] + y, b.Maxs[2] + z}}
}

// Grown returns the box with each side moved out by a distance.
func (b Box) Grown(by float32) Box {
	return Box{mgl32.Vec3{b.Mins[0] - by, b.Mins[1] - by, b.Mins[2] - by}, mgl32.Vec3{b.Maxs[0] + by, b.Maxs[1] + by, b.Maxs[2] + by}}
}

// Swept returns all that the box covers as its origin goes from one point to another.
func (b Box) Swept(from, to mgl32.Vec3) Box {
	for i := range from {
		b.Mins[i] += min(from[i], to[i])
		b.Maxs[i] += max(from[i], to[i])
	}
	return b
}

// Union returns the least box around both.
func (b Box) Union(other Box) Box {
	for i := range b.Mins {
		b.Mins[i], b.Maxs[i] = min(b.Mins[i], other.Mins[i]), max(b.Maxs[i], other.Maxs[i])
	}
	return b
}

// Touches reports whether two boxes share a point.
func (b *Box) Touches(other *Box) bool {
	return b.Mins[0] <= other.Maxs[0] && b.Maxs[0] >= other.Mins[0] &&
		b.Mins[1] <= other.Maxs[1] && b.Maxs[1] >= other.Mins[1] &&
		b.Mins[2] <= other.Maxs[2] && b.Maxs[2] >= other.Mins[2]
}

// Centre returns the middle of the box.
func (b Box) Centre() mgl32.Vec3 { return b.Mins.Add(b.Maxs).Mul(0.5) }

// Size returns the lengths of its sides.
func (b Box) Size() mgl32.Vec3 { return b.Maxs.Sub(b.Mins) }

// Entry returns how many lengths of its direction a ray goes before it is in the box, and whether it ever is.
func (b *Box) Entry(from, direction mgl32.Vec3) (depth float32, meets bool) {
	leaves := float32(math.Inf(1))
	for i, along := range direction {
		low, high := b.Mins[i]-from[i], b.Maxs[i]-from[i]
		if along != 0 {
			depth, leaves = max(depth, min(low/along, high/along)), min(leaves, max(low/along, high/along))
		} else if low > 0 || high < 0 {
			return depth, false
		}
	}
	return depth, depth <= leaves
}
