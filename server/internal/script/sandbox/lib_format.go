package sandbox

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

var (
	conversion = regexp.MustCompile(`^([-+ #0]{0,5})(\d{0,2})(\.\d{0,2})?([%cdiuoxXeEfgGqs])`)
	quoter     = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)
)

func (m *Machine) format(L *lua.LState) int {
	const conversionCost = 30
	out := builder{m: m}
	rest := CheckText(L, 1)
	for argument := 2; ; {
		literal, after, found := strings.Cut(rest, "%")
		if out.add(literal); !found {
			return give(L, out.finish())
		}
		m.Spend(conversionCost)
		spec := conversion.FindStringSubmatch(after[:min(len(after), 12)])
		if spec == nil {
			m.Raise("invalid conversion '%%%.5s' to 'format'", after)
		}
		rest = after[len(spec[0]):]
		if spec[4] == "%" {
			out.add("%")
			continue
		}
		out.add(m.convert(L, argument, spec[1], spec[2], spec[3], spec[4]))
		argument++
	}
}

func (m *Machine) convert(L *lua.LState, argument int, flags, width, precision, verb string) string {
	prefix := "%" + flags + width
	switch verb {
	case "d", "i", "u":
		return fmt.Sprintf(prefix+precision+"d", m.integer(L, argument))
	case "o", "x", "X":
		return fmt.Sprintf(prefix+precision+verb, uint64(m.integer(L, argument)))
	case "c":
		return pad(string([]byte{byte(m.integer(L, argument))}), flags, width)
	case "q":
		return `"` + quoter.Replace(CheckText(L, argument)) + `"`
	case "s":
		text := m.toText(L, L.CheckAny(argument))
		if precision != "" {
			limit, _ := strconv.Atoi(precision[1:]) // none is 0
			text = text[:min(limit, len(text))]
		}
		return pad(text, flags, width)
	}
	n := m.number(L, argument)
	if math.IsInf(n, 0) || math.IsNaN(n) {
		return pad(m.plainText(lua.LNumber(n)), flags, width)
	}
	m.Spend(max(exponent(n), -exponent(n)) / 4) // about the digits that it has in full
	if precision == "" {
		precision = ".6"
	}
	return fmt.Sprintf(prefix+precision+verb, n)
}

// pad counts bytes, where Go's verbs count characters.
func pad(text, flags, width string) string {
	size, _ := strconv.Atoi(width) // none is 0
	padding := strings.Repeat(" ", max(size-len(text), 0))
	if strings.Contains(flags, "-") {
		return text + padding
	}
	return padding + text
}
