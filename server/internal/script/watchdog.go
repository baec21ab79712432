package script

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/script/sandbox"
)

// The machine bounds one call. These bound all the calls of a tick, in instructions.
const (
	tickAllowance = 250_000
	maxDebt       = 4_000_000
	callCost      = 20
	maxOff        = 16 // with so many callbacks switched off, all are
)

// topLevel stands for a callback's name while a file runs. It is never switched off, for it runs only once.
const topLevel = ""

// watchdog follows the calls that are inside each other.
type watchdog struct {
	depth   int
	charged int  // of the outermost call's work, to the calls in it that have ended
	blamed  bool // its overrun has been laid at one of them
}

// call runs a callback, unless it is switched off, and returns its result. What goes wrong is logged.
func (h *Host) call(name string, function lua.LValue, args ...lua.LValue) (result lua.LValue) {
	result = lua.LNil
	if function.Type() != lua.LTFunction {
		h.console.report(fmt.Sprintf("%s: %s is a %v, not a function", sandbox.Path(h.name()), name, function.Type()))
	} else if !h.isOff(name) {
		_ = h.watch(name, func() (err error) { // it logs the error
			result, err = h.machine.Call(function, args...)
			return err
		})
	}
	return result
}

func (h *Host) isOff(name string) bool { return len(h.Off) >= maxOff || slices.Contains(h.Off, name) }

// watch runs a call into the machine, charges a callback with the work that was its own, and deals with a failure.
func (h *Host) watch(name string, run func() error) error {
	d, before := &h.watchdog, 0
	if d.depth == 0 {
		*d = watchdog{}
	} else {
		before = h.machine.Used()
	}
	charged := d.charged
	d.depth++
	err := run()
	d.depth--
	if errors.Is(err, sandbox.ErrSkipped) {
		return err
	}
	if own := h.machine.Used() - before - (d.charged - charged); name != topLevel {
		d.charged += own
		h.charge(name, own+callCost)
	}

	switch {
	case err == nil:
	case !sandbox.IsOverrun(err):
		h.console.report(err.Error())
	case d.blamed || before > sandbox.MaxInstructions/2: // those around it had left it little
	case name == topLevel:
		h.console.report(err.Error())
	default:
		d.blamed = true
		h.switchOff(name, err.Error())
	}
	for d.depth == 0 && h.Debt > maxDebt {
		h.switchOffGreediest()
	}
	return err
}

func (h *Host) charge(name string, work int) {
	if h.Owed == nil || len(h.Owed) == maxRemembered {
		h.Owed = map[string]int{}
	}
	h.Owed[name] += work
	h.Debt += work
}

// payDebt gives the script a tick's allowance.
func (h *Host) payDebt() {
	if h.Debt = max(h.Debt-tickAllowance, 0); h.Debt == 0 {
		clear(h.Owed)
	}
}

func (h *Host) switchOffGreediest() {
	if len(h.Owed) == 0 || len(h.Off) >= maxOff {
		h.Debt = 0
		return
	}
	name := slices.MaxFunc(slices.Sorted(maps.Keys(h.Owed)), func(a, b string) int { return h.Owed[a] - h.Owed[b] })
	h.switchOff(name, fmt.Sprintf("%s: overrun: more than %d instructions a tick for too long", h.placeOf(name), tickAllowance))
}

// switchOff ends a callback for good, and forgives the others its debt.
func (h *Host) switchOff(name, cause string) {
	h.Debt = max(h.Debt-h.Owed[name], 0)
	delete(h.Owed, name)
	if h.isOff(name) {
		return
	}
	h.Off = append(h.Off, name)
	h.console.warnf("%s; %s is switched off", cause, name)
	if len(h.Off) == maxOff {
		h.console.warnf("%s: %d callbacks have overrun, so the whole script is switched off", sandbox.Path(h.name()), maxOff)
	}
}

// placeOf returns the file and line of a global function, or else the map's script.
func (h *Host) placeOf(name string) string {
	if function, ok := h.machine.Global(name).(*lua.LFunction); ok && !function.IsG {
		return definition(function)
	}
	return sandbox.Path(h.name())
}

func definition(function *lua.LFunction) string {
	return fmt.Sprintf("%s:%d", function.Proto.SourceName, function.Proto.LineDefined)
}
