package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

func (m *Machine) openMath() {
	functions := Functions{
		"atan":  func(L *lua.LState) int { return giveNumber(L, math.Atan2(m.number(L, 1), m.numberOr(L, 2, 1))) },
		"ldexp": func(L *lua.LState) int { return giveNumber(L, math.Ldexp(m.number(L, 1), m.integer(L, 2))) },
		"frexp": func(L *lua.LState) int {
			fraction, exponent := math.Frexp(m.number(L, 1))
			return give(L, lua.LNumber(fraction), lua.LNumber(exponent))
		},
		"log": m.logarithm,
		"max": m.extreme(func(a, b float64) bool { return a > b }),
		"min": m.extreme(func(a, b float64) bool { return a < b }),
		"modf": func(L *lua.LState) int {
			whole, fraction := math.Modf(m.number(L, 1))
			if math.IsInf(whole, 0) {
				fraction = 0
			}
			return give(L, lua.LNumber(whole), lua.LNumber(fraction))
		},
		"random":     m.drawRandom,
		"randomseed": func(*lua.LState) int { return 0 }, // the generator is the host's
		"tointeger": func(L *lua.LState) int {
			if n, ok := m.AsNumber(L.CheckAny(1)); ok && isWhole(n) {
				return giveNumber(L, n)
			}
			return give(L, lua.LNil)
		},
	}
	for name, f := range map[string]func(float64) float64{
		"abs": math.Abs, "ceil": math.Ceil, "floor": math.Floor, "exp": math.Exp, "log10": log10, "sqrt": math.Sqrt,
		"acos": math.Acos, "asin": math.Asin, "cos": math.Cos, "sin": math.Sin, "tan": math.Tan,
		"cosh": math.Cosh, "sinh": math.Sinh, "tanh": math.Tanh,
		"deg": func(x float64) float64 { return x * 180 / math.Pi },
		"rad": func(x float64) float64 { return x * math.Pi / 180 },
	} {
		functions[name] = func(L *lua.LState) int { return giveNumber(L, f(m.number(L, 1))) }
	}
	for name, f := range map[string]func(a, b float64) float64{"atan2": math.Atan2, "fmod": m.remainder, "mod": m.remainder, "pow": math.Pow} {
		functions[name] = func(L *lua.LState) int { return giveNumber(L, f(m.number(L, 1), m.number(L, 2))) }
	}
	library := m.standardLibrary("math", functions)
	library.RawSetString("huge", lua.LNumber(math.Inf(1)))
	library.RawSetString("pi", lua.LNumber(math.Pi))
}

func giveNumber(L *lua.LState, n float64) int { return give(L, lua.LNumber(n)) }

func (m *Machine) extreme(beats func(a, b float64) bool) lua.LGFunction {
	return func(L *lua.LState) int {
		best := m.number(L, 1)
		for i := 2; i <= L.GetTop(); i++ {
			if n := m.number(L, i); beats(n, best) {
				best = n
			}
		}
		return giveNumber(L, best)
	}
}

// logarithm takes a base, as atan takes an x: Lua 5.1 would drop it, and give a script of a later one a wrong answer.
func (m *Machine) logarithm(L *lua.LState) int {
	switch x, base := m.number(L, 1), m.numberOr(L, 2, math.E); base {
	case 2:
		return giveNumber(L, math.Log2(x))
	case 10:
		return giveNumber(L, log10(x))
	default:
		return giveNumber(L, math.Log(x)/math.Log(base))
	}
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
	low, high := 1, m.integer(L, 1)
	if L.GetTop() > 1 {
		low, high = high, m.integer(L, 2)
	}
	if low > high {
		L.ArgError(L.GetTop(), "interval is empty")
	}
	return give(L, lua.LNumber(low+m.random.IntN(high-low+1)))
}
