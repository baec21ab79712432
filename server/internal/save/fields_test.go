package save

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"glint/server/internal/game"
	_ "glint/server/internal/game/families"
)

// leaves calls visit for each number, bool and text in a value, and for each part that is not plain data.
// With grow, an empty list first gets an element.
func leaves(path string, v reflect.Value, grow bool, visit func(path string, leaf reflect.Value)) {
	switch v.Kind() {
	case reflect.Struct:
		for field, value := range v.Fields() {
			leaves(path+"."+field.Name, value, grow, visit)
		}
	case reflect.Slice, reflect.Array:
		if grow && v.Len() == 0 && v.CanSet() && v.Kind() == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		} else if v.Len() == 0 && !v.CanSet() {
			visit(path, v)
		}
		for i := range v.Len() {
			leaves(fmt.Sprintf("%s[%d]", path, i), v.Index(i), grow, visit)
		}
	default:
		visit(path, v)
	}
}

// change gives a leaf another value, and reports whether it is plain data.
func change(leaf reflect.Value) bool {
	switch {
	case !leaf.CanSet():
		return false
	case leaf.CanInt():
		leaf.SetInt(leaf.Int() + 1)
	case leaf.CanUint():
		leaf.SetUint(leaf.Uint() + 1)
	case leaf.CanFloat():
		leaf.SetFloat(leaf.Float() + math.Pi)
	case leaf.Kind() == reflect.Bool:
		leaf.SetBool(!leaf.Bool())
	case leaf.Kind() == reflect.String:
		leaf.SetString(leaf.String() + "caf\xe9\x00")
	default:
		return false
	}
	return true
}

func setZero(leaf reflect.Value) bool {
	if leaf.CanSet() {
		leaf.SetZero()
	}
	return true
}

// lostFields sets every field of a new value, saves it, and names those that do not come back over a new one's defaults.
func lostFields(t *testing.T, create func() any, set func(reflect.Value) bool) (lost []string) {
	original, restored, want := create(), create(), map[string]string{}
	leaves("", reflect.ValueOf(original).Elem(), true, func(path string, leaf reflect.Value) {
		if set(leaf) {
			want[path] = fmt.Sprint(leaf)
		} else {
			lost = append(lost, path)
		}
	})
	if len(lost) > 0 {
		return lost
	}
	data, err := encoding.Marshal(original)
	if err == nil {
		err = worldDecoding.Unmarshal(data, restored)
	}
	if err != nil {
		t.Errorf("%T: %v", original, err)
	}
	leaves("", reflect.ValueOf(restored).Elem(), false, func(path string, leaf reflect.Value) {
		if want[path] == fmt.Sprint(leaf) {
			delete(want, path)
		}
	})
	for path := range want {
		lost = append(lost, path)
	}
	slices.Sort(lost)
	return lost
}

func TestEveryFieldIsSaved(t *testing.T) {
	kinds := map[string]func() any{"State": func() any { return new(game.State) }}
	for _, class := range game.Classes() {
		kinds[class.Names[0]] = func() any { return class.New() }
	}
	for name, create := range kinds {
		lost := lostFields(t, create, change)
		if len(lost) == 0 {
			lost = lostFields(t, create, setZero)
		}
		if len(lost) > 0 {
			t.Errorf("%s: a save loses %s; a field must be exported plain data, and not share its name with another", name, strings.Join(lost, ", "))
		}
	}
}

func TestAFieldThatIsNotSavedIsFound(t *testing.T) {
	type (
		hidden    struct{ counts []int }
		pointer   struct{ To *game.Entity }
		function  struct{ Do func() }
		open      struct{ Actors []game.Actor }
		table     struct{ Counts map[string]int }
		shadowing struct {
			game.Entity
			Wait float32
		}
		skipped struct {
			Count int `cbor:"-"`
		}
	)
	for want, create := range map[string]func() any{
		".counts": func() any { return &hidden{counts: nil} }, ".To": func() any { return new(pointer) }, ".Do": func() any { return new(function) },
		".Actors[0]": func() any { return new(open) }, ".Counts": func() any { return new(table) },
		".Entity.Wait": func() any { return new(shadowing) }, ".Count": func() any { return new(skipped) },
	} {
		if lost := lostFields(t, create, change); !slices.Equal(lost, []string{want}) {
			t.Errorf("%T loses %q, want %s", create(), lost, want)
		}
	}
}

// A world's own fields are State, or else are listed here with the reason why they need no saving.
func TestAWorldHoldsNothingElseToSave(t *testing.T) {
	known := slices.Concat(
		[]string{"State", "pool", "Configstrings", "Level", "Script"},                  // saved
		[]string{"library", "log", "warned", "journal", "Outbox"},                      // no bearing on play
		[]string{"loading", "chain", "animator"},                                       // at rest between ticks
		[]string{"space", "groups", "navigation", "areas", "models", "sounds", "past"}, // made anew by Rebuild
	)
	for field := range reflect.TypeFor[game.World]().Fields() {
		if !slices.Contains(known, field.Name) {
			t.Errorf("World.%s is not saved: move it to State, or list it here", field.Name)
		}
	}
}
