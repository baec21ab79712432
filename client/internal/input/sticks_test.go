package input

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/client/internal/keys"
)

// A stick's way runs from its dead zone to 0.95.
func TestTheLeftStickSetsThePace(t *testing.T) {
	for _, c := range []struct {
		script         string
		stick          mgl32.Vec2
		forward, right int8
	}{
		{"", mgl32.Vec2{0.13, -0.13}, 0, 0},
		{"", mgl32.Vec2{0, -0.45}, 42, 0},
		{"", mgl32.Vec2{-1, 0}, 0, -127},
		{"", mgl32.Vec2{0.7, 0.7}, -127, 127},
		{"", mgl32.Vec2{1, -1}, 127, 127}, // a square gate
		{"joy_deadzone_move 0", mgl32.Vec2{0.095, 0}, 0, 13},
		{"+forward", mgl32.Vec2{0, -1}, 127, 0},
		{"joy_swap 1", mgl32.Vec2{0, -1}, 0, 0},
	} {
		in, run := newInput(t)
		run(c.script)
		in.Pad.Active, in.Pad.Sticks.Left = true, c.stick
		if got := in.Finish(); got.Forward != c.forward || got.Right != c.right {
			t.Errorf("%q and %v give %+v", c.script, c.stick, got)
		}
	}
}

func TestTheRightStickTurnsByItsCurve(t *testing.T) {
	for _, c := range []struct {
		script     string
		stick      mgl32.Vec2
		pitch, yaw float32 // after half a second
	}{
		{"", mgl32.Vec2{0.1, 0.1}, 0, 0},
		{"", mgl32.Vec2{1, 0}, 0, -120},
		{"", mgl32.Vec2{-0.55, 0}, 0, 30},
		{"joy_curve 1", mgl32.Vec2{-0.55, 0}, 0, 60},
		{"joy_deadzone_look 0.6", mgl32.Vec2{-0.55, 0}, 0, 0},
		{"joy_yawspeed 100", mgl32.Vec2{1, 0}, 0, -50},
		{"", mgl32.Vec2{0, -1}, -75, 0},
		{"joy_invert 1; joy_pitchspeed 100", mgl32.Vec2{0, -1}, 50, 0},
	} {
		in, run := newInput(t)
		run(c.script)
		in.Pad.Active, in.Pad.TurnScale, in.Pad.Sticks.Right = true, 1, c.stick
		for range 100 {
			in.Finish()
		}
		if view := in.View(0); view.Sub(mgl32.Vec3{c.pitch, c.yaw, 0}).Len() > 0.01 {
			t.Errorf("%q and %v turn the view to %v", c.script, c.stick, view)
		}
	}
}

func TestSticksFlyACameraOnlyWhileTheyAreTheGames(t *testing.T) {
	in, _ := newInput(t)
	in.Pad.TurnScale, in.Pad.Sticks = 1, keys.Sticks{Left: mgl32.Vec2{0, -1}, Right: mgl32.Vec2{1, 0}}
	if got := in.Flight(); got != (Flight{}) || in.Finish().Forward != 0 {
		t.Errorf("got %+v", got)
	}
	in.Pad.Active = true
	if got := in.Flight(); got != (Flight{Move: mgl32.Vec3{1, 0, 0}, Turn: mgl32.Vec2{0, -240}}) {
		t.Errorf("got %+v", got)
	}
}
