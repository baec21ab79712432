package nav

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame/pmove"
)

const (
	leapSpeed = 0.93 * pmove.RunSpeed // leaves something in hand
	runUp     = 2                     // cells, in which an athlete gets to full speed
	maxLeap   = 20                    // cells
	// leapSpacing is how far apart the leaps between the same two islands are, or a mesh would be mostly leaps.
	leapSpacing = 128
)

// heading is a step from column to column.
type heading struct{ x, y int }

// leapKey is what leaps have in common that can stand in for each other.
type leapKey struct {
	from, to cellID // islands
	place    [3]int
}

// leaper finds the leaps of a mesh.
type leaper struct {
	*builder
	islands []cellID // by cell: a forest, whose trees are the cells that can be walked between
	known   map[leapKey]bool
}

func (b *builder) joinLeaps() {
	l := leaper{builder: b, islands: make([]cellID, len(b.cells)), known: map[leapKey]bool{}}
	l.findIslands()
	// Straight leaps come first, so that they stand in for the slanted.
	for _, way := range [...]heading{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		for id := 1; id < len(b.cells); id++ {
			if b.cells[id].traits.Terrain&(Low|Deep|Afloat|Burning) == 0 && l.levelWith(cellID(id), way) == 0 {
				l.leapFrom(cellID(id), way)
			}
		}
	}
}

func (l *leaper) findIslands() {
	for id := range l.islands {
		l.islands[id] = cellID(id)
	}
	unite := func(c, d cellID) {
		if d != 0 && (l.cells[c].traits.Terrain|l.cells[d].traits.Terrain)&Burning == 0 {
			l.islands[l.island(c)] = l.island(d)
		}
	}
	for id := range l.cells {
		unite(cellID(id), l.cells[id].like[east])
		unite(cellID(id), l.cells[id].like[north])
	}
	for _, c := range l.crossings {
		if c.kind == linkLevel {
			unite(c.from, c.to)
		}
	}
}

func (l *leaper) island(id cellID) cellID {
	for l.islands[id] != id {
		l.islands[id] = l.islands[l.islands[id]]
		id = l.islands[id]
	}
	return id
}

func (g *grid) stepped(column int, way heading, steps int) (int, bool) {
	x, y := column%g.wide+way.x*steps, column/g.wide+way.y*steps
	return y*g.wide + x, x >= 0 && x < g.wide && y >= 0 && y < g.deep
}

// levelWith returns the next cell along a heading that goes on from one without harm, or 0.
func (l *leaper) levelWith(id cellID, way heading) cellID {
	if column, ok := l.grid.stepped(l.cells[id].column, way, 1); ok {
		for next := range l.cellsOf(column) {
			if c := &l.cells[next]; l.level(c, &l.cells[id]) && c.traits.Terrain&(Burning|Afloat) == 0 {
				return next
			}
		}
	}
	return 0
}

// leapFrom joins the start of a run that ends at an edge to the first landing on each island ahead.
func (l *leaper) leapFrom(edgeID cellID, way heading) {
	edge := &l.cells[edgeID]
	ahead := edge.at.Add(mgl32.Vec3{float32(way.x), float32(way.y), 0}.Mul(l.grid.step))
	if !l.clearUpright(atHeight(edge.at, edge.at[2]+StepHeight), atHeight(ahead, edge.at[2]+StepHeight)) {
		return // a wall
	}
	start, speed := edgeID, float32(leapSpeed/2)
	for range runUp {
		if back := l.levelWith(start, heading{-way.x, -way.y}); back != 0 && l.cells[back].traits.Terrain&Low == 0 && l.island(back) == l.island(edgeID) {
			start, speed = back, speed+leapSpeed/2/runUp
		}
	}
	met := make([]cellID, 0, 8)
	for steps := 1; steps <= maxLeap; steps++ {
		column, ok := l.grid.stepped(edge.column, way, steps)
		if !ok {
			return
		}
		for id := range l.cellsOf(column) {
			rise, island := l.cells[id].at[2]-edge.at[2], l.island(id)
			if rise > l.athlete.jumpHeight() || rise < -MaxDrop || l.cells[id].traits.Terrain&(Low|Deep|Burning) != 0 || slices.Contains(met, island) {
				continue
			}
			// What lies just beside the edge is dropped or hopped to, but may have a higher part further on.
			if steps == 1 || rise < -StepHeight && l.hasLevel(l.columnBefore(column, way), &l.cells[id], true) {
				continue
			}
			if l.tryLeap(start, edge, id, way, speed) {
				met = append(met, island)
			}
		}
	}
}

func (l *leaper) columnBefore(column int, way heading) int {
	before, _ := l.grid.stepped(column, way, -1)
	return before
}

// tryLeap reports whether a landing is served, by a new leap or by one near it.
func (l *leaper) tryLeap(start cellID, edge *cell, landing cellID, way heading, speed float32) bool {
	key := leapKey{from: l.island(start), to: l.island(landing)}
	for axis := range key.place {
		key.place[axis] = int((edge.at[axis] - l.bounds.Mins[axis]) / leapSpacing)
	}
	if l.known[key] {
		return true
	}
	// It aims a cell beyond the far edge, if it gets so far.
	for _, aim := range [...]cellID{l.levelWith(landing, way), landing} {
		if aim != 0 && l.island(aim) == key.to && l.arcIsClear(edge.at, l.cells[aim].at, speed) {
			l.crossings, l.known[key] = append(l.crossings, crossing{start, aim, linkLeap}), true
			return true
		}
	}
	return false
}

// arcIsClear reports whether a jump at up to some speed gets from one place to another without touching anything.
func (l *leaper) arcIsClear(from, to mgl32.Vec3, speed float32) bool {
	const chords = 6
	way, gravity := to.Sub(from), l.athlete.Gravity
	seconds := Airtime(pmove.JumpSpeed, way[2], gravity)
	if way.Vec2().Len() > speed*seconds {
		return false
	}
	at := from
	for i := 1; i <= chords; i++ {
		t := seconds * float32(i) / chords
		next := atHeight(from.Add(way.Mul(float32(i)/chords)), from[2]+1+pmove.JumpSpeed*t-gravity*t*t/2)
		if !l.clearUpright(at, next) {
			return false
		}
		at = next
	}
	return true
}
