package keys

import (
	"strings"
	"testing"
)

func TestCanonical(t *testing.T) {
	for name, want := range map[string]string{
		"w": "w", "W": "w", "7": "7", `\`: `\`, "`": "`", "~": "~", ";": "SEMICOLON", " ": "SPACE",
		"mouse1": "MOUSE1", "MWheelUp": "MWHEELUP", "kp_5": "KP_5", "f12": "F12", "102nd": "102ND",
		"": "", `"`: "", "\n": "", "é": "", "ww": "", "F0": "", "F13": "", "MOUSE9": "", "KP_6": "", "TAB ": "",
	} {
		if got, ok := Canonical(name); got != want || ok != (want != "") {
			t.Errorf("Canonical(%q) = %q, %v; want %q", name, got, ok, want)
		}
	}
}

func TestKnowsTheNamesOfQuakeIIConfigs(t *testing.T) {
	const names = `TAB ENTER ESCAPE SPACE BACKSPACE SEMICOLON PAUSE UPARROW DOWNARROW LEFTARROW RIGHTARROW
		ALT LALT RALT CTRL LCTRL RCTRL SHIFT LSHIFT RSHIFT F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
		INS DEL PGUP PGDN HOME END CAPSLOCK NUMLOCK SCROLLOCK PRINTSCREEN LWINKEY RWINKEY MENU 102ND
		KP_HOME KP_UPARROW KP_PGUP KP_LEFTARROW KP_5 KP_RIGHTARROW KP_END KP_DOWNARROW KP_PGDN
		KP_ENTER KP_INS KP_DEL KP_SLASH KP_MINUS KP_PLUS KP_MULTIPLY
		MOUSE1 MOUSE2 MOUSE3 MOUSE4 MOUSE5 MOUSE6 MOUSE7 MOUSE8 MWHEELUP MWHEELDOWN MWHEELLEFT MWHEELRIGHT`
	for _, name := range strings.Fields(names) {
		if got, _ := Canonical(strings.ToLower(name)); got != name {
			t.Errorf("%s is spelled %q", name, got)
		}
	}
}

func TestLabels(t *testing.T) {
	for key, want := range map[string]string{
		"w": "W", "F12": "F12", Tab: "Tab", "LALT": "Left Alt", "RWINKEY": "Right Super", Up: "Up", Left: "Left", PageDown: "Page Down",
		"KP_ENTER": "Keypad Enter", "KP_UPARROW": "Keypad 8", "KP_SLASH": "Keypad /", Mouse2: "Mouse 2", WheelUp: "Wheel Up",
		PadA: "Pad A", PadRT: "Pad RT", PadUp: "Pad Up", PadStart: "Pad Start", "": "",
	} {
		if got := Label(key); got != want {
			t.Errorf("%s is labelled %q, not %q", key, got, want)
		}
	}
}
