package collide

// Vicinity remembers what the world model has around the latest short traces, so that the next ones there need not
// search all of it. It follows the traces by itself and changes no answer. Give one to each player.
type Vicinity struct {
	of     *model
	bounds [6]lanes // as a search's
	list            // of the brushes that touch them
}

// leeway is how many units a vicinity reaches beyond the trace that it is made for.
const leeway = 32

func (v *Vicinity) holds(bounds *[6]lanes) bool {
	const first = 1<<laneBits - 1 // all lanes are the same
	return v.bounds[0]&first <= bounds[0]&first && v.bounds[1]&first >= bounds[1]&first &&
		v.bounds[2]&first <= bounds[2]&first && v.bounds[3]&first >= bounds[3]&first &&
		v.bounds[4]&first <= bounds[4]&first && v.bounds[5]&first >= bounds[5]&first
}

// visit is visitAll for the root of a world model.
func (v *Vicinity) visit(q *search, world *model) {
	if v.of != world || !v.holds(&q.bounds) {
		v.moveTo(world, &q.bounds)
	}
	if v.overflows() {
		q.visitAll(&world.nodes[0])
	} else {
		q.visitList(&v.list)
	}
}

func (v *Vicinity) moveTo(world *model, bounds *[6]lanes) {
	cells := int64(leeway * world.grid.cellsPerUnit)
	for axis := range 3 {
		from, to := clampCell(int64(bounds[2*axis]&lastCell)-cells), clampCell(int64(bounds[2*axis+1]&lastCell)+cells)
		v.bounds[2*axis], v.bounds[2*axis+1] = lanes(from)*everyLane, lanes(to)*everyLane|guardBits
	}
	v.of = world
	v.fill(world, v.bounds)
}
