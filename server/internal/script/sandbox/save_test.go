package sandbox

import (
	"bytes"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
	"pgregory.net/rapid"
)

const richState = `
	print("top level")
	local count = 10
	function up() count = count + 1 end
	function get() return count end
	ring = setmetatable({bytes = "\xff\0", zero = math.ceil(-0.5)}, {__index = function(_, k) return k .. "?" end})
	ring.self, ring[ring], ring[Host.Thing(3)], ring[up] = ring, 1, "three", Host.Thing
	words = ("a b c"):gmatch("%a") words()
	timer = Host.Hold(function() return count * 2 end)
	order = {a = 1, b = 2, c = 3} order.a = nil
	label = tostring(order)
	function string.twice(s) return s .. s end
	string = nil`

func TestRestoreKeepsEverything(t *testing.T) {
	r := newRig(t)
	r.write("module", `return {}`)
	r.run(richState + ` module = require("module")`)
	r = r.restored()
	if r.output.Len() > 0 {
		t.Errorf("restoring printed %q", r.output.String())
	}
	r.expect(`up() print(get(), Host.Held(timer)(), Host.Hold(1) ~= timer)`, "11 22 true")
	r.expect(`print(ring.self == ring, ring[ring], ring.x, ring.bytes == "\255\0", 1 / ring.zero)`, "true 1 x? true -inf")
	r.expect(`print(ring[Host.Thing(3)], ring[up] == Host.Thing, ring[up](4).id, words(), words(), words())`, "three true 4 b c nil")
	r.expect(`print(next(order, "a")) order.a = 4 for k in pairs(order) do print(k) end`, "b 2 a b c")
	r.expect(`print(tostring(order) == label, tostring({}) == label, ("a"):twice(), require("module") == module, _G.up == up)`, "true false aa true true")
}

func TestOldAndReloadedFunctionsAreSavedTogether(t *testing.T) {
	r := newRig(t)
	r.run(`function old() error("old") end`)
	r.run("\n" + `function new() error("new") end`)
	r.restored().expect(`print(select(2, pcall(old)), select(2, pcall(new)))`, "maps/scripts/map.lua:1: old maps/scripts/map.lua:2: new")
}

func TestLongChainsAreSaved(t *testing.T) {
	r := newRig(t)
	r.run(`for i = 1, 20000 do chain = {chain} end`)
	r.restored().expect(`local n = 0 while chain do n, chain = n + 1, chain[1] end print(n)`, "20000")
}

func TestSaveRefusesWhatItCannotName(t *testing.T) {
	for _, value := range []lua.LValue{goFunction(nil), &lua.LUserData{Value: 1}} {
		r := newRig(t)
		r.SetGlobal("stranger", value)
		if _, err := r.Save(); err == nil {
			t.Errorf("a foreign %s was saved", value.Type())
		}
	}
}

const playground = `
	local tables, cursor = {{}, {}, {}}, nil
	local function pick(n)
		local kinds = {n, n + 0.5, "k" .. n, Host.Thing(n), tables[n % 3 + 1], n + 8185, n % 2 == 0}
		return kinds[math.random(#kinds)]
	end
	local moves = {
		function(t, n) for i = 0, n do t[pick(i)] = pick(n) end end,
		function(t, n) for k in pairs(t) do if math.random(12) <= n then t[k] = nil end end end,
		function(t, n) table.insert(t, pick(n)) end,
		function(t, n) print(table.remove(t, n)) end,
		function(t, n) local c = n t.f, t.g = function() c = c + 1 return c end, function() return c end end,
		function(t, n) print(t.f(), t.g()) end,
		function(t, n) setmetatable(t, {__index = tables[n % 3 + 1]}) end,
		function(t, n) print(Host.Hold(t.f), Host.Held(n + 1)) end,
		function(t, n) cursor = next(tables[1], cursor) print(cursor) end,
		function(t, n) tables[n % 3 + 1] = {n, nil, t, x = t.x} end,
	}
	function step(move, n)
		local t = tables[math.random(3)]
		print(pcall(moves[move], t, n))
		for k, v in pairs(t) do print(k, v, #t) end
	end`

func TestRestoredMachineContinuesAsTheOriginal(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		original, twin := newRig(t), newRig(t)
		original.run(playground)
		twin.run(playground)
		for range rapid.IntRange(1, 40).Draw(rt, "steps") {
			if rapid.IntRange(0, 9).Draw(rt, "save") == 0 {
				twin = twin.restored()
			}
			move, n := rapid.IntRange(1, 10).Draw(rt, "move"), rapid.IntRange(0, 12).Draw(rt, "n")
			for _, r := range []*rig{original, twin} {
				r.output.Reset()
				if _, err := r.Call(r.Global("step"), lua.LNumber(move), lua.LNumber(n)); err != nil {
					rt.Fatal(err)
				}
			}
			if got, want := twin.output.String(), original.output.String(); got != want {
				rt.Fatalf("got\n%s\nwant\n%s", got, want)
			}
			if twin.meter.instructions != original.meter.instructions {
				rt.Fatalf("%d instructions left, want %d", twin.meter.instructions, original.meter.instructions)
			}
		}
		if !bytes.Equal(twin.encode(), original.encode()) {
			rt.Fatal("the final snapshots differ")
		}
	})
}

func TestCorruptSnapshotsAreRefused(t *testing.T) {
	r := newRig(t)
	r.run(richState)
	for cause, damage := range map[string]func(*Snapshot){
		"globals are missing":   func(s *Snapshot) { s.Tables = nil },
		"no value":              func(s *Snapshot) { s.Upvalues[0] = Value{Kind: 99} },
		"no upvalue":            func(s *Snapshot) { s.Upvalues = nil },
		"no function":           func(s *Snapshot) { s.Sources[0].Text = "" },
		"map.lua:1":             func(s *Snapshot) { s.Sources[0].Text = "(" },
		"unknown kind":          func(s *Snapshot) { s.Handles[0].Kind = "other" },
		"unknown host function": func(s *Snapshot) { s.Closures[0].Host = "os.exit" },
		"key 1 is invalid":      func(s *Snapshot) { s.Tables[0].Keys[1] = s.Tables[0].Keys[0] },
		"metatable":             func(s *Snapshot) { s.Tables[0].Metatable = Value{kindBool, 1} },
		"never given":           func(s *Snapshot) { s.LastRef = 0 },
	} {
		snapshot, err := r.Save()
		if err != nil {
			t.Fatal(err)
		}
		damage(snapshot)
		if err := r.Restore(snapshot); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
		r.expect(`print(get())`, "10")
	}
}

func FuzzRestore(f *testing.F) {
	seed := newRig(f)
	seed.run(richState)
	f.Add(seed.encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		r := newRig(t)
		if r.decode(data) != nil {
			r.expect(`print(1)`, "1")
			return
		}
		for _, name := range []string{"up", "words"} {
			_, _ = r.Call(r.Global(name))
		}
		r.census()
		_, _ = r.Save()
	})
}

func FuzzRun(f *testing.F) {
	f.Add(richState)
	f.Add(playground + ` step(1, 5) step(2, 5)`)
	f.Add(`print(("a(b)"):gsub("%f[%w](.-)%b()[^%]]?", "%1"), ("%5s%d"):format(1, 2))`)
	f.Fuzz(func(t *testing.T, text string) {
		r := newRig(t)
		if err := r.try(text); err != nil && strings.Contains(err.Error(), "runtime error") {
			t.Error(err)
		}
		r.restored()
	})
}

// typicalRig has about the state of a large map script: 100 functions and 200 small tables.
func typicalRig(b *testing.B) *rig {
	r := newRig(b)
	r.run(`mapStates = {} ` + strings.Repeat(`do local n = #mapStates + 1
		mapStates[n] = {door = Host.Thing(n), open = false, name = "door" .. n, times = {1, 2, 3}}
		_G["door" .. n] = function(self, signal) if signal == "OnOpened" then mapStates[n].open = true end end end
	`, 100))
	return r
}

func BenchmarkSave(b *testing.B) {
	r := typicalRig(b)
	for b.Loop() {
		r.encode()
	}
}

func BenchmarkRestore(b *testing.B) {
	r := typicalRig(b)
	data := r.encode()
	for b.Loop() {
		if err := r.decode(data); err != nil {
			b.Fatal(err)
		}
	}
}
