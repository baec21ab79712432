package playtest_test

import (
	"strings"

	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/weapon"
)

// foe returns the nearest monster that the player can shoot, or nil. It leaves alone those that are far off, and swimmers while it is dry.
func (p pilot) foe() (nearest *game.Entity) {
	least, wet := float32(1000), p.Player.WaterLevel != sharedgame.WaterNone
	for actor := range p.Where(func(e *game.Entity) bool { return e.IsMonster() && (wet || !e.Flags.Has(game.FlagSwim)) }) {
		if e := actor.Core(); p.distanceTo(e) < least && p.canHit(e, 2) {
			nearest, least = e, p.distanceTo(e)
		}
	}
	return nearest
}

func (p pilot) distanceTo(e *game.Entity) float32 { return chestOf(e).Sub(p.Player.Eye()).Len() }

func chestOf(e *game.Entity) vec { return e.Bounds.Centre().Add(vec{0, 0, e.State.Box.Size()[2] / 4}) }

// canHit reports whether a shot would pass all else by a margin.
func (p pilot) canHit(e *game.Entity, margin float32) bool {
	hit := p.Trace(p.Player.Eye(), chestOf(e), sharedgame.Box{}.Grown(margin), sharedgame.MaskShot, &p.Player.Entity)
	return hit.Fraction < 1 && hit.Entity == e.State.Number
}

// fight makes one tick's command: it aims, fires and weaves from side to side.
func (p pilot) fight(foe *game.Entity) {
	p.look(chestOf(foe))
	if p.Tick%40 == 0 || !p.canFire(p.Input.Weapon) || p.Input.Weapon == sharedgame.ItemRocketLauncher { // a change takes time
		p.Input.Weapon = p.weaponFor(foe)
	}
	p.Input.Buttons &^= sharedgame.ButtonAttack
	if p.Player.Arms.Held == p.Input.Weapon && (p.Tick%4 != 0 || p.Input.Weapon != sharedgame.ItemPistol) { // that needs a press for each shot
		p.Input.Buttons |= sharedgame.ButtonAttack
	}

	const swing, stride = 600 * sharedgame.Millisecond, 64
	side := float32(1 - 2*(p.Time()/swing%2))
	way := chestOf(foe).Sub(p.Player.Eye())
	right := vec{way[1], -way[0], 0}.Mul(stride / max(way.Vec2().Len(), 1))
	if p.Input.Forward, p.Input.Right = 0, 0; p.canStep(right.Mul(side)) {
		p.Input.Right = int8(side * sharedgame.FullMove)
	}
	ahead := vec{-right[1], right[0], 0}
	if aid, found := p.wayToAid(); found {
		p.Input.Forward, p.Input.Right = int8(aid.Dot(ahead)/stride*sharedgame.FullMove), int8(aid.Dot(right)/stride*sharedgame.FullMove)
	} else if way.Len() < 4*stride && foe.Health > 100 && p.canStep(ahead.Mul(-2)) {
		p.Input.Forward = -sharedgame.FullMove
	}
}

// wayToAid returns the direction of the nearest health that a hurt player can run straight to.
func (p pilot) wayToAid() (way vec, found bool) {
	const hurt = 60
	if p.Player.Health > hurt {
		return way, false
	}
	least := float32(600)
	for actor := range p.Where(func(e *game.Entity) bool { return strings.HasPrefix(e.Classname, "item_health") }) {
		to := actor.Core().State.Origin.Sub(p.feet())
		level := vec{to[0], to[1], 0}
		if 0 < to[2] && to[2] < 32 && 1 < level.Len() && level.Len() < least && p.canStep(level) && p.canStep(level.Mul(0.5)) {
			way, found, least = level.Normalize(), true, level.Len()
		}
	}
	return way, found
}

func (p pilot) canFire(item sharedgame.Item) bool {
	spec := weapon.Of(item)
	return p.Player.Inventory.Stock[item] > 0 && int(p.Player.Inventory.Stock[spec.Ammo]) >= spec.Cost
}

func (p pilot) weaponFor(foe *game.Entity) sharedgame.Item {
	const tough, splash, scatter = 200, 220, 350
	has := p.canFire
	switch distance := p.distanceTo(foe); {
	case has(sharedgame.ItemRocketLauncher) && foe.Health > tough && distance > splash && p.canHit(foe, 12):
		return sharedgame.ItemRocketLauncher
	case has(sharedgame.ItemRailgun) && foe.Health > tough/2:
		return sharedgame.ItemRailgun
	case has(sharedgame.ItemSuperShotgun) && distance < splash:
		return sharedgame.ItemSuperShotgun
	case has(sharedgame.ItemHyperblaster) && distance < 2*scatter && !foe.Flags.Has(game.FlagFly):
		return sharedgame.ItemHyperblaster
	case has(sharedgame.ItemMachinegun):
		return sharedgame.ItemMachinegun
	case has(sharedgame.ItemShotgun) && (distance < scatter || !has(sharedgame.ItemPistol)):
		return sharedgame.ItemShotgun
	}
	return sharedgame.ItemPistol
}

// canStep reports whether the player stands on the world, and there is room and a level floor a little way off.
func (p pilot) canStep(by vec) bool {
	self, from := &p.Player.Entity, p.Player.Move.Origin
	firm := func(feet vec) bool {
		floor := p.Ray(feet.Add(vec{0, 0, 1}), feet.Sub(vec{0, 0, 2}), sharedgame.MaskPlayerSolid, self)
		return floor.Fraction < 1 && floor.Entity == 0
	}
	return firm(p.feet()) && firm(p.feet().Add(by)) && p.Trace(from, from.Add(by), self.State.Box, sharedgame.MaskPlayerSolid, self).Fraction == 1
}
