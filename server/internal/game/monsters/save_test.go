package monsters_test

import (
	"log"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/player"
	"glint/server/internal/save"
)

func (a arena) reloaded() arena {
	level, err := save.Capture(a.World, nil)
	if err != nil {
		a.T.Fatal(err)
	}
	twin := &gametest.Game{T: a.T, Library: a.Library, Input: a.Input}
	if twin.World, err = level.Restore(a.Library, log.New(&twin.Log, "", 0)); err != nil {
		a.T.Fatal(err)
	}
	twin.Player = twin.At(1).(*player.Player)
	return arena{twin}
}

// The wall is gone and the doors have moved by the time of the saves, and still the mesh must come out the same.
func TestALoadedFightGoesOnExactly(t *testing.T) {
	brushes := append(wallWithGap(-48, 48), block(-1024, 500, 0, 192, 1024, 300), filled(block(-1024, -1024, 0, 192, -600, 100), bsp.ContentsWater))
	a := enter(t, brushes, gametest.Brush("func_door", vec{196, -48, 0}, vec{204, 48, 128}, "angle", "-1"),
		gametest.Brush("func_plat", vec{-200, 372, 0}, vec{-72, 500, 300}), gametest.Brush("func_wall", vec{300, -99, 0}, vec{316, 99, 99}, "targetname", "wall"),
		foe("monster_gunner", vec{500, 0, 25}), foe("monster_tank", vec{-600, 0, 17}), foe("monster_berserk", vec{-500, 800, 325}),
		foe("monster_flyer", vec{700, 200, 200}), foe("monster_flipper", vec{0, -800, 20}), foe("monster_soldier_light", vec{600, 100, 25}, "item", "ammo_shells"))
	a.Trigger("foe")
	a.Remove(a.The("wall"))
	a.Input.Right = 40
	for range 4 {
		a.Run(0.35)
		twin := a.reloaded()
		for _, each := range []arena{a, twin} {
			each.Run(1)
			each.shoot(each.OfClass("monster_soldier_light"), 7)
			each.Run(1)
		}
		for actor := range a.All() {
			if diff := cmp.Diff(actor, twin.At(actor.Core().State.Number), cmpopts.EquateEmpty()); diff != "" {
				t.Fatalf("at %v s, %v: %s", a.Time().Seconds(), actor.Core(), diff)
			}
		}
		if a.Random != twin.Random {
			t.Fatal("they have drawn different numbers")
		}
	}
	if !a.hurt() || a.OfClass("monster_soldier_light").Status != game.Dead {
		t.Error("there has been no fight")
	}
}
