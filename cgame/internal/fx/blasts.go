package fx

import (
	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

func isSky(hit *collide.Hit) bool { return hit.Surface&bsp.SurfaceSky != 0 }

// explode takes the normal of what was hit, or zero.
func (s *System) explode(origin, normal vec, kind sharedgame.MissileKind) {
	normal = unitOr(normal, up)
	origin = origin.Add(normal.Mul(0.5))
	centre := s.away(origin, normal, 16)
	switch {
	case kind == sharedgame.MissileBFG:
		s.discharge(origin, centre, normal)
	case s.wet(centre):
		s.boil(origin, centre, normal)
	default:
		s.flash(s.away(origin, normal, 32), vec{3, 1.4, 0.45}, 620, 0.5)
		s.emit(&halo, 1, centre, normal, powder, 7)
		s.emit(&glint, 1, centre, normal, powder, 13)
		s.emit(&fireball, 20, centre, normal, powder, 1.35)
		s.emit(&plume, 12, centre, normal, ash, 1.35)
		s.emit(&cinder, 45, centre, normal, powder, 1)
		s.emit(&grit, 20, centre, normal, ash, 2.2)
		s.markAround(origin, normal, white, s.within(span{110, 140}))
		s.scour(origin, normal)
	}
}

// scour drives dust and pieces off the surface that a blast lies on, if there is one.
func (s *System) scour(origin, normal vec) {
	const near, puffs, pieces = 32, 12, 4
	hit := s.trace(origin, origin.Sub(normal.Mul(near)))
	if hit.Fraction == 1 || isSky(&hit) {
		return
	}
	axes, over := axesAlong(hit.Normal), hit.End.Add(hit.Normal.Mul(6))
	s.emit(&shockwave, 1, over, hit.Normal, powder.Mul(0.5), 1.3)
	for i := range puffs {
		way := onCircle((float32(i) + s.unit()) / puffs)
		s.emit(&surge, 1, over, axes.Mul3x1(vec{0.08, way[0], way[1]}), dust, 1)
	}
	for range pieces {
		s.Throw(smallDebris, over, s.about(hit.Normal, 0.9).Mul(s.within(span{180, 380})), 360*s.unit())
	}
}

// boil is an explosion under water, which raises a column if the surface is near.
func (s *System) boil(origin, centre, normal vec) {
	const deepest = 160
	s.flash(centre, powder, 480, 0.3)
	s.emit(&halo, 1, centre, normal, powder, 5)
	s.emit(&glint, 1, centre, normal, powder, 8)
	s.emit(&air, 90, centre, normal, foam, 3)
	s.emit(&cloud, 10, centre, normal, silt, 3.5)
	s.markAround(origin, normal, white, 70)
	if surface, found := s.surfaceOver(centre, deepest); found {
		s.emit(&spout, 18, surface, up, foam, 2.2)
		s.emit(&mist, 8, surface.Add(up.Mul(12)), up, foam, 3)
		s.emit(&drop, 70, surface, up, foam, 1.8)
		s.emit(&ripple, 3, surface, up, foam, 5)
	}
}

// surfaceOver returns the point just above the liquid that a point is in, if that lies within a height.
func (s *System) surfaceOver(p vec, height float32) (vec, bool) {
	hit := s.stage.Walls().Trace(s.trace(p, p.Add(up.Mul(height))).End, p, sharedgame.Box{}, sharedgame.MaskWater)
	return hit.End.Add(up.Mul(0.5)), hit.Fraction < 1 && !hit.StartSolid
}

// discharge is the end of a BFG's ball.
func (s *System) discharge(origin, centre, normal vec) {
	const arcs = 9
	s.flash(s.away(origin, normal, 40), venom, 800, 0.8)
	s.emit(&halo, 1, centre, normal, venom, 12)
	s.emit(&glint, 1, centre, normal, lerp(venom, white, 0.4), 20)
	s.emit(&plasma, 20, centre, normal, venom, 1.6)
	s.emit(&splinter, 110, centre, normal, venom, 3)
	s.emit(&shockwave, 1, centre, normal, venom.Mul(1.5), 2.6)
	for range arcs {
		s.lash(centre, s.trace(centre, centre.Add(s.about(normal, 1.5).Mul(220))).End.Sub(centre))
	}
	s.markAround(origin, normal, white, 170)
}
