package playtest_test

import (
	"fmt"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

func TestLuaLocksTheDoorOnlyAtRest(t *testing.T) {
	p := enter(t, "workshop", medium)
	p.press("vault_lock")
	want(p, "the lamp", p.frame("vault_lamp"), red)
	p.press("vault")
	p.WantAt("vault", vec{})
	p.press("vault_lock")
	p.press("vault")
	p.press("vault_lock")
	p.wantTold("The door is moving")
	p.Run(2)
	p.WantAt("vault", vec{0, 0, 104})
	want(p, "the lamp", p.frame("vault_lamp"), green)
	want(p, "the button, which has sprung back,", p.frame("vault_lock"), amber)
}

func TestLuaKeepsALightOnWhileTheKeyIsHeld(t *testing.T) {
	p := enter(t, "workshop", medium)
	p.before("dead_man")
	for range 2 {
		want(p, "the lamp", p.lit(40), false)
		p.hold("dead_man", 2)
		want(p, "the lamp", p.lit(40), true)
		p.Run(0.5)
	}
}

func TestLuaStartsStopsAndLocksTheRotor(t *testing.T) {
	p := enter(t, "workshop", medium)
	for _, step := range []struct {
		button string
		rate   float32
		frame  uint16
	}{{"rotor_run", 240, green}, {"rotor_lock", 240, red}, {"rotor_run", 240, red}, {"rotor_lock", 240, green}, {"rotor_run", 0, amber}} {
		p.press(step.button)
		p.Run(1.5)
		p.WantNear("the rate", p.The("rotor").State.Motion.Turn.RateAt(p.Time()), vec{step.rate, 0, 0})
		want(p, "the left button", p.frame("rotor_run"), step.frame)
	}
}

func TestLuaShowsAndHidesTheWall(t *testing.T) {
	p := enter(t, "workshop", medium)
	for _, shown := range []bool{true, false, true} {
		want(p, "the wall's being there", p.solidAt(south(6).at(0, 208, 100)), shown)
		p.press("wall_button")
	}
}

func TestLuaRunsTheRange(t *testing.T) {
	p := enter(t, "workshop", medium)
	board := func() string { return fmt.Sprint(p.frame("range_tens"), p.frame("range_ones"), p.frame("range_left")) }
	start := func() {
		p.place(vec{3640, 64, 0})
		p.use("range_start")
		p.await("a round", func() bool { return board() == "3 0 3" })
		p.Prints = nil
	}
	start()
	p.Run(12.5)
	want(p, "the board", board(), "1 8 3")
	p.await("the time to run out", func() bool { return p.told("Time is up") })

	for range 2 {
		p.Run(1)
		start()
		p.place(vec{3640, 20, 0})
		p.reach("range_fire")
		for i := 1; i <= 3; i++ {
			target := p.The(fmt.Sprint("target", i))
			for left := p.frame("range_left"); left > 0 && p.frame("range_left") == left && !p.told("Time is up"); p.Run(0.5) {
				p.awaitCrossing(target.Targetname)
				p.use("range_fire")
			}
		}
		p.wantTold("Cleared in")
		p.Run(1)
		for i := 1; i <= 3; i++ {
			p.WantNear("a target's angles", p.The(fmt.Sprint("target", i)).State.Angles, vec{90, 0, 0})
		}
	}
}

func TestTheRangeIsClearedWithThePlayersOwnGun(t *testing.T) {
	p := enter(t, "workshop", medium)
	p.place(vec{3640, 64, 0})
	p.use("range_start")
	p.walk(vec{3640, 150, 0})
	p.Input.Weapon = sharedgame.ItemPistol
	p.Run(2)
	for i := 1; i <= 3; i++ {
		target := p.The(fmt.Sprint("target", i))
		p.until("a hit", func() bool { return target.Health <= 0 }, func() {
			p.look(target.State.Origin.Add(vec{0, 0, 52}))
			p.Input.Buttons ^= sharedgame.ButtonAttack
		})
	}
	p.Run(0.5)
	p.wantTold("Cleared in")
}

// awaitCrossing waits until a shot from the bench gun would meet a target, or that is down.
func (p pilot) awaitCrossing(name string) {
	const buttonTime, boltSpeed = 0.15, 1500
	target := p.The(name)
	last := target.State.Origin[1]
	p.await("a target to cross", func() bool {
		at := target.State.Origin
		speed := (at[1] - last) * 40
		last = at[1]
		lead := buttonTime + (at[0]-p.The("bench_gun").State.Origin[0])/boltSpeed
		return target.Health <= 0 || speed != 0 && mgl32.Abs(at[1]+speed*lead) < 6
	})
}
