package collide

import (
	"math"

	"glint/assets/bsp"
	"glint/sharedgame"
)

// gap is how far short of a plane a sweep stops, so that rounding does not leave it inside.
const gap = 1.0 / 32

// inside is the time of entry into a brush that a sweep starts in.
const inside = -math.MaxFloat64

// sweep is a trace in progress.
type sweep struct {
	centre, half, delta vec // centre is measured from the origin of the body at hand
	mask                bsp.Contents
	entity              sharedgame.EntityNumber // of the body at hand
	turned              bool
	turn                rotation // with turned

	first      contact
	tied       bool // first came at the same time as other contents
	tieBudget  int  // brushes that settleTie may yet try
	startSolid bool
	startedIn  sharedgame.EntityNumber
}

// contact is a meeting with a brush.
type contact struct {
	// time is 1 at the sweep's end. It is negative if the sweep starts within the gap,
	// which still tells which of several such planes lies most in its way.
	time     float64
	normal   vec
	contents bsp.Contents
	texInfo  int32
	entity   sharedgame.EntityNumber
}

func (s *sweep) fraction() float64 {
	if s.first.time < 0 {
		return 0
	}
	return s.first.time
}

// passage is the part of a sweep that lies behind all of a brush's planes seen so far.
type passage struct {
	enter, leave float64
	side         int // the plane that it enters by
}

// cut narrows the passage by a plane that the box starts at some distance in front of, and
// recedes from at some rate. It reports whether the box may still meet the brush.
func (p *passage) cut(side int, distance, rate float64) bool {
	if distance > 0 {
		if rate >= 0 || distance+rate >= gap {
			return false
		}
		if t := (gap - distance) / rate; t > p.enter {
			p.enter, p.side = t, side
		}
	} else if distance+rate > 0 {
		if t := -(distance + gap) / rate; t < p.leave {
			p.leave = t
		}
	}
	return true
}

func (s *sweep) cutByPlane(p *passage, side int, normal vec, dist float64) bool {
	return p.cut(side, normal.dot(s.centre)-normal.abs().dot(s.half)-dist, normal.dot(s.delta))
}

func (s *sweep) cutByBox(p *passage, mins, maxs vec) bool {
	below, above := mins.sub(s.centre).sub(s.half), s.centre.sub(s.half).sub(maxs)
	return p.cut(5, above.z, s.delta.z) && p.cut(4, below.z, -s.delta.z) &&
		p.cut(0, below.x, -s.delta.x) && p.cut(1, above.x, s.delta.x) &&
		p.cut(2, below.y, -s.delta.y) && p.cut(3, above.y, s.delta.y)
}

// record takes note of a finished passage. It reports whether that is now the first contact
// and entered by a plane, which the caller must then describe.
func (s *sweep) record(p *passage, contents bsp.Contents) bool {
	if p.enter == inside {
		if !s.startSolid || s.entity < s.startedIn {
			s.startSolid, s.startedIn = true, s.entity
		}
		if p.leave < 1 {
			return false
		}
	} else if p.enter >= p.leave || p.leave <= 0 {
		return false
	}
	first := &s.first
	if p.enter > first.time {
		return false
	}
	// The lower entity wins a tie, so that the order of the bodies does not matter.
	if p.enter == first.time && s.entity >= first.entity {
		s.tied = s.tied || contents != first.contents
		return false
	}
	first.time, first.contents, first.texInfo, first.entity = p.enter, contents, bsp.None, s.entity
	first.normal, s.tied = vec{}, false
	return p.enter != inside
}

func (s *sweep) clip(m *model, index int32) {
	b := &m.brushes[index]
	if s.turned {
		s.clipTurned(b, &m.shapes[index])
		return
	}
	p := passage{enter: inside, leave: 1}
	if !s.cutByBox(&p, widen(&b.box.Mins), widen(&b.box.Maxs)) || p.enter > s.first.time || p.enter >= p.leave {
		return
	}
	slants := bsp.Slice(m.slants, b.slants)
	for i := range slants {
		if !s.cutByPlane(&p, len(axialNormals)+i, widen(&slants[i].Normal), float64(slants[i].Dist)) {
			return
		}
	}
	if !s.record(&p, b.contents) {
		return
	}
	if i := p.side - len(axialNormals); i >= 0 {
		s.first.normal, s.first.texInfo = widen(&slants[i].Normal), slants[i].texInfo
	} else {
		s.first.normal, s.first.texInfo = axialNormals[p.side], b.texInfos[p.side]
	}
}

func (s *sweep) clipBox(box sharedgame.Box, contents bsp.Contents) {
	p := passage{enter: inside, leave: 1}
	if s.cutByBox(&p, widen(&box.Mins), widen(&box.Maxs)) && s.record(&p, contents) {
		s.first.normal = axialNormals[p.side]
	}
}

// clipTurned clips against a turned brush, while the box keeps the world's axes. The planes that
// can separate the two are the box's sides, the brush's sides, and those along an edge of each.
func (s *sweep) clipTurned(b *brush, outline *shape) {
	p := passage{enter: inside, leave: 1}
	if mins, maxs := outline.turnedBounds(&s.turn); !s.cutByBox(&p, mins, maxs) {
		return
	}
	entry := axialNormals[p.side]
	cut := func(normal vec, dist float64) bool {
		before := p.enter
		open := s.cutByPlane(&p, 0, normal, dist)
		if p.enter != before {
			entry = normal
		}
		return open
	}
	for _, side := range outline.sides {
		if !cut(s.turn.toWorld(side.normal), side.dist) {
			return
		}
	}
	for _, edge := range outline.edges {
		left, right := outline.sides[edge[0]], outline.sides[edge[1]]
		left.normal, right.normal = s.turn.toWorld(left.normal), s.turn.toWorld(right.normal)
		alongLeft, alongRight := left.normal.array(), right.normal.array()
		for axis := range 3 {
			if bevel, ok := bevelBetween(left, right, alongLeft[axis], alongRight[axis]); ok && !cut(bevel.normal, bevel.dist) {
				return
			}
		}
	}
	if s.record(&p, b.contents) {
		s.first.normal, s.first.texInfo = entry, outline.texInfoFacing(s.turn.toLocal(entry))
	}
}

// bevelBetween returns the plane that rests on the edge of a and b and is parallel to an axis,
// given their normals' components along it. There is one if the two face opposite ways.
func bevelBetween(a, b plane, alongA, alongB float64) (bevel plane, ok bool) {
	if alongA*alongB > -1e-12 {
		return plane{}, false
	}
	weightA, weightB := math.Abs(alongB), math.Abs(alongA)
	normal := a.normal.scale(weightA).add(b.normal.scale(weightB))
	unit := 1 / normal.length()
	return plane{normal.scale(unit), float64((float64(a.dist*weightA) + float64(b.dist*weightB)) * unit)}, true
}
