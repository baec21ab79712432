package player

import (
	"slices"
	"strings"

	"glint/server/internal/game"
)

// Inventory is what a player carries, in the order of the items' names.
type Inventory []Stock

// Stock is some of one item, which is named by its class.
type Stock struct {
	Item  string
	Count int
}

// The limits of an inventory.
const (
	maxItems = 256
	maxStock = 1_000_000
)

func (inv Inventory) find(item string) (int, bool) {
	return slices.BinarySearchFunc(inv, item, func(s Stock, item string) int { return strings.Compare(s.Item, item) })
}

// Count returns how many of an item there are.
func (inv Inventory) Count(item string) int {
	if at, has := inv.find(item); has {
		return inv[at].Count
	}
	return 0
}

// Add puts in some of an item. A negative count takes out as many, or all that there are.
func (inv *Inventory) Add(item string, count int) {
	total := min(inv.Count(item)+count, maxStock)
	switch at, has := inv.find(item); {
	case has && total > 0:
		(*inv)[at].Count = total
	case has:
		*inv = slices.Delete(*inv, at, at+1)
	case total > 0 && len(*inv) < maxItems:
		*inv = slices.Insert(*inv, at, Stock{item, total})
	}
}

// OnSignal lets a map give and take items, with Give and Take and their arguments item and count.
func (p *Player) OnSignal(_ *game.World, signal game.Signal) {
	switch item, count := signal.Text("item", ""), int(min(max(signal.Number("count", 1), 0), maxStock)); {
	case item == "":
	case signal.Is("Give"):
		p.Inventory.Add(item, count)
	case signal.Is("Take"):
		p.Inventory.Add(item, -count)
	}
}
