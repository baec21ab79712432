package nav

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// placeFixtures adds the ground that fixtures give, and then marks the cells whose space they take.
func (b *builder) placeFixtures() {
	for i := range b.fixtures {
		if b.hull.Medium == Ground && !b.fixtures[i].Volume {
			b.addDeck(fixtureID(i + 1))
		}
	}
	for i := range b.fixtures {
		id := fixtureID(i + 1)
		reach := b.reachOf(id)
		for column := range b.grid.under(reach) {
			for c := range b.cellsOf(column) {
				if b.cells[c].at[2] <= reach.Maxs[2] && b.cells[c].top >= reach.Mins[2] {
					b.mark(c, id, &reach)
				}
			}
		}
	}
}

func (b *builder) bodyOf(id fixtureID) collide.Body {
	body := b.fixtures[id-1].Body
	body.Entity = 1
	return body
}

// reachOf returns a box around the places where the hull touches a fixture.
func (b *builder) reachOf(id fixtureID) sharedgame.Box {
	bounds := b.world.Bounds(b.bodyOf(id))
	return sharedgame.Box{Mins: bounds.Mins.Sub(b.box.Maxs), Maxs: bounds.Maxs.Sub(b.box.Mins)}
}

// sameThing reports whether two fixtures are one entity, which cannot be in both places at once.
func (b *builder) sameThing(id, other fixtureID) bool {
	return id != 0 && other != 0 && b.fixtures[id-1].Body.Entity == b.fixtures[other-1].Body.Entity
}

func (b *builder) addDeck(id fixtureID) {
	scene, reach := collide.Scene{Map: b.world, Bodies: []collide.Body{b.bodyOf(id)}}, b.reachOf(id)
	for column := range b.grid.under(reach) {
		for c := range b.scan(&scene, b.grid.middle(column), &reach) {
			if c.traits.On = id; b.coincident(column, &c) < maxCoincident {
				b.add(column, c)
			}
		}
	}
}

// maxCoincident bounds the floors in one place, since each is joined to each in the next column.
const maxCoincident = 3

func (b *builder) coincident(column int, with *cell) (count int) {
	for id := range b.cellsOf(column) {
		if mgl32.Abs(b.cells[id].at[2]-with.at[2]) < 1 {
			count++
		}
	}
	return count
}

// mark notes that a fixture takes a cell's space. Of a span it first splits off what is above and below the fixture.
func (b *builder) mark(id cellID, fixture fixtureID, reach *sharedgame.Box) {
	const gap = 0.25
	c, body := b.cells[id], b.bodyOf(fixture)
	swept := b.box
	swept.Maxs[2] += c.top - c.at[2]
	if b.sameThing(c.traits.On, fixture) || !b.world.Overlaps(&body, c.at, swept, b.hull.Mask) {
		return
	}
	if above := c; c.top > reach.Maxs[2]+gap {
		above.at[2], b.cells[id].top = reach.Maxs[2]+gap, reach.Maxs[2]
		b.add(c.column, above)
	}
	if below := c; c.at[2] < reach.Mins[2]-gap {
		below.top, b.cells[id].at[2] = reach.Mins[2]-gap, reach.Mins[2]
		b.add(c.column, below)
	}
	within := b.cells[id].traits.Within[:]
	if free := slices.Index(within, 0); free >= 0 {
		within[free] = fixture
	}
}

// joinLifts joins each lift's two stops, at the place nearest its middle from which the way up is clear.
func (b *builder) joinLifts() {
	for i := 0; i+1 < len(b.fixtures); i++ {
		if b.fixtures[i].Lift <= 0 {
			continue
		}
		lower := fixtureID(i + 1)
		reach := b.reachOf(lower)
		var best crossing
		nearest := reach.Size().Len()
		for column := range b.grid.under(reach) {
			foot, head := b.deckCell(column, lower), b.deckCell(column, lower+1)
			distance := b.grid.middle(column).Sub(reach.Centre()).Vec2().Len()
			if foot != 0 && head != 0 && distance < nearest && b.clear(b.cells[foot].at, b.cells[head].at) {
				best, nearest = crossing{from: foot, to: head, kind: linkRide}, distance
			}
		}
		if best.from != 0 {
			b.crossings = append(b.crossings, best, best.back())
		}
	}
}

// deckCell returns the lowest cell of a column that a fixture bears, or 0.
func (b *builder) deckCell(column int, on fixtureID) cellID {
	for id := range b.cellsOf(column) {
		if b.cells[id].traits.On == on {
			return id
		}
	}
	return 0
}
