package sandbox

import (
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

const noFunction = "attempt to call a non-function object"

// callee returns the name by which the running Lua function is calling something, or "" if it has none.
func callee(L *lua.LState) string {
	frame, ok := L.GetStack(0)
	if !ok {
		return ""
	}
	value, _ := L.GetInfo("f", frame, lua.LNil) // it fails only for an unknown letter
	function, ok := value.(*lua.LFunction)
	if !ok || function.IsG {
		return ""
	}
	// The library tells only the line, which may have several calls.
	pc := int(reflect.ValueOf(frame).Elem().FieldByName("frame").Elem().FieldByName("Pc").Int()) - 1
	calls := function.Proto.DbgCalls
	at, found := slices.BinarySearchFunc(calls, pc, func(call lua.DbgCall, pc int) int { return call.Pc - pc })
	if !found || calls[at].Name == "?" {
		return ""
	}
	return calls[at].Name
}
