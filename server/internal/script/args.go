package script

import (
	"fmt"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/game"
	"glint/server/internal/script/sandbox"
	"glint/sharedgame"
)

// The limits of what a script hands to the world.
const (
	maxName    = 255 // bytes
	maxSeconds = 1_000_000
	maxAmount  = 1_000_000_000
)

// binding is a function that scripts call. It returns how many results it has given.
type binding func(a args) int

func (h *Host) bind(name string, body binding) lua.LGFunction {
	return func(L *lua.LState) int { return body(args{h, L, name}) }
}

func (h *Host) library(name string, bindings map[string]binding) {
	functions := sandbox.Functions{}
	for key, body := range bindings {
		functions[key] = h.bind(name+"."+key, body)
	}
	h.machine.Library(name, functions)
}

// args is one call of a binding. Surplus arguments are ignored.
type args struct {
	host     *Host
	stack    *lua.LState
	function string
}

// at returns an argument, counted from 1.
func (a args) at(i int) value { return value{a.host, a.stack.Get(i), a.function, i} }

func (a args) give(values ...lua.LValue) int { return give(a.stack, values...) }

func (a args) giveNumber(n float64) int { return a.give(a.host.boxes.number(n)) }

// value is what a script has passed. Its methods raise a Lua error if it is not what they return.
type value struct {
	host *Host
	lua.LValue
	of    string // the function or the property
	index int    // 0 for a property
}

func (v value) refuse(wanted string, args ...any) {
	what, got := v.of, "a "+v.Type().String()
	if v.index > 0 {
		what = fmt.Sprintf("argument %d of %s", v.index, v.of)
	}
	if text, ok := sandbox.AsText(v.LValue); v.Type() == lua.LTString {
		got = fmt.Sprintf("%.40q", text)
	} else if ok {
		got = text
	} else if v.LValue == lua.LNil {
		got = "nil"
	}
	v.host.machine.Raise("%s must be %s, not %s", what, fmt.Sprintf(wanted, args...), got)
}

// or puts a number in the place of nil.
func (v value) or(absent float64) value {
	if v.LValue == lua.LNil {
		v.LValue = v.host.boxes.number(absent)
	}
	return v
}

func (v value) number(low, high float64) float64 {
	n, ok := v.host.machine.AsNumber(v.LValue)
	if !ok || !(n >= low && n <= high) {
		v.refuse("a number from %.0f to %.0f", low, high)
	}
	return n
}

// whole drops a fraction.
func (v value) whole(low, high float64) int { return int(v.number(low, high)) }

// bits wraps around, for scripts clear a flag by subtracting it, whether or not it is set.
func (v value) bits() uint32 { return uint32(v.whole(-math.MaxUint32, math.MaxUint32)) }

func (v value) seconds() sharedgame.Time {
	return sharedgame.Seconds(v.number(-maxSeconds, maxSeconds))
}

func (v value) boolean() bool {
	if v.Type() != lua.LTBool {
		v.refuse("true or false")
	}
	return v.LValue == lua.LTrue
}

func (v value) function() *lua.LFunction {
	function, ok := v.LValue.(*lua.LFunction)
	if !ok {
		v.refuse("a function")
	}
	return function
}

func (v value) table() *lua.LTable {
	table, ok := v.LValue.(*lua.LTable)
	if !ok {
		v.refuse("a table")
	}
	return table
}

// text returns valid UTF-8, as saves and the protocol need it.
func (v value) text() string {
	text, ok := sandbox.AsText(v.LValue)
	if !ok {
		v.refuse("a string")
	}
	return strings.ToValidUTF8(text, "?")
}

func (v value) name() string {
	name := v.text()
	if len(name) > maxName {
		v.refuse("at most %d bytes long", maxName)
	}
	return name
}

var axes = [3]lua.LValue{lua.LString("x"), lua.LString("y"), lua.LString("z")}

// vector takes {x = 1, y = 2, z = 3} or {1, 2, 3}.
func (v value) vector(limit float64) (vector mgl32.Vec3) {
	table, ok := v.LValue.(*lua.LTable)
	for i := 0; ok && i < len(vector); i++ {
		part := table.RawGet(axes[i])
		if part == lua.LNil {
			part = table.RawGetInt(i + 1)
		}
		n, isNumber := part.(lua.LNumber)
		vector[i], ok = float32(n), isNumber && math.Abs(float64(n)) <= limit
	}
	if !ok {
		v.refuse("three numbers x, y and z within ±%.0f", limit)
	}
	return vector
}

func (h *Host) vectorTable(vector mgl32.Vec3) lua.LValue {
	table := h.machine.NewTable()
	for i, axis := range axes {
		sandbox.Put(table, axis, h.boxes.number(float64(vector[i])))
	}
	return table
}

// handle takes an entity, which may be gone.
func (v value) handle() game.Handle {
	id, ok := v.host.entities.ID(v.LValue)
	if !ok {
		v.refuse("an entity")
	}
	return handleOf(id)
}

// optionalHandle takes nil too.
func (v value) optionalHandle() game.Handle {
	if v.LValue == lua.LNil {
		return game.Handle{}
	}
	return v.handle()
}

// entity returns nil for a handle that is invalid or stale.
func (v value) entity() *game.Entity { return v.host.world.Entity(v.handle()) }
