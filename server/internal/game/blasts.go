package game

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// blastMargin is how much further than its damage a blast reaches.
const blastMargin = 40

// Explode is Blast with an explosion to be seen.
func (w *World) Explode(actor Actor, amount int, attacker Handle, means Means) {
	w.Effect(sharedgame.Effect{Kind: sharedgame.EffectExplosion, Origin: actor.Core().Bounds.Centre()})
	w.Blast(actor, amount, attacker, means)
}

// Blast deals damage around an entity's centre. It leaves the entity as it is.
func (w *World) Blast(actor Actor, amount int, attacker Handle, means Means) {
	if e := actor.Core(); amount > 0 {
		w.RadiusDamage(e.Bounds.Centre(), float32(amount)+blastMargin, Damage{Amount: amount, Inflictor: e.Handle(), Attacker: attacker, Means: means}, nil)
	}
}

// RadiusDamage deals d to all within a radius of a point that it has a clear line to: less by half of
// the distance, and halved for the attacker. It spares the inflictor, and except, which may be nil.
func (w *World) RadiusDamage(at mgl32.Vec3, radius float32, d Damage, except *Entity) {
	d.Flags |= DamageRadius
	for e := range w.InBox(sharedgame.Box{Mins: at, Maxs: at}.Grown(radius)) {
		blow, way := d, e.Bounds.Centre().Sub(at)
		amount := float32(d.Amount) - way.Len()/2
		if e.Handle() == d.Attacker {
			amount /= 2
		}
		if e != except && e.Handle() != d.Inflictor && e.TakeDamage != DamageNo && way.Len() <= radius && amount >= 1 && w.exposed(e, at, w.Entity(d.Inflictor)) {
			blow.Amount, blow.Knockback, blow.Direction = int(amount), int(amount), way
			w.Damage(e, blow)
		}
	}
}

func (w *World) exposed(e *Entity, from mgl32.Vec3, inflictor *Entity) bool {
	aim := e.State.Origin
	if e.State.Solid == sharedgame.SolidBrush {
		aim = e.Bounds.Centre()
	}
	for _, aside := range [...]mgl32.Vec3{{}, {15, 15, 0}, {15, -15, 0}, {-15, 15, 0}, {-15, -15, 0}} {
		if hit := w.Ray(from, aim.Add(aside), sharedgame.MaskSolid, inflictor); hit.Fraction == 1 || hit.Entity == e.State.Number {
			return true
		}
	}
	return false
}
