package sandbox

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const (
	whitespace = " \t\n\v\f\r"
	maxNumeral = 200 // bytes
	// A numeral with an exponent, or of more than plainNumeral bytes, may need arithmetic on hundreds of digits.
	plainNumeral, hardNumeralCost = 20, 1000
)

var numeral = regexp.MustCompile(`^[-+]?(0[xX][[:xdigit:]]+|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)$`)

// AsNumber returns a number, or the one that a string spells, at the running script's cost.
func (m *Machine) AsNumber(value lua.LValue) (float64, bool) {
	switch v := value.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		text := strings.Trim(string(v), whitespace)
		if len(text) > maxNumeral {
			return 0, false
		}
		if m.Spend(len(text) + len(v)/bytesPerStep); !numeral.MatchString(text) {
			return 0, false
		}
		if len(text) > plainNumeral || strings.ContainsAny(text, "eE") {
			m.Spend(hardNumeralCost)
		}
		if strings.ContainsAny(text, "xX") {
			text += "p0"
		}
		n, _ := strconv.ParseFloat(text, 64) // out of range gives an infinity
		return n, true
	}
	return 0, false
}

func isWhole(n float64) bool { return n == math.Floor(n) && math.Abs(n) < 1<<63 }

// integer returns argument i without its fraction. Go converts numbers beyond an int differently on each platform.
func (m *Machine) integer(L *lua.LState, i int) int {
	const largest = 1 << 53
	n := m.number(L, i)
	if math.IsNaN(n) {
		L.TypeError(i, lua.LTNumber)
	}
	return int(max(-largest, min(n, largest)))
}

func (m *Machine) integerOr(L *lua.LState, i, absent int) int {
	if L.Get(i) == lua.LNil {
		return absent
	}
	return m.integer(L, i)
}

// number returns argument i. The library's CheckNumber reads a string as Go would, to which "010" is 8.
func (m *Machine) number(L *lua.LState, i int) float64 {
	n, ok := m.AsNumber(L.Get(i))
	if !ok {
		L.TypeError(i, lua.LTNumber)
	}
	return n
}

func (m *Machine) numberOr(L *lua.LState, i int, absent float64) float64 {
	if L.Get(i) == lua.LNil {
		return absent
	}
	return m.number(L, i)
}

// remainder is C's fmod. Go's takes a step for each bit by which a is the larger.
func (m *Machine) remainder(a, b float64) float64 {
	m.Spend(max(exponent(a)-exponent(b), 0))
	return math.Mod(a, b)
}

// modulo is a % b, which has the sign of b.
func (m *Machine) modulo(a, b float64) float64 {
	switch rest := m.remainder(a, b); {
	case rest == 0:
		return 0 // and not -0, which format would show
	case rest < 0 != (b < 0):
		return rest + b
	default:
		return rest
	}
}

func exponent(n float64) int {
	_, e := math.Frexp(n)
	return e
}
