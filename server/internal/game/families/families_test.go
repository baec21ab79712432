package families_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

type vec = gametest.Vec

// jumble returns an entity of each class, with keys that are extreme or wrong, and all wired to each other.
func jumble(r *rand.Rand) (things []gametest.Thing) {
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	name := func() string { return fmt.Sprint("n", r.IntN(30)) }
	for _, class := range game.Classes() {
		if class.Internal || class.Names[0] == "worldspawn" {
			continue
		}
		pairs := []string{
			"targetname", name(), "target", name(), "pathtarget", name(), "message", "az", "map", "m", "item", "i", "noise", "n", "gravity", "1",
			"spawnflags", fmt.Sprint(r.IntN(256) | r.IntN(2)<<(15+r.IntN(4))), "angle", pick("0", "-1", "90", "3e38"),
			"origin", pick("0 0 40", "100 0 24", "0 0 0", "131072 0 0", "-300 200 100"),
			pick("_a", "_a", "_a", "killtarget", "movewith", "team", "deathtarget"), name(),
			"OnFire", name() + " " + pick("Use", "TurnOn", "Open", "Break", "Use 0.1"),
		}
		for _, key := range class.Keys() {
			if key.Type.Name() != "string" && r.IntN(3) == 0 {
				pairs = append(pairs, key.Name, pick("-1", "1e-30", "3e38", "-3e38", "4000000000", "-2000000000", "0.01", "2"))
			}
		}
		thing := gametest.Point(pick(class.Names...), pairs...)
		if class.Brushes {
			thing = gametest.Brush(thing.Keys.Get("classname"), vec{20, -32, 0}, vec{84, 32, 64}, pairs...)
		}
		things = append(things, thing)
	}
	return things
}

func TestNoJumbleOfClassesBreaksTheWorld(t *testing.T) {
	for seed := range uint64(24) {
		r := rand.New(rand.NewPCG(seed, 0))
		g := gametest.Setup{Rules: game.Rules{Dialect: []string{"xp", "q2"}[seed%2], Mode: sharedgame.Mode(seed % 5)}}.Start(t, jumble(r)...)
		g.Input.Forward = sharedgame.FullMove
		for range 60 {
			for actor := range g.Named(fmt.Sprint("n", r.IntN(30))) {
				g.Use(actor, game.Use{Activator: g.Player.Handle(), Type: game.UseType(r.IntN(4)), Value: r.IntN(2)})
			}
			g.Ticks(1)
			g.Player.Health = max(g.Player.Health, 100)
		}
		for actor := range g.All() {
			// JSON refuses what is infinite or no number, as a client would.
			if _, err := json.Marshal(actor.Core().State); err != nil {
				t.Errorf("seed %d: %v: %v\n%s", seed, actor.Core(), err, g.Describe(actor.Core()))
			}
		}
	}
}

func TestBusyTriggersAndTargetsAllocateNothing(t *testing.T) {
	around := func(class string, pairs ...string) gametest.Thing {
		return gametest.Brush(class, vec{-900, -900, 0}, vec{900, 900, 500}, pairs...)
	}
	fired := func(class string, pairs ...string) gametest.Thing {
		return gametest.Point(class, append(pairs, "targetname", "fired", "origin", "-99 0 40")...)
	}
	g := gametest.XP(t, around("trigger_multiple", "target", "fired"), around("trigger_hurt"), around("trigger_push", "speed", "0.01"),
		around("trigger_gravity", "gravity", "1"), gametest.Point("func_timer", "spawnflags", "1", "wait", "0.3", "target", "fired"),
		fired("target_laser"), fired("target_earthquake"), fired("target_speaker", "noise", "n"), fired("target_splash", "dmg", "1"),
		fired("trigger_relay", "delay", "0.1", "OnFire", "lamp Use"), fired("light_spotlight", "customLightStyle", "abc"),
		fired("target_lightramp", "target", "lamp", "message", "az"), gametest.Point("light", "targetname", "lamp", "style", "40"))
	g.Player.Flags |= game.FlagGod
	play := func() {
		g.Run(1)
		g.Effects = g.Effects[:0]
	}
	g.Run(3)
	// Many runs, since the runtime fills its caches of type assertions at random times.
	if allocations := testing.AllocsPerRun(30, play); allocations > 0 || g.Got("lamp") == "" {
		t.Errorf("%v allocations a second, and the lamp has got %q", allocations, g.Got("lamp"))
	}
}
