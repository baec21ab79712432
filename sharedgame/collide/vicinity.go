package collide

// Vicinity remembers what the world model has around the latest short traces, so that the next ones there need not
// search all of it. It follows the traces by itself and changes no answer. Give one to each player.
type Vicinity struct {
	of     *model
	bounds [6]lanes // as a search's

	// The brushes that touch the bounds, in the order in which a search of the whole meets them: the first wins a tie.
	nodes   [8]node
	brushes int // more than the nodes hold if the place is too crowded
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
	if v.brushes > arity*len(v.nodes) {
		q.visitAll(&world.nodes[0])
		return
	}
	for i := 0; i*arity < v.brushes; i++ {
		if n := &v.nodes[i]; q.overlaps(n) != 0 {
			q.visitAll(n)
		}
	}
}

func (v *Vicinity) moveTo(world *model, bounds *[6]lanes) {
	cells := int64(leeway * world.grid.cellsPerUnit)
	for axis := range 3 {
		from, to := clampCell(int64(bounds[2*axis]&lastCell)-cells), clampCell(int64(bounds[2*axis+1]&lastCell)+cells)
		v.bounds[2*axis], v.bounds[2*axis+1] = lanes(from)*everyLane, lanes(to)*everyLane|guardBits
	}
	v.of, v.brushes = world, 0
	v.collect(&search{model: world, bounds: v.bounds}, &world.nodes[0])
}

func (v *Vicinity) collect(q *search, n *node) {
	for touched := q.overlaps(n); touched != 0 && v.brushes <= arity*len(v.nodes); touched &= touched - 1 {
		switch lane := touched.first(); {
		case n.contents[lane] == 0:
		case n.children[lane] >= 0:
			v.collect(q, &q.model.nodes[n.children[lane]])
		default:
			v.add(n, lane)
		}
	}
}

func (v *Vicinity) add(from *node, lane uint) {
	at, own := v.brushes/arity, v.brushes%arity
	if v.brushes++; at == len(v.nodes) {
		return
	}
	n := &v.nodes[at]
	if own == 0 {
		*n = node{}
	}
	for side := range n.bounds {
		n.bounds[side].set(own, int32(from.bounds[side].at(lane)))
	}
	n.children[own], n.contents[own] = from.children[lane], from.contents[lane]
}
