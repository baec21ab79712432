package surface

import (
	"slices"

	"glint/assets/mapc/internal/brush"
	"glint/assets/mapc/internal/geom"
)

// partCost is the steps that it takes to keep a part of a face, and to fit an outline to it.
const partCost = 352

// regionCost is the steps that it takes to cut a face by one side of a brush that it meets.
const regionCost = 8

// region is the part of a face that lies behind some planes.
type region struct {
	planes []*geom.Plane
	bounds geom.Box
}

// regionIn returns the part of a face that is in or on a brush, or nil.
// Flush is the brush's side in which that part lies, or -1 if it runs through the brush.
func regionIn(b *brush.Brush, face *geom.Face) (r *region, flush int) {
	for i := range b.Shape {
		if face.Polygon.Side(&b.Shape[i].Plane, geom.Epsilon) == geom.Front && !liesIn(&b.Shape[i], face) {
			return nil, -1
		}
	}
	var planes []*geom.Plane
	part, flush := face.Polygon, -1
	for i := range b.Shape {
		if liesIn(&b.Shape[i], face) {
			flush = i
			continue
		}
		plane := &b.Shape[i].Plane
		if face.Polygon.Side(plane, geom.Epsilon) == geom.Across {
			planes = append(planes, plane)
		}
		if _, part = part.Split(plane, geom.Epsilon); part == nil {
			return nil, -1
		}
	}
	// Cutting along the axes first leaves rectangles, which merge again.
	slices.SortStableFunc(planes, func(a, b *geom.Plane) int { return slant(a) - slant(b) })
	return &region{planes, part.Bounds().Grown(geom.Epsilon)}, flush
}

func slant(p *geom.Plane) int {
	if _, axial := p.Axis(); axial {
		return 0
	}
	return 1
}

// liesIn reports whether two faces share a plane, facing either way. The smaller may be a little off the larger's.
func liesIn(a, b *geom.Face) bool {
	const parallel = 0.9999
	if cos := a.Plane.Normal.Dot(b.Plane.Normal); -parallel < cos && cos < parallel {
		return false
	}
	return a.Polygon.Side(&b.Plane, geom.Epsilon) == geom.On || b.Polygon.Side(&a.Plane, geom.Epsilon) == geom.On
}

// subtract appends the parts of a polygon that lie in none of the regions.
func subtract(parts []geom.Polygon, polygon geom.Polygon, regions []*region, budget *geom.Budget) []geom.Polygon {
	if !budget.Spend(32 + len(regions)) {
		return parts
	}
	bounds := polygon.Bounds()
	var near []*region
	for _, r := range regions {
		if r.bounds.Touches(&bounds) {
			near = append(near, r)
		}
	}
	for len(near) > 0 {
		// Neighbours are close together in the list, so the middle one leaves about half on each side.
		middle := len(near) / 2
		outside, overlaps := near[middle].carve(polygon)
		budget.Spend(8*len(near[middle].planes) + len(near)/16)
		if near = slices.Delete(near, middle, middle+1); overlaps {
			for _, part := range outside {
				parts = subtract(parts, part, near, budget)
			}
			return parts
		}
	}
	budget.Spend(partCost)
	return append(parts, polygon)
}

// carve returns the parts of a polygon outside the region, if the two overlap.
func (r *region) carve(polygon geom.Polygon) (outside []geom.Polygon, overlaps bool) {
	for _, plane := range r.planes {
		if polygon.Side(plane, geom.Epsilon) == geom.Front {
			return nil, false
		}
	}
	for _, plane := range r.planes {
		front, back := polygon.Split(plane, geom.Epsilon)
		if back == nil {
			return nil, front == nil && len(outside) == 0 // a sliver along the plane may go
		}
		if polygon = back; front != nil {
			outside = append(outside, front)
		}
	}
	return outside, true
}
