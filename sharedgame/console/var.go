package console

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Spec describes a cvar.
type Spec struct {
	Help    string
	Archive bool // WriteConfig keeps it
	// OnChange is called when the value has changed, but not for one that registering adopts.
	OnChange func()
}

// Var is a cvar as the program sees it. Its value is always one that the cvar takes.
//
// Registering a cvar adopts a value that was set before. Registering it again with
// the same type returns the same Var, so that parts of the program can share it.
type Var[T bool | int | float32 | string] struct {
	value  T
	cvar   *cvar
	parse  func(string) (T, bool)
	format func(T) string
	clamp  func(T) T // for numbers
}

// Get returns the value.
func (v *Var[T]) Get() T { return v.value }

// Set changes the value. It clamps a number to the range, and ignores any other value
// that the cvar does not take. Console.Set is for values that need checking.
func (v *Var[T]) Set(value T) {
	if v.clamp != nil {
		value = v.clamp(value)
	}
	if value != v.value {
		_ = v.cvar.set(v.format(value))
	}
}

func (v *Var[T]) assign(text string) (string, bool) {
	value, ok := v.parse(text)
	if !ok || v.clamp != nil && v.clamp(value) != value {
		return "", false
	}
	v.value = value
	return v.format(value), true
}

// register completes v, whose value is the default, and adds it to the console.
func (v *Var[T]) register(c *Console, name string, spec Spec, values domain) *Var[T] {
	earlier := c.cvars[fold(name)]
	if earlier != nil {
		if same, ok := earlier.typed.(*Var[T]); ok {
			return same
		}
	}
	text := v.format(v.value)
	v.cvar = &cvar{name: name, text: text, initial: text, domain: values, typed: v}
	c.cvars[fold(name)] = v.cvar
	if earlier != nil {
		spec.Archive = spec.Archive || earlier.spec.Archive
		if err := v.cvar.set(earlier.text); err != nil {
			c.options.OnError(err)
		}
	}
	v.cvar.spec = spec
	return v
}

// Bool registers a cvar that is 0 or 1.
func (c *Console) Bool(name string, def bool, spec Spec) *Var[bool] {
	v := &Var[bool]{value: def, parse: parseBool, format: formatBool}
	return v.register(c, name, spec, domain{description: "0 or 1", choices: []string{"0", "1"}, high: 1})
}

// Int registers a cvar that is a whole number from low to high, inclusive.
func (c *Console) Int(name string, def, low, high int, spec Spec) *Var[int] {
	v := &Var[int]{value: def, parse: parseInt, format: strconv.Itoa,
		clamp: func(n int) int { return min(max(n, low), high) }}
	description := fmt.Sprintf("a whole number from %d to %d", low, high)
	return v.register(c, name, spec, domain{description: description, low: float64(low), high: float64(high)})
}

// Float registers a cvar that is a number from low to high, inclusive.
func (c *Console) Float(name string, def, low, high float32, spec Spec) *Var[float32] {
	v := &Var[float32]{value: def, parse: parseFloat, format: formatFloat,
		clamp: func(x float32) float32 { return min(max(x, low), high) }}
	description := fmt.Sprintf("a number from %s to %s", formatFloat(low), formatFloat(high))
	return v.register(c, name, spec, domain{description: description, low: float64(low), high: float64(high)})
}

// String registers a cvar that is one line of text without quotes.
func (c *Console) String(name, def string, spec Spec) *Var[string] {
	v := &Var[string]{value: def, format: formatString,
		parse: func(text string) (string, bool) { return text, true }}
	return v.register(c, name, spec, textDomain())
}

// Checked registers a cvar that is a text of some form, which description names. check returns its one spelling.
func (c *Console) Checked(name, def, description string, check func(string) (string, bool), spec Spec) *Var[string] {
	v := &Var[string]{value: def, format: formatString, parse: check}
	values := textDomain()
	values.description = description
	return v.register(c, name, spec, values)
}

// Choice registers a cvar that is one of some words. Get spells it as choices does.
func (c *Console) Choice(name, def string, choices []string, spec Spec) *Var[string] {
	choices = slices.Clone(choices)
	v := &Var[string]{value: def, format: formatString, parse: func(text string) (string, bool) {
		for _, choice := range choices {
			if strings.EqualFold(choice, strings.TrimSpace(text)) {
				return choice, true
			}
		}
		return "", false
	}}
	values := textDomain()
	values.description, values.choices = "one of "+strings.Join(choices, ", "), choices
	return v.register(c, name, spec, values)
}

func parseBool(text string) (value, ok bool) {
	switch fold(strings.TrimSpace(text)) {
	case "true", "on", "yes":
		return true, true
	case "false", "off", "no":
		return false, true
	}
	n, ok := parseInt(text)
	return n == 1, ok && (n == 0 || n == 1)
}

func formatBool(value bool) string {
	if value {
		return "1"
	}
	return "0"
}

// parseInt also reads "60.000000", as other engines write it.
func parseInt(text string) (int, bool) {
	if n, err := strconv.Atoi(text); err == nil {
		return n, true
	}
	const largestExact = 1 << 53
	x, ok := parseNumber(text, 64)
	return int(x), ok && x == math.Trunc(x) && math.Abs(x) <= largestExact
}

func parseFloat(text string) (float32, bool) {
	x, ok := parseNumber(text, 32)
	return float32(x), ok
}

func formatFloat(x float32) string { return strconv.FormatFloat(float64(x), 'f', -1, 32) }

func formatString(text string) string { return text }
