// Package item is the table of all that can be picked up.
package item

import (
	"iter"
	"strings"

	"glint/sharedgame"
)

// Kind says what picking an item up does.
type Kind uint8

// The kinds.
const (
	Weapon     Kind = iota + 1
	Ammo            // adds Amount, up to a limit
	Health          // adds Amount, up to the most that the player can have
	Boost           // adds Amount, also beyond that
	Tonic           // raises that most by Amount
	Armor           // adds Amount, of its own protection
	PowerArmor      // spends cells while it is switched on
	Power           // works for PowerTime from its pickup
	Suit            // is carried until it is needed or used, and then works for PowerTime
	Silencer        // muffles Amount shots
	Carrier         // raises the limits of ammunition, and brings some
	Key
)

// PowerTime is how long a Power or a Suit works.
const PowerTime = 30 * sharedgame.Second

// Spec describes an item.
type Spec struct {
	Class, Title string
	Kind         Kind
	Amount       int
	// Limits are how much ammunition a player carries: plainly, with a bandolier, and with a pack.
	// The first is also the most points of an armour.
	Limits [3]int
	// Protection is the percentage that an armour absorbs of ordinary damage, and of energy.
	Protection [2]int
	Respawn    sharedgame.Time // in a deathmatch
	Model      sharedgame.Asset
	Sound      string // of the pickup
}

// Of returns an item's description, which must not be changed. That of a free number is empty.
func Of(item sharedgame.Item) *Spec { return &table[item] }

// All yields every item.
func All() iter.Seq2[sharedgame.Item, *Spec] {
	return func(yield func(sharedgame.Item, *Spec) bool) {
		for item := range sharedgame.Items {
			if spec := Of(item); spec.Kind != 0 && !yield(item, spec) {
				return
			}
		}
	}
}

// Named returns the item of a classname or a title, in any letter case, or ItemNone.
func Named(name string) sharedgame.Item {
	for item, spec := range All() {
		if strings.EqualFold(spec.Class, name) || strings.EqualFold(spec.Title, name) {
			return item
		}
	}
	return sharedgame.ItemNone
}

// Limit returns how much of some ammunition goes into a stock.
func Limit(stock *sharedgame.Stock, ammo sharedgame.Item) int {
	limits := &Of(ammo).Limits
	switch {
	case stock[sharedgame.ItemPack] > 0:
		return limits[2]
	case stock[sharedgame.ItemBandolier] > 0:
		return limits[1]
	}
	return limits[0]
}

// Usable reports whether the item does something when it is used from the inventory, and is no weapon.
func (s *Spec) Usable() bool {
	return s.Kind == PowerArmor || s.Kind == Power || s.Kind == Suit || s.Kind == Silencer
}

// Spins reports whether the item floats and turns where it lies.
func (s *Spec) Spins() bool { return s.Kind != Ammo && !strings.HasPrefix(s.Class, "item_health") }
