package script

import (
	"math"
	"reflect"

	lua "github.com/yuin/gopher-lua"
)

// maxRemembered bounds each map whose keys a script can choose.
const maxRemembered = 4096

// boxes makes Lua values of numbers and texts. Each is an allocation, so those that recur are kept.
type boxes struct {
	numbers [1 << numberBits]lua.LValue
	texts   map[string]lua.LValue

	page      reflect.Value // of countPage numbers in a row
	pageStart int64
}

const (
	numberBits = 10
	countPage  = 4096
)

func (b *boxes) number(n float64) lua.LValue {
	const golden = 0x9e3779b97f4a7c15 // Knuth's multiplicative hash
	bits := math.Float64bits(n)
	box := &b.numbers[(bits^bits>>32)*golden>>(64-numberBits)]
	if kept, ok := (*box).(lua.LNumber); !ok || math.Float64bits(float64(kept)) != bits {
		*box = lua.LNumber(n)
	}
	return *box
}

func (b *boxes) text(s string) lua.LValue {
	box := b.texts[s]
	if box == nil {
		if b.texts == nil || len(b.texts) == maxRemembered {
			b.texts = map[string]lua.LValue{}
		}
		box = lua.LString(s)
		b.texts[s] = box
	}
	return box
}

// count boxes a number that goes up by one each tick. The elements of an array that is itself boxed need no copy.
func (b *boxes) count(n int64) lua.LValue {
	if !b.page.IsValid() || n < b.pageStart || n >= b.pageStart+countPage {
		var page [countPage]lua.LNumber
		for i := range page {
			page[i] = lua.LNumber(n + int64(i))
		}
		b.page, b.pageStart = reflect.ValueOf(page), n
	}
	return b.page.Index(int(n - b.pageStart)).Interface().(lua.LValue)
}
