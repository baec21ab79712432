package fx

import (
	"glint/sharedgame"
)

const (
	// reach is how far behind an impact its wall is looked for.
	reach = 4
	// maxCount is the most that an effect's own count is taken for.
	maxCount = 255
)

// Show begins a temporary entity. Sounds, quakes, muzzle flashes and a rail's trail are not its business.
func (s *System) Show(e *sharedgame.Effect) {
	if !sharedgame.InWorld(e.Origin) || !(e.Direction.Len() < 4*sharedgame.WorldExtent) {
		return
	}
	normal, count := unitOr(e.Direction, up), int(min(e.Count, maxCount))
	at := e.Origin.Add(normal.Mul(0.5))
	switch e.Kind {
	case sharedgame.EffectGunshot:
		s.gunshot(at, normal)
	case sharedgame.EffectBlood:
		s.bleed(at, normal, blood, count)
	case sharedgame.EffectMoreBlood:
		s.bleed(at, normal, blood, 60+count)
	case sharedgame.EffectSplash:
		s.splash(at, normal, e.Style, count)
	case sharedgame.EffectSparks:
		s.sparks(at, normal, 8+min(count/2, 24))
	case sharedgame.EffectBulletSparks:
		s.sparks(at, normal, 7)
		s.smoke(&puff, 1, at, normal, dust, 0.8)
	case sharedgame.EffectLaserSparks: // there is one in every tick
		s.emit(&spark, s.some(float32(count)/5), at, normal, powder, 0.7)
		s.smoke(&wisp, s.some(0.3), at, normal, dust, 1.3)
	case sharedgame.EffectPunch:
		s.smoke(&puff, 2, at, normal, dust, 0.6)
	case sharedgame.EffectBoltHit:
		s.burn(at, normal, amber, 1)
	case sharedgame.EffectRail:
		s.railHit(e.Origin.Add(e.Direction), normal)
	case sharedgame.EffectShield:
		s.shield(at, normal, sharedgame.Item(e.Style))
	case sharedgame.EffectBubbles:
		s.bubbles(e.Origin, e.Direction)
	case sharedgame.EffectBFGLash:
		s.lash(e.Origin, e.Direction)
	case sharedgame.EffectBFGBurn:
		s.emit(&plasma, 6, at, up, venom, 0.6)
		s.emit(&splinter, 20, at, up, venom, 1.2)
	case sharedgame.EffectExplosion:
		s.explode(e.Origin, e.Direction, sharedgame.MissileKind(e.Style))
	case sharedgame.EffectTeleport:
		s.teleport(e.Origin)
	case sharedgame.EffectDebris:
		s.shatter(e.Origin, e.Direction, count, e.Style)
	case sharedgame.EffectGibs:
		s.burst(e.Origin, count)
	case sharedgame.EffectSound, sharedgame.EffectQuake, sharedgame.EffectWeapon:
	}
}

// smoke is emit for what is bubbles under water.
func (s *System) smoke(st *style, count int, origin, axis, tint vec, scale float32) {
	if count > 0 && s.wet(origin) {
		st, count, tint, scale = &air, 2*count, foam, 1
	}
	s.emit(st, count, origin, axis, tint, scale)
}

func (s *System) sparks(at, normal vec, count int) {
	s.emit(&glint, 1, at.Add(normal.Mul(2)), normal, powder, 1)
	s.emit(&spark, count, at, normal, powder, 1)
}

func (s *System) gunshot(at, normal vec) {
	hit := s.mark(at, normal.Mul(-reach), hole, white, s.within(span{5, 7}))
	if hit.Fraction < 1 && s.stage.IsMetal(hit.TexInfo) {
		s.sparks(at, normal, 7)
		s.smoke(&puff, 1, at, normal, dust, 0.7)
		return
	}
	s.emit(&glint, 1, at.Add(normal), normal, powder, 0.5)
	s.emit(&spark, s.some(0.6), at, normal, powder, 1)
	s.emit(&grit, 6, at, normal, dust.Mul(0.3), 1)
	s.smoke(&puff, 3, at, normal, dust, 1)
}

// burn is the hit of a shot of energy.
func (s *System) burn(at, normal, color vec, scale float32) {
	if hit := s.mark(at, normal.Mul(-reach), scorch, white, 11*scale); hit.Fraction < 1 && hit.Entity == sharedgame.WorldEntity {
		s.emit(&afterglow, 1, hit.End.Add(hit.Normal), hit.Normal, color, scale)
	}
	s.emit(&glint, 1, at.Add(normal.Mul(3)), normal, color, 2*scale)
	s.emit(&splinter, int(16*scale), at, normal, color, 1)
	s.smoke(&wisp, 2, at, normal, dust, 1.6*scale)
	s.flash(s.away(at, normal, 10), color, 170, 0.15)
}

func (s *System) railHit(end, along vec) {
	if hit := s.trace(end.Sub(along.Mul(reach)), end.Add(along.Mul(reach))); hit.Fraction < 1 && !isSky(&hit) {
		at := hit.End.Add(hit.Normal.Mul(0.5))
		s.burn(at, hit.Normal, ice, 1.7)
		s.mark(at, hit.Normal.Mul(-reach), hole, white, 8)
	}
}

// bleed throws some back toward the blow, and more on through the wound.
func (s *System) bleed(at, back, color vec, damage int) {
	const spatterReach = 110
	scale := 0.8 + min(float32(damage), 100)/100
	if s.wet(at) {
		s.emit(&cloud, 3, at, back, color, scale)
		return
	}
	s.emit(&mist, 3, at, back, color, scale)
	s.emit(&gore, 3+min(damage/5, 14), at, unitOr(back.Add(up.Mul(0.5)), up), color, 1)
	if s.unit() < 0.3+float32(damage)/30 {
		s.mark(at, s.about(back.Mul(-1), 0.3).Sub(up.Mul(0.25)).Mul(spatterReach), splat, stainOf(color), s.within(span{14, 24})*scale)
	}
}

func (s *System) splash(at, normal vec, matter uint8, count int) {
	switch matter {
	case sharedgame.SplashBlueWater:
		s.spatter(at, normal, foam, count)
	case sharedgame.SplashBrownWater:
		s.spatter(at, normal, mud, count)
	case sharedgame.SplashSlime:
		s.spatter(at, normal, slime, count)
	case sharedgame.SplashLava:
		s.emit(&blob, count, at, normal, flame, 1)
		s.emit(&wisp, 2, at, normal, ash, 2.5)
	case sharedgame.SplashBlood:
		s.emit(&mist, 2, at, normal, blood, 1)
		s.emit(&gore, count, at, normal, blood, 1)
	default:
		s.sparks(at, normal, count)
	}
}

// spatter is a splash of a liquid, with rings if it is on one.
func (s *System) spatter(at, normal, color vec, count int) {
	scale := 0.85 + min(float32(count), 64)/64
	s.emit(&spout, 3+min(count/4, 8), at, normal, color, scale)
	s.emit(&drop, count, at, normal, color, 1)
	if normal[2] > 0.9 && s.wet(at.Sub(up.Mul(2))) {
		s.emit(&ripple, 2, at, up, color, scale)
	}
}

func (s *System) shield(at, normal vec, armor sharedgame.Item) {
	color := venom
	if armor != sharedgame.ItemPowerScreen {
		color = ice
	}
	s.emit(&shockwave, 1, at, normal, color.Mul(3), 0.14)
	s.emit(&splinter, 14, at, normal, color, 0.7)
}

func (s *System) bubbles(from, way vec) {
	const spacing, most = 14, 48
	length := min(way.Len(), spacing*most)
	for range s.some(length / spacing) {
		s.emit(&air, 1, from.Add(unitOr(way, up).Mul(length*s.unit())), up, foam, 0.8)
	}
}

// lash is a jagged arc.
func (s *System) lash(from, way vec) {
	const joints, stray = 7, 7
	last := from
	for i := 1; i <= joints; i++ {
		next := from.Add(way.Mul(float32(i) / joints))
		if i < joints {
			next = next.Add(s.anyWay().Mul(stray))
		}
		s.emit(&lightning, 1, last, next.Sub(last), venom, 1)
		last = next
	}
	s.emit(&splinter, 4, last, unitOr(way.Mul(-1), up), venom, 0.7)
}
