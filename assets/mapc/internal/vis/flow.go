package vis

import "glint/assets/mapc/internal/geom"

// regrowth is the share of a door's size that a window gains when it must grow after it has been looked through.
// It bounds how often that can happen.
const regrowth = 1.0 / 8

// flow follows the lines of sight from one source door through the doors beyond it.
//
// Following each chain of doors on its own takes exponential time in an open map. Instead each door
// has one window, which holds all the lines that any chain brings to it.
type flow struct {
	*graph
	budget  geom.Budget
	windows []window // by door

	source *door
	fence  []geom.Plane // the source's
	seen   set
	queue  []int32

	beam                         []geom.Plane
	sourcePart, pane, targetPart clipper
}

// window is where the source's lines pass a door.
type window struct {
	source *door // the window is shut unless this is the present one
	rect   rect
	ahead  set // the clusters that those lines may go on to
	queued bool
}

func newFlow(g *graph) *flow {
	sets := newSets(len(g.doors)+1, len(g.exits))
	f := &flow{graph: g, windows: make([]window, len(g.doors)), seen: sets[len(g.doors)]}
	for i := range f.windows {
		f.windows[i].ahead = sets[i]
	}
	return f
}

// refine shrinks what a door sees.
func (f *flow) refine(source *door) {
	f.source, f.fence, f.queue = source, source.Polygon.Fence(source.Plane.Normal), f.queue[:0]
	clear(f.seen)
	f.seen.add(source.to)
	f.beam = append(f.beam[:0], source.Plane)
	for _, exit := range f.exits[source.to] {
		f.shine(exit, source.sees)
	}
	for next := 0; next < len(f.queue); next++ {
		number := f.queue[next]
		w := &f.windows[number]
		w.queued = false
		if f.budget.Exhausted() {
			f.seen.addAll(w.ahead)
		} else {
			f.lookThrough(&f.doors[number], w)
		}
	}
	copy(source.sees, f.seen)
}

func (f *flow) lookThrough(pass *door, w *window) {
	aimed := false
	for _, number := range f.exits[pass.to] {
		exit := &f.doors[number]
		if !w.ahead.has(exit.to) || !f.seen.lacksCommon(w.ahead, exit.sees, f.seen) || exit.Polygon.Side(&pass.Plane, tolerance)&geom.Front == 0 {
			continue
		}
		if !aimed && !f.aim(pass, &w.rect) {
			return
		}
		aimed = true
		f.shine(number, w.ahead)
	}
}

// aim sets the beam to planes that bound the lines from the source through a window, if there are such lines.
func (f *flow) aim(pass *door, r *rect) bool {
	f.budget.Spend(2)
	corners, fence := pass.outline(r)
	backward := pass.Plane.Flipped()
	pane, source := f.pane.clip(corners[:], f.source.Plane), f.sourcePart.clip(f.source.Polygon, backward)
	if pane == nil || source == nil {
		return false
	}
	f.beam = appendSeparators(f.beam[:0], &backward, fence[:], source)
	for i := range f.beam {
		f.beam[i] = f.beam[i].Flipped()
	}
	f.beam = append(appendSeparators(f.beam, &f.source.Plane, f.fence, pane), pass.Plane)
	return true
}

// shine opens a door's window to the beam, whose lines can reach only the clusters in ahead.
func (f *flow) shine(number int32, ahead set) {
	f.budget.Spend(1)
	d, w := &f.doors[number], &f.windows[number]
	if f.source.Polygon.Side(&d.Plane, tolerance)&geom.Back == 0 {
		return
	}
	lit := f.targetPart.clip(d.Polygon, f.beam...)
	if lit == nil {
		return
	}
	f.seen.add(d.to)
	r := d.rectAround(lit)
	switch {
	case w.source != f.source:
		w.source, w.rect = f.source, r
		clear(w.ahead)
	case w.queued:
		d.widen(&w.rect, &r, 0)
	case !w.rect.holds(&r) || w.ahead.lacksCommon(ahead, d.sees, f.seen):
		d.widen(&w.rect, &r, regrowth)
	default:
		return
	}
	w.ahead.addCommon(ahead, d.sees)
	if !w.queued {
		w.queued, f.queue = true, append(f.queue, number)
	}
}
