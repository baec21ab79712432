package game

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/item"
)

// Life is how much an entity can take.
type Life struct {
	Health     int `key:"health" help:"the damage that it takes to kill or break it"`
	MaxHealth  int `key:"maxhealth" help:"the most health that it can have; its health without it"`
	Armor      int `key:"armor" help:"the armour that it starts with"`
	MaxArmor   int `key:"maxarmor" help:"the most armour that it can have"`
	TakeDamage Vulnerability
	Status     LifeStatus // its class sets it, in Die
}

// Vulnerability says whether an entity takes damage.
type Vulnerability uint8

// The vulnerabilities.
const (
	DamageNo Vulnerability = iota
	DamageYes
	DamageAim // and a blow that just misses is drawn to it
)

// LifeStatus says how dead an entity is.
type LifeStatus uint8

// The life statuses.
const (
	Alive LifeStatus = iota
	Dead
	Gibbed
	Bodiless // a spectator, or any player in the intermission
)

// Damage is one blow.
type Damage struct {
	Amount, Knockback   int
	Inflictor, Attacker Handle // such as a rocket, and who fired it; zero for the world
	Direction, Point    mgl32.Vec3
	Flags               DamageFlags
	Means               Means
	Weapon              sharedgame.Item // with MeansHit and those after it
}

// DamageFlags change what a blow does.
type DamageFlags uint8

// The damage flags.
const (
	DamageNoArmor DamageFlags = 1 << iota
	DamageBullet
	DamageEnergy
	DamageRadius
	DamageNoProtection // not even god mode stops it
)

// Means is a means of death.
type Means uint8

// The means of death.
const (
	MeansUnknown Means = iota
	MeansFalling
	MeansSuicide
	MeansTelefrag
	MeansWater
	MeansSlime
	MeansLava
	MeansCrush
	MeansTriggerHurt
	MeansLaser
	MeansExplosive
	MeansBarrel
	MeansSplash
	MeansExit
	MeansMelee
	MeansHit   // by the shot of a weapon
	MeansBlast // of its projectile
	MeansHeld  // a grenade has gone off in the hand
	MeansLash  // of a BFG's ball
)

// Armored is an entity that something shields.
type Armored interface {
	// Absorb returns how much of a blow its armour takes.
	Absorb(w *World, damage Damage) int
}

// Assailant is an entity that hears of the damage that it deals.
type Assailant interface {
	// Dealt comes before the victim's Pain or Die, with the amount that got through, which may be 0.
	Dealt(w *World, victim *Entity, damage Damage)
}

// Figures of damage.
const (
	Lethal    = 100000
	GibHealth = -40 // a body with less bursts
	minHealth = -999
	minMass   = 50
)

// Hurt returns a plain blow that an entity deals by itself.
func Hurt(by Actor, amount int, means Means) Damage {
	h := by.Core().Handle()
	return Damage{Amount: amount, Inflictor: h, Attacker: h, Means: means}
}

// Damage deals a blow, and calls Pain or Die with the amount that got through.
func (w *World) Damage(target Actor, d Damage) {
	e := target.Core()
	if e.TakeDamage == DamageNo || d.Amount < 0 || !w.Exists(e) {
		return
	}
	switch {
	case e.IsPlayer():
		var lands bool
		if d, lands = w.Mode().Temper(w, w.Get(e.Handle()), d); !lands {
			return
		}
	case e.IsMonster() && e.Health > 0 && d.Flags&DamageRadius == 0 && w.Entity(d.Attacker).IsPlayer() && w.Get(e.Enemy) == nil:
		d.Amount *= 2 // it was taken by surprise
	}
	e.knockBack(&d)
	if e.Flags.Has(FlagGod) && d.Flags&DamageNoProtection == 0 {
		return
	}
	if d.Flags&(DamageNoArmor|DamageNoProtection) == 0 {
		d.Amount -= w.absorb(e, d)
	}
	if assailant, ok := w.Get(d.Attacker).(Assailant); ok {
		assailant.Dealt(w, e, d)
	}
	if d.Amount <= 0 {
		return
	}
	w.showHit(e, &d)
	wasAlive := e.Health > 0
	if e.Health = max(e.Health-d.Amount, minHealth); e.Health > 0 {
		w.callPain(e, d)
		return
	}
	if wasAlive && e.IsMonster() {
		w.Mode().Killed(w, e, d)
	}
	if wasAlive && e.Deathtarget != "" {
		w.useNamed(e, e.Deathtarget, Toggle(d.Attacker))
	}
	w.callDie(e, d)
}

// absorb has the armour of a class that does not see to that itself act as a jacket.
func (w *World) absorb(e *Entity, d Damage) int {
	if armored, ok := w.Get(e.Handle()).(Armored); ok {
		return armored.Absorb(w, d)
	}
	return e.SpendArmor(sharedgame.ItemJacketArmor, d.Amount, d.Flags)
}

// SpendArmor takes from its points the share of an amount that a kind of armour stops, and returns that.
func (l *Life) SpendArmor(kind sharedgame.Item, amount int, flags DamageFlags) int {
	percent := item.Of(kind).Protection[0]
	if flags&DamageEnergy != 0 {
		percent = item.Of(kind).Protection[1]
	}
	points := min((amount*percent+99)/100, max(l.Armor, 0))
	l.Armor -= points
	return points
}

// ArmorWithin returns some points, or MaxArmor if that is set and less.
func (l *Life) ArmorWithin(points int) int {
	if l.MaxArmor > 0 {
		return min(points, l.MaxArmor)
	}
	return points
}

func (e *Entity) knockBack(d *Damage) {
	thrown := e.MoveType == MoveWalk || e.MoveType.loose() && e.MoveType != MoveBounce
	if !thrown || e.Status != Alive || e.Flags.Has(FlagNoKnockback) || d.Knockback == 0 || d.Direction.Len() == 0 {
		return
	}
	force := float32(500)
	if d.Attacker == e.Handle() {
		force = 1600
	}
	e.State.Velocity = e.State.Velocity.Add(d.Direction.Normalize().Mul(force * float32(d.Knockback) / float32(max(e.Mass, minMass))))
}

func (w *World) showHit(e *Entity, d *Damage) {
	if d.Point == (mgl32.Vec3{}) {
		return
	}
	kind := sharedgame.EffectSparks
	if (e.IsCreature() || e.Flags.Has(FlagDeadMonster)) && !e.Flags.Has(FlagMechanical) {
		if kind = sharedgame.EffectBlood; e.Health > 0 && d.Amount >= e.Health {
			kind = sharedgame.EffectMoreBlood
		}
	} else if d.Flags&DamageBullet != 0 {
		kind = sharedgame.EffectBulletSparks
	}
	w.Effect(sharedgame.Effect{Kind: kind, Origin: d.Point, Direction: d.Direction.Mul(-1), Count: uint16(min(d.Amount, 255))})
}

// Perilous reports whether a box stands in lava or slime, or in a trigger that hurts.
func (w *World) Perilous(box sharedgame.Box) bool {
	for e := range w.InBox(box) {
		if hazard, ok := w.Get(e.Handle()).(Hazard); ok && hazard.Harms() {
			return true
		}
	}
	feet := box.Centre()
	feet[2] = box.Mins[2] + 1
	return w.Contents(feet)&(bsp.ContentsLava|bsp.ContentsSlime) != 0
}

// KillBox kills the solid boxes inside an entity's brushes or box, as when that appears.
func (w *World) KillBox(actor Actor) {
	e := actor.Core()
	blow := Hurt(e, Lethal, MeansTelefrag)
	blow.Flags = DamageNoProtection
	for victim := range w.InBox(e.Bounds) {
		if victim != e && victim.State.Solid == sharedgame.SolidBox && w.Overlaps(e, victim) {
			w.Damage(victim, blow)
		}
	}
}

// ReportPain has an entity report OnPain, with a blow's kick and damage.
func (w *World) ReportPain(actor Actor, damage Damage) {
	w.Report(actor, "OnPain", damage.Attacker, NumberArg("kick", float64(damage.Knockback)), NumberArg("damage", float64(damage.Amount)))
}
