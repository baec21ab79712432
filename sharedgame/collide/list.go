package collide

// list is some of a model's brushes, in nodes that have no others below them.
// They are in the order in which a search of the hierarchy meets them, since the first wins a tie.
type list struct {
	nodes   [8]node
	brushes int // more than the nodes hold if they overflow
}

func (l *list) overflows() bool { return l.brushes > arity*len(l.nodes) }

// fill lists the brushes that touch some bounds, which are as a search's.
func (l *list) fill(m *model, bounds [6]lanes) {
	l.brushes = 0
	l.collect(&search{model: m, bounds: bounds}, &m.nodes[0])
}

func (l *list) collect(q *search, n *node) {
	for touched := q.overlaps(n); touched != 0 && !l.overflows(); touched &= touched - 1 {
		switch lane := touched.first(); {
		case n.contents[lane] == 0:
		case n.children[lane] >= 0:
			l.collect(q, &q.model.nodes[n.children[lane]])
		default:
			l.add(n, lane)
		}
	}
}

func (l *list) add(from *node, lane uint) {
	at, own := l.brushes/arity, l.brushes%arity
	if l.brushes++; at == len(l.nodes) {
		return
	}
	n := &l.nodes[at]
	if own == 0 {
		*n = node{}
	}
	for side := range n.bounds {
		n.bounds[side].set(own, int32(from.bounds[side].at(lane)))
	}
	n.children[own], n.contents[own] = from.children[lane], from.contents[lane]
}
