package fx

import (
	"glint/assets/bsp"
	"glint/sharedgame"
)

// soles is how far a figure's feet are below its origin, where its box does not say.
const soles = 24

// Event shows what has happened to an entity. Most events are only heard.
func (s *System) Event(e *sharedgame.EntityState) {
	if !sharedgame.InWorld(e.Origin) {
		return
	}
	feet := e.Origin.Add(up.Mul(bodyOf(e.Box).Mins[2] + 1))
	switch e.Event.Kind {
	case sharedgame.EventTeleport:
		s.teleport(feet.Add(up.Mul(soles)))
	case sharedgame.EventItemRespawn:
		s.respawn(e.Origin)
	case sharedgame.EventFootstep, sharedgame.EventOtherFootstep, sharedgame.EventJump, sharedgame.EventWaterLeaveFeet:
		s.wade(feet, 3)
	case sharedgame.EventWaterEnterFeet, sharedgame.EventWaterLeaveHead:
		s.wade(feet, 10)
	case sharedgame.EventWaterEnterWaist:
		s.wade(feet, 40)
	case sharedgame.EventWaterEnterHead:
		if s.wet(e.Origin) {
			s.emit(&air, 30, e.Origin, up, foam, 1.6)
		}
	case sharedgame.EventFallShort:
		s.land(feet, 5)
	case sharedgame.EventFallMedium, sharedgame.EventFallFar:
		s.land(feet, 10)
	default:
	}
}

// wade stirs the liquid that feet are in or just over, if there is one.
func (s *System) wade(feet vec, count int) {
	const under, deepest = 12, 96
	at := s.trace(feet, feet.Sub(up.Mul(under))).End.Add(up.Mul(0.5))
	liquid := s.stage.Walls().Contents(at) & sharedgame.MaskWater
	if liquid == bsp.Contents(0) {
		return
	}
	if surface, found := s.surfaceOver(at, deepest); found {
		s.splash(surface, up, sharedgame.SplashOf(liquid), count)
	}
}

func (s *System) land(feet vec, puffs int) {
	if s.wet(feet) {
		s.wade(feet, 3*puffs)
		return
	}
	for i := range puffs {
		way := onCircle((float32(i) + s.unit()) / float32(puffs))
		s.emit(&puff, 1, feet.Add(way.Mul(8)).Add(up.Mul(3)), way, dust, 1.5)
	}
}

// teleport is a column of light of a figure's size.
func (s *System) teleport(origin vec) {
	const radius, height, streaks, rings = 15, 54, 110, 3
	feet := origin.Sub(up.Mul(soles))
	s.flash(origin, ice, 300, 0.6)
	s.emit(&halo, 1, origin, up, ice, 3.5)
	for range streaks {
		s.emit(&rising, 1, feet.Add(onCircle(s.unit()).Mul(radius*sqrt(s.unit()))).Add(up.Mul(height*s.unit())), up, ice, 1)
	}
	for i := range rings {
		s.emit(&shockwave, 1, feet.Add(up.Mul(4+height*float32(i)/rings)), up, ice.Mul(4), 0.35)
	}
}

func (s *System) respawn(origin vec) {
	const radius, streaks = 12, 40
	color := vec{0.3, 1, 0.55}
	s.flash(origin.Add(up.Mul(radius)), color, 170, 0.4)
	s.emit(&halo, 1, origin, up, color, 1.8)
	s.emit(&shockwave, 1, origin, up, color.Mul(4), 0.25)
	for range streaks {
		s.emit(&rising, 1, origin.Add(s.anyWay().Mul(radius)), up, color, 0.7)
	}
}

// MuzzleSmoke leaves a shot's smoke in the air. scale is 1 for a pistol.
func (s *System) MuzzleSmoke(muzzle, forward vec, scale float32) {
	s.smoke(&wisp, s.some(2*scale), muzzle, forward, grey(0.7), scale)
	s.emit(&spark, s.some(3*(scale-1)), muzzle, forward, powder, 0.6)
}

// Eject throws a casing out of a port, to the right of a weapon that has some axes and velocity.
func (s *System) Eject(shape Shape, port, forward, velocity vec) {
	way := axesAlong(forward).Mul3x1(vec{s.within(span{10, 45}), -s.within(span{55, 85}), s.within(span{70, 105})})
	s.Throw(shape, port, velocity.Add(way), sharedgame.AnglesOf(forward)[sharedgame.Yaw])
}
