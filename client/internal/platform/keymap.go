//go:build !nodevices

package platform

import (
	"strconv"

	"github.com/go-gl/glfw/v3.3/glfw"

	"glint/client/internal/keys"
)

// keyNames names each key for what a US keyboard has at its position, as GLFW does.
func keyNames() map[glfw.Key]string {
	names := map[glfw.Key]string{
		glfw.KeyEnter: keys.Enter, glfw.KeyEscape: keys.Escape, glfw.KeyTab: keys.Tab, glfw.KeyBackspace: keys.Backspace,
		glfw.KeyLeft: keys.Left, glfw.KeyRight: keys.Right, glfw.KeyUp: keys.Up, glfw.KeyDown: keys.Down,
		glfw.KeyInsert: "INS", glfw.KeyHome: keys.Home, glfw.KeyPageUp: keys.PageUp,
		glfw.KeyDelete: keys.Delete, glfw.KeyEnd: keys.End, glfw.KeyPageDown: keys.PageDown,

		glfw.KeyLeftShift: "LSHIFT", glfw.KeyRightShift: "RSHIFT",
		glfw.KeyLeftControl: "LCTRL", glfw.KeyRightControl: "RCTRL",
		glfw.KeyLeftAlt: "LALT", glfw.KeyRightAlt: "RALT",
		glfw.KeyLeftSuper: "LWINKEY", glfw.KeyRightSuper: "RWINKEY", glfw.KeyMenu: "MENU",
		glfw.KeyCapsLock: "CAPSLOCK", glfw.KeyNumLock: "NUMLOCK", glfw.KeyScrollLock: "SCROLLOCK",
		glfw.KeyPrintScreen: "PRINTSCREEN", glfw.KeyPause: "PAUSE",
		glfw.KeyWorld1: "102ND", glfw.KeyWorld2: "102ND", // X11 reports the first, Windows the second

		glfw.KeyKP7: "KP_HOME", glfw.KeyKP8: "KP_UPARROW", glfw.KeyKP9: "KP_PGUP",
		glfw.KeyKP4: "KP_LEFTARROW", glfw.KeyKP5: "KP_5", glfw.KeyKP6: "KP_RIGHTARROW",
		glfw.KeyKP1: "KP_END", glfw.KeyKP2: "KP_DOWNARROW", glfw.KeyKP3: "KP_PGDN",
		glfw.KeyKP0: "KP_INS", glfw.KeyKPDecimal: "KP_DEL", glfw.KeyKPEnter: keys.KeypadEnter,
		glfw.KeyKPDivide: "KP_SLASH", glfw.KeyKPMultiply: "KP_MULTIPLY",
		glfw.KeyKPSubtract: "KP_MINUS", glfw.KeyKPAdd: "KP_PLUS",
	}
	// GLFW numbers the printable keys by their ASCII codes.
	for key := glfw.KeySpace; key <= glfw.KeyGraveAccent; key++ {
		if name, ok := keys.Canonical(string(rune(key))); ok {
			names[key] = name
		}
	}
	for key := glfw.KeyF1; key <= glfw.KeyF12; key++ {
		names[key] = "F" + strconv.Itoa(1+int(key-glfw.KeyF1))
	}
	return names
}

// otherSide pairs the left and right shift, control and alt keys.
func otherSide(key glfw.Key) (glfw.Key, bool) {
	const leftToRight = glfw.KeyRightShift - glfw.KeyLeftShift
	switch key {
	case glfw.KeyLeftShift, glfw.KeyLeftControl, glfw.KeyLeftAlt:
		return key + leftToRight, true
	case glfw.KeyRightShift, glfw.KeyRightControl, glfw.KeyRightAlt:
		return key - leftToRight, true
	}
	return glfw.KeyUnknown, false
}
