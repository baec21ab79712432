package nav

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// maxVisits bounds the time of a search. One that runs out leads as near to the goal as it has come.
const maxVisits = 4096

// search is the scratch space of A* (Hart, Nilsson and Raphael 1968). Nothing in it outlasts a search.
type search struct {
	visits  []visit // by region
	round   uint32
	queue   queue
	trail   []uint32 // the regions of the way that was found
	windows []window
	scene   collide.Scene
}

// visit is the best way into a region so far.
type visit struct {
	round      uint32
	from, link uint32
	at         mgl32.Vec3 // where it comes in
	cost       float32
	access     access
	done       bool
}

func newSearch(regions, fixtures int) search {
	longest := min(regions, maxVisits) + 1
	return search{
		visits: make([]visit, regions), queue: make(queue, 0, longest),
		trail: make([]uint32, 0, longest), windows: make([]window, 0, 2*longest),
		scene: collide.Scene{Bodies: make([]collide.Body, 0, fixtures)},
	}
}

// explore searches from one region towards another, which may be nowhere, and returns the one that ends the way.
func (m *Mesh) explore(first, last uint32, from, goal mgl32.Vec3, who *Traveller) uint32 {
	s := &m.search
	if s.round++; s.round == 0 {
		clear(s.visits)
		s.round++
	}
	s.visits[first] = visit{round: s.round, from: nowhere, at: from, access: who.access(&m.regions[first].Traits)}
	s.queue = append(s.queue[:0], queued{0, first})
	best, least := first, float32(math.Inf(1))
	for left := min(cmp.Or(who.MaxVisits, maxVisits), maxVisits); left > 0 && len(s.queue) > 0; {
		index := s.queue.pop()
		here := &s.visits[index]
		if here.done {
			continue
		}
		if index == last {
			return last
		}
		here.done, left = true, left-1
		if miss := m.missOf(index, goal); miss < least {
			best, least = index, miss
		}
		m.expand(index, goal, who)
	}
	return best
}

// missOf rates a region as the end of a way that cannot reach its goal. A long detour for a little gain is not worth it.
func (m *Mesh) missOf(index uint32, goal mgl32.Vec3) float32 {
	const detour, unease = 0.1, 48
	here := &m.search.visits[index]
	return distance(clampTo(&m.regions[index].Box, goal), goal) + detour*here.cost + unease*(here.access.effort()-1)
}

func (m *Mesh) expand(index uint32, goal mgl32.Vec3, who *Traveller) {
	s, r := &m.search, &m.regions[index]
	here, links := &s.visits[index], bsp.Slice(m.links, r.Links)
	for i := range links {
		l := &links[i]
		next := &s.visits[l.To]
		if next.round != s.round {
			*next = visit{round: s.round, cost: math.MaxFloat32, access: who.access(&m.regions[l.To].Traits)}
		}
		if next.done || next.cost <= here.cost || !l.leads(here.access, next.access) {
			continue
		}
		exit := towards(&l.Exit, here.at, goal)
		entry := clampTo(&l.Entry, exit)
		cost := here.cost + distance(here.at, exit)*here.access.effort() + distance(exit, entry)*next.access.effort()
		if l.Kind != linkLevel || m.doubts != nil {
			cost += m.toll(r.Links.First+uint32(i), r, exit[2]-entry[2], who)
		}
		if cost < next.cost {
			next.from, next.link, next.at, next.cost = index, r.Links.First+uint32(i), entry, cost
			s.queue.push(queued{cost + distance(entry, goal), l.To})
		}
	}
}

// towards returns about the point of a box that makes the way from one place to another shortest.
func towards(box *sharedgame.Box, from, to mgl32.Vec3) mgl32.Vec3 {
	before, after := distance(from, clampTo(box, from)), distance(to, clampTo(box, to))
	share := before / (before + after + 1e-3)
	return clampTo(box, mgl32.Vec3{from[0] + (to[0]-from[0])*share, from[1] + (to[1]-from[1])*share, from[2] + (to[2]-from[2])*share})
}

func distance(a, b mgl32.Vec3) float32 {
	x, y, z := a[0]-b[0], a[1]-b[1], a[2]-b[2]
	return float32(math.Sqrt(float64(x*x + y*y + z*z)))
}

// retrace lists the regions from the start of the last search to one that it reached.
func (s *search) retrace(last uint32) []uint32 {
	s.trail = s.trail[:0]
	for index := last; index != nowhere; index = s.visits[index].from {
		s.trail = append(s.trail, index)
	}
	slices.Reverse(s.trail)
	return s.trail
}
