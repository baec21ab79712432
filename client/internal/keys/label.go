package keys

import "strings"

// Label returns a key's name for people. One that prints is named as on a US keyboard; the window knows the player's own.
func Label(key string) string {
	if label := specialLabel(key); label != "" {
		return label
	}
	for _, group := range [...][2]string{{"PAD_", "Pad "}, {"KP_", "Keypad "}, {"MOUSE", "Mouse "}, {"MWHEEL", "Wheel "}} {
		if rest, ok := strings.CutPrefix(key, group[0]); ok {
			return group[1] + Label(rest)
		}
	}
	if len(key) <= len("F12") && key != Tab && key != End && key != "ALT" {
		return strings.ToUpper(key)
	}
	return key[:1] + strings.ToLower(key[1:])
}

func specialLabel(key string) string {
	switch key {
	case "LSHIFT", "LCTRL", "LALT", "LWINKEY":
		return "Left " + Label(key[1:])
	case "RSHIFT", "RCTRL", "RALT", "RWINKEY":
		return "Right " + Label(key[1:])
	case Up, Down, Left, Right:
		return Label(strings.TrimSuffix(key, "ARROW"))
	}
	for _, pair := range [...][2]string{
		{"UP", "Up"}, {"WINKEY", "Super"}, {"SEMICOLON", ";"}, {"102ND", "<"}, {Escape, "Esc"},
		{"INS", "Insert"}, {Delete, "Delete"}, {PageUp, "Page Up"}, {PageDown, "Page Down"},
		{"CAPSLOCK", "Caps Lock"}, {"NUMLOCK", "Num Lock"}, {"SCROLLOCK", "Scroll Lock"}, {"PRINTSCREEN", "Print Screen"},
		{"SLASH", "/"}, {"MULTIPLY", "*"}, {"MINUS", "-"}, {"PLUS", "+"}, {"KP_DEL", "Keypad ."}, {"KP_INS", "Keypad 0"},
		{"KP_END", "Keypad 1"}, {"KP_DOWNARROW", "Keypad 2"}, {"KP_PGDN", "Keypad 3"}, {"KP_LEFTARROW", "Keypad 4"},
		{"KP_RIGHTARROW", "Keypad 6"}, {"KP_HOME", "Keypad 7"}, {"KP_UPARROW", "Keypad 8"}, {"KP_PGUP", "Keypad 9"},
	} {
		if pair[0] == key {
			return pair[1]
		}
	}
	return ""
}
