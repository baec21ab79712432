package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"
)

// The answers are those of the Lua reference manual.
func TestLanguage(t *testing.T) {
	for _, c := range [][2]string{
		{`print("a" .. 1 .. "b" .. 2.5, 0.1 + 0.2, 1e100, 2^53, 1/0, -1/0)`, "a1b2.5 0.3 1e+100 9007199254740992 inf -inf"},
		{`local function f(a, s) local k = "!" s = s .. a s = #s .. s .. k return s, a, k end print(f("x", "y"))`, "2yx! x !"},
		{`print(pcall(error, "undo stack overflow", 0)) print(pcall(assert, false, "my stack overflow"))`, "false undo stack overflow false my stack overflow"},
		{`local function f(t) t = {t} return t end print(f(4)[1])`, "4"},
		{`local function two() return 1, 2 end print("a" .. two(), #{two()}, #{two(), two()}, #{(two())})`, "a1 2 3 1"},
		{`local function f(...) local a, b = ... return select("#", ...), a .. ..., (...), ... end print(f(1, nil))`, "2 11 1 1 nil"},
		{`local a, b = 1, 2 a, b = b, a local t = {1, 2} t[1], t[2] = t[2], t[1] print(a, b, t[1], t[2])`, "2 1 2 1"},
		{`local i, t = 3, {} i, t[i] = i + 1, 20 x, t.y, z = unpack{5, 6} print(i, t[3], x, t.y, z)`, "4 20 5 6 nil"},
		{`local t = {a = {}} function t.a:f(x) return self == t.a, x end function t.g(x) return x end print(t.g(1), t.a:f(2))`, "1 true 2"},
		{`local function f(n) return n < 2 and 1 or n * f(n - 1) end print(f(5))`, "120"},
		{`local type = function(v) return "a " .. type(v) end print(type(1))`, "a number"},
		{`local fs = {} for i = 1, 3 do fs[i] = function() return i end end print(fs[1](), fs[3]())`, "1 3"},
		{`for i = 1, 3 do if i == 2 then goto skip end print(i) ::skip:: end`, "1 3"},
		{`local n = 0 local function up() n = n + 1 end pcall(error) Host.Call(error) up() print(n)`, "1"},
		{`local t = setmetatable({}, {__concat = function(a, b) return "<" .. type(a) .. type(b) end, __len = function() return 7 end,
			__add = function() return 9 end, __newindex = function(t, k, v) rawset(t, k, v * 2) end})
			t.x = 2 t.x = t.x + 1 print("a" .. t .. "b" .. "c", #t, t.x, "1" + t)`, "a<tablestring 7 5 9"},
		{`print("10" + 1, -"2", "0x10" * "2", "-1" % 3, tonumber("1e2"), tonumber("010"), tonumber("z", 36), tonumber("inf"))`, "11 -2 32 2 100 10 35 nil"},
		{`print("\x41\u{e9}\65\\x41", '\x31\z  2', [[\x41]], [==[]]"\q]==]) -- it's "\q"`, `AéA\x41 12 \x41 ]]"\q`},
		{"\ufeffprint(#[[a\r\nb]], #'a\\\r\nb')\r\n--[[ ' \r\n ]] print('\\x41')", "3 3 A"},
		{`print(pcall(error, "100%d")) print(pcall(math.max, 1, 2)) print(xpcall(function() error({7}) end, function(e) return e[1] end))`, "false 100%d true 2 false 7"},
		{"local function f() error('x', 2) end\nprint(pcall(function() f() end))", "false maps/scripts/map.lua:2: x"},
		{`print(math.log(8, 2), math.floor(math.log(1e15, 10)), math.floor(math.log10(1e15)), math.log(81, 3), math.log(1), math.log(0, 10))`, "3 15 15 4 0 -inf"},
		{`print(math.deg(math.atan(1, -1)), math.deg(math.atan(1)))`, "135 45"},
		{"#!/usr/bin/env lua\nprint(pcall(function() error('x') end))", "false maps/scripts/map.lua:2: x"},
		{`print(select(-1, 1, 2), math.tointeger(3.0), math.tointeger(3.5), table.unpack({1, 2, 3}, 2))`, "2 3 nil 2 3"},
		{`local t = {3, 1} table.insert(t, 2) table.insert(t, 1, 9) print(table.remove(t, 2), table.concat(t, ","))
			table.sort(t) print(unpack(t)) table.sort(t, function(a, b) return a > b end) print(unpack(t))`, "3 9,1,2 1 2 9 9 2 1"},
		{`local t, n = {}, 0 for i = 1, 10000 do t[#t + 1] = i end for _ in ipairs(t) do n = n + 1 end print(#t, n, table.remove(t), #t)`, "10000 10000 10000 9999"},
		{`local t = {[6e7] = 1} t[5e7] = 2 print(#t, table.maxn(t), t[5e7])`, "0 60000000 2"},
		{`local t = {` + strings.Repeat(`{1}, "a" .. 1, `, 60) + `k = {2}} print(#t, t[119][1], t[120], t.k[1])`, "120 1 a1 2"},
		{`local function two() return 1, 2 end local t = {` + strings.Repeat("7, ", 50) + `two()} print(#t, t[1], t[50], t[52], #{1, k = two()})`, "52 7 7 2 1"},
		{`local t = {` + strings.Repeat("7, ", 50) + `k = {}, [{}] = 1} print(#t, t[1], t[50], type(t.k))`, "50 7 7 table"},
		{`local x = 1 x = (tonumber("5") or 6) and x + 1 print(x)`, "2"},
		{`for i = 1, 3 do if i == 2 then local v = i * 5 function get() return v end break end end local a, b, c, d, e, f = 0, 0, 0, 0, 0, 0 print(get())`, "10"},
		{`local n = 0 while true do local v = n n = n + 1 if n == 2 then break end function get() return v end end local a, b = 7, 7 print(get())`, "0"},
		{`local fs, n = {}, 0 repeat local v = n n = n + 1 fs[n] = function() return v end until v == 2 print(fs[1](), fs[3]())`, "0 2"},
		{`local fs = {} for k, v in pairs{5, 6} do fs[k] = function() return v end if k == 2 then break end end local a, b, c, d, e = 0, 0, 0, 0, 0 print(fs[1](), fs[2]())`, "5 6"},
		{`local n = 0 local function up() n = n + 1 end for i = 1, 3 do if i == 2 then goto continue end local x = i up() ::continue:: end print(n)`, "2"},
		{`local fs, i = {}, 1 ::top:: do local v = i fs[i] = function() return v + i end i = i + 1 if i < 3 then goto top end end print(fs[1](), fs[2]())`, "4 5"},
		{`local i = 0 repeat i = i + 1 local done = i > 2 if i == 1 then goto continue end print(i) ::continue:: until done`, "2 3"},
		{`do local a, b, c = 1, 2, 3 end for k, v in next, {5} do print(k, v) end for k in next, {5, 6}, 1 do print(k) end`, "1 5 2"},
		{`for _, v in ipairs{5, 6} do if false then print(0) end print(v) end for _ in pairs{1} do break end print("end")`, "5 6 end"},
		{`local n = 0 while true do if nil then print(0) end n = n + 1 if n > 2 then break end end repeat if not true then n = 0 end n = n + 1 until n > 5 print(n)`, "6"},
		{`local n = 0 while false and n or n < 3 do n = n + 1 end print(n)`, "3"},
		{`local function f(...) local a, b, c = 1, 2, 3 a = (...) return a, b, c end print(f(7, 8))`, "7 2 3"},
		{`arg = 5 local function f(...) return arg end local function g(arg, ...) return arg end print(f(1), g(2))`, "5 2"},
		{`for i = "1", "3", "2" do print(i) end`, "1 3"},
		{`print(0010, 1e400, 0x10000000000000000 == 2^64, math.floor("010"), ("%.1f"):format("010"), tonumber("0xff", 16), (pcall(math.abs, "1_0")))`, "10 inf true 10 10.0 255 false"},
		{`local t = setmetatable({}, {__mod = function() return 4 end}) print(-5 % 3, 5.5 % -2, 6 % -3, t % 1, "1" % t, math.mod(-5, 3), math.modf(1/0))`, "1 -0.5 0 4 4 -2 inf 0"},
		{`local a, b = 48, 18 while b ~= 0 do a, b = b, a % b end print(a, ("%.1f"):format(-a % 3))`, "6 0.0"},
		{`print(math.max(1, 3, 2), math.min(2, 1, 3), math.ldexp(1, 3), math.pow(2, 10), math.rad(180) == math.pi, math.ceil(1.5), math.frexp(8))`, "3 1 8 1024 true 2 0.5 4"},
		{`local t = {1, 2, z = 1, a = 2, [true] = 3} for k in pairs(t) do print(k) t[k] = nil end print(next(t))`, "1 2 z a true nil"},
		{`local t = {} print(t, print, t, {}, Host.Thing(5), Host.Thing(5) == Host.Thing(5), getmetatable(""))`, "table: 1 function: 2 table: 1 table: 3 thing: 5 true false"},
		{`print(pcall(function() return x[{}] end))`, "false maps/scripts/map.lua:1: attempt to index a non-table object(nil) with a table as key"},
		{`print(("%5.2f|%-3d|%03d|%x|%s|%.2s|%q|%c|%g|%%"):format(1.234, 7, 5, 255, nil, "abc", 'a"', 65, 1e20))`, ` 1.23|7  |005|ff|nil|ab|"a\""|A|1e+20|%`},
		{`local s = "Hello" print(s:sub(2, -2), s:upper(), s:lower(), s:reverse(), s:rep(2, "-"), s:len(), string.char(s:byte(1, 2)))`, "ell HELLO hello olleH Hello-Hello 5 He"},
		{`print(("a.b"):find(".", 1, true)) print(("key = 12"):find("(%a+)%s*=%s*(%d+)$")) print(("ab"):find("^b"))`, "2 2 1 8 key 12 nil"},
		{`print(("f(a(b))c"):match("%b()"), ("  a b "):match("^%s*(.-)%s*$"), ("x]-"):match("[]-]+"), ("flaaap"):match("()aa()"))`, "(a(b)) a b ]- 3 5"},
		{`print(([[a "b" c]]):match("([\"'])(.-)%1")) print(("THE (quick) fox"):gsub("%f[%a]%l+", "x"), ("ab1"):match("[^%d]?b%S"))`, `" b THE (x) x ab1`},
		{`print(("hello world"):gsub("(%w+) (%w+)", "%2 %1 %0")) print(("abc"):gsub("", "-")) print(("aaa"):gsub("a", "b", 2))`, "world hello hello world 1 -a-b-c- 4 bba 2"},
		{`print(("$a $b"):gsub("%$(%w)", {a = 1})) print(("ab"):gsub(".", string.upper))`, "1 $b 2 AB 2"},
		{`for k, v in ("a=1, b=2"):gmatch("(%w+)=(%w+)") do print(k, v) end`, "a 1 b 2"},
		{`print(io, os, debug, coroutine, load, loadstring, dofile, loadfile, string.dump, setfenv, package.loadlib, collectgarbage)`, strings.TrimSpace(strings.Repeat("nil ", 12))},
	} {
		newRig(t).expect(c[0], c[1])
	}
}

func TestErrorsNameFileAndLine(t *testing.T) {
	var constants strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&constants, "x = %d ", i)
	}
	var outer, inner []string
	for i := range 130 {
		outer, inner = append(outer, fmt.Sprint("a", i)), append(inner, fmt.Sprint("b", i))
	}
	a, b := strings.Join(outer, ","), strings.Join(inner, ",")
	for text, cause := range map[string]string{
		fmt.Sprintf("local %s function f() local %s return function() g(%[1]s) g(%[2]s) end end", a, b): "at most 255 locals",
		strings.Repeat("f(function() end) ", 4097):                                                      "at most 4096 functions",
		`x = 1e+;`: "malformed number", `for i = 1, "x" do end`: "must be a number", `x = 1 % {}`: "arithmetic",
		constants.String(): "too many different constants",
		`x = = 1`:          "syntax error", `if x then`: "end of the file", `x = "\q"`: "invalid escape", `x = "\u{110000}"`: "invalid escape",
		`x = "\300"`: "invalid escape", `break`: "no loop", "x =\u00a01": "U+00A0", `print("é", “a”)`: "U+201C '“'", "@": "U+0040", `x = "\0\xffhook\0"`: "reserved",
		`x = "open`: "unterminated string", `tostring(typo(tostring(1)))`: "call 'typo', which", `return math.typo()`: "call 'typo', which",
		`s:typo(s:len())`: "call 'typo', which", `({})[1]()`: noFunction, `for _ in 5 do end`: noFunction,
		`x.y = 1`: "set 'y' in a nil", `x = "a" .. {}`: "concatenate a table", `return #x`: "length of a nil", `x = "a" + 1`: "arithmetic",
		`x = {[0/0] = 1}`: "NaN", `error({})`: "table value", `error("mine", 0)`: "mine", `assert(false, "why")`: "why",
		`Host.Panic()`: "host bug", `string.rep()`: "bad argument #1 to rep", `("a"):find("[a")`: "malformed", `("a"):find("(a")`: "unfinished",
		`("%999d"):format(1)`: "invalid conversion", `require("none")`: "not found", `require("../../secret")`: "no script's name",
		`require([[..\..\secret]])`: "no script's name", `require("/secret")`: "no script's name", `require("c:secret")`: "no script's name",
		"x = " + strings.Repeat("{", 100_000) + strings.Repeat("}", 100_000): "nested",
		"x = 1" + strings.Repeat("+x", 100_000):                              "nested",
		strings.Repeat("do ", 30_000) + strings.Repeat("end ", 30_000):       "nested",
		strings.Repeat("n", 256) + " = 1":                                    "a name",
	} {
		r := newRig(t)
		r.files["secret.lua"] = &fstest.MapFile{}
		err := r.try("-- one\r\nlocal s = 'two';\r\n" + text + "\r\n")
		if err == nil || !strings.HasPrefix(err.Error(), "maps/scripts/map.lua:3: ") || !strings.Contains(err.Error(), cause) || IsOverrun(err) {
			t.Errorf("%.40s: got %v, want %q at line 3", text, err, cause)
		}
		r.expect(`print(1)`, "1")
	}
	if err := newRig(t).try(strings.Repeat(" ", 256<<10+1)); err == nil || !strings.Contains(err.Error(), "map.lua: a script may have at most") {
		t.Errorf("a huge script gave %v", err)
	}
	if err := newRig(t).try("\x1bLuaT\x00\x19\x93"); err == nil || !strings.Contains(err.Error(), "map.lua: it is bytecode") {
		t.Errorf("bytecode gave %v", err)
	}
	if err := newRig(t).Run("absent"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("an absent script gave %v", err)
	}
}

func TestClosuresOutliveAHostPanic(t *testing.T) {
	newRig(t).expect(`pcall(function() local v = 5 function get() return v end Host.Panic() end) print(pcall(get))`, "true 5")
}

func TestRandomIsTheHosts(t *testing.T) {
	want := rand.New(rand.NewPCG(1, 2))
	newRig(t).expect(`math.randomseed(4) print(math.random(1000), math.random(-5, 500))`, fmt.Sprint(1+want.IntN(1000), want.IntN(506)-5))
}

func TestRequireRunsAModuleOnce(t *testing.T) {
	r := newRig(t)
	r.write("a/b", `print("loading", ...) return {}`)
	r.expect(`print(require([[A\B]]) == require("a/b"))`, "loading a/b true")
}
