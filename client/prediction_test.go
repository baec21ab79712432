package client

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"glint/sharedgame"
	"glint/sharedgame/netchan"
)

// romp is about ten seconds of random running, turning, jumping and crouching.
func romp(seed uint64, frameMS int) string {
	random := rand.New(rand.NewPCG(seed, 0))
	buttons := []string{"moveup", "movedown", "left", "right", "moveleft", "back"}
	var script strings.Builder
	script.WriteString("setpos 100 0 25 0 0; +forward\n")
	for range 50 {
		button := buttons[random.IntN(len(buttons))]
		fmt.Fprintf(&script, "+%[1]s; wait %[2]d; -%[1]s; wait %[2]d\n", button, 100/frameMS)
	}
	fmt.Fprintf(&script, "-forward; wait %d", 3000/frameMS)
	return script.String()
}

func TestThePathDoesNotDependOnTheFrameRate(t *testing.T) {
	var ends []vec
	for _, frameMS := range []int{1, 4, 25, 100} {
		state := start(t).do(fmt.Sprintf("fixedtime 100; map yard; wait 5; fixedtime %d; %s", frameMS, romp(1, frameMS)))
		if ends = append(ends, state.Player.Origin); state.Player.Origin != ends[0] || state.Prediction.Misses > 0 {
			t.Errorf("at %d ms a frame: %+v; the ends are %v", frameMS, state.Prediction, ends)
		}
	}
	if ends[0].Sub(vec{100, 0, 24}).Len() < 100 {
		t.Errorf("the player has not moved: %v", ends[0])
	}
}

func TestPredictionIsExactUnderDelayAndLoss(t *testing.T) {
	for seed, faults := range []netchan.Faults{
		{Delay: 20},
		{Delay: 75, Jitter: 10, Loss: 0.05},
		{Delay: 150, Jitter: 40, Loss: 0.2, Duplicate: 0.1},
	} {
		p := start(t)
		faults.Seed = uint64(seed)
		p.host.faults = faults
		state := p.do("fixedtime 10; map yard; wait 200;" + romp(uint64(seed), 10))
		if state.Prediction.Misses > 0 || state.Prediction.Checked < 250 || state.Player.Origin != state.Snapshot.PlayerOrigin {
			t.Errorf("%+v: %+v; the client ends at %v and the server at %v", faults, state.Prediction, state.Player.Origin, state.Snapshot.PlayerOrigin)
		}

		// The player answers at once, long before the server can.
		moved := p.do("+moveup; wait 2; -moveup")
		if moved.Player.Velocity[2] < 200 || moved.Snapshot.PlayerOrigin != state.Snapshot.PlayerOrigin {
			t.Errorf("%+v: 20 ms after a jump: %+v", faults, moved.Player)
		}
	}
}

func TestBothClocksAreSteeredToTheNetwork(t *testing.T) {
	p := start(t)
	p.host.faults = netchan.Faults{Delay: 60, Jitter: 20}
	p.do("fixedtime 5; map yard; wait 1200")
	live := p.session.(*connection)
	var late, starved int
	_, last := live.view(p.played)
	for range 400 {
		p.frames(1)
		newest := live.stream.Snapshots.Newest()
		_, drawn := live.view(p.played)
		if step := drawn - last; (step - 5*time.Millisecond).Abs() > 300*time.Microsecond {
			t.Fatalf("a frame of 5 ms moves the picture by %v", step)
		}
		if waiting, behind := newest.NewestCommand-5*newest.Tick, newest.Time().Duration()-drawn; waiting > 6 || behind > 60*time.Millisecond {
			t.Fatalf("%d commands wait at the server, and the picture is %v behind the newest snapshot", waiting, behind)
		}
		if last = drawn; newest.LastCommand < 5*newest.Tick {
			late++
		}
		if drawn > newest.Time().Duration() {
			starved++
		}
	}
	if late > 100 || starved > 20 {
		t.Errorf("of 400 frames, %d follow a tick that lacked commands and %d lack a snapshot", late, starved)
	}
}

func TestPlayGoesOnAfterTheServerStalls(t *testing.T) {
	p := start(t)
	p.do("map yard; wait 20; +forward")
	for range 160 { // four seconds in which only the client runs
		p.played += 25 * time.Millisecond
		p.sendCommands()
		p.receive()
	}
	p.do("wait 100; -forward; wait 100")
	before := p.report().Player.Origin
	state := p.do("+back; wait 20; -back; wait 80")
	if state.Player.Origin != state.Snapshot.PlayerOrigin || before[0]-state.Player.Origin[0] < 100 {
		t.Errorf("from %v the client gets to %v and the server to %v", before, state.Player.Origin, state.Snapshot.PlayerOrigin)
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	needVulkan(t)
	p := start(t)
	p.do("map yard; ent_create misc_model -1400 0 30 model none.md2; +forward; +left; wait 100; r_norefresh 0; toggleconsole; wait 10")
	for _, script := range []string{"profiler 1; wait 2", "-forward; -left; pause; wait 2"} {
		p.do(script)
		if allocations := testing.AllocsPerRun(10, func() { p.frames(1) }); allocations != 0 {
			t.Errorf("after %s, a frame of client, server and renderer allocates %v times", script, allocations)
		}
	}
}

// Each side's clock makes up for at most MaxStall, so a longer stall of one leaves it behind the other.
func TestAStallOfEitherSideCausesNoMiss(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 1))
		// Only stalls back to back can make commands too old to run, and even then play must go on.
		pause := int(seed % 2 * 20)
		p := start(t)
		p.do("map yard; +forward; +left")
		for range 6 {
			stall := sharedgame.Time(random.IntN(100 << random.IntN(6)))
			if random.IntN(2) == 0 {
				for range stall / 5 {
					p.host.Step(5)
				}
				p.played += min(stall, sharedgame.MaxStall).Duration()
				p.receive()
			} else {
				for range stall / 5 {
					p.played += 5 * time.Millisecond
					p.sendCommands()
					p.receive()
				}
				p.host.Step(min(stall, sharedgame.MaxStall))
			}
			p.frames(random.IntN(30) + pause)
		}
		if state := p.do("-forward; -left; wait 200"); pause > 0 && state.Prediction.Misses > 0 || state.Player.Origin != state.Snapshot.PlayerOrigin {
			t.Errorf("seed %d: %+v; the client is at %v and the server at %v", seed, state.Prediction, state.Player.Origin, state.Snapshot.PlayerOrigin)
		}
	}
}
