// Package vis finds which clusters may see each other through a map's portals.
//
// Every step errs on the side of seeing: a line of sight is never lost, whatever is skipped to save time.
package vis

import (
	"cmp"
	"slices"

	"glint/assets/bsp"
	"glint/assets/mapc/internal/geom"
	"glint/assets/mapc/internal/tree"
)

// tolerance is far below geom.Epsilon, since an error in a line of sight grows with its length.
const tolerance = 1e-4

// The effort is counted in steps of looking at one door from another, and shared among all the doors.
const (
	guessEffort  = 40_000 // for the first, rough guess
	refineEffort = 4_000  // for refining it
	baseSize     = 50     // what even the smallest map may spend
	maxSize      = 1_500
)

// door is a portal, taken in one direction. Its plane faces the way through.
type door struct {
	geom.Face
	to     int32
	axes   [2]geom.Vec // along the portal
	extent rect        // in those axes
	sees   set         // at least the clusters that a line can reach after passing it
}

// graph is the doors of a map.
type graph struct {
	doors []door
	exits [][]int32 // by cluster
}

// Compute returns the potentially visible and hearable sets. Its time is in proportion to size, the number of
// structural brushes. That is enough for rooms and corridors; a very open map gets coarser sets instead of more time.
func Compute(clusters int, portals []tree.Portal, size int, progress func(done, total int)) bsp.Visibility {
	if clusters == 0 {
		return bsp.Visibility{}
	}
	size = min(baseSize+size, maxSize)
	g := newGraph(clusters, portals)
	g.guess(geom.Budget(guessEffort * size))

	// The doors that see little are quick to refine, and their results then cut the others' work short.
	order, counts := make([]int32, len(g.doors)), make([]int, len(g.doors))
	for i := range order {
		order[i], counts[i] = int32(i), g.doors[i].sees.count()
	}
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(counts[a], counts[b]) })
	f := newFlow(g)
	for done, number := range order {
		if done%64 == 0 {
			progress(done, len(order))
		}
		f.budget += geom.Budget(refineEffort * size / len(order)) // what one door leaves, the next may use
		f.refine(&g.doors[number])
	}

	visible := g.visibleSets()
	v := bsp.Visibility{Clusters: clusters}
	for i, hearable := range hearableSets(visible) {
		v.Visible, v.Hearable = append(v.Visible, visible[i].encode(clusters)), append(v.Hearable, hearable.encode(clusters))
	}
	return v
}

func newGraph(clusters int, portals []tree.Portal) *graph {
	g := &graph{doors: make([]door, 0, 2*len(portals)), exits: make([][]int32, clusters)}
	sets := newSets(2*len(portals), clusters)
	add := func(face geom.Face, from, to int32) {
		d := door{Face: face, to: to, sees: sets[len(g.doors)]}
		d.axes[0], d.axes[1] = face.Plane.Tangents()
		d.extent = d.rectAround(face.Polygon)
		g.exits[from] = append(g.exits[from], int32(len(g.doors)))
		g.doors = append(g.doors, d)
	}
	for _, p := range portals {
		add(p.Face, p.Back, p.Front)
		add(geom.Face{Plane: p.Plane.Flipped(), Polygon: p.Polygon.Reversed()}, p.Front, p.Back)
	}
	return g
}

// leadsOnTo reports whether a line can pass d and then next, as far as their planes tell.
func (d *door) leadsOnTo(next *door) bool {
	return next.Polygon.Side(&d.Plane, tolerance)&geom.Front != 0 && d.Polygon.Side(&next.Plane, tolerance)&geom.Back != 0
}

// guess floods from each door through all those that it leads on to. Past the budget, a door sees everything.
func (g *graph) guess(budget geom.Budget) {
	var queue []int32
	for i := range g.doors {
		source := &g.doors[i]
		if budget.Exhausted() {
			for cluster := range g.exits {
				source.sees.add(int32(cluster))
			}
			continue
		}
		source.sees.add(source.to)
		queue = append(queue[:0], source.to)
		for next := 0; next < len(queue); next++ {
			budget.Spend(len(g.exits[queue[next]]))
			for _, number := range g.exits[queue[next]] {
				if exit := &g.doors[number]; !source.sees.has(exit.to) && source.leadsOnTo(exit) {
					source.sees.add(exit.to)
					queue = append(queue, exit.to)
				}
			}
		}
	}
}

// visibleSets returns what each cluster sees through its doors. Sight is mutual,
// so a pair is dropped if either cluster is sure that it does not see the other.
func (g *graph) visibleSets() []set {
	visible := newSets(len(g.exits), len(g.exits))
	for cluster, exits := range g.exits {
		visible[cluster].add(int32(cluster))
		for _, number := range exits {
			visible[cluster].addAll(g.doors[number].sees)
		}
	}
	for cluster, sees := range visible {
		for other := range sees.all() {
			if !visible[other].has(int32(cluster)) {
				sees.remove(other)
			}
		}
	}
	return visible
}

// hearableSets returns, for each cluster, all that is seen from those that it sees.
func hearableSets(visible []set) []set {
	hearable := newSets(len(visible), len(visible))
	for cluster, sees := range visible {
		for other := range sees.all() {
			// In an open map a few clusters already see all the others.
			if hearable[cluster].addAll(visible[other]); other%16 == 0 && hearable[cluster].count() == len(visible) {
				break
			}
		}
	}
	return hearable
}
