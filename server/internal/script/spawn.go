package script

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/game"
)

// maxCrowd is how many of a class a script may spawn into each other. Physics pays for each pair of them in every tick.
const maxCrowd = 32

// spawn returns the new entity, or nil and the reason, which is logged too.
func (h *Host) spawn(a args) int {
	keys := a.at(1).mapKeys()
	var (
		actor game.Actor
		err   error
	)
	h.act(spawnCost+h.searchCost(), func() {
		if actor, err = h.world.Spawn(keys, nil); err == nil && h.crowded(actor.Core()) {
			err = fmt.Errorf("%v: %d of its class are in its place", actor.Core(), maxCrowd)
			h.world.Remove(actor)
		}
	})
	if err != nil {
		if !errors.Is(err, game.ErrAbsent) {
			h.console.report(h.machine.Where() + "nothing is spawned: " + err.Error())
		}
		return a.give(lua.LNil, lua.LString(err.Error()))
	}
	if h.inTopLevel {
		h.Fixtures = append(h.Fixtures, actor.Core().Handle())
	}
	return a.give(h.handle(actor.Core().Handle()))
}

func (h *Host) crowded(e *entity) bool {
	others := 0
	for other := range h.world.InBox(e.Bounds) {
		if other != e && other.Classname == e.Classname {
			others++
		}
	}
	return others >= maxCrowd
}
