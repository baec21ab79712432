package fx

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// This file has what is left of things that come apart.

// shatter breaks something into so many pieces. extent reaches from its centre to a corner; a machine has none.
func (s *System) shatter(centre, extent vec, count int, material uint8) {
	const most = 24
	if count = min(count, most); extent == (vec{}) {
		s.wreck(centre, count)
		return
	}
	for i := range count {
		if material == sharedgame.DebrisGlass {
			s.splinterGlass(centre, extent)
			continue
		}
		shape := [...]Shape{smallDebris, mediumDebris, smallDebris, mediumDebris, smallDebris, largeDebris}[i%6]
		at := s.inside(centre, extent)
		s.Throw(shape, at, s.about(up, 1.6).Mul(s.within(span{80, 260})), 360*s.unit())
		s.emit(&grit, 4, at, up, dust.Mul(0.5), 1.4)
		s.smoke(&puff, 1, at, s.anyWay(), dust, 2.2)
	}
}

// inside returns a point by chance that lies within an extent, and on this side of the walls.
func (s *System) inside(centre, extent vec) vec {
	return s.trace(centre, centre.Add(mgl32.Diag3(extent).Mul3x1(vec{s.unit() - 0.5, s.unit() - 0.5, s.unit() - 0.5}.Mul(1.6)))).End
}

// splinterGlass is one piece's worth of a pane.
func (s *System) splinterGlass(centre, extent vec) {
	const places = 8
	for range places {
		at := s.inside(centre, extent)
		s.emit(&shard, 3, at, up, pane, 1)
		s.emit(&twinkle, 1, at, up, white, 1)
	}
}

// wreck blows up a machine. Its fire hides that the body is gone at once.
func (s *System) wreck(centre vec, pieces int) {
	const floorBelow, scrapsEach = 96, 2
	for i := range scrapsEach * pieces {
		shape := [...]Shape{plateScrap, plateScrap, gearScrap}[i%3]
		s.Throw(shape, s.away(centre, s.anyWay(), 12), s.about(up, 1.4).Mul(s.within(span{80, 240})), 360*s.unit())
	}
	s.smoke(&plume, pieces, centre, up, ash, 0.8)
	if s.wet(centre) {
		return
	}
	s.flash(centre, vec{2, 0.9, 0.3}, 350, 0.35)
	s.emit(&fireball, 2*pieces, centre, up, powder, 0.8)
	s.emit(&cinder, 30, centre, up, powder, 0.7)
	s.mark(centre, up.Mul(-floorBelow), scorch, white, s.within(span{70, 90}))
}

// burst is the blood of a body that comes apart.
func (s *System) burst(centre vec, pieces int) {
	const around, floorBelow, wallsWithin = 5, 96, 80
	if s.wet(centre) {
		s.emit(&cloud, 10, centre, up, blood, 2.2)
		return
	}
	for range 4 + min(pieces, 8) {
		way := s.anyWay()
		s.emit(&mist, 1, s.away(centre, way, 10), way, blood, 1.8)
	}
	s.emit(&gore, 36, centre, up, blood, 1.5)
	s.mark(centre, up.Mul(-floorBelow), splat, stainOf(blood), s.within(span{60, 80}))
	for range around {
		s.mark(centre, s.anyWay().Mul(wallsWithin), splat, stainOf(blood), s.within(span{24, 44}))
	}
}
