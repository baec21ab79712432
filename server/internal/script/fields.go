package script

import (
	"fmt"
	"iter"
	"math"

	lua "github.com/yuin/gopher-lua"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/sharedgame"
)

// The limits of a table that the world keeps: a signal's arguments, or an entity's keys.
const (
	maxFields     = 64
	maxFieldBytes = 4096
	fieldCost     = 20
)

// fields yields a table whose keys are strings.
func (v value) fields() iter.Seq2[string, value] {
	return func(yield func(string, value) bool) {
		count, size := 0, 0
		for key, field := range v.host.machine.Pairs(v.table()) {
			v.host.machine.Spend(fieldCost)
			if key.Type() != lua.LTString {
				value{v.host, key, "each key of the table", 0}.refuse("a string")
			}
			name := value{v.host, key, "each key of the table", 0}.name()
			text, _ := field.(lua.LString)
			if count, size = count+1, size+len(name)+len(text); count > maxFields || size > maxFieldBytes {
				v.host.machine.Raise("%s takes a table of at most %d keys and %d bytes", v.of, maxFields, maxFieldBytes)
			}
			if !yield(name, value{v.host, field, name, 0}) {
				return
			}
		}
	}
}

func (v value) signalArgs() (list []game.Arg) {
	if v.LValue == lua.LNil {
		return nil
	}
	for key, field := range v.fields() {
		switch n, isNumber := field.LValue.(lua.LNumber); {
		case field.Type() == lua.LTBool:
			list = append(list, game.BoolArg(key, field.boolean()))
		case field.Type() == lua.LTString:
			list = append(list, game.TextArg(key, field.text()))
		case isNumber && math.Abs(float64(n)) <= math.MaxFloat32:
			list = append(list, game.NumberArg(key, float64(n)))
		default:
			field.refuse("true, false, a string or a finite number")
		}
	}
	return list
}

// mapKeys returns a table as a map would state it.
func (v value) mapKeys() (keys bsp.Entity) {
	for key, field := range v.fields() {
		pair := bsp.Pair{Key: key}
		switch field.Type() {
		case lua.LTBool:
			pair.Value = oneIf(field.boolean()).String()
		case lua.LTTable:
			vector := field.vector(sharedgame.WorldExtent)
			pair.Value = fmt.Sprint(vector[0], vector[1], vector[2])
		default:
			pair.Value = field.text()
		}
		keys = append(keys, pair)
	}
	return keys
}
