// Package hull wraps a mesh in a few convex pieces with few sides.
package hull

import (
	"math"
	"slices"

	"glint/assets/mapc/internal/geom"
)

const (
	maxCuts = 3 // on the way to one piece
	// pieceWorth is the share of the whole volume that one more piece must save.
	pieceWorth = 0.03
	// slantWorth is how deep a slanted side must cut to be kept.
	slantWorth = 1.5
	// minWidth gives a flat sheet a volume.
	minWidth = 1
)

// Wrap returns at most 8 pieces of at most 26 sides, which together hold all the triangles.
func Wrap(triangles []geom.Polygon) []geom.Polyhedron {
	if len(triangles) == 0 {
		return nil
	}
	pieces, _ := divide(triangles, maxCuts, pieceWorth*envelope(triangles).Volume())
	return pieces
}

// divide returns pieces and their cost: their volume, and a price for each. It cuts before it judges,
// since the cut that frees a table's legs pays only after two that save nothing.
func divide(polygons []geom.Polygon, cuts int, price float64) ([]geom.Polyhedron, float64) {
	whole := envelope(polygons)
	cost := whole.Volume() + price
	if cuts > 0 && cost > 2*price {
		if front, back := cut(polygons, chooseCut(polygons)); len(front) > 0 && len(back) > 0 {
			frontPieces, frontCost := divide(front, cuts-1, price)
			backPieces, backCost := divide(back, cuts-1, price)
			if frontCost+backCost < cost {
				return slices.Concat(frontPieces, backPieces), frontCost + backCost
			}
		}
	}
	return []geom.Polyhedron{whole}, cost
}

func cut(polygons []geom.Polygon, plane geom.Plane) (front, back []geom.Polygon) {
	for _, polygon := range polygons {
		a, b := polygon.Split(&plane, geom.Exact)
		if a == nil && b == nil {
			// It lies in the plane, and belongs to the side that it is the skin of.
			if polygon[1].Sub(polygon[0]).Cross(polygon[2].Sub(polygon[0])).Dot(plane.Normal) < 0 {
				a = polygon
			} else {
				b = polygon
			}
		}
		if a != nil {
			front = append(front, a)
		}
		if b != nil {
			back = append(back, b)
		}
	}
	return front, back
}

func boundsOf(polygons []geom.Polygon) geom.Box {
	box := geom.EmptyBox()
	for _, polygon := range polygons {
		box.Add(polygon...)
	}
	return box
}

// chooseCut returns the axial plane that leaves the smallest two boxes, or else halves the longest side.
func chooseCut(polygons []geom.Polygon) geom.Plane {
	const slabs = 16
	bounds := boundsOf(polygons)
	size := bounds.Size()
	best := geom.AxialPlane(bounds.LongestAxis(), bounds.Centre()[bounds.LongestAxis()])
	smallest := 0.97 * size[0] * size[1] * size[2]
	for axis := range 3 {
		if size[axis] < 2*minWidth {
			continue
		}
		width := size[axis] / slabs
		filled := slices.Repeat([]geom.Box{geom.EmptyBox()}, slabs)
		for _, polygon := range polygons {
			box := polygon.Bounds()
			first := min(int((box.Min[axis]-bounds.Min[axis])/width), slabs-1)
			last := min(int(math.Ceil((box.Max[axis]-bounds.Min[axis])/width))-1, slabs-1)
			for i := first; i <= max(first, last); i++ {
				filled[i].Add(box.Min, box.Max)
			}
		}
		for i := 1; i < slabs; i++ {
			at := bounds.Min[axis] + float64(i)*width
			volume := volumeOf(filled[:i], axis, bounds.Min[axis], at) + volumeOf(filled[i:], axis, at, bounds.Max[axis])
			if volume < smallest {
				best, smallest = geom.AxialPlane(axis, at), volume
			}
		}
	}
	return best
}

// volumeOf returns the size of the box around some boxes, between two places along an axis.
func volumeOf(boxes []geom.Box, axis int, from, to float64) float64 {
	all := geom.EmptyBox()
	for _, box := range boxes {
		if box != geom.EmptyBox() {
			all.Add(box.Min, box.Max)
		}
	}
	all.Min[axis], all.Max[axis] = max(all.Min[axis], from), min(all.Max[axis], to)
	size := all.Size()
	return size[0] * size[1] * size[2]
}

// envelope returns the box around some polygons, with its edges and corners cut off where they are empty.
func envelope(polygons []geom.Polygon) geom.Polyhedron {
	corners := slices.Concat(polygons...)
	bounds := corners.Bounds()
	for axis, width := range bounds.Size() {
		lack := max(minWidth-width, 0) / 2
		bounds.Min[axis], bounds.Max[axis] = bounds.Min[axis]-lack, bounds.Max[axis]+lack
	}
	shape := bounds.Polyhedron()
	for _, direction := range [...]geom.Vec{
		{1, 1, 0}, {1, -1, 0}, {1, 0, 1}, {1, 0, -1}, {0, 1, 1}, {0, 1, -1},
		{1, 1, 1}, {1, 1, -1}, {1, -1, 1}, {1, -1, -1},
	} {
		along := direction.Normalize()
		low, high := corners.Extent(&along)
		lack := max(minWidth-(high-low), 0) / 2
		for _, side := range [2]geom.Plane{{Normal: along, Dist: high + lack}, {Normal: along.Mul(-1), Dist: lack - low}} {
			if shape.Side(&side, slantWorth)&geom.Front != 0 {
				_, shape, _ = shape.Split(&side, &bounds)
			}
		}
	}
	return shape
}
