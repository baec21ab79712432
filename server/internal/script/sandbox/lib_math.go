package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

func (m *Machine) openMath() {
	// The library's own functions are pure and take constant time, but for the two replaced below.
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
	library := m.standardLibrary("math", functions)
	library.RawSetString("huge", lua.LNumber(math.Inf(1)))
	library.RawSetString("pi", lua.LNumber(math.Pi))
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
