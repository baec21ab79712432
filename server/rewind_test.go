package server

import (
	"math"
	"testing"

	"glint/sharedgame"
)

// A player crosses the shooter's line of fire at 300 units a second, so its box of 32 is on that for 107 ms.
func TestAShotGoesBackAsFarAsItsLagButNoFurtherThanTheLimit(t *testing.T) {
	for _, c := range []struct {
		weapon     string
		ticksSince int // the target's middle was on the line
		lag        uint8
		hits       bool
	}{
		{"weapon_railgun", 0, 0, true}, {"weapon_railgun", 8, 0, false}, {"weapon_railgun", 8, 200, true}, {"weapon_railgun", 8, 100, false},
		{"weapon_railgun", 0, 200, false}, {"weapon_railgun", 10, 250, true}, {"weapon_railgun", 14, math.MaxUint8, false},
		{"weapon_fists", 0, 0, false}, {"weapon_fists", 0, 200, true}, // a blow lands 200 ms after its key
	} {
		with := withSlots(sharedgame.ModeDeathmatch, 2)
		with.Cheats, with.Dialect = true, "xp"
		tb := serve(t, hall(start()), with)
		shooter, target := tb.join(), tb.join()
		for _, line := range []string{"setpos 0 0 40 0 0", "give all", "use " + c.weapon} {
			shooter.mustAsk(line)
		}
		target.mustAsk("setpos 50 -400 40 0 90")
		step := func(command sharedgame.Command) {
			shooter.send(command, 5)
			target.play(forward, 1)
		}
		for target.move().Origin[1] < 0 {
			step(sharedgame.Command{})
		}
		for range c.ticksSince {
			step(sharedgame.Command{})
		}
		step(sharedgame.Command{Buttons: sharedgame.ButtonAttack, Lag: c.lag})
		for range 10 {
			step(sharedgame.Command{Lag: c.lag})
		}
		if health := target.Snapshots.Newest().Player.Health; (health < 100) != c.hits {
			t.Errorf("%+v: the target is left with %d", c, health)
		}
	}
}
