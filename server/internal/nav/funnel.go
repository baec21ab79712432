package nav

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// window is a stretch that a way must pass through, with its ends as a traveller sees them.
type window struct {
	box         *sharedgame.Box
	left, right mgl32.Vec2
	ahead       mgl32.Vec2
}

// straighten turns regions into steps. A drop or a lift is passed at one point, and splits the way.
func (m *Mesh) straighten(route *Route, trail []uint32, from, finish mgl32.Vec3, who *Traveller) {
	windows := m.search.windows[:0]
	for i := 1; i < len(trail) && !route.Cut; i++ {
		way := &m.search.visits[trail[i]]
		l, on, was := &m.links[way.link], m.regions[trail[i]].Traits.On, m.regions[trail[i-1]].Traits.On
		step := Step{To: way.at, Move: l.Kind.move()}
		if on != 0 && on != was && who.presence(on)&Delays != 0 {
			if step.Stop = uint16(on - 1); step.Move == Go {
				step.Move = Board
			}
		}
		if step.Move == Go {
			ahead := l.Entry.Centre().Sub(l.Exit.Centre()).Vec2()
			windows = append(windows, windowOf(&l.Exit, ahead), windowOf(&l.Entry, ahead))
			continue
		}
		m.pull(route, windows, from, clampTo(&l.Exit, way.at))
		route.add(step)
		from, windows = way.at, windows[:0]
	}
	m.pull(route, windows, from, finish)
}

func windowOf(box *sharedgame.Box, ahead mgl32.Vec2) window {
	w := window{box, box.Maxs.Vec2(), box.Mins.Vec2(), ahead}
	if cross(ahead, w.left.Sub(w.right)) < 0 {
		w.left, w.right = w.right, w.left
	}
	return w
}

// cross is positive if b points to the left of a.
func cross(a, b mgl32.Vec2) float32 { return a[0]*b[1] - a[1]*b[0] }

// passedBy reports whether a place is in or just beyond the window. Those between two regions are.
func (w *window) passedBy(at mgl32.Vec3, step float32) bool {
	off := at.Sub(clampTo(w.box, at)).Vec2()
	return off.Dot(w.ahead) >= 0 && off.Len() <= step && mgl32.Abs(cross(off, w.ahead)) <= step
}

// pull adds the steps of a string that is pulled tight through some windows: the funnel of Lee and Preparata (1984).
func (m *Mesh) pull(route *Route, windows []window, from, to mgl32.Vec3) {
	for !route.Cut {
		for len(windows) > 0 && windows[0].passedBy(from, m.grid.step) {
			windows = windows[1:]
		}
		corner, count, last := firstCorner(windows, from, to)
		narrow := !last && slices.ContainsFunc(windows[count-1:min(count+3, len(windows))], func(w window) bool {
			return w.left.Sub(w.right).Len() < 2*m.hull.HalfWidth
		})
		if route.add(Step{To: corner, Narrow: narrow}); last {
			return
		}
		from, windows = corner, windows[count:]
	}
}

// firstCorner returns where the string first bends, and how many windows it has passed by then; or else its end.
func firstCorner(windows []window, from, to mgl32.Vec3) (corner mgl32.Vec3, count int, last bool) {
	apex := from.Vec2()
	var left, right mgl32.Vec2
	var leftAt, rightAt int
	bend := func(end mgl32.Vec2, at int) (mgl32.Vec3, int, bool) {
		return clampTo(windows[at].box, apex.Add(end).Vec3(from[2])), at + 1, false
	}
	for i := 0; i <= len(windows); i++ {
		l, r := to.Vec2().Sub(apex), to.Vec2().Sub(apex)
		if i < len(windows) {
			l, r = windows[i].left.Sub(apex), windows[i].right.Sub(apex)
		}
		switch {
		case l.Dot(r) <= 0 && cross(r, l) <= 0 && left == (mgl32.Vec2{}): // it begins in this one
			continue
		case cross(right, l) < 0 && cross(left, l) <= 0:
			return bend(right, rightAt)
		case cross(left, r) > 0:
			return bend(left, leftAt)
		}
		if cross(left, l) <= 0 {
			left, leftAt = l, i
		}
		if cross(right, r) >= 0 {
			right, rightAt = r, i
		}
	}
	return to, len(windows), true
}
