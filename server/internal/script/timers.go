package script

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/script/sandbox"
	"glint/sharedgame"
)

const maxTimers = 4096

type timer struct {
	ID       uint64
	Due      sharedgame.Time
	Period   sharedgame.Time // 0 if it runs once
	Function sandbox.Ref
	Name     string // timers of the same code have one name, and are switched off together
	TopLevel bool   // the top level made it, and will again when it is reloaded
}

func (h *Host) openTimers() {
	h.library("Timer", map[string]binding{
		"After":  func(a args) int { return h.addTimer(a, false) },
		"Every":  func(a args) int { return h.addTimer(a, true) },
		"Cancel": h.cancelTimer,
	})
}

func (h *Host) addTimer(a args, repeats bool) int {
	wait := max(a.at(1).seconds(), sharedgame.Tick)
	function := a.at(2).function()
	if len(h.Timers) >= maxTimers {
		h.machine.Raise("%d timers are running already", maxTimers)
	}
	h.machine.Spend(50 + len(h.Timers)/16) // its removal too
	t := timer{ID: h.LastTimer + 1, Due: h.world.Time() + wait, Function: h.machine.Hold(function), Name: timerName(function), TopLevel: h.inTopLevel}
	if repeats {
		t.Period = wait
	}
	h.Timers, h.LastTimer = append(h.Timers, t), t.ID
	return a.giveNumber(float64(t.ID))
}

func timerName(function *lua.LFunction) string {
	if function.IsG {
		return "a timer"
	}
	return "the timer at " + definition(function)
}

func (h *Host) cancelTimer(a args) int {
	id := a.at(1).or(0).whole(0, 1<<53)
	i, running := h.findTimer(uint64(id))
	if running {
		h.removeTimer(i)
	}
	return a.give(lua.LBool(running))
}

func (h *Host) findTimer(id uint64) (index int, found bool) {
	return slices.BinarySearchFunc(h.Timers, id, func(t timer, id uint64) int { return cmp.Compare(t.ID, id) })
}

func (h *Host) removeTimer(i int) {
	h.machine.Release(h.Timers[i].Function)
	h.Timers = slices.Delete(h.Timers, i, i+1)
}

// runTimers calls those that are due, in the order of their making. Any call may add and cancel some.
func (h *Host) runTimers() {
	for i := 0; i < len(h.Timers); {
		if h.Timers[i].Due > h.world.Time() {
			i++
			continue
		}
		t := h.Timers[i]
		function := h.machine.Held(t.Function)
		if h.Timers[i].Due += t.Period; t.Period == 0 {
			h.removeTimer(i)
		}
		h.call(t.Name, function, h.boxes.number(float64(t.ID)))
		i, _ = h.findTimer(t.ID + 1)
	}
}

// validTimers checks what runTimers needs in order to end.
func validTimers(timers []timer, last uint64) bool {
	for _, t := range slices.Backward(timers) {
		if t.ID == 0 || t.ID > last || last > 1<<53 {
			return false
		}
		last = t.ID - 1
	}
	return len(timers) <= maxTimers
}
