package game

import (
	"slices"

	"glint/sharedgame"
)

// index finds entities by place. It is a stack of level grids, each four times as coarse as the last.
// An entity is in one cell only: that of its centre, in the finest grid whose cells are as wide as it is.
// So a search looks half a cell further. Each grid wraps around, and needs no bounds.
type index struct {
	heads   *[gridLevels * gridSide * gridSide]sharedgame.EntityNumber // 0, the world's slot, ends a list
	counts  [gridLevels]int
	entries []indexEntry // by slot
}

const (
	gridLevels = 7
	gridSide   = 128
	finestCell = 7 // the log of its width
)

// role is why an entity is in the index.
type role uint8

const (
	roleSolid role = 1 << iota
	roleTrigger
	roleLoose // movers push it
	anyRole   = roleSolid | roleTrigger | roleLoose
)

type indexEntry struct {
	box        sharedgame.Box
	cell       int32
	next, prev sharedgame.EntityNumber
	role       role // 0 if it is not listed
}

func newIndex(slots int) index {
	return index{heads: new([gridLevels * gridSide * gridSide]sharedgame.EntityNumber), entries: make([]indexEntry, slots)}
}

func cellShift(level int) int { return finestCell + 2*level }

// column returns the cell along one axis. The offset makes the rounding go down.
func column(coordinate float32, level int) int32 {
	const far = 4 * sharedgame.WorldExtent
	if !(coordinate > -far) {
		return 0
	} else if coordinate > far { // min would take care over zeros and what is no number
		coordinate = far
	}
	return int32(coordinate+far) >> (cellShift(level) & 31)
}

func cellAt(level int, x, y int32) int32 {
	return (int32(level)*gridSide+y&(gridSide-1))*gridSide + x&(gridSide-1)
}

func (ix *index) put(number sharedgame.EntityNumber, box *sharedgame.Box, role role) {
	if role == 0 || number == sharedgame.WorldEntity {
		ix.remove(number)
		return
	}
	level, width := 0, max(box.Maxs[0]-box.Mins[0], box.Maxs[1]-box.Mins[1])
	for level < gridLevels-1 && width > float32(int(1)<<cellShift(level)) {
		level++
	}
	cell := cellAt(level, column((box.Mins[0]+box.Maxs[0])/2, level), column((box.Mins[1]+box.Maxs[1])/2, level))
	entry := &ix.entries[number]
	if entry.role == 0 || entry.cell != cell {
		ix.remove(number)
		entry.cell, entry.prev, entry.next = cell, 0, ix.heads[cell]
		ix.entries[entry.next].prev, ix.heads[cell] = number, number
		ix.counts[level]++
	}
	entry.box, entry.role = *box, role
}

func (ix *index) remove(number sharedgame.EntityNumber) {
	entry := &ix.entries[number]
	if entry.role == 0 {
		return
	}
	if entry.prev == 0 {
		ix.heads[entry.cell] = entry.next
	} else {
		ix.entries[entry.prev].next = entry.next
	}
	ix.entries[entry.next].prev, entry.role = entry.prev, 0
	ix.counts[entry.cell/(gridSide*gridSide)]--
}

// search appends the entities with one of some roles whose boxes touch box, in slot order.
func (ix *index) search(into []sharedgame.EntityNumber, box *sharedgame.Box, roles role) []sharedgame.EntityNumber {
	first := len(into)
	for level, count := range ix.counts {
		if count == 0 {
			continue
		}
		margin := float32(int(1)<<cellShift(level))/2 + 1
		west, south := column(box.Mins[0]-margin, level), column(box.Mins[1]-margin, level)
		east, north := min(column(box.Maxs[0]+margin, level), west+gridSide-1), min(column(box.Maxs[1]+margin, level), south+gridSide-1)
		for y := south; y <= north; y++ {
			for x := west; x <= east; x++ {
				for n := ix.heads[cellAt(level, x, y)]; n != 0; n = ix.entries[n].next {
					if entry := &ix.entries[n]; entry.role&roles != 0 && entry.box.Touches(box) {
						into = append(into, n)
					}
				}
			}
		}
	}
	if len(into) > first+1 {
		slices.Sort(into[first:])
	}
	return into
}
