// Package keys names keys and buttons, and describes input without reference to a window system.
package keys

import (
	"slices"
	"strings"
)

// The names of the keys that the program itself acts on.
const (
	Enter       = "ENTER"
	KeypadEnter = "KP_ENTER"
	Space       = "SPACE"
	Escape      = "ESCAPE"
	Tab         = "TAB"
	Backspace   = "BACKSPACE"
	Delete      = "DEL"
	Left        = "LEFTARROW"
	Right       = "RIGHTARROW"
	Up          = "UPARROW"
	Down        = "DOWNARROW"
	Home        = "HOME"
	End         = "END"
	PageUp      = "PGUP"
	PageDown    = "PGDN"
	WheelUp     = "MWHEELUP"
	WheelDown   = "MWHEELDOWN"
	Mouse1      = "MOUSE1"
	Mouse2      = "MOUSE2"
	Console     = "`"
)

// Canonical returns the one spelling of a key's name, or false if there is no such key.
// A printable ASCII key is its own character, letters in lower case; the others are words in upper case.
func Canonical(name string) (string, bool) {
	switch name {
	case " ":
		return Space, true
	case ";":
		return "SEMICOLON", true
	case `"`: // no script could write it
		return "", false
	}
	if len(name) == 1 && '!' <= name[0] && name[0] <= '~' {
		return strings.ToLower(name), true
	}
	if name = strings.ToUpper(name); isNamed(name) {
		return name, true
	}
	return "", false
}

// Types returns the character of a canonical key on a US keyboard, if it has one.
func Types(key string) (rune, bool) {
	switch key {
	case Space:
		return ' ', true
	case "SEMICOLON":
		return ';', true
	}
	return rune(key[0]), len(key) == 1
}

func isNamed(name string) bool {
	return slices.Contains([]string{
		Enter, Escape, Tab, Backspace, Space, "SEMICOLON", "102ND",
		Left, Right, Up, Down, "INS", Delete, Home, End, PageUp, PageDown,
		"SHIFT", "LSHIFT", "RSHIFT", "CTRL", "LCTRL", "RCTRL", "ALT", "LALT", "RALT",
		"LWINKEY", "RWINKEY", "MENU", "CAPSLOCK", "NUMLOCK", "SCROLLOCK", "PRINTSCREEN", "PAUSE",
		"F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
		"KP_HOME", "KP_UPARROW", "KP_PGUP", "KP_LEFTARROW", "KP_5", "KP_RIGHTARROW",
		"KP_END", "KP_DOWNARROW", "KP_PGDN", "KP_INS", "KP_DEL",
		KeypadEnter, "KP_SLASH", "KP_MULTIPLY", "KP_MINUS", "KP_PLUS",
		Mouse1, Mouse2, "MOUSE3", "MOUSE4", "MOUSE5", "MOUSE6", "MOUSE7", "MOUSE8",
		WheelUp, WheelDown, "MWHEELLEFT", "MWHEELRIGHT",
		PadA, PadB, PadX, PadY, PadLB, PadRB, PadLT, PadRT, PadLS, PadRS,
		PadBack, PadStart, PadGuide, PadUp, PadRight, PadDown, PadLeft,
	}, name)
}
