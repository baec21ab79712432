package script

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/game"
	"glint/sharedgame"
)

// methods are what an entity does. On an invalid one they do nothing, and return nil.
func (h *Host) methods() map[string]binding {
	methods := map[string]func(e *entity, a args) int{
		"GetKey":    h.getKey,
		"Remove":    h.remove,
		"Damage":    h.damage,
		"SetHealth": func(e *entity, a args) int { h.setHealth(e, a.at(2)); return 0 },
		"SetModel":  func(e *entity, a args) int { h.setModel(e, a.at(2).name()); return 0 },
		"ThinkIn":   h.thinkIn,
		"MoveTo":    h.moveTo,
		"TurnTo":    h.turnTo,
		"Stop":      h.stop,

		"FindEnemy":   h.findEnemy,
		"AttackEnemy": h.attackEnemy,
	}
	bindings := map[string]binding{}
	for name, method := range methods {
		bindings[name] = func(a args) int {
			if e := a.at(1).entity(); e != nil {
				return method(e, a)
			}
			return a.give(lua.LNil)
		}
	}
	return bindings
}

func (h *Host) getKey(e *entity, a args) int {
	h.machine.Spend(50)
	var text string
	switch key, s := a.at(2).name(), &e.State; strings.ToLower(key) {
	case "origin":
		text = fmt.Sprint(s.Origin[0], s.Origin[1], s.Origin[2])
	case "angles":
		text = fmt.Sprint(s.Angles[0], s.Angles[1], s.Angles[2])
	case "angle":
		text = fmt.Sprint(s.Angles[sharedgame.Yaw])
	default:
		text = h.world.Key(e, key)
	}
	if text == "" {
		return a.give(lua.LNil)
	}
	return a.give(lua.LString(text))
}

func (h *Host) remove(e *entity, a args) int {
	h.act(actionCost, func() { h.world.Remove(e) })
	return a.give(lua.LBool(!h.world.Exists(e)))
}

func (h *Host) damage(e *entity, a args) int {
	attacker := a.at(3).optionalHandle()
	blow := game.Damage{Amount: a.at(2).whole(0, maxAmount), Inflictor: attacker, Attacker: attacker}
	h.act(damageCost, func() { h.world.Damage(e, blow) })
	return 0
}

// setHealth kills what it leaves without health, as a blow would, and does not raise the dead.
func (h *Host) setHealth(e *entity, v value) {
	switch health := v.whole(-maxAmount, maxAmount); {
	case e.Status != game.Alive:
	case health <= 0 && e.Health > 0 && e.TakeDamage != game.DamageNo:
		h.act(damageCost, func() {
			e.Health = 1
			h.world.Damage(e, game.Damage{Amount: 1 - health, Flags: game.DamageNoProtection})
		})
	case health <= 0 && e.IsCreature(): // it cannot die, and must not live on without health
	default:
		e.Health, e.MaxHealth = health, max(e.MaxHealth, health)
	}
}

// setModel takes "" for none.
func (h *Host) setModel(e *entity, name string) {
	h.refuseWorld(e)
	if _, brushes := sharedgame.BrushModel(name); brushes && (e.MoveType == game.MoveWalk || movedByPhysics(e)) {
		h.machine.Raise("%v cannot be made of brushes", e)
	}
	var err error
	h.act(modelCost, func() {
		if name != "" {
			_, err = h.world.SetModel(e, name)
			return
		}
		e.Model, e.State.Model = "", 0
		h.world.Link(e)
	})
	if err != nil {
		h.machine.Raise("%v", err)
	}
}

func (h *Host) refuseWorld(e *entity) {
	if e.State.Number == sharedgame.WorldEntity {
		h.machine.Raise("the world stays as it is")
	}
}

// thinkIn leaves alone a class that times its own thoughts.
func (h *Host) thinkIn(e *entity, a args) int {
	wait := a.at(2).seconds()
	h.machine.Spend(actionCost)
	idle := !h.world.HasCallback(e, game.CallThink)
	if idle {
		h.world.ThinkIn(e, wait)
	}
	return a.give(lua.LBool(idle))
}
