package tree

import (
	"iter"
	"math"
	"slices"

	"glint/assets/mapc/internal/geom"
)

// sample yields at most count of some items, evenly spread.
func sample[T *piece | geom.Face](items []T, count int) iter.Seq[T] {
	return func(yield func(T) bool) {
		count = min(count, len(items))
		for i := 0; i < count && yield(items[(2*i+1)*len(items)/(2*count)]); i++ {
		}
	}
}

// facingForward turns a plane so that the largest part of its normal is positive, as other engines expect of nodes.
func facingForward(plane geom.Plane) geom.Plane {
	if axis, _ := plane.Axis(); plane.Normal[axis] < 0 {
		return plane.Flipped()
	}
	return plane
}

// tally counts pieces by where they lie.
type tally [geom.Across + 1]int

func (t *tally) cost() int {
	return 4*t[geom.Across] + max(t[geom.Front]-t[geom.Back], t[geom.Back]-t[geom.Front])
}

// chooseQuickly picks a plane for a small and shallow tree, in time linear in the pieces.
// It parts crowds with axial planes, since a face's own plane would cut through distant brushes.
func chooseQuickly(pieces []*piece) geom.Plane {
	const crowd = 6
	if len(pieces) == 1 {
		faces := pieces[0].faces
		return facingForward(faces[len(faces)/2].Plane)
	}
	if plane, count, ok := chooseGap(pieces); ok && (len(pieces) > crowd || count[geom.Across] == 0) {
		return plane
	}
	var best geom.Plane
	lowest := math.MaxInt
	for p := range sample(pieces, 3) {
		for face := range sample(p.faces, 8) {
			var count tally
			for _, other := range pieces {
				if other != p {
					count[other.side(&face.Plane)]++
				}
			}
			count[geom.Back]++
			if count.cost() < lowest {
				best, lowest = face.Plane, count.cost()
			}
		}
	}
	return facingForward(best)
}

// chooseGap tries the sides of some pieces' boxes for a plane that has whole pieces on both sides.
func chooseGap(pieces []*piece) (best geom.Plane, lowest tally, ok bool) {
	for p := range sample(pieces, 5) {
		for axis := range 3 {
			for _, dist := range [2]float64{p.bounds.Min[axis], p.bounds.Max[axis]} {
				var count tally
				for _, other := range pieces {
					count[geom.SideOf(other.bounds.Min[axis]-dist, other.bounds.Max[axis]-dist, geom.Epsilon)]++
				}
				if count[geom.Front] > 0 && count[geom.Back] > 0 && (!ok || count.cost() < lowest.cost()) {
					best, lowest, ok = geom.AxialPlane(axis, dist), count, true
				}
			}
		}
	}
	return best, lowest, ok
}

// chooseWall picks a plane for few clusters that follow the rooms: a hint if there is one, and otherwise
// a plane that holds much wall and cuts little. Each piece is one face.
func chooseWall(pieces []*piece) geom.Plane {
	const maxCandidates = 96
	candidates := slices.DeleteFunc(slices.Clone(pieces), func(p *piece) bool { return !p.hint })
	if len(candidates) == 0 {
		candidates = pieces
	}
	var tried []geom.Plane
	var best geom.Plane
	highest := math.Inf(-1)
	for p := range sample(candidates, maxCandidates) {
		plane := facingForward(p.faces[0].Plane)
		if slices.Contains(tried, plane) {
			continue
		}
		tried = append(tried, plane)
		if score := wallScore(pieces, &plane); score > highest {
			best, highest = plane, score
		}
	}
	return best
}

func wallScore(pieces []*piece, plane *geom.Plane) float64 {
	var count tally
	var area float64
	for _, p := range pieces {
		side := p.side(plane)
		if count[side]++; side == geom.On {
			area += p.faces[0].Polygon.Area()
		}
	}
	score := math.Sqrt(area) / float64(1+count[geom.Across])
	if _, axial := plane.Axis(); !axial {
		score /= 4
	}
	// Peeling off one wall at a time makes a deep tree.
	return score * math.Sqrt(float64(1+min(count[geom.Front], count[geom.Back])))
}
