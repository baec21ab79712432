package nav

import (
	"iter"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/pmove"
)

// joinFeats adds the crossings that only an athlete makes.
func (b *builder) joinFeats() {
	b.joinLeaps()
	for index := 1; index < len(b.cells); index++ {
		id := cellID(index)
		for s := range sides {
			if column, ok := b.grid.beside(b.cells[id].column, s); ok {
				for other := range b.cellsOf(column) {
					b.joinLedge(id, other)
				}
			}
		}
		b.joinDive(id)
		b.joinLadder(id)
	}
	for i := range b.athlete.Carriers {
		b.joinCarrier(&b.athlete.Carriers[i], fixtureID(len(b.fixtures)-len(b.athlete.Carriers)+i+1))
	}
}

// joinLedge joins a cell to a neighbour that is too high to step onto.
func (b *builder) joinLedge(id, ledgeID cellID) {
	const highestBank = 20 // above the surface
	c, ledge := &b.cells[id], &b.cells[ledgeID]
	rise, kind, reach := ledge.at[2]-c.at[2], linkHop, b.athlete.jumpHeight()
	switch terrain := c.traits.Terrain; {
	case terrain&ledge.traits.Terrain&Deep != 0:
		kind, reach = linkSwim, MaxDrop
	case terrain&Afloat != 0:
		reach = b.athlete.draught() + highestBank
	case terrain&(Low|Deep) != 0:
		return
	}
	if rise <= StepHeight || rise > reach || b.sameThing(c.traits.On, ledge.traits.On) || b.passable(c, ledge) {
		return
	}
	if raised := atHeight(c.at, ledge.at[2]); b.clearUpright(c.at, raised) && b.clearUpright(raised, ledge.at) {
		b.crossings = append(b.crossings, crossing{id, ledgeID, kind})
	}
}

// joinDive joins a cell at the surface to the floor below it.
func (b *builder) joinDive(id cellID) {
	c := &b.cells[id]
	if c.traits.Terrain&Afloat == 0 {
		return
	}
	for floor := range b.cellsOf(c.column) {
		if f := &b.cells[floor]; f.traits.Terrain&Deep != 0 && f.at[2] < c.at[2] && b.clear(f.at, c.at) {
			down := crossing{id, floor, linkSwim}
			b.crossings = append(b.crossings, down, down.back())
		}
	}
}

// joinLadder joins a cell at the foot of a ladder to each floor that can be stepped onto from that.
func (b *builder) joinLadder(id cellID) {
	const stepOff, overTop = 36, 16
	foot := &b.cells[id]
	if !b.walls.Trace(foot.at, foot.at, b.upright.Grown(b.athlete.jumpHeight()+ladderReach), bsp.ContentsLadder).StartSolid {
		return
	}
	hold, facing, found := b.Rungs(foot.at)
	if jumped := atHeight(foot.at, foot.at[2]+b.athlete.jumpHeight()*3/4); !found {
		if hold, facing, found = b.Rungs(jumped); found && !b.clearUpright(foot.at, jumped) {
			return
		}
	}
	if !found || !b.clearUpright(atHeight(foot.at, hold[2]), hold.Sub(facing)) {
		return
	}
	top := b.ladderTop(hold, facing)
	if top[2]-hold[2] < StepHeight {
		return
	}
	around := sharedgame.Box{Mins: top, Maxs: top}.Grown(stepOff).Union(sharedgame.Box{Mins: hold, Maxs: hold}.Grown(stepOff))
	var joined []float32 // the heights
	for _, floor := range b.cellsNear(around, top.Add(facing.Mul(b.grid.step))) {
		at := b.cells[floor].at
		if at[2] <= foot.at[2]+b.athlete.jumpHeight() || at[2] > top[2]+overTop || b.cells[floor].traits.Terrain&Afloat != 0 ||
			slices.ContainsFunc(joined, func(z float32) bool { return mgl32.Abs(z-at[2]) <= StepHeight }) {
			continue
		}
		beside := hold.Add(top.Sub(hold).Mul(clamp((at[2]-hold[2])/(top[2]-hold[2]), 0, 1)))
		if beside = atHeight(beside.Sub(facing), at[2]+1); distance(beside, at) <= stepOff && b.clearUpright(beside, atHeight(at, at[2]+1)) {
			b.crossings, joined = append(b.crossings, crossing{id, floor, linkClimb}), append(joined, at[2])
		}
	}
}

// ladderTop follows a ladder up for as long as there is room, and a hold that does not hang by its edge.
func (b *builder) ladderTop(hold, facing mgl32.Vec3) mgl32.Vec3 {
	const rung, margin = 8, 6
	hands := b.upright
	for axis := range 2 {
		inset := margin * mgl32.Abs(facing[1-axis])
		hands.Mins[axis], hands.Maxs[axis] = hands.Mins[axis]+inset, hands.Maxs[axis]-inset
	}
	for hold[2] < b.bounds.Maxs[2] {
		off := hold.Sub(facing)
		next := atHeight(off, off[2]+rung)
		if !b.clearUpright(off, next) || b.walls.Trace(next, next.Add(facing.Mul(2*rung)), hands, bsp.ContentsLadder).Fraction == 1 {
			break
		}
		hold = b.walls.Trace(next, next.Add(facing.Mul(2*rung)), b.upright, bsp.ContentsLadder).End
	}
	return hold
}

// cellsIn yields the cells of the columns that a box touches, between its heights.
func (b *builder) cellsIn(box sharedgame.Box) iter.Seq[cellID] {
	return func(yield func(cellID) bool) {
		for column := range b.grid.under(box) {
			for id := range b.cellsOf(column) {
				if z := b.cells[id].at[2]; z >= box.Mins[2] && z <= box.Maxs[2] && !yield(id) {
					return
				}
			}
		}
	}
}

// cellsNear lists those, the nearest to a point first as seen from above.
func (b *builder) cellsNear(box sharedgame.Box, to mgl32.Vec3) []cellID {
	away := func(id cellID) float32 { return distance(atHeight(b.cells[id].at, 0), atHeight(to, 0)) }
	return slices.SortedStableFunc(b.cellsIn(box), func(c, d cellID) int { return int(math.Round(float64(away(c) - away(d)))) })
}

// joinCarrier joins each cell in a carrier to where that leads. Steering may take one who is thrown to several places.
func (b *builder) joinCarrier(carrier *Carrier, id fixtureID) {
	var inside []cellID
	for _, c := range b.cellsNear(b.reachOf(id), carrier.Box.Centre()) {
		if slices.Contains(b.cells[c].traits.Within[:], id) {
			inside = append(inside, c)
		}
	}
	if len(inside) == 0 {
		return
	}
	const steerings = 8
	var landings []cellID
	for try := 0; try <= steerings && (try == 0 || !carrier.Teleports); try++ {
		var steering sharedgame.Command
		if try > 0 {
			steering.Forward, steering.Angles[sharedgame.Yaw] = sharedgame.FullMove/2, sharedgame.AngleOf(float32(try)*360/steerings)
		}
		landing := b.flight(carrier, b.cells[inside[0]].at, steering)
		if landing != 0 && !slices.Contains(inside, landing) &&
			!slices.ContainsFunc(landings, func(known cellID) bool { return b.level(&b.cells[known], &b.cells[landing]) }) {
			landings = append(landings, landing)
		}
	}
	for _, landing := range landings {
		for _, from := range inside {
			b.crossings = append(b.crossings, crossing{from, landing, linkCarry})
		}
	}
}

// flight plays what a carrier does to a player who holds a command, and returns the cell where that ends, or 0.
func (b *builder) flight(carrier *Carrier, feet mgl32.Vec3, steering sharedgame.Command) cellID {
	const longest = 8 * sharedgame.Second
	hull, scene := b.athlete.hull(), &b.walls
	state := sharedgame.MoveState{Dialect: b.athlete.Dialect, Gravity: int16(min(b.athlete.Gravity, math.MaxInt16)), Origin: carrier.Arrival}
	if !carrier.Teleports {
		state.Origin = atHeight(feet, feet[2]-hull.Mins[2])
	}
	for range longest / sharedgame.CommandLength {
		body := hull.At(state.Origin).Grown(1)
		if !carrier.Teleports && body.Touches(&carrier.Box) {
			state.Velocity = carrier.Velocity
		} else if state.Flags&sharedgame.MoveOnGround != 0 || state.WaterLevel >= sharedgame.WaterWaist {
			feet = atHeight(state.Origin, state.Origin[2]+hull.Mins[2])
			if near := b.cellsNear(sharedgame.Box{Mins: feet, Maxs: feet}.Grown(StepHeight), feet); len(near) > 0 {
				return near[0]
			}
			break
		}
		pmove.Move(&state, steering, sharedgame.CommandLength, scene)
	}
	return 0
}
