package fx

import (
	"math"

	"glint/assets/bsp"
	"glint/renderer/scene"
	"glint/sharedgame"
)

// style is a kind of particle. Times are in seconds.
type style struct {
	picture picture
	form    form
	life    span
	size    span
	growth  float32 // what it gains of its size, most of that early
	spin    float32 // the most, in degrees a second
	delay   float32 // the most by which it is born late

	speed           span
	spread, scatter float32 // of its direction, as for about, and of its place, in units
	drag            float32 // the rate at which it loses its speed
	gravity         float32
	ending          ending

	// It shines with glow times its tint, and reddens as it fades if it cools.
	glow  float32
	cools bool
	// It hides so much of what is behind it, after a fadeIn. Its colour is its tint, or soot if it glows.
	opacity, fadeIn float32
}

// form is how a particle is drawn.
type form uint8

const (
	facing   form = iota
	streaked      // along its last moments' way
	flat          // across the axis that it was given, and at rest
	line          // along all of that axis
)

// ending is what a particle does about the world.
type ending uint8

const (
	passes  ending = iota
	halts          // it has drag, and is slowed so as to stop short of a wall
	dies           // at a wall or a liquid
	bounces        // off its first wall
	stains         // where it dies, now and then
	pops           // where it leaves its liquid
)

// particle flies freely, so that its place has a closed form.
type particle struct {
	lifetime
	style                  *style
	origin, velocity, tint vec
	// It has lived for spent at its birth, if that is a bounce, and fades out at life.
	spent, life      float32
	size, roll, spin float32
	variant          uint8
}

// place solves x″ = −drag x′ − gravity.
func (p *particle) place(age float32) vec {
	travel, fall := age, age*age/2
	if drag := p.style.drag; drag > 0 {
		travel = (1 - float32(math.Exp(float64(-drag*age)))) / drag
		fall = (age - travel) / drag
	}
	at := p.origin.Add(p.velocity.Mul(travel))
	at[2] -= p.style.gravity * fall
	return at
}

// emit makes so many particles about an axis. scale multiplies their sizes and speeds.
func (s *System) emit(st *style, count int, origin, axis, tint vec, scale float32) {
	for range min(count, maxBirths-s.births) {
		s.births++
		p := particle{
			style: st, origin: origin, velocity: axis, tint: tint, life: s.within(st.life),
			size: s.within(st.size) * scale, roll: 360 * s.unit(), spin: s.within(span{-st.spin, st.spin}), variant: uint8(s.random.Uint64()),
		}
		p.born = s.now + duration(st.delay*s.unit())
		p.end = p.born + duration(p.life)
		if st.form == facing || st.form == streaked {
			p.velocity = s.about(axis, st.spread).Mul(s.within(st.speed) * scale)
		}
		if st.scatter > 0 {
			p.origin = origin.Add(s.anyWay().Mul(st.scatter * scale * sqrt(s.unit())))
			if st.ending != passes {
				p.origin = s.trace(origin, p.origin).End
			}
		}
		s.launch(p, st.ending)
	}
}

// launch settles how a particle ends, and keeps it.
func (s *System) launch(p particle, how ending) {
	life := seconds(p.end - p.born)
	switch how {
	case passes:
	case halts:
		if hit := s.trace(p.origin, p.origin.Add(p.velocity.Mul(1/p.style.drag))); hit.Fraction < 1 {
			p.velocity = p.velocity.Mul(0.8 * hit.Fraction)
		}
		p.life *= max(s.trace(p.origin, p.place(life)).Fraction, 0.3) // it may still rise into a ceiling
		p.end = p.born + duration(p.life)
	case pops:
		share := s.trace(p.origin, p.place(life)).Fraction
		if back := s.stage.Walls().Trace(p.place(life*share), p.origin, sharedgame.Box{}, sharedgame.MaskWater); !back.StartSolid {
			share *= 1 - back.Fraction
		}
		p.end = p.born + duration(life*share)
	default:
		s.fly(&p, how)
	}
	if len(s.particles) >= MaxParticles {
		s.sweep()
	}
	s.particles = add(s.particles, MaxParticles, p)
}

// fly follows a particle's arc by chords, to the first thing that it meets.
func (s *System) fly(p *particle, how ending) {
	const chord, rebound, stainChance = 0.1, 0.4, 0.3
	life, from := seconds(p.end-p.born), p.origin
	for age := float32(0); age < life; age += chord {
		to := p.place(age + chord)
		hit := s.stage.Walls().Trace(from, to, sharedgame.Box{}, sharedgame.MaskSolid|sharedgame.MaskWater)
		if hit.Fraction == 1 {
			from = to
			continue
		}
		age += chord * hit.Fraction
		next := *p
		p.end = min(p.end, p.born+duration(age))
		switch {
		case age >= life || hit.AllSolid || hit.Contents&sharedgame.MaskWater != 0 || hit.Surface&bsp.SurfaceSky != 0:
		case how == bounces:
			velocity := to.Sub(from).Mul(1 / chord)
			next.born, next.spent, next.origin = p.end, age, hit.End
			next.velocity = velocity.Sub(hit.Normal.Mul(2 * velocity.Dot(hit.Normal))).Mul(rebound)
			s.launch(next, dies)
		case how == stains && s.unit() < stainChance:
			s.markHit(&hit, splat, stainOf(p.tint), s.within(span{4, 10}), p.end)
		}
		return
	}
}

var (
	ember = vec{0.8, 0.12, 0.01}
	soot  = grey(0.05)
)

func (p *particle) draw(painter *Painter) {
	const exposure = 0.025 // the seconds of flight that a streak shows
	age, lives := p.age(painter.at)
	if !lives {
		return
	}
	st, lived := p.style, age+p.spent
	left := max(1-lived/p.life, 0)
	size, come := p.size*(1+st.growth*(1-left*left*left)), float32(1)
	if st.fadeIn > 0 {
		come = min(lived/st.fadeIn, 1)
	}
	paint := scene.Paint{Texture: painter.kit.texture(st.picture, p.variant), Color: p.tint}
	if st.growth > 0 { // it thins as it spreads
		paint.Opacity = st.opacity * come * left * left * (3 - 2*left)
	} else {
		paint.Opacity = st.opacity * come * min(4*left, 1)
	}
	if st.glow > 0 {
		color := p.tint
		if st.cools {
			color = lerp(ember, color, left*left)
		}
		paint.Glow, paint.Color = color.Mul(st.glow*come*left*left), soot
	}
	switch st.form {
	case facing:
		painter.sprite(paint, p.place(age), size, p.roll+p.spin*lived)
	case streaked:
		head := p.place(age)
		tail := p.place(max(age-exposure, 0))
		painter.dash(paint, tail.Sub(unitOr(head.Sub(tail), up).Mul(size)), head, size)
	case flat:
		painter.disc(paint, p.origin, p.velocity, size, p.roll)
	case line:
		painter.beam(paint, p.origin, p.origin.Add(p.velocity), size)
	}
}
