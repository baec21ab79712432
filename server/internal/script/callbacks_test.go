package script_test

import (
	"slices"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"glint/server/internal/game"
	"glint/server/internal/script"
)

func TestMapCallbacksComeInOrder(t *testing.T) {
	r := play(t, `
		print("top", the("R").className)
		for _, name in ipairs{"OnPrecacheMedia", "OnBeginMap", "OnExitMap", "OnBeginServerFrame", "OnRunFrame", "OnEndServerFrame"} do
			_G[name] = function(...) print(name, ...) OnEndServerFrame = nil end
		end
		function OnClientEnterLevel(player) print("enter", player.number, Game.GetClientNameForEntity(player)) end
		function OnClientExitLevel(player) print("exit", player.number) end
		function EntitySpawn(e) if e.targetName ~= "" then print("spawn", e.targetName) end end
		function EntityThink(e) print("think", e.className, e:ThinkIn(9)) end
		Game.Spawn{classname = "trigger_relay", targetname = "early"}:ThinkIn(0)
		Timer.After(0, function() Game.Spawn{classname = "trigger_relay", targetname = "late"} end)`, relay("r"))
	r.want("top trigger_relay", "OnPrecacheMedia", "spawn r", "spawn early", "OnBeginMap", "enter 1 player")
	r.Ticks(1)
	r.want("OnBeginServerFrame", "think worldspawn false", "think trigger_relay true", "spawn late", "OnRunFrame 1", "OnEndServerFrame")
	r.Player.Leave(r.World)
	r.host.ExitMap()
	r.want("exit 1", "OnExitMap")
}

func TestEntityCallbacksGetTheirArguments(t *testing.T) {
	r := play(t, `
		function b_Use(self, other, activator, useType, useValue)
			print(self.targetName, other.targetName, activator.number, useType, useValue)
			b_Use = function() print("replaced") end
		end
		function b_OnSignalIn(self, signaller, activator, name, arguments)
			print(self == the("b"), signaller.number, activator.number, name)
			for key, value in pairs(arguments) do print(key, type(value), value) end
		end
		function B_Use() print("wrong case") end`, relay("a", "target", "b"), relay("b"))
	r.Use(r.The("a"), game.Use{Activator: r.Player.Handle(), Type: game.UseSet, Value: -7})
	r.Trigger("b")
	r.want("b a 1 2 -7", "replaced")
	r.Send("b", "Hello", game.NumberArg("damage", 2.5), game.TextArg("word", "x"), game.BoolArg("on", false), game.Arg{Key: "none"})
	r.want("true -1 1 Hello", "damage number 2.5", "word string x", "on boolean false")
}

func TestCallsNest(t *testing.T) {
	play(t, `
		function a_OnSignalIn(self) print("a") Game.SignalOut(the("b"), self, nil, "Go", {n = 1, s = "2", b = true}) print("a again") end
		function b_OnSignalIn(_, from, _, _, arguments) print(from.luaName, arguments.n, arguments.s, arguments.b) error("in b") end
		print(Game.SignalOut(the("a"), nil, nil, "Go"))`, relay("a"), relay("b"),
	).want("a", "a 1 2 true", "warning: test.lua:3: in b", "a again", "1")
}

func TestAFailedTopLevelLeavesOnlyEntityCallbacks(t *testing.T) {
	r := play(t, "function OnRunFrame() print('frame') end function r_Use() print('used') end\nnothing()", relay("r"))
	r.Ticks(1)
	r.Trigger("r")
	r.want("warning: test.lua:2: attempt to call 'nothing', which is no function", "used")
	play(t, "\nif x return end").want("warning: test.lua:2: syntax error near 'return'")
}

func TestScriptsAsEditorsSaveThem(t *testing.T) {
	const text = "-- façade\r\nprint('é', [[a\r\nb]])\r\nerror('here')"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, form := range []string{text, "\ufeff" + text, wide} {
		r := prepare(t)
		r.files["maps/scripts/test.lua"] = &fstest.MapFile{Data: []byte(form)}
		r.host = script.Start(r.World, r.files, r.options)
		r.want("é a", "b", "warning: test.lua:4: here")
		if got := r.host.Sources()["maps/scripts/test.lua"]; !slices.Equal(got, []byte(form)) {
			t.Errorf("its source is %q", got)
		}
	}
}

func TestTimers(t *testing.T) {
	r := play(t, `
		local function say(word) return function() print(word, Core.GetWorldTime(TimeType.MILLISECONDS)) end end
		local beats, cancelled = 0
		Timer.After(0.1, function() print(Timer.Cancel(cancelled), Timer.Cancel(cancelled), Timer.Cancel(nil)) Timer.After(-1, say("next")) end)
		cancelled = Timer.After(0.1, say("cancelled"))
		Timer.After(0.1, say("once"))
		Timer.Every(0.06, function(id)
			beats = beats + 1
			say("beat")()
			if beats == 5 then Timer.Cancel(id) end
		end)`)
	r.Run(1)
	r.want("beat 75", "true false false", "once 100", "beat 125", "next 125", "beat 200", "beat 250", "beat 300")
}

const quietScript = `
	local lamp, state = the("r"), the("r").state
	function OnBeginServerFrame() return true end
	function OnRunFrame(frame) if frame < 0 or lamp.targetName ~= "r" or lamp.wait ~= 1234.5 then error("never") end end
	function OnEndServerFrame() state.frame = 3 Game.UseTarget(the("r"), lamp, nil, EntityUseTargetType.ON, 1) end
	function EntityThink(e) return e.valid end
	function r_Use() return true end
	Timer.Every(0, function() end)`

func TestAQuietScriptAllocatesNothing(t *testing.T) {
	r := play(t, quietScript, relay("r", "wait", "1234.5"), point("func_timer", "spawnflags", "1", "wait", "0.05"))
	r.Ticks(200)
	// Many runs, since the runtime fills its caches of type assertions at random times.
	if allocations := testing.AllocsPerRun(30, func() { r.Ticks(200) }); allocations != 0 {
		t.Errorf("200 ticks allocate %v times", allocations)
	}
	if r.want(); r.The("r").State.Frame != 3 {
		t.Error("the script has not run")
	}
}

func BenchmarkQuietScript(b *testing.B) {
	r := play(b, quietScript, relay("r", "wait", "1234.5"), point("func_timer", "spawnflags", "1", "wait", "0.05"))
	for b.Loop() {
		r.Step(func() {})
	}
}
