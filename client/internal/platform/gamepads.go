//go:build !nodevices

package platform

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"glint/client/internal/gamepad"
	"glint/client/internal/keys"
)

// pollGamepads asks every slot every time, so a gamepad works once it is plugged in, and lets go of all when it is pulled out.
func (w *Window) pollGamepads(events []keys.Event) []keys.Event {
	var all gamepad.State
	for slot := glfw.Joystick1; slot <= glfw.JoystickLast && w.focused; slot++ {
		if !slot.IsGamepad() {
			continue
		}
		if state := slot.GetGamepadState(); state != nil {
			all.Join(stateOf(state))
		}
	}
	return w.pads.Update(events, all, time.Now())
}

func stateOf(pad *glfw.GamepadState) (state gamepad.State) {
	for i, action := range pad.Buttons {
		state.Buttons[i] = action == glfw.Press
	}
	state.Triggers = [2]float32{(pad.Axes[glfw.AxisLeftTrigger] + 1) / 2, (pad.Axes[glfw.AxisRightTrigger] + 1) / 2}
	state.Sticks.Left = mgl32.Vec2{pad.Axes[glfw.AxisLeftX], pad.Axes[glfw.AxisLeftY]}
	state.Sticks.Right = mgl32.Vec2{pad.Axes[glfw.AxisRightX], pad.Axes[glfw.AxisRightY]}
	return state
}

// Gamepads lists the controllers that are plugged in.
func (w *Window) Gamepads() (pads []Gamepad) {
	for slot := glfw.Joystick1; slot <= glfw.JoystickLast; slot++ {
		if slot.Present() {
			pads = append(pads, Gamepad{Name: slot.GetName(), GUID: slot.GetGUID(), Mapped: slot.IsGamepad()})
		}
	}
	return pads
}

// AddGamepadMappings takes lines in SDL's format for controllers that GLFW does not know. It skips those that are malformed.
func (w *Window) AddGamepadMappings(lines string) { glfw.UpdateGamepadMappings(lines) }
