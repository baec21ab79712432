package script_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

func TestBadArgumentsAreRefusedByName(t *testing.T) {
	for _, c := range [][2]string{
		{`Game.UseTarget(nil)`, "argument 1 of Game.UseTarget must be an entity, not nil"},
		{`Game.UseTarget(e, e.state)`, "argument 2 of Game.UseTarget must be an entity, not a userdata"},
		{`Game.GetEntityForLuaName({})`, "argument 1 of Game.GetEntityForLuaName must be a string, not a table"},
		{`Game.SignalOut(e, e, e, "X", {n = 0/0})`, "n must be true, false, a string or a finite number, not nan"},
		{`Game.SignalOut(e, e, e, "X", {1})`, "each key of the table must be a string, not 1"},
		{`Game.SignalOut(e, e, e, "X", {s = ("x"):rep(5000)})`, "Game.SignalOut takes a table of at most 64 keys and 4096 bytes"},
		{`Game.Spawn{classname = print}`, "classname must be a string, not a function"},
		{`Timer.After(1/0, print)`, "argument 1 of Timer.After must be a number from -1000000 to 1000000, not inf"},
		{`Timer.Every(1, "f")`, `argument 2 of Timer.Every must be a function, not "f"`},
		{`Media.Sound(e, 0, 77)`, "argument 3 of Media.Sound must be 0 or from Media.PrecacheSound, not 77"},
		{`e.state.modelIndex2 = 77`, "modelIndex2 must be 0 or from Media.PrecacheModel, not 77"},
		{`e.origin = {1, 2, 1e9}`, "origin must be three numbers x, y and z within ±131072, not a table"},
		{`e.velocity = {0/0, 0, 0}`, "velocity must be three numbers x, y and z within ±16384, not a table"},
		{`e.targetName = ("x"):rep(256)`, `targetName must be at most 255 bytes long, not "` + strings.Repeat("x", 40) + `"`},
		{`e.number = 1`, "number can only be read"},
		{`e.mine = 1`, `an entity has no property "mine"; keep your own in a table, with the entity as key`},
		{`e.SetHealth(5)`, "argument 1 of SetHealth must be an entity, not 5"},
		{`e:SetModel("*99")`, "the map has no model *99"},
		{`world.origin = {1, 1, 1}`, "the world stays as it is"},
		{`world:SetModel("")`, "the world stays as it is"},
		{`player:MoveTo({1, 1, 1}, 1)`, "player (entity 1 at 0 0 36) is moved by physics: set its velocity or its origin"},
		{`assert(not player:Remove() and not world:Remove() and player.valid and world.valid) error("both stay")`, "both stay"},
	} {
		play(t, `local e, world, player = the("r"), Game.GetEntitiesForClassName("worldspawn")[1], Game.GetEntitiesForClassName("player")[1]`+"\n"+c[0],
			relay("r")).want("warning: test.lua:2: " + c[1])
	}
}

func TestAnErrorIsReportedOnceAndPlayGoesOn(t *testing.T) {
	r := play(t, `
		function OnRunFrame(n) if n == 50 then print("still called") end error("frame " .. n) end
		function OnEndServerFrame() error({}) end`)
	r.Ticks(60)
	r.want("warning: test.lua:2: frame 1", "warning: test.lua:3: error with a table value", "still called")
}

func TestACallbackThatIsNoFunctionIsNamedOnce(t *testing.T) {
	r := play(t, `OnRunFrame, a_Use = 5, {}`, relay("a"))
	r.Ticks(2)
	r.Trigger("a")
	r.want("warning: test.lua: OnRunFrame is a number, not a function", "warning: test.lua: a_Use is a table, not a function")
}

func TestOnlyTheCallbackThatOverrunsIsSwitchedOff(t *testing.T) {
	const instructions = "overrun: more than 1000000 instructions in one call; "
	r := play(t, `
		function stuck_Use() while true do pcall(function() while true do end end) end end
		function caller_Use() Game.UseTarget(the("stuck")) print("caller") end
		function cheap_Use() for i = 1, 2000 do end calls = (calls or 0) + 1 end
		function flood_Use() local e = the("cheap") while true do Game.UseTarget(e) end end
		function OnExitMap() calls = 0 Game.UseTarget(the("cheap")) print(calls) end
		for i = 1, 3 do Timer.Every(0, function() local s = "x" while true do s = s .. s end end) end
		Timer.After(0.1, function() print("timer") end)`, relay("stuck"), relay("caller"), relay("cheap"), relay("flood"))
	r.Trigger("caller")
	r.Trigger("caller")
	r.want("warning: test.lua:2: "+instructions+"stuck_Use is switched off", "caller")
	r.Trigger("flood")
	r.host.ExitMap()
	r.want("warning: test.lua:4: "+instructions+"flood_Use is switched off", "1")
	r.Run(0.1)
	r.want("warning: test.lua:7: overrun: a string of more than 64 KiB; the timer at test.lua:7 is switched off", "timer")
}

func TestASteadyBurdenIsSwitchedOff(t *testing.T) {
	r := play(t, `
		local frames = 0
		function OnRunFrame() for i = 1, 900000 do end end
		function OnEndServerFrame() frames = frames + 1 end
		function OnExitMap() print(frames) end`)
	r.Ticks(3)
	r.want()
	for _, r := range []*rig{r.restored(), r} {
		r.Ticks(2) // 5 × 900,000 less 4 × 250,000 is within 4,000,000
		r.want()
		r.Ticks(5)
		r.host.ExitMap()
		r.want("warning: test.lua:3: overrun: more than 250000 instructions a tick for too long; OnRunFrame is switched off", "10")
	}
}

// Each of these would stall the server, or fill its memory or its log, if nothing stopped it.
func TestRunawayScriptsAreStopped(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"spawning":           {`function OnRunFrame() while true do Game.Spawn{classname = "trigger_relay"} end end`, "OnRunFrame is switched off"},
		"spawning in turn":   {`function EntitySpawn() Game.Spawn{classname = "trigger_relay"} end`, "stack overflow; EntitySpawn is switched off"},
		"a full pool":        {`function OnRunFrame() for i = 1, 50 do Game.Spawn{classname = "trigger_relay"} end end`, "test.lua:1: nothing is spawned"},
		"signals in turn":    {`function r_OnSignalIn(e) ping(e) ping(e) end function OnRunFrame() ping(the("r")) end`, "r_OnSignalIn is switched off"},
		"signals that breed": {`function r_OnSignalIn(e) ping(e) ping(e) end the("r").delay = 0.01 ping(the("r"))`, "r_OnSignalIn is switched off"},
		"timers that breed":  {`function f() Timer.After(0, f) Timer.After(0, f) end f()`, "4096 timers are running already"},
		"heavy timers":       {`for i = 1, 500 do Timer.Every(0, function() for i = 1, 500000 do end end) end`, "the timer at test.lua:1 is switched off"},
		"new callbacks": {
			`function OnRunFrame(n) local e = the("r") e.luaName = n _G[n .. "_Use"] = function() ("x"):rep(1e6) end Game.UseTarget(e) end`,
			"16 callbacks have overrun, so the whole script is switched off",
		},
		"prints":   {`function OnRunFrame() for i = 1, 50 do print(("x"):rep(1000)) end end`, "some are dropped"},
		"warnings": {`function OnRunFrame(n) for i = 1, 20 do Game.Spawn{classname = "trigger_relay", [n .. "x" .. i] = 1}:Remove() end end`, "some are dropped"},
		"errors":   {`function r_Use() error(math.random(1e6) .. ".lua:1: ", 0) end function OnRunFrame() for i = 1, 9 do Game.UseTarget(the("r")) end end`, "no more are shown"},
		"sounds":   {`function OnRunFrame(n) for i = 1, 9999 do Media.PrecacheSound(i) end end`, "OnRunFrame is switched off"},
		"modules":  {`function OnRunFrame(n) for i = 1, 10 do require("m" .. n * 10 + i) end end`, "may load 256 files"},
	} {
		t.Run(name, func(t *testing.T) {
			r := prepare(t)
			r.Game = gametest.Setup{Rules: game.Rules{MaxEntities: 1000}}.Start(t, relay("r"))
			for i := range 500 {
				r.write(fmt.Sprint("m", i), "")
			}
			r.start(`local function ping(e) Game.SignalOut(e, e, e, "Ping") end ` + c.text)
			r.Run(1)
			if log := strings.Join(r.output(), "\n"); !strings.Contains(log, c.want) || len(log) > 40<<10 {
				t.Errorf("want %q in a short log, got %d bytes:\n%.600s", c.want, len(log), log)
			}
		})
	}
}

func TestACrowdIsRefused(t *testing.T) {
	r := play(t, `
		for i = 1, 100 do Game.Spawn{classname = "misc_explobox", origin = {300, 300, 1}} Game.Spawn{classname = "info_notnull"} end
		for i = 1, 40 do Game.Spawn{classname = "misc_explobox", origin = {i * 40 - 900, -300, 1}} end
		print(#Game.GetEntitiesForClassName("misc_explobox"), #Game.GetEntitiesForClassName("info_notnull"))`)
	if lines := r.output(); !slices.Contains(lines, "72 100") || !strings.Contains(strings.Join(lines, ""), "32 of its class are in its place") {
		t.Errorf("the log has %q", lines)
	}
}

func TestPlayersAreNotFlooded(t *testing.T) {
	r := play(t, `
		local sound, line = Media.PrecacheSound("a.wav"), ("x"):rep(5000)
		function OnRunFrame() for i = 1, 100 do Game.Print(0, line) Media.Sound(the("r"), 0, sound) end end`, relay("r"))
	r.Ticks(40)
	if bytes, sounds := len(strings.Join(r.Prints, "")), r.Heard("a.wav"); bytes < 32<<10 || bytes > 32<<10+40*512 || sounds != 40*32 {
		t.Errorf("a second brings %d bytes and %d sounds", bytes, sounds)
	}
}

// Every function and property gets odd values, on entities of every class, and the world must stay sound.
func TestOddCallsLeaveASoundWorld(t *testing.T) {
	things := []gametest.Thing{point("worldspawn"), point("path_corner", "targetname", "x", "target", "x", "origin", "0 0 99")}
	for i, class := range game.Classes() {
		keys := []string{"origin", fmt.Sprint(i%8*200-800, i/8*200-800, 50), "luaName", "any", "targetname", fmt.Sprint("n", i), "target", "x"}
		if class.Brushes {
			things = append(things, brush(class.Names[0], vec{-9, -9, -9}, vec{9, 9, 9}, keys...))
		} else if !class.Internal && class.Names[0] != "worldspawn" {
			things = append(things, point(class.Names[0], keys...))
		}
	}
	r := play(t, `
		local all = Game.GetEntitiesForLuaName("any")
		all[#all + 1], all[#all + 2] = Game.GetEntitiesForClassName("player")[1], Game.GetEntitiesForClassName("worldspawn")[1]
		local odd = {0, 1, 2, -1, 0.5, 255, 1e6, 1e9, -1e9, 1e300, 1/0, 0/0, "", "x", "*1", "*0", "a.md2", "Open", "Toggle", "\255", true, false, print, {},
			{0, 0, 0}, {9, 9, 99}, {16384, -16384, 16384}, {131072, 131072, -131072}, {1e-30, 0, 0}, {classname = "func_door", model = "*1"}}
		local properties = {"targetName", "target", "wait", "delay", "useTargetFlags", "health", "takesDamage", "origin", "angles", "velocity"}
		local states = {"frame", "effects", "renderFx", "modelIndex", "modelIndex3", "sound", "event"}
		local e = all[1]
		local calls = {e.GetKey, e.Damage, e.SetHealth, e.SetModel, e.ThinkIn, e.MoveTo, e.TurnTo, e.Stop, e.MoveTo, e.TurnTo,
			function(e, ...) Game.UseTarget(e, all[1], e, ...) end, function(e, ...) Game.SignalOut(e, e, e, ...) end}
		for _, library in ipairs{Game, Core, Media} do for _, f in pairs(library) do calls[#calls + 1] = f end end
		local function any(list) return list[math.random(#list)] end
		local function try(...)
			local ok, problem = pcall(...)
			if not ok and problem:find("internal") then print(problem) end
		end
		function OnRunFrame()
			for i = 1, 25 do
				try(any(calls), any(all), any(odd), any(odd), any(odd))
				try(any(calls), any(odd), any(odd))
				try(function() any(all)[any(properties)] = any(odd) end)
				try(function() any(all).state[any(states)] = any(odd) end)
			end
		end`, things...)
	for range 200 {
		r.Ticks(1)
		for actor := range r.All() {
			s := &actor.Core().State
			if sum := s.Origin.Add(s.Angles).Add(s.Velocity).Len(); !(sum < 1e9) || !sharedgame.InWorld(s.Origin) {
				t.Fatalf("at tick %d %v has %+v", r.Tick, actor.Core(), *s)
			}
		}
	}
	if bad := slices.DeleteFunc(r.output(), func(line string) bool {
		return !strings.Contains(line, ".lua") || strings.Contains(line, "nothing is spawned")
	}); len(bad) > 0 {
		t.Errorf("the script has failed: %q", bad)
	}
	r.restored().Ticks(1)
}
