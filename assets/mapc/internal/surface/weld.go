package surface

import (
	"math"
	"slices"

	"glint/assets/mapc/internal/geom"
)

// weldDistance is how close two corners must be, along each axis, to become one vertex.
const weldDistance = 2 * geom.Epsilon

// welder gives corners that nearly coincide the same vertex.
type welder struct {
	vertices []geom.Vec
	last     map[[3]int32]int32 // by cell of a grid: one more than its newest vertex
	previous []int32            // by vertex: the same for the one before it in its cell
	budget   *geom.Budget
}

func newWelder(budget *geom.Budget) *welder {
	return &welder{last: map[[3]int32]int32{}, budget: budget}
}

// gridCell is offset so that the round numbers that mappers like lie well inside one cell.
func gridCell(p geom.Vec, shift float64) (cell [3]int32) {
	for axis, x := range p {
		cell[axis] = int32(math.Floor(x + shift + 0.3))
	}
	return cell
}

func (w *welder) vertex(p geom.Vec) int32 {
	near := geom.Box{Min: p, Max: p}.Grown(weldDistance)
	low, high := gridCell(p, -weldDistance), gridCell(p, weldDistance)
	for x := low[0]; x <= high[0]; x++ {
		for y := low[1]; y <= high[1]; y++ {
			for z := low[2]; z <= high[2]; z++ {
				for i := w.last[[3]int32{x, y, z}]; i > 0 && w.budget.Spend(1); i = w.previous[i-1] {
					if v := w.vertices[i-1]; near.Touches(&geom.Box{Min: v, Max: v}) {
						return i - 1
					}
				}
			}
		}
	}
	for axis, x := range p {
		if whole := math.Round(x); math.Abs(x-whole) < 1e-5 {
			p[axis] = whole
		}
	}
	cell := gridCell(p, 0)
	w.vertices, w.previous = append(w.vertices, p), append(w.previous, w.last[cell])
	w.last[cell] = int32(len(w.vertices))
	return int32(len(w.vertices) - 1)
}

// corners returns the vertices at which a polygon turns. A sliver keeps fewer than three.
func (w *welder) corners(polygon geom.Polygon) []int32 {
	corners := make([]int32, 0, len(polygon))
	for _, p := range polygon {
		if vertex := w.vertex(p); !slices.Contains(corners, vertex) {
			corners = append(corners, vertex)
		}
	}
	return dropStraight(corners, w.vertices)
}

// dropStraight removes the corners that lie in line with their neighbours.
func dropStraight(corners []int32, vertices []geom.Vec) []int32 {
	for i := 0; i < len(corners) && len(corners) >= 3; {
		before, after := corners[(i+len(corners)-1)%len(corners)], corners[(i+1)%len(corners)]
		if geom.DistanceToLine(vertices[corners[i]], vertices[before], vertices[after]) > geom.Epsilon {
			i++
		} else {
			corners = slices.Delete(corners, i, i+1)
		}
	}
	return corners
}
