package game_test

import (
	"encoding/json"
	"log"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/player"
)

func checkPlain(t *testing.T, path string, kind reflect.Type) {
	switch kind.Kind() {
	case reflect.Struct:
		for field := range kind.Fields() {
			if !field.IsExported() {
				t.Errorf("%s.%s is not exported, so it would not be saved", path, field.Name)
			}
			checkPlain(t, path+"."+field.Name, field.Type)
		}
	case reflect.Slice, reflect.Array:
		checkPlain(t, path, kind.Elem())
	case reflect.Pointer, reflect.Map, reflect.Func, reflect.Interface, reflect.Chan:
		t.Errorf("%s is a %s, which cannot be saved", path, kind.Kind())
	default:
	}
}

func TestAllStateIsPlainData(t *testing.T) {
	checkPlain(t, "State", reflect.TypeFor[game.State]())
	for _, class := range game.Classes() {
		checkPlain(t, class.Names[0], reflect.TypeOf(class.New()).Elem())
	}
}

func copyInto(t *testing.T, to, from any) {
	data, err := json.Marshal(from)
	if err == nil {
		err = json.Unmarshal(data, to)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestARestoredWorldGoesOnAsTheOriginal(t *testing.T) {
	g := gametest.XP(t, gametest.Brush("func_door", vec{-64, -64, 0}, vec{64, 64, 16}, "targetname", "lift", "angle", "-1", "lip", "-99", "wait", "1"),
		gametest.Brush("func_wall", vec{200, 0, 0}, vec{210, 9, 9}, "movewith", "lift"), relay("r", "delay", "4", "target", "lift"))
	g.Probe("ball", vec{40, 40, 300}, game.MoveBounce)
	g.Trigger("lift")
	g.Trigger("r")
	g.Run(0.5)

	image := g.Image()
	copied := game.Image{Configstrings: image.Configstrings}
	copyInto(t, &copied.State, image.State)
	for _, slot := range image.Slots {
		if original := slot.Actor; original != nil {
			slot.Actor = game.ClassNamed(original.Core().Classname).New()
			copyInto(t, slot.Actor, original)
		}
		copied.Slots = append(copied.Slots, slot)
	}
	world, err := game.Restore(g.Level, copied, g.Library, log.Default())
	if err != nil {
		t.Fatal(err)
	}
	twin := &gametest.Game{World: world, T: t, Player: world.At(1).(*player.Player)}
	g.Run(4)
	twin.Run(4)
	if diff := cmp.Diff(g.Image(), twin.Image(), cmpopts.EquateEmpty()); diff != "" || !g.The("lift").Moving {
		t.Errorf("the lift stands still, or the worlds differ:\n%s", diff)
	}
}
