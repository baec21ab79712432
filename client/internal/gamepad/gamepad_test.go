package gamepad

import (
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/client/internal/keys"
)

type moment struct {
	millisecond int64
	state       State
	want        string // +press, -release, *repeat; an arrow of the stick has > before it
}

func play(t *testing.T, moments ...moment) {
	t.Helper()
	var tracker Tracker
	for _, m := range moments {
		var got []string
		for _, e := range tracker.Update(nil, m.state, time.UnixMilli(m.millisecond)) {
			word := "-" + e.Key
			if e.Repeat {
				word = "*" + e.Key
			} else if e.Down {
				word = "+" + e.Key
			}
			switch e.Kind {
			case keys.KindKey:
				got = append(got, word)
			case keys.KindNudge:
				got = append(got, ">"+word)
			}
		}
		if strings.Join(got, " ") != m.want {
			t.Errorf("at %d ms: got %q, want %q", m.millisecond, got, m.want)
		}
	}
}

func TestOnlyDirectionsRepeatAndUnpluggingLetsGo(t *testing.T) {
	held := State{Buttons: [15]bool{0: true, 13: true}, Triggers: [2]float32{0, 1}}
	play(t,
		moment{0, held, "+PAD_A +PAD_DOWN +PAD_RT"},
		moment{399, held, ""}, moment{400, held, "*PAD_DOWN"}, moment{450, held, ""}, moment{490, held, "*PAD_DOWN"},
		moment{2000, State{}, "-PAD_A -PAD_DOWN -PAD_RT"}, moment{3000, State{}, ""})
}

func TestATremblingTriggerFiresOnce(t *testing.T) {
	pull := func(share float32) State { return State{Triggers: [2]float32{share, 0}} }
	play(t, moment{0, pull(0.25), ""}, moment{1, pull(0.35), "+PAD_LT"}, moment{2, pull(0.25), ""}, moment{3, pull(0.35), ""}, moment{4, pull(0.1), "-PAD_LT"})
}

func TestTheLeftStickIsAnArrow(t *testing.T) {
	push := func(x, y float32) State { return State{Sticks: keys.Sticks{Left: mgl32.Vec2{x, y}}} }
	play(t,
		moment{0, push(0.5, 0), ""}, moment{10, push(0.62, -0.7), ">+UPARROW"},
		moment{20, push(0.8, -0.5), ""}, moment{410, push(0, -0.5), ">*UPARROW"},
		moment{420, push(-1, 0), ">+LEFTARROW"}, moment{600, push(-1, 0), ""},
		moment{900, push(0, 0), ""}, moment{910, push(0, 1), ">+DOWNARROW"})
}

func TestAGamepadAtRestDoesNotDisturbAnother(t *testing.T) {
	used := State{Buttons: [15]bool{3: true}, Triggers: [2]float32{0.5, 0}, Sticks: keys.Sticks{Left: mgl32.Vec2{-1, 0}, Right: mgl32.Vec2{0, -0.5}}}
	resting := State{Sticks: keys.Sticks{Left: mgl32.Vec2{0.05, 0.02}}}
	for _, order := range [][2]State{{used, resting}, {resting, used}} {
		if order[0].Join(order[1]); order[0] != used {
			t.Errorf("got %+v", order[0])
		}
	}
}
