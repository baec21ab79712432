package nav

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// grid divides the map, seen from above, into square columns.
type grid struct {
	west, south float32
	step        float32
	wide, deep  int
}

// gridOver puts the columns' edges on multiples of the step, where walls tend to be, so that their middles are clear of them.
func gridOver(bounds sharedgame.Box, step float32) grid {
	for ; ; step *= 2 {
		g := grid{step: step}
		g.west, g.wide = cover(bounds.Mins[0], bounds.Maxs[0], step)
		g.south, g.deep = cover(bounds.Mins[1], bounds.Maxs[1], step)
		if g.columns() <= maxColumns {
			return g
		}
	}
}

func cover(low, high, step float32) (start float32, count int) {
	start = float32(math.Floor(float64(max(low, -sharedgame.WorldExtent)/step))) * step
	return start, max(int((min(high, sharedgame.WorldExtent)-start)/step), 0) + 1
}

func (g *grid) columns() int { return g.wide * g.deep }

func (g *grid) middle(column int) mgl32.Vec3 {
	return mgl32.Vec3{g.west + (float32(column%g.wide)+0.5)*g.step, g.south + (float32(column/g.wide)+0.5)*g.step, 0}
}

// side is one of a column's four: east, north, west and south.
type side uint8

const (
	east side = iota
	north
	sides side = 4
)

func (s side) turned(quarters side) side { return (s + quarters) % sides }

func (s side) axis() int { return int(s & 1) }

// beside returns the column at one side of another, if the grid has it.
func (g *grid) beside(column int, s side) (int, bool) {
	x, y := column%g.wide+[sides]int{1, 0, -1, 0}[s], column/g.wide+[sides]int{0, 1, 0, -1}[s]
	return y*g.wide + x, x >= 0 && x < g.wide && y >= 0 && y < g.deep
}

// under yields the columns that a box touches, or else the nearest.
func (g *grid) under(box sharedgame.Box) iter.Seq[int] {
	return func(yield func(int) bool) {
		fromX, toX := g.place(box.Mins[0]-g.west, g.wide), g.place(box.Maxs[0]-g.west, g.wide)
		for y, toY := g.place(box.Mins[1]-g.south, g.deep), g.place(box.Maxs[1]-g.south, g.deep); y <= toY; y++ {
			for x := fromX; x <= toX; x++ {
				if !yield(y*g.wide + x) {
					return
				}
			}
		}
	}
}

func (g *grid) place(offset float32, count int) int {
	if !(offset > 0) {
		return 0
	}
	return int(min(offset/g.step, float32(count-1)))
}
