package sandbox

import (
	"errors"
	"runtime"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

const longStrings = `local s, z, t = ("a"):rep(65000), ("a"):rep(65000), {} `

var runaways = []struct {
	name, text string
	budget     Budget
}{
	{"loop", `while true do end`, Instructions},
	{"tail calls", `local function f() return f() end f()`, Instructions},
	{"pcall", `while true do pcall(function() while true do end end) end`, Instructions},
	{"xpcall", `local function f() while true do end end xpcall(f, f)`, Instructions},
	{"errors", `while true do pcall(error) end`, Instructions},
	{"host calls", `for i = 1, 20 do Host.Call(function() for i = 1, 1e5 do end end) end`, Instructions},
	{"backtracking", `("a"):rep(40):find(("a*"):rep(20) .. "b")`, Instructions},
	{"ordering", longStrings + `for i = 1, 1e4 do t = s < z end`, Instructions},
	{"equality", longStrings + `for i = 1, 1e4 do t = s == z end`, Instructions},
	{"hashing", longStrings + `for i = 1, 1e4 do z = t[s] end`, Instructions},
	{"converting", `local s = (" "):rep(65000) .. 1 for i = 1, 1e4 do x = s + 1 end`, Instructions},
	{"remainders", `for i = 1, 1e3 do x = 1e308 % 3e-308 end`, Instructions},
	{"fmod", `for i = 1, 1e3 do math.fmod(1e308, 3e-308) end`, Instructions},
	{"hard numerals", `for i = 1, 1e3 do tonumber("4.9406564584124654e-324") end`, Instructions},
	{"long fractions", `for i = 1, 5e3 do ("%.99e"):format(5e-324) end`, Instructions},
	{"varargs", `local function f(...) for i = 1, 1e4 do rawequal(...) end end f(unpack({}, 1, 1000))`, Instructions},
	{"shifting", `local t = {} for i = 1, 5000 do table.insert(t, 1, i) end`, Instructions},
	{"sorting", `local t = {} for i = 1, 5000 do t[i] = i end for i = 1, 99 do table.sort(t, function() return true end) end`, Instructions},
	{"unpack", `unpack({}, 1, 1e300)`, Instructions},
	{"printing", `for i = 1, 1e4 do print() end`, Instructions},
	{"doubling", `local s = "x" while true do s = s .. s end`, StringLength},
	{"rep", `pcall(string.rep, "xx", 1e300)`, StringLength},
	{"gsub", longStrings + `s:gsub("a", z)`, StringLength},
	{"format", longStrings + `("%s%s"):format(s, z)`, StringLength},
	{"concat", longStrings + `table.concat({1, 2, 3}, s)`, StringLength},
	{"strings", longStrings + `for i = 1, 200 do t[i] = s .. i end`, Bytes},
	{"gaps", `for i = 1, 100 do local t = {} t[8000] = 1 end`, Bytes},
	{"constructed gaps", `for i = 1, 100 do local t = {[8000] = 1} end`, Bytes},
	{"tables", `while true do x = {next = x} end`, Bytes},
	{"closures", `local a, b, c while true do local f = a a = function() return f, b, c end end`, Bytes},
	{"recursion", `local function f() f() end pcall(f)`, Depth},
	{"nested pcalls", `local function f() pcall(f) end f()`, Depth},
	{"nested host calls", `local function f() Host.Call(f) end f()`, Depth},
	{"metamethods", `local t = {} tostring(setmetatable(t, {__tostring = tostring}))`, Depth},
	{"values", `pcall(unpack, {}, 1, 1e4)`, Depth},
	{"require", `require("map")`, Depth},
}

func TestRunawaysAreStopped(t *testing.T) {
	for _, c := range runaways {
		r := newRig(t)
		err := r.try("\n" + c.text + " escaped = true")
		failure, ok := errors.AsType[*Error](err)
		if !ok || failure.Overrun != c.budget || !IsOverrun(err) || !strings.HasPrefix(failure.Message, "maps/scripts/map.lua:2: overrun") {
			t.Errorf("%s: got %v, want %q at line 2", c.name, err, c.budget.complaint())
		}
		r.expect(`print(escaped, pcall(type, 1))`, "nil true number")
	}
}

func TestCallsAfterAnOverrunAreNotBlamed(t *testing.T) {
	r := newRig(t)
	err := r.try(`Host.Call(function() while true do end end, function() end)`)
	if !IsOverrun(err) || len(r.nested) != 2 || !IsOverrun(r.nested[0]) || !errors.Is(r.nested[1], ErrSkipped) {
		t.Errorf("outer call: %v; nested calls: %v", err, r.nested)
	}
}

func TestKeptMemoryIsBounded(t *testing.T) {
	hoard := func(r *rig) (calls int) {
		for ; calls < 100; calls++ {
			if _, err := r.Call(r.Global("grow")); err != nil {
				if failure := err.(*Error); failure.Overrun != Memory {
					t.Fatal(err)
				}
				break
			}
		}
		return calls
	}
	r := newRig(t)
	r.run(`kept = {} local s = ("x"):rep(2^15)
		function grow() for i = 1, 32 do kept[#kept + 1] = s .. i end end -- 1 MiB`)
	twin := r.restored()
	if calls, twins := hoard(r), hoard(twin); calls < 30 || calls > 36 || calls != twins {
		t.Errorf("stopped after %d MiB, and when restored after %d; want 30 to 36", calls, twins)
	}
	r.SetGlobal("kept", r.NewTable())
	if first, second := hoard(r), hoard(r); first+second < 30 {
		t.Errorf("only %d MiB could be used again", first+second)
	}
}

func TestCompiledCodeIsBounded(t *testing.T) {
	r, text := newRig(t), "local f "+strings.Repeat("f = function() end ", 4000)
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	for i, name := range []string{"a", "b", "c", "d", "e"} {
		r.write(name, text)
		if err := r.Run(name); (err != nil) != (i == 4) || err != nil && !strings.Contains(err.Error(), "e.lua: a map's scripts may have 16384 functions") {
			t.Errorf("with %d functions: %v", 4000*(i+1), err)
		}
	}
	runtime.GC()
	runtime.ReadMemStats(&after)
	if kept := int(after.HeapAlloc) - int(before.HeapAlloc); kept > MaxMemory {
		t.Errorf("their code takes %d bytes", kept)
	}
	runtime.KeepAlive(r)
}

func TestGarbageAndDeletedKeysAreNotKept(t *testing.T) {
	r := newRig(t)
	r.run(`local t, n = {}, 0 function churn() for i = 1, 5000 do t[n + 0.5] = nil n = n + 1 t[n + 0.5] = ("x"):rep(1000) end end`)
	for range 10 {
		if _, err := r.Call(r.Global("churn")); err != nil {
			t.Fatal(err)
		}
	}
	if size := len(r.encode()); size > 10_000 {
		t.Errorf("one live entry makes a snapshot of %d bytes", size)
	}
}

func TestSmallCallbacksDoNotAllocate(t *testing.T) {
	r := newRig(t)
	r.run(`state = {} function tick(frame) state.frame = frame return true end`)
	for _, name := range []string{"absent", "tick"} {
		if n := testing.AllocsPerRun(100, func() { _, _ = r.Call(r.Global(name), lua.LTrue) }); n > 0 {
			t.Errorf("calling %s allocates %v times", name, n)
		}
	}
}

func BenchmarkCall(b *testing.B) {
	r := newRig(b)
	r.run(`state = {} function tick(frame) state.frame = frame return true end`)
	for b.Loop() {
		_, _ = r.Call(r.Global("tick"), lua.LTrue)
	}
}

// BenchmarkRunaway measures how long a script can hold up the game.
func BenchmarkRunaway(b *testing.B) {
	texts := map[string]string{
		"chains": `local t = {} for i = 1, 15 do t = setmetatable({}, {__index = t}) end while true do local x = t.x end`,
	}
	for _, c := range runaways {
		texts[c.name] = c.text
	}
	for name, text := range texts {
		b.Run(name, func(b *testing.B) {
			r := newRig(b)
			for b.Loop() {
				_ = r.try(text)
			}
		})
	}
}
