package player

import (
	"math"
	"slices"
	"strings"

	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/item"
)

// Inventory is what a player carries.
type Inventory struct {
	Stock sharedgame.Stock
	// Tokens are the things that only a map knows by name, as a trigger_key may ask for.
	Tokens []Token
}

// Token is some of one such thing.
type Token struct {
	Name  string
	Count int
}

// The limits of an inventory.
const (
	maxTokens = 256
	maxStock  = math.MaxInt16
)

func (inv *Inventory) token(name string) int {
	return slices.IndexFunc(inv.Tokens, func(t Token) bool { return strings.EqualFold(t.Name, name) })
}

// Count returns how many there are of an item's class, or of a token.
func (inv *Inventory) Count(name string) int {
	if at := inv.token(name); at >= 0 {
		return inv.Tokens[at].Count
	}
	return int(inv.Stock[item.Named(name)])
}

// Add puts in some, whatever the item's limit. A negative count takes out as many, or all that there are.
func (inv *Inventory) Add(name string, count int) {
	total := min(max(inv.Count(name)+count, 0), maxStock)
	switch which, at := item.Named(name), inv.token(name); {
	case which != sharedgame.ItemNone:
		inv.Stock[which] = int16(total)
	case at >= 0 && total > 0:
		inv.Tokens[at].Count = total
	case at >= 0:
		inv.Tokens = slices.Delete(inv.Tokens, at, at+1)
	case total > 0 && len(inv.Tokens) < maxTokens:
		inv.Tokens = append(inv.Tokens, Token{name, total})
	}
}

// OnSignal lets a map give and take items, with Give and Take and their arguments item and count.
func (p *Player) OnSignal(w *game.World, signal game.Signal) {
	name, count := signal.Text("item", ""), int(min(max(signal.Number("count", 0), 0), maxStock))
	switch which := item.Named(name); {
	case name == "":
	case signal.Is("Give") && which != sharedgame.ItemNone:
		p.Give(w, which, count)
	case signal.Is("Give"):
		p.Inventory.Add(name, max(count, 1))
	case signal.Is("Take"):
		p.Inventory.Add(name, -max(count, 1))
	}
}
