package items

import (
	"fmt"

	"glint/sharedgame"
	"glint/sharedgame/item"
	"glint/sharedgame/weapon"
)

// describe returns an item's text in the entity reference.
func describe(which sharedgame.Item) string {
	spec := item.Of(which)
	does := ""
	switch spec.Kind {
	case item.Weapon:
		if does = "a weapon"; weapon.Of(which).Cost > 0 {
			ammo := item.Of(weapon.Of(which).Ammo)
			does += fmt.Sprintf(", with %d of %s", ammo.Amount, ammo.Class)
		}
	case item.Ammo:
		does = fmt.Sprintf("gives %d, up to %d", spec.Amount, spec.Limits[0])
	case item.Health:
		does = fmt.Sprintf("heals by %d", spec.Amount)
	case item.Boost:
		does = fmt.Sprintf("heals by %d, also beyond full health", spec.Amount)
	case item.Tonic:
		does = fmt.Sprintf("raises full health by %d", spec.Amount)
	case item.Armor:
		does = fmt.Sprintf("gives %d points of armour", spec.Amount)
	case item.PowerArmor:
		does = "spends cells to absorb damage"
	case item.Power:
		does = fmt.Sprintf("works for %v s", item.PowerTime.Seconds())
	case item.Suit:
		does = fmt.Sprintf("is carried until it is needed, and then works for %v s", item.PowerTime.Seconds())
	case item.Silencer:
		does = fmt.Sprintf("muffles %d shots", spec.Amount)
	case item.Carrier:
		does = "raises the limits of ammunition, and brings some"
	case item.Key:
		does = "is what a trigger_key asks for"
	}
	return fmt.Sprintf("%s: %s. Its first touch fires its targets.", spec.Title, does)
}
