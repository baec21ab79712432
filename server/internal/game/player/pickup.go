package player

import (
	"cmp"
	"math"

	"glint/server/internal/game"
	"glint/server/internal/game/items"
	"glint/sharedgame"
	"glint/sharedgame/item"
	"glint/sharedgame/weapon"
)

const (
	decayDelay = 5 * sharedgame.Second
	maxCarried = 9 // of a suit or a key
)

// Give is a pickup without an item in the level. A count of 0 is the usual amount.
func (p *Player) Give(w *game.World, which sharedgame.Item, count int) bool {
	return p.Status == game.Alive && p.Collect(w, items.Offer{Item: which, Count: count})
}

// Collect takes an item, unless nothing of it is any use.
func (p *Player) Collect(w *game.World, offer items.Offer) bool {
	spec := item.Of(offer.Item)
	amount := min(cmp.Or(offer.Count, spec.Amount), maxStock)
	if offer.Stays && p.has(offer.Item) || !p.take(w, offer, amount) {
		return false
	}
	p.Tidings.Pickups[int(p.Tidings.PickupCount)%len(p.Tidings.Pickups)] = sharedgame.Pickup{Item: offer.Item, Amount: uint8(min(amount, math.MaxUint8))}
	p.Tidings.PickupCount++
	w.Sound(p, sharedgame.ChannelItem, spec.Sound)
	return true
}

func (p *Player) take(w *game.World, offer items.Offer, amount int) bool {
	which, spec, stock := offer.Item, item.Of(offer.Item), &p.Inventory.Stock
	switch spec.Kind {
	case item.Weapon:
		return p.takeWeapon(w, offer)
	case item.Ammo:
		return p.takeAmmo(which, amount)
	case item.Health:
		if p.Health >= p.MaxHealth {
			return false
		}
		p.Health = min(p.Health+amount, p.MaxHealth)
	case item.Boost:
		if p.Health += amount; which == sharedgame.ItemMegaHealth {
			p.NextDecay = w.Time() + decayDelay
		}
	case item.Tonic:
		isAdrenaline := which == sharedgame.ItemAdrenaline
		if !isAdrenaline || !w.Rules.Mode.IsDeathmatch() {
			p.MaxHealth += amount
		}
		if isAdrenaline {
			p.Health = max(p.Health, p.MaxHealth)
		}
	case item.Armor:
		return p.takeArmor(which, amount)
	case item.PowerArmor:
		if p.has(which) {
			return false
		}
		stock[which], p.Shield = 1, max(p.Shield, which)
	case item.Power, item.Silencer:
		p.start(w, which)
	case item.Carrier:
		stock[which] = 1
		p.takeSupplies(which)
	case item.Suit, item.Key:
		if stock[which] >= maxCarried {
			return false
		}
		stock[which] = int16(min(int(stock[which])+amount, maxCarried))
	}
	return true
}

func (p *Player) takeAmmo(ammo sharedgame.Item, amount int) bool {
	stock := &p.Inventory.Stock
	room := item.Limit(stock, ammo) - int(stock[ammo])
	if room > 0 {
		stock[ammo] += int16(min(amount, room))
	}
	return room > 0
}

// takeWeapon draws a new one. In a deathmatch it does so only in place of a weapon that players start with.
func (p *Player) takeWeapon(w *game.World, offer items.Offer) bool {
	spec, isNew := weapon.Of(offer.Item), !p.has(offer.Item)
	fed := spec.Cost > 0 && !offer.Bare && p.takeAmmo(spec.Ammo, min(cmp.Or(offer.Count, item.Of(spec.Ammo).Amount), maxStock))
	if !isNew {
		return fed
	}
	p.Inventory.Stock[offer.Item] = 1
	if spec.Magazine > 0 && !offer.Bare {
		p.Arms.Loaded = uint8(spec.Magazine)
	}
	content := w.Rules.Mode.IsDeathmatch() && weapon.Is(p.Arms.Held) && !weapon.Of(p.Arms.Held).Issued
	if weapon.Armed(&p.Arms, &p.Inventory.Stock, offer.Item) && !content {
		weapon.Select(&p.Arms, &p.Inventory.Stock, offer.Item)
	}
	return true
}

func (p *Player) takeSupplies(carrier sharedgame.Item) {
	supplies := []sharedgame.Item{
		sharedgame.ItemShells, sharedgame.ItemBullets, sharedgame.ItemCells, sharedgame.ItemGrenades, sharedgame.ItemRockets, sharedgame.ItemSlugs,
	}
	if carrier == sharedgame.ItemBandolier {
		supplies = supplies[:2]
	}
	for _, ammo := range supplies {
		p.takeAmmo(ammo, item.Of(ammo).Amount)
	}
}

// takeArmor keeps the better kind, and turns the points of the lesser into as many as protect as much.
func (p *Player) takeArmor(kind sharedgame.Item, points int) bool {
	worn := p.wornArmor()
	if kind == sharedgame.ItemArmorShard {
		had := p.Armor
		p.ArmorKind, p.Armor = worn, max(p.ArmorWithin(max(had, 0)+points), had)
		return p.Armor > had
	}
	better := max(kind, worn)
	protection := func(kind sharedgame.Item) int { return item.Of(kind).Protection[0] }
	total := min((max(p.Armor, 0)*protection(worn)+points*protection(kind))/protection(better), p.ArmorWithin(item.Of(better).Limits[0]))
	if better == worn && total <= p.Armor {
		return false
	}
	p.ArmorKind, p.Armor = better, total
	return true
}

// wornArmor is the jacket unless there are points of a better kind.
func (p *Player) wornArmor() sharedgame.Item {
	if p.Armor > 0 && item.Of(p.ArmorKind).Protection[0] > 0 {
		return p.ArmorKind
	}
	return sharedgame.ItemJacketArmor
}
