package playtest_test

import (
	"fmt"
	"testing"

	"glint/sharedgame/protocol"
)

// Where one stands to work the puzzle.
var (
	atPump    = [...]vec{1: {-640, 324, -128}, 2: {-384, 324, -128}, 3: {-128, 324, -128}}
	atBypass  = vec{668, 752, -128}
	atRelease = vec{-384, 920, 64}
	atExit    = vec{1290, 1568, 0}
)

func TestOnlyOneSettingOfTheValvesOpensTheExit(t *testing.T) {
	// By the labels: the pumps add 3, 5 and 6 bar, and the bypass takes 2. From 10 on, all pumps are shut off.
	for setting, bar := range []uint16{0, 3, 5, 8, 6, 9, 0, 0, 0, 1, 3, 6, 4, 7, 9, 0} {
		t.Run(fmt.Sprintf("%04b", setting), func(t *testing.T) {
			p := sneak(t, "intake")
			if setting&8 != 0 {
				p.place(atBypass)
				p.hold("bypass", 2.5)
			}
			for pump := 1; pump <= 3; pump++ {
				if setting&(1<<(pump-1)) != 0 {
					p.place(atPump[pump])
					p.use(fmt.Sprint("pump", pump))
				}
			}
			p.Run(5)
			for gauge := range p.Named("gauge") {
				want(p, "a gauge", gauge.Core().State.Frame, bar)
			}
			want(p, "a trip", p.told("Overpressure"), bar == 0 && setting&7 != 0)
			p.place(atRelease)
			p.use("release")
			p.place(atExit)
			p.Run(1)
			want(p, "the door's moving", p.The("exit_door").State.Origin != vec{}, bar == 7)
			want(p, "the porch's refusal", p.told("Interlocked"), bar != 7)
			want(p, "the lamp's being green", p.frame("interlock_lamp") == green, bar == 7)
		})
	}
}

func TestTheFirstObjectiveIsShownOnlyAsSuch(t *testing.T) {
	p := sneak(t, "intake")
	want(p, "the objective", p.Configstrings.Get(protocol.ConfigObjective), p.The("objective_flow").Message)
	want(p, "the count of messages", len(p.Prints), 0)
}

func TestThePuzzleCanBeSolvedAfterATrip(t *testing.T) {
	p := sneak(t, "intake")
	turn := func(pumps ...int) {
		for _, pump := range pumps {
			p.place(atPump[pump])
			p.use(fmt.Sprint("pump", pump))
		}
		p.Run(5)
	}
	turn(2, 3)
	p.wantTold("Overpressure")
	turn(1, 3)
	p.place(atBypass)
	p.hold("bypass", 3)
	p.wantTold("steady at 7 bar")
}

func TestThePressureDoesNotCountWhileItPassesSeven(t *testing.T) {
	p := sneak(t, "intake")
	for _, pump := range []int{1, 3} {
		p.place(atPump[pump])
		p.use(fmt.Sprint("pump", pump))
	}
	p.await("7 on the gauge", func() bool { return p.frame("gauge") == 7 })
	p.Send("release", "OnPressed")
	p.Ticks(1)
	p.wantTold("must hold at 7")
}

func TestTheBypassDrainsThePoolAndThatCanBeLeft(t *testing.T) {
	p := sneak(t, "intake")
	p.place(atBypass)
	p.hold("bypass", 1)
	p.Run(2)
	want(p, "the lamp of a half-open bypass", p.frame("bypass_lamp"), red)
	p.hold("bypass", 1.3)
	p.Run(8)
	p.WantAt("pool", vec{0, 0, -104})
	p.fights = true // a swimmer guards the secret
	p.walk(vec{690, 660, -128}, vec{990, 660, -272}, vec{1180, 660, -272}, vec{1180, 800, -272}, vec{1280, 800, -272})
	want(p, "the count of secrets", p.Secrets.Found, 1)
	p.walk(vec{1180, 800, -272}, vec{1180, 660, -272}, vec{690, 660, -128})
}

func TestIntakesLiftsComeWhenTheyAreCalled(t *testing.T) {
	p := sneak(t, "intake")
	for _, call := range []struct {
		lift, button string
		from         vec
		height       float32
	}{
		{"lift", "lift_down", vec{452, 866, -128}, -120}, {"lift", "lift_up", vec{452, 668, 0}, 0},
		{"hoist", "hoist_up", vec{-1094, 490, 64}, 0}, {"hoist", "hoist_down", vec{-968, 500, -128}, -184},
	} {
		p.place(call.from)
		p.use(call.button)
		p.Run(3)
		p.WantAt(call.lift, vec{0, 0, call.height})
	}
}

func TestIntakesSideWaysLeadThrough(t *testing.T) {
	p := sneak(t, "intake")
	p.place(vec{184, 740, 64})
	p.use("catwalk_door")
	p.Run(0.5)
	p.walk(vec{150, 760, 64}, vec{40, 760, 64})
	p.place(vec{970, 1160, 0})
	p.use("stairs_door")
	p.Run(0.5)
	p.walk(vec{992, 1200, 0}, vec{992, 1300, 0})

	p.place(vec{860, 414, 112})
	p.walk(vec{440, 414, 112})
	p.place(vec{-544, -300, 0})
	p.walk(vec{-544, -900, 0})
	want(p, "the count of secrets", p.Secrets.Found, 2)
}
