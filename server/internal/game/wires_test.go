package game_test

import (
	"strings"
	"testing"

	"glint/server/internal/game"
)

func TestAWireWithADecimalCommaIsLeftOut(t *testing.T) {
	var e game.Entity
	err := e.AddWires("OnFire", "a Open 0,5; b Open speed=0,5; c Open text=x,y")
	if len(e.Wires) != 1 || e.Wires[0].Target != "c" || err == nil || !strings.Contains(err.Error(), `"speed": "0,5" has a decimal comma`) {
		t.Errorf("got %+v and error %v", e.Wires, err)
	}
}

func FuzzWires(f *testing.F) {
	f.Add("door Open 0.5 speed=2 loud=true who=me; lamp Toggle;; x y nan")
	f.Fuzz(func(t *testing.T, text string) {
		var e game.Entity
		_ = e.AddWires("OnFire", text) // the good ones are kept
		for _, wire := range e.Wires {
			if wire.Target == "" || wire.Signal == "" || wire.Delay < 0 {
				t.Errorf("got %+v", wire)
			}
		}
	})
}
