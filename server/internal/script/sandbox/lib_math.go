package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

func (m *Machine) openMath() {
	// The library's own functions are pure and take constant time, but for the random ones.
	stock := lua.NewState(lua.Options{SkipOpenLibs: true, CallStackSize: 1, RegistrySize: 128})
	lua.OpenMath(stock)
	functions := Functions{}
	stock.CheckTable(stock.GetTop()).ForEach(func(name, value lua.LValue) {
		if function, ok := value.(*lua.LFunction); ok {
			functions[name.String()] = function.GFunction
		}
	})
	functions["random"] = m.drawRandom
	functions["randomseed"] = func(*lua.LState) int { return 0 } // the generator is the host's
	functions["tointeger"] = func(L *lua.LState) int {
		if n, ok := AsNumber(L.CheckAny(1)); ok && isWhole(n) {
			return give(L, lua.LNumber(n))
		}
		return give(L, lua.LNil)
	}
	// Lua 5.1 would drop the second argument, and give a script of a later one a wrong answer.
	functions["log"] = logarithm
	functions["log10"] = func(L *lua.LState) int { return give(L, lua.LNumber(log10(float64(L.CheckNumber(1))))) }
	functions["atan"] = func(L *lua.LState) int {
		return give(L, lua.LNumber(math.Atan2(float64(L.CheckNumber(1)), float64(L.OptNumber(2, 1)))))
	}
	library := m.standardLibrary("math", functions)
	library.RawSetString("huge", lua.LNumber(math.Inf(1)))
	library.RawSetString("pi", lua.LNumber(math.Pi))
}

func logarithm(L *lua.LState) int {
	x := float64(L.CheckNumber(1))
	switch base := float64(L.OptNumber(2, math.E)); base {
	case 2:
		x = math.Log2(x)
	case 10:
		x = log10(x)
	default:
		x = math.Log(x) / math.Log(base)
	}
	return give(L, lua.LNumber(x))
}

// log10 is exact for powers of ten, which Go's is not: scripts count a number's digits with it.
func log10(x float64) float64 {
	result := math.Log10(x)
	if whole := math.Round(result); math.Abs(whole) <= 308 && math.Pow10(int(whole)) == x {
		return whole
	}
	return result
}

func (m *Machine) drawRandom(L *lua.LState) int {
	if L.GetTop() == 0 {
		return give(L, lua.LNumber(m.random.Float64()))
	}
	low, high := 1, integer(L, 1)
	if L.GetTop() > 1 {
		low, high = high, integer(L, 2)
	}
	if low > high {
		L.ArgError(L.GetTop(), "interval is empty")
	}
	return give(L, lua.LNumber(low+m.random.IntN(high-low+1)))
}
