package sculpt

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Section is a level cut through a Loft.
type Section struct{ z, back, front, halfWidth, backCut, frontCut float32 }

// Slice returns the rectangle at height z that runs from x = back to front and halfWidth to either side,
// with its back and front corners cut off by the given lengths.
func Slice(z, back, front, halfWidth, backCut, frontCut float32) Section {
	return Section{z, back, front, halfWidth, backCut, frontCut}
}

func (s Section) ring() []corner {
	w := s.halfWidth
	var ring []corner
	for _, p := range []mgl32.Vec2{
		{s.front - s.frontCut, -w}, {s.front, s.frontCut - w}, {s.front, w - s.frontCut}, {s.front - s.frontCut, w},
		{s.back + s.backCut, w}, {s.back, w - s.backCut}, {s.back, s.backCut - w}, {s.back + s.backCut, -w},
	} {
		ring = append(ring, corner{at: p.Vec3(s.z)})
	}
	return ring
}

// Loft joins sections, from the lowest up, into a solid with every edge bevelled. All its faces are flat.
func Loft(bevel float32, sections ...Section) Shape {
	var faces []face
	for i := 1; i < len(sections); i++ {
		faces = append(faces, band(sections[i-1].ring(), sections[i].ring())...)
	}
	faces = append(faces, caps(sections[0].ring(), sections[len(sections)-1].ring())...)
	if bevel > 0 {
		faces = bevelEdges(faces, bevel)
	}
	return shade(faces, 0)
}

// Box returns the bevelled box between two corners.
func Box(bevel float32, mins, maxs mgl32.Vec3) Shape {
	half := (maxs[1] - mins[1]) / 2
	return Loft(bevel, Slice(mins[2], mins[0], maxs[0], half, 0, 0), Slice(maxs[2], mins[0], maxs[0], half, 0, 0)).
		Move(0, mins[1]+half, 0)
}

// Extrude widens a side view, of (x, z) points in either order, to halfWidth on both sides of y = 0.
// The outline may be concave; where it bends gently it is shaded as a curve.
func Extrude(bevel, halfWidth float32, outline []mgl32.Vec2) Shape {
	outline = slices.Clone(outline)
	if signedArea(outline) < 0 {
		slices.Reverse(outline)
	}
	outline, cuts := chamfer(outline, bevel, true)
	ring := func(z, inset float32) []corner {
		corners := make([]corner, len(outline))
		for i, p := range outline {
			before, after := outline[(i+len(outline)-1)%len(outline)], outline[(i+1)%len(outline)]
			corners[i].at = insetCorner(before.Vec3(z), p.Vec3(z), after.Vec3(z), mgl32.Vec3{0, 0, 1}, inset)
		}
		return corners
	}
	bottom, low, high, top := ring(-halfWidth, bevel), ring(bevel-halfWidth, 0), ring(halfWidth-bevel, 0), ring(halfWidth, bevel)
	sides := band(low, high)
	for i := range sides {
		sides[i].bevel = cuts[i]
	}
	faces := slices.Concat(sides, caps(bottom, top), asBevels(band(bottom, low)), asBevels(band(high, top)))
	return shade(faces, creaseAngle).Turn(90, 0, 0)
}

// Lathe spins a profile of (radius, z) points about the Z axis, and bevels its sharp corners.
// The profile runs up the outside; an end with a radius is left open. Fewer than eight sides stay flat.
func Lathe(bevel float32, sides int, profile []mgl32.Vec2) Shape {
	profile, cuts := chamfer(profile, bevel, false)
	var faces []face
	for i := 1; i < len(profile); i++ {
		strip := band(circle(profile[i-1], sides), circle(profile[i], sides))
		if cuts[i-1] {
			strip = asBevels(strip)
		}
		faces = append(faces, strip...)
	}
	return shade(faces, creaseAngle)
}

// Rod returns the closed cylinder between two points.
func Rod(bevel float32, sides int, radius float32, from, to mgl32.Vec3) Shape {
	length := to.Sub(from).Len()
	return Lathe(bevel, sides, []mgl32.Vec2{{0, 0}, {radius, 0}, {radius, length}, {0, length}}).Place(from, to.Sub(from))
}

// Arc returns steps+1 points of a circle, for outlines and profiles.
func Arc(centre mgl32.Vec2, radius, from, to float32, steps int) []mgl32.Vec2 {
	points := make([]mgl32.Vec2, steps+1)
	for i := range points {
		degrees := math.Mod(float64(from+(to-from)*float32(i)/float32(steps)), 360) // a full turn ends exactly where it began
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		points[i] = centre.Add(mgl32.Vec2{float32(cos), float32(sin)}.Mul(radius))
	}
	return points
}

// circle returns the ring of a (radius, z) point, turned so that a side, not a corner, faces forward.
func circle(p mgl32.Vec2, sides int) []corner {
	start := 180 / float32(sides)
	ring := make([]corner, sides)
	for i, at := range Arc(mgl32.Vec2{}, p[0], start, start+360, sides)[:sides] {
		ring[i] = corner{at: at.Vec3(p[1]), along: p[1]}
	}
	return ring
}
