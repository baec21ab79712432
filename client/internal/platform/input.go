//go:build !nodevices

package platform

import (
	"math"

	"github.com/go-gl/glfw/v3.3/glfw"

	"glint/client/internal/keys"
)

// input turns GLFW's callbacks into events.
type input struct {
	pending          []keys.Event
	keyNames         map[glfw.Key]string
	labels           map[string]string // by name, as far as they have been asked for
	down             [glfw.KeyLast + 1]bool
	captured         bool
	tracking         bool // the cursor's last position is known
	cursorX, cursorY float64
	pixels           float64 // for each unit of the cursor's position
	wheelX, wheelY   float64 // what a touchpad has scrolled short of a step
}

func (in *input) listen(handle *glfw.Window) {
	in.keyNames, in.labels = keyNames(), map[string]string{}
	handle.SetKeyCallback(in.onKey)
	handle.SetCharCallback(func(_ *glfw.Window, r rune) { in.emit(keys.Event{Kind: keys.KindText, Rune: r}) })
	handle.SetMouseButtonCallback(in.onButton)
	handle.SetScrollCallback(in.onScroll)
	handle.SetCursorPosCallback(in.onCursor)
	handle.SetDropCallback(func(_ *glfw.Window, paths []string) {
		for _, path := range paths {
			in.emit(keys.Event{Kind: keys.KindDrop, Path: path})
		}
	})
	// Without it, each move is accelerated, and cut off at the window's edge.
	if glfw.RawMouseMotionSupported() {
		handle.SetInputMode(glfw.RawMouseMotion, glfw.True)
	}
}

func (in *input) emit(event keys.Event) {
	in.pending = append(in.pending, event)
}

func (in *input) emitKey(name string, action glfw.Action) {
	event := keys.Event{
		Kind:   keys.KindKey,
		Key:    name,
		Down:   action != glfw.Release,
		Repeat: action == glfw.Repeat,
		Ctrl:   in.down[glfw.KeyLeftControl] || in.down[glfw.KeyRightControl],
		Alt:    in.down[glfw.KeyLeftAlt] || in.down[glfw.KeyRightAlt],
	}
	if event.Ctrl {
		event.Letter = in.letterOn(name)
	}
	if name[0] == 'M' && name != "MENU" && !in.captured { // the mouse's buttons and wheel
		event.X, event.Y = in.cursorX*in.pixels, in.cursorY*in.pixels
	}
	in.emit(event)
}

func (in *input) onKey(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, _ glfw.ModifierKey) {
	name, ok := in.keyNames[key]
	if !ok {
		return
	}
	in.noticeLayout(key, name)
	in.down[key] = action != glfw.Release
	in.emitKey(name, action)
	// SHIFT is down while either LSHIFT or RSHIFT is.
	if other, ok := otherSide(key); ok && !in.down[other] {
		in.emitKey(name[1:], action)
	}
}

func (in *input) onButton(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
	in.emitKey("MOUSE"+string(rune('1'+button-glfw.MouseButton1)), action)
}

func (in *input) onScroll(_ *glfw.Window, left, up float64) {
	in.wheelX = in.emitSteps(in.wheelX+left, "MWHEELLEFT", "MWHEELRIGHT")
	in.wheelY = in.emitSteps(in.wheelY+up, keys.WheelUp, keys.WheelDown)
}

// emitSteps presses and releases a key for each whole step, and returns the rest.
func (in *input) emitSteps(distance float64, positive, negative string) float64 {
	steps, rest := math.Modf(distance)
	name := positive
	if steps < 0 {
		name = negative
	}
	for range int(math.Abs(steps)) {
		in.emitKey(name, glfw.Press)
		in.emitKey(name, glfw.Release)
	}
	return rest
}

func (in *input) onCursor(_ *glfw.Window, x, y float64) {
	switch {
	case !in.captured:
		in.emit(keys.Event{Kind: keys.KindPointer, X: x * in.pixels, Y: y * in.pixels})
	case in.tracking: // the first position after a capture is a jump, not a movement
		in.emit(keys.Event{Kind: keys.KindMotion, DX: x - in.cursorX, DY: y - in.cursorY})
	}
	in.cursorX, in.cursorY, in.tracking = x, y, in.captured
}
