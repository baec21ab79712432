package console

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

func (c *Console) registerCvarCommands() {
	register := func(name, usage string, minArgs, maxArgs int, run func(*Call) error, help string) {
		c.Register(Command{Name: name, Usage: usage, Help: help, MinArgs: minArgs, MaxArgs: maxArgs, Run: run, Complete: c.CvarNames})
	}
	register("set", "NAME VALUE", 2, -1, c.set, "Sets a cvar, creating it if need be.")
	register("seta", "NAME VALUE", 2, -1, c.setArchived, "Sets a cvar and keeps it in the saved configuration.")
	register("setu", "NAME VALUE", 2, -1, c.set, "The same as set, for Quake II configurations.")
	register("sets", "NAME VALUE", 2, -1, c.set, "The same as set, for Quake II configurations.")
	register("reset", "NAME", 1, 1, c.reset, "Gives a cvar its default value.")
	register("toggle", "NAME [VALUE]...", 1, -1, c.toggle, "Gives a cvar the next of the values, of its choices, or of 0 and 1.")
	register("inc", "NAME [STEP]", 1, 2, func(call *Call) error { return c.step(call, 1) }, "Raises a cvar by 1 or by STEP, within its range.")
	register("dec", "NAME [STEP]", 1, 2, func(call *Call) error { return c.step(call, -1) }, "Lowers a cvar by 1 or by STEP, within its range.")
}

func (c *Console) set(call *Call) error {
	// Quake II marks user and server info so; it is no part of the value.
	if len(call.Args) == 3 && (call.Args[2] == "u" || call.Args[2] == "s") {
		return c.Set(call.Args[0], call.Args[1])
	}
	return c.Set(call.Args[0], call.rest(1))
}

func (c *Console) setArchived(call *Call) error {
	if err := c.set(call); err != nil {
		return err
	}
	c.cvars[fold(call.Args[0])].spec.Archive = true
	return nil
}

func (c *Console) reset(call *Call) error {
	v, err := c.cvar(call.Args[0])
	if err != nil {
		return err
	}
	return v.set(v.initial)
}

func (c *Console) toggle(call *Call) error {
	v, err := c.cvar(call.Args[0])
	if err != nil {
		return err
	}
	values := call.Args[1:]
	if len(values) == 0 {
		values = v.domain.choices
	}
	if len(values) == 0 {
		if _, ok := parseNumber(v.text, 64); !ok {
			return fmt.Errorf("%s is not a number; name the values to go through", v.name)
		}
		values = []string{"0", "1"}
	}
	current := slices.IndexFunc(values, func(value string) bool { return sameValue(value, v.text) })
	return v.set(values[(current+1)%len(values)])
}

func sameValue(a, b string) bool {
	x, aIsNumber := parseFloat(a)
	y, bIsNumber := parseFloat(b)
	return strings.EqualFold(a, b) || aIsNumber && bIsNumber && x == y
}

func (c *Console) step(call *Call, sign float64) error {
	v, err := c.cvar(call.Args[0])
	if err != nil {
		return err
	}
	value, ok := parseNumber(v.text, 64)
	if !ok {
		return fmt.Errorf("%s: %w", v.name, notNumber(v.text))
	}
	step := 1.0
	if len(call.Args) > 1 {
		if step, ok = parseNumber(call.Args[1], 64); !ok {
			return notNumber(call.Args[1])
		}
	}
	value = min(max(value+sign*step, v.domain.low), v.domain.high)
	// 15 digits hide the binary rounding, so that 0.2 and 0.1 make 0.3.
	return v.set(strconv.FormatFloat(value, 'g', 15, 64))
}
