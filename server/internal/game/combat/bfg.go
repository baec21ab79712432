package combat

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

const (
	lashPeriod = 100 * sharedgame.Millisecond
	lashReach  = 256
	// A lash deals this fraction of the ball's damage.
	lashDivisor = 50
	// The ball's owner is hurt only this near to its end.
	backlashRadius = 100
)

// seen calls do for each entity within a radius of the ball that can be hurt and that it has a clear line to.
func (m *Missile) seen(w *game.World, radius float32, do func(e *game.Entity, way mgl32.Vec3)) {
	at := m.State.Origin
	for e := range w.InBox(sharedgame.Box{}.At(at).Grown(radius)) {
		way := e.Bounds.Centre().Sub(at)
		if e.TakeDamage == game.DamageNo || way.Len() > radius {
			continue
		}
		if hit := w.Ray(at, at.Add(way), sharedgame.MaskSolid, nil); hit.Fraction == 1 || hit.Entity == e.State.Number {
			do(e, way)
		}
	}
}

// lash has a BFG's ball burn the creatures that it passes.
func (m *Missile) lash(w *game.World) {
	if (w.Time()-m.Timestamp)%lashPeriod != 0 {
		return
	}
	m.seen(w, lashReach, func(e *game.Entity, way mgl32.Vec3) {
		if e.IsCreature() && e.Health > 0 && e.Handle() != m.Owner && !e.Flags.Has(game.FlagImmuneLaser) {
			w.Effect(sharedgame.Effect{Kind: sharedgame.EffectBFGLash, Origin: m.State.Origin, Direction: way})
			w.Damage(e, game.Damage{
				Amount: m.Damage / lashDivisor, Knockback: 1, Inflictor: m.Handle(), Attacker: m.Owner,
				Direction: way, Flags: game.DamageEnergy, Means: game.MeansLash, Weapon: m.firedFrom(),
			})
		}
	})
}

// blast is the ball's end. Its damage falls with the root of the distance.
func (m *Missile) blast(w *game.World, blow game.Damage, except *game.Entity) {
	blow.Flags |= game.DamageRadius
	m.seen(w, m.spec().Radius, func(e *game.Entity, way mgl32.Vec3) {
		radius, whole := m.spec().Radius, float64(m.Splash)
		if e.Handle() == m.Owner {
			radius, whole = backlashRadius, whole/2
		}
		if blow.Amount = int(whole * (1 - math.Sqrt(float64(way.Len()/radius)))); blow.Amount > 0 && e != except {
			blow.Knockback, blow.Direction = min(blow.Amount, m.Knockback), way
			w.Effect(sharedgame.Effect{Kind: sharedgame.EffectBFGBurn, Origin: e.Bounds.Centre()})
			w.Damage(e, blow)
		}
	})
}
