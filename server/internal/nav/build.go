package nav

import (
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// cell is where a hull fits in one column: a place on the ground, or a span of them in air or water.
type cell struct {
	at     mgl32.Vec3
	top    float32 // of the span
	traits traits
	nudged bool // it is off the column's middle

	column int
	below  cellID    // the next of its column, in no order of height
	like   [2]cellID // to the east and north: the neighbours that it may share a region with
	region uint32    // one more than its index
}

// cellID is an index into cells, of which the first is not used.
type cellID int32

type builder struct {
	*Mesh
	box    sharedgame.Box // the hull's
	bounds sharedgame.Box // the map's

	heads     []cellID // by column
	cells     []cell
	crossings []crossing
	storeys   []collide.Heights // of the column that is being scanned
}

func blankMesh(world *collide.Map, fixtures []Fixture, hull Hull) *Mesh {
	const fine, coarse = 16, 32
	step := float32(fine)
	if hull.HalfWidth >= 0.75*coarse {
		step = coarse
	}
	return &Mesh{hull: hull, world: world, fixtures: fixtures[:min(len(fixtures), MaxFixtures)], grid: gridOver(world.Extent(), step)}
}

// Build makes a mesh. The same map, fixtures and hull always give the same one.
func Build(world *collide.Map, fixtures []Fixture, hull Hull) *Mesh {
	return blankMesh(world, fixtures, hull).build()
}

func (m *Mesh) build() *Mesh {
	b := builder{Mesh: m, box: m.hull.box(), bounds: m.world.Extent(), cells: make([]cell, 1)}
	b.heads = make([]cellID, b.grid.columns())
	b.scanMap()
	b.fillSlots()
	if m.athlete != nil {
		b.addSurfaces()
	}
	b.placeFixtures()
	if m.athlete != nil {
		b.markLow()
	}
	b.joinCells()
	b.joinLifts()
	if m.athlete != nil {
		b.joinFeats()
	}
	b.mergeCells()
	b.makeLinks()
	return b.finish()
}

func (b *builder) add(column int, c cell) cellID {
	if len(b.cells) == maxCells {
		return 0
	}
	c.column, c.below = column, b.heads[column]
	if len(b.cells) == cap(b.cells) {
		b.cells = slices.Grow(b.cells, len(b.cells))
	}
	b.heads[column], b.cells = cellID(len(b.cells)), append(b.cells, c)
	return b.heads[column]
}

// cellsOf yields the cells that a column has when the loop begins.
func (b *builder) cellsOf(column int) iter.Seq[cellID] {
	return func(yield func(cellID) bool) {
		for id := b.heads[column]; id != 0 && yield(id); {
			id = b.cells[id].below
		}
	}
}

func (b *builder) clear(from, to mgl32.Vec3) bool {
	hit := b.world.Trace(from, to, b.box, b.hull.Mask)
	return hit.Fraction == 1 && !hit.StartSolid
}

func (b *builder) scanMap() {
	scene := collide.Scene{Map: b.world}
	for column := range b.heads {
		over := b.grid.middle(column)
		if b.hull.Medium == Water && b.dry(over) {
			continue
		}
		for c := range b.scan(&scene, over, &b.bounds) {
			b.add(column, c)
		}
	}
}

func (b *builder) dry(over mgl32.Vec3) bool {
	top, bottom := atHeight(over, b.bounds.Maxs[2]+1), atHeight(over, b.bounds.Mins[2])
	return b.world.Trace(top, bottom, sharedgame.Box{}, bsp.ContentsWater).Fraction == 1
}
