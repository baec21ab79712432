package nav

import (
	"iter"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

const (
	minFloorZ = 0.7
	maxFloors = 64 // brushes above each other in a storey
	burning   = bsp.ContentsLava | bsp.ContentsSlime
)

// scan yields the cells above a point, with their feet between the heights of a box. If the scene has a body, only those on that count.
func (b *builder) scan(scene *collide.Scene, over mgl32.Vec3, feet *sharedgame.Box) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		// The map's tree tells cheaply where there is no room at all, as outside the map.
		b.storeys = b.world.Storeys(over[0], over[1], collide.Heights{Low: feet.Mins[2] - 1, High: feet.Maxs[2] + b.hull.Height + 1}, b.storeys[:0])
		for _, storey := range b.storeys {
			// A sweep passes the brushes that it starts in, so each starts just inside the one that stopped the last.
			start, end := atHeight(over, storey.High-b.hull.Height), atHeight(over, storey.Low-1)
			for left := maxFloors; left > 0 && start[2] > storey.Low; left-- {
				floor := scene.Trace(start, end, b.box, b.hull.Mask)
				if floor.Fraction == 1 || floor.AllSolid {
					break
				}
				if c, ok := b.cellOn(scene, &floor); ok && !yield(c) {
					return
				}
				start[2] = floor.End[2] - 1
			}
		}
	}
}

func (b *builder) cellOn(scene *collide.Scene, floor *collide.Hit) (c cell, ok bool) {
	c.at, c.top = floor.End, floor.End[2]
	switch {
	case len(scene.Bodies) > 0 && floor.Entity != scene.Bodies[0].Entity,
		b.hull.Medium == Ground && floor.Normal[2] <= minFloorZ,
		floor.StartSolid && scene.Trace(c.at, c.at, b.box, b.hull.Mask).StartSolid:
		return c, false
	case b.hull.Medium == Ground:
		c.traits.Terrain = b.terrainAt(scene, c.at)
		return c, true
	}
	c.top = b.world.Trace(c.at, atHeight(c.at, max(b.bounds.Maxs[2], c.top)), b.box, b.hull.Mask).End[2]
	return c, b.keepToMedium(&c)
}

func (b *builder) contentsAbove(feet mgl32.Vec3, by float32) bsp.Contents {
	return b.world.Contents(atHeight(feet, feet[2]+by))
}

func (b *builder) terrainAt(scene *collide.Scene, feet mgl32.Vec3) (terrain Terrain) {
	switch liquid := b.contentsAbove(feet, 1); {
	case liquid&burning != 0:
		return Burning
	case liquid&bsp.ContentsWater == 0:
	case b.contentsAbove(feet, b.hull.Height-1)&bsp.ContentsWater != 0:
		return Wet | Deep
	default:
		terrain = Wet
	}
	// On stairs and ramps the box rests on its edge, so its middle is well above them.
	below := scene.Trace(feet, atHeight(feet, feet[2]-StepHeight-b.hull.HalfWidth), sharedgame.Box{}, b.hull.Mask|burning)
	if below.Fraction == 1 || below.Contents&burning != 0 {
		terrain |= Brink
	}
	return terrain
}

// keepToMedium cuts a span down to what is above the liquid in it, or for a swimmer to what is in water.
func (b *builder) keepToMedium(c *cell) bool {
	const (
		spray     = 4    // a flyer keeps so far above a liquid
		submerged = 0.75 // of a swimmer's height
	)
	liquid := b.contentsAbove(c.at, 1) & sharedgame.MaskWater
	if liquid == 0 {
		return b.hull.Medium == Air
	}
	surface := b.world.Trace(atHeight(c.at, c.top+b.hull.Height), c.at, sharedgame.Box{}, sharedgame.MaskWater)
	switch {
	case b.hull.Medium == Water && liquid != bsp.ContentsWater:
		return false
	case surface.StartSolid:
		return b.hull.Medium == Water
	case b.hull.Medium == Water:
		c.top = min(c.top, surface.End[2]-submerged*b.hull.Height)
	default:
		c.at[2] = surface.End[2] + spray
	}
	return c.at[2] <= c.top
}

// level reports whether two cells are near enough in height to be neighbours.
func (b *builder) level(c, other *cell) bool {
	reach := float32(0)
	if b.hull.Medium == Ground {
		reach = StepHeight
	}
	return c.at[2] <= other.top+reach && other.at[2] <= c.top+reach
}

// fillSlots follows the passages that are too narrow for the grid: those in which no column's middle is clear.
func (b *builder) fillSlots() {
	for id := 1; id < len(b.cells); id++ {
		for s := range sides {
			if column, ok := b.grid.beside(b.cells[id].column, s); ok && b.maybeSlot(&b.cells[id], column, s) {
				b.nudge(b.cells[id], column, s)
			}
		}
	}
}

func (b *builder) maybeSlot(from *cell, column int, s side) bool {
	if b.hasLevel(column, from, true) {
		return false
	}
	for _, across := range [...]side{s.turned(1), s.turned(3)} {
		if flank, ok := b.grid.beside(column, across); ok && b.hasLevel(flank, from, false) {
			return false
		}
	}
	return !b.admits(b.grid.middle(column), from)
}

func (b *builder) hasLevel(column int, with *cell, orNudged bool) bool {
	for id := range b.cellsOf(column) {
		if c := &b.cells[id]; b.level(c, with) && (orNudged || !c.nudged) {
			return true
		}
	}
	return false
}

// admits is a quick test of whether the hull fits above a point, at about the height of a cell.
func (b *builder) admits(over mgl32.Vec3, near *cell) bool {
	low, high := atHeight(over, near.at[2]), atHeight(over, near.at[2]+StepHeight)
	return b.clear(low, low) || b.clear(high, high)
}

// nudge looks for a cell across the way of travel, and inside a slot along it too, since that may turn.
func (b *builder) nudge(from cell, column int, s side) {
	shifts, scene := [...]float32{0, -0.2, 0.2, -0.4, 0.4}, collide.Scene{Map: b.world}
	for _, along := range shifts {
		for _, across := range shifts {
			over := b.grid.middle(column)
			over[s.axis()] += along * b.grid.step
			over[1-s.axis()] += across * b.grid.step
			if along == 0 && across == 0 || !b.admits(over, &from) {
				continue
			}
			for c := range b.scan(&scene, over, &b.bounds) {
				if c.nudged = true; b.level(&c, &from) {
					b.add(column, c)
					return
				}
			}
		}
		if !from.nudged {
			return
		}
	}
}
