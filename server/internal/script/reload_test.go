package script_test

import (
	"slices"
	"strings"
	"testing"
)

func TestReloadKeepsWhatWasNotEdited(t *testing.T) {
	const text = `
		local presses, step, last = 0, 1
		mapStates = {range = {score = 0, limit = 5, gone = 1}, queue = {"a", "b", "c"}, [the("r")] = 0}
		local range = mapStates.range
		local function idle() return "idle" end
		local function busy() return "busy" end
		mood, unset = idle, nil
		function r_Use(self)
			presses, last, mood, unset, made = presses + step, self, busy, 7, function() return idle() end
			mapStates.range.score, range.limit, range.extra, mapStates[self] = range.score + 10, 6, true, mapStates[self] + 1
			table.remove(mapStates.queue, 1)
		end
		function OnExitMap()
			print(presses, last.targetName, mood(), unset, made(), range.score, range.limit, range.extra, range.gone, range.added,
				table.concat(mapStates.queue), mapStates[last], range == mapStates.range)
		end`
	edited := strings.NewReplacer("0, 1\n", "0, 100\nlocal function moved() end\n", "limit = 5, gone = 1", "limit = 9, added = 2", `"busy"`, `"BUSY"`, `"idle"`, `"IDLE"`).Replace(text)
	original := play(t, text, relay("r"))
	original.Trigger("r")
	for _, r := range []*rig{original.restored(), original} {
		r.reload(text)
		r.host.ExitMap()
		r.want("1 r busy 7 idle 10 6 true 1 nil bc 1 true")
		r.reload(edited)
		r.host.ExitMap()
		r.want("1 r BUSY 7 IDLE 10 9 true nil 2 bc 1 true")
		r.Trigger("r")
		r.reload(edited)
		r.restored().host.ExitMap()
		r.host.ExitMap()
		r.want("101 r BUSY 7 IDLE 20 6 true nil 2 c 2 true")
	}
}

func TestReloadReplacesCallbacksAndTimers(t *testing.T) {
	const text = `
		local function beat() print("beat OLD") end
		Timer.Every(1, function() print("top OLD") end)
		local lamp = Game.Spawn{classname = "trigger_relay", targetname = "lamp"}
		function OnPrecacheMedia() print("media", lamp == the("lamp"), #Game.GetEntitiesForTargetName("lamp")) end
		function OnBeginMap() print("begin") Timer.Every(1, beat) Timer.After(1, function() print("once OLD") beat() end) end
		function r_Use() print("used") end`
	r := play(t, text, relay("r"))
	r.want("media true 1", "begin")
	r.reload(strings.NewReplacer("OLD", "NEW", "r_Use", "other_Use").Replace(text))
	r.want("media true 1")
	r.Trigger("r")
	twin := r.restored()
	for _, r := range []*rig{r, twin} {
		r.Run(1)
		r.want("beat NEW", "once OLD", "beat NEW", "top NEW")
	}
}

func TestReloadTakesChangedModules(t *testing.T) {
	const module = `local M = {count = 0} function M.up() M.count = M.count + 1 return M.count end return M`
	r := prepare(t)
	r.write("lib/count", module)
	r.write("late", `return "one"`)
	r.start(`local count = require("lib/count") function OnExitMap() print(count.up(), count.count, require("late")) end`)
	r.host.ExitMap()
	r.write("lib/count", strings.Replace(module, "+ 1", "+ 10", 1))
	r.write("late", `return "two"`)
	r.host.Reload()
	r.host.ExitMap()
	r.want("1 1 one", "11 11 two")
	if got := r.host.Watched(); !slices.Equal(got, []string{"maps/scripts/late.lua", "maps/scripts/lib/count.lua", "maps/scripts/test.lua"}) {
		t.Errorf("it watches %q", got)
	}
}

func TestAFailedReloadLeavesTheOldScript(t *testing.T) {
	const text = `n = 0 Timer.Every(0.025, function() n = n + 1 end) function OnExitMap() print(n) end`
	r := play(t, text)
	r.Ticks(3)
	r.reload("\n\nfunction (")
	r.reload(`n = 50 Timer.Every(0.025, function() n = n + 100 end) function OnExitMap() end require("absent")`)
	r.want("warning: test.lua:3: syntax error near '('", "warning: the old script goes on",
		"warning: test.lua:1: module 'absent' not found: open absent.lua: file does not exist", "warning: the old script goes on")
	if !slices.Contains(r.host.Watched(), "maps/scripts/absent.lua") {
		t.Errorf("it watches %q", r.host.Watched())
	}
	r = r.restored()
	r.Ticks(2)
	r.host.ExitMap()
	r.want("5")
}

func TestReloadRevivesATimerThatOverran(t *testing.T) {
	const text = `local function beat() BODY end function OnBeginMap() Timer.Every(1, beat) end`
	r := play(t, strings.Replace(text, "BODY", `("x"):rep(1e6)`, 1))
	r.Run(2)
	r.reload(strings.Replace(text, "BODY", `print("beat")`, 1))
	r.Run(1)
	r.want("warning: test.lua:1: overrun: a string of more than 64 KiB; the timer at test.lua:1 is switched off", "beat")
}

func TestReloadMendsAScript(t *testing.T) {
	r := play(t, `error("typo")`)
	r.want("warning: test.lua:1: typo")
	r.reload(`function OnBeginMap() print("begin") end function OnRunFrame() while true do end end`)
	r.Ticks(2)
	r.want("begin", "warning: test.lua:1: overrun: more than 1000000 instructions in one call; OnRunFrame is switched off")
	r.reload(`function OnBeginMap() print("begin") end function OnRunFrame(n) print(n) end`)
	r.Ticks(1)
	r.want("3")
}
