package save

import (
	"bytes"
	"reflect"
	"testing"
)

func TestADraftIsUntouchedByAllThatChangesLater(t *testing.T) {
	g := zoo(t)
	everything := []reflect.Value{reflect.ValueOf(&g.State).Elem()}
	for actor := range g.All() {
		everything = append(everything, reflect.ValueOf(actor).Elem())
	}
	for _, v := range everything {
		leaves("", v, true, func(string, reflect.Value) {}) // so that no list is empty
	}
	draft, err := Copy(g.World, nil)
	check(t, err)
	before, err := draft.Encode()
	check(t, err)
	for _, v := range everything {
		leaves("", v, false, func(_ string, leaf reflect.Value) { change(leaf) })
	}
	after, err := draft.Encode()
	if check(t, err); !bytes.Equal(before.World, after.World) {
		t.Error("the draft shares memory with the world")
	}
}
