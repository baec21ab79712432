package nav

import (
	"github.com/go-gl/mathgl/mgl32"
)

// crossing is a move from one cell to another.
type crossing struct {
	from, to cellID
	kind     linkKind
}

func (c crossing) back() crossing { return crossing{c.to, c.from, c.kind} }

func (b *builder) joinCells() {
	for column := range b.heads {
		for id := range b.cellsOf(column) {
			for _, s := range [...]side{east, north} {
				if next, ok := b.grid.beside(column, s); ok {
					for other := range b.cellsOf(next) {
						b.join(id, other, s)
					}
				}
			}
			if b.hull.Medium != Ground {
				b.joinStacked(id)
			}
		}
	}
}

// joinStacked joins the pieces into which fixtures have split a span.
func (b *builder) joinStacked(id cellID) {
	for other := range b.cellsOf(b.cells[id].column) {
		if gap := b.cells[other].at[2] - b.cells[id].top; gap > 0 && gap < 1 {
			up := crossing{id, other, linkVertical}
			b.crossings = append(b.crossings, up, up.back())
		}
	}
}

// join finds the moves between a cell and one at its east or north side.
func (b *builder) join(id, otherID cellID, s side) {
	c, other := &b.cells[id], &b.cells[otherID]
	fall, high, low := crossing{id, otherID, linkDrop}, c, other
	if c.at[2] < other.at[2] {
		fall, high, low = fall.back(), other, c
	}
	switch {
	case c.traits.On != other.traits.On && b.sameThing(c.traits.On, other.traits.On):
	case !b.passable(low, high):
		if b.hull.Medium == Ground && b.droppable(high, low) {
			b.crossings = append(b.crossings, fall)
		}
	case c.traits == other.traits && !c.nudged && !other.nudged && c.like[s] == 0:
		c.like[s] = otherID
	default:
		there := crossing{id, otherID, linkLevel}
		b.crossings = append(b.crossings, there, there.back())
	}
}

// passable reports whether the hull gets from either of two neighbours to the other.
func (b *builder) passable(low, high *cell) bool {
	const flat = 1.0 / 16
	rise, raised := high.at[2]-low.at[2], atHeight(low.at, high.at[2])
	switch {
	case b.hull.Medium != Ground:
		return b.level(low, high) && b.across(raised, high.at)
	case rise > StepHeight+2*b.grid.step:
		return false
	case rise <= StepHeight && (rise < flat || b.clear(low.at, raised)) && b.across(raised, high.at):
		return !b.gapBetween(low, high)
	}
	return rise >= flat && b.climbs(low.at, high.at)
}

// across reports whether the way is clear between two clear places of one height, if need be round a corner.
func (b *builder) across(from, to mgl32.Vec3) bool {
	dx, dy := mgl32.Abs(to[0]-from[0]), mgl32.Abs(to[1]-from[1])
	if min(dx, dy) == 0 && max(dx, dy) <= 2*b.hull.HalfWidth {
		return true // the two boxes cover all that is between them
	}
	for _, elbow := range [...]mgl32.Vec3{{from[0], to[1], to[2]}, {to[0], from[1], to[2]}} {
		if b.clear(from, elbow) && b.clear(elbow, to) {
			return true
		}
	}
	return false
}

// gapBetween reports whether two cells hang over the two sides of a gap that is wider than the hull.
func (b *builder) gapBetween(low, high *cell) bool {
	if low.traits.Terrain&high.traits.Terrain&Brink == 0 || low.traits.On != 0 || high.traits.On != 0 {
		return false
	}
	middle := low.at.Add(high.at).Mul(0.5)
	return b.clear(atHeight(middle, high.at[2]), atHeight(middle, low.at[2]-StepHeight))
}

// climbs walks in short strides, as a body would, up what is too high for one: steep stairs, or a ramp under a low ceiling.
func (b *builder) climbs(from, to mgl32.Vec3) bool {
	const strides = 4
	at := from
	for i := 1; i <= strides; i++ {
		lifted := b.world.Trace(at, atHeight(at, at[2]+StepHeight), b.box, b.hull.Mask).End
		ahead := atHeight(from.Add(to.Sub(from).Mul(float32(i)/strides)), lifted[2])
		if !b.clear(lifted, ahead) {
			return false
		}
		floor := b.world.Trace(ahead, atHeight(ahead, at[2]-StepHeight), b.box, b.hull.Mask)
		if at = floor.End; floor.Normal[2] <= minFloorZ {
			return false
		}
	}
	return mgl32.Abs(at[2]-to[2]) < 1
}

func (b *builder) droppable(high, low *cell) bool {
	depth, over := high.at[2]-low.at[2], atHeight(low.at, high.at[2])
	if depth <= StepHeight || depth > b.deepestDrop(low) || low.traits.Terrain&Brink != 0 {
		return false
	}
	for id := range b.cellsOf(low.column) {
		if c := &b.cells[id]; c.at[2] > low.at[2]+StepHeight && c.at[2] <= over[2] && !b.sameThing(c.traits.On, low.traits.On) {
			return false // it would land on that first
		}
	}
	return b.clear(low.at, over) && b.across(high.at, over) && (b.athlete == nil || b.passesWalls(over, low.at))
}
