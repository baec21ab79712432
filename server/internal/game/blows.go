package game

import "glint/sharedgame"

// blastMargin is how much further than its damage a blast reaches.
const blastMargin = 40

// Explode shows an explosion at an entity's centre, and deals damage around it. It leaves the entity as it is.
func (w *World) Explode(actor Actor, amount int, attacker Handle, means Means) {
	e := actor.Core()
	centre := e.Bounds.Centre()
	w.Effect(sharedgame.Effect{Kind: sharedgame.EffectExplosion, Origin: centre})
	w.RadiusDamage(centre, float32(amount)+blastMargin, Damage{Amount: amount, Inflictor: e.Handle(), Attacker: attacker, Means: means}, nil)
}

// ReportPain has an entity report OnPain, with a blow's kick and damage.
func (w *World) ReportPain(actor Actor, damage Damage) {
	w.Report(actor, "OnPain", damage.Attacker, NumberArg("kick", float64(damage.Knockback)), NumberArg("damage", float64(damage.Amount)))
}
