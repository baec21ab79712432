package game_test

import (
	"fmt"
	"testing"

	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

// crowd fills a floor with entities, in sets of 40. Five of each set move for ever: a train, the barrel on it, a rotator,
// a ball that bounces, and a door that its own wire keeps going. The others are corners, triggers, walls and things at rest.
func crowd(t testing.TB, count int) *gametest.Game {
	g := gametest.Setup{Brushes: assettest.Room(vec{-8000, -8000, 600}, vec{8000, 8000, 900})}.Start(t,
		gametest.Brush("func_wall", vec{-24, -24, 0}, vec{24, 24, 16}))
	for i := range count {
		origin, set := vec{float32(i%90*100 - 4500), float32(i/90*100 - 4500), 610}, fmt.Sprint(i/40)
		spawn := func(class string, offset vec, pairs ...string) game.Actor {
			at := origin.Add(offset)
			actor, err := g.Spawn(assettest.Entity(class, append(pairs, "origin", fmt.Sprint(at[0], at[1], at[2]))...), nil)
			if err != nil {
				t.Fatal(err)
			}
			return actor
		}
		switch place := i % 40; {
		case place == 0:
			spawn("path_corner", vec{}, "targetname", "low"+set, "target", "high"+set)
			spawn("path_corner", vec{20, 0, float32(80 + i%77)}, "targetname", "high"+set, "target", "low"+set)
			spawn("func_train", vec{}, "model", "*1", "target", "low"+set, "spawnflags", "16")
			spawn("misc_explobox", vec{0, 0, 16})
		case place < 4:
		case place == 8:
			spawn("func_rotating", vec{}, "model", "*1", "spawnflags", "1")
		case place == 16:
			g.Probe("", origin, game.MoveWallBounce).State.Velocity = vec{0, 0, 300}
		case place == 24:
			door := spawn("func_door", vec{}, "model", "*1", "angle", "-1", "lip", "-99", "OnOpened", "!self Close", "OnClosed", "!self Open")
			g.Use(door, game.Toggle(game.Handle{}))
		case place%4 == 1:
			spawn("trigger_multiple", vec{}, "model", "*1", "targetname", "zone"+set)
		case place%4 == 2:
			spawn("func_wall", vec{}, "model", "*1")
		case place%4 == 3:
			spawn("misc_explobox", vec{})
		default:
			g.Probe("", origin, game.MoveToss)
		}
	}
	g.Run(5)
	return g
}

// tick is Ticks without its record of effects, which grows.
func tick(g *gametest.Game) {
	g.Effects = g.Effects[:0]
	g.Ticks(1)
}

func TestABusyTickAllocatesNothing(t *testing.T) {
	g := crowd(t, 400)
	if allocations := testing.AllocsPerRun(1, func() {
		for range 200 {
			tick(g)
		}
	}); allocations != 0 {
		t.Errorf("200 ticks allocate %v times", allocations)
	}
	before, moving := map[game.Actor]sharedgame.Pose{}, 0
	for actor := range g.All() {
		before[actor] = actor.Core().Pose()
	}
	tick(g)
	for actor, pose := range before {
		if actor.Core().Pose() != pose {
			moving++
		}
	}
	if g.WantWarnings(); moving != 50 || len(before) < 400 {
		t.Errorf("%d of %d move, want 50 of 400", moving, len(before))
	}
}

func BenchmarkTick(b *testing.B) {
	for _, count := range []int{2000, 4000, 8000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			g := crowd(b, count)
			b.ReportAllocs()
			for b.Loop() {
				tick(g)
			}
		})
	}
}
