package weapon

import "glint/sharedgame"

// Armed reports whether a player has a weapon, and enough for a shot of it.
func Armed(arms *sharedgame.Arms, stock *sharedgame.Stock, weapon sharedgame.Item) bool {
	spec := Of(weapon)
	return Is(weapon) && stock[weapon] > 0 && (int(stock[spec.Ammo]) >= spec.Cost || spec.Magazine > 0 && arms.Loaded > 0)
}

// Best returns the weapon to draw unasked, which is none that may blow its holder up; or ItemNone.
func Best(arms *sharedgame.Arms, stock *sharedgame.Stock) (best sharedgame.Item) {
	for weapon, spec := range All() {
		if Armed(arms, stock, weapon) && spec.Rank > Of(best).Rank {
			best = weapon
		}
	}
	return best
}

// Cycle returns the next weapon after one, or with a step of -1 before it, that is armed and passes a test.
// It comes round to that one last, and returns ItemNone if there is none.
func Cycle(arms *sharedgame.Arms, stock *sharedgame.Stock, from sharedgame.Item, step int, test func(*Spec) bool) sharedgame.Item {
	row := int(rows[from])
	for range table {
		row = (row + step + len(table)) % len(table)
		if spec := &table[row]; Armed(arms, stock, spec.Item) && test(spec) {
			return spec.Item
		}
	}
	return sharedgame.ItemNone
}

// Select has a weapon drawn as soon as the one in hand allows. It does nothing if the player lacks it.
func Select(arms *sharedgame.Arms, stock *sharedgame.Stock, weapon sharedgame.Item) {
	switch {
	case !Is(weapon) || stock[weapon] == 0:
	case weapon == arms.Held && arms.Phase != sharedgame.PhaseLower:
		arms.Next = sharedgame.ItemNone
	default:
		arms.Next = weapon
	}
}
