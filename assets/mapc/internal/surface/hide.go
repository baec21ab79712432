package surface

import (
	"math/bits"
	"slices"

	"glint/assets/bsp"
	"glint/assets/mapc/internal/brush"
	"glint/assets/mapc/internal/geom"
)

// hider takes from each face what other brushes hide.
type hider struct {
	brushes []*brush.Brush
	index   *geom.Index
	exposed Exposure
	budget  *geom.Budget
	nearby  []int32 // scratch
}

// visibleParts returns the polygons to draw for one side of a brush.
//
// Rays do not mind a wall that goes on behind a pillar, and it takes fewer triangles than a wall with a hole.
// So an opaque face only shrinks to the outline of what is seen of it.
func (h *hider) visibleParts(number, side int) (parts []geom.Polygon) {
	b := h.brushes[number]
	face := b.Shape[side]
	cuts, covers := h.obstacles(number, side)
	// A hidden part of a see-through face would lie on the wall that hides it, and one of a lamp would waste light samples.
	if !b.Solid() || b.Sides[side].Flags&bsp.SurfaceLight != 0 {
		cuts, covers = append(cuts, covers...), nil
	}
	for _, polygon := range subtract(nil, face.Polygon, cuts, h.budget) {
		var seen []geom.Polygon
		for _, part := range h.exposed(nil, geom.Face{Plane: face.Plane, Polygon: polygon}) {
			seen = subtract(seen, part, covers, h.budget)
		}
		switch {
		case len(seen) == 0, h.budget.Exhausted():
		case b.SmoothAngle > 0: // new corners would bend its shading
			parts = append(parts, polygon)
		case len(seen) == 1:
			parts = append(parts, seen[0])
		default:
			parts = append(parts, geom.Outline(slices.Concat(seen...), &face.Plane))
		}
	}
	return parts
}

// obstacles returns the regions that must be cut from a face, and those where something opaque covers it.
func (h *hider) obstacles(number, side int) (cuts, covers []*region) {
	b := h.brushes[number]
	face := &b.Shape[side]
	bounds := face.Polygon.Bounds().Grown(geom.Epsilon)
	h.nearby = h.index.Touching(h.nearby[:0], &bounds)
	for _, i := range h.nearby {
		other := h.brushes[i]
		if int(i) == number || !other.Seen() || !h.budget.Spend(len(other.Shape)) {
			continue
		}
		r, flush := regionIn(other, face)
		if r == nil {
			continue
		}
		h.budget.Spend(regionCost * len(other.Shape))
		alongside := flush >= 0 && other.Shape[flush].Plane.Normal.Dot(face.Plane.Normal) > 0
		wins := flush >= 0 && other.Drawn(flush) && h.outranks(int(i), number)
		switch {
		case alongside:
			if wins {
				cuts = append(cuts, r)
			}
		case other.Solid():
			covers = append(covers, r)
		case kind(other) == kind(b), wins && (b.TwoSided || other.TwoSided):
			cuts = append(cuts, r)
		}
	}
	return cuts, covers
}

// kind is the strongest of a brush's visible contents: 0 for solid, then window, the liquids and mist.
func kind(b *brush.Brush) int { return bits.TrailingZeros32(uint32(b.Contents & brush.Visible)) }

// outranks settles which of two faces in one place is drawn: that of the stronger kind, or else of the later brush.
func (h *hider) outranks(i, j int) bool {
	a, b := kind(h.brushes[i]), kind(h.brushes[j])
	return a < b || a == b && i > j
}
