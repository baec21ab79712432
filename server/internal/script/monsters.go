package script

import (
	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/game/monsters"
)

func (h *Host) findEnemy(e *entity, a args) int {
	h.machine.Spend(damageCost)
	if monster, ok := h.world.Get(e.Handle()).(*monsters.Monster); ok {
		if enemy := monster.FindEnemy(h.world); enemy != nil {
			return a.give(h.handle(enemy.Handle()))
		}
	}
	return a.give(lua.LNil)
}

func (h *Host) attackEnemy(e *entity, a args) int {
	enemy, goes := a.at(2).entity(), false
	if monster, ok := h.world.Get(e.Handle()).(*monsters.Monster); ok {
		h.act(damageCost, func() { goes = monster.AttackEnemy(h.world, enemy) })
	}
	return a.give(lua.LBool(goes))
}
