package playtest_test

import (
	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/weapon"
)

// foe returns the most pressing monster that the player can shoot, or nil. It leaves alone those that are far off, and swimmers while it is dry.
func (p pilot) foe() (first *game.Entity) {
	least, wet := float32(1000), p.Player.WaterLevel != sharedgame.WaterNone
	for actor := range p.Where(func(e *game.Entity) bool { return e.IsMonster() && (wet || !e.Flags.Has(game.FlagSwim)) }) {
		e := actor.Core()
		distance := p.distanceTo(e)
		if e.Classname == "monster_gladiator" && e.Enemy == p.Player.Handle() { // its rail reaches far, and is hard to dodge
			distance /= 5
		}
		if distance < least && p.canHit(e, 2) {
			first, least = e, distance
		}
	}
	return first
}

func (p pilot) distanceTo(e *game.Entity) float32 { return chestOf(e).Sub(p.Player.Eye()).Len() }

func chestOf(e *game.Entity) vec { return e.Bounds.Centre().Add(vec{0, 0, e.State.Box.Size()[2] / 4}) }

// canHit reports whether a shot would pass all else by a margin.
func (p pilot) canHit(e *game.Entity, margin float32) bool {
	hit := p.Trace(p.Player.Eye(), chestOf(e), sharedgame.Box{}.Grown(margin), sharedgame.MaskShot, &p.Player.Entity)
	return hit.Fraction < 1 && hit.Entity == e.State.Number
}

// fight makes one tick's command: it aims, fires and dodges.
func (p pilot) fight(foe *game.Entity) {
	p.look(chestOf(foe))
	if p.Tick%40 == 0 || !p.canFire(p.Input.Weapon) || p.Input.Weapon == sharedgame.ItemRocketLauncher { // a change takes time
		p.Input.Weapon = p.weaponFor(foe)
	}
	p.Input.Buttons &^= sharedgame.ButtonAttack
	if p.Player.Arms.Held == p.Input.Weapon && (p.Tick%4 != 0 || p.Input.Weapon != sharedgame.ItemPistol) { // that needs a press for each shot
		p.Input.Buttons |= sharedgame.ButtonAttack
	}
	p.dodge(foe)
}

func (p pilot) canFire(item sharedgame.Item) bool {
	spec := weapon.Of(item)
	return p.Player.Inventory.Stock[item] > 0 && int(p.Player.Inventory.Stock[spec.Ammo]) >= spec.Cost
}

func (p pilot) weaponFor(foe *game.Entity) sharedgame.Item {
	const tough, splash, scatter = 200, 220, 350
	has := p.canFire
	switch distance := p.distanceTo(foe); {
	case has(sharedgame.ItemHyperblaster) && foe.Health > tough && distance < 2*scatter && !foe.Flags.Has(game.FlagFly):
		return sharedgame.ItemHyperblaster
	case has(sharedgame.ItemChaingun) && foe.Health > tough && distance < 2*scatter: // these two deal twice what rockets do
		return sharedgame.ItemChaingun
	case has(sharedgame.ItemRocketLauncher) && foe.Health > tough && distance > splash && p.canHit(foe, 12):
		return sharedgame.ItemRocketLauncher
	case has(sharedgame.ItemRailgun) && foe.Health > tough/2:
		return sharedgame.ItemRailgun
	case has(sharedgame.ItemSuperShotgun) && distance < splash:
		return sharedgame.ItemSuperShotgun
	case has(sharedgame.ItemHyperblaster) && distance < 2*scatter && !foe.Flags.Has(game.FlagFly):
		return sharedgame.ItemHyperblaster
	case has(sharedgame.ItemChaingun) && (foe.Health >= tough/2 || !has(sharedgame.ItemMachinegun)):
		return sharedgame.ItemChaingun
	case has(sharedgame.ItemMachinegun):
		return sharedgame.ItemMachinegun
	case has(sharedgame.ItemHyperblaster):
		return sharedgame.ItemHyperblaster
	case has(sharedgame.ItemShotgun) && (distance < scatter || !has(sharedgame.ItemPistol)):
		return sharedgame.ItemShotgun
	}
	return sharedgame.ItemPistol
}
