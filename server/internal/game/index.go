package game

import (
	"math/bits"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// index finds entities by place. It has a stack of level grids for each role, each four times as coarse as the last.
// An entity is in one cell only: that of its centre, in the finest grid for its first role whose cells are as wide as it is.
// So a search looks further by the reach of the grid's widest entity. Each grid wraps around, and needs no bounds.
type index struct {
	grids   []*grid      // those that have been needed
	entries []indexEntry // by slot
}

const (
	gridSide   = 128
	finestCell = 7 // the log of its width
)

// role is why an entity is in the index.
type role uint8

const (
	roleBox role = 1 << iota
	roleBrush
	roleTrigger
	roleLoose // movers push it
	roleSolid = roleBox | roleBrush
	anyRole   = roleSolid | roleTrigger | roleLoose
)

type grid struct {
	first role  // of each entity in it
	roles role  // all that they have had
	shift uint8 // the log of a cell's width
	count int32
	reach int32                                         // from the centre of any that it has held to its sides
	heads *[gridSide * gridSide]sharedgame.EntityNumber // 0, the world's slot, ends a list
}

type indexEntry struct {
	low, high  corner
	next, prev sharedgame.EntityNumber
	cell       uint16
	role       role // 0 if it is not listed
	grid       *grid
	box        sharedgame.Box
}

// corner is a point in whole units, each coordinate below a clear guard bit, so that one subtraction compares all three.
type corner uint64

const (
	cornerBits          = 21
	cornerOrigin        = 1 << (cornerBits - 2) // four times the world's extent
	cornerGuard  corner = (1 | 1<<cornerBits | 1<<(2*cornerBits)) << (cornerBits - 1)
)

func cornerOf(p *mgl32.Vec3) corner {
	return wholeUnits(p[0]) | wholeUnits(p[1])<<cornerBits | wholeUnits(p[2])<<(2*cornerBits)
}

func wholeUnits(coordinate float32) corner {
	if !(coordinate > -cornerOrigin) {
		return 0
	} else if coordinate > cornerOrigin-1 { // min would take care over zeros and what is no number
		coordinate = cornerOrigin - 1
	}
	return corner(int32(coordinate + cornerOrigin))
}

func (c corner) x() int32 { return int32(c) & (1<<cornerBits - 1) }
func (c corner) y() int32 { return (c >> cornerBits).x() }

func newIndex(slots int) index { return index{entries: make([]indexEntry, slots)} }

func (g *grid) column(units int32) int32 { return units >> (g.shift & 31) }

func cellAt(x, y int32) uint16 { return uint16(y&(gridSide-1)*gridSide + x&(gridSide-1)) }

func (ix *index) put(number sharedgame.EntityNumber, box *sharedgame.Box, roles role) {
	if roles == 0 || number == sharedgame.WorldEntity {
		ix.remove(number)
		return
	}
	entry, low, high := &ix.entries[number], cornerOf(&box.Mins), cornerOf(&box.Maxs)
	width := max(high.x()-low.x(), high.y()-low.y(), 1)
	shift := uint8(max(bits.Len32(uint32(width-1))|1, finestCell))
	g := entry.grid
	if first := roles & -roles; g == nil || g.first != first || g.shift != shift {
		g = ix.gridFor(first, shift)
	}
	if cell := cellAt(g.column((low.x()+high.x())/2), g.column((low.y()+high.y())/2)); entry.role == 0 || entry.grid != g || entry.cell != cell {
		ix.remove(number)
		entry.grid, entry.cell, entry.prev, entry.next = g, cell, 0, g.heads[cell]
		ix.entries[entry.next].prev, g.heads[cell] = number, number
		g.count++
	}
	g.roles, g.reach = g.roles|roles, max(g.reach, width/2+1)
	entry.low, entry.high, entry.box, entry.role = low, high, *box, roles
}

func (ix *index) gridFor(first role, shift uint8) *grid {
	for _, g := range ix.grids {
		if g.first == first && g.shift == shift {
			return g
		}
	}
	g := &grid{first: first, shift: shift, heads: new([gridSide * gridSide]sharedgame.EntityNumber)}
	ix.grids = append(ix.grids, g)
	return g
}

func (ix *index) remove(number sharedgame.EntityNumber) {
	entry := &ix.entries[number]
	if entry.role == 0 {
		return
	}
	if entry.prev == 0 {
		entry.grid.heads[entry.cell] = entry.next
	} else {
		ix.entries[entry.prev].next = entry.next
	}
	ix.entries[entry.next].prev, entry.role = entry.prev, 0
	entry.grid.count--
}

// search appends the entities with one of some roles whose boxes touch box, in slot order.
func (ix *index) search(into []sharedgame.EntityNumber, box *sharedgame.Box, roles role) []sharedgame.EntityNumber {
	return ix.searchAlong(into, box, 0, 0, roles)
}

// searchAlong is search for a box that is all that a smaller one covers on a straight way, of so many units east and north.
// It may leave out entities that lie off that way.
func (ix *index) searchAlong(into []sharedgame.EntityNumber, box *sharedgame.Box, east, north float32, roles role) []sharedgame.EntityNumber {
	first, low, high, entries := len(into), cornerOf(&box.Mins), cornerOf(&box.Maxs), ix.entries
	for _, g := range ix.grids {
		if g.roles&roles == 0 || g.count == 0 {
			continue
		}
		left, right := g.column(low.x()-g.reach), g.column(high.x()+g.reach)
		bottom, top := g.column(low.y()-g.reach), g.column(high.y()+g.reach)
		aslant := right-left > 2 && top-bottom > 2 && top-bottom < gridSide && mgl32.Abs(north) >= 1 &&
			sharedgame.InWorld(box.Mins) && sharedgame.InWorld(box.Maxs)
		for y := bottom; y <= min(top, bottom+gridSide-1); y++ {
			if aslant {
				left, right = g.crossing(y, low, high, float64(east), float64(north))
			}
			for x := left; x <= min(right, left+gridSide-1); x++ {
				for n := g.heads[cellAt(x, y)]; n != 0; {
					entry := &entries[n]
					near := (high|cornerGuard-entry.low)&(entry.high|cornerGuard-low)&cornerGuard == cornerGuard
					if near && entry.role&roles != 0 && entry.box.Touches(box) {
						into = append(into, n)
					}
					n = entry.next
				}
			}
		}
	}
	if len(into) > first+1 {
		slices.Sort(into[first:])
	}
	return into
}

// crossing returns the columns of a row in which an entity may be that is met on a way between two corners.
func (g *grid) crossing(row int32, low, high corner, east, north float64) (left, right int32) {
	const rounding = 2
	if north < 0 {
		east, north = -east, -north
	}
	// The times at which the top of the moving box comes in reach of the row, and at which its bottom leaves it.
	reach := float64(g.reach + rounding)
	enter := max(1+(float64(row<<g.shift-high.y())-reach)/north, 0)
	leave := min((float64((row+1)<<g.shift-low.y())+reach)/north, 1)
	if east < 0 {
		east, enter, leave = -east, 1-leave, 1-enter
	}
	return g.column(low.x() + int32(east*enter-reach)), g.column(high.x() - int32(east*(1-leave)-reach))
}
