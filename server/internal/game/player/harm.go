package player

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/game/combat"
	"glint/server/internal/game/items"
	"glint/sharedgame"
	"glint/sharedgame/item"
	"glint/sharedgame/weapon"
)

const (
	painPeriod = 700 * sharedgame.Millisecond
	shieldGlow = 200 * sharedgame.Millisecond
)

// Absorb takes from a blow what invulnerability, power armour and armour do, in that order.
func (p *Player) Absorb(w *game.World, blow game.Damage) (saved int) {
	if p.Status != game.Alive {
		return 0
	}
	if p.powered(w, sharedgame.ItemInvulnerability) {
		if saved = blow.Amount; w.Time() >= p.NextPain {
			p.NextPain = w.Time() + painPeriod
			w.Sound(p, sharedgame.ChannelItem, "items/protect4.wav")
		}
	} else {
		saved = p.shieldFrom(w, &blow)
		saved += p.SpendArmor(p.wornArmor(), blow.Amount-saved, blow.Flags)
	}
	p.noteHurt(w, &blow, 0, saved)
	return saved
}

// shieldFrom spends cells. The shield takes two thirds of a blow at two points a cell; the screen a third at one, from the front.
func (p *Player) shieldFrom(w *game.World, blow *game.Damage) int {
	const front = 0.3 // the cosine
	share, perCell, cells := 2*blow.Amount/3, 2, &p.Inventory.Stock[sharedgame.ItemCells]
	source := p.sourceOf(w, blow)
	if p.Shield == sharedgame.ItemPowerScreen {
		share, perCell = blow.Amount/3, 1
	}
	facing := sharedgame.Rotation(mgl32.Vec3{0, p.State.Angles[sharedgame.Yaw], 0}).Col(0)
	saved := min(share, int(*cells)*perCell)
	if p.Shield == sharedgame.ItemNone || p.Shield == sharedgame.ItemPowerScreen && source.Dot(facing) <= front || saved <= 0 {
		return 0
	}
	*cells -= int16((saved + perCell - 1) / perCell)
	p.ShieldGlows = w.Time() + shieldGlow
	w.Effect(sharedgame.Effect{
		Kind: sharedgame.EffectShield, Entity: p.State.Number, Origin: p.State.Origin.Add(source.Mul(p.State.Box.Maxs[0])),
		Direction: source, Count: uint16(min(saved, math.MaxUint8)), Style: uint8(p.Shield),
	})
	return saved
}

// sourceOf returns the direction from which a blow has come, or zero.
func (p *Player) sourceOf(w *game.World, blow *game.Damage) mgl32.Vec3 {
	way := blow.Direction.Mul(-1)
	if by := w.Entity(blow.Inflictor); way.Len() == 0 && by.IsCreature() {
		way = by.State.Origin.Sub(p.State.Origin)
	}
	if length := way.Len(); length > 0 && sharedgame.InWorld(way) {
		return way.Mul(1 / length)
	}
	return mgl32.Vec3{}
}

func addUpTo255(to *uint8, amount int) { *to = uint8(min(int(*to)+amount, math.MaxUint8)) }

func (p *Player) noteHurt(w *game.World, blow *game.Damage, health, armor int) {
	hurt := &p.Tidings.Hurt
	if health+armor <= 0 {
		return
	}
	if p.HurtAt != w.Time() {
		p.HurtAt, hurt.Count, hurt.Health, hurt.Armor = w.Time(), hurt.Count+1, 0, 0
	}
	addUpTo255(&hurt.Health, health)
	addUpTo255(&hurt.Armor, armor)
	hurt.From = p.sourceOf(w, blow)
}

// Dealt notes a hit on another living creature, for the marker in the crosshair.
func (p *Player) Dealt(w *game.World, victim *game.Entity, blow game.Damage) {
	hit := &p.Tidings.Hit
	if !victim.IsCreature() || victim == &p.Entity || victim.Health <= 0 {
		return
	}
	if p.HitAt != w.Time() {
		p.HitAt, hit.Count, hit.Damage, hit.Kills = w.Time(), hit.Count+1, 0, 0
	}
	if addUpTo255(&hit.Damage, blow.Amount); blow.Amount >= victim.Health {
		addUpTo255(&hit.Kills, 1)
	}
}

// Pain cries out, but not at every blow.
func (p *Player) Pain(w *game.World, blow game.Damage) {
	p.noteHurt(w, &blow, blow.Amount, 0)
	if w.Time() >= p.NextPain {
		p.NextPain = w.Time() + painPeriod
		p.Raise(sharedgame.EventPain, uint8(min(blow.Amount, math.MaxUint8)))
	}
}

// Die leaves a body, which bursts if it takes much more.
func (p *Player) Die(w *game.World, blow game.Damage) {
	p.adopt(w)
	if p.Status == game.Alive {
		p.noteHurt(w, &blow, blow.Amount, 0)
		p.Status, p.Move.Mode, p.DiedAt = game.Dead, sharedgame.MoveDead, w.Time()
		p.Flags |= game.FlagDeadMonster
		p.fall(w)
		p.Raise(sharedgame.EventDeath, 0)
		w.Broadcast(sharedgame.PrintMedium, p.obituary(w, &blow)+".\n")
		p.fumble(w)
		w.Mode().Killed(w, p, blow)
		p.Arms, p.Powers = sharedgame.Arms{Deeds: p.Arms.Deeds}, sharedgame.Powers{}
	}
	if p.Health < game.GibHealth {
		combat.Gib(w, &p.Entity, blow)
	}
	p.publish(w)
}

// DropWeapon lets a dying player's weapon fall, unless it is one that all start with.
func (p *Player) DropWeapon(w *game.World) {
	if held := p.Arms.Held; !weapon.Of(held).Issued && p.has(held) {
		_, _ = items.Drop(w, &p.Entity, item.Of(held).Class) // a full level does without it
	}
}

// Kill ends a living player's life, whatever protects it.
func (p *Player) Kill(w *game.World) {
	if p.Status == game.Alive {
		p.Health = 0
		p.Die(w, game.Hurt(p, 0, game.MeansSuicide))
	}
}
