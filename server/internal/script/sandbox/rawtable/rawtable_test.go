package rawtable

import (
	"reflect"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestLayoutIsTheLibrarys(t *testing.T) {
	ours, theirs := reflect.TypeFor[Table](), reflect.TypeFor[lua.LTable]()
	names := []string{"Metatable", "array", "dict", "strdict", "keys", "k2i"}
	if ours.NumField() != len(names) || theirs.NumField() != len(names) {
		t.Fatalf("Table has %d fields and lua.LTable %d, want %d", ours.NumField(), theirs.NumField(), len(names))
	}
	for i, name := range names {
		if a, b := ours.Field(i), theirs.Field(i); b.Name != name || a.Type != b.Type || a.Offset != b.Offset {
			t.Errorf("%s %v stands for %s %v", a.Name, a.Type, b.Name, b.Type)
		}
	}
}
