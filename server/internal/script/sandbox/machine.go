// Package sandbox runs Lua that nobody vouches for. A Machine reaches nothing but what its host gives it, works
// within budgets, behaves the same on every run, and can be saved between any two calls. It knows no game.
package sandbox

import (
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/script/sandbox/compile"
	"glint/server/internal/script/sandbox/rawtable"
)

// Config is what a Machine may reach.
type Config struct {
	Read   func(path string) (string, error) // gives the text of a file under maps/scripts
	Output io.Writer                         // takes what print writes, one line a Write
	Random rand.Source                       // feeds math.random; the host saves it
}

// A Machine is one Lua state. It is not for concurrent use.
type Machine struct {
	config Config
	random *rand.Rand
	state
	meter meter

	// Each protected call has a thread of its own, because on an error gopher-lua closes all upvalues of the
	// thread, also those of the callers that go on. The first `nesting` threads are running.
	threads []*lua.LState
	nesting int
	guard   *lua.LFunction
	failure string     // the place of the last error
	own     lua.LValue // what the script itself is throwing

	hooks      compile.Hooks
	stringMeta *lua.LTable
	functions  map[string]*lua.LFunction
	names      map[*lua.LFunction]string
	kinds      map[string]*HandleKind
}

// state is the part of a Machine that Restore replaces.
type state struct {
	globals, loaded, stringMethods *lua.LTable

	held      map[Ref]lua.LValue
	lastRef   Ref
	labels    map[lua.LValue]uint64 // what tostring shows instead of addresses
	lastLabel uint64
	origins   map[*lua.FunctionProto]origin
	baseline  Baseline
	compiled  map[string]*source // the latest of each path; only a cache
}

func newState() state {
	return state{
		held:     map[Ref]lua.LValue{},
		labels:   map[lua.LValue]uint64{},
		origins:  map[*lua.FunctionProto]origin{},
		compiled: map[string]*source{},
	}
}

// New returns a machine with the standard libraries.
func New(config Config) *Machine {
	m := &Machine{
		config:    config,
		random:    rand.New(config.Random),
		state:     newState(),
		functions: map[string]*lua.LFunction{},
		names:     map[*lua.LFunction]string{},
		kinds:     map[string]*HandleKind{},
	}
	m.globals, m.loaded = rawtable.New(), rawtable.New()
	m.guard = goFunction(m.guarded)
	m.startMeter()
	m.thread(0)
	m.openOperators()
	m.openBase()
	m.openPackage()
	m.openMath()
	m.openString()
	m.openTable()
	return m
}

// Global returns a global without running any Lua.
func (m *Machine) Global(name string) lua.LValue { return m.globals.RawGetString(name) }

// SetGlobal sets a global without running any Lua.
func (m *Machine) SetGlobal(name string, value lua.LValue) { m.globals.RawSetString(name, value) }

// NewTable returns an empty table for the host to fill with Put, in an order that is the same on each run.
func (m *Machine) NewTable() *lua.LTable { return rawtable.New() }

// Functions are host functions by name.
type Functions map[string]lua.LGFunction

// Function registers a host function under the name by which snapshots know it. No other can be saved.
// The script pays for the arguments and the results.
func (m *Machine) Function(name string, body lua.LGFunction) *lua.LFunction {
	return m.register(name, func(L *lua.LState) int {
		results := body(L)
		for i := range results {
			m.Allocate(shallowSize(L.Get(-1 - i)))
		}
		return results
	})
}

// Library registers functions as "name.key", and makes a global table of them.
func (m *Machine) Library(name string, functions Functions) *lua.LTable {
	return m.library(name, functions, m.Function)
}

type registrar func(name string, body lua.LGFunction) *lua.LFunction

func (m *Machine) library(name string, functions Functions, register registrar) *lua.LTable {
	table := fill(rawtable.New(), name+".", functions, register)
	m.SetGlobal(name, table)
	return table
}

func fill(table *lua.LTable, prefix string, functions Functions, register registrar) *lua.LTable {
	for _, key := range slices.Sorted(maps.Keys(functions)) {
		table.RawSetString(key, register(prefix+key, functions[key]))
	}
	return table
}

// register names a function that pays for its own results.
func (m *Machine) register(name string, body lua.LGFunction) *lua.LFunction {
	if m.functions[name] != nil {
		panic(fmt.Sprintf("sandbox: function %q is registered twice", name))
	}
	function := goFunction(func(L *lua.LState) int {
		m.payForArguments(L)
		return body(L)
	})
	m.functions[name], m.names[function] = function, name
	return function
}

func goFunction(body lua.LGFunction) *lua.LFunction {
	return &lua.LFunction{IsG: true, GFunction: body}
}

// A Ref names a value that the host holds. It is never 0, and means the same after Restore.
type Ref uint64

// Hold keeps value, in snapshots too, until Release.
func (m *Machine) Hold(value lua.LValue) Ref {
	m.Allocate(entrySize)
	m.lastRef++
	m.held[m.lastRef] = value
	return m.lastRef
}

// Held returns what ref names, or nil if it was released.
func (m *Machine) Held(ref Ref) lua.LValue { return orNil(m.held[ref]) }

// Release forgets ref.
func (m *Machine) Release(ref Ref) { delete(m.held, ref) }

func orNil(value lua.LValue) lua.LValue {
	if value == nil {
		return lua.LNil
	}
	return value
}

// give returns values from a library function.
func give(L *lua.LState, values ...lua.LValue) int {
	for _, value := range values {
		L.Push(value)
	}
	return len(values)
}
