//go:build !nodevices

package platform

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"glint/client/internal/gamepad"
	"glint/client/internal/keys"
)

// X numbers the keys by position: 24 and 25 are the first of the top row of letters, 34 follows P,
// 47 follows L, 49 is left of 1, and 37 is the left control key.
func TestKeysGoByPositionAndAreLabelledByTheLayout(t *testing.T) {
	d := newDesk(t)
	d.KeyLabel("w")
	for _, c := range []struct {
		layout, typed, shortcut string
		labels                  map[string]string
	}{
		{"fr", "+w 'z' -w +SEMICOLON 'm' -SEMICOLON +` '²' -`", "a",
			map[string]string{"w": "Z", "a": "Q", "SEMICOLON": "M", "`": "²", "[": "^", "1": "1", "SPACE": "Space"}},
		{"es", "+w 'w' -w +SEMICOLON 'ñ' -SEMICOLON +` 'º' -`", "q",
			map[string]string{"w": "W", "SEMICOLON": "Ñ", "`": "º", "'": "´", "102ND": "<", "KP_PLUS": "Keypad +"}},
	} {
		d.server.SetLayout(t, c.layout)
		if got := transcript(d.do("key 25 47 49")); got != c.typed {
			t.Errorf("%s: got %s, want %s", c.layout, got, c.typed)
		}
		for key, want := range c.labels {
			if got := d.KeyLabel(key); got != want {
				t.Errorf("%s: %s is labelled %q, not %q", c.layout, key, got, want)
			}
		}
		events := d.do("keydown 37 key 24 keyup 37")
		if !slices.ContainsFunc(events, func(e keys.Event) bool { return e.Key == "q" && e.Shortcut() == c.shortcut }) {
			t.Errorf("%s: no Ctrl+%s in %+v", c.layout, c.shortcut, events)
		}
	}
}

func TestThePointerIsInPixels(t *testing.T) {
	d := newDesk(t)
	events := d.do("mousemove --window " + d.id + " 30 170 click 1")
	want := []keys.Event{{Kind: keys.KindPointer, X: 30, Y: 170}, {Key: keys.Mouse1, Down: true, X: 30, Y: 170}, {Key: keys.Mouse1, X: 30, Y: 170}}
	if !slices.Equal(events, want) {
		t.Errorf("got %+v", events)
	}
	dense := input{pixels: 2}
	if dense.onCursor(nil, 30, 170); dense.pending[0] != (keys.Event{Kind: keys.KindPointer, X: 60, Y: 340}) {
		t.Errorf("with two pixels a unit: %+v", dense.pending)
	}
}

func TestSizesFitTheMonitor(t *testing.T) {
	want := []image.Point{{640, 360}, {800, 600}, {960, 540}, {1024, 768}, {1280, 720}, {1366, 768}}
	if got := sizesWithin(image.Pt(1366, 768)); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestGLFWsButtonsAndAxesKeepTheirNames(t *testing.T) {
	for button, name := range map[glfw.GamepadButton]string{
		glfw.ButtonA: "PAD_A", glfw.ButtonB: "PAD_B", glfw.ButtonX: "PAD_X", glfw.ButtonY: "PAD_Y",
		glfw.ButtonLeftBumper: "PAD_LB", glfw.ButtonRightBumper: "PAD_RB", glfw.ButtonLeftThumb: "PAD_LS", glfw.ButtonRightThumb: "PAD_RS",
		glfw.ButtonBack: "PAD_BACK", glfw.ButtonStart: "PAD_START", glfw.ButtonGuide: "PAD_GUIDE",
		glfw.ButtonDpadUp: "PAD_UP", glfw.ButtonDpadRight: "PAD_RIGHT", glfw.ButtonDpadDown: "PAD_DOWN", glfw.ButtonDpadLeft: "PAD_LEFT",
	} {
		var pad glfw.GamepadState
		pad.Buttons[button] = glfw.Press
		pad.Axes[glfw.AxisLeftTrigger], pad.Axes[glfw.AxisRightTrigger] = -1, 1 // at rest, and pulled
		pad.Axes[glfw.AxisLeftX], pad.Axes[glfw.AxisRightY] = 0.25, -0.5
		events := new(gamepad.Tracker).Update(nil, stateOf(&pad), time.Time{})
		sticks := keys.Sticks{Left: mgl32.Vec2{0.25, 0}, Right: mgl32.Vec2{0, -0.5}}
		if got := transcript(events); got != "+"+name+" +PAD_RT" || events[len(events)-1].Sticks != sticks {
			t.Errorf("%s gives %+v", name, events)
		}
	}
}
