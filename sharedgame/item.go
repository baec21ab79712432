package sharedgame

// Item is something that can be picked up. The package item describes each.
type Item uint8

// The items that code singles out. Saves and demos hold these numbers, so they never change.
const (
	ItemNone Item = iota

	ItemFists
	ItemPistol
	ItemBlaster
	ItemShotgun
	ItemSuperShotgun
	ItemMachinegun
	ItemChaingun
	ItemGrenades // both a weapon and ammunition
	ItemGrenadeLauncher
	ItemRocketLauncher
	ItemHyperblaster
	ItemRailgun
	ItemBFG

	ItemShells
	ItemBullets
	ItemCells
	ItemRockets
	ItemSlugs
	ItemPistolRounds
	ItemRifleRounds
	ItemSMGRounds
	ItemSniperRounds
	ItemShotgunRounds

	ItemSmallHealth
	ItemHealth
	ItemLargeHealth
	ItemMegaHealth
	ItemAdrenaline
	ItemAncientHead

	ItemArmorShard
	ItemJacketArmor
	ItemCombatArmor
	ItemBodyArmor
	ItemPowerScreen
	ItemPowerShield

	ItemQuad
	ItemInvulnerability
	ItemBreather
	ItemEnviro
	ItemSilencer
	ItemBandolier
	ItemPack

	ItemDataCD
	ItemPowerCube
	ItemPyramidKey
	ItemDataSpinner
	ItemPass
	ItemRedKey
	ItemBlueKey
	ItemCommanderHead
	ItemAirstrikeTarget
)

// Items is how many there can be, with ItemNone. A new row in the table of weapons or of items
// takes the first number that is free, and needs no name here.
const Items Item = 64

// Stock is how many of each item a player carries.
type Stock [Items]int16

// Powers has the time at which each of the timed items, from ItemQuad to ItemEnviro, wears off.
type Powers [ItemEnviro - ItemQuad + 1]Time

// Left returns for how much longer a timed item works, or 0.
func (p *Powers) Left(item Item, now Time) Time { return max(p[item-ItemQuad]-now, 0) }

// Extend makes a timed item work for longer.
func (p *Powers) Extend(item Item, now, by Time) { p[item-ItemQuad] = now + p.Left(item, now) + by }

// Asset names a model or a sound twice: as Quake II has it, if it does, and as the built-in game has it.
type Asset struct{ Classic, BuiltIn string }

// Pick returns the classic name if the player's data has that file.
func (a Asset) Pick(has func(name string) bool) string {
	if a.Classic != "" && has(a.Classic) {
		return a.Classic
	}
	return a.BuiltIn
}
