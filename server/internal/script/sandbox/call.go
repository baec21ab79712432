package sandbox

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// An Error is a script's failure. Its text begins with the file and line.
type Error struct {
	Message string
	Overrun Budget // the budget that ran out, or 0
}

func (e *Error) Error() string { return e.Message }

// IsOverrun tells whether err ended a call that ran out of a budget.
func IsOverrun(err error) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && failure.Overrun != 0
}

// ErrSkipped answers a nested call that was not begun, because the calls around it had overrun already.
var ErrSkipped = errors.New("not called: the calling script has overrun its budget")

var (
	placePrefix = regexp.MustCompile(`^[^\n]*?\.lua:\d+: `)
	addressKey  = regexp.MustCompile(`with key '(\w+): 0x[0-9a-f]+'$`)
)

// Call calls function, if it is not nil, and returns its first result. A call from inside a host function
// shares the budgets of the call around it, and an overrun ends both.
func (m *Machine) Call(function lua.LValue, args ...lua.LValue) (lua.LValue, error) {
	if function == lua.LNil {
		return lua.LNil, nil
	}
	if m.nesting == 0 {
		m.meter.refill()
		defer m.settle()
	} else if m.meter.overrun != nil {
		return lua.LNil, ErrSkipped
	}
	for _, arg := range args {
		if table, ok := arg.(*lua.LTable); ok {
			m.meter.allocated += shallowSize(table) // the script may keep it
		}
	}
	T, thrown := m.protect(function, args)
	switch {
	case m.meter.overrun != nil:
		return lua.LNil, m.meter.overrun
	case thrown != nil:
		return lua.LNil, m.describe(thrown)
	}
	result := T.Get(1)
	T.SetTop(0)
	return result, nil
}

func (m *Machine) describe(thrown lua.LValue) *Error {
	message, ok := AsText(thrown)
	if !ok {
		message = "error with a " + thrown.Type().String() + " value"
	}
	if !placePrefix.MatchString(message) {
		message = m.failure + strings.TrimSpace(message)
	}
	return &Error{Message: message}
}

// protect calls function on the next thread. It returns that with the results on its stack, or what was thrown.
func (m *Machine) protect(function lua.LValue, args []lua.LValue) (T *lua.LState, thrown lua.LValue) {
	if m.nesting == MaxNestedCalls || len(args) > MaxStackValues-2 {
		m.noteOverrun(Depth)
		return nil, lua.LNil
	}
	T = m.thread(m.nesting)
	T.SetTop(0)
	give(T, m.guard, function)
	give(T, args...)
	m.nesting++
	err := T.PCall(1+len(args), lua.MultRet, nil)
	m.nesting--
	if err != nil {
		return nil, err.(*lua.ApiError).Object
	}
	return T, nil
}

// guarded is the first frame of each thread. It sees a failure while the frames that caused it still stand.
func (m *Machine) guarded(L *lua.LState) int {
	defer func() {
		if cause := recover(); cause != nil {
			// With a trace in place PCall builds none, which after many tail calls would take long.
			panic(&lua.ApiError{Object: m.thrownBy(L, cause), StackTrace: "none"})
		}
	}()
	L.Call(L.GetTop()-1, lua.MultRet)
	return L.GetTop()
}

func (m *Machine) thrownBy(L *lua.LState, cause any) lua.LValue {
	own := m.own
	m.failure, m.own = m.Where(), nil
	m.meter.instructions -= errorCost
	raised, ok := cause.(*lua.ApiError)
	if !ok {
		closeUpvalues(L)
		return lua.LString(fmt.Sprintf("%sinternal error: %v", m.failure, cause))
	}
	message, ok := raised.Object.(lua.LString)
	if !ok {
		return raised.Object
	}
	text := string(message)
	if raised.Object != own {
		text = m.interpret(L, text)
	}
	// Each error that is caught and thrown again may add to the message.
	text = strings.Clone(text[:min(len(text), MaxString)])
	m.meter.instructions -= len(text) / bytesPerStep
	m.meter.allocated += len(text)
	return lua.LString(text)
}

// interpret acts on a message of the interpreter's, and mends its words.
func (m *Machine) interpret(L *lua.LState, text string) string {
	if strings.HasSuffix(text, " stack overflow") || strings.HasSuffix(text, " registry overflow") {
		m.noteOverrun(Depth)
	}
	if place, ok := strings.CutSuffix(text, noFunction); ok {
		if name := callee(L); name != "" {
			text = fmt.Sprintf("%sattempt to call '%.80s', which is no function", place, name)
		}
	}
	tail := max(len(text)-64, 0) // a key that is a string may be long
	return text[:tail] + addressKey.ReplaceAllString(text[tail:], "with a $1 as key")
}

// closeUpvalues detaches closures from the stack of L, which only raising an error does.
func closeUpvalues(L *lua.LState) {
	defer func() { _ = recover() }()
	L.Error(lua.LNil, 0)
}

func (m *Machine) thread(i int) *lua.LState {
	if i == len(m.threads) {
		T := lua.NewState(lua.Options{SkipOpenLibs: true, CallStackSize: MaxCallDepth, RegistrySize: MaxStackValues})
		if i > 0 {
			T.G = m.threads[0].G
		}
		T.SetContext(&m.meter)
		m.threads = append(m.threads, T)
	}
	T := m.threads[i]
	T.Env, T.G.Global = m.globals, m.globals
	return T
}

// Where returns "file:line: " for the Lua that is running, or "" if none is.
func (m *Machine) Where() string {
	for i := m.nesting - 1; i >= 0; i-- {
		for level := range MaxCallDepth {
			place, exists := placeAt(m.threads[i], level)
			if place != "" {
				return place
			} else if !exists {
				break
			}
		}
	}
	return ""
}

func placeAt(L *lua.LState, level int) (place string, exists bool) {
	frame, ok := L.GetStack(level)
	if !ok {
		return "", false
	}
	if _, err := L.GetInfo("Sl", frame, lua.LNil); err != nil || frame.Source == "" {
		return "", true
	}
	return fmt.Sprintf("%s:%d: ", frame.Source, max(frame.CurrentLine, frame.LineDefined)), true
}

// Raise throws an error from the running host function.
func (m *Machine) Raise(format string, args ...any) {
	m.threads[m.nesting-1].Error(lua.LString(m.Where()+fmt.Sprintf(format, args...)), 0)
}
