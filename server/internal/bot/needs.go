package bot

import (
	"glint/sharedgame"
	"glint/sharedgame/item"
	"glint/sharedgame/weapon"
)

// need returns what an item is worth to a bot as it is now: 0 if it could not take it, and about 100 if it is in dire want of it.
func (b *Bot) need(which sharedgame.Item, firepower float32) float32 {
	p, spec := b.self, item.Of(which)
	wounds := max(1-float32(p.Health)/float32(p.MaxHealth), 0)
	switch spec.Kind {
	case item.Weapon:
		if p.Inventory.Stock[which] == 0 {
			return 20 + 16*max(weapon.Of(which).Use.Worth-firepower, 0)
		}
		if b.world.Rules.Mode.IsDeathmatch() { // in co-op it is only for those who have none
			return b.needOfAmmo(weapon.Of(which).Ammo, firepower)
		}
	case item.Ammo:
		return b.needOfAmmo(which, firepower)
	case item.Health:
		return wounds * (20 + 140*wounds) * min(0.4+float32(spec.Amount)/40, 1)
	case item.Boost:
		return min(float32(spec.Amount)*2, 70) * (1 + wounds)
	case item.Tonic:
		return 5 + 120*wounds
	case item.Armor:
		return b.needOfArmor(which)
	case item.Power:
		return 120
	case item.PowerArmor, item.Carrier:
		if p.Inventory.Stock[which] == 0 {
			return 30
		}
	case item.Suit, item.Silencer, item.Key:
	}
	return 0
}

func (b *Bot) needOfAmmo(ammo sharedgame.Item, firepower float32) float32 {
	stock := &b.self.Inventory.Stock
	if ammo == sharedgame.ItemNone || int(stock[ammo]) >= item.Limit(stock, ammo) {
		return 0
	}
	var worth float32
	for which, spec := range weapon.All() {
		if stock[which] > 0 && spec.Ammo == ammo {
			worth = max(worth, spec.Use.Worth)
		}
	}
	const plenty = 3 // pickups
	lack := max(1-float32(stock[ammo])/float32(plenty*item.Of(ammo).Amount), 0)
	return 1 + lack*(2+4*worth) + 12*max(worth-firepower, 0)
}

func (b *Bot) needOfArmor(kind sharedgame.Item) float32 {
	spec, worn := item.Of(kind), item.Of(b.self.ArmorKind)
	switch points := b.self.Armor; {
	case points >= b.self.ArmorWithin(points+1):
		return 0
	case kind == sharedgame.ItemArmorShard:
		return 5
	case points > 0 && worn.Protection[0] >= spec.Protection[0]:
		return float32(min(max(worn.Limits[0]-points, 0), spec.Amount)*spec.Protection[0]) / 100
	}
	return 15 + float32(spec.Amount*spec.Protection[0])/100
}
