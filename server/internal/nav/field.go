package nav

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
)

// Field holds the way to one goal from everywhere, so that neither a distance nor a route needs a search.
// A Surveyor fills it. The zero Field leads nowhere.
type Field struct {
	goal mgl32.Vec3
	end  uint32 // the goal's region
	ways []way  // by region
}

// way is how a region is left for a goal.
type way struct {
	link uint32  // or nowhere
	cost float32 // from the middle of the link's exit on
}

// Place is where some feet are on a mesh.
type Place struct {
	feet   mgl32.Vec3
	region uint32
}

// Locate returns the place of some feet.
func (m *Mesh) Locate(feet mgl32.Vec3, who *Traveller) Place { return Place{feet, m.locate(feet, who)} }

// Nearest returns the point of the mesh that a place stands for, if there is one.
func (m *Mesh) Nearest(p Place) (feet mgl32.Vec3, found bool) {
	if p.region == nowhere {
		return p.feet, false
	}
	return clampTo(&m.regions[p.region].Box, p.feet), true
}

// Goal returns where the field leads.
func (f *Field) Goal() mgl32.Vec3 { return f.goal }

// Distance returns about the length of the way from a place to a field's goal, with what slows it counted in, if there is a way.
func (m *Mesh) Distance(from Place, f *Field) (length float32, found bool) {
	switch {
	case from.region == nowhere || f.ways == nil:
		return 0, false
	case from.region == f.end:
		return distance(from.feet, f.goal), true
	case f.ways[from.region].link == nowhere:
		return 0, false
	}
	way := f.ways[from.region]
	return way.cost + distance(from.feet, m.links[way.link].Exit.Centre()), true
}

// Follow returns the beginning of the way from a place to a field's goal. If there is none it has no steps.
func (m *Mesh) Follow(from Place, f *Field, who *Traveller) (route Route) {
	const lookAhead = 16 // regions
	if route.Length, route.Reaches = m.Distance(from, f); !route.Reaches {
		return route
	}
	s, index, at := &m.search, from.region, from.feet
	s.trail = append(s.trail[:0], index)
	for index != f.end && len(s.trail) <= lookAhead {
		taken := f.ways[index].link
		l, onward := &m.links[taken], f.goal
		if l.To != f.end {
			onward = m.links[f.ways[l.To].link].Exit.Centre()
		}
		index, at = l.To, clampTo(&l.Entry, towards(&l.Exit, at, onward))
		s.visits[index].link, s.visits[index].at = taken, at
		s.trail = append(s.trail, index)
	}
	if index == f.end {
		at = f.goal
	}
	m.straighten(&route, s.trail, from.feet, at, who)
	route.Cut = route.Cut || index != f.end
	return route
}

// Doubt makes the first stretch of a field's way from a place count for more in later searches and surveys, since somebody has failed at it.
// The mesh is an Athlete's.
func (m *Mesh) Doubt(from Place, f *Field) {
	if _, found := m.Distance(from, f); !found || from.region == f.end {
		return
	}
	failed := f.ways[from.region].link
	if m.links[failed].Kind != linkLevel {
		m.doubt(failed)
		return
	}
	// What has stopped a walker would do so from the regions beside this one too.
	blocked := m.links[failed].To
	for _, out := range bsp.Slice(m.links, m.regions[blocked].Links) {
		back := m.regions[out.To].Links
		for i := back.First; i < back.First+back.Count; i++ {
			if l := &m.links[i]; l.To == blocked && l.Kind == linkLevel {
				m.doubt(i)
			}
		}
	}
}

func (m *Mesh) doubt(link uint32) {
	const first, most = 400, 20000
	m.doubts[link] = min(2*m.doubts[link]+first, most)
}

// Surveyor fills fields, one at a time and in as small parts as is asked, by Dijkstra's search (1959) backward from the goal.
type Surveyor struct {
	mesh     *Mesh
	arrivals []arrival  // of all regions, each one's together
	spans    []bsp.Span // by region: its arrivals

	field  *Field // that is being made anew, or nil
	next   Field
	visits []visit // by region; at is where the way leaves it
	round  uint32
	queue  queue
}

// arrival is a link, seen from the region that it leads to.
type arrival struct{ link, from uint32 }

// NewSurveyor returns a surveyor of a mesh.
func NewSurveyor(m *Mesh) *Surveyor {
	s := &Surveyor{
		mesh: m, arrivals: make([]arrival, len(m.links)), spans: make([]bsp.Span, len(m.regions)),
		visits: make([]visit, len(m.regions)), queue: make(queue, 0, len(m.links)+1),
	}
	for i := range m.links {
		s.spans[m.links[i].To].Count++
	}
	var first uint32
	for i, span := range s.spans {
		s.spans[i], first = bsp.Span{First: first}, first+span.Count
	}
	for from := range m.regions {
		links := m.regions[from].Links
		for link := links.First; link < links.First+links.Count; link++ {
			span := &s.spans[m.links[link].To]
			s.arrivals[span.First+span.Count] = arrival{link, uint32(from)}
			span.Count++
		}
	}
	return s
}

// Busy reports whether a field has been begun and not finished.
func (s *Surveyor) Busy() bool { return s.field != nil }

// Survey makes a field lead to a goal, at once.
func (s *Surveyor) Survey(f *Field, goal mgl32.Vec3, who *Traveller) {
	s.Begin(f, goal, who)
	s.Work(len(s.visits)+1, who)
}

// Begin gives up any other field for one that is to lead to a goal. That stays as it is until the work is done.
func (s *Surveyor) Begin(f *Field, goal mgl32.Vec3, who *Traveller) {
	m := s.mesh
	s.field, s.next.goal, s.next.end, s.queue = f, goal, m.locate(goal, who), s.queue[:0]
	if s.round++; s.next.ways == nil {
		s.next.ways = make([]way, len(m.regions))
	}
	for i := range s.next.ways {
		s.next.ways[i].link = nowhere
	}
	if end := s.next.end; end != nowhere {
		s.visits[end] = visit{round: s.round, link: nowhere, at: clampTo(&m.regions[end].Box, goal), access: who.access(&m.regions[end].Traits)}
		s.queue.push(queued{0, end})
	}
}

// Work goes on with the field that has been begun, for up to so many regions.
func (s *Surveyor) Work(regions int, who *Traveller) {
	for regions > 0 && len(s.queue) > 0 {
		if index := s.queue.pop(); !s.visits[index].done {
			s.settle(index, who)
			regions--
		}
	}
	if s.field != nil && len(s.queue) == 0 {
		*s.field, s.next, s.field = s.next, *s.field, nil
	}
}

func (s *Surveyor) settle(index uint32, who *Traveller) {
	m, here := s.mesh, &s.visits[index]
	here.done, s.next.ways[index] = true, way{here.link, here.cost}
	for _, a := range bsp.Slice(s.arrivals, s.spans[index]) {
		l, from, before := &m.links[a.link], &m.regions[a.from], &s.visits[a.from]
		if before.round != s.round {
			*before = visit{round: s.round, cost: barred, access: who.access(&from.Traits)}
		}
		if before.done || !l.leads(before.access, here.access) {
			continue
		}
		entry := clampTo(&l.Entry, here.at)
		exit := clampTo(&l.Exit, entry)
		cost := here.cost + distance(entry, here.at)*here.access.effort() + m.toll(a.link, from, exit[2]-entry[2], who)
		if l.Kind != linkCarry {
			cost += distance(exit, entry) * here.access.effort()
		}
		if cost < before.cost {
			before.link, before.at, before.cost = a.link, exit, cost
			s.queue.push(queued{cost, a.from})
		}
	}
}
