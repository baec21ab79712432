package input

import (
	"math"
	"strings"
	"testing"

	"glint/sharedgame"
	"glint/sharedgame/console"
)

func newInput(t *testing.T) (*Input, func(script string)) {
	con := console.New(console.Options{OnError: func(err error) { t.Error(err) }})
	buffer := con.NewBuffer()
	return New(con), func(script string) {
		buffer.Append(script)
		buffer.Run()
	}
}

func TestNoPressIsLost(t *testing.T) {
	// + and - are the key, and each other character a command: J with the button and . without.
	for _, story := range []string{"+JJ-..", "+-J.", ".+-+-J.", "+J-+.JJ", "+J-+-.J.", "+J+J-."} {
		in, run := newInput(t)
		var got strings.Builder
		for _, step := range story {
			if step == '+' || step == '-' {
				run(string(step) + "moveup")
			} else if step = '.'; in.Finish().Buttons == sharedgame.ButtonJump {
				step = 'J'
			}
			got.WriteRune(step)
		}
		if got.String() != story {
			t.Errorf("got %s, want %s", &got, story)
		}
	}
}

func TestButtonsMakeCommands(t *testing.T) {
	for script, want := range map[string]sharedgame.Command{
		"+forward; +moveleft":           {Forward: 127, Right: -127},
		"+forward; +back; +fire_prim":   {Buttons: sharedgame.ButtonAttack},
		"+strafe; +right; +moveright":   {Right: 127},
		"+movedown; +use":               {Buttons: sharedgame.ButtonCrouch | sharedgame.ButtonUseItem},
		"cl_pitchspeed 1125; +lookdown": {Angles: [2]sharedgame.Angle{1024, 0}},
		"cl_run 0":                      {Buttons: sharedgame.ButtonWalk},
		"cl_run 0; +speed; +usetarget":  {Buttons: sharedgame.ButtonUseTarget},
		"cl_yawspeed 1125; +left":       {Angles: [2]sharedgame.Angle{0, 1024}}, // a 64th of a turn in 5 ms
	} {
		in, run := newInput(t)
		run(script)
		if got := in.Finish(); got != want {
			t.Errorf("%s: got %+v, want %+v", script, got, want)
		}
	}
}

func TestTheSmallestMovesOfTheMouseAddUp(t *testing.T) {
	in, run := newInput(t)
	run("sensitivity 0.01; m_invert 1")
	for range 100_000 {
		in.Look(1, 1)
		in.Finish()
	}
	if view := in.View(0); math.Abs(float64(view[0]+22))+math.Abs(float64(view[1]+22)) > 0.001 {
		t.Errorf("the view is %v, want 22° up and to the right", view)
	}
}

func TestEachAxisOfTheMouseHasItsScale(t *testing.T) {
	in, run := newInput(t)
	run("sensitivity 2; m_yaw 0.25; m_pitch -0.125")
	if in.Look(20, 20); in.View(0) != [3]float32{-5, -10, 0} {
		t.Errorf("the view is %v, want 5° up and 10° to the right", in.View(0))
	}
}

func TestPitchStopsWhereTheServersViewDoes(t *testing.T) {
	in, _ := newInput(t)
	in.Align([2]sharedgame.Angle{sharedgame.AngleOf(45), 0})
	in.Look(0, 1e6)
	in.Look(0, -1/0.066)
	if pitch := in.View(0)[0]; math.Abs(float64(pitch-88)) > 0.01 {
		t.Errorf("one degree back from straight down is %v", pitch)
	}
}
