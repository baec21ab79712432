package player

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"glint/server/internal/game"
	"glint/server/internal/game/items"
	"glint/sharedgame"
	"glint/sharedgame/item"
	"glint/sharedgame/weapon"
)

// Belongings go with a player from level to level, and end with its life.
type Belongings struct {
	Inventory Inventory
	Arms      sharedgame.Arms
	Powers    sharedgame.Powers
	ArmorKind sharedgame.Item
	Shield    sharedgame.Item // the power armour that is switched on
	Selected  sharedgame.Item // for the key that uses an item
	NextDecay sharedgame.Time // of the health above its most; 0 is never
}

// startingBelongings are those of a new life.
func startingBelongings(dialect sharedgame.Dialect) (b Belongings) {
	stock := &b.Inventory.Stock
	if dialect == sharedgame.DialectXP {
		stock[sharedgame.ItemFists], stock[sharedgame.ItemPistol], stock[sharedgame.ItemPistolRounds] = 1, 1, 78
		b.Arms.Loaded = uint8(weapon.Of(sharedgame.ItemPistol).Magazine)
	} else {
		stock[sharedgame.ItemBlaster] = 1
	}
	b.Arms.Held, b.Arms.Phase = weapon.Best(&b.Arms, stock), sharedgame.PhaseRaise
	return b
}

// inherit adds to those of a new life the weapons, ammunition, keys and tokens of an earlier one.
func (b *Belongings) inherit(had Inventory) {
	stock := &b.Inventory.Stock
	for which, spec := range item.All() {
		if spec.Kind == item.Weapon || spec.Kind == item.Ammo || spec.Kind == item.Key || spec.Kind == item.Carrier {
			stock[which] = max(stock[which], had.Stock[which])
		}
	}
	b.Inventory.Tokens, b.Arms.Held = slices.Clone(had.Tokens), weapon.Best(&b.Arms, stock)
}

// retime moves the timers from one level's clock to another's.
func (b *Belongings) retime(from, to sharedgame.Time) {
	for i, end := range b.Powers {
		if b.Powers[i] = 0; end > from {
			b.Powers[i] = end - from + to
		}
	}
	if b.NextDecay != 0 {
		b.NextDecay = max(b.NextDecay-from, 1) + to
	}
}

// inOrder reports whether a restored player's belongings are such as play leads to.
func (b *Belongings) inOrder() bool {
	arms := &b.Arms
	for _, which := range []sharedgame.Item{arms.Held, arms.Next, arms.Last} {
		if which != sharedgame.ItemNone && !weapon.Is(which) {
			return false
		}
	}
	return max(b.ArmorKind, b.Shield, b.Selected) < sharedgame.Items &&
		arms.Phase <= sharedgame.PhaseAimOut && slices.Min(b.Inventory.Stock[:]) >= 0 && b.Inventory.Stock[sharedgame.ItemNone] == 0
}

func (p *Player) has(which sharedgame.Item) bool { return p.Inventory.Stock[which] > 0 }

var errDead = errors.New("the player is dead")

func errLacks(which sharedgame.Item) error {
	return fmt.Errorf("you have no %s", strings.ToLower(item.Of(which).Title))
}

// UseItem draws a weapon, starts a power-up, or switches power armour.
func (p *Player) UseItem(w *game.World, which sharedgame.Item) error {
	spec := item.Of(which)
	switch timed := spec.Kind == item.Power || spec.Kind == item.Suit; {
	case p.Status != game.Alive:
		return errDead
	case !p.has(which) && timed && p.powered(w, which):
	case !p.has(which):
		return errLacks(which)
	case weapon.Is(which):
		weapon.Select(&p.Arms, &p.Inventory.Stock, which)
	case spec.Kind == item.PowerArmor:
		return p.switchShield(w, which)
	case spec.Usable():
		p.Inventory.Stock[which]--
		p.start(w, which)
	default:
		return fmt.Errorf("%s cannot be used", spec.Class)
	}
	return nil
}

// SelectItem moves on to the next item that can be used, or with a step of -1 to the one before.
func (p *Player) SelectItem(step int) {
	const items = uint(sharedgame.Items)
	stride := uint(int(items) + step)
	for i := range items {
		if which := sharedgame.Item((uint(p.Selected) + (i+1)*stride) % items); p.has(which) && item.Of(which).Usable() {
			p.Selected = which
			return
		}
	}
	p.Selected = sharedgame.ItemNone
}

func (p *Player) pressItemKey(w *game.World) {
	if p.Selected == sharedgame.ItemNone || p.UseItem(w, p.Selected) != nil {
		w.Sound(p, sharedgame.ChannelItem, refusalSound)
	}
}

// DropItem tosses out a weapon without its ammunition, a box of ammunition, or one of anything else.
func (p *Player) DropItem(w *game.World, which sharedgame.Item) error {
	spec, stock, count := item.Of(which), &p.Inventory.Stock, 1
	switch {
	case p.Status != game.Alive:
		return errDead
	case !p.has(which):
		return errLacks(which)
	case weapon.Of(which).Bodily || spec.Kind == item.Carrier:
		return fmt.Errorf("%s cannot be dropped", spec.Class)
	}
	dropped, err := items.Drop(w, &p.Entity, spec.Class)
	if err != nil {
		return err
	}
	if dropped.Bare = true; spec.Kind == item.Ammo {
		count = min(spec.Amount, int(stock[which]))
		dropped.Count = count
	}
	stock[which] -= int16(count)
	w.Sound(p, sharedgame.ChannelItem, "items/drop.wav")
	return nil
}

// GiveAll fills the inventory, health and armour. It switches nothing on.
func (p *Player) GiveAll() {
	if p.Status == game.Bodiless {
		return
	}
	stock := &p.Inventory.Stock
	for which, spec := range item.All() {
		if spec.Kind == item.Weapon || spec.Kind == item.Key || spec.Usable() {
			stock[which] = max(stock[which], 1)
		}
	}
	for which, spec := range item.All() {
		if spec.Kind == item.Ammo {
			stock[which] = max(stock[which], int16(item.Limit(stock, which)))
		}
	}
	p.Arms.Loaded = uint8(weapon.Of(sharedgame.ItemPistol).Magazine)
	p.ArmorKind, p.Armor = sharedgame.ItemBodyArmor, item.Of(sharedgame.ItemBodyArmor).Limits[0]
	if p.Status == game.Alive {
		p.Health = max(p.Health, p.MaxHealth)
	}
}
