package script

import (
	"iter"
	"math"
	"strings"

	"glint/server/internal/game"
	"glint/server/internal/game/movers"
	"glint/server/internal/script/sandbox"
	"glint/sharedgame"
)

func (h *Host) openGame() {
	targetName := func(e *entity) string { return e.Targetname }
	luaName := func(e *entity) string { return e.LuaName }
	className := func(e *entity) string { return e.Classname }
	h.library("Game", map[string]binding{
		"GetEntityForTargetName":   func(a args) int { return h.findFirst(a, targetName) },
		"GetEntityForLuaName":      func(a args) int { return h.findFirst(a, luaName) },
		"GetEntitiesForTargetName": func(a args) int { return h.findAll(a, targetName) },
		"GetEntitiesForLuaName":    func(a args) int { return h.findAll(a, luaName) },
		"GetEntitiesForClassName":  func(a args) int { return h.findAll(a, className) },
		"GetPushMoverState":        h.pushMoverState,
		"UseTarget":                h.useTarget,
		"UseTargets":               h.useTargets,
		"SignalOut":                h.signalOut,
		"Spawn":                    h.spawn,
		"GetClientNameForEntity":   h.clientName,
		"Print":                    h.printToAll,
		"ClientPrint": func(a args) int {
			return h.printTo(a, sharedgame.PrintKind(a.at(2).whole(0, float64(sharedgame.PrintChat))), a.at(3))
		},
		"CenterPrint": func(a args) int { return h.printTo(a, sharedgame.PrintCenter, a.at(2)) },
	})
}

func (h *Host) find(name string, field func(*entity) string) iter.Seq[game.Actor] {
	return h.world.Where(func(e *entity) bool {
		has := field(e)
		return len(has) == len(name) && name != "" && strings.EqualFold(has, name)
	})
}

func (h *Host) findFirst(a args, field func(*entity) string) int {
	h.machine.Spend(h.searchCost())
	var found game.Handle
	for actor := range h.find(a.at(1).name(), field) {
		found = actor.Core().Handle()
		break
	}
	return a.give(h.handle(found))
}

func (h *Host) findAll(a args, field func(*entity) string) int {
	const handleCost = 20
	h.machine.Spend(h.searchCost())
	list, count := h.machine.NewTable(), 0
	for actor := range h.find(a.at(1).name(), field) {
		count++
		sandbox.Put(list, h.boxes.number(float64(count)), h.handle(actor.Core().Handle()))
	}
	h.machine.Spend(count * handleCost)
	return a.give(list)
}

func (h *Host) pushMoverState(a args) int {
	if mover, ok := h.world.Get(a.at(1).handle()).(movers.Positioned); ok {
		return a.giveNumber(float64(mover.AsMover().Position))
	}
	return a.giveNumber(-1)
}

// use reads the arguments after the entity.
func (a args) use() game.Use {
	return game.Use{
		Other: a.at(2).optionalHandle(), Activator: a.at(3).optionalHandle(),
		Type:  game.UseType(a.at(4).or(float64(game.UseToggle)).whole(0, float64(game.UseToggle))),
		Value: a.at(5).or(0).whole(math.MinInt32, math.MaxInt32),
	}
}

// send has the world use or signal an entity, which may be nil.
func (h *Host) send(e *entity, action func() game.Outcome) game.Outcome {
	outcome := game.Failed
	if e != nil {
		// A delay is paid for now: its search, and its place in the queue.
		h.act(h.searchCost()+len(h.world.Pending)/2, func() { outcome = action() })
	}
	return outcome
}

func (h *Host) useTarget(a args) int {
	e, use := a.at(1).entity(), a.use()
	delayed := e != nil && e.Delay > 0
	outcome := h.send(e, func() game.Outcome { return h.world.UseEntity(e, use) })
	switch {
	case e == nil || delayed:
	case !h.world.Exists(e) || e.LuaName != "" && !h.answered:
		outcome = game.Failed
	case e.LuaName == "" && outcome == game.Failed:
		outcome = 0 // it has no use
	}
	return a.giveNumber(float64(outcome))
}

func (h *Host) useTargets(a args) int {
	e, use := a.at(1).entity(), a.use()
	return a.giveNumber(float64(h.send(e, func() game.Outcome { return h.world.UseTargets(e, use) })))
}

func (h *Host) signalOut(a args) int {
	e := a.at(1).entity()
	signal := game.Signal{Sender: a.at(2).optionalHandle(), Activator: a.at(3).optionalHandle(), Name: a.at(4).name(), Args: a.at(5).signalArgs()}
	return a.giveNumber(float64(h.send(e, func() game.Outcome { return h.world.SignalIn(e, signal, e.Delay) })))
}
